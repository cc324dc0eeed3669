use gomoku256_core::Point;

/// A short line of UTF-8, built without `core::fmt`, which would cost kilobytes of flash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text {
    bytes: [u8; Self::MAX_LEN],
    len: u8,
}

impl Text {
    const MAX_LEN: usize = if cfg!(feature = "chinese") { 19 } else { 15 };

    #[inline(never)]
    pub(crate) fn new(text: &str) -> Self {
        Self::default().and(text)
    }

    /// With the first letter in upper case.
    #[inline(never)]
    pub(crate) fn capitalized(name: &str) -> Self {
        let mut text = Self::new(name);
        text.bytes[0].make_ascii_uppercase();
        text
    }

    #[inline(never)]
    pub(crate) fn and(mut self, text: &str) -> Self {
        text.bytes().for_each(|byte| self.push(byte));
        self
    }

    pub(crate) fn and_text(mut self, text: Self) -> Self {
        text.bytes().iter().for_each(|&byte| self.push(byte));
        self
    }

    #[inline(never)]
    pub(crate) fn and_number(mut self, number: usize) -> Self {
        if number >= 10 {
            self = self.and_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
        self
    }

    pub(crate) fn and_point(mut self, point: Point) -> Self {
        self.push(point.letter() as u8);
        self.and_number(usize::from(point.row()) + 1)
    }

    /// The UTF-8.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.get(..self.len.into()).unwrap_or_default()
    }

    /// The text, for a font of embedded-graphics.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(self.bytes()).unwrap_or_default()
    }

    fn push(&mut self, byte: u8) {
        debug_assert!(usize::from(self.len) < Self::MAX_LEN, "a message is too long");
        if let Some(slot) = self.bytes.get_mut(usize::from(self.len)) {
            *slot = byte;
            self.len += 1;
        }
    }
}

/// How a text is to be coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Nothing has happened.
    Quiet,
    /// A result, a hint or a request.
    Good,
    /// A refusal, or something else that needs notice.
    Warning,
}
