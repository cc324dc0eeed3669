//! The desktop's network. It describes each point near the stones by its four lines and its shapes,
//! and gives it a context from the descriptions along those lines. These numbers add up to the
//! position's value, and rate their own point as a move.

mod accumulator;
pub(super) mod features;
pub(super) mod grid;
mod layers;
pub(super) mod points;
mod priors;
pub(super) mod simd;
pub(super) mod weights;

use super::batch::{self, Batch, History};
use super::board::Board;
use super::board::journal::Journal;
use super::evaluator::{Evaluator, RATING_PER_LOGIT, Situation, Uncertainty};
use super::margins::Margins;
use super::score::{SCORE_PER_LOGIT, Value};
use super::table::Table;
use super::table::evaluations::Evaluation;
use crate::bitboard::Bitboard;
use crate::point::Point;
use accumulator::Accumulator;
use priors::Priors;
use simd::Simd;
use weights::{HIDDEN, LAYER_BITS, POINT_BITS, POLICY_BITS};

/// A smaller table means a microcontroller, or a test of one, so it gets the small network.
pub(super) const SMALLEST_TABLE: usize = 1 << 15;

/// Runs `work` with a new network. Not inlined, so that only its users pay its 35 KiB of stack.
#[inline(never)]
pub(super) fn with<T>(work: impl FnOnce(&mut Large) -> T) -> T {
    work(&mut Large::new(Simd::detect()))
}

/// The network's state during a search. It serves one board size and one rule.
pub(super) struct Large {
    pub(super) margins: Margins,
    simd: Simd,
    accumulator: Accumulator,
    hidden: [i16; HIDDEN],
    /// The position that `accumulator` and `hidden` were computed for.
    synced_hash: Option<u64>,
    /// That of the last cached evaluation.
    uncertainty: Uncertainty,
}

impl Large {
    #[inline(always)]
    pub(super) fn new(simd: Simd) -> Self {
        Self {
            margins: Margins::LARGE,
            simd,
            accumulator: Accumulator::BLANK,
            hidden: [0; HIDDEN],
            uncertainty: Uncertainty::default(),
            synced_hash: None,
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
        self.simd.run(
            #[inline(always)]
            |simd| {
                self.accumulator.update(simd, board);
                let (sums, setting) = (self.accumulator.sums(), features::setting(board));
                self.hidden = layers::hidden(simd, sums, board.to_move(), setting);
            },
        );
    }

    #[inline(always)]
    fn evaluation(&mut self, board: &Board) -> Evaluation {
        self.sync(board);
        let logits = self.simd.run(
            #[inline(always)]
            |simd| layers::outputs(simd, &self.hidden),
        );
        let [value, upside, downside] = logits.map(|logit| (logit * SCORE_PER_LOGIT) >> LAYER_BITS);
        Evaluation::new(value, Uncertainty { upside, downside })
    }

    /// Hands each of `moves` to `rated` with its place among them and its rating, and counts them.
    #[inline(always)]
    fn rate_synced(
        &self,
        simd: Simd,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        mut rated: impl FnMut(usize, Point, i16),
    ) -> usize {
        let policy = layers::policy(simd, &self.hidden, board.to_move(), situation.threatened);
        let (mut points, mut count) = ([Point::from_index(0); 256], 0);
        for point in moves {
            points[count % 256] = point;
            count += 1;
        }
        let mut logits = [0; 256];
        let chunks = logits.as_chunks_mut().0.iter_mut().zip(points.as_chunks().0);
        for (logits, &points) in chunks.take(count.div_ceil(4)) {
            *logits = self.accumulator.policy_logits(simd, &policy, points);
        }
        let priors = Priors::new(board, situation);
        for (place, (&point, logit)) in points[..count].iter().zip(&logits).enumerate() {
            let logit = logit >> (POINT_BITS + POLICY_BITS - LAYER_BITS);
            let rating = ((logit + priors.at(point)) * RATING_PER_LOGIT) >> LAYER_BITS;
            rated(place, point, rating as i16);
        }
        count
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
        self.simd.run(
            #[inline(always)]
            |_| board.play_into(point, &mut journal),
        );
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
    fn prefetch(&self, board: &Board, point: Point, table: &Table) {
        self.simd.prefetch(table.address(board.hash_after(point)));
    }

    #[inline(always)]
    fn prefetch_slot(&self, table: &Table, index: usize) {
        self.simd.prefetch(table.slot_address(index));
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
        self.sync(board);
        self.simd.run(
            #[inline(always)]
            |simd| {
                let mut keys = [i16::MIN; 256];
                let count = self.rate_synced(
                    simd,
                    board,
                    moves,
                    situation,
                    #[inline(always)]
                    |place, point, rating| keys[place] = batch::key(point, rating, history),
                );
                simd.greatest(&keys.as_chunks().0[..count.div_ceil(16)])
            },
        )
    }

    #[inline(always)]
    fn rate(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        mut rated: impl FnMut(Point, i16),
    ) {
        self.sync(board);
        self.simd.run(
            #[inline(always)]
            |simd| {
                self.rate_synced(
                    simd,
                    board,
                    moves,
                    situation,
                    #[inline(always)]
                    |_, point, rating| rated(point, rating),
                );
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use core::ops::ControlFlow;

    use super::*;
    use crate::engine::analysis::Analysis;
    use crate::engine::board::tests::wander_by;
    use crate::engine::search::Noise;
    use crate::engine::shape::Threat;
    use crate::engine::table::Slots;
    use crate::engine::{Limits, Slot};
    use crate::{Game, Rule, Size};

    #[test]
    fn an_updated_accumulator_equals_a_fresh_one() {
        let (simd, mut random) = (Simd::detect(), fastrand::Rng::with_seed(1));
        let (mut kept, mut setting) = (Accumulator::BLANK, None);
        wander_by(&Large::new(simd), |board, rule| {
            let now = Some((rule, board.position().size()));
            if core::mem::replace(&mut setting, now) != now {
                kept = Accumulator::BLANK;
            }
            if random.bool() {
                let mut fresh = Accumulator::BLANK;
                let mut afresh = Board::blank(board.position(), rule);
                afresh.set_up(board.position());
                fresh.update(Simd::default(), &afresh);
                assert_eq!(board.hash(), afresh.hash());
                for color in crate::Color::ALL {
                    let fours = |board: &Board| board.points_of(Threat::Four, color);
                    assert_eq!(fours(board), fours(&afresh));
                }
                kept.update(simd, board);
                assert!(kept == fresh, "{:?}", board.position());
            }
        });
    }

    #[test]
    fn the_portable_path_searches_the_same_nodes_as_the_fastest() {
        for &rule in Rule::ALL {
            let mut game = Game::new(Size::MAX, rule);
            "h8 i9 e10 h10 j8 g11"
                .split(' ')
                .for_each(|name| game.play(name.parse().unwrap()).unwrap());
            let limits = Limits { lines: 3, depth: 8, ..Limits::default() };
            let noise = Noise { size: 0, salt: 0 };
            let analysis = Analysis { position: game.position(), rule, limits, noise };
            let [portable, fastest] = [Simd::default(), Simd::detect()].map(|simd| {
                let slots = &mut [Slot::EMPTY; 4096];
                let go_on = &mut |_: &_| ControlFlow::Continue(());
                analysis.run(&mut Large::new(simd), &mut Table::new(Slots::Own(slots)), go_on)
            });
            assert!(portable.nodes() > 1000 && portable == fastest, "{portable:?}");
        }
    }
}
