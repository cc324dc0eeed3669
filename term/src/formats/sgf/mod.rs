//! The Smart Game Format.

mod charset;
mod syntax;
mod value;
mod write;

pub(super) use charset::declared_encoding;
pub(super) use syntax::{find_game, read};
pub(super) use write::write;
