//! What commands act on: the session, and whatever a front end shows over it.

mod fields;
pub(crate) mod list;
mod preview;
pub(crate) mod standings;
pub(crate) mod text_field;

use std::path::PathBuf;

use gomoku256_core::controller::{Arrow, Dialog, Field};
use gomoku256_core::{Color, Turn};

pub(crate) use fields::Purpose;

use crate::language::say;
use crate::session::{Handled, Refused, Scope, Session};
use crate::storage::archive;
use list::{Errand, Kind, List, Target};
use preview::Preview;
use standings::StandingsView;
use text_field::TextField;

pub(crate) struct App {
    pub(crate) session: Session,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) shows_numbers: bool,
    pub(crate) shows_threats: bool,
    pub(crate) is_zoomed: bool,
    adds_captions: bool,
    /// What a command has left to the terminal's owner.
    pub(crate) request: Option<TerminalRequest>,
}

/// What lies over the game, and gets the keys before the table of commands does.
pub(crate) enum Overlay {
    Help,
    /// The help's second page.
    MoreKeys,
    /// Its later pages, and which of them is open.
    Glossary(usize),
    Menu(Menu),
    Text(Purpose, TextField),
    List(List),
    Preview(Preview),
    Standings(StandingsView),
}

#[derive(Clone, Copy)]
pub(crate) struct Menu {
    pub(crate) group: Group,
    /// The selected one of the rows that are shown.
    pub(crate) row: usize,
}

/// A page of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Game,
    Study,
    Explore,
    Learn,
    File,
    View,
}

/// What only the terminal's owner can do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TerminalRequest {
    Suspend,
    Redraw,
    /// Puts a text on the clipboard.
    Copy(String),
}

impl Group {
    pub(crate) const ALL: [Self; 6] =
        [Self::Game, Self::Study, Self::Explore, Self::Learn, Self::File, Self::View];
}

impl App {
    pub(crate) const fn new(session: Session) -> Self {
        Self {
            session,
            overlay: None,
            shows_numbers: false,
            shows_threats: false,
            is_zoomed: true,
            adds_captions: false,
            request: None,
        }
    }

    pub(crate) fn show(&mut self, overlay: Overlay) -> Handled {
        self.overlay = Some(overlay);
        Ok(())
    }

    pub(crate) fn request(&mut self, request: TerminalRequest) -> Handled {
        self.request = Some(request);
        Ok(())
    }

    /// Opens at the page for what the player is doing.
    pub(crate) fn open_menu(&mut self) -> Handled {
        let group = match &self.session {
            session if session.puzzles().is_some() => Group::Learn,
            session if session.is_exploring() && !session.is_setting_up() => Group::Explore,
            session if session.is_studying() || session.is_setting_up() => Group::Study,
            _ => Group::Game,
        };
        self.show(Overlay::Menu(Menu { group, row: 0 }))
    }

    pub(crate) fn list_games(&mut self) -> Handled {
        self.show(Overlay::List(List::of_games(&self.session)))
    }

    pub(crate) fn list_puzzles(&mut self) -> Handled {
        self.show(Overlay::List(List::of_puzzles(&self.session)))
    }

    pub(crate) fn list_files(&mut self, errand: Errand) -> Handled {
        self.list_folder(PathBuf::new(), errand)
    }

    fn list_folder(&mut self, folder: PathBuf, errand: Errand) -> Handled {
        self.show(Overlay::List(List::of_files(folder, errand, &self.session)))
    }

    /// Shows one of the explorer's lists.
    pub(crate) fn list(&mut self, list: fn(&Session) -> Result<List, Refused>) -> Handled {
        self.show(Overlay::List(list(&self.session)?))
    }

    /// Acts on what has been chosen from the open list.
    pub(crate) fn open(&mut self, target: Target) -> Handled {
        let (folder, errand) = match self.overlay.take() {
            Some(Overlay::List(List { kind: Kind::Folder(folder, errand), .. })) => {
                (folder, errand)
            }
            _ => (PathBuf::new(), Errand::Open),
        };
        match target {
            Target::File(path) | Target::SetAside(path) | Target::Archived(path) => match errand {
                Errand::Open => self.session.load(&path),
                Errand::Add => self.session.add_file(&path),
                Errand::Explore => self.session.add_source(&path),
            },
            Target::Folder(path) => self.list_folder(path, errand),
            Target::Game(index) => self.session.turn_to_game(index),
            Target::Puzzle(index) => self.session.turn_to_puzzle(index),
            Target::Source(path) => {
                self.session.remove_source(&path);
                self.list_folder(folder, errand)
            }
            Target::Turn(Turn::Stone(point)) => self.session.play(point),
            Target::Turn(Turn::Pass) => self.session.pass(),
            Target::Found(found) => self.session.open_found(found),
            Target::Player(player) => self.session.narrow_to(player),
        }
    }

    /// Adds the game that is selected in the explorer's list to the open file.
    pub(crate) fn add_selected(&mut self) -> Handled {
        let Some(Overlay::List(list)) = &self.overlay else { return Ok(()) };
        let Some(Target::Found(found)) = list.choice(&self.session) else { return Ok(()) };
        self.overlay = None;
        self.session.add_found(found)
    }

    pub(crate) fn show_standings(&mut self) -> Handled {
        self.show(Overlay::Standings(StandingsView::new(&self.session)))
    }

    /// An arrow or, with `None`, Enter in a dialog. On a name in the form, Enter starts typing,
    /// and Left and Right go through the names that were used before.
    pub(crate) fn steer_dialog(&mut self, arrow: Option<Arrow>) -> Handled {
        match (self.selected_name(), arrow) {
            (Some(seat), None) => self.open_field(Purpose::Name(seat)),
            (Some(seat), Some(Arrow::Left)) => self.offer_name(seat, false),
            (Some(seat), Some(Arrow::Right)) => self.offer_name(seat, true),
            (_, Some(arrow)) => self.session.step_in_dialog(arrow),
            (None, None) => self.session.confirm(),
        }
    }

    /// The seat whose name is the selected row of the form.
    pub(crate) fn selected_name(&self) -> Option<Color> {
        match self.session.view().dialog().filter(|_| self.session.scope() == Scope::Form)? {
            Dialog::NewGame { selected: Field::Name(seat), .. } => Some(seat),
            _ => None,
        }
    }

    fn offer_name(&mut self, seat: Color, forward: bool) -> Handled {
        let view = self.session.view();
        let known = self.session.archive().map(archive::names).unwrap_or_default();
        let free = known.into_iter().filter(|name| Some(name) != view.form_name(!seat));
        let mut names = Vec::from_iter([None].into_iter().chain(free.map(Some)));
        if names.len() == 1 {
            return self.open_field(Purpose::Name(seat));
        }
        let place =
            names.iter().position(|name| name.as_ref() == view.form_name(seat)).unwrap_or(0);
        let next = (place + if forward { 1 } else { names.len() - 1 }) % names.len();
        self.session.name_in_form(seat, names.swap_remove(next));
        Ok(())
    }

    pub(crate) fn copy_moves(&mut self) -> Handled {
        let moves = self.session.move_list()?;
        self.session.note(say!(
            self.session.language,
            "The moves are on the clipboard, if the terminal allows that.",
            "着法已复制到剪贴板（需终端允许）。"
        ));
        self.request(TerminalRequest::Copy(moves))
    }
}
