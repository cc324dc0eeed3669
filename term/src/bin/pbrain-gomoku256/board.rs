//! The board as the protocol sees it: the engine's stones and the opponent's, with no colours.

use gomoku256_core::{Color, MoveError, Point, Position, Rule, Setup, Size};

/// Whose a stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Engine,
    Opponent,
}

/// The turns in the order they came. One with no point is a pass.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    size: Size,
    turns: Vec<(Option<Point>, Owner)>,
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, turns: Vec::new() }
    }

    /// Stones laid in turn, of which `black` owns the first.
    pub(crate) fn of_moves(size: Size, moves: &[Point], black: Owner) -> Result<Self, MoveError> {
        let white = if black == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        let mut board = Self::new(size);
        for (&point, owner) in moves.iter().zip([black, white].into_iter().cycle()) {
            board.place(point, owner)?;
        }
        Ok(board)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn moves(&self) -> Vec<Point> {
        self.turns.iter().filter_map(|&(point, _)| point).collect()
    }

    /// The point at `x,y`, which count from 0 at the top left.
    pub(crate) fn point(&self, [x, y]: [i64; 2]) -> Result<Point, MoveError> {
        let row = u8::try_from(y).ok().and_then(|y| (self.size.get() - 1).checked_sub(y));
        let point = u8::try_from(x).ok().zip(row).and_then(|(x, row)| self.size.point(x, row));
        point.ok_or(MoveError::OffBoard)
    }

    /// The inverse of [`point`](Self::point).
    pub(crate) fn coordinates(&self, point: Point) -> [u8; 2] {
        [point.column(), self.size.get() - 1 - point.row()]
    }

    /// A point as the protocol writes it.
    pub(crate) fn name(&self, point: Point) -> String {
        let [x, y] = self.coordinates(point);
        format!("{x},{y}")
    }

    pub(crate) fn place(&mut self, point: Point, owner: Owner) -> Result<(), MoveError> {
        if self.turns.iter().any(|&(stone, _)| stone == Some(point)) {
            return Err(MoveError::Occupied);
        }
        self.turns.push((Some(point), owner));
        Ok(())
    }

    pub(crate) fn pass(&mut self, owner: Owner) {
        self.turns.push((None, owner));
    }

    /// Returns whether there was a stone to take.
    pub(crate) fn take_back(&mut self, point: Point) -> bool {
        self.turns.extract_if(.., |&mut (stone, _)| stone == Some(point)).count() > 0
    }

    pub(crate) fn position(&self, to_move: Owner) -> Position {
        self.setup(to_move).try_into().expect("each stone has a point of its own on the board")
    }

    /// The position with the side to move that did not lay the last stone.
    pub(crate) fn position_in_turn(&self) -> Position {
        match self.turns.last() {
            Some((_, Owner::Engine)) => self.position(Owner::Opponent),
            _ => self.position(Owner::Engine),
        }
    }

    /// Whether the opponent has a five to make.
    pub(crate) fn is_under_four(&self, rule: Rule) -> bool {
        let setup = self.setup(Owner::Opponent);
        self.position(Owner::Opponent).vacant().iter().any(|point| {
            let mut after = setup;
            after.stones[setup.to_move].insert(point);
            after.try_into().is_ok_and(|after| rule.has_won(&after, setup.to_move))
        })
    }

    fn setup(&self, to_move: Owner) -> Setup {
        let mut setup = Setup::new(self.size);
        setup.to_move = self.color_of(to_move);
        for &(point, owner) in &self.turns {
            let color = if owner == to_move { setup.to_move } else { !setup.to_move };
            setup.stones[color].extend(point);
        }
        setup
    }

    /// The colour of the side to move: by the numbers of turns if the sides alternated, and
    /// otherwise Black for whoever laid the first stone.
    fn color_of(&self, to_move: Owner) -> Color {
        let own = self.turns.iter().filter(|&&(_, owner)| owner == to_move).count();
        match (self.turns.len().checked_sub(2 * own), self.turns.first()) {
            (Some(0), _) => Color::Black,
            (Some(1), _) => Color::White,
            (_, Some(&(_, first))) if first != to_move => Color::White,
            _ => Color::Black,
        }
    }
}
