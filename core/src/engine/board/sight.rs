//! All that a point sees on one line, in few look-ups. The tables are too large for a small chip.

use crate::color::Color::{Black, White};
use crate::direction::Direction;
use crate::engine::lines::Window;
use crate::engine::pattern::{self, SPOILED};
use crate::engine::rays::{self, LINES, RAYS};
use crate::rules::Rule;

/// A *half* is what matters of the five cells on one side of a point: the ray of the first four,
/// and whether the fifth spoils an exact five. For either colour it can do so beyond 16 rays.
const HALVES: usize = RAYS + 2 * 16;
/// Room for each two halves, and so much more that an index needs no check.
const SIGHTS: usize = (HALVES * HALVES).next_power_of_two();

/// The half of five cells, two bits each, with the nearest lowest.
const fn half_of(cells: usize) -> usize {
    match (pattern::side_of(cells, Black), pattern::side_of(cells, White)) {
        (side @ SPOILED.., _) => RAYS + side - SPOILED,
        (_, side @ SPOILED..) => RAYS + 16 + side - SPOILED,
        _ => rays::ray_of_cells(cells, 4),
    }
}

/// Each half's ray, Black's side and White's.
static PARTS: [[usize; 3]; HALVES] = {
    let (mut table, mut cells) = ([[0; 3]; HALVES], 0);
    while cells < 1024 {
        let ray = rays::ray_of_cells(cells, 4);
        table[half_of(cells)] =
            [ray, pattern::side_of(cells, Black), pattern::side_of(cells, White)];
        cells += 1;
    }
    table
};

struct Tables {
    /// Five cells of a window, to their share of an index.
    behind: [u16; 1024],
    ahead: [u16; 1024],
    /// For each rule, by the two halves.
    sights: [[Sight; SIGHTS]; 3],
}

static TABLES: Tables = {
    let mut tables = Tables { behind: [0; _], ahead: [0; _], sights: [[Sight(0); _]; _] };
    let mut cells = 0;
    while cells < 1024 {
        tables.behind[Window::mirrored(cells)] = (half_of(cells) * HALVES) as u16;
        tables.ahead[cells] = half_of(cells) as u16;
        cells += 1;
    }
    let mut sight = 0;
    while sight < HALVES * HALVES {
        let (behind, ahead) = (PARTS[sight / HALVES], PARTS[sight % HALVES]);
        let (black, exact_black) = pattern::between(behind[1], ahead[1]);
        let (white, exact_white) = pattern::between(behind[2], ahead[2]);
        let line = rays::line_of_rays(behind[0], ahead[0]);
        tables.sights[Rule::Freestyle as usize][sight] = Sight::new(line, black, white);
        tables.sights[Rule::Standard as usize][sight] = Sight::new(line, exact_black, exact_white);
        tables.sights[Rule::Renju as usize][sight] = Sight::new(line, exact_black, white);
        sight += 1;
    }
    tables
};

/// A line in the low 16 bits, and a pair of patterns above it.
#[derive(Clone, Copy)]
pub(super) struct Sight(u32);

impl Sight {
    const fn new(line: usize, black: u8, white: u8) -> Self {
        Self(line as u32 | ((black << 4 | white) as u32) << 16)
    }

    /// From the centre of a window.
    #[inline(always)]
    pub(super) fn of(window: Window, rule: Rule) -> Self {
        let index = TABLES.behind[window.five_behind()] + TABLES.ahead[window.five_ahead()];
        TABLES.sights[rule as usize][usize::from(index) % SIGHTS]
    }

    /// The pattern that Black would make in the high four bits, and White's in the low ones.
    #[inline(always)]
    pub(super) fn pair(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// The large network's number for the line, with [`LINES`] added if it is diagonal.
    #[inline(always)]
    pub(super) fn line(self, direction: Direction) -> u16 {
        let diagonal = matches!(direction, Direction::Rising | Direction::Falling);
        self.0 as u16 + u16::from(diagonal) * LINES as u16
    }
}
