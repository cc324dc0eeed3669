//! One line of a proof: the quickest attack against the longest defence.

use heapless::Vec;

use super::table::{Status, UNLIMITED};
use super::{Solver, moves};
use crate::bitboard::Bitboard;
use crate::engine::evaluator::Evaluator;
use crate::engine::fours;
use crate::engine::shape::Threat;
use crate::engine::variation::Variation;
use crate::point::Point;

/// A win in up to this many moves is cheap to rule out.
const SHORT: u8 = 5;

impl<E: Evaluator> Solver<'_, '_, '_, E> {
    /// Walks down the proof of a win in so many moves. `None` if the watch stops a part that has
    /// to be proved again.
    pub(super) fn line(&mut self, wins_in: u8) -> Option<Variation> {
        let mut line = Vec::new();
        self.extend(&mut line, wins_in)?;
        Some(Variation(line))
    }

    /// The fewest moves that the attacker, who is to move and wins in so many, is found to need.
    pub(super) fn quickest(&mut self, mut wins_in: u8) -> u8 {
        // It counts up through the short wins, and then down from the one that is known.
        let (mut least, deadline) = (2, self.shortening_deadline());
        while least < wins_in.min(SHORT + 1) && self.may_shorten() {
            match self.search_until(least, deadline) {
                Status::Wins(fewest) => return fewest,
                Status::Fails => least += 1,
                Status::Open(_) => break,
            }
        }
        while least + 1 < wins_in && self.may_shorten() {
            let Status::Wins(fewer) = self.search_until(wins_in - 1, self.shortening_deadline())
            else {
                break;
            };
            wins_in = fewer;
        }
        wins_in
    }

    /// As [`quickest`](Self::quickest), from the table alone.
    pub(super) fn quickest_known(&mut self, wins_in: u8) -> u8 {
        let known = self.table.get(self.key(self.board.hash()), wins_in - 1);
        known.and_then(Status::wins_in).unwrap_or(wins_in)
    }

    const fn may_shorten(&self) -> bool {
        self.watch.progress.nodes < self.shorten_until && !self.watch.stopped
    }

    /// One search gets only half of the nodes that are left, since more searches follow.
    const fn shortening_deadline(&self) -> u64 {
        self.watch.progress.nodes.midpoint(self.shorten_until)
    }

    fn extend(&mut self, line: &mut Vec<Point, 256, u16>, wins_in: u8) -> Option<()> {
        let color = self.board.to_move();
        let (point, wins_in) = if color == self.attacker {
            if let Some(five) = self.board.points_of(Threat::Five, color).iter().next() {
                return line.push(five).ok();
            }
            self.winning_move(wins_in)?
        } else {
            let blocks = self.board.points_of(Threat::Five, !color);
            if !blocks.is_empty() && self.legal(blocks).is_empty() {
                return Some(());
            }
            self.longest_defence(wins_in)?
        };
        line.push(point).ok()?;
        self.after(point, |solver| solver.extend(line, wins_in))
    }

    /// A move that wins, and the moves that are needed after it.
    fn winning_move(&mut self, wins_in: u8) -> Option<(Point, u8)> {
        let wins_in = self.quickest(wins_in);
        if self.board.points_of(Threat::Five, !self.attacker).is_empty()
            && let Some(win) = fours::quickest_win(self.board, moves::fours_within(wins_in))
        {
            return Some((win.first, win.plies / 2));
        }
        [wins_in, UNLIMITED].into_iter().find_map(|limit| self.first_move(limit))
    }

    /// The defence after which the attacker needs the most moves, and their number.
    fn longest_defence(&mut self, wins_in: u8) -> Option<(Point, u8)> {
        let mut defences = moves::defences(self.board, self.pass.move_set(), wins_in)
            .continue_value()
            .map_or(Bitboard::EMPTY, |defences| defences.unwrap_or(self.board.lines.vacant()));
        let is_under_four = !self.board.points_of(Threat::Five, self.attacker).is_empty();
        if !is_under_four {
            // A move that upsets only the quickest threat does not hold, but it may last longest.
            let mut lengths = 1..=moves::fours_within(wins_in);
            defences |=
                lengths.find_map(|length| fours::defences(self.board, length)).unwrap_or_default();
        }
        // Where nothing can hold, a move that looks like a defence is better than any.
        let plausible = self.best_rated(self.board.lines.vacant() - defences);
        defences = self.legal(defences);

        let mut longest = None;
        for point in defences.iter().chain(plausible.filter(|_| !is_under_four)) {
            let so_far = longest.map_or(0, |(_, moves)| moves);
            let moves = self.after(point, |solver| {
                let mut limits = [wins_in, UNLIMITED].into_iter();
                let moves =
                    limits.find_map(|limit| solver.search_until(limit, u64::MAX).wins_in())?;
                Some(if moves > so_far { solver.quickest(moves) } else { moves })
            })?;
            if moves > so_far {
                longest = Some((point, moves));
            }
        }
        longest
    }

    fn legal(&self, moves: Bitboard) -> Bitboard {
        moves
            .iter()
            .filter(|&point| !self.board.lines.forbids(self.board.to_move(), point))
            .collect()
    }

    fn best_rated(&mut self, moves: Bitboard) -> Option<Point> {
        self.rated(moves).into_iter().max_by_key(|&(_, rating)| rating).map(|(point, _)| point)
    }
}
