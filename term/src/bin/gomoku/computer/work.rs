//! What the computer can be asked, and what it answers.

use std::time::Duration;

use gomoku256_core::controller::{Job, Player, View};
use gomoku256_core::engine::{Progress, Report};
use gomoku256_core::opening::Action;
use gomoku256_core::{Bitboard, Color, Game, Position, Rule};

use super::guest::Trouble;
use crate::cli::Guest;
use crate::coach::exercise::{Attempt, Exercise};
use crate::coach::hint::Hint;
use crate::coach::puzzle::{Solution, Task, Verdict};
use crate::coach::review::Review;
use crate::explorer::{self, Explorer, Sources, TooMuch};

/// The least time between the moves of two computers with no clock, so that a person can follow.
const WATCHING_PACE: Duration = Duration::from_millis(400);

/// Two that ask the same question are equal, so one is wanted while it equals the session's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// The computer's move, or any step of an opening rule.
    Move(Job),
    GuestMove(Job, Guest, Box<Game>),
    Hint(Job),
    Analysis(Subject),
    Review(Box<Game>),
    /// Whether the exercise has a win.
    Task(Box<Exercise>),
    Judge(Box<Exercise>, Attempt),
    /// From a position that the exercise has come to.
    Solution(Box<Exercise>, Position),
    /// Reading for the explorer.
    Read(Sources),
}

/// A position to analyse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subject {
    pub(crate) position: Position,
    pub(crate) rule: Rule,
    /// The first moves that an opening rule allows.
    pub(crate) moves: Bitboard,
}

/// News of the work under way, or its result.
#[derive(Debug)]
pub(crate) enum Finding {
    Progress(Progress),
    Reply(Option<Action>),
    Trouble(Trouble),
    Hint(Hint),
    Lines { report: Box<Report>, is_last: bool },
    Reviewed { done: usize, all: usize },
    Review(Box<Review>),
    Task(Task),
    Verdict(Verdict),
    Solution(Option<(Solution, Hint)>),
    Reading(explorer::Progress),
    Read(Result<Box<Explorer>, TooMuch>),
}

/// How long a move that is asked for now takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub(super) most: Duration,
    pub(super) has_clock: bool,
    pub(crate) least: Duration,
}

impl Pace {
    pub(crate) fn of(view: View) -> Self {
        let has_clock = view.terms().clock.is_some();
        let is_watched = !has_clock
            && view.request().is_some_and(|request| !request.is_hint)
            && Color::ALL.iter().all(|&color| view.settings().players[color] != Player::Human);
        Self {
            most: Duration::from_millis(view.time_to_think_ms().into()),
            has_clock,
            least: if is_watched { WATCHING_PACE } else { Duration::ZERO },
        }
    }
}
