//! Black's forbidden moves, by sections 3 and 9 of the RIF's international rules.

use core::fmt;

use heapless::Vec;

use super::cells::{Cell, Cells};
use super::star::Star;
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::direction::Direction;
use crate::point::Point;
use crate::position::Position;

/// A move that renju forbids Black, unless it also makes five.
///
/// A move that is several of these counts as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a line.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once, each of which can legally become a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

// Whether a three is true hangs on further threes, and the rule sets no end to that. Past these
// limits a three is taken at face value, so that no position can stall a game or overrun a small
// stack. A search for the worst positions reached 26 nested trials, and under 400 in all.
const MOST_NESTED_TRIALS: usize = 96;
const MOST_TRIALS: u16 = u16::MAX;

/// What a black stone makes, before any three is looked into.
enum Shape {
    Five,
    Foul(Foul),
    /// Neither, with the points that would turn its threes into straight fours.
    Threes(Cells),
}

/// A stone put down to see how many of its threes are true.
#[derive(Clone, Copy)]
struct Trial {
    point: Point,
    /// The gaps up to this one have been looked into.
    done: Cell,
    true_threes: u8,
}

impl Trial {
    /// The gap to look into next, unless the verdict is settled.
    #[inline]
    fn next_gap(self, gaps: Cells) -> Option<Cell> {
        let rest = gaps.after(self.done);
        match self.true_threes {
            0 if rest.on_two_lines() => rest.first(),
            1 => rest.first(),
            _ => None,
        }
    }
}

/// A board on which black stones are tried out in place.
pub(super) struct Referee {
    black: Bitboard,
    vacant: Bitboard,
}

/// The foul that a black stone on this point would be, if the point is vacant.
#[inline]
pub(super) fn foul(position: &Position, point: Point) -> Option<Foul> {
    if Cells::around(position.stones(Color::Black), point).could_foul() {
        Referee::new(position).foul(point)
    } else {
        None
    }
}

impl Referee {
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn new(position: &Position) -> Self {
        Self { black: *position.stones(Color::Black), vacant: position.vacant() }
    }

    #[inline]
    fn foul(&mut self, point: Point) -> Option<Foul> {
        if !self.vacant.contains(point) {
            return None;
        }
        match self.shape(point) {
            Shape::Five => None,
            Shape::Foul(foul) => Some(foul),
            Shape::Threes(gaps) => self.is_double_three(point, gaps).then_some(Foul::DoubleThree),
        }
    }

    pub(super) fn forbidden_points(&mut self) -> Bitboard {
        self.suspects().iter().filter(|&point| self.foul(point).is_some()).collect()
    }

    /// The stones, without `point` itself, that make it a foul.
    pub(super) fn foul_stones(&mut self, point: Point) -> Bitboard {
        let cells = match self.foul(point) {
            None => Cells::NONE,
            Some(Foul::Overline) => self.star(point).overlines(),
            Some(Foul::DoubleFour) => self.star(point).fours(),
            Some(Foul::DoubleThree) => {
                self.put(point);
                let threes = self.true_threes(point);
                self.lift(point);
                threes
            }
        };
        cells.iter().map(|cell| cell.point(point)).filter(|&stone| stone != point).collect()
    }

    /// The stones of the threes, false ones left out, that this stone on the board is part of.
    pub(super) fn true_threes(&mut self, stone: Point) -> Cells {
        let star = self.star(stone);
        let mut threes = Cells::NONE;
        for cell in star.three_gaps().iter() {
            let gap = cell.point(stone);
            if matches!(self.shape(gap), Shape::Threes(gaps) if !self.is_double_three(gap, gaps)) {
                threes = threes.with(star.threes().on(cell.direction()));
            }
        }
        threes
    }

    #[inline]
    fn is_double_three(&mut self, point: Point, gaps: Cells) -> bool {
        gaps.on_two_lines() && self.has_two_true_threes(point, gaps)
    }

    /// A three is true if Black may fill one of its gaps, and that makes no five (RIF 3 and 9.3).
    ///
    /// The gap may be a double three in turn. That recursion is unrolled, to three bytes a level.
    fn has_two_true_threes(&mut self, point: Point, mut gaps: Cells) -> bool {
        let mut waiting = Vec::<Trial, MOST_NESTED_TRIALS, u8>::new();
        let mut trials = 0;
        let mut trial = self.put(point);
        loop {
            let three_is_true = if let Some(cell) = trial.next_gap(gaps) {
                trial.done = cell;
                let gap = cell.point(trial.point);
                match self.shape(gap) {
                    Shape::Five | Shape::Foul(_) => false,
                    Shape::Threes(next)
                        if next.on_two_lines()
                            && trials < MOST_TRIALS
                            && waiting.push(trial).is_ok() =>
                    {
                        trial = self.put(gap);
                        gaps = next;
                        trials += 1;
                        continue;
                    }
                    Shape::Threes(_) => true,
                }
            } else {
                self.lift(trial.point);
                let is_foul = trial.true_threes == 2;
                let Some(outer) = waiting.pop() else { return is_foul };
                trial = outer;
                gaps = self.star(outer.point).three_gaps();
                !is_foul
            };
            if three_is_true {
                trial.true_threes += 1;
                trial.done = trial.done.end_of_line();
            }
        }
    }

    #[inline]
    fn put(&mut self, point: Point) -> Trial {
        self.black.insert(point);
        self.vacant.remove(point);
        Trial { point, done: Cell::START, true_threes: 0 }
    }

    #[inline]
    fn lift(&mut self, point: Point) {
        self.black.remove(point);
        self.vacant.insert(point);
    }

    fn shape(&self, point: Point) -> Shape {
        let star = self.star(point);
        if star.has_five() {
            Shape::Five
        } else if star.overlines() != Cells::NONE {
            Shape::Foul(Foul::Overline)
        } else if star.has_two_fours() {
            Shape::Foul(Foul::DoubleFour)
        } else {
            Shape::Threes(star.three_gaps())
        }
    }

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn star(&self, point: Point) -> Star {
        Star::new(Cells::around(&self.black, point), Cells::around(&self.vacant, point), true)
    }

    /// The vacant points with enough black stones in reach for a foul: two on each of two
    /// lines, or four on one.
    fn suspects(&self) -> Bitboard {
        let (mut suspects, mut two_on_a_line) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for direction in Direction::ALL {
            let mut more_than = [Bitboard::EMPTY; 4];
            for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                let stones = self.black.shifted(direction, steps);
                for count in (1..4).rev() {
                    more_than[count] |= more_than[count - 1] & stones;
                }
                more_than[0] |= stones;
            }
            suspects |= more_than[3] | (two_on_a_line & more_than[1]);
            two_on_a_line |= more_than[1];
        }
        suspects & self.vacant
    }
}
