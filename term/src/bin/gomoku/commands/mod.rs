//! Everything that a player can ask for. One [table](table::COMMANDS) gives the keys, the typed
//! words, the menu and both helps, so a new command is a row there and the function that it names.

mod table;
#[cfg(test)]
mod tests;
pub(crate) mod typed;

use crossterm::event::KeyCode;

use crate::app::{App, Group};
use crate::language::Language;
use crate::session::{Handled, Scope, Session};
use table::COMMANDS;

/// A text in English and in Chinese.
type Both = [&'static str; 2];

pub(crate) struct UserCommand {
    label: Both,
    /// Where it applies. No two commands share a key or a word within a scope.
    scopes: &'static [Scope],
    run: Run,
    keys: &'static [KeyCode],
    /// A letter to press with Ctrl.
    control: Option<char>,
    /// How the help writes the keys, where the first alone would not do.
    key_names: Option<Both>,
    /// Whether its key is on the help's second page.
    is_extra: bool,
    /// The help shows the first.
    words: &'static [&'static str],
    menu: Listing,
    /// Whether it would do something now. The menu dims it if not, and running it says why.
    is_enabled: fn(&Session) -> bool,
}

#[derive(Clone, Copy)]
enum Run {
    Plain(fn(&mut App) -> Handled),
    /// With the number after the typed word, from 1 up.
    Number(fn(&mut App, usize) -> Handled),
    /// With the rest of the typed line, which the help calls by this name.
    Text(Both, fn(&mut App, &str) -> Handled),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    Nowhere,
    In(Group),
    /// At the foot of every page.
    Everywhere,
}

impl UserCommand {
    const fn new(label: Both, scopes: &'static [Scope], run: Run) -> Self {
        Self {
            label,
            scopes,
            run,
            keys: &[],
            control: None,
            key_names: None,
            is_extra: false,
            words: &[],
            menu: Listing::Nowhere,
            is_enabled: |_| true,
        }
    }

    const fn keys(self, keys: &'static [KeyCode]) -> Self {
        Self { keys, ..self }
    }

    const fn control(self, letter: char) -> Self {
        Self { control: Some(letter), ..self }
    }

    const fn key_names(self, english: &'static str, chinese: &'static str) -> Self {
        Self { key_names: Some([english, chinese]), ..self }
    }

    const fn extra_keys(self, keys: &'static [KeyCode]) -> Self {
        Self { keys, is_extra: true, ..self }
    }

    const fn words(self, words: &'static [&'static str]) -> Self {
        Self { words, ..self }
    }

    const fn menu(self, group: Group) -> Self {
        Self { menu: Listing::In(group), ..self }
    }

    const fn on_every_page(self) -> Self {
        Self { menu: Listing::Everywhere, ..self }
    }

    const fn enabled(self, is_enabled: fn(&Session) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Carries it out with no argument, and tells the player of a refusal.
    pub(crate) fn run(&self, app: &mut App) {
        if let Run::Plain(run) = self.run {
            let handled = run(app);
            app.session.report(handled);
        }
    }

    pub(crate) fn label(&self, language: Language) -> &'static str {
        pick(self.label, language)
    }

    pub(crate) fn is_enabled(&self, session: &Session) -> bool {
        (self.is_enabled)(session)
    }

    pub(crate) fn is_on_every_page(&self) -> bool {
        self.menu == Listing::Everywhere
    }

    /// The first of its keys.
    pub(crate) fn key_name(&self) -> Option<String> {
        let with_control =
            self.control.map(|letter| format!("Ctrl-{}", letter.to_ascii_uppercase()));
        self.keys.first().map(ToString::to_string).or(with_control)
    }
}

fn pick([english, chinese]: Both, language: Language) -> &'static str {
    language.pick(english, chinese)
}

fn within(scope: Scope) -> impl Iterator<Item = &'static UserCommand> {
    COMMANDS.iter().filter(move |command| command.scopes.contains(&scope))
}

pub(crate) fn of_key(key: KeyCode, scope: Scope) -> Option<&'static UserCommand> {
    within(scope).find(|command| command.keys.contains(&key))
}

pub(crate) fn of_control_key(letter: char, scope: Scope) -> Option<&'static UserCommand> {
    within(scope).find(|command| command.control == Some(letter))
}

/// A page of the menu: the rows that would do something now, the others, and those of every page.
pub(crate) fn menu(group: Group, session: &Session) -> Vec<&'static UserCommand> {
    let is_listed =
        |command: &&UserCommand| [Listing::In(group), Listing::Everywhere].contains(&command.menu);
    let mut rows = Vec::from_iter(within(session.scope()).filter(is_listed));
    rows.sort_by_key(|row| (row.is_on_every_page(), !row.is_enabled(session)));
    rows
}

/// The usual or the extra keys of a scope, each with its meaning.
pub(crate) fn key_help(
    scope: Scope,
    extra: bool,
    language: Language,
) -> Vec<(String, &'static str)> {
    help(within(scope).filter(|command| command.is_extra == extra), language, "  ", |command| {
        match command.key_names {
            Some(names) => Some(pick(names, language).into()),
            None => command.key_name(),
        }
    })
}

/// Every typed word, with its meaning.
pub(crate) fn word_help(language: Language) -> Vec<(String, &'static str)> {
    help(COMMANDS.iter(), language, language.pick(", ", "、"), |command| {
        let word = command.words.first()?;
        Some(match command.run {
            Run::Plain(_) => word.to_string(),
            Run::Number(_) => format!("{word} N"),
            Run::Text(name, _) => format!("{word} {}", pick(name, language)),
        })
    })
}

/// Neighbours with the same label share a line.
fn help(
    commands: impl Iterator<Item = &'static UserCommand>,
    language: Language,
    separator: &str,
    name: impl Fn(&UserCommand) -> Option<String>,
) -> Vec<(String, &'static str)> {
    let named = commands.filter_map(|command| Some((name(command)?, command.label(language))));
    let join = |same: &[(String, &'static str)]| {
        let mut names = Vec::from_iter(same.iter().map(|(name, _)| name.as_str()));
        names.dedup();
        (names.join(separator), same[0].1)
    };
    Vec::from_iter(named).chunk_by(|a, b| a.1 == b.1).map(join).collect()
}
