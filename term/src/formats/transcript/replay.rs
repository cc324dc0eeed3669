//! A transcript's steps, taken one by one through [`Game`].

use gomoku256_core::{
    Bitboard, ByColor, Color, Game, MoveError, Point, Position, Rule, Setup, Size,
};

use super::{Change, Place, Step};
use crate::formats::error::Spot;
use crate::formats::{Cause, ReadError};

/// A line played through to its end, whatever is wrong on the way.
pub(in crate::formats) struct Replay {
    /// It starts anew after a later setup, and after a move that breaks the rules.
    pub(in crate::formats) game: Game,
    pub(in crate::formats) fault: Option<ReadError>,
    pub(in crate::formats) late_setup: Option<Spot>,
    /// The setup that is being made, with the stones that this node has added to it.
    setup: Option<(Setup, ByColor<Bitboard>)>,
    given_turn: Option<Color>,
    pub(super) stones: usize,
    has_begun: bool,
}

impl Replay {
    pub(super) fn new(size: Size, rule: Rule) -> Self {
        Self {
            game: Game::new(size, rule),
            fault: None,
            late_setup: None,
            setup: None,
            given_turn: None,
            stones: 0,
            has_begun: false,
        }
    }

    #[inline]
    pub(super) fn take(
        &mut self,
        step: &Step,
        locate: impl Fn(Place) -> Result<Point, Cause>,
    ) -> Result<(), Cause> {
        match step.change {
            Change::Stone(place) => {
                self.finish_setup(step.color);
                self.stones += 1;
                return self.play(locate(place), step.color);
            }
            Change::Pass => {
                self.finish_setup(step.color);
                // Some programs pass for both sides after the end, or out of turn.
                if step.color != Some(!self.game.position().to_move()) {
                    let _ = self.game.pass();
                }
            }
            Change::Fill([first, last]) => {
                if self.has_begun {
                    self.late_setup.get_or_insert(step.spot);
                }
                return self.fill(rectangle(locate(first)?, locate(last)?), step.color);
            }
            Change::GiveTurn => self.given_turn = step.color,
            Change::NextNode => {
                self.setup.iter_mut().for_each(|(_, added)| *added = ByColor::default())
            }
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, point: Result<Point, Cause>, color: Option<Color>) -> Result<(), Cause> {
        let turn = self.game.position().to_move();
        let cause = match point {
            _ if self.game.outcome().is_some() => Cause::AfterEnd(self.game.rule()),
            _ if color == Some(!turn) => Cause::OutOfTurn(!turn),
            Err(cause) => return Err(cause),
            Ok(point) => match self.game.play_recorded(point) {
                Ok(()) => return Ok(()),
                Err(error) => {
                    debug_assert_eq!(error, MoveError::Occupied);
                    Cause::Occupied(point)
                }
            },
        };
        // The stone is put down all the same, so that a faulty variation can still be looked at.
        if let Ok(point) = point {
            let color = color.unwrap_or(turn);
            self.fill(point.into(), Some(color))?;
            self.finish_setup(Some(!color));
        }
        Err(cause)
    }

    fn fill(&mut self, area: Bitboard, color: Option<Color>) -> Result<(), Cause> {
        let (setup, added) =
            self.setup.get_or_insert(((*self.game.position()).into(), ByColor::default()));
        setup.stones = ByColor::from_fn(|side| setup.stones[side] - area);
        let Some(color) = color else { return Ok(()) };
        setup.stones[color] |= area;
        added[color] |= area;
        (added[!color] & area).iter().next().map_or(Ok(()), |point| Err(Cause::Occupied(point)))
    }

    #[inline]
    pub(super) fn finish_setup(&mut self, mover: Option<Color>) {
        if !self.has_begun || self.setup.is_some() || self.given_turn.is_some() {
            self.start_anew(mover);
        }
    }

    fn start_anew(&mut self, mover: Option<Color>) {
        let mut setup =
            self.setup.take().map_or((*self.game.position()).into(), |(setup, _)| setup);
        if !self.has_begun && setup.stones[Color::Black].len() > setup.stones[Color::White].len() {
            setup.to_move = Color::White;
        }
        setup.to_move = mover.or(self.given_turn.take()).unwrap_or(setup.to_move);
        self.given_turn = None;
        self.has_begun = true;
        if let Some(position) =
            Position::try_from(setup).ok().filter(|new| new != self.game.position())
        {
            self.game = Game::from_position(position, self.game.rule());
        }
    }
}

pub(in crate::formats) fn rectangle(one: Point, other: Point) -> Bitboard {
    let span = |part: fn(Point) -> u8| part(one).min(part(other))..=part(one).max(part(other));
    let row = |row| span(Point::column).filter_map(move |column| Point::new(column, row));
    span(Point::row).flat_map(row).collect()
}
