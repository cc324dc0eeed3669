mod history;
mod undo;

use heapless::Vec;

use crate::CLUB;
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::position::Position;
use crate::rules::{Foul, MoveError, Rule};
use crate::size::Size;
use history::History;

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// It plays a stone.
    Stone(Point),
    /// It leaves the board as it is.
    Pass,
}

/// A game with its whole history, in under 400 bytes.
///
/// A resignation or a recorded result is a step of the history like a move: undo withdraws it, and
/// redo restores it.
///
/// ```
/// use gomoku256_core::{Game, MoveError, Rule, Size};
///
/// let mut game = Game::new(Size::MAX, Rule::Freestyle);
/// let center = Size::MAX.center();
/// game.play(center)?;
/// assert_eq!(game.play(center), Err(MoveError::Occupied));
///
/// assert!(game.undo());
/// assert!(game.moves().is_empty());
/// assert!(game.redo());
/// assert_eq!(game.moves(), [center]);
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    rule: Rule,
    history: History,
    /// No move before the one with this number can draw.
    soonest_draw: u16,
    /// Who was to move at the start.
    first: Color,
    /// The passes since the last stone. Earlier ones show in the stones' colours.
    passes: u8,
    /// For each pass that redo would bring back, the stones before it. The next one is last.
    undone_passes: Vec<u8, { if CLUB { 16 } else { 0 } }, u8>,
    /// The ending, declared rather than played, that follows the last move of `history`.
    declared: Option<Outcome>,
    outcome: Option<Outcome>,
}

const _: () = assert!(size_of::<Game>() <= 400);

impl Game {
    /// A game on an empty board.
    #[inline]
    pub const fn new(size: Size, rule: Rule) -> Self {
        Self {
            position: Position::new(size),
            rule,
            history: History::new(),
            soonest_draw: rule.soonest_draw((size.get() as u16).pow(2)),
            first: Color::Black,
            passes: 0,
            undone_passes: Vec::new(),
            declared: None,
            outcome: None,
        }
    }

    /// A game that starts from a position. It is already over if a five stands there.
    pub fn from_position(position: Position, rule: Rule) -> Self {
        let first = position.to_move();
        let soonest_draw = rule.soonest_draw(position.vacant().len() as u16);
        let mut game = Self { position, first, soonest_draw, ..Self::new(position.size(), rule) };
        // `Rule::has_won` is quicker, but this spares a small chip the kernels' flash.
        let has_won = |&color: &Color| !rule.winning_stones(&position, color).is_empty();
        let winner = [!first, first].into_iter().find(has_won);
        game.outcome = winner.map(|winner| Outcome::Five { winner }).or_else(|| game.stalemate());
        game
    }

    /// The rule that judges this game.
    #[inline]
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The board as it stands.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The board after the first `count` moves: 0 gives the setup, and too many the present board.
    pub fn position_after(&self, count: usize) -> Position {
        let mut position = self.position;
        for &point in self.moves().iter().skip(count).rev() {
            if CLUB && position.stones(position.to_move()).contains(point) {
                position.pass();
            }
            position.take_back(point);
        }
        if CLUB && count < self.moves().len().max(1) && position.to_move() != self.due_after(count)
        {
            position.pass();
        }
        position
    }

    /// The stones and passes so far, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let stones = self.moves().iter().enumerate().flat_map(|(index, &point)| {
            let follows_pass = !self.position.stones(self.due_after(index)).contains(point);
            follows_pass.then_some(Turn::Pass).into_iter().chain([Turn::Stone(point)])
        });
        stones.chain(core::iter::repeat_n(Turn::Pass, self.passes.into()))
    }

    /// The moves on the board, in order. Setup stones, passes and undone moves are not among them.
    #[inline]
    pub fn moves(&self) -> &[Point] {
        self.history.played()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stones of the winning line or lines. Empty unless the game ended in a five.
    pub fn winning_stones(&self) -> Bitboard {
        match self.outcome {
            Some(Outcome::Five { winner }) => self.rule.winning_stones(&self.position, winner),
            _ => Bitboard::EMPTY,
        }
    }

    /// Plays for the side to move, and forgets what was undone.
    ///
    /// # Errors
    /// If the game is over, or the point is off the board, occupied or forbidden. Nothing changes.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.require_unfinished()?;
        self.rule.check(&self.position, point)?;
        self.forget_undone();
        self.advance(point, None);
        Ok(())
    }

    /// Plays a move from a record: like [`play`](Self::play), but a foul stands and wins for White.
    ///
    /// # Errors
    /// If the game is over, or the point is off the board or occupied. Nothing changes.
    pub fn play_recorded(&mut self, point: Point) -> Result<(), MoveError> {
        match self.play(point) {
            Err(MoveError::Forbidden(foul)) => {
                self.forget_undone();
                self.advance(point, Some(foul));
                Ok(())
            }
            result => result,
        }
    }

    /// Hands the turn over. Two passes in a row draw.
    ///
    /// Black may also pass to play on from an outcome that [allows](Outcome::allows_pass) it. Redo reaches 16 passes ahead.
    ///
    /// # Errors
    /// If the game is over in any other way.
    #[cfg(feature = "club")]
    pub fn pass(&mut self) -> Result<(), MoveError> {
        self.hand_over()
    }

    pub(crate) fn hand_over(&mut self) -> Result<(), MoveError> {
        if !self.outcome.is_some_and(Outcome::allows_pass) {
            self.require_unfinished()?;
        }
        self.forget_undone();
        self.advance_by_pass();
        Ok(())
    }

    /// Ends the game with a loss for `loser`, whoever is to move.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, loser: Color) -> Result<(), MoveError> {
        self.declare(Outcome::Resignation { winner: !loser })
    }

    /// Ends the game with the result that a record states; `None` is a draw.
    ///
    /// # Errors
    /// If the game is over: the board outranks the record.
    pub fn record_result(&mut self, winner: Option<Color>) -> Result<(), MoveError> {
        self.declare(Outcome::Recorded { winner })
    }

    /// Whose turn it was after `count` stones, before any pass.
    fn due_after(&self, count: usize) -> Color {
        match self.moves().get(count.wrapping_sub(1)) {
            Some(&point) if self.position.stones(Color::Black).contains(point) => Color::White,
            Some(_) => Color::Black,
            None => self.first,
        }
    }

    fn advance_by_pass(&mut self) {
        self.position.pass();
        self.passes += 1;
        self.outcome = if self.passes == 2 { Some(Outcome::Passes) } else { self.stalemate() };
    }

    #[inline]
    fn require_unfinished(&self) -> Result<(), MoveError> {
        if self.outcome.is_some() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), MoveError> {
        self.require_unfinished()?;
        self.forget_undone();
        self.declared = Some(outcome);
        self.outcome = self.declared;
        Ok(())
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn advance(&mut self, point: Point, foul: Option<Foul>) {
        let mover = self.position.to_move();
        self.position.place(point);
        self.history.push(point);
        if CLUB && self.passes > 0 {
            self.passes = 0;
        }
        // Nearly every move is none of these, and needs no judging.
        if foul.is_some() || self.history.count() >= self.soonest_draw {
            self.outcome = foul.map(Outcome::Foul).or_else(|| self.judge(point));
        } else if self.position.stones(mover).may_have_five_through(point) {
            // On a desktop that was the whole check, unless the five has to be exact.
            self.outcome =
                if cfg!(target_pointer_width = "64") && !self.rule.needs_exact_five(mover) {
                    Some(Outcome::Five { winner: mover })
                } else {
                    self.judge(point)
                };
        }
    }

    /// How the game stands after a legal move on `last`.
    #[cold]
    #[inline(never)]
    fn judge(&self, last: Point) -> Option<Outcome> {
        let winner = !self.position.to_move();
        let won = self.rule.wins_through(&self.position, winner, last);
        won.then_some(Outcome::Five { winner }).or_else(|| self.stalemate())
    }

    /// How the game ends if the side to move has no legal point.
    #[inline(never)]
    fn stalemate(&self) -> Option<Outcome> {
        let mut outcome = Outcome::FullBoard;
        for point in self.position.vacant() {
            if self.rule.check(&self.position, point).is_ok() {
                return None;
            }
            if outcome != Outcome::NoBlock {
                let mut white = *self.position.stones(Color::White);
                white.insert(point);
                let has_four = white.five_through(point, false);
                outcome = if has_four { Outcome::NoBlock } else { Outcome::NoMove };
            }
        }
        Some(outcome)
    }
}

impl Default for Game {
    /// 16x16 freestyle.
    #[inline]
    fn default() -> Self {
        Self::new(Size::default(), Rule::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::position::Setup;

    #[test]
    fn a_game_from_a_setup_is_drawn_by_its_last_vacant_point() {
        // Stripes two wide that slant, so that no line has five of a colour.
        let color = |p: Point| Color::ALL[usize::from((p.column() / 2 + p.row()) % 2)];
        let last_two: [Point; 2] = ["a1", "c1"].map(|name| name.parse().unwrap());
        let mut setup = Setup::new(Size::MIN);
        for point in Bitboard::board(Size::MIN) - last_two.into_iter().collect() {
            setup.stones[color(point)].insert(point);
        }
        for &rule in Rule::ALL {
            let mut game = Game::from_position(setup.try_into().unwrap(), rule);
            let outcomes = last_two.map(|point| game.play(point).map(|()| game.outcome()));
            assert_eq!(outcomes, [Ok(None), Ok(Some(Outcome::FullBoard))], "{rule}");
        }
    }
}
