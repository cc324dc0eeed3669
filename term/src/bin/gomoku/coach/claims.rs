//! What the coach states of a game is given to the solver, with ten times the coach's nodes.

use std::ops::ControlFlow::{Break, Continue};

use gomoku256::formats::{Options, Reader};
use gomoku256_core::engine::{Attack, Engine, Level, Progress, Solution};
use gomoku256_core::{Game, Point, Position, Rule, Size, Turn};
use gomoku256_tests::{corpus, corpus_table};

use super::hint::{Hint, Reason};
use super::puzzle::{self, Grounds, Merit, Verdict};
use super::review::{Mark, Review, ReviewedMove, review};
use super::{Budget, Proof, empty_table};

/// What a review gets for a whole game here.
const REVIEW_BUDGET: Budget = Budget::Nodes { nodes: 40_000, reserve: 200_000 };
/// Ten times the most that it can give to one question.
const NODES: u64 = 1_200_000;

/// What `gomoku solve` says, if it is stopped after so many nodes.
pub(super) fn solve(position: &Position, rule: Rule, nodes: u64) -> Solution {
    solve_by(Attack::FoursAndThrees, position, rule, nodes)
}

pub(super) fn solve_by(attack: Attack, position: &Position, rule: Rule, nodes: u64) -> Solution {
    let watch = |progress: &Progress| if progress.nodes < nodes { Continue(()) } else { Break(()) };
    Engine::new(&mut empty_table(), 0).solve(position, rule, attack, watch)
}

pub(super) fn after(position: &Position, rule: Rule, point: Point) -> Position {
    let mut game = Game::from_position(*position, rule);
    game.play(point).unwrap();
    *game.position()
}

/// Whether the solver says `none`.
fn is_denied(position: &Position, rule: Rule) -> bool {
    let watch = |progress: &Progress| match progress.best {
        None if progress.nodes < NODES => Continue(()),
        _ => Break(()),
    };
    let attack = Attack::FoursAndThrees;
    Engine::new(&mut empty_table(), 0).solve(position, rule, attack, watch) == Solution::NoWin
}

/// Checks the claims about one game, and counts each kind.
#[derive(Debug, Default)]
struct Audit {
    holds: usize,
    wins: usize,
    missed_wins: usize,
    held: usize,
    right: usize,
    wrong: usize,
}

impl Audit {
    /// The solver says `none` after the move, and not only that it cannot tell.
    fn holds(&mut self, position: &Position, rule: Rule, point: Point) {
        let solution = solve(&after(position, rule, point), rule, NODES);
        assert_eq!(solution, Solution::NoWin, "{point} in {position:?}");
        self.holds += 1;
    }

    fn best_holds(&mut self, each: &ReviewedMove, rule: Rule) {
        match &each.win {
            Some(proof) => self.move_wins(&each.before, rule, proof),
            None => self.holds(&each.before, rule, each.best().unwrap()),
        }
    }

    /// The side to move wins.
    fn wins(&mut self, position: &Position, rule: Rule) {
        assert!(!is_denied(position, rule), "{position:?}");
        self.wins += 1;
    }

    /// The proof's first move wins. It may be a quiet one, and so may the next, but from there on
    /// the solver has to agree.
    fn move_wins(&mut self, position: &Position, rule: Rule, proof: &Proof) {
        let mut game = Game::from_position(*position, rule);
        let mut later = proof.line.as_chunks().0.iter().take(2).map(|&[own, reply]| {
            game.play(own).and_then(|()| game.play(reply)).unwrap();
            *game.position()
        });
        assert!(proof.line.len() < 2 || later.any(|next| !is_denied(&next, rule)), "{position:?}");
        self.wins += 1;
    }

    fn review(&mut self, game: &Game) -> Review {
        let rule = game.rule();
        let found = review(game, REVIEW_BUDGET, &mut empty_table(), |_, _| Continue(())).unwrap();
        for each in found.moves.iter().filter(|each| each.mark.is_some()) {
            if each.best_holds {
                self.best_holds(each, rule);
            }
            let Turn::Stone(point) = each.turn else { continue };
            match each.punishment.as_ref().filter(|proof| proof.win_in > 0) {
                Some(proof) if proof.is_by_replies => {
                    self.move_wins(&after(&each.before, rule, point), rule, proof)
                }
                Some(_) => self.wins(&after(&each.before, rule, point), rule),
                None => {}
            }
            if each.missed_win().is_some() {
                self.missed_wins += 1;
                // The next move's best is the reply that escapes.
                if let Some(next) = found.moves.get(each.number) {
                    self.best_holds(next, rule);
                }
            }
        }
        if let Some(losing) = &found.losing_move {
            let reviewed = &found.moves[losing.number - 1];
            assert!(matches!(reviewed.mark, Some(Mark::Blunder | Mark::MissedWin)));
            if losing.held_by.is_some() {
                assert!(reviewed.best_holds && reviewed.best() == losing.held_by);
                self.held += 1;
            }
        }
        found
    }

    /// The hint where the game was lost, for a search that chose the losing move.
    fn hint(&mut self, position: &Position, rule: Rule, chosen: Point) {
        let hint = Hint::find(position, rule, chosen, &mut empty_table(), &mut || Continue(()));
        match hint.reasons.last() {
            Some(Reason::LastsLongest) => self.wins(&after(position, rule, hint.point), rule),
            Some(Reason::WinsIn(_)) => self.wins(position, rule),
            Some(Reason::StopsWin) => self.holds(position, rule, hint.point),
            _ => {}
        }
    }

    /// A move in a won position, as if that were a puzzle.
    fn attempt(&mut self, position: &Position, rule: Rule, point: Point) {
        let next = after(position, rule, point);
        match puzzle::check(position, rule, point, &mut empty_table(), &mut || Continue(())) {
            Verdict::Right { defence, merit: Merit::Wins { .. } } => {
                self.wins(&after(&next, rule, defence), rule);
                self.right += 1;
            }
            Verdict::Wrong { refutation, grounds } => {
                match grounds {
                    Grounds::Loses { .. } => self.wins(&next, rule),
                    Grounds::NoForcedWin => self.holds(&next, rule, refutation[0]),
                    Grounds::Estimate { .. } => panic!("an estimate refutes nothing"),
                }
                self.wrong += 1;
            }
            _ => {}
        }
    }

    /// The review, and then a hint and puzzles at the places that it points to.
    fn game(&mut self, game: &Game) {
        let (found, rule) = (self.review(game), game.rule());
        let losing = found.losing_move.as_ref().map(|losing| losing.number);
        let missed = found.moves.iter().position(|each| each.missed_win().is_some());
        if let Some(each) = losing.map(|number| &found.moves[number - 1])
            && let Turn::Stone(point) = each.turn
        {
            self.hint(&each.before, rule, point);
        }
        for each in losing.into_iter().chain(missed).filter_map(|index| found.moves.get(index)) {
            if let Turn::Stone(point) = each.turn {
                self.attempt(&each.before, rule, point);
            }
        }
    }
}

fn self_play(rule: Rule, levels: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(Size::new(15).unwrap(), rule);
    let mut engine = Engine::new(&mut [], seed);
    for level in levels.into_iter().cycle() {
        let point = engine.choose(game.position(), rule, level, |_| Continue(()));
        if point.is_none_or(|point| game.play(point).is_err()) || game.outcome().is_some() {
            break;
        }
    }
    game
}

#[test]
fn the_solver_refutes_nothing_that_is_said_of_self_play_games() {
    use Level::*;
    let mut audit = Audit::default();
    for (rule, levels, seed) in [
        (Rule::Freestyle, [One, Two], 1),
        (Rule::Renju, [Two, Easy], 2),
        (Rule::Freestyle, [Easy, Medium], 3),
        (Rule::Renju, [Six, Four], 4),
    ] {
        audit.game(&self_play(rule, levels, seed));
    }
    let Audit { holds, wins, missed_wins, held, right, wrong } = audit;
    assert!([holds, wins, missed_wins, held, right, wrong].iter().all(|&it| it > 0), "{audit:?}");
    println!("{audit:?}");
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn the_solver_refutes_nothing_that_is_said_of_tournament_games() {
    let (rows, mut audit) = (corpus_table("psq/expected.tsv"), Audit::default());
    let games: Vec<_> = rows.iter().filter(|row| row["reason"] == "five").collect();
    for row in games.iter().step_by(games.len() / 6) {
        let file = std::fs::read(corpus(&format!("psq/{}", row["file"]))).unwrap();
        let options = Options::new(None, row["rule"].parse().ok());
        audit.game(&Reader::new(&file, options).single().unwrap().game);
    }
    assert!(audit.wins > 0 && audit.holds > 0 && audit.right > 0, "{audit:?}");
    println!("{audit:?}");
}
