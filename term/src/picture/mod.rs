//! Pictures of a position: one drawing, as PNG, as SVG or in a terminal.
//!
//! ```
//! use gomoku256::formats::{NodeId, Options, Reader};
//! use gomoku256::picture::{Diagram, Format};
//!
//! let tree = Reader::new(b"h8 i9 j8", Options::default()).next_tree().unwrap()?;
//! let last = tree.main_line(NodeId::ROOT).last().unwrap();
//! let svg = Diagram::of_node(&tree, last).draw(Format::Svg);
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), gomoku256::formats::ReadError>(())
//! ```

mod board;
mod caption;
mod colors;
mod diagram;
mod figures;
mod font;
mod layout;
mod pixmap;
mod png;
mod raster;
mod sketch;
// These serve the `gomoku` binary, and may change in any release.
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod spot;
mod svg;
#[doc(hidden)]
pub mod terminal;

use std::path::Path;

pub use caption::Caption;
pub use diagram::{Diagram, Variation, Verdict};
use layout::Layout;
use raster::Raster;

/// Pixels from one line to the next, in a file.
const PITCH: usize = 60;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pixels, 60 from line to line.
    Png,
    /// Shapes, with numbers and labels as text.
    Svg,
}

impl Format {
    /// The format that a file's name asks for, in any case.
    pub fn from_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

impl Diagram {
    /// The bytes of a picture file.
    pub fn draw(&self, format: Format) -> Vec<u8> {
        let layout = Layout::square(self.position.size(), PITCH);
        match format {
            Format::Png => png::opaque(&Raster::new(layout).draw_with_caption(self)),
            Format::Svg => svg::document(self, layout).into_bytes(),
        }
    }

    /// The characters of its labels and its caption that the built-in fonts lack. A PNG has a box for each.
    pub fn missing_characters(&self) -> impl Iterator<Item = char> {
        let shown = self.labels.iter().flat_map(|(_, label)| figures::legible(label).take(4));
        shown.chain(self.caption.characters()).filter(|&character| !font::has(character))
    }
}
