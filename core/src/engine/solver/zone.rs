//! Where a quiet move could turn a run of fours that fails into one that wins.
//!
//! The runs are walked once. A new stone changes one only if it shares a span with one of its fours,
//! if it stops a block from being a four, or if it changes what is forbidden.

use crate::bitboard::Bitboard;
use crate::engine::board::Board;
use crate::engine::lines::Lines;
use crate::engine::shape::Threat;
use crate::engine::spans::LinePoints;
use crate::point::Point;

/// Fours tried in one walk.
const BUDGET: u16 = 64;

/// The zone of the runs in which each four builds on the last. It can miss a threat.
pub(super) fn likely(board: &mut Board) -> Bitboard {
    Walk::run(board, false).zone
}

/// The zone of all runs. With the threes, it holds every move that threatens a win by fours.
pub(super) fn complete(board: &mut Board) -> Bitboard {
    let walk = Walk::run(board, true);
    if walk.is_complete { walk.zone } else { !Bitboard::EMPTY }
}

struct Walk<'a> {
    lines: &'a mut Lines,
    in_any_order: bool,
    zone: Bitboard,
    /// The budget has sufficed, and no foul could matter.
    is_complete: bool,
    budget: u16,
}

impl<'a> Walk<'a> {
    fn run(board: &'a mut Board, in_any_order: bool) -> Self {
        let fours = board.points_of(Threat::Four, board.to_move());
        let (lines, zone) = (&mut board.lines, Bitboard::EMPTY);
        let mut walk = Self { lines, in_any_order, zone, is_complete: true, budget: BUDGET };
        for four in &fours {
            walk.visit(four, &fours);
        }
        walk
    }

    /// Plays `four`, if it is one, and then those of `fours` and of its own that may follow.
    fn visit(&mut self, four: Point, fours: &Bitboard) {
        let attacker = self.lines.to_move();
        if !self.lines.is_vacant(four) {
            return;
        }
        let spans = self.lines.spans(four, attacker);
        let Some(block) = spans.five_points().first() else { return };
        let (new_fours, threes) = (spans.four_points(), spans.three_points());
        self.zone.extend(new_fours | threes);
        if self.budget == 0 || self.lines.forbids(attacker, four) {
            self.is_complete = false;
            return;
        }
        self.budget -= 1;

        self.lines.place(four);
        let blocked = self.lines.spans(block, !attacker);
        let counter = blocked.five_points();
        self.zone.extend(counter);
        if self.in_any_order && self.lines.rule().restricts(!attacker) {
            // A white stone can make a false three true, from far away.
            self.is_complete &= !on_two_lines(block, blocked.four_points());
        }
        self.lines.place(block);
        let mut fours = *fours;
        fours.extend(new_fours);
        if let Some(forced) = counter.first() {
            self.visit(forced, &fours);
        } else if self.in_any_order {
            fours.iter().for_each(|next| self.visit(next, &fours));
        } else {
            (new_fours | threes.within(&fours)).for_each(|next| self.visit(next, &fours));
        }
        self.lines.take_back(block);
        self.lines.take_back(four);
    }
}

fn on_two_lines(center: Point, mut points: LinePoints) -> bool {
    let offset = |point: Point| {
        let apart = |of: fn(Point) -> u8| i32::from(of(point)) - i32::from(of(center));
        (apart(Point::column), apart(Point::row))
    };
    let Some((x, y)) = points.next().map(offset) else { return false };
    points.map(offset).any(|(other_x, other_y)| x * other_y != y * other_x)
}
