//! Who takes a seat.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use gomoku256::gomocup::{CommandLine, CommandLineError};
use gomoku256_core::Color;
use gomoku256_core::controller::{Name, Player};

use super::{PlayArgs, one_of};
use crate::storage::with_home;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Player(Player),
    /// A Gomocup engine.
    Engine(CommandLine),
}

/// An engine with its seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guest {
    /// The name of its seat.
    pub(crate) name: Name,
    pub(crate) command: CommandLine,
}

impl Who {
    pub(crate) const fn player(&self) -> Player {
        match self {
            Self::Player(player) => *player,
            Self::Engine(_) => Player::External,
        }
    }
}

/// A type of its own, so that help and completion still list the levels.
#[derive(Clone)]
pub(super) struct WhoParser;

impl TypedValueParser for WhoParser {
    type Value = Who;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Who, clap::Error> {
        match value.to_str().and_then(|text| text.split_once(':')) {
            Some((kind, _)) if kind.eq_ignore_ascii_case("engine") => {
                engine.parse_ref(command, arg, value).map(Who::Engine)
            }
            _ => one_of(Player::CHOICES, Player::name)
                .parse_ref(command, arg, value)
                .map(Who::Player),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Player::CHOICES.iter().map(|player| player.name().into())))
    }
}

/// What follows `engine:` is a path if that file exists, and otherwise a program and its arguments.
fn engine(text: &str) -> Result<CommandLine, CommandLineError> {
    let text = &text["engine:".len()..];
    let at_home = |word: &str| with_home(word).to_string_lossy().into_owned();
    if with_home(text).is_file() {
        return Ok(CommandLine { program: at_home(text), arguments: Vec::new() });
    }
    let CommandLine { program, arguments } = text.parse()?;
    let arguments = arguments.iter().map(|word| at_home(word)).collect();
    Ok(CommandLine { program: at_home(&program), arguments })
}

/// An engine is named after its file, which follows the program in `python3 bot.py`.
fn engine_name(CommandLine { program, arguments }: &CommandLine) -> Option<Name> {
    let script = arguments.first().filter(|word| Path::new(word).is_file());
    let file = script.filter(|_| !program.contains("pbrain-")).unwrap_or(program);
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    Name::lossy(stem.strip_prefix("pbrain-").unwrap_or(&stem)).or(Name::lossy("engine"))
}

impl PlayArgs {
    pub(crate) fn who(&self, seat: Color) -> Option<&Who> {
        match seat {
            Color::Black => self.black.as_ref(),
            Color::White => self.white.as_ref(),
        }
    }

    /// A seat's name: the one given, or else its engine's.
    pub(crate) fn name(&self, seat: Color) -> Option<Name> {
        let of_engine = |seat| self.engine(seat).and_then(engine_name);
        let name = |seat| self.names.as_ref().map(|names| names[seat].clone()).or(of_engine(seat));
        // A guest is known by its name, so the other seat cannot share it.
        let is_taken = seat == Color::White
            && Color::ALL.iter().any(|&seat| self.engine(seat).is_some())
            && name(seat) == name(!seat);
        if is_taken { Name::lossy(&format!("{:.22} 2", name(seat)?)) } else { name(seat) }
    }

    pub(crate) fn guests(&self) -> Vec<Guest> {
        let guest =
            |seat| Some(Guest { command: self.engine(seat)?.clone(), name: self.name(seat)? });
        Color::ALL.into_iter().filter_map(guest).collect()
    }

    fn engine(&self, seat: Color) -> Option<&CommandLine> {
        if let Who::Engine(command) = self.who(seat)? { Some(command) } else { None }
    }
}
