//! Live analysis, the review, hints and puzzles.

use std::ops::ControlFlow::Continue;

use gomoku256_core::engine::Slot;

use super::*;
use crate::app::TerminalRequest;
use crate::coach::puzzle::lessons;
use crate::coach::review::review;
use crate::coach::{Budget, glossary};
use crate::computer::{Computer, Finding, Work};
use crate::session::Stage;

/// White leaves an open three alone at move 6.
const LOST: &str = ":h8 h9 i8 g7 j8 a1 k8 l8 g8\n";

impl Bench {
    /// Does all the work that is awaited, as the worker would.
    pub(super) fn settled(mut self) -> Self {
        let cli = Cli::parse_from(["gomoku", "--seed", "1"]);
        let mut computer = Computer::new(&cli.play, Language::English).unwrap();
        while let Some(work) = self.controls.app.session.awaited_work() {
            let pace = self.controls.app.session.begin_work();
            let finding = match &work {
                // A whole review takes seconds.
                Work::Review(game) => {
                    let budget = Budget::Nodes { nodes: 20_000, reserve: 200_000 };
                    let table = &mut vec![Slot::EMPTY; 1 << 16];
                    review(game, budget, table, |_, _| Continue(()))
                        .map(Box::new)
                        .map(Finding::Review)
                }
                _ => computer.work(&work, pace, &mut |_| Continue(())),
            };
            self.controls.take(&work, finding.unwrap());
        }
        self.keys("\0")
    }

    fn analysed(mut self) -> Self {
        let work = self.controls.app.session.work().unwrap();
        soak::do_hastily(&mut self.controls, &work, 1);
        self.keys("\0")
    }

    #[track_caller]
    pub(super) fn shows(self, words: &str) -> Self {
        let panel = self
            .text()
            .lines()
            .map(|line| line.chars().skip(45).collect::<String>())
            .collect::<Vec<_>>();
        let flowed = panel.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            self.text().contains(words) || flowed.contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
        self
    }

    fn stage(&self) -> Stage {
        self.controls.app.session.puzzles().unwrap().stage.clone()
    }
}

#[test]
fn analysis_asks_two_people_first_and_rests_when_it_is_off() {
    let bench = Bench::plain("").keys(OPENING).keys("i").shows("The game is not over");
    let bench = bench.keys("n");
    assert_eq!(bench.controls.app.session.work(), None);
    let bench = bench.keys("iy").shows("Analysing...").analysed().shows("depth 1");
    assert_eq!(
        (bench.controls.app.session.suggestions().len(), bench.controls.app.session.work()),
        (3, None)
    );
    assert_eq!(bench.keys("[i").controls.app.session.work(), None);

    assert!(Bench::plain("--white easy").keys("i").controls.app.session.is_analysing());
    assert!(!Bench::plain("").keys(WIN).keys("iay").controls.app.session.is_analysing());
}

#[test]
fn a_result_for_an_earlier_position_is_never_shown() {
    let bench = Bench::plain("").keys(WIN).keys("[i").analysed().shows("Black wins in 1");
    let mut bench = bench.keys("[").shows("Analysing...");
    let late = bench.controls.app.session.work().unwrap();
    bench = bench.keys("[");
    soak::do_hastily(&mut bench.controls, &late, 1);
    assert!(bench.controls.app.session.analysis().is_none());
}

#[test]
fn a_line_is_previewed_and_added_as_one_change() {
    let before = record(&Bench::plain("").keys(LOST));
    let mut bench = Bench::plain("").keys(LOST).keys("[[[[i").analysed().keys("ff");
    let line = bench.controls.app.preview().unwrap().moves.clone();
    assert_eq!(line, bench.controls.app.session.suggestions()[1].moves);
    bench = bench.keys("\n}");
    assert!(bench.controls.app.session.is_in_variation());
    assert!(bench.controls.app.session.board().moves().ends_with(&line));
    assert_eq!(record(&bench.keys("u")), before);
}

#[test]
fn the_review_opens_at_the_losing_move_and_its_graph_takes_clicks() {
    let bench = Bench::plain("").keys(LOST).keys("g").shows("Reviewing: 0%");
    assert_eq!(bench.keys("\x1b").controls.app.session.work(), None);

    let mut bench = Bench::plain("").keys(LOST).keys("g").settled();
    bench = bench.shows("move 6 of 9").shows("White's losing move was 6. a1").shows("Accuracy");
    let forced = bench.controls.app.session.suggestions().remove(0).moves;
    assert_eq!(forced.len(), 3);
    let row = bench.text().lines().position(|line| line.contains("Accuracy")).unwrap();
    let column =
        bench.text().lines().nth(row).unwrap().split("Accuracy").next().unwrap().chars().count();
    bench.send(mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row as u16 - 2));
    let bench = bench.shows("move 1 of 9").keys("\x1b\x1b");
    assert!(!bench.controls.app.session.has_review());
    assert!(!bench.keys("gu").controls.app.session.has_review(), "the game has changed");
}

#[test]
fn mistakes_are_tried_again_and_the_game_waits() {
    let bench = Bench::plain("").keys(LOST).keys("g").settled();
    let (game, count) =
        (record(&bench), bench.controls.app.session.reviewed().unwrap().review.moves.len());
    let mut bench = bench.keys("d");
    while !bench.text().contains("At move 6") {
        assert!(bench.controls.app.session.puzzles().unwrap().index < count);
        bench = bench.keys(")");
    }
    let bench = bench.keys(":p16\n").settled().shows("p16 loses in 2");
    assert!(matches!(bench.stage(), Stage::Refuted(line, _) if line.len() == 3));
    let bench = bench.keys("\nt").settled().keys("\n").settled();
    assert_eq!(bench.stage(), Stage::Solved);
    assert_eq!(record(&bench.keys("\x1b").shows("move 6 of 9")), game);
}

#[test]
fn an_opening_rules_stones_are_nobodys_mistakes() {
    let stones_at_first_mistake = |arguments, game| {
        let bench = Bench::plain(arguments).keys(game).keys("g").settled().keys("d");
        bench.controls.app.session.puzzles().unwrap().exercise().position.occupied().len()
    };
    // The second stone, in the corner, is White's mistake only if White laid it.
    assert!(stones_at_first_mistake("", ":h8 a1 i8 h9 j8 a3 p1 k8 p3 resign\n") < 3);
    let swap2 = ":h8 a1 i8 white h9 j8 a3 p1 k8 p3 resign\n";
    assert!(stones_at_first_mistake("--opening swap2", swap2) >= 3);
}

#[test]
fn every_lesson_and_every_term_fits_the_usual_window() {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    for (arguments, language) in [("", Language::English), ("--lang zh", Language::Chinese)] {
        let mut bench = Bench::plain(arguments).keys(":learn\n");
        for each in lessons() {
            let end = String::from_iter(each.text(language).chars().rev().take(2));
            let text = String::from_iter(squeezed(&bench.text()).chars().rev());
            assert!(text.contains(&end) && !bench.text().contains(" .."), "{}", bench.text());
            bench = bench.keys(")");
        }
        bench = bench.keys("??");
        for page in 0..glossary::PAGES.len() {
            bench = bench.keys("?");
            let text = squeezed(&bench.text()).replace('│', "");
            for (term, meaning) in glossary::page(page, language) {
                assert!(text.contains(&squeezed(&format!("{term}{meaning}"))), "{}", bench.text());
            }
        }
        assert!(bench.keys("?").controls.app.overlay.is_none());
    }
}

#[test]
fn a_hint_says_why_in_review_and_after_a_resignation() {
    let hint = |keys| {
        let mut bench = Bench::plain("").keys(keys);
        let work @ Work::Hint(_) = bench.controls.app.session.work().unwrap() else {
            panic!("{keys}")
        };
        let cli = Cli::parse_from(["gomoku"]);
        let (mut computer, pace) = (
            Computer::new(&cli.play, Language::English).unwrap(),
            bench.controls.app.session.begin_work(),
        );
        let finding: Finding = computer.work(&work, pace, &mut |_| Continue(())).unwrap();
        bench.controls.take(&work, finding);
        bench.controls.app.session.take_remarks().pop().unwrap().text
    };
    assert_eq!(hint(":h8 g8 i8 a3 j8 a5 k8 p1 l8\n[[t"), "Hint: l8. It blocks a four.");
    assert_eq!(hint(":h8 g8 i8 a3 j8 a5 k8 resign\nt"), "Hint: l8. It blocks a four.");
}

#[test]
fn the_moves_shown_are_copied() {
    let bench = Bench::plain("").keys(":h8 i9 j10\n[y");
    assert_eq!(bench.controls.app.request, Some(TerminalRequest::Copy("h8 i9".into())));
}
