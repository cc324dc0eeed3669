//! Puzzles as HTML: several to a page, and their answers at the end.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use gomoku256::picture::Diagram;
use gomoku256_core::engine::Slot;
use gomoku256_core::{Game, Point};

use super::Problem;
use super::html::{Html, paragraphs, stone, turn};
use crate::coach::empty_table;
use crate::coach::puzzle::{Puzzle, solution};
use crate::language::say;

/// A puzzle may take so many times its share of the time that is left, since most take far less.
const SHARES: u32 = 4;

impl Html {
    /// Numbered from `first`.
    pub(super) fn puzzles(&mut self, problems: &[&Problem], first: usize) {
        let language = self.language;
        self.push("<section class=\"puzzles figures\">\n");
        for (number, Problem { tree, node, puzzle, .. }) in (first..).zip(problems) {
            let mut diagram = Diagram::of_node(tree, *node);
            diagram.position = puzzle.position;
            let (name, to_move) =
                (say!(language, "Puzzle {number}", "第 {number} 题"), puzzle.position.to_move());
            let (turn, rule) = (language.turn(to_move), language.rule(puzzle.rule));
            let task = say!(language, "{}{turn}, {rule}", "{}{turn}，{rule}", stone(to_move));
            self.figure(&diagram, false, [&name, &task], &paragraphs(puzzle.text(language)));
        }
        self.push("</section>\n");
    }

    /// Returns how many have no answer.
    pub(super) fn answers(&mut self, problems: &[&Problem], patience: Duration) -> usize {
        if problems.is_empty() {
            return 0;
        }
        let (language, end, mut unanswered) = (self.language, Instant::now() + patience, 0);
        let mut to_solve =
            problems.iter().filter(|problem| problem.answer.is_empty()).count() as u32;
        let mut table = if to_solve > 0 { empty_table() } else { Vec::new() };
        self.push(&format!(
            "<section class=\"answers\">\n<h2>{}</h2>\n<div class=\"figures\">\n",
            language.pick("Answers", "答案")
        ));
        for (number, Problem { tree, puzzle, answer, .. }) in (1..).zip(problems) {
            let name = say!(language, "Answer {number}", "答案 {number}");
            if !answer.is_empty() {
                self.figures(tree, answer, Some(&name));
                continue;
            }
            let time = end.saturating_duration_since(Instant::now()) / to_solve.div_ceil(SHARES);
            to_solve -= 1;
            match solve(puzzle, &mut table, time) {
                Some(line) => self.found_answer(puzzle, &line, &name),
                None => {
                    unanswered += 1;
                    let none = language.pick("none is known", "暂无");
                    self.push(&format!("<h3>{name} <small>{none}</small></h3>\n"));
                }
            }
        }
        self.push("</div>\n</section>\n");
        unanswered
    }

    fn found_answer(&mut self, puzzle: &Puzzle, line: &[Point], name: &str) {
        let (mut game, mut moves) = (Game::from_position(puzzle.position, puzzle.rule), Vec::new());
        for (number, &point) in (1..).zip(line) {
            moves.push(turn(number, game.position().to_move(), &point.to_string()));
            // The line may end in a foul.
            let _ = game.play_recorded(point);
        }
        let mut diagram = Diagram::new(*game.position());
        diagram.numbers = line.iter().copied().zip(1..).collect();
        diagram.winning = game.winning_stones();
        let subtitle = self.language.pick("the solver's", "由求解器解出");
        self.figure(
            &diagram,
            false,
            [name, subtitle],
            &format!("<p class=\"moves\">{}</p>\n", moves.join(" ")),
        );
    }
}

/// Only a win that is proved goes on paper.
fn solve(puzzle: &Puzzle, table: &mut [Slot], time: Duration) -> Option<Vec<Point>> {
    let start = Instant::now();
    let watch = &mut || if start.elapsed() < time { Continue(()) } else { Break(()) };
    solution(&puzzle.position, puzzle.rule, table, watch)
        .filter(|found| !found.is_guess)
        .map(|found| found.line)
}
