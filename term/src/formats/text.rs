//! Walking through a file's text, and quoting it.

/// The start of some text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(32).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

/// As much of some text as fits in so many bytes.
pub(super) fn start(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

pub(super) fn number(digits: &str) -> Option<u32> {
    digits.trim().parse().ok()
}

/// Whether a character controls a terminal, breaks a line or changes the direction of writing. A
/// file's text may hold any, so they are to be replaced before it is shown.
pub fn steers(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}');
    c.is_control()
        || is_direction_mark
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// White space, or the byte-order mark that each of several files joined end to end may bring.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// A place in the text, which knows its line. Lines end in LF, CRLF or CR.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let bytes = self.rest.as_bytes();
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (0..length).filter(ends_line).count();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// The next line that is not blank, trimmed, and its number.
    pub(super) fn take_line(&mut self) -> Option<(&'a str, usize)> {
        self.take_while(is_blank);
        let length = self.rest.bytes().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count();
        let (line, rest) = self.rest.split_at(length);
        self.rest = rest;
        (!line.is_empty()).then_some((line.trim_end(), self.line))
    }

    /// The lines that are not blank.
    pub(super) fn lines(mut self) -> impl Iterator<Item = (&'a str, usize)> {
        std::iter::from_fn(move || self.take_line())
    }
}
