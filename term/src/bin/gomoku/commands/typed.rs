//! Typed moves and commands, the same in line mode and in the full screen's field.

use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};

use gomoku256::formats::is_link;
use gomoku256_core::record::{MoveReader, Token, fold};

use super::{COMMANDS, Run, UserCommand};
use crate::app::App;
use crate::language::{Language, say};
use crate::session::{Handled, Refused, Scope};

/// What has been typed, and not yet carried out.
#[derive(Default)]
pub(crate) struct Typed {
    reader: MoveReader,
    text: String,
    taken: usize,
}

impl Typed {
    /// Takes a line in place of what was left. A column goes on waiting for its row.
    pub(crate) fn set_line(&mut self, line: &str) {
        self.text = line.to_owned();
        self.taken = 0;
    }

    /// Whether there is a line, and none of it has been carried out.
    pub(crate) fn is_fresh(&self) -> bool {
        self.taken == 0 && !self.text.is_empty()
    }

    pub(crate) fn waiting_column(&self) -> Option<u8> {
        self.reader.waiting_column()
    }

    /// Carries out the next entry. Let the computer move before the one after it.
    ///
    /// It breaks when none is left, and after a mistake, which drops the rest of the line.
    pub(crate) fn step(&mut self, app: &mut App) -> ControlFlow<()> {
        app.session.tick();
        let mut rest = &self.text[self.taken..];
        let handled = if app.session.scope() == Scope::Question {
            self.reader.read(&mut rest).and_then(answer).map(|yes| app.session.answer(yes))
        } else if is_link(rest) && !app.session.is_setting_up() {
            Some(app.load(mem::take(&mut rest)))
        } else {
            self.reader.read(&mut rest).map(|token| carry_out(token, &mut rest, app))
        };
        self.taken = self.text.len() - rest.len();
        if handled.is_some_and(|handled| app.session.report(handled)) && !app.session.has_quit() {
            return Continue(());
        }
        self.set_line("");
        Break(())
    }
}

/// A whole line as the answer to a question.
pub(crate) fn answer_in(mut line: &str) -> Option<bool> {
    MoveReader::new().read(&mut line).and_then(answer).filter(|_| line.trim().is_empty())
}

fn answer(token: Token<'_>) -> Option<bool> {
    let is = |names: [&str; 3]| names.iter().any(|name| token.is_word(name));
    is(["y", "yes", "是"]).then_some(true).or(is(["n", "no", "否"]).then_some(false))
}

/// A command takes its argument off the front of `rest`.
fn carry_out(token: Token<'_>, rest: &mut &str, app: &mut App) -> Handled {
    let (language, scope) = (app.session.language, app.session.scope());
    let word = match token {
        Token::Point(_) if scope == Scope::Paused => return Err(app.session.out_of_scope()),
        Token::Point(point) => return app.session.play(point),
        Token::OffBoard(written) => {
            let size = app.session.view().settings().size;
            return Err(Refused(language.off_board(&excerpt(written), size)));
        }
        Token::Word(word) => word,
    };
    let has_word = |command: &&UserCommand| command.words.iter().any(|word| token.is_word(word));
    match super::within(scope).find(has_word) {
        Some(command) => match command.run {
            Run::Plain(run) => run(app),
            Run::Number(run) => run(app, number(rest, command.words[0], language)?),
            Run::Text(_, run) => run(app, mem::take(rest)),
        },
        None if COMMANDS.iter().any(|command| has_word(&command)) => {
            Err(app.session.out_of_scope())
        }
        None => Err(Refused(say!(
            language,
            "\"{}\" is not understood: type a move such as 8 8 or h8, or help.",
            "无法理解「{}」：请输入 8 8 或 h8 这样的落点，或输入 help。",
            excerpt(word)
        ))),
    }
}

/// Takes a number from 1 up off the front of `text`.
fn number(text: &mut &str, word: &str, language: Language) -> Result<usize, Refused> {
    let start = text.trim_start();
    let (digits, rest) =
        start.split_at(start.find(|c| !fold(c).is_ascii_digit()).unwrap_or(start.len()));
    *text = rest;
    let number =
        digits.chars().map(fold).collect::<String>().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| {
        Refused(say!(
            language,
            "Give a number from 1 up, as in {word} 2.",
            "请给出从 1 开始的数字，例如 {word} 2。"
        ))
    })
}

/// The start of what was typed, safe to show.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 16;
    let visible = text.chars().map(|c| if c.is_control() { '?' } else { c });
    let more = if text.chars().nth(LENGTH).is_some() { "..." } else { "" };
    visible.take(LENGTH).chain(more.chars()).collect()
}
