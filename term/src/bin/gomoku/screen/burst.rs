//! Tells a paste from typing, where it arrives as keys: on Windows, and in some terminals.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Keys that come closer together than this are gathered.
pub(super) const GAP: Duration = Duration::from_millis(8);
/// Two fingers can land at once, and three do not.
const LEAST_KEYS: usize = 3;

/// The character that an event types, if it could be part of a pasted text.
pub(super) fn character(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match (code, *modifiers - KeyModifiers::SHIFT) {
        (&KeyCode::Char(typed), KeyModifiers::NONE) => Some(typed),
        // A line feed arrives as Ctrl-J.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        // AltGr, on Windows.
        (&KeyCode::Char(typed), both) if both == KeyModifiers::CONTROL | KeyModifiers::ALT => {
            Some(typed)
        }
        _ => None,
    }
}

/// Keys that came together: as a paste if no hand could have typed them, and otherwise as they are.
///
/// A slow link can bunch up a held key or the cursor's letters, so those stay keys.
pub(super) fn interpret(mut keys: Vec<Event>) -> Vec<Event> {
    keys.retain(|key| !matches!(key, Event::Key(KeyEvent { kind: KeyEventKind::Release, .. })));
    let text: String = keys.iter().filter_map(character).collect();
    let is_held = text.chars().all(|typed| text.starts_with(typed));
    if keys.len() < LEAST_KEYS || is_held || text.chars().all(|typed| "hjkl".contains(typed)) {
        return keys;
    }
    // A paste is never sent by its own last line break. But one line that would have opened the
    // field anyway comes from a script or an input method, and its Enter is meant.
    let Some(line) = text.strip_suffix('\n').filter(|line| !line.contains('\n') && is_entry(line))
    else {
        return vec![Event::Paste(text)];
    };
    vec![Event::Paste(line.into()), Event::Key(KeyCode::Enter.into())]
}

/// Whether a line starts with a colon, a move, or text from an input method.
fn is_entry(line: &str) -> bool {
    let after_column = line.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(line);
    after_column.starts_with(|c: char| c.is_ascii_digit())
        || line.starts_with(|c: char| c == ':' || !c.is_ascii())
}

#[cfg(test)]
pub(super) fn of_text(text: &str) -> Vec<Event> {
    let code = |typed| if typed == '\n' { KeyCode::Enter } else { KeyCode::Char(typed) };
    interpret(text.chars().map(|typed| Event::Key(code(typed).into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_no_hand_could_type_is_a_paste() {
        for typed in ["x", "ay", "[[[[[", "hhjjl"] {
            assert_eq!(of_text(typed).len(), typed.len());
        }
        for pasted in ["xyq", "resign\n", "h8\nxy\n", "1. quit"] {
            assert_eq!(of_text(pasted), [Event::Paste(pasted.into())]);
        }
        for (sent, entry) in [("h8\n", "h8"), (":undo\n", ":undo"), ("悔棋\n", "悔棋")] {
            assert_eq!(
                of_text(sent),
                [Event::Paste(entry.into()), Event::Key(KeyCode::Enter.into())]
            );
        }
    }
}
