//! Pictures for the rows of the dialogs.

use embedded_graphics::pixelcolor::Rgb888;
use gomoku256_core::controller::{Field, MenuItem};

use super::{AMBER, GREEN, RED, VIOLET, WHITE, color_of};

/// Rows of dots, with `#` for one that is lit.
pub(super) type Icon = &'static [&'static str];

pub(super) const fn of_item(item: MenuItem) -> (Icon, Rgb888) {
    match item {
        MenuItem::Undo => (UNDO, AMBER),
        MenuItem::Redo => (REDO, AMBER),
        MenuItem::Hint => (QUESTION_MARK, VIOLET),
        MenuItem::Pause => (PAUSE, AMBER),
        MenuItem::Pass => (SKIP, AMBER),
        MenuItem::Draw => (EQUALS, WHITE),
        MenuItem::Resign => (FLAG, WHITE),
        MenuItem::Rematch => (AGAIN, GREEN),
        MenuItem::NewGame => (PLUS, GREEN),
        _ => (CROSS, RED),
    }
}

pub(super) const fn of_field(field: Field) -> (Icon, Rgb888) {
    match field {
        Field::Size => (GRID, AMBER),
        Field::Rule => (FIVE, AMBER),
        Field::Player(side) => (STONE, color_of(side)),
        Field::Preset => (STAR, AMBER),
        Field::Opening => (SWAP, AMBER),
        Field::Clock => (CLOCK, AMBER),
        Field::Rematch => (AGAIN, AMBER),
        Field::Start => (PLAY, GREEN),
        _ => (CROSS, RED),
    }
}

#[rustfmt::skip]
const UNDO: Icon = &[
    ".......",
    "..#....",
    ".#.....",
    "#######",
    ".#.....",
    "..#....",
    ".......",
];

#[rustfmt::skip]
const REDO: Icon = &[
    ".......",
    "....#..",
    ".....#.",
    "#######",
    ".....#.",
    "....#..",
    ".......",
];

#[rustfmt::skip]
const QUESTION_MARK: Icon = &[
    "..###..",
    ".#...#.",
    ".....#.",
    "....#..",
    "...#...",
    ".......",
    "...#...",
];

#[rustfmt::skip]
const PAUSE: Icon = &[
    ".......",
    ".##.##.",
    ".##.##.",
    ".##.##.",
    ".##.##.",
    ".##.##.",
    ".......",
];

#[rustfmt::skip]
const SKIP: Icon = &[
    ".......",
    "#..#...",
    ".#..#..",
    "..#..#.",
    ".#..#..",
    "#..#...",
    ".......",
];

#[rustfmt::skip]
const EQUALS: Icon = &[
    ".......",
    ".......",
    ".#####.",
    ".......",
    ".#####.",
    ".......",
    ".......",
];

#[rustfmt::skip]
const FLAG: Icon = &[
    ".#####.",
    ".#####.",
    ".#####.",
    ".#.....",
    ".#.....",
    ".#.....",
    ".#.....",
];

#[rustfmt::skip]
const AGAIN: Icon = &[
    "..###.#",
    ".#...##",
    "#...###",
    "#......",
    "#.....#",
    ".#...#.",
    "..###..",
];

#[rustfmt::skip]
const PLUS: Icon = &[
    ".......",
    "...#...",
    "...#...",
    ".#####.",
    "...#...",
    "...#...",
    ".......",
];

#[rustfmt::skip]
const CROSS: Icon = &[
    ".......",
    ".#...#.",
    "..#.#..",
    "...#...",
    "..#.#..",
    ".#...#.",
    ".......",
];

#[rustfmt::skip]
const PLAY: Icon = &[
    "..#....",
    "..##...",
    "..###..",
    "..####.",
    "..###..",
    "..##...",
    "..#....",
];

#[rustfmt::skip]
const GRID: Icon = &[
    "#######",
    "#..#..#",
    "#..#..#",
    "#######",
    "#..#..#",
    "#..#..#",
    "#######",
];

#[rustfmt::skip]
const FIVE: Icon = &[
    ".......",
    ".....#.",
    "....#..",
    "...#...",
    "..#....",
    ".#.....",
    ".......",
];

#[rustfmt::skip]
const STONE: Icon = &[
    "..###..",
    ".#####.",
    "#######",
    "#######",
    "#######",
    ".#####.",
    "..###..",
];

#[rustfmt::skip]
const STAR: Icon = &[
    "...#...",
    "...#...",
    "#######",
    ".#####.",
    "..###..",
    ".##.##.",
    ".#...#.",
];

#[rustfmt::skip]
const SWAP: Icon = &[
    "....#..",
    "######.",
    "....#..",
    ".......",
    "..#....",
    ".######",
    "..#....",
];

#[rustfmt::skip]
const CLOCK: Icon = &[
    "..###..",
    ".#...#.",
    "#..#..#",
    "#..##.#",
    "#.....#",
    ".#...#.",
    "..###..",
];

#[rustfmt::skip]
pub(super) const YES: Icon = &[
    ".....",
    "....#",
    "...#.",
    "#.#..",
    ".#...",
];

#[rustfmt::skip]
pub(super) const NO: Icon = &[
    "#...#",
    ".#.#.",
    "..#..",
    ".#.#.",
    "#...#",
];

#[rustfmt::skip]
pub(super) const LEFT: Icon = &[
    ".#",
    "#.",
    ".#",
];

#[rustfmt::skip]
pub(super) const RIGHT: Icon = &[
    "#.",
    ".#",
    "#.",
];

#[rustfmt::skip]
pub(super) const PERSON: Icon = &[
    "...#...",
    "..###..",
    "...#...",
    ".#####.",
    "...#...",
    "..#.#..",
];
