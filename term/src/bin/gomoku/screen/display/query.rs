//! Puts questions to the terminal, and keeps the keys that are typed meanwhile.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::listener::Listener;

/// The terminal's answers, each without its leading escape and its terminator.
#[derive(Debug, Default)]
pub(super) struct Answers(Vec<String>);

impl Answers {
    /// What stands between the start and the end of an answer.
    pub(super) fn text(&self, start: &str, end: &str) -> Option<&str> {
        self.0.iter().rev().find_map(|answer| answer.strip_prefix(start)?.strip_suffix(end))
    }

    pub(super) fn numbers(&self, start: &str, end: &str) -> Vec<usize> {
        let fields = self.text(start, end).into_iter().flat_map(|text| text.split(';'));
        fields.filter_map(|field| field.parse().ok()).collect()
    }

    /// The cursor's column, from 1, if the terminal has answered all that it is going to.
    pub(super) fn column(&self) -> Option<usize> {
        self.numbers("[", "R").get(1).copied()
    }
}

/// Sends questions and then asks where the cursor is, which every terminal answers, and in order.
/// The line is erased at once, since no answer may come.
pub(super) fn ask(
    questions: &str,
    patience: Duration,
    keys: &mut Vec<KeyEvent>,
) -> io::Result<Answers> {
    let (mut listener, mut out) = (Listener::open()?, io::stdout());
    write!(out, "{questions}\x1b[6n\r\x1b[K")?;
    out.flush()?;
    let (deadline, mut heard) = (Instant::now() + patience, Vec::new());
    // One at a time, so that what follows the last answer is left for the event loop.
    while let Some(bytes) = listener.next(deadline) {
        heard.extend(bytes);
        if heard.ends_with(b"R") && sort(&heard).0.column().is_some() {
            break;
        }
    }
    let (answers, typed) = sort(&heard);
    keys.extend(typed);
    Ok(answers)
}

/// Tells answers from keys. crossterm's parser is private, and would take some answers for typing.
fn sort(heard: &[u8]) -> (Answers, Vec<KeyEvent>) {
    let (heard, mut answers, mut keys) = (String::from_utf8_lossy(heard), Vec::new(), Vec::new());
    let mut rest = heard.chars();
    while let Some(first) = rest.next() {
        let text = rest.as_str();
        let sequence = match (first, text.chars().next()) {
            ('\x1b', Some('[' | 'O')) => {
                let last = text[1..].find(|c| ('@'..='~').contains(&c));
                text.split_at(last.map_or(text.len(), |last| last + 2))
            }
            ('\x1b', Some('P' | '_')) => text.split_once("\x1b\\").unwrap_or((text, "")),
            _ => {
                keys.push(key(first));
                continue;
            }
        };
        match sequence.0 {
            "[A" | "OA" => keys.push(KeyCode::Up.into()),
            "[B" | "OB" => keys.push(KeyCode::Down.into()),
            "[C" | "OC" => keys.push(KeyCode::Right.into()),
            "[D" | "OD" => keys.push(KeyCode::Left.into()),
            answer => answers.push(answer.to_owned()),
        }
        rest = sequence.1.chars();
    }
    (Answers(answers), keys)
}

fn key(typed: char) -> KeyEvent {
    match typed {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\0'..' ' => {
            KeyEvent::new(KeyCode::Char(char::from(typed as u8 | 0x60)), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(typed).into(),
    }
}
