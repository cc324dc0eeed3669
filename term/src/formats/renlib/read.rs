//! Reads a library.

use std::iter;

use encoding_rs::Encoding;

use super::*;
use crate::formats::error::Spot;
use crate::formats::place::Place;
use crate::formats::text::guess_encoding;
use crate::formats::visitor::Visitor;
use crate::formats::{Cause, FIFTEEN, Loss, MAX_DEPTH, ReadError};

struct Entry<'a> {
    offset: usize,
    cell: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// Also of a file that is cut short within its header.
pub(in crate::formats) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.len() > 1 && MAGIC.starts_with(bytes)
}

/// The encoding of the comments and labels, which a library does not state.
pub(in crate::formats) fn encoding(bytes: &[u8]) -> &'static Encoding {
    let mut rest = bytes.get(HEADER_LENGTH..).unwrap_or_default();
    let texts =
        iter::from_fn(|| take_entry(&mut rest, 0)).flat_map(|entry| [entry.comment, entry.label]);
    guess_encoding(texts.filter(|text| !text.is_ascii()).flat_map(|text| [text, b"\n"]))
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    encoding: &'static Encoding,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    let cut_short = || Cause::CutShort.at(Spot::Byte(bytes.len()));
    let mut rest = bytes.get(HEADER_LENGTH..).ok_or_else(cut_short)?;
    game.fifteen_by_fifteen();
    game.build(|builder| builder.is_library = true);
    let (mut depth, mut closes_lines, mut awaits_sibling) = (0, false, false);
    while !rest.is_empty() {
        let offset = bytes.len() - rest.len();
        let entry = take_entry(&mut rest, offset).ok_or_else(cut_short)?;
        if entry.flags & HAS_SIBLING != 0 {
            depth += 1;
            game.open_variation();
        }
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(Spot::Byte(offset)));
        }
        report(&entry, encoding, game)?;
        awaits_sibling = entry.flags & IS_LEAF != 0;
        if awaits_sibling {
            if depth == 0 {
                // Real files end in a stray byte, but not in more.
                let end = Spot::Byte(bytes.len() - rest.len());
                return if rest.len() > 1 { Err(Cause::Damaged.at(end)) } else { Ok(()) };
            }
            depth -= 1;
            closes_lines = true;
            game.close_variation();
        }
    }
    // Some programs leave the leaf flag off the last record, and some never set it. So the file is
    // cut only if it uses that flag and still owes a sibling.
    if closes_lines && depth > 0 || awaits_sibling { Err(cut_short()) } else { Ok(()) }
}

fn report(
    entry: &Entry<'_>,
    encoding: &'static Encoding,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    let spot = Spot::Byte(entry.offset);
    match entry.cell.checked_sub(1).map(|cell| (cell % 16, cell / 16)) {
        None if entry.offset == HEADER_LENGTH => {}
        _ if entry.flags & IS_NO_MOVE != 0 => game.node(),
        Some((column, row)) if column.max(row) >= FIFTEEN => return Err(Cause::Damaged.at(spot)),
        cell => {
            game.node();
            game.play(cell.map(|(column, row)| Place::from_top(column, row)), None, "", spot);
        }
    }
    let mut decode = |bytes| {
        let (text, is_garbled) = encoding.decode_without_bom_handling(bytes);
        game.skipped.extend(is_garbled.then_some(Loss::Characters));
        text
    };
    if !entry.comment.is_empty() || !entry.label.is_empty() {
        let (comment, label) = (decode(entry.comment), decode(entry.label));
        game.text(
            "C",
            &comment.trim_start_matches(TITLE_END).replace(TITLE_END, "\n").replace("\r\n", "\n"),
        );
        if !label.is_empty() {
            game.build(|builder| builder.label_move(&label));
            game.transcript.skipped.insert(Loss::Comments);
        }
    }
    for (_, name) in KEPT_FLAGS.iter().filter(|(flag, _)| entry.flags & flag != 0) {
        game.text(name, "1");
    }
    Ok(())
}

fn take_entry<'a>(rest: &mut &'a [u8], offset: usize) -> Option<Entry<'a>> {
    let (cell, flags) = (*rest.split_off_first()?, *rest.split_off_first()?);
    let has_label = flags & IS_EXTENDED != 0 && rest.split_off(..2)?[1] & HAS_LABEL[1] != 0;
    let comment = if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 { take_text(rest)? } else { &[] };
    let label = if has_label { take_text(rest)? } else { &[] };
    Some(Entry { offset, cell, flags, comment, label })
}

/// Text that ends in a NUL, and is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let text = rest.split_off(..rest.iter().position(|&byte| byte == 0)?)?;
    *rest = rest.get(2 - text.len() % 2..).unwrap_or_default();
    Some(text)
}
