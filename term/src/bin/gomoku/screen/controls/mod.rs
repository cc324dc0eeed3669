//! Turns the terminal's events into commands.

mod keys;
mod mouse;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::canvas::Canvas;
use crate::app::{App, Overlay, Purpose, TerminalRequest};
use crate::commands::typed::Typed;
use crate::computer::{Finding, Work};
use crate::language::say;
use crate::session::{Handled, News, Scope, Session};
use keys::Letter;

pub(super) struct Controls {
    pub(super) app: App,
    /// Typed entries that wait for the computer's move.
    typed: Typed,
    /// The last key, if it was a column's letter.
    letter: Option<Letter>,
}

impl Controls {
    pub(super) fn new(session: Session) -> Self {
        let mut controls = Self { app: App::new(session), typed: Typed::default(), letter: None };
        controls.catch_up();
        controls
    }

    /// Takes an event. `shown` is the frame that the player saw.
    pub(super) fn handle(&mut self, event: Event, shown: Option<&Canvas>) {
        self.app.session.tick();
        let is_blind = shown.is_some_and(|shown| shown.too_small);
        match event {
            // Windows reports a key's release too.
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => {}
            Event::Key(key) if is_control(key) => self.control_key(key.code, is_blind),
            Event::Resize(..) => self.app.request = Some(TerminalRequest::Redraw),
            Event::Key(key) if is_blind && key.code == KeyCode::Char('q') => self.command(key.code),
            _ if is_blind => {}
            // Esc and a letter, in quick succession, arrive as Alt and that letter.
            Event::Key(KeyEvent { code: code @ KeyCode::Char(_), modifiers, .. })
                if cfg!(unix) && modifiers.contains(KeyModifiers::ALT) =>
            {
                self.key(KeyCode::Esc);
                self.key(code);
            }
            Event::Key(key) => self.key(key.code),
            Event::Mouse(mouse) => shown.into_iter().for_each(|shown| self.mouse(mouse, shown)),
            Event::Paste(text) => {
                // A letter that was waiting for a digit is the start of the text.
                let letter = self.letter.take().and_then(Letter::if_waiting);
                self.type_in(&String::from_iter(letter.into_iter().chain(text.chars())));
            }
            _ => {}
        }
        self.catch_up();
    }

    pub(super) fn take(&mut self, work: &Work, finding: Finding) {
        self.app.session.take(work, finding);
        self.run_typed();
        self.catch_up();
    }

    /// How long to wait for input before the next [`tick`](Self::tick). `None` is for ever.
    pub(super) fn patience(&self) -> Option<Duration> {
        let letter = self.letter.as_ref().and_then(Letter::time_left);
        letter.into_iter().chain(self.app.session.patience()).min()
    }

    pub(super) fn tick(&mut self) {
        self.app.session.tick();
        if self.letter.as_ref().and_then(Letter::time_left) == Some(Duration::ZERO) {
            self.stop_waiting();
        }
        self.catch_up();
    }

    /// Shows the session's news, and closes what no longer fits.
    pub(super) fn catch_up(&mut self) {
        while let Some(news) = self.app.session.take_news() {
            let session = &mut self.app.session;
            match news {
                News::FileOpened | News::GameOpened => {
                    session.notebook().reading_start().inspect(|&node| session.go_to(node));
                    if news == News::FileOpened && session.notebook().games().len() > 1 {
                        self.run(App::list_games);
                    }
                }
                News::FirstStart => session.note(say!(
                    session.language,
                    "New to the game? F2, or Learn in the menu, opens short lessons.",
                    "第一次玩？按 F2，或在菜单的「学习」里，可以上入门课。"
                )),
                // Going to the losing move would drop the position.
                News::ReviewReady if session.is_setting_up() => {}
                News::ReviewReady => session.go_to_turning_point(),
            }
        }
        let App { session, overlay, .. } = &mut self.app;
        overlay.take_if(|overlay| match overlay {
            Overlay::Preview(preview) => {
                preview.from != session.board().position() || !session.is_on_board()
            }
            _ => session.scope() == Scope::Question,
        });
        session.is_menu_open = matches!(overlay, Some(Overlay::Menu(_)));
    }

    fn run(&mut self, run: impl FnOnce(&mut App) -> Handled) {
        let handled = run(&mut self.app);
        self.app.session.report(handled);
    }

    /// Adds text to the open field, or else opens one with it. A question takes no text.
    fn type_in(&mut self, mut text: &str) {
        self.letter = None;
        if !matches!(self.app.overlay, Some(Overlay::Text(..) | Overlay::List(_))) {
            self.app.overlay = None;
            // The key that opens the field is no part of its text.
            text = text.strip_prefix(':').unwrap_or(text);
            match self.app.selected_name() {
                Some(seat) => self.run(|app| app.open_field(Purpose::Name(seat))),
                None => self.command(KeyCode::Char(':')),
            }
        }
        self.app.edit_text(|field| field.insert(text));
    }

    fn submit(&mut self) {
        let Some(Overlay::Text(purpose, field)) = self.app.overlay.take() else { return };
        let text = field.text();
        match purpose {
            Purpose::Moves => {
                self.typed = Typed::default();
                self.typed.set_line(without_stray_letter(text));
                self.run_typed();
            }
            Purpose::Save => self.run(|app| app.save(text)),
            Purpose::Comment => self.run(|app| app.session.set_comment(text)),
            Purpose::Label => self.run(|app| app.session.set_label(text)),
            Purpose::Title => self.run(|app| app.session.rename_game(text)),
            // Any key that leaves that field has kept the name.
            Purpose::Name(_) => {}
        }
    }

    /// Carries out typed entries, until the computer has to move or none is left.
    fn run_typed(&mut self) {
        while (self.typed.is_fresh() || self.app.session.awaited_work().is_none())
            && self.typed.step(&mut self.app).is_continue()
        {}
        if let Some(column) = self.typed.waiting_column().map(|column| column + 1) {
            self.typed = Typed::default();
            self.app.session.warn(say!(
                self.app.session.language,
                "A move needs its row too, as in {column} 3.",
                "落点还需要行号，例如 {column} 3。"
            ));
        }
    }
}

/// AltGr, which types `#` or `[` on many keyboards, comes as Ctrl and Alt on Windows.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// In `l8 8`, the letter moved the cursor before the move was typed as two numbers.
fn without_stray_letter(text: &str) -> &str {
    let rest = text.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(text);
    let words = rest.split([' ', ',', '，']).filter(|word| !word.is_empty());
    let numbers = words.take_while(|word| word.chars().all(char::is_numeric)).count();
    if rest.starts_with(char::is_numeric) && numbers > 0 && numbers % 2 == 0 { rest } else { text }
}
