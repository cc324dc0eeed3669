//! Yixin's and Rapfi's `.db`: a count, then positions with what is known of each, perhaps in an LZ4 frame.
//!
//! A record is a key and a value, each after its length in two bytes. The key is the rule, the
//! board's two sides, Black's stones and White's. The value is a label, a score, a depth and a text.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;

use gomoku256_core::{Color, Point, Position, Rule, Setup, Size, Symmetry};
use lz4_flex::frame::FrameDecoder;

use super::error::Spot;
use super::{Cause, Encoding, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, Options, ReadError};

const LZ4_MAGIC: &[u8] = b"\x04\x22\x4d\x18";
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// The largest board of any build of Rapfi.
const LARGEST_SIDE: u8 = 32;
/// Stands among a side's stones for a turn that it has passed.
const PASS: [u8; 2] = [0xFF; 2];
/// The text of a record with no board, which older files lack.
const SAYS_UTF_8: &[u8] = b"charset=\"UTF-8\"";
/// So many texts tell the encoding of an older file.
const TEXTS_FOR_GUESS: usize = 1000;
/// Opens a text that has labels, a line each, before its comment.
const HAS_LABELS: &str = "@BTXT@";
/// Ends the labels, and the lines of a comment.
const BREAK: char = '\x08';
/// The score of a five. A win that is further off has one less for each stone.
const FIVE: u16 = 30_000;
const LONGEST_WIN: u16 = 500;
/// The low bits of the depth, when the score is no mere bound.
const EXACT: i16 = 3;

/// An engine's database of positions, in the format of Yixin and Rapfi.
#[derive(Clone, Debug)]
pub struct Database {
    bytes: Vec<u8>,
    /// The hash of each position with its rule, and the offset of its record, in order.
    index: Vec<(u32, u32)>,
    hasher: RandomState,
    boards: BTreeMap<(Size, u8), usize>,
    encoding: Encoding,
}

/// What a [`Database`] says of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knowledge {
    /// How the move that led here turned out.
    pub verdict: Option<Verdict>,
    /// A sign for that move, such as `a`, where it has no verdict.
    pub sign: Option<char>,
    /// The comment.
    pub comment: Option<String>,
    /// Texts on points, which mostly name the next moves.
    pub labels: Vec<(Point, String)>,
}

/// What an engine has found of a move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins: in so many of its own moves, with this one, if that is known.
    Win(Option<u16>),
    /// It loses: to so many of the opponent's moves, if that is known.
    Loss(Option<u16>),
    /// It draws.
    Draw,
    /// The search's score, in the engine's own units. More is better.
    Score(i16),
}

struct Record<'a> {
    /// The place of the rule in [`RULES`].
    rule: u8,
    sides: [u8; 2],
    stones: &'a [[u8; 2]],
    value: &'a [u8],
}

impl Database {
    /// Whether a file starts as a database does.
    pub fn fits(bytes: &[u8]) -> bool {
        let first = || Record::take(&mut bytes.get(4..)?).ok();
        let is_square = |Record { sides: [width, height], .. }| width == height;
        bytes.starts_with(LZ4_MAGIC) || first().is_some_and(is_square)
    }

    /// Reads a file. Of the options, only the encoding counts, and only for a file that names none.
    /// `watch` is called now and then, and can cancel, which gives `None`.
    ///
    /// # Errors
    /// If the file is no database, is damaged, or is or unpacks to more than the limit.
    pub fn read(
        bytes: Vec<u8>,
        options: Options,
        mut watch: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Self>, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Cause::TooLarge.into());
        }
        // One with no records is only a count.
        if !Self::fits(&bytes) && bytes != [0; 4] {
            return Err(Cause::NoDatabase.into());
        }
        let bytes = if bytes.starts_with(LZ4_MAGIC) { unpack(&bytes)? } else { bytes };
        let (&count, mut rest) = bytes.split_first_chunk().ok_or(Cause::CutShort)?;
        let (hasher, mut index, mut boards) = (RandomState::new(), Vec::new(), BTreeMap::new());
        let (mut is_utf_8, mut texts) = (false, Vec::new());
        for number in 0..u32::from_le_bytes(count) {
            if number % 4096 == 0 && watch().is_break() {
                return Ok(None);
            }
            // An empty key has no value, and Rapfi passes over it too.
            if let Some(after) = rest.strip_prefix(&[0, 0]) {
                rest = after;
                continue;
            }
            let offset = bytes.len() - rest.len();
            let record = Record::take(&mut rest).map_err(|cause| cause.at(Spot::Byte(offset)))?;
            is_utf_8 |= record.sides == [0, 0] && record.text().starts_with(SAYS_UTF_8);
            let is_telling = !record.text().is_ascii() && texts.len() < TEXTS_FOR_GUESS;
            texts.extend(is_telling.then(|| record.text()));
            if let Some(position) = record.position() {
                *boards.entry((position.size(), record.rule)).or_default() += 1;
                index.push((hasher.hash_one((position, record.rule)) as u32, offset as u32));
            }
        }
        if !rest.is_empty() {
            return Err(Cause::Damaged.at(Spot::Byte(bytes.len() - rest.len())));
        }
        let guess = || Encoding::guess(texts.iter().flat_map(|&text| [text, b"\n"]), None);
        let known = is_utf_8.then_some(Encoding::UTF_8).or(options.encoding);
        let encoding = known.unwrap_or_else(guess);
        index.sort_unstable();
        Ok(Some(Self { bytes, index, hasher, boards, encoding }))
    }

    /// Each size and rule that it has positions for, with their number. Boards that are too large
    /// or not square are left out.
    pub fn boards(&self) -> impl Iterator<Item = (Size, Rule, usize)> {
        self.boards.iter().map(|(&(size, rule), &count)| (size, RULES[usize::from(rule)], count))
    }

    /// How many bytes it has when it is unpacked.
    pub fn unpacked_len(&self) -> usize {
        self.bytes.len()
    }

    /// What it says of a position in any orientation. The labels are turned to match.
    pub fn get(&self, position: &Position, rule: Rule) -> Option<Knowledge> {
        let rule = RULES.iter().position(|&known| known == rule)? as u8;
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            let mut knowledge =
                self.find(symmetry.position(position), rule)?.knowledge(self.encoding);
            knowledge.labels.retain(|&(point, _)| position.size().contains(point));
            for (point, _) in &mut knowledge.labels {
                *point = symmetry.inverse().point(*point, position.size());
            }
            Some(knowledge)
        })
    }

    fn find(&self, position: Position, rule: u8) -> Option<Record<'_>> {
        let hash = self.hasher.hash_one((position, rule)) as u32;
        let from_first = &self.index[self.index.partition_point(|&(other, _)| other < hash)..];
        let alike = from_first.iter().take_while(|&&(other, _)| other == hash);
        alike
            .filter_map(|&(_, offset)| Record::take(&mut &self.bytes[offset as usize..]).ok())
            .find(|record| record.rule == rule && record.position() == Some(position))
    }
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    match FrameDecoder::new(packed).take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length > MAX_UNPACKED_BYTES => Err(Cause::UnpacksTooLarge),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Cause::CutShort),
        Err(_) => Err(Cause::Damaged),
    }
}

impl<'a> Record<'a> {
    fn take(rest: &mut &'a [u8]) -> Result<Self, Cause> {
        let mut field = || {
            let (&length, after) = rest.split_first_chunk().ok_or(Cause::CutShort)?;
            *rest = after;
            rest.split_off(..u16::from_le_bytes(length).into()).ok_or(Cause::CutShort)
        };
        let (&[rule, width, height], stones) =
            field()?.split_first_chunk().ok_or(Cause::Damaged)?;
        let (stones, odd) = stones.as_chunks();
        let is_on_board = |&[x, y]: &[u8; 2]| [x, y] == PASS || x < width && y < height;
        let is_sound = usize::from(rule) < RULES.len()
            && width.max(height) <= LARGEST_SIDE
            && odd.is_empty()
            && stones.iter().all(is_on_board);
        if !is_sound {
            return Err(Cause::Damaged);
        }
        Ok(Self { rule, sides: [width, height], stones, value: field()? })
    }

    /// `None` if it is on no board of ours, or has two stones on a point.
    fn position(&self) -> Option<Position> {
        let [width, height] = self.sides;
        let mut setup = Setup::new(Size::new(width).ok().filter(|_| width == height)?);
        let (black, white) = self.stones.split_at(self.stones.len().div_ceil(2));
        for (color, stones) in [(Color::Black, black), (Color::White, white)] {
            setup.stones[color] = stones.iter().filter_map(|&[x, y]| Point::new(x, y)).collect();
        }
        setup.to_move = if black.len() == white.len() { Color::Black } else { Color::White };
        setup.try_into().ok()
    }

    fn text(&self) -> &'a [u8] {
        self.value.get(5..).unwrap_or_default()
    }

    fn knowledge(&self, encoding: Encoding) -> Knowledge {
        let number = |at: usize| {
            self.value
                .get(at..)
                .and_then(<[u8]>::first_chunk)
                .map_or(0, |&two| i16::from_le_bytes(two))
        };
        // The score is for the side to move, and the label for the side that has moved.
        let (label, score, depth) =
            (self.value.first().map_or(0, |&byte| byte), number(1), number(3));
        let stones_to_five =
            FIVE.checked_sub(score.unsigned_abs()).filter(|&left| left < LONGEST_WIN);
        let verdict = match label.to_ascii_lowercase() {
            b'w' => {
                Some(Verdict::Win(stones_to_five.filter(|_| score < 0).map(|left| left / 2 + 1)))
            }
            b'l' => Some(Verdict::Loss(
                stones_to_five.filter(|_| score > 0).map(|left| left.div_ceil(2)),
            )),
            b'd' => Some(Verdict::Draw),
            0xFF if depth & EXACT == EXACT => Some(Verdict::Score(score.saturating_neg())),
            _ => None,
        };
        let text = encoding.0.decode_without_bom_handling(self.text()).0.replace('\0', "");
        let (labels, comment) = match text.strip_prefix(HAS_LABELS) {
            Some(both) => both.split_once(BREAK).unwrap_or((both, "")),
            None => ("", &*text),
        };
        let comment = comment.replace(BREAK, "\n").replace("\r\n", "\n");
        Knowledge {
            verdict,
            sign: (verdict.is_none() && label.is_ascii_graphic()).then_some(label.into()),
            comment: Some(comment.trim().to_owned()).filter(|comment| !comment.is_empty()),
            labels: labels.lines().filter_map(point_and_label).collect(),
        }
    }
}

/// A line such as `7Aa`: the column, the row, and the label.
fn point_and_label(line: &str) -> Option<(Point, String)> {
    let mut chars = line.chars();
    let mut digit = || u8::try_from(chars.next()?.to_digit(16)?).ok();
    let point = Point::new(digit()?, digit()?)?;
    Some((point, chars.as_str().to_owned())).filter(|(_, label)| !label.is_empty())
}
