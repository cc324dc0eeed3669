//! What a stone on a vacant point would make on one line.

use super::lines::Window;
use crate::color::{ByColor, Color};

/// Each pattern is one stone short of a higher one: an open two of an open three, a three of a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// No five fits here.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two with three or more ways to an open three.
    WideTwo,
    Three,
    OpenThree,
    /// An open three with two ways to an open four.
    WideThree,
    Four,
    /// Two points complete a five, so one block is not enough.
    OpenFour,
    Five,
}

use Pattern::*;

/// The cells on one side of a point that are in reach of a five, as a number below `SIDES`.
///
/// Bit 0 is the nearest cell, set for an own stone. The highest set bit marks the first cell out of
/// reach: a wall, an opposing stone, or the fifth cell. If that fifth cell is an own stone, which
/// spoils an exact five, the marker is `SPOILED` instead of `UNBLOCKED`.
type Side = usize;
const UNBLOCKED: Side = 16;
pub(super) const SPOILED: Side = 32;
pub(super) const SIDES: usize = 48;

/// Four cells of a window, to each colour's [`Side`].
static BEHIND: [[u8; 2]; 256] = sides([3, 2, 1, 0]);
static AHEAD: [[u8; 2]; 256] = sides([0, 1, 2, 3]);

/// By the two sides: the pattern if any five wins in the low nibble, if it must be exact in the high.
static PATTERNS: [[u8; SIDES]; SIDES] = {
    let (any, exact) = (classify_all(false), classify_all(true));
    let mut table = [[0; SIDES]; SIDES];
    let mut index = 0;
    while index < SIDES * SIDES {
        let (behind, ahead) = (index / SIDES, index % SIDES);
        table[behind][ahead] = any[behind][ahead] as u8 | (exact[behind][ahead] as u8) << 4;
        index += 1;
    }
    table
};

/// The [`Pattern`], as a number, that each side would make at the centre of a window.
#[inline(always)]
pub(super) fn at(window: Window, exact: ByColor<bool>) -> ByColor<u8> {
    let (behind, ahead) = (&BEHIND[window.four_behind()], &AHEAD[window.four_ahead()]);
    if exact == ByColor::new(false, false) {
        let any = |color: usize| {
            PATTERNS[usize::from(behind[color]) % SPOILED][usize::from(ahead[color]) % SPOILED] & 15
        };
        return ByColor::new(any(0), any(1));
    }
    let of = |color: Color| {
        let side = |sides: &[u8; 2], fifth| match usize::from(sides[color as usize]) {
            side @ UNBLOCKED.. if window.holds(fifth, color) => side - UNBLOCKED + SPOILED,
            side => side,
        };
        PATTERNS[side(behind, -5)][side(ahead, 5)] >> (4 * u8::from(exact[color])) & 15
    };
    ByColor::new(of(Color::Black), of(Color::White))
}

/// The [`Side`] of five cells, two bits each, with the nearest lowest.
#[cfg(feature = "large-network")]
pub(super) const fn side_of(cells: usize, color: Color) -> Side {
    match AHEAD[cells % 256][color as usize] as Side {
        side @ UNBLOCKED.. if cells / 256 == 1 << color as u32 => side - UNBLOCKED + SPOILED,
        side => side,
    }
}

/// The [`Pattern`], as a number, that a stone between two sides would make: if any five wins, and
/// if it has to be exact.
#[cfg(feature = "large-network")]
pub(super) const fn between(behind: Side, ahead: Side) -> (u8, u8) {
    (PATTERNS[behind][ahead] & 15, PATTERNS[behind][ahead] >> 4)
}

const fn sides(nearest_first: [usize; 4]) -> [[u8; 2]; 256] {
    let mut table = [[0; 2]; 256];
    let mut index = 0;
    while index < 512 {
        let (cells, color) = (index / 2, index % 2);
        let (mut side, mut reach) = (0, 0);
        while reach < 4 {
            let cell = cells >> (2 * nearest_first[reach]) & 3;
            if cell >> (1 - color) & 1 == 1 {
                break;
            }
            side |= ((cell != 0) as u8) << reach;
            reach += 1;
        }
        table[cells][color] = side | 1 << reach;
        index += 1;
    }
    table
}

const fn reach(side: Side) -> u32 {
    if side >= UNBLOCKED { 4 } else { side.ilog2() }
}

/// The unbroken own stones next to the point.
const fn run(side: Side) -> u32 {
    let stones = side & ((1 << reach(side)) - 1);
    (stones | (side & SPOILED) >> 1).trailing_ones()
}

/// Works down from the fullest lines, since a pattern follows from those one stone further on.
const fn classify_all(exact: bool) -> [[Pattern; SIDES]; SIDES] {
    let mut table = [[Dead; SIDES]; SIDES];
    let mut index = SIDES * SIDES;
    while index > 0 {
        index -= 1;
        let (behind, ahead) = (index / SIDES, index % SIDES);
        if behind == 0 || ahead == 0 {
            continue;
        }
        let mut ways = [0; Five as usize + 1];
        let mut cell = 0;
        while cell < 4 {
            if cell < reach(behind) && behind >> cell & 1 == 0 {
                ways[table[behind | 1 << cell][ahead] as usize] += 1;
            }
            if cell < reach(ahead) && ahead >> cell & 1 == 0 {
                ways[table[behind][ahead | 1 << cell] as usize] += 1;
            }
            cell += 1;
        }
        table[behind][ahead] = match run(behind) + 1 + run(ahead) {
            6.. if exact => Dead,
            5.. => Five,
            _ => one_short_of(&ways),
        };
    }
    table
}

/// The pattern that has so many ways to become each other pattern.
const fn one_short_of(ways: &[u8]) -> Pattern {
    let to_open_three = ways[OpenThree as usize] + ways[WideThree as usize];
    match (ways[Five as usize], ways[OpenFour as usize]) {
        (2.., _) => OpenFour,
        (1, _) => Four,
        (_, 2..) => WideThree,
        (_, 1) => OpenThree,
        _ if ways[Four as usize] > 0 => Three,
        _ if to_open_three >= 3 => WideTwo,
        _ if to_open_three > 0 => OpenTwo,
        _ if ways[Three as usize] > 0 => Two,
        _ if ways[OpenTwo as usize] + ways[WideTwo as usize] > 0 => OpenOne,
        _ if ways[Two as usize] > 0 => One,
        _ => Dead,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's pattern at the middle of 11 cells.
    fn of(picture: &str, exact: bool) -> u8 {
        at(Window::from_picture(picture), ByColor::new(exact, exact))[Color::Black]
    }

    #[test]
    fn lines_get_their_usual_names() {
        for (picture, pattern) in [
            ("..O..*.O...", Dead),
            ("....O*.....", One),
            (".....*.....", OpenOne),
            ("...OX*.....", Two),
            ("..X..*.....", OpenTwo),
            ("....X*.....", WideTwo),
            ("..OXX*.....", Three),
            ("..O.X*X.O..", Three),
            ("..XX.*.....", OpenThree),
            ("...XX*.....", WideThree),
            (".XXX.*.....", Four),
            ("..XXX*.....", OpenFour),
            ("..X.X*X.X..", OpenFour),
            ("...XX*XX...", Five),
        ] {
            assert_eq!(of(picture, false), pattern as u8, "{picture}");
        }
    }

    #[test]
    fn a_sixth_stone_spoils_only_an_exact_five() {
        for (picture, any, exact) in [
            ("XXXXX*.....", Five, Dead),
            ("X.XXX*.....", OpenFour, Four),
            ("XXXX.*O....", Four, Dead),
        ] {
            assert_eq!(
                (of(picture, false), of(picture, true)),
                (any as u8, exact as u8),
                "{picture}"
            );
        }
    }
}
