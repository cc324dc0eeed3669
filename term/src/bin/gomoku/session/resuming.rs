//! Going on with the game or the match that the autosave holds.

use std::mem;
use std::path::Path;
use std::time::Duration;

use gomoku256::formats::{Options, Properties};
use gomoku256_core::controller::{Command, Controller, Score, Terms};
use gomoku256_core::{ByColor, Color};

use super::notebook::Opened;
use super::questions::Question;
use super::table::Table;
use super::{Notebook, Session};
use crate::cli::PlayArgs;
use crate::storage::autosave::Stored;

/// How long after its last game a match is still the same evening's.
const EVENING: Duration = Duration::from_secs(12 * 3600);

impl Session {
    /// Shows the stored game, and asks whether to resume it. The same two people's match just goes on.
    pub(super) fn offer(&mut self, stored: Table, args: &PlayArgs) {
        if stored.is_unfinished() || !self.go_on_with_match(&stored.controller) {
            let fresh = mem::replace(&mut self.game, stored);
            self.outrank_stored_game(args);
            self.take_up_game();
            self.ask(Question::Resume(Box::new(fresh)));
        }
    }

    /// Gives the stored game the command line's seats and clock, as a file would get them.
    fn outrank_stored_game(&mut self, args: &PlayArgs) {
        let view = self.game.controller.view();
        let (settings, terms) = (view.settings(), view.terms());
        // The same people keep their colours, in whichever order they are named.
        let holder = |seat| {
            let name = args.name(seat)?;
            Color::ALL.into_iter().find(|&color| view.name(color) == Some(&name))
        };
        let first = holder(Color::Black).or(holder(Color::White).map(|color| !color));
        let first = first.unwrap_or(view.first_seat());
        if let Some(control) = args.clock.filter(|&control| Some(control) != terms.clock) {
            self.game.set_clock(control);
        }
        self.game.seat(args, first);
        if args.board.size.is_some_and(|size| size != settings.size)
            || args.board.rule.is_some_and(|rule| rule != settings.rule)
            || args.opening.is_some_and(|opening| opening != terms.opening)
        {
            self.say(
                "The stored game does not fit these options, and keeps its own board and rules.",
                "上次的对局与这些选项不符，将沿用它原来的棋盘和规则。",
            );
        }
    }

    /// Carries a match's score into this game, if the command line names the same two people.
    fn go_on_with_match(&mut self, last: &Controller) -> bool {
        let mut next = last.clone();
        if next.game().outcome().is_some() {
            next.apply(Command::Rematch);
            next.apply(Command::Answer(true));
        }
        let (mut seats, mut given) = (next.seats(), self.game.controller.seats());
        if given.names != seats.names {
            given.names.swap();
            given.players.swap();
        }
        if given.names != seats.names || given.names[Color::Black].is_none() {
            return false;
        }
        seats.players = given.players;
        self.game.controller.set_seats(seats);
        self.game.notebook.record_seats(&self.game.controller);
        true
    }
}

/// The command line's size and rule outrank the stored game's, if that is the same game under them.
pub(super) fn read_stored(
    path: &Path,
    age: Duration,
    is_offered: bool,
    options: Options,
) -> Stored<Table> {
    let play = |table: &Table| {
        let controller = &table.controller;
        (
            Vec::from_iter(controller.actions()),
            controller.game().outcome(),
            controller.view().terms(),
        )
    };
    match read_as(path, age, is_offered, Options::default()) {
        Stored::Wanted(stored) if is_offered && options != Options::default() => {
            match read_as(path, age, is_offered, options) {
                Stored::Wanted(asked) if play(&asked) == play(&stored) => Stored::Wanted(asked),
                _ => Stored::Wanted(stored),
            }
        }
        other => other,
    }
}

fn read_as(path: &Path, age: Duration, is_offered: bool, options: Options) -> Stored<Table> {
    let is_needed = |root: &Properties| {
        is_offered && (root.text("RE").is_none() || root.text("XSTUDIED").is_some())
    };
    let Ok(Opened { mut notebook, session, .. }) = Notebook::open_if(path, options, is_needed)
    else {
        return Stored::Damaged;
    };
    let is_first_format = session.is_empty();
    if notebook.document().first_damage().is_some() && notebook.base_mut().is_none()
        || is_first_format && notebook.tree().fault().is_some()
    {
        return Stored::Damaged;
    }
    let mut table = Table::restored(notebook);
    table.notebook.resume(&session, &mut table.controller);

    let (seats, view) = (table.controller.seats(), table.controller.view());
    let is_match = seats.names != ByColor::default()
        || view.terms() != Terms::default()
        || seats.earlier_games != Score::default();
    let is_played = table.notebook.origin().is_none() || seats.earlier_games != Score::default();
    let goes_on = is_match && is_played && view.score() != Score::default() && age < EVENING;
    if goes_on || table.is_unfinished() { Stored::Wanted(table) } else { Stored::Finished }
}
