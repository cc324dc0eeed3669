//! Wins by continuous fours, and the points that could stop one.
//!
//! This search runs at every node, so it changes only [`Lines`], and follows a four only with one
//! that builds on it. What it finds is certain, but it can miss a win; the solver does not.
//!
//! Only `wins_with` recurses. On a small chip the rest is kept out of its frame, to spare the stack.

use super::board::Board;
use super::lines::Lines;
use super::shape::Threat;
use super::spans::LinePoints;
use crate::bitboard::Bitboard;
use crate::direction::Direction;
use crate::point::Point;

/// Fours tried in one call. The few positions that need more are left to the main search.
const BUDGET: u16 = 200;

/// A forced win for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) first: Point,
    /// Moves of both sides, up to and with the five.
    pub(super) plies: u8,
}

/// Looks for a win in at most `length` fours. Neither side may have a five to make.
#[inline]
pub(super) fn find_win(board: &mut Board, length: u8) -> Option<Win> {
    search(board, length, None)
}

/// As [`find_win`], with the fewest fours, so that a win is never put off.
#[inline(always)]
pub(super) fn quickest_win(board: &mut Board, length: u8) -> Option<Win> {
    (1..=length).find_map(|length| find_win(board, length))
}

/// If the opponent would win by fours after a pass: the only moves that can prevent it.
///
/// Exact, except in renju, where a stone off a forbidden point's own lines can, rarely, free it.
pub(super) fn defences(board: &mut Board, length: u8) -> Option<Bitboard> {
    let mut defences = !Bitboard::EMPTY;
    board.lines.pass();
    let threat = search(board, length, Some(&mut defences));
    board.lines.pass();
    threat.map(|_| defences | board.points_of(Threat::Four, board.to_move()))
}

/// Stops at the first win; or with `defences`, goes on and keeps the points that upset every win.
#[inline(never)]
fn search(board: &mut Board, length: u8, mut defences: Option<&mut Bitboard>) -> Option<Win> {
    let color = board.to_move();
    let four_points = board.possible_fours(color);
    // Against Black in renju any four can win, since its block may be forbidden.
    let mut least =
        if board.lines.rule().restricts(!color) { Threat::Four } else { Threat::FourPlus };
    let mut starts = Bitboard::EMPTY;
    for point in &four_points {
        let shape = board.shape(point, color);
        // Beside a four that wins at once, no other is worth trying.
        if shape.at_least(Threat::Unstoppable)
            && least != Threat::Unstoppable
            && !board.lines.forbids(color, point)
        {
            least = Threat::Unstoppable;
            starts = Bitboard::EMPTY;
        }
        if shape.at_least(least) {
            starts.insert(point);
        }
    }

    let mut attack = FoursSearch {
        lines: &mut board.lines,
        four_points,
        zone: Bitboard::EMPTY,
        needs_zone: defences.is_some(),
        budget: BUDGET,
    };
    let mut win = None;
    for first in &starts {
        if let Some(plies) = attack.wins_with(first, length) {
            win = Some(Win { first, plies });
            let Some(defences) = &mut defences else { break };
            **defences &= core::mem::take(&mut attack.zone);
        }
    }
    win
}

struct FoursSearch<'a> {
    lines: &'a mut Lines,
    /// Every point that has made a four in some line of this search.
    four_points: Bitboard,
    /// Where a defending stone would have upset the win just found.
    zone: Bitboard,
    needs_zone: bool,
    budget: u16,
}

/// What comes of trying one four.
enum Step {
    Fails,
    Wins,
    /// The four and this block are now on the board, and one of these points may be the next four.
    Blocked(Point, LinePoints),
}

impl FoursSearch<'_> {
    /// The plies to five, if `point` makes a four that wins.
    fn wins_with(&mut self, point: Point, length: u8) -> Option<u8> {
        let (block, sequels) = match self.step(point, length > 1) {
            Step::Fails => return None,
            // The four, any reply, and the five.
            Step::Wins => return Some(3),
            Step::Blocked(block, sequels) => (block, sequels),
        };
        let mut plies = None;
        for next in sequels {
            // Half of them are no fours. A desktop finds that out sooner than it makes a call.
            if cfg!(target_pointer_width = "64") && !self.makes_four(next) {
                continue;
            }
            plies = self.wins_with(next, length - 1);
            if plies.is_some() {
                break;
            }
        }
        self.retract(point, block, plies.is_some());
        Some(plies? + 2)
    }

    #[inline(always)]
    fn makes_four(&self, point: Point) -> bool {
        self.lines.is_vacant(point)
            && self.lines.spans(point, self.lines.to_move()).five_points().first().is_some()
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn step(&mut self, point: Point, may_go_on: bool) -> Step {
        let attacker = self.lines.to_move();
        if !self.lines.is_vacant(point) {
            return Step::Fails;
        }
        let spans = self.lines.spans(point, attacker);
        let fives = spans.five_points();
        let Some(block) = fives.first().filter(|_| !self.lines.forbids(attacker, point)) else {
            return Step::Fails;
        };

        self.lines.place(point);
        let mut step = Step::Fails;
        if fives.has_several() || self.lines.forbids(!attacker, block) {
            self.zone.insert(point);
            self.zone.extend(fives);
            if self.needs_zone && !fives.has_several() {
                self.note_what_frees(block);
            }
            step = Step::Wins;
        } else if may_go_on && self.budget > 0 {
            let sequels = spans.four_points() | spans.three_points().within(&self.four_points);
            if sequels.first().is_some() {
                // A block that is itself a four leaves the attacker one move.
                let counter = self.lines.spans(block, !attacker).five_points();
                if !counter.has_several() {
                    self.budget -= 1;
                    self.four_points.extend(spans.four_points());
                    self.lines.place(block);
                    return Step::Blocked(
                        block,
                        if counter.first().is_some() { counter } else { sequels },
                    );
                }
            }
        }
        self.lines.take_back(point);
        step
    }

    /// Adds to the zone the points where a stone would make a forbidden block legal, as it does
    /// by turning one of the threes there into a four.
    #[inline(never)]
    fn note_what_frees(&mut self, forbidden: Point) {
        let defender = self.lines.to_move();
        for direction in Direction::ALL {
            for (point, _) in self.lines.around(forbidden, direction) {
                self.lines.place(point);
                if !self.lines.forbids(defender, forbidden) {
                    self.zone.insert(point);
                }
                self.lines.take_back(point);
            }
        }
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn retract(&mut self, four: Point, block: Point, won: bool) {
        self.lines.take_back(block);
        if won {
            // With a stone on one of these, the block would have been a four.
            self.zone.extend(self.lines.spans(block, self.lines.to_move()).four_points());
            self.zone.extend([four, block]);
        }
        self.lines.take_back(four);
    }
}
