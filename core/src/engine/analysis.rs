//! Several lines from one search: each round finds the best move, then the best of the rest.

use core::cell::RefCell;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use heapless::Vec;

use super::board::Board;
use super::evaluator::Evaluator;
use super::report::{Limits, Line, Report, Score};
use super::score::{Value, WIN, is_loss, is_win};
use super::search::{CERTAIN_ROUNDS, MAX_DEPTH, Noise, Reach, Search};
use super::shape::Threat;
use super::table::Table;
use super::variation::Variation;
use super::watch::{Progress, Watch};
use super::{fours, picker};
use crate::bitboard::Bitboard;
use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;

type Ranking = Vec<(Point, Value), { Report::MAX_LINES }>;

pub(super) struct Analysis<'a> {
    pub(super) position: &'a Position,
    pub(super) rule: Rule,
    pub(super) limits: Limits,
    pub(super) noise: Noise,
}

impl Analysis<'_> {
    pub(super) fn run(
        &self,
        evaluator: &mut impl Evaluator,
        table: &mut Table,
        watcher: &mut dyn FnMut(&Report) -> ControlFlow<()>,
    ) -> Report {
        let report = RefCell::new(Report::default());
        let mut relay = |progress: &Progress| {
            let report = &mut *report.borrow_mut();
            report.nodes = progress.nodes;
            // The first round is never stopped, so there is always something to show.
            if report.depth > 0 && (watcher(report).is_break() || report.nodes >= self.limits.nodes)
            {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        let (board, watch) = (&mut self.board(), &mut Watch::new(&mut relay, u64::MAX));
        let (decided, open) = self.first_moves(board);
        let reach = Reach { plies: self.limits.plies.max(1).into(), fours: self.limits.fours };
        let mut search = Search::new(evaluator, board, table, watch, reach, self.noise);

        let (mut ranking, mut certain_rounds) = (Ranking::new(), 0);
        for round in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            ranking = self.rank(&mut search, open, &ranking, round);
            if search.watch.stopped {
                break;
            }
            let moves = ranking.iter().chain(&decided).copied();
            report.borrow_mut().depth = round;
            report.borrow_mut().lines = self.lines(moves, search.table);
            search.watch.report();

            let certain = ranking.iter().all(|(_, value)| is_win(value.abs()));
            certain_rounds = if certain { certain_rounds + 1 } else { 0 };
            if search.watch.stopped || ranking.is_empty() || certain_rounds == CERTAIN_ROUNDS {
                break;
            }
        }
        let nodes = watch.progress.nodes;
        Report { nodes, ..report.into_inner() }
    }

    fn board(&self) -> Board {
        let mut board = Board::blank(self.position, self.rule);
        board.set_up(self.position);
        board
    }

    fn wanted(&self) -> usize {
        self.limits.lines.clamp(1, Report::MAX_LINES)
    }

    /// The moves that make or allow a five at once, with their values, and those to search.
    fn first_moves(&self, board: &Board) -> (Ranking, Bitboard) {
        let color = board.to_move();
        let allowed = (board.lines.vacant() & self.limits.moves).iter();
        let legal: Bitboard = allowed.filter(|&point| !board.lines.forbids(color, point)).collect();
        let [fives, blocks] = [color, !color].map(|color| board.points_of(Threat::Five, color));
        let valued = |moves: Bitboard, value| moves.iter().map(move |point| (point, value));

        if !fives.is_empty() {
            return (valued(fives, WIN - 1).take(self.wanted()).collect(), Bitboard::EMPTY);
        }
        if !blocks.is_empty() {
            let open = if blocks.len() == 1 { blocks & legal } else { Bitboard::EMPTY };
            if !open.is_empty() {
                return (Ranking::new(), open);
            }
            let tries = if (blocks & legal).is_empty() { legal } else { blocks & legal };
            return (valued(tries, 2 - WIN).take(self.wanted()).collect(), open);
        }
        let near = match board.position().occupied().is_empty() {
            true => board.position().size().center().into(),
            false => picker::candidates(board, true) | board.possible_fours(!color),
        };
        let is_enough = (near & legal).len() >= self.wanted();
        (Ranking::new(), if is_enough { near & legal } else { legal })
    }

    /// One round. It is cut short if the search is stopped.
    fn rank(
        &self,
        search: &mut Search<impl Evaluator>,
        mut moves: Bitboard,
        before: &Ranking,
        round: u8,
    ) -> Ranking {
        let next_best = |place: usize| {
            let first = before.iter().map(|&(point, _)| point).find(|&point| moves.contains(point));
            let guess = before.get(place).map_or(0, |&(_, value)| value);
            let best = search.best_of(moves, first, guess, round)?;
            moves.remove(best.0);
            Some(best)
        };
        let mut ranking: Ranking = (0..self.wanted()).map_while(next_best).collect();
        // A later move's search can come out higher, since the table has learned more.
        let found = ranking.clone();
        ranking.sort_unstable_by_key(|line| {
            (Reverse(line.1), found.iter().position(|other| other == line))
        });
        ranking
    }

    fn lines(
        &self,
        moves: impl Iterator<Item = (Point, Value)>,
        table: &Table,
    ) -> Vec<Line, { Report::MAX_LINES }> {
        let line =
            |(first, value)| Line { moves: self.follow(first, table), score: Score::of(value) };
        moves.take(self.wanted()).map(line).collect()
    }

    /// A move, and then the forced moves and the table's best ones.
    fn follow(&self, first: Point, table: &Table) -> Variation {
        let (board, mut moves, mut next) = (&mut self.board(), Vec::new(), Some(first));
        while let Some(point) = next
            && board.lines.is_vacant(point)
            && !board.lines.forbids(board.to_move(), point)
            && moves.push(point).is_ok()
            && !board.shape(point, board.to_move()).at_least(Threat::Five)
        {
            board.play(point);
            let five = |color| board.points_of(Threat::Five, color).iter().next();
            next = five(board.to_move()).or(five(!board.to_move())).or_else(|| {
                let by_fours = fours::quickest_win(board, self.limits.fours).map(|win| win.first);
                let entry = table.get(board.hash());
                by_fours.or(entry
                    .filter(|entry| entry.is_lower_bound || is_loss(entry.score))
                    .map(|entry| entry.best))
            });
        }
        Variation(moves)
    }
}
