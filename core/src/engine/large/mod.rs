//! The desktop's network. It describes each point near the stones by its four lines and its shapes,
//! and gives it a context from the descriptions along those lines. These numbers add up to the
//! position's value, and rate their own point as a move.

pub(super) mod features;
pub(super) mod grid;
mod layers;
mod picture;
pub(super) mod points;
mod priors;
pub(super) mod simd;
pub(super) mod weights;

use super::batch::{self, Batch, History};
use super::board::Board;
use super::board::journal::Journal;
use super::evaluator::{Evaluator, RATING_PER_LOGIT, Situation, Swings};
use super::margins::Margins;
use super::score::{SCORE_PER_LOGIT, Value};
use super::table::Table;
use super::table::opinions::Opinion;
use crate::bitboard::Bitboard;
use crate::point::Point;
use picture::Picture;
use priors::Priors;
use simd::Simd;
use weights::{HIDDEN, LAYER_BITS, POINT_BITS, TASTE_BITS};

/// A table of fewer slots is a microcontroller's, or stands for one, and gets the small network.
pub(super) const SMALLEST_TABLE: usize = 1 << 15;

/// Lends the network, whose 35 KiB stay off the stack of a caller that does not need it.
#[inline(never)]
pub(super) fn with<T>(work: impl FnOnce(&mut Large) -> T) -> T {
    work(&mut Large::new(Simd::detect()))
}

/// Good for the boards of one size and rule.
pub(super) struct Large {
    pub(super) margins: Margins,
    simd: Simd,
    picture: Picture,
    hidden: [i16; HIDDEN],
    /// The hash of the position that those describe.
    seen: Option<u64>,
    /// Of the last value.
    swings: Swings,
}

impl Large {
    #[inline(always)]
    pub(super) fn new(simd: Simd) -> Self {
        Self {
            margins: Margins::LARGE,
            simd,
            picture: Picture::BLANK,
            hidden: [0; HIDDEN],
            swings: Swings::default(),
            seen: None,
        }
    }

    #[inline(always)]
    fn look_at(&mut self, board: &Board) {
        if self.seen.replace(board.hash()) != Some(board.hash()) {
            self.catch_up(board);
        }
    }

    #[inline(never)]
    fn catch_up(&mut self, board: &Board) {
        self.simd.run(
            #[inline(always)]
            |simd| {
                self.picture.update(simd, board);
                let (sums, setting) = (self.picture.sums(), features::setting(board));
                self.hidden = layers::hidden(simd, sums, board.to_move(), setting);
            },
        );
    }

    #[inline(always)]
    fn opinion(&mut self, board: &Board) -> Opinion {
        self.look_at(board);
        let logits = self.simd.run(
            #[inline(always)]
            |simd| layers::outputs(simd, &self.hidden),
        );
        let [value, hope, risk] = logits.map(|logit| (logit * SCORE_PER_LOGIT) >> LAYER_BITS);
        Opinion::new(value, Swings { hope, risk })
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
        self.opinion(board).value()
    }

    #[inline(always)]
    fn recall(&mut self, board: &Board, table: &mut Table) -> Value {
        let opinion = table.opinion(board.hash()).unwrap_or_else(|| {
            let opinion = self.opinion(board);
            table.put_opinion(board.hash(), opinion);
            opinion
        });
        self.swings = opinion.swings();
        opinion.value()
    }

    #[inline(always)]
    fn expect(&self, board: &Board, point: Point, table: &Table) {
        self.simd.prefetch(table.address(board.hash_after(point)));
    }

    #[inline(always)]
    fn swings(&self) -> Swings {
        self.swings
    }

    #[inline(always)]
    fn best_moves(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        history: &History,
    ) -> Batch {
        self.look_at(board);
        self.simd.run(
            #[inline(always)]
            |simd| {
                let taste =
                    layers::taste(simd, &self.hidden, board.to_move(), situation.threatened);
                let (mut points, mut count) = ([Point::from_index(0); 256], 0);
                for point in moves {
                    points[count % 256] = point;
                    count += 1;
                }
                let mut liking = [0; 256];
                let fours = liking.as_chunks_mut().0.iter_mut().zip(points.as_chunks().0);
                for (liking, &points) in fours.take(count.div_ceil(4)) {
                    *liking = self.picture.liking(simd, &taste, points);
                }
                let (priors, mut keys) = (Priors::new(board, situation), [i16::MIN; 256]);
                for ((key, &point), liking) in keys.iter_mut().zip(&points[..count]).zip(&liking) {
                    let liking = liking >> (POINT_BITS + TASTE_BITS - LAYER_BITS);
                    let rating = ((liking + priors.at(point)) * RATING_PER_LOGIT) >> LAYER_BITS;
                    *key = batch::key(point, rating as i16, history);
                }
                simd.greatest(&keys.as_chunks().0[..count.div_ceil(16)])
            },
        )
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
    fn a_picture_that_catches_up_equals_a_fresh_one() {
        let (simd, mut random) = (Simd::detect(), fastrand::Rng::with_seed(1));
        let (mut kept, mut setting) = (Picture::BLANK, None);
        wander_by(&Large::new(simd), |board, rule| {
            let now = Some((rule, board.position().size()));
            if core::mem::replace(&mut setting, now) != now {
                kept = Picture::BLANK;
            }
            if random.bool() {
                let mut fresh = Picture::BLANK;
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
