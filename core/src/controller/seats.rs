//! The two seats. Names, players, clocks and the score follow a seat from colour to colour.

use core::fmt;
use core::str::FromStr;

use heapless::String;

use super::{Controller, Event, Player, View};
use crate::color::{ByColor, Color};

/// A seat's name: 1 to 24 characters, none of which can steer a terminal.
///
/// ```
/// use gomoku256_core::controller::Name;
///
/// assert_eq!(" 小明 ".parse::<Name>()?.as_str(), "小明");
/// assert!("\x1b[2J".parse::<Name>().is_err());
/// # Ok::<(), gomoku256_core::controller::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String<{ 4 * Name::LONGEST }, u8>);

/// The text is no [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a name has 1 to {} characters, and no control character", Name::LONGEST)]
#[non_exhaustive]
pub struct NameError;

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 24;

    /// As much of any text as makes a name.
    pub fn lossy(text: &str) -> Option<Self> {
        let shown = text.chars().filter(|&c| is_plain(c)).skip_while(|c| c.is_whitespace());
        shown.take(Self::LONGEST).collect::<String<{ 4 * Name::LONGEST }>>().parse().ok()
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Not a control character, a line break, or a change of the direction of writing.
fn is_plain(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim();
        let fits =
            (1..=Self::LONGEST).contains(&name.chars().count()) && name.chars().all(is_plain);
        name.try_into().ok().filter(|_| fits).map(Self).ok_or(NameError)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The results of a game and its rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// Games won by each side.
    pub wins: ByColor<u16>,
    /// Games drawn.
    pub draws: u16,
}

/// Who holds each colour at one moment: what a front end stores beside the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Seats {
    /// A person or the computer.
    pub players: ByColor<Player>,
    /// The names, where there are any.
    pub names: ByColor<Option<Name>>,
    /// The colour of the first seat, which opened the match.
    pub first: Color,
    /// The score without the present game.
    pub earlier_games: Score,
}

impl Default for Seats {
    fn default() -> Self {
        Self {
            players: ByColor::default(),
            names: ByColor::default(),
            first: Color::Black,
            earlier_games: Score::default(),
        }
    }
}

impl Controller {
    /// Who holds each colour now.
    pub fn seats(&self) -> Seats {
        Seats {
            players: self.players,
            names: self.club.read(|club| club.names.clone()),
            first: self.view().first_seat(),
            earlier_games: self.earlier_games,
        }
    }

    /// Seats the players at the colours as they stand now. Names need the `club` feature.
    pub fn set_seats(&mut self, seats: Seats) {
        self.earlier_games = seats.earlier_games;
        if self.has_engine {
            self.players = seats.players;
        }
        self.club.change(|club| {
            club.names = seats.names;
            club.first = seats.first;
        });
    }

    /// Each seat takes the other colour.
    pub(super) fn swap_seats(&mut self) {
        self.club.change(|club| {
            self.players.swap();
            self.earlier_games.wins.swap();
            club.names.swap();
            club.first = !club.first;
            club.report(Event::SeatsSwapped);
        });
    }
}

impl<'a> View<'a> {
    /// The name of the seat that holds a colour.
    pub fn name(self, color: Color) -> Option<&'a Name> {
        self.controller.club.read(|club| club.names[color].as_ref())
    }

    /// The colour of the first seat, which opened the match.
    pub fn first_seat(self) -> Color {
        self.controller.club.read(|club| Some(club.first)).unwrap_or(Color::Black)
    }

    /// The running score, with this game if it has ended.
    pub fn score(self) -> Score {
        let mut score = self.controller.earlier_games;
        if let Some(outcome) = self.outcome() {
            let count = match outcome.winner() {
                Some(winner) => &mut score.wins[winner],
                None => &mut score.draws,
            };
            *count = count.saturating_add(1);
        }
        score
    }
}
