//! What a property's name stands for, however it is spelt.

/// A name in capitals, cut to one letter more than any that has a meaning here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::formats) struct Key {
    letters: [u8; 9],
    length: u8,
}

impl Key {
    /// `sz` is `SZ`, and so is `SiZe`, the long form of older files.
    #[inline]
    pub(in crate::formats) fn new(written: &str) -> Self {
        let is_long_form =
            written.len() > 2 && written.bytes().any(|byte| byte.is_ascii_uppercase());
        let kept = written.bytes().filter(|byte| !(is_long_form && byte.is_ascii_lowercase()));
        let mut key = Self::default();
        for (letter, byte) in key.letters.iter_mut().zip(kept) {
            *letter = byte.to_ascii_uppercase();
            key.length += 1;
        }
        key
    }

    #[inline]
    pub(in crate::formats) fn as_bytes(&self) -> &[u8] {
        &self.letters[..self.length.into()]
    }

    pub(in crate::formats) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    pub(in crate::formats) fn is(self, name: &str) -> bool {
        self == Self::new(name)
    }

    /// Whether it is about the file, and so is written anew.
    pub(in crate::formats) fn is_header(self) -> bool {
        matches!(self.as_bytes(), b"GM" | b"FF" | b"CA" | b"AP" | b"SZ")
    }

    /// Whether it belongs in the root, wherever a file has it.
    pub(in crate::formats) fn describes_game(self) -> bool {
        self.is_header()
            || matches!(self.as_bytes(), b"RU" | b"RE" | b"EV" | b"PB" | b"PW" | b"BR" | b"WR")
    }

    pub(in crate::formats) fn is_move(self) -> bool {
        matches!(self.as_bytes(), b"B" | b"W")
    }

    pub(in crate::formats) fn is_comment(self) -> bool {
        matches!(self.as_bytes(), b"C" | b"GC" | b"N")
    }

    pub(in crate::formats) fn is_setup(self) -> bool {
        matches!(self.as_bytes(), b"AB" | b"AW" | b"AE" | b"PL")
    }

    /// Whether it draws on the board, or judges a move.
    pub(in crate::formats) fn is_markup(self) -> bool {
        matches!(self.as_bytes(), b"LB" | b"TE" | b"BM" | b"DO" | b"IT")
            || self.has_points() && !self.is_setup()
    }

    /// Whether each value is one point or two.
    pub(in crate::formats) fn has_points(self) -> bool {
        matches!(
            self.as_bytes(),
            b"AB"
                | b"AW"
                | b"AE"
                | b"CR"
                | b"SQ"
                | b"TR"
                | b"MA"
                | b"SL"
                | b"AR"
                | b"LN"
                | b"DD"
                | b"VW"
        )
    }
}
