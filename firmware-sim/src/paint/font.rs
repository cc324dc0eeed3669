//! The fonts that the build script cuts.

use crate::scene::Language;

macro_rules! cut {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".font"))
    };
}

pub(super) static SMALL: Font = Font::new(cut!("small"));
pub(super) static MEDIUM: Font = Font::new(cut!("medium"));
pub(super) static BOLD: Font = Font::new(cut!("bold"));

const GLYPHS: usize = (b'z' - b' ') as usize + 1;

/// How far the larger Chinese characters stand out above and below a line of [`BOLD`].
pub(super) const OVERHANG: i32 = if cfg!(feature = "chinese") { 2 } else { 0 };

/// The least height of a row of [`SMALL`] whose text keeps clear of its edges. The letters have a
/// margin of their own, and the Chinese characters none.
pub(super) fn least_row_height(language: Language) -> i32 {
    SMALL.height + 2 * i32::from(language != Language::English)
}

/// A font with the ASCII characters from the space to `z`, and the Chinese that the screens use.
#[derive(Debug)]
pub struct Font {
    glyphs: &'static [u8],
    /// The height of a line, in pixels.
    pub height: i32,
}

/// Pictures have a byte for each row, the lowest bit on the left.
#[derive(Default)]
pub(super) struct Glyph {
    /// Without the blank column that follows.
    pub(super) width: i32,
    /// How far it starts above the line.
    pub(super) rise: i32,
    pub(super) rows: &'static [u8],
    /// What lies beyond the eighth column.
    pub(super) more_rows: Option<&'static [u8]>,
}

impl Font {
    /// 9 pixels high. Any line of a [`Scene`](crate::skin::Scene) but a match's guide fits in 62.
    pub const SMALL: &Self = &SMALL;
    /// 10 pixels high, and 6 wide.
    pub const MEDIUM: &Self = &MEDIUM;
    /// 13 pixels high, and 7 wide. Its Chinese characters are 16 high.
    pub const BOLD: &Self = &BOLD;

    const fn new(glyphs: &'static [u8]) -> Self {
        Self { glyphs, height: (glyphs.len() / GLYPHS - 1) as i32 }
    }

    /// The width of UTF-8 text, in pixels.
    #[inline(never)]
    pub fn width_of(&self, mut text: &[u8]) -> i32 {
        core::iter::from_fn(|| self.take_glyph(&mut text)).map(|glyph| glyph.width + 1).sum::<i32>()
            - 1
    }

    /// Takes the first character off UTF-8 text.
    #[inline(always)]
    pub(super) fn take_glyph(&self, text: &mut &[u8]) -> Option<Glyph> {
        #[cfg(feature = "chinese")]
        if let [first @ 0xE0..=0xEF, second, third, rest @ ..] = *text {
            *text = rest;
            return Some(chinese::glyph([*first, *second, *third], self.height));
        }
        let len = self.height as usize + 1;
        let start = usize::from(text.split_off_first()?.wrapping_sub(b' ')) * len;
        Some(match self.glyphs.get(start..start + len) {
            Some([width, rows @ ..]) => Glyph { width: (*width).into(), rows, ..Glyph::default() },
            _ => Glyph::default(),
        })
    }
}

#[cfg(feature = "chinese")]
mod chinese {
    use super::{BOLD, Glyph};

    /// In order.
    static CHARACTERS: &[char] = &include!(concat!(env!("OUT_DIR"), "/characters.rs"));

    /// The glyph for a line of this height.
    pub(super) fn glyph(utf8: [u8; 3], line_height: i32) -> Glyph {
        let (glyphs, height, width, rise): (&[u8], _, _, _) = if line_height < BOLD.height {
            (cut!("small-chinese"), 9, 9, 0)
        } else {
            (cut!("large-chinese"), 16, 15, 1)
        };
        let code =
            u32::from(utf8[0] & 15) << 12 | u32::from(utf8[1] & 63) << 6 | u32::from(utf8[2] & 63);
        let index = CHARACTERS.binary_search_by_key(&code, |&character| character.into());
        debug_assert!(index.is_ok(), "the character is not in words.rs");
        index.map_or(Glyph::default(), |index| {
            let (rows, more_rows) = glyphs[index * 2 * height..][..2 * height].split_at(height);
            Glyph { width, rise, rows, more_rows: Some(more_rows) }
        })
    }
}
