//! Keys: an overlay's own, and otherwise the table's.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, Right, Tab, Up};
use gomoku256_core::controller::Choice;
use gomoku256_core::record::fold;

use super::Controls;
use crate::app::list::{Kind, List};
use crate::app::text_field::TextField;
use crate::app::{App, Group, Menu, Overlay, Purpose};
use crate::coach::glossary::PAGES;
use crate::commands::{self, typed::Typed};
use crate::session::Scope;

/// Long enough to type a point's digit, and short enough that a command does not seem to lag.
const WAIT_FOR_DIGIT: Duration = Duration::from_millis(400);

/// A key that names a column, and so may be the start of a point such as `g7`.
pub(super) struct Letter {
    column: char,
    /// When it was pressed, as long as its command has not run.
    waiting_since: Option<Instant>,
}

impl Letter {
    pub(super) fn if_waiting(self) -> Option<char> {
        self.waiting_since.map(|_| self.column)
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        Some(WAIT_FOR_DIGIT.saturating_sub(self.waiting_since?.elapsed()))
    }
}

impl Controls {
    pub(super) fn key(&mut self, typed: KeyCode) {
        let key = plain_key(typed);
        if !matches!(key, Char('0'..='9')) {
            self.stop_waiting();
            self.catch_up();
        }
        let letter = self.letter.take();
        self.app.session.take_remarks();
        let is_column = matches!(key, Char(letter) if self.is_column(letter));
        let text = self.as_text(typed);
        match (&mut self.app.overlay, key) {
            (Some(Overlay::Help), Right | Tab | Char('?')) => {
                self.app.overlay = Some(Overlay::MoreKeys)
            }
            (Some(Overlay::MoreKeys), Right | Tab | Char('?')) => {
                self.app.overlay = Some(Overlay::Glossary(0))
            }
            (Some(Overlay::MoreKeys), Left) => self.app.overlay = Some(Overlay::Help),
            (Some(Overlay::Glossary(page)), Right | Tab | Char('?')) if *page + 1 < PAGES.len() => {
                *page += 1
            }
            (&mut Some(Overlay::Glossary(page)), Left) => {
                self.app.overlay =
                    Some(page.checked_sub(1).map_or(Overlay::MoreKeys, Overlay::Glossary))
            }
            (Some(Overlay::Help | Overlay::MoreKeys | Overlay::Glossary(_)), _)
            | (Some(_), Esc) => self.app.overlay = None,
            (Some(Overlay::Text(Purpose::Name(_), _)), Enter | Tab | Down | Up) => {
                self.app.keep_name();
                self.command(if key == Up { Up } else { Down });
            }
            (Some(Overlay::Text(..)), Enter) => self.submit(),
            (Some(Overlay::Text(_, field)), _) => field.key(typed),
            (Some(Overlay::List(list)), Enter) => {
                if let Some(target) = list.choice(&self.app.session) {
                    self.run(|app| app.open(target));
                }
            }
            (Some(Overlay::List(List { kind: Kind::Found, .. })), Tab) => {
                self.run(App::add_selected)
            }
            (Some(Overlay::List(list)), _) => list.key(typed),
            (Some(Overlay::Standings(view)), _) => match key {
                Right | Tab | Char('l') => view.turn_to(view.page + 1),
                Left | Char('h') => view.turn_to(view.page + view.pages.len() - 1),
                Down | Char('j') => view.scroll(1),
                Up | Char('k') => view.scroll(-1),
                _ => self.app.overlay = None,
            },
            _ if text.is_some() => self.type_in(&String::from_iter(text)),
            (_, Char(digit @ '0'..='9')) => {
                let start = match self.app.session.board().selected_choice() {
                    Some(Choice::Number(_)) => "offer ".into(),
                    _ => String::from_iter(letter.map(|letter| letter.column)),
                };
                self.type_in(&format!("{start}{digit}"));
            }
            (&mut Some(Overlay::Menu(menu)), _) => self.menu_key(menu, key),
            (Some(Overlay::Preview(_)), Enter | Char(' ')) => self.run(App::add_preview),
            (_, Char(column)) if is_column => {
                let waits = !moves_cursor(key);
                self.letter = Some(Letter { column, waiting_since: waits.then(Instant::now) });
                if !waits {
                    self.command(key);
                }
            }
            _ => self.command(key),
        }
    }

    pub(super) fn control_key(&mut self, key: KeyCode, is_blind: bool) {
        match key {
            Char('u') => self.app.edit_text(TextField::clear),
            Char('n') => self.app.edit_text(|field| field.insert("\n")),
            // What some terminals send for Backspace and for Enter.
            Char('h') if !is_blind => self.key(KeyCode::Backspace),
            Char('j') if !is_blind => self.key(Enter),
            Char(letter) => {
                if let Some(command) = commands::of_control_key(letter, self.app.session.scope()) {
                    command.run(&mut self.app);
                }
            }
            _ => {}
        }
    }

    /// Runs the command of a letter that no digit has followed. A late digit still makes a point of it.
    pub(in crate::screen) fn stop_waiting(&mut self) {
        if let Some(letter) = &mut self.letter
            && letter.waiting_since.take().is_some()
        {
            let key = Char(letter.column);
            self.command(key);
        }
    }

    /// Runs what the table gives for a key.
    pub(super) fn command(&mut self, key: KeyCode) {
        let scope = self.app.session.scope();
        match commands::of_key(key, scope) {
            Some(command) if moves_cursor(key) => command.run(&mut self.app),
            Some(command) => {
                self.typed = Typed::default();
                command.run(&mut self.app);
            }
            None if scope == Scope::Paused => self.run(|app| Err(app.session.out_of_scope())),
            None => {}
        }
    }

    pub(super) fn take_menu_row(&mut self, menu: Menu) {
        self.app.overlay = None;
        self.typed = Typed::default();
        if let Some(command) = commands::menu(menu.group, &self.app.session).get(menu.row) {
            command.run(&mut self.app);
        }
    }

    /// A key that the menu has no use for closes it, and acts as usual.
    fn menu_key(&mut self, Menu { group, row }: Menu, key: KeyCode) {
        let (rows, pages) = (commands::menu(group, &self.app.session).len(), Group::ALL.len());
        let page = |steps| Menu { group: Group::ALL[(group as usize + steps) % pages], row: 0 };
        let menu = match key {
            Down | Char('j') => Menu { group, row: (row + 1) % rows },
            Up | Char('k') => Menu { group, row: (row + rows - 1) % rows },
            Right | Char('l') => page(1),
            Left | Char('h') => page(pages - 1),
            Enter | Char(' ') => return self.take_menu_row(Menu { group, row }),
            Tab | Char('m') => return self.app.overlay = None,
            _ => {
                self.app.overlay = None;
                return self.command(key);
            }
        };
        self.app.overlay = Some(Overlay::Menu(menu));
    }

    /// A key's character, if it is text and no command: from an input method, or on a name in the form.
    fn as_text(&self, typed: KeyCode) -> Option<char> {
        let Char(text) = typed else { return None };
        let is_naming =
            self.app.selected_name().is_some() && text.is_alphanumeric() && !moves_cursor(typed);
        (is_naming || matches!(plain_key(typed), Char(key) if !key.is_ascii())).then_some(text)
    }

    /// Whether a letter could start a point now. In a setup, the letters put stones.
    fn is_column(&self, letter: char) -> bool {
        let session = &self.app.session;
        let takes_points = session.is_on_board() && !session.is_setting_up();
        let columns = session.board().settings().size.get().into();
        takes_points && ('a'..='z').take(columns).any(|column| column == letter)
    }
}

const fn moves_cursor(key: KeyCode) -> bool {
    matches!(key, Left | Down | Up | Right | Char('h' | 'j' | 'k' | 'l'))
}

/// The key as it is on the keyboard, whatever Caps Lock or a Chinese input method made of it.
fn plain_key(key: KeyCode) -> KeyCode {
    let Char(typed) = key else { return key };
    Char(match typed {
        '【' => '[',
        '】' => ']',
        '“' | '”' | '‘' | '’' => '"',
        '…' => '^',
        '、' => '/',
        _ => fold(typed),
    })
}
