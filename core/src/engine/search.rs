//! Principal variation search with iterative deepening. One iteration is called a round.

use core::ops::ControlFlow::{self, Break, Continue};

use super::batch::History;
use super::board::Board;
use super::evaluator::{Evaluator, Situation};
use super::fours;
use super::margins::Margins;
use super::picker::{self, NO_HISTORY, Picker};
use super::recent::Recent;
use super::score::{self, Value, WIN, is_loss, is_win};
use super::selectivity::{Node, PLY};
use super::shape::Threat;
use super::table::{Entry, Table};
use super::watch::Watch;
use crate::bitboard::Bitboard;
use crate::color::ByColor;
use crate::point::Point;

/// How far the search may recurse, which is what its stack depends on.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) plies: i32,
    pub(super) fours: u8,
}

impl Reach {
    /// What a microcontroller's stack allows.
    pub(super) const SHORT: Self = Self { plies: 10, fours: 6 };
    pub(super) const FULL: Self = Self { plies: 100, fours: 20 };
}

/// The last round of deepening.
pub(super) const MAX_DEPTH: u8 = 60;
/// A forced result is searched for so many rounds, which find a quicker win or a longer defence.
pub(super) const CERTAIN_ROUNDS: u8 = 3;

/// Earlier rounds search a full window, since their scores are too unsteady to aim at.
const FIRST_ASPIRATION_ROUND: u8 = 4;
/// More scores than this in a row above the window cost the root no more depth.
const MAX_FAIL_HIGHS: i32 = 3;
/// A new entry replaces one of the same search that is up to this much deeper.
const REPLACEMENT_TOLERANCE: i32 = 3 * PLY;

/// Evaluations are off by up to `size`, the same way each time for one position and salt.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    pub(super) size: i32,
    pub(super) salt: u32,
}

pub(super) struct Search<'a, 't, 'w, E> {
    evaluator: &'a mut E,
    board: &'a mut Board,
    pub(super) table: &'a mut Table<'t>,
    pub(super) watch: &'a mut Watch<'w>,
    reach: Reach,
    noise: Noise,
    history: ByColor<History>,
    ply: i32,
    recent: Recent,
}

impl<'a, 't, 'w, E: Evaluator> Search<'a, 't, 'w, E> {
    #[inline(always)]
    pub(super) fn new(
        evaluator: &'a mut E,
        board: &'a mut Board,
        table: &'a mut Table<'t>,
        watch: &'a mut Watch<'w>,
        reach: Reach,
        noise: Noise,
    ) -> Self {
        table.begin_search(board.position().occupied().len());
        let (history, recent) = (ByColor::new(NO_HISTORY, NO_HISTORY), Recent::default());
        Self { evaluator, board, table, watch, reach, noise, history, ply: 0, recent }
    }

    /// Searches until stopped or certain. The result is in the watch's progress.
    pub(super) fn deepen(&mut self) {
        let mut score = 0;
        let mut certain_rounds = 0;
        for round in 1..=MAX_DEPTH {
            score = self.aspiration_search(round, score, |search, alpha, beta, depth| {
                search.node(alpha, beta, depth, false)
            });
            if self.watch.stopped {
                return;
            }
            self.watch.progress.score = score as i16;
            certain_rounds = if is_win(score.abs()) { certain_rounds + 1 } else { 0 };
            if certain_rounds == CERTAIN_ROUNDS {
                return;
            }
        }
    }

    /// One round over some legal moves of the root, none of which leaves a five to make. `first`
    /// is tried first, and `guess` is its last value. `None` if stopped, or if there is no move.
    pub(super) fn best_of(
        &mut self,
        moves: Bitboard,
        mut first: Option<Point>,
        guess: Value,
        round: u8,
    ) -> Option<(Point, Value)> {
        let under_four = !self.board.points_of(Threat::Five, !self.board.to_move()).is_empty();
        let threatened = under_four || fours::defences(self.board, self.reach.fours).is_some();
        let situation = Situation { recent: self.recent, threatened };
        // A made-up count, high enough that a defence costs about as much depth as any other move.
        // That keeps the lines of an analysis comparable.
        let defences = 16;
        let score = self.aspiration_search(round, guess, |search, alpha, beta, depth| {
            let node = Node {
                depth,
                table_move: first,
                is_pv: true,
                cut_node: false,
                threatened,
                defences,
                extension: 0,
            };
            let (best, score) =
                search.try_moves(&mut Picker::new(moves, situation), alpha, beta, &node);
            first = if score > alpha { best } else { first.or(best) };
            score
        });
        first.filter(|_| !self.watch.stopped).map(|best| (best, score))
    }

    /// Searches the root in a window around `guess`, and widens it until the value is inside.
    #[inline(always)]
    fn aspiration_search(
        &mut self,
        round: u8,
        guess: Value,
        mut root: impl FnMut(&mut Self, Value, Value, i32) -> Value,
    ) -> Value {
        self.watch.progress.depth = round;
        let mut margin =
            if round < FIRST_ASPIRATION_ROUND { 2 * WIN } else { self.margins().aspiration };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        let mut fail_highs = 0;
        loop {
            let reduction = fail_highs.min(MAX_FAIL_HIGHS) * self.margins().fail_high_reduction;
            let score =
                root(self, alpha.max(-WIN), beta.min(WIN), i32::from(round) * PLY - reduction);
            fail_highs = if score >= beta { fail_highs + 1 } else { 0 };
            margin = if is_win(score.abs()) { 2 * WIN } else { margin * 2 };
            match score {
                _ if self.watch.stopped => return score,
                _ if score <= alpha => alpha = score - margin,
                _ if score >= beta => beta = score + margin,
                _ => return score,
            }
        }
    }

    #[inline(always)]
    fn margins(&self) -> &Margins {
        self.evaluator.margins()
    }

    /// The value of a position where neither side has a five to make.
    fn node(&mut self, alpha: Value, beta: Value, depth: i32, cut_node: bool) -> Value {
        let mut node = match self.cut_off_early(alpha, beta, depth, cut_node) {
            Break(score) => return score,
            Continue(node) => node,
        };
        let picker = &mut Picker::new(Bitboard::EMPTY, Situation::default());
        self.generate_moves(picker, &mut node);
        let (best, score) = self.try_moves(picker, alpha, beta, &node);
        if let Some(best) = best {
            let (is_lower_bound, is_upper_bound) = (score > alpha, score < beta);
            let entry = Entry { best, score, depth: node.depth, is_lower_bound, is_upper_bound };
            self.evaluator.learn_score(self.board, self.table, self.recent, entry);
            self.store(entry);
        }
        score
    }

    /// A score, if one can be had without trying any move.
    // Like the other helpers, kept out of the recursion's frame to spare a small chip's stack.
    #[inline(never)]
    fn cut_off_early(
        &mut self,
        alpha: Value,
        beta: Value,
        depth: i32,
        cut_node: bool,
    ) -> ControlFlow<Value, Node> {
        let (ply, is_pv) = (self.ply, beta - alpha > 1);
        // Mate distance pruning: with no five to make, a win is at least three plies away.
        if self.watch.tick() || ply > 0 && alpha >= WIN - ply - 3 {
            return Break(alpha);
        }

        let &Margins { table_depth, table_slack, .. } = self.margins();
        let entry = if depth > table_depth { self.table.get(self.board.hash()) } else { None };
        let entry = entry
            .map(|entry| Entry { score: score::adjusted_by_plies(entry.score, -ply), ..entry });
        match entry {
            _ if ply == 0 => {}
            Some(Entry { score, is_lower_bound, is_upper_bound, depth: searched, .. }) => {
                let is_cutoff =
                    if score >= beta { is_lower_bound } else { is_upper_bound && score <= alpha };
                let certain = if score >= beta { is_win(score) } else { is_loss(score) };
                if is_cutoff && (certain || !is_pv && searched + table_slack >= depth) {
                    return Break(score);
                }
            }
            None => {
                if let Some(win) = fours::find_win(self.board, self.reach.fours) {
                    return Break(WIN - ply - i32::from(win.plies));
                }
            }
        }

        let mut value = self.evaluate() + self.evaluator.correction(self.board, self.recent);
        if ply >= self.reach.plies || depth <= 0 && !self.extends_for_threat(depth) {
            return Break(value);
        }
        let mut depth = depth.max(0);
        if let Some(entry) = entry
            && (if entry.score > value { entry.is_lower_bound } else { entry.is_upper_bound })
            && !is_win(entry.score.abs())
        {
            value = entry.score;
        }
        let uncertainty = self.evaluator.uncertainty();
        if !is_pv && !is_win(beta.abs()) {
            if let Some(score) = self.margins().futility_cutoff(value, uncertainty, beta, depth) {
                return Break(score);
            }
            depth = self.margins().futility_reduction(value, beta, depth);
        }
        if entry.is_none() && ply > 0 {
            depth = self.margins().internal_iterative_reduction(depth);
        }
        let table_move = entry.map(|entry| entry.best);
        let extension = self.margins().extension(uncertainty);
        Continue(Node {
            depth,
            table_move,
            is_pv,
            cut_node,
            threatened: false,
            defences: 0,
            extension,
        })
    }

    /// An evaluation is least sure under an open three, and its few answers cost little.
    fn extends_for_threat(&self, depth: i32) -> bool {
        depth > -self.margins().threat_extension
            && !self.board.points_of(Threat::Unstoppable, !self.board.to_move()).is_empty()
    }

    /// The best move and its value. There is none if no move is legal, or the search is stopped.
    #[inline(always)]
    fn try_moves(
        &mut self,
        picker: &mut Picker,
        mut alpha: Value,
        beta: Value,
        node: &Node,
    ) -> (Option<Point>, Value) {
        let (ply, color) = (self.ply, self.board.to_move());
        let mut first = node.table_move.filter(|&point| picker.take(point));
        // The moves that `defences` leaves out lose to a four, a block and a five at the soonest.
        let mut best_score = -WIN + ply + 4;
        let (mut best, mut tried, mut top_rating) = (None, 0, None);

        loop {
            let (point, rating_gap) = match first.take() {
                Some(point) => (point, 0),
                None => match picker.next(self.evaluator, self.board, &self.history[color]) {
                    Some((point, rating)) => (point, *top_rating.get_or_insert(rating) - rating),
                    None => break,
                },
            };
            // No move is pruned while all those tried lose, or a loss could be reported falsely.
            if !is_loss(best_score) && self.margins().prunes_move(node, ply == 0, tried, rating_gap)
            {
                break;
            }
            if self.board.lines.forbids(color, point) {
                continue;
            }

            let forcing = self.board.shape(point, color).at_least(Threat::Four);
            let depth = self.margins().depth_after(node, forcing);
            self.evaluator.prefetch(self.board, point, self.table);
            let undo = self.evaluator.play(self.board, point);
            let mut score = alpha + 1;
            if tried > 0 {
                let lead = if forcing || depth <= 0 { 0 } else { -self.evaluate() - alpha };
                let reduction = self.margins().reduction(node, tried, rating_gap, lead);
                if reduction > 0 && depth > 0 {
                    score = self.reply(point, forcing, alpha, alpha + 1, depth - reduction, true);
                }
                if score > alpha {
                    score = self.reply(point, forcing, alpha, alpha + 1, depth, !node.cut_node);
                }
            }
            if tried == 0 || node.is_pv && score > alpha && score < beta {
                score =
                    self.reply(point, forcing, alpha, beta, depth, !node.is_pv && !node.cut_node);
            }
            E::undo(self.board, point, &undo);
            if self.watch.stopped {
                return (None, 0);
            }

            tried += 1;
            if score > best_score || best.is_none() {
                best_score = score;
                if score > alpha || best.is_none() {
                    best = Some(point);
                }
            }
            if score > alpha {
                if ply == 0 {
                    self.watch.progress.best = best;
                    self.watch.progress.score = score as i16;
                }
                alpha = score;
            }
            self.evaluator.margins().update_history(
                &mut self.history[color][usize::from(point.index())],
                node.depth,
                score >= beta,
            );
            self.evaluator.learn_reply(color, self.recent, point, node.depth, score >= beta);
            if score >= beta || is_win(score) && ply > 0 {
                break;
            }
        }
        (best, if best.is_some() || node.threatened { best_score } else { 0 })
    }

    #[inline(never)]
    fn store(&mut self, entry: Entry) {
        let score = score::adjusted_by_plies(entry.score, self.ply);
        self.table.put(self.board.hash(), Entry { score, ..entry }, REPLACEMENT_TOLERANCE);
    }

    #[inline(never)]
    fn generate_moves(&mut self, picker: &mut Picker, node: &mut Node) {
        let defences = fours::defences(self.board, self.reach.fours);
        node.threatened = defences.is_some();
        node.defences = defences.map_or(0, |moves| moves.len() as u8);
        let moves = defences.unwrap_or_else(|| picker::candidates(self.board, node.is_wide()));
        *picker =
            Picker::new(moves, Situation { recent: self.recent, threatened: node.threatened });
    }

    /// The value, for the side that has just played `point`, of the opponent's best reply.
    fn reply(
        &mut self,
        point: Point,
        four: bool,
        alpha: Value,
        beta: Value,
        depth: i32,
        cut_node: bool,
    ) -> Value {
        let recent = self.recent;
        self.recent = recent.after(point);
        self.ply += 1;
        let score = if four {
            self.block(point, -beta, -alpha, depth, cut_node)
        } else {
            self.node(-beta, -alpha, depth, cut_node)
        };
        self.ply -= 1;
        self.recent = recent;
        -score
    }

    /// The value of a position where the opponent has just made a four. The block costs no depth.
    #[inline(never)]
    fn block(
        &mut self,
        four: Point,
        alpha: Value,
        beta: Value,
        depth: i32,
        cut_node: bool,
    ) -> Value {
        let color = self.board.to_move();
        // Without a block, the opponent makes five two plies from here.
        let Some(point) = self.only_block(four) else { return -WIN + self.ply + 2 };
        if self.ply > self.reach.plies {
            return self.evaluate();
        }
        let counters = self.board.shape(point, color).at_least(Threat::Four);
        self.evaluator.prefetch(self.board, point, self.table);
        let undo = self.evaluator.play(self.board, point);
        let score = self.reply(point, counters, alpha, beta, depth, !cut_node);
        E::undo(self.board, point, &undo);
        score
    }

    /// The legal move that stops the opponent's four, if there is one.
    #[inline(never)]
    fn only_block(&self, four: Point) -> Option<Point> {
        let color = self.board.to_move();
        let fives = self.board.lines.spans(four, !color).five_points();
        fives
            .first()
            .filter(|&point| !fives.has_several() && !self.board.lines.forbids(color, point))
    }

    #[inline(never)]
    fn evaluate(&mut self) -> Value {
        let Noise { size, salt } = self.noise;
        // A multiplicative hash, whose top byte is a number from -128 to 127.
        let noise = (self.board.hash() as u32 ^ salt).wrapping_mul(0x9E37_79B9) as i32 >> 24;
        self.evaluator.evaluate_cached(self.board, self.table) + noise * size / 128
    }
}
