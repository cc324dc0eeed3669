//! Text that is being typed.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use crate::wording::steers;

/// The cells in a line of a comment, whose card lies over the panel.
pub(crate) const COMMENT_WIDTH: usize = 27;

/// Room for any path, all the moves of a game, or a long comment.
const LONGEST: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct TextField {
    input: Input,
    /// Whether the text is only a proposal, which typing replaces.
    pub(crate) is_proposed: bool,
    has_lines: bool,
}

impl TextField {
    pub(super) fn proposing(text: String) -> Self {
        Self { is_proposed: !text.is_empty(), input: text.into(), has_lines: false }
    }

    pub(super) fn with_lines(text: String) -> Self {
        Self { input: text.into(), is_proposed: false, has_lines: true }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn before_caret(&self) -> &str {
        let caret = self.text().char_indices().nth(self.input.cursor());
        &self.text()[..caret.map_or(self.text().len(), |(at, _)| at)]
    }

    pub(crate) fn clear(&mut self) {
        self.input.reset();
        self.is_proposed = false;
    }

    /// All at once, since a character at a time would take a long paste seconds.
    pub(crate) fn insert(&mut self, text: &str) {
        if self.is_proposed {
            self.clear();
        }
        let (before, after) = self.text().split_at(self.before_caret().len());
        let (text, room) = (text.replace("\r\n", "\n"), LONGEST.saturating_sub(self.text().len()));
        let added = text.chars().take(room).map(|c| match c {
            '\n' | '\r' if self.has_lines => '\n',
            _ if steers(c) => ' ',
            _ => c,
        });
        let before: String = before.chars().chain(added).collect();
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    /// Takes a key that edits. Up and Down go about a line of a comment.
    pub(crate) fn key(&mut self, key: KeyCode) {
        let request = match key {
            KeyCode::Char(typed) => return self.insert(typed.encode_utf8(&mut [0; 4])),
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            KeyCode::Up => {
                let steps = to_next_line(self.before_caret().chars().rev());
                InputRequest::SetCursor(self.input.cursor().saturating_sub(steps))
            }
            KeyCode::Down => {
                let steps = to_next_line(self.text().chars().skip(self.input.cursor()));
                InputRequest::SetCursor(self.input.cursor() + steps)
            }
            _ => return,
        };
        self.input.handle(request);
        self.is_proposed = false;
    }
}

/// How many characters make a line, or lead past a line break if that comes sooner.
fn to_next_line(chars: impl Iterator<Item = char>) -> usize {
    chars.take(COMMENT_WIDTH).position(|c| c == '\n').map_or(COMMENT_WIDTH, |at| at + 1)
}
