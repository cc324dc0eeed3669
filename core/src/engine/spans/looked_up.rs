//! Spans from tables, which a build with the large network has room for.

use super::LinePoints;
use crate::color::Color;
use crate::engine::lines::Window;
use crate::engine::pattern::{self, SIDES};
use crate::point::Point;

/// The bits that a window's cells take in an entry of [`Tables::gaps`].
const FIELD: u32 = 21;
/// Room for each two sides, and so much more that an index needs no check.
const PLACES: usize = (SIDES * SIDES).next_power_of_two();

struct Tables {
    /// For each colour, five cells of a window to their share of an index.
    behind: [[u16; 1024]; 2],
    ahead: [[u16; 1024]; 2],
    /// If any five wins and if it has to be exact, by the two sides: the low bit of each cell where
    /// one more stone makes a three, then of those where it makes a four, and then a five.
    gaps: [[u64; PLACES]; 2],
}

static TABLES: Tables = {
    let mut tables = Tables { behind: [[0; _]; 2], ahead: [[0; _]; 2], gaps: [[0; _]; 2] };
    // Five cells that Black sees as each side.
    let (mut examples, mut index) = ([0; SIDES], 0);
    while index < 2 * 1024 {
        let (color, cells) = (index % 2, index / 2);
        let side = pattern::side_of(cells, Color::ALL[color]);
        tables.behind[color][Window::mirrored(cells)] = (side * SIDES) as u16;
        tables.ahead[color][cells] = side as u16;
        if color == Color::Black as usize {
            examples[side] = cells;
        }
        index += 1;
    }
    index = 0;
    while index < 2 * SIDES * SIDES {
        let (exact, place) = (index % 2, index / 2);
        let window = Window::mirrored(examples[place / SIDES]) | examples[place % SIDES] << 12;
        let (vacant, [twos, threes, fours]) = super::count(window, Color::Black, exact == 1);
        let mask = (1 << FIELD) - 1;
        tables.gaps[exact][place] = super::gaps(twos, vacant) as u64 & mask
            | (super::gaps(threes, vacant) as u64 & mask) << FIELD
            | (super::gaps(fours, vacant) as u64 & mask) << (2 * FIELD);
        index += 1;
    }
    tables
};

/// The unblocked runs of five cells through a stone.
pub(in crate::engine) struct Spans {
    center: Point,
    /// Each holds two lines' entries, interleaved.
    gaps: [u64; 2],
}

impl Spans {
    /// From the window around the centre in each direction.
    #[inline(always)]
    pub(in crate::engine) fn new(
        center: Point,
        windows: [Window; 4],
        color: Color,
        exact: bool,
    ) -> Self {
        let (behind, ahead) = (&TABLES.behind[color as usize], &TABLES.ahead[color as usize]);
        let gaps = |line: usize| {
            let place = behind[windows[line].five_behind()] + ahead[windows[line].five_ahead()];
            TABLES.gaps[usize::from(exact)][usize::from(place) % PLACES]
        };
        Self { center, gaps: [gaps(0) | gaps(1) << 1, gaps(2) | gaps(3) << 1] }
    }

    /// Where one more stone is added to a span that has so many.
    #[inline(always)]
    pub(super) fn gaps(&self, stones: usize) -> LinePoints {
        let field = |gaps: u64| gaps >> (FIELD * (stones as u32 - 2)) & ((1 << FIELD) - 1);
        LinePoints { center: self.center, bits: field(self.gaps[0]) | field(self.gaps[1]) << 32 }
    }
}
