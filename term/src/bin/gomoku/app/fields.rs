//! What text can be typed for, and what becomes of it.

use std::path::PathBuf;

use gomoku256::formats::NodeId;
use gomoku256_core::Color;
use gomoku256_core::controller::Name;

use super::text_field::TextField;
use super::{App, Overlay};
use crate::explorer::Player;
use crate::language::say;
use crate::session::{Extras, Handled, Refused, Session};
use crate::storage::with_home;
use crate::wording::one_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Moves and commands.
    Moves,
    Save,
    Comment,
    Label,
    /// The game's name in its file.
    Title,
    /// A seat in the new-game form.
    Name(Color),
}

impl App {
    pub(crate) fn open_field(&mut self, purpose: Purpose) -> Handled {
        let (session, board) = (&self.session, self.session.board());
        let field = match purpose {
            Purpose::Moves => TextField::default(),
            Purpose::Save => TextField::proposing(session.proposed_name()),
            Purpose::Comment => {
                TextField::with_lines(session.properties().text("C").unwrap_or_default())
            }
            Purpose::Label => {
                let mut labels = session.properties().labels(board.settings().size);
                let label = labels.find(|&(point, _)| point == board.cursor());
                TextField::proposing(label.map(|(_, text)| text).unwrap_or_default())
            }
            Purpose::Title => {
                let root = session.notebook().tree().properties(NodeId::ROOT);
                TextField::proposing(one_line(&root.text("GN").unwrap_or_default()))
            }
            Purpose::Name(seat) => TextField::proposing(
                session.view().form_name(seat).map(ToString::to_string).unwrap_or_default(),
            ),
        };
        self.show(Overlay::Text(purpose, field))
    }

    /// Changes the open field, or a list's filter.
    pub(crate) fn edit_text(&mut self, change: impl FnOnce(&mut TextField)) {
        match &mut self.overlay {
            Some(Overlay::Text(_, field)) => change(field),
            Some(Overlay::List(list)) => list.edit(change),
            _ => {}
        }
    }

    pub(crate) fn save(&mut self, name: &str) -> Handled {
        self.session.save(
            file_name(name, &self.session)?,
            Extras { numbers: self.shows_numbers, caption: self.adds_captions },
        )
    }

    /// A picture gets move numbers, since line mode has no key to ask for them.
    pub(crate) fn save_numbered(&mut self, name: &str) -> Handled {
        self.session.save(
            file_name(name, &self.session)?,
            Extras { numbers: true, caption: self.adds_captions },
        )
    }

    pub(crate) fn toggle_captions(&mut self) -> Handled {
        self.adds_captions ^= true;
        let language = self.session.language;
        self.session.note(match self.adds_captions {
            true => say!(
                language,
                "A saved picture now has the names, the result and the comment under it.",
                "保存的图片下方将写出棋手、结果和注释。"
            ),
            false => {
                say!(language, "A saved picture now has no caption.", "保存的图片将不带说明。")
            }
        });
        Ok(())
    }

    pub(crate) fn load(&mut self, name: &str) -> Handled {
        self.session.load(&file_name(name, &self.session)?)
    }

    pub(crate) fn add_file(&mut self, name: &str) -> Handled {
        self.session.add_file(&file_name(name, &self.session)?)
    }

    pub(crate) fn add_source(&mut self, name: &str) -> Handled {
        self.session.add_source(&file_name(name, &self.session)?)
    }

    /// With no name, the explorer counts everyone's games again.
    pub(crate) fn narrow_to(&mut self, name: &str) -> Handled {
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        self.session.narrow_to(name.map(|name| Player { name: name.into(), color: None }))
    }

    /// Closes the field for a name, if that is open, and keeps what it holds.
    pub(crate) fn keep_name(&mut self) {
        if let Some(Overlay::Text(Purpose::Name(seat), field)) = &self.overlay {
            self.session.name_in_form(*seat, Name::lossy(field.text()));
            self.overlay = None;
        }
    }
}

/// A typed path, with the quotes and `~` that a shell would have dealt with.
pub(super) fn file_name(text: &str, session: &Session) -> Result<PathBuf, Refused> {
    let name = text.trim().trim_matches(['"', '\'']);
    if name.is_empty() || name == "-" || name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(session
            .refusal("Give a file's name, such as game.sgf.", "请给出文件名，例如 game.sgf。"));
    }
    Ok(with_home(name))
}
