//! Where a file may have been misread.

use std::fmt;

use gomoku256_core::{Game, Outcome, Point, Rule};

/// A line or a move that may have been misread.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// Text was skipped that holds a point, or that stands among the moves.
    #[non_exhaustive]
    Skipped {
        /// The line, from 1.
        line: usize,
        /// The start of the text.
        text: String,
    },
    /// Move numbers are out of order, or could be taken for coordinates.
    #[non_exhaustive]
    Numbering {
        /// The line, from 1.
        line: usize,
    },
    /// The moves stop without the result that ends them in this format.
    #[non_exhaustive]
    NoEnd {
        /// The line, from 1.
        line: usize,
    },
    /// A stated result is not understood, so the game has none but the board's.
    #[non_exhaustive]
    Result {
        /// The line, from 1.
        line: usize,
        /// The start of the result.
        text: String,
    },
    /// No rule is stated, and another than the assumed one judges a move differently.
    #[non_exhaustive]
    Rule {
        /// The other rule.
        rule: Rule,
        /// The number of the stone, from 1.
        move_number: usize,
        /// Where it is played.
        point: Point,
        /// How it ends the game under that rule, if it does.
        outcome: Option<Outcome>,
    },
}

impl Doubt {
    /// A [`Doubt::Rule`] for each other rule that lets a game's first `agreed` stones stand, and
    /// gives another result at a later one.
    pub fn about_rule(game: &Game, agreed: usize) -> impl Iterator<Item = Self> {
        Rule::ALL.iter().filter(|&&rule| rule != game.rule()).filter_map(move |&rule| {
            // Few games get past the first test, which spares the rest a whole replay.
            let found = first_difference(game, rule, agreed)?;
            (first_difference(game, rule, 0)? == found).then_some(found)
        })
    }
}

/// The first stone after so many at which a rule gives another result than the game has.
fn first_difference(game: &Game, rule: Rule, from: usize) -> Option<Doubt> {
    let mut other = Game::from_position(game.position_after(from), rule);
    for (move_number, &point) in (1..).zip(game.moves()).skip(from) {
        if game.position().stone_at(point) != Some(other.position().to_move()) {
            other.pass().ok()?;
        }
        other.play_recorded(point).ok()?;
        let own = game.outcome().filter(|_| move_number == game.moves().len());
        let differs = match (own, other.outcome()) {
            (own, None) => own.is_some_and(|own| matches!(own, Outcome::Five { .. })),
            (own, Some(outcome)) => own.map(Outcome::winner) != Some(outcome.winner()),
        };
        if differs {
            return Some(Doubt::Rule { rule, move_number, point, outcome: other.outcome() });
        }
    }
    None
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped { line, text } => write!(f, "line {line}: skipped {text:?}"),
            Self::Numbering { line } => {
                write!(f, "line {line}: the move numbers are unclear, so check the moves")
            }
            Self::NoEnd { line } => write!(f, "line {line}: the game may be cut short"),
            Self::Result { line, text } => {
                write!(f, "line {line}: the result {text:?} is not understood")
            }
            Self::Rule { rule, move_number, point, outcome } => {
                write!(f, "move {move_number}: no rule is stated, and under {rule} {point} ")?;
                match outcome {
                    Some(Outcome::Foul(foul)) => write!(f, "is a foul ({foul}), so White wins"),
                    Some(_) => write!(f, "ends the game"),
                    None => write!(f, "does not win"),
                }
            }
        }
    }
}
