//! Reads a library.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::iter;

use gomoku256_core::Rule;

use super::*;
use crate::formats::builder::Builder;
use crate::formats::error::Spot;
use crate::formats::place::Place;
use crate::formats::visitor::Visitor;
use crate::formats::{Cause, Encoding, FIFTEEN, Loss, MAX_DEPTH, ReadError};

/// Ends an old comment, in that comment's last byte.
const TOP_BIT: u8 = 0x80;

pub(super) struct Entry<'a> {
    pub(super) cell: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Entry<'_> {
    pub(super) const fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// Whether the bytes are a library, even one that is cut short within its header.
pub(in crate::formats) fn fits(bytes: &[u8]) -> bool {
    if bytes.first() != Some(&CENTER) {
        return bytes.starts_with(MAGIC) || bytes.len() > 1 && MAGIC.starts_with(bytes);
    }
    // Most records have no flags. Text has no zero byte, and a `.pos` of this length at most one.
    let zeros = bytes.iter().filter(|&&byte| byte == 0).take(2).count();
    zeros > usize::from(bytes.len() == 1 + usize::from(CENTER))
}

/// What follows the header.
fn records(bytes: &[u8]) -> Option<&[u8]> {
    if bytes.first() == Some(&CENTER) { Some(bytes) } else { bytes.get(HEADER_LENGTH..) }
}

/// The records, up to any that is cut short.
pub(super) fn entries(bytes: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    let mut rest = records(bytes).unwrap_or_default();
    iter::from_fn(move || take_entry(&mut rest))
}

/// The encoding that this program's writer names in the root's label.
pub(in crate::formats) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let root = entries(bytes).next().filter(|entry| entry.cell == 0)?;
    Encoding::declared(root.label)
}

/// The longest comments and labels that are more than ASCII, a line each, for the guess at their
/// encoding. Not all: a library has many authors, and one stray byte rules an encoding out.
pub(in crate::formats) fn texts(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    const LOOKED_AT: usize = 10_000;
    const TAKEN: usize = 50;
    let texts = entries(bytes).flat_map(|entry| {
        [if entry.has(HAS_OLD_COMMENT) { &[] } else { entry.comment }, entry.label]
    });
    let mut texts: Vec<_> = texts.filter(|text| !text.is_ascii()).take(LOOKED_AT).collect();
    texts.sort_by_key(|text| Reverse(text.len()));
    texts.into_iter().take(TAKEN).flat_map(|text| [text, b"\n"])
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    encoding: Encoding,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    let cut_short = || Cause::CutShort.at(Spot::Byte(bytes.len()));
    let mut rest = records(bytes).ok_or_else(cut_short)?;
    let first = bytes.len() - rest.len();
    game.fifteen_by_fifteen();
    game.transcript.rule = rule::is_renju(bytes).then_some(Rule::Renju);
    game.build(|builder| builder.is_library = true);
    let (mut depth, mut closes_lines, mut awaits_sibling) = (0, false, false);
    while !rest.is_empty() {
        let offset = bytes.len() - rest.len();
        let entry = take_entry(&mut rest).ok_or_else(cut_short)?;
        let (place, spot) = (place(entry.cell, offset)?, Spot::Byte(offset));
        if let Some(Place::FromTop(cell)) = place.filter(|_| !entry.label.is_empty()) {
            let label = decode(entry.label, encoding, game);
            game.label(cell, &label);
        }
        awaits_sibling = entry.has(IS_LEAF);
        let is_last = awaits_sibling || rest.is_empty();
        if entry.has(IS_NO_MOVE) && is_last && entry.comment.is_empty() {
            game.build(Builder::skip_number);
            if entry.has(HAS_SIBLING) {
                continue;
            }
        } else {
            if entry.has(HAS_SIBLING) {
                depth += 1;
                game.open_variation();
            }
            if depth > MAX_DEPTH {
                return Err(Cause::TooDeep.at(spot));
            }
            if place.is_some() || offset > first {
                game.node();
                if !entry.has(IS_NO_MOVE) {
                    game.play(place, None, "", spot);
                }
            }
            annotate(&entry, encoding, game);
        }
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

/// A record's point. The root and a pass have none.
pub(super) fn place(cell: u8, offset: usize) -> Result<Option<Place>, ReadError> {
    match cell.checked_sub(1).map(|cell| (cell % 16, cell / 16)) {
        Some((column, row)) if column.max(row) >= FIFTEEN => {
            Err(Cause::Damaged.at(Spot::Byte(offset)))
        }
        cell => Ok(cell.map(|(column, row)| Place::from_top(column, row))),
    }
}

/// Gives the present node a record's comment and flags.
fn annotate(entry: &Entry<'_>, encoding: Encoding, game: &mut Visitor) {
    if !entry.comment.is_empty() {
        let comment = if entry.has(HAS_OLD_COMMENT) {
            entry.comment.iter().filter_map(|&byte| old_character(byte)).collect()
        } else {
            decode(entry.comment, encoding, game)
        };
        let lines = comment.trim_start_matches(TITLE_END).replace(TITLE_END, "\n");
        game.text("C", &lines.replace("\r\n", "\n"));
    }
    for (_, name) in KEPT_FLAGS.iter().filter(|&&(flag, _)| entry.has(flag)) {
        game.text(name, "1");
    }
}

fn decode<'a>(text: &'a [u8], encoding: Encoding, game: &mut Visitor) -> Cow<'a, str> {
    let (text, is_garbled) = encoding.0.decode_without_bom_handling(text);
    game.skipped.extend(is_garbled.then_some(Loss::Characters));
    text
}

/// Old comments are in the Swedish form of ASCII, which has letters in the place of six signs.
fn old_character(byte: u8) -> Option<char> {
    Some(match char::from(byte & !TOP_BIT) {
        '\0' => return None,
        '[' => 'Ä',
        '\\' => 'Ö',
        ']' => 'Å',
        '{' => 'ä',
        '|' => 'ö',
        '}' => 'å',
        other => other,
    })
}

fn take_entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let (cell, flags) = (*rest.split_off_first()?, *rest.split_off_first()?);
    let has_label = flags & IS_EXTENDED != 0 && rest.split_off(..2)?[1] & HAS_LABEL[1] != 0;
    let comment = if flags & HAS_OLD_COMMENT != 0 {
        take_through(rest, |byte| byte & TOP_BIT != 0)?
    } else if flags & HAS_COMMENT != 0 {
        take_text(rest)?
    } else {
        &[]
    };
    let label = if has_label { take_text(rest)? } else { &[] };
    Some(Entry { cell, flags, comment, label })
}

/// Text without the NUL that ends it.
fn take_text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    take_through(rest, |byte| byte == 0)?.strip_suffix(&[0])
}

/// The bytes up to and with a last one. They are padded to an even length.
fn take_through<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Option<&'a [u8]> {
    let taken = rest.split_off(..=rest.iter().position(|&byte| is_last(byte))?)?;
    *rest = rest.get(taken.len() % 2..).unwrap_or_default();
    Some(taken)
}
