//! Finds a puzzle in a game.

use std::ops::{ControlFlow, RangeInclusive};

use gomoku256_benches::games::Record;
use gomoku256_core::engine::{Attack, Engine, Progress, Slot, Solution};
use gomoku256_core::{Color, Game, Point};

use crate::puzzle::Puzzle;
use crate::tiers::{TIERS, tier_of};

/// With more ways to start, the position wins itself.
const MOST_WINNING_MOVES: usize = 3;
/// Fewer stones are an opening, and more are a search for a needle.
const STONES: RangeInclusive<usize> = 8..=56;

/// How closely a move is looked at.
#[derive(Clone, Copy)]
struct Care {
    nodes: u64,
    is_thorough: bool,
}

/// Enough to pass over most positions that are won in many ways.
const GLANCE: Care = Care { nodes: 64, is_thorough: false };
/// A proof within so many nodes is one that a player's move can be checked against at once.
const PROOF: Care = Care { nodes: 4096, is_thorough: true };

pub(crate) struct Miner {
    table: Vec<Slot>,
}

impl Miner {
    pub(crate) fn new() -> Self {
        Self { table: vec![Slot::EMPTY; 1 << 16] }
    }

    /// The earliest good puzzle of a wanted tier, among the winner's last turns, with the number
    /// of its [false starts](Self::false_starts).
    pub(crate) fn find(
        &mut self,
        record: &Record,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<(Puzzle, usize)> {
        // What other games have left in the table would make a proof look easier than it is.
        self.table.fill(Slot::EMPTY);
        let mut game = Game::new(record.size, record.rule);
        record.moves.iter().try_for_each(|&(point, _)| game.play(point).ok())?;
        // A record stops where a win by fours is seen.
        let ending = self.quickest(&game, Attack::Fours)?;
        ending[..ending.len() - 1].iter().try_for_each(|&point| game.play(point).ok())?;

        let wants_threes =
            (0..TIERS.len()).any(|tier| is_wanted(tier) && TIERS[tier].attack != Attack::Fours);
        let attack = if wants_threes { Attack::FoursAndThrees } else { Attack::Fours };
        let mut won = Vec::new();
        while self.is_won(&game, attack, PROOF) {
            // A five to make is no puzzle.
            won.extend((!has_four(&game, game.position().to_move())).then(|| game.clone()));
            if !(game.undo() && game.undo()) {
                break;
            }
        }
        won.into_iter().rev().find_map(|game| {
            let is_open = STONES.contains(&game.moves().len())
                && !has_four(&game, !game.position().to_move());
            is_open.then(|| self.false_starts(&game, GLANCE))??;
            let (tier, win_in) = self.grade(&game).filter(|&(tier, _)| is_wanted(tier))?;
            let false_starts = self.false_starts(&game, PROOF)?;
            Some((Puzzle { game, tier, win_in }, false_starts))
        })
    }

    /// The tier and the length, if the line shows one idea: no shorter way with threes beside a way
    /// by fours, and little length that comes from the defender's idle fours.
    fn grade(&mut self, game: &Game) -> Option<(usize, usize)> {
        let line = self.quickest(game, Attack::FoursAndThrees)?;
        let (winner, mut played, mut idle_fours) = (game.position().to_move(), game.clone(), 0);
        for &point in &line {
            let is_free = played.position().to_move() != winner && !has_four(&played, winner);
            played.play(point).ok()?;
            idle_fours += usize::from(is_free && has_four(&played, !winner));
        }
        let win_in = line.len().div_ceil(2) + usize::from(played.outcome().is_none());
        let attack = match self.quickest(game, Attack::Fours) {
            Some(fours) if fours.len() > line.len() => return None,
            Some(_) => Attack::Fours,
            None => Attack::FoursAndThrees,
        };
        Some((tier_of(attack, win_in).filter(|_| idle_fours <= win_in / 6)?, win_in))
    }

    /// The fours and open threes that are not seen to win. `None` if too many are.
    fn false_starts(&mut self, game: &Game, care: Care) -> Option<usize> {
        let (mut winning, mut failing) = (0, 0);
        for point in game.position().vacant() {
            let mut next = game.clone();
            let is_threat = next.play(point).is_ok() && {
                let threats = game.rule().threats(next.position(), game.position().to_move());
                (threats.fours | threats.open_threes).contains(point)
            };
            match is_threat.then(|| self.is_lost(&next, point, care)) {
                Some(true) if winning == MOST_WINNING_MOVES => return None,
                Some(true) => winning += 1,
                Some(false) => failing += 1,
                None => {}
            }
        }
        Some(failing)
    }

    /// Whether every reply to the last move loses. At a glance, only those on its lines count.
    fn is_lost(&mut self, game: &Game, last: Point, care: Care) -> bool {
        let is_in_line = |reply: &Point| {
            let (across, up) =
                (reply.column().abs_diff(last.column()), reply.row().abs_diff(last.row()));
            across.max(up) < 5 && (across == up || across.min(up) == 0)
        };
        let (mut replies, others): (Vec<_>, Vec<_>) =
            game.position().vacant().iter().partition(is_in_line);
        replies.extend(others.into_iter().filter(|_| care.is_thorough));
        replies.into_iter().all(|reply| {
            let mut next = game.clone();
            next.play(reply).is_err() || self.is_won(&next, Attack::FoursAndThrees, care)
        })
    }

    fn is_won(&mut self, game: &Game, attack: Attack, care: Care) -> bool {
        let stops = |progress: &Progress| progress.best.is_some() || progress.nodes >= care.nodes;
        let can_make_five = game.outcome().is_none() && has_four(game, game.position().to_move());
        can_make_five || self.solve(game, attack, stops).is_some()
    }

    fn quickest(&mut self, game: &Game, attack: Attack) -> Option<Vec<Point>> {
        self.solve(game, attack, |progress| {
            progress.best.is_none() && progress.nodes >= PROOF.nodes
        })
    }

    fn solve(
        &mut self,
        game: &Game,
        attack: Attack,
        stops: impl Fn(&Progress) -> bool,
    ) -> Option<Vec<Point>> {
        if game.outcome().is_some() {
            return None;
        }
        let mut engine = Engine::new(&mut self.table, 0);
        let solution = engine.solve(game.position(), game.rule(), attack, |progress| {
            if stops(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Solution::Win(line) = solution { Some(line.to_vec()) } else { None }
    }
}

fn has_four(game: &Game, color: Color) -> bool {
    !game.rule().threats(game.position(), color).fours.is_empty()
}
