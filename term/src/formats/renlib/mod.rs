//! RenLib's `.lib`: a header, then a 15x15 tree as records of a point and flags, depth first.

mod merge;
mod read;
mod rule;
mod write;

pub(super) use read::{declared_encoding, fits, read, texts};
pub(super) use write::write;

const MAGIC: &[u8] = b"\xFFRenLib\xFF";
/// The major and minor version that is written.
const VERSION: [u8; 2] = [3, 4];
const HEADER_LENGTH: usize = 20;

/// The byte for h8, with which a library from before the header begins.
const CENTER: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_START: u8 = 0x04;
/// The record only labels its point.
const IS_NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const IS_EXTENDED: u8 = 0x01;
const HAS_LABEL: [u8; 2] = [0, 1];

/// Stands between a comment's title and its body.
const TITLE_END: char = '\x08';

/// The flags that a tree keeps as properties.
const KEPT_FLAGS: [(u8, &str); 2] = [(IS_MARKED, "HO"), (IS_START, "XSTART")];
