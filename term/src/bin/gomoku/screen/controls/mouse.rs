//! Clicks, the wheel, and the mouse's movement.

use crossterm::event::MouseEventKind::{Down, Moved, ScrollDown, ScrollUp};
use crossterm::event::{KeyCode, MouseButton, MouseEvent};
use gomoku256_core::controller::Command;

use super::Controls;
use crate::app::{App, Group, Menu, Overlay};
use crate::commands::typed::Typed;
use crate::screen::canvas::Canvas;
use crate::screen::click::Click;

impl Controls {
    pub(super) fn mouse(&mut self, mouse: MouseEvent, shown: &Canvas) {
        let under = shown.button_at(mouse.column.into(), mouse.row.into());
        let is_up = mouse.kind == ScrollUp;
        let takes_wheel =
            shown.wheel_areas.iter().any(|area| area.covers(mouse.column.into(), mouse.row.into()));
        if mouse.kind == Down(MouseButton::Left) {
            self.app.keep_name();
        }
        match (&mut self.app.overlay, mouse.kind, under) {
            (
                Some(Overlay::Help | Overlay::MoreKeys | Overlay::Glossary(_)),
                Down(MouseButton::Left),
                _,
            ) => self.app.overlay = None,
            (
                Some(Overlay::Help | Overlay::MoreKeys | Overlay::Glossary(_) | Overlay::Text(..)),
                ..,
            ) => {}
            (_, Down(MouseButton::Left), Some(click)) => self.click(click),
            (
                Some(Overlay::List(_) | Overlay::Menu(_) | Overlay::Standings(_)),
                ScrollUp | ScrollDown,
                _,
            ) => self.key(if is_up { KeyCode::Up } else { KeyCode::Down }),
            (_, ScrollUp | ScrollDown, _) if takes_wheel => {
                self.key(KeyCode::Char(if is_up { '[' } else { ']' }))
            }
            (Some(Overlay::Menu(menu)), Moved, Some(Click::MenuRow(row))) => menu.row = row,
            (_, Moved, Some(Click::FormRow(row, _))) => {
                self.run(|app| app.session.tell_game(Command::Focus(row)))
            }
            (_, Moved, Some(Click::Point(point)))
                if point != self.app.session.board().cursor()
                    && !self.app.session.view().is_hidden() =>
            {
                self.app.session.take_remarks();
                self.run(|app| app.session.aim(point));
            }
            _ => {}
        }
    }

    fn click(&mut self, click: Click) {
        self.app.session.take_remarks();
        self.letter = None;
        self.typed = Typed::default();
        let is_hidden = self.app.session.view().is_hidden();
        match (click, &mut self.app.overlay) {
            (Click::Key(key), _) => {
                self.key(key);
                self.stop_waiting();
                self.letter = None;
            }
            (Click::Point(_), _) if is_hidden => self.run(|app| Err(app.session.out_of_scope())),
            (Click::Point(point), _) => self.run(|app| app.session.play(point)),
            (Click::Choice(choice), _) => self.run(|app| app.session.choose(choice)),
            (Click::Node(node), _) => self.app.session.go_to(node),
            (Click::Line(place), _) => match self.app.previewed_place() == Some(place) {
                true => self.run(App::add_preview),
                false => self.run(|app| app.preview_line(place)),
            },
            (Click::FormRow(row, arrow), _) => self.run(|app| {
                app.session.tell_game(Command::Focus(row))?;
                app.steer_dialog(arrow)
            }),
            (Click::Page(page), Some(Overlay::Menu(menu))) => {
                *menu = Menu { group: Group::ALL[page], row: 0 }
            }
            (Click::Page(page), Some(Overlay::Standings(view))) => view.turn_to(page),
            (Click::MenuRow(row), &mut Some(Overlay::Menu(menu))) => {
                self.take_menu_row(Menu { row, ..menu })
            }
            (Click::Entry(place), Some(Overlay::List(list))) => {
                if let Some(target) = list.get(place).map(|entry| entry.target.clone()) {
                    self.run(|app| app.open(target));
                }
            }
            (Click::Page(_) | Click::MenuRow(_) | Click::Entry(_) | Click::Nothing, _) => {}
        }
    }
}
