//! The desktop's network. It describes each point near the stones by its four lines and its shapes,
//! and gives it a context from the descriptions along those lines. The sums and the peaks of these
//! numbers give the position's value, and a point's own numbers rate it as a move.

mod accumulator;
mod cache;
pub(super) mod features;
pub(super) mod grid;
mod histories;
mod layers;
pub(super) mod points;
mod priors;
mod ranking;
pub(super) mod simd;
pub(super) mod weights;

use super::batch::{Batch, History};
use super::board::Board;
use super::board::journal::Journal;
use super::evaluator::{Evaluator, RATING_PER_LOGIT, Situation, Uncertainty};
use super::margins::Margins;
use super::recent::Recent;
use super::score::{SCORE_PER_LOGIT, Value};
use super::selectivity::PLY;
use super::table::evaluations::Evaluation;
use super::table::{Entry, Table};
use crate::bitboard::{Bitboard, PointList};
use crate::color::Color;
use crate::point::Point;
use accumulator::Accumulator;
use cache::{Key, RatingCache};
use histories::Histories;
use priors::Priors;
use simd::{InstructionSet, Simd, with_simd};
use weights::{HIDDEN, LAYER_BITS, POINT_BITS, POLICY_BITS};

/// A smaller table means a microcontroller, or a test of one, so it gets the small network.
pub(super) const SMALLEST_TABLE: usize = 1 << 15;

/// A search that moves an evaluation further than this, as by finding a win, teaches no more.
const MAX_CORRECTION: Value = 500;

/// Runs `work` with a new network. Not inlined, so that only its users pay its 250 KiB of stack.
#[inline(never)]
pub(super) fn with<T>(work: impl FnOnce(&mut Large) -> T) -> T {
    work(&mut Large::new(InstructionSet::best()))
}

/// The network's state during a search. It serves one board size and one rule.
pub(super) struct Large {
    pub(super) margins: Margins,
    set: InstructionSet,
    accumulator: Accumulator,
    hidden: [i16; HIDDEN],
    /// The position that `accumulator` and `hidden` were computed for.
    synced_hash: Option<u64>,
    /// That of the last cached evaluation.
    uncertainty: Uncertainty,
    cache: RatingCache,
    histories: Histories,
}

impl Large {
    #[inline(always)]
    pub(super) fn new(set: InstructionSet) -> Self {
        Self {
            margins: Margins::LARGE,
            set,
            accumulator: Accumulator::BLANK,
            hidden: [0; HIDDEN],
            uncertainty: Uncertainty::default(),
            synced_hash: None,
            cache: RatingCache::EMPTY,
            histories: Histories::EMPTY,
        }
    }

    #[inline(always)]
    fn sync(&mut self, board: &Board) {
        if self.synced_hash.replace(board.hash()) != Some(board.hash()) {
            self.update(board);
        }
    }

    #[inline(never)]
    fn update(&mut self, board: &Board) {
        with_simd!(self.set, |simd| {
            let pools = self.accumulator.update(simd, board);
            self.hidden = layers::hidden(simd, &pools, board.to_move(), features::setting(board));
        });
    }

    #[inline(always)]
    fn evaluation(&mut self, board: &Board) -> Evaluation {
        self.sync(board);
        let logits = with_simd!(self.set, |simd| layers::outputs(simd, &self.hidden));
        let [value, upside, downside] = logits.map(|logit| (logit * SCORE_PER_LOGIT) >> LAYER_BITS);
        Evaluation::new(value, Uncertainty { upside, downside })
    }

    /// Writes the rating of each of `moves`, in their order.
    #[inline(never)]
    fn write_ratings(
        &mut self,
        board: &Board,
        moves: &PointList,
        situation: Situation,
        ratings: &mut [i16; 256],
    ) {
        self.sync(board);
        with_simd!(self.set, |simd| {
            let policy = layers::policy(simd, &self.hidden, board.to_move(), situation.threatened);
            let priors = Priors::new(board, situation);
            for (ratings, points) in ratings.as_chunks_mut::<4>().0.iter_mut().zip(moves.groups()) {
                let logits = self.accumulator.policy_logits(simd, &policy, points);
                for lane in 0..4 {
                    let logit = logits[lane] >> (POINT_BITS + POLICY_BITS - LAYER_BITS);
                    let logit = logit + priors.at(points[lane]);
                    ratings[lane] = ((logit * RATING_PER_LOGIT) >> LAYER_BITS) as i16;
                }
            }
        });
    }
}

impl Evaluator for Large {
    type Undo = Journal;

    #[inline(always)]
    fn margins(&self) -> &Margins {
        &self.margins
    }

    #[inline(always)]
    fn play(&self, board: &mut Board, point: Point) -> Journal {
        let mut journal = Journal::default();
        board.play_into(point, &mut journal);
        journal
    }

    #[inline(always)]
    fn undo(board: &mut Board, point: Point, journal: &Journal) {
        board.revert(point, journal);
    }

    #[inline(always)]
    fn evaluate(&mut self, board: &Board) -> Value {
        self.evaluation(board).value()
    }

    #[inline(always)]
    fn evaluate_cached(&mut self, board: &Board, table: &mut Table) -> Value {
        let evaluation = table.evaluation(board.hash()).unwrap_or_else(|| {
            let evaluation = self.evaluation(board);
            table.put_evaluation(board.hash(), evaluation);
            evaluation
        });
        self.uncertainty = evaluation.uncertainty();
        evaluation.value()
    }

    #[inline(always)]
    fn correction(&self, board: &Board, recent: Recent) -> Value {
        self.histories.correction(board.to_move(), recent)
    }

    #[inline(always)]
    fn learn_score(&mut self, board: &Board, table: &mut Table, recent: Recent, found: Entry) {
        let change = found.score - self.evaluate_cached(board, table);
        let error = change.clamp(-MAX_CORRECTION, MAX_CORRECTION) - self.correction(board, recent);
        let is_sure = if error > 0 { found.is_lower_bound } else { found.is_upper_bound };
        if is_sure {
            self.histories.correct(board.to_move(), recent, error, found.depth);
        }
    }

    #[inline(always)]
    fn learn_reply(
        &mut self,
        mover: Color,
        recent: Recent,
        point: Point,
        depth: i32,
        cutoff: bool,
    ) {
        // A reply is tried far less often than a point is, so it learns twice as fast.
        let reply = self.histories.reply(mover, recent, point);
        self.margins.update_history(reply, 2 * depth + PLY, cutoff);
    }

    #[inline(always)]
    fn prefetch(&self, board: &Board, point: Point, table: &Table) {
        self.set.prefetch(table.address(board.hash_after(point)));
    }

    #[inline(always)]
    fn prefetch_slot(&self, table: &Table, index: usize) {
        self.set.prefetch(table.slot_address(index));
    }

    #[inline(always)]
    fn uncertainty(&self) -> Uncertainty {
        self.uncertainty
    }

    #[inline(always)]
    fn best_moves(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        history: &History,
    ) -> Batch {
        let key = Key::new(board.hash(), situation);
        with_simd!(self.set, |simd| {
            let (list, ratings) = (&mut PointList::new(), &mut [0; 256]);
            let cached = self.cache.get(key, moves, ratings);
            let rated = cached.unwrap_or(*moves);
            let count = list.fill(&rated).len();
            if cached.is_none() {
                self.write_ratings(board, list, situation, ratings);
                self.cache.put(key, moves, &ratings[..count]);
            }
            let history =
                self.histories.with_replies(simd, history, board.to_move(), situation.recent);
            ranking::best(simd, list, ratings, &history, rated - *moves)
        })
    }

    #[inline(always)]
    fn rate(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        mut rated: impl FnMut(Point, i16),
    ) {
        let (list, ratings) = (&mut PointList::new(), &mut [0; 256]);
        list.fill(moves);
        self.write_ratings(board, list, situation, ratings);
        list.points().iter().zip(ratings).for_each(|(&point, rating)| rated(point, *rating));
    }
}

#[cfg(test)]
mod tests {
    use core::ops::ControlFlow;

    use super::*;
    use crate::engine::analysis::Analysis;
    use crate::engine::batch::{self, NO_MOVES};
    use crate::engine::board::tests::wander_by;
    use crate::engine::search::Noise;
    use crate::engine::shape::Threat;
    use crate::engine::table::Slots;
    use crate::engine::{Limits, Slot};
    use crate::{Game, Rule, Size};

    #[test]
    fn an_updated_accumulator_equals_a_fresh_one() {
        let (set, mut random) = (InstructionSet::best(), fastrand::Rng::with_seed(1));
        let (mut kept, mut setting) = (Accumulator::BLANK, None);
        wander_by(&Large::new(set), |board, rule| {
            let now = Some((rule, board.position().size()));
            if core::mem::replace(&mut setting, now) != now {
                kept = Accumulator::BLANK;
            }
            if random.bool() {
                let mut fresh = Accumulator::BLANK;
                let mut afresh = Board::blank(board.position(), rule);
                afresh.set_up(board.position());
                let pools = with_simd!(set, |simd| fresh.update(simd, &afresh));
                assert_eq!(board.hash(), afresh.hash());
                for color in crate::Color::ALL {
                    let fours = |board: &Board| board.points_of(Threat::Four, color);
                    assert_eq!(fours(board), fours(&afresh));
                }
                assert_eq!(with_simd!(set, |simd| kept.update(simd, board)), pools);
                assert!(kept == fresh, "{:?}", board.position());
            }
        });
    }

    #[test]
    fn every_instruction_set_searches_the_same_nodes() {
        for &rule in Rule::ALL {
            let mut game = Game::new(Size::MAX, rule);
            "h8 i9 e10 h10 j8 g11"
                .split(' ')
                .for_each(|name| game.play(name.parse().unwrap()).unwrap());
            let limits = Limits { lines: 3, depth: 8, ..Limits::default() };
            let noise = Noise { size: 0, salt: 0 };
            let analysis = Analysis { position: game.position(), rule, limits, noise };
            let reports = Vec::from_iter(InstructionSet::available().map(|set| {
                let slots = &mut [Slot::EMPTY; 4096];
                let go_on = &mut |_: &_| ControlFlow::Continue(());
                let table = &mut Table::new(Slots::Own(slots));
                (set.name(), analysis.run(&mut Large::new(set), table, go_on))
            }));
            let ((_, portable), others) = reports.split_last().unwrap();
            assert!(portable.nodes() > 1000);
            for (name, report) in others {
                println!("{name}, {rule}: {} nodes", report.nodes());
                assert_eq!(report, portable, "{name}");
            }
        }
    }

    #[test]
    fn cached_ratings_give_the_moves_that_fresh_ones_do() {
        let (set, mut random) = (InstructionSet::best(), fastrand::Rng::with_seed(1));
        let history = [(); 256].map(|()| random.i8(-127..));
        wander_by(&Large::new(set), |board, _| {
            if random.u8(..16) > 0 {
                return;
            }
            let (mut large, mut moves) = (Large::new(set), board.position().vacant());
            for _ in 0..4 {
                let recent = Recent::default().after(Point::from_index(random.u8(..2)));
                let situation = Situation { recent, threatened: random.bool() };
                let mut expected = NO_MOVES;
                large.rate(board, &moves, situation, |point, rating| {
                    let history = history[usize::from(point.index())];
                    batch::insert(&mut expected, batch::key(point, rating, history));
                });
                assert_eq!(large.best_moves(board, &moves, situation, &history), expected);
                moves = board.position().vacant().iter().filter(|_| random.u8(..32) > 0).collect();
            }
        });
    }
}
