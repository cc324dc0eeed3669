//! Reads and writes game files.
//!
//! A [`Reader`] goes through a file's games, and gives each one's main line as a [`Record`] that has
//! been replayed by the rules. A [`Document`] holds the games whole, each as a [`Tree`].
//!
//! ```
//! use gomoku256::formats::{Format, Options, Reader};
//!
//! let file = b"(;GM[4]SZ[15];B[hh];W[hg])";
//! for record in Reader::new(file, Options::default()) {
//!     assert_eq!(record?.write(Format::Moves)?.text, "h8 h9\n");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod database;
mod document;
mod doubt;
mod encoding;
mod error;
mod kaibao;
mod loss;
mod moves;
mod node;
mod place;
mod playok;
mod pos;
mod properties;
mod psq;
mod reader;
mod record;
mod renjunet;
mod renlib;
mod result;
mod sav;
mod sgf;
mod text;
mod tokens;
mod transcript;
mod tree;
mod visitor;

use std::path::Path;

use gomoku256_core::{Rule, Size};

pub use database::{Database, Knowledge, Verdict};
pub use document::{Document, Export};
pub use doubt::Doubt;
pub use encoding::{Encoding, ParseEncodingError};
pub use error::{Cause, Hint, ReadError, WriteError};
pub use loss::Loss;
pub use moves::is_link;
pub use node::NodeId;
pub use properties::{Annotation, Mark, Properties};
pub use reader::Reader;
pub use record::Record;
pub use text::steers;
pub use tree::{Replayed, Tree};

/// The size of the largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most that a packed [`Database`] may unpack to: 256 MiB.
pub const MAX_UNPACKED_BYTES: usize = 256 << 20;

/// How deep variations may nest. A game has at most 256 moves, each of which may add a level.
const MAX_DEPTH: usize = 10_000;
/// The most games and nodes in a [`Document`]. A [`Reader`]'s records have no such limit.
const MAX_GAMES: usize = 1_000_000;
const MAX_NODES: usize = 16_000_000;
/// The most moves and setup stones on one line of play.
const MAX_STEPS: usize = 4096;

/// The board of the formats that know no other.
const FIFTEEN: u8 = 15;

/// A kind of game file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Holds everything.
    Sgf,
    /// Piskvork's and Gomocup's format: size and moves.
    Psq,
    /// Moves alone, as in `h8 h9 i8`.
    Moves,
    /// A RenLib library: one 15x15 tree, with comments and labels.
    Lib,
}

impl Format {
    /// The format that a file's extension stands for: `sgf`, `psq`, `lib`, or `txt`, `moves` and `pos`.
    pub fn from_extension(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "lib" => Some(Self::Lib),
            "txt" | "moves" | "pos" => Some(Self::Moves),
            _ => None,
        }
    }
}

/// Choices that outrank what a file says. Where both are silent, a game is 16x16 freestyle,
/// unless its format has a board or a rule of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The board's size. Points keep their names: `h8` in the file is `h8` on this board.
    pub size: Option<Size>,
    /// The rule.
    pub rule: Option<Rule>,
    /// The encoding of the text, unless that has a byte-order mark.
    pub encoding: Option<Encoding>,
    /// The size of a game whose file and format give none, in place of 16.
    pub usual_size: Option<Size>,
    /// The rule of a game whose file and format give none, in place of freestyle.
    pub usual_rule: Option<Rule>,
    /// Whether to assume what version 0.1 did, as the [changes](Document::changes) that it stored
    /// need: that SGF with no size is 16x16, and that text is likelier Chinese whatever it declares.
    pub assumes_as_first_release: bool,
}

impl Options {
    /// Options for the board, which leave the encoding to the file.
    pub const fn new(size: Option<Size>, rule: Option<Rule>) -> Self {
        Self {
            size,
            rule,
            encoding: None,
            usual_size: None,
            usual_rule: None,
            assumes_as_first_release: false,
        }
    }

    /// The same with this encoding.
    #[must_use]
    pub const fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }
}
