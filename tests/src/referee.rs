//! A whole game on the array.

use gomoku256_core::{Color, Game, MoveError, Outcome, Point, Rule, Size, Turn};

use crate::board::Board;

/// Judges a game move by move. To undo, keep a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Referee {
    /// The rule in force.
    pub rule: Rule,
    /// The stones.
    pub board: Board,
    /// The side to move.
    pub to_move: Color,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// Whether the last turn was a pass.
    pub passed: bool,
}

impl Referee {
    /// A game on an empty board.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { rule, board: Board::new(size), to_move: Color::Black, outcome: None, passed: false }
    }

    /// A game that starts from these stones. Of two fives, that of the side who moved last counts.
    pub fn from_board(board: Board, to_move: Color, rule: Rule) -> Self {
        let mut referee = Self { rule, board, to_move, outcome: None, passed: false };
        let winner = [!to_move, to_move].into_iter().find(|&color| board.has_won(rule, color));
        referee.outcome =
            winner.map(|winner| Outcome::Five { winner }).or_else(|| referee.stalemate());
        referee
    }

    /// The game's setup and moves judged afresh, so without a resignation or a recorded result.
    ///
    /// # Errors
    /// If one of the moves could not stand in a record.
    pub fn replay(game: &Game) -> Result<Self, MoveError> {
        let setup = game.position_after(0);
        let mut referee = Self::from_board(Board::from(&setup), setup.to_move(), game.rule());
        game.turns().try_for_each(|turn| match turn {
            Turn::Stone(point) => referee.play_recorded(point),
            Turn::Pass => referee.pass(),
        })?;
        Ok(referee)
    }

    /// Checks that the side to move may play here.
    ///
    /// # Errors
    /// With the reason why not.
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            Err(MoveError::GameOver)
        } else if !self.board.size().contains(point) {
            Err(MoveError::OffBoard)
        } else if self.board.get(point).is_some() {
            Err(MoveError::Occupied)
        } else if (self.rule, self.to_move) == (Rule::Renju, Color::Black) {
            self.board.foul(point).map_or(Ok(()), |foul| Err(MoveError::Forbidden(foul)))
        } else {
            Ok(())
        }
    }

    /// The points that the side to move may play.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        self.board.vacant().filter(|&point| self.check(point).is_ok())
    }

    /// Plays for the side to move.
    ///
    /// # Errors
    /// As [`check`](Self::check), and nothing changes.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.check(point)?;
        self.play_recorded(point)
    }

    /// Plays a move from a record, where a foul stands and loses.
    ///
    /// # Errors
    /// If the game is over, or the point is off the board or occupied.
    pub fn play_recorded(&mut self, point: Point) -> Result<(), MoveError> {
        let foul = match self.check(point) {
            Ok(()) => None,
            Err(MoveError::Forbidden(foul)) => Some(Outcome::Foul(foul)),
            Err(error) => return Err(error),
        };
        let winner = self.to_move;
        self.board.set(point, Some(winner));
        self.to_move = !winner;
        self.passed = false;
        let five = self.board.wins_at(self.rule, point, winner).then_some(Outcome::Five { winner });
        self.outcome = foul.or(five).or_else(|| self.stalemate());
        Ok(())
    }

    /// Passes, which Black may also do with no legal point.
    ///
    /// # Errors
    /// If the game is over in another way.
    pub fn pass(&mut self) -> Result<(), MoveError> {
        if self
            .outcome
            .take_if(|outcome| [Outcome::NoMove, Outcome::NoBlock].contains(outcome))
            .is_none()
            && self.outcome.is_some()
        {
            return Err(MoveError::GameOver);
        }
        self.to_move = !self.to_move;
        self.outcome = if self.passed { Some(Outcome::Passes) } else { self.stalemate() };
        self.passed = true;
        Ok(())
    }

    fn stalemate(&self) -> Option<Outcome> {
        if self.board.vacant().next().is_none() {
            Some(Outcome::FullBoard)
        } else if self.legal_moves().next().is_some() {
            None
        } else if self
            .board
            .vacant()
            .any(|point| self.board.wins_at(self.rule, point, Color::White))
        {
            Some(Outcome::NoBlock)
        } else {
            Some(Outcome::NoMove)
        }
    }
}
