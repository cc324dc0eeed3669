//! Evening out any position, as the last stone before a choice of colour does.

use core::ops::ControlFlow;

use heapless::Vec;

use super::{Aim, MOST_POINTS, Strategist};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::engine::{Engine, Level, Progress};
use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;

impl Engine<'_> {
    /// The legal move among `moves` after which the mover's score is nearest to `score`. With 0,
    /// that makes an even opening. It makes a five only if there is no other move.
    ///
    /// It stops by itself, and a search that `watch` stops gives its best move so far.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use gomoku256_core::engine::{Engine, Slot};
    /// use gomoku256_core::{Bitboard, Game};
    ///
    /// let mut game = Game::default();
    /// for point in "h8 g8 i8 a1 j8 a3 k8".split(' ') {
    ///     game.play(point.parse()?)?;
    /// }
    /// let mut table = [Slot::EMPTY; 4096];
    /// let point = Engine::new(&mut table, 7)
    ///     .balance(game.position(), game.rule(), !Bitboard::EMPTY, 0, |_| ControlFlow::Continue(()));
    /// assert_eq!(point, Some("l8".parse()?));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn balance(
        &mut self,
        position: &Position,
        rule: Rule,
        moves: Bitboard,
        score: i16,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Option<Point> {
        let mover = position.to_move();
        let legal = (moves & position.vacant()) - rule.forbidden_points(position);
        let goes_on = |&point: &Point| {
            let mut after = *position;
            after.place(point);
            !rule.wins_through(&after, mover, point)
        };
        let open: Bitboard = legal.iter().filter(goes_on).collect();
        let near = open & position.occupied().within_two().within_two();
        let mut points: Vec<Point, 256> =
            if near.is_empty() { open } else { near }.iter().collect();

        let mut strategist = Strategist::new(self, rule, Level::Max, &mut watch);
        strategist.random.shuffle(&mut points);
        // There may be too many to try, and only the best may hold.
        let best = strategist.search(position, strategist.rounds[1]).best;
        if let Some(index) = points.iter().position(|&point| Some(point) == best) {
            points.swap(0, index);
        }
        let points = points.into_iter().take(MOST_POINTS).map(|point| (point, 0)).collect();
        let for_black = if mover == Color::Black { score } else { score.saturating_neg() };
        let ranking = strategist.rank(position, points, Aim::Near(for_black), 1);
        ranking.first().map(|&(point, _)| point).or(legal.iter().next())
    }
}
