//! Writes a library's records.

use std::collections::BTreeSet;

use super::merge::{Library, ROOT};
use super::*;
use crate::formats::{Encoding, Loss, Tree, WriteError};

pub(in crate::formats) fn write(
    games: &[Tree],
    dropped: &mut BTreeSet<Loss>,
) -> Result<Vec<u8>, WriteError> {
    let mut library = Library::of(games, dropped)?;
    let encoding = encoding(games, &library);
    if !library.texts().all(str::is_ascii) {
        // The root has no point, so RenLib never shows this label.
        library.labels.insert(ROOT, encoding.to_string());
    }
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_LENGTH, 0xFF);
    let mut waiting = vec![ROOT];
    while let Some(id) = waiting.pop() {
        let node = library.node(id);
        waiting.extend(node.next_sibling.into_iter().chain(node.first_child));
        let title_and_body =
            |text: &String| text.replacen('\n', &TITLE_END.to_string(), 1).replace('\n', "\r\n");
        let comment = library.comments.get(&id).map(title_and_body);
        let label = library.labels.get(&id);
        let flags = [
            (HAS_SIBLING, node.next_sibling.is_some()),
            (IS_LEAF, node.first_child.is_none()),
            (HAS_COMMENT, comment.is_some()),
            (IS_EXTENDED, label.is_some()),
        ];
        let flags: u8 = flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum();
        bytes.extend([node.cell, node.flags | flags]);
        bytes.extend(label.iter().flat_map(|_| HAS_LABEL));
        for text in comment.iter().chain(label) {
            bytes.extend(encoding.0.encode(text).0.iter().filter(|&&byte| byte != 0));
            // A NUL ends the text, and another pads it to an even length.
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
    Ok(bytes)
}

/// RenLib shows text in its system's encoding. That is the one which the games came in, or else for
/// most of its users GBK, which GB18030 extends to every character.
fn encoding(games: &[Tree], library: &Library) -> Encoding {
    let holds_all = |encoding: &Encoding| library.texts().all(|text| !encoding.0.encode(text).2);
    let own = games.first().and_then(Tree::encoding).filter(|encoding| !encoding.is_unicode());
    own.filter(holds_all).unwrap_or(Encoding(encoding_rs::GB18030))
}
