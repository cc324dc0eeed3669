//! Yixin-Board's `.sav`: height, width and the number of moves, then `row column` from the top left.

use super::error::Spot;
use super::place::Place;
use super::text::{Cursor, excerpt, number};
use super::visitor::Visitor;
use super::{Cause, ReadError};

/// The sides that a header may give. Those past 16 are recognised in order to be refused by name.
const SIDES: std::ops::RangeInclusive<u32> = 5..=52;

/// No move list starts with two lines of one number each.
pub(super) fn has_header(text: &str) -> bool {
    let sides = Cursor::new(text).lines().take(2).filter_map(|(line, _)| number(line));
    sides.filter(|side| SIDES.contains(side)).count() == 2
}

pub(super) fn read(cursor: &mut Cursor<'_>, game: &mut Visitor) -> Result<(), ReadError> {
    let mut next_line = || cursor.take_line().ok_or(Cause::CutShort.at(cursor.line));
    let not_understood = |text, line: usize| Cause::NotUnderstood(excerpt(text)).at(line);
    let mut header = [0; 3];
    for value in &mut header {
        let (text, line) = next_line()?;
        *value = number(text).ok_or_else(|| not_understood(text, line))?;
    }
    let [height, width, count] = header;
    game.transcript.set_size(width, height, Spot::Line(1));
    for _ in 0..count {
        let (text, line) = next_line()?;
        let place = text.split_once([' ', '\t', ',']).and_then(|(row, column)| {
            let coordinate = |text| u8::try_from(number(text)?).ok();
            Some(Place::from_top(coordinate(column)?, coordinate(row)?))
        });
        game.play(Some(place.ok_or_else(|| not_understood(text, line))?), None, text, line);
    }
    cursor.take_line().map_or(Ok(()), |(text, line)| Err(not_understood(text, line)))
}
