//! Which encoding a file's text is in.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// How much of a file the guess sees, since it takes 75 ms a megabyte.
const SAMPLE_BYTES: usize = 64 << 10;

/// A text encoding, parsed from one of its labels in the WHATWG Encoding Standard.
///
/// ```
/// use gomoku256::formats::{Encoding, Options, Reader};
///
/// let encoding: Encoding = "latin1".parse()?;
/// assert_eq!(encoding.to_string(), "windows-1252");
/// let options = Options::default().with_encoding(Some(encoding));
/// assert!(Reader::new(b"(;PB[Caf\xE9];B[hh])", options).single().is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// The text is no label of an [`Encoding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding, such as utf-8, gbk, big5, shift_jis or windows-1251")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl Encoding {
    pub(super) const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// What a file's own label stands for. UTF-8 is left to the guess, since GBK files claim it.
    pub(super) fn declared(label: &[u8]) -> Option<Self> {
        // A label that could be read as ASCII is not in UTF-16, which `output_encoding` makes UTF-8.
        let named = encoding_rs::Encoding::for_label(label)?.output_encoding();
        Some(Self(named)).filter(|encoding| !encoding.is_unicode())
    }

    /// The likeliest encoding of some pieces of text. `country` is a top-level domain to lean to.
    pub(super) fn guess<'a>(
        pieces: impl IntoIterator<Item = &'a [u8]>,
        country: Option<&[u8]>,
    ) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let mut room = SAMPLE_BYTES;
        let fits = |piece: &[u8]| {
            // The detector skips ASCII quickly, so the sample is counted from the first other byte.
            let ascii = if room == SAMPLE_BYTES { ascii_length(piece) } else { 0 };
            let length = room.min(piece.len() - ascii);
            detector.feed(&piece[..ascii + length], false);
            room -= length;
            room > 0
        };
        if pieces.into_iter().all(fits) {
            detector.feed(&[], true);
        }
        Self(detector.guess(country, Utf8Detection::Allow))
    }

    pub(super) fn is_unicode(self) -> bool {
        self.0.output_encoding() == encoding_rs::UTF_8
    }
}

/// How many bytes at the start are ASCII.
pub(super) fn ascii_length(bytes: &[u8]) -> usize {
    encoding_rs::Encoding::ascii_valid_up_to(bytes)
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let named = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        named.map(Self).ok_or(ParseEncodingError)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
