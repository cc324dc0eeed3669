//! Whatever is done, a program that is killed comes back to it. `GOMOKU_SOAK` sets the steps.

use std::path::Path;

use clap::Parser;
use gomoku256::formats::{Document, Format, NodeId};
use gomoku256_core::controller::{Command, Settings};
use gomoku256_core::opening::Opening;
use gomoku256_core::{Color, Point};
use gomoku256_tests::random::Rng;
use gomoku256_tests::soak::{self, pick};

use super::{Editing, Session, Studying};
use crate::cli::Cli;
use crate::language::Language;
use crate::storage::Folders;

fn start(arguments: &str, folder: &Path) -> Session {
    let cli = Cli::parse_from(["gomoku"].into_iter().chain(arguments.split_whitespace()));
    let mut session = Session::new(&cli.play, Language::English).unwrap();
    session.keep_in(
        Folders { state: Some(folder.into()), archive: Some(folder.join("games")) },
        &cli.play,
    );
    session
}

fn random_step(session: &mut Session, rng: &mut Rng) {
    let view = session.view();
    let near = Point::new(7, 7).and_then(|center| center.offset(rng.i8(-2..=2), rng.i8(-2..=2)));
    let choice = rng.choice(Vec::from_iter(view.choices())).map(Command::Choose);
    let offer = rng.choice(view.offers()).filter(|_| rng.bool());
    match rng.u8(..20) {
        0 => {
            let edits = [
                Studying::Promote,
                Studying::Delete,
                Studying::NextVariation,
                Studying::Comment("]".into()),
            ];
            session.study(rng.choice(edits).unwrap());
        }
        1 if rng.u8(..4) == 0 => session.edit(Editing::Begin),
        1..6 if session.is_editing() => {
            session.edit(pick(rng, &[Editing::SwitchTurn, Editing::Study, Editing::Play]))
        }
        2 => drop(session.apply(pick(rng, &[Command::Pass, Command::OfferDraw, Command::Undo]))),
        3..10 if view.protocol().is_some() => {
            choice.or(offer.or(near).map(Command::Play)).map(|command| session.apply(command));
        }
        _ => drop(session.apply(soak::command(rng, view))),
    }
}

/// All that has to survive, but for the clocks, which run meanwhile.
fn state(session: &Session) -> String {
    let (controller, tree) = (&session.controller, session.notebook.tree().clone());
    let mut tree = Document::from(tree);
    let root = tree.games_mut()[0].properties_mut(NodeId::ROOT);
    ["XBL", "XWL", "RU", "RE"].iter().for_each(|name| root.remove(name));
    let sgf = String::from_utf8(tree.write(Format::Sgf).unwrap().bytes).unwrap();
    let (view, game) = (controller.view(), controller.game());
    let clocks =
        Color::ALL.map(|color| view.clock(color).map(|clock| clock.left_ms.div_ceil(60_000)));
    let play = (
        game.position(),
        game.outcome(),
        view.score(),
        controller.seats(),
        view.terms().alternate,
        clocks,
    );
    format!("{sgf}{play:?}")
}

#[test]
fn a_killed_session_resumes_as_it_was() {
    let mut resumed = 0;
    for (Settings { size, rule, .. }, seed) in soak::sessions().zip(0..).step_by(4) {
        let (mut rng, folder) = (Rng::with_seed(seed), tempfile::tempdir().unwrap());
        let opening = pick(&mut rng, Opening::ALL);
        let (size, rule) = opening.required_board().unwrap_or((size, rule));
        let opening = if opening.fits(size, rule) { opening } else { Opening::Free };
        let more = pick(&mut rng, &["", "--names 甲,乙", "--clock 600.5"]);
        let mut session = start(
            &format!("--size {size} --rule {rule} --opening {opening} {more}"),
            folder.path(),
        );
        for _ in 0..soak::STEPS_A_SESSION / 20 {
            (0..20).for_each(|_| random_step(&mut session, &mut rng));
            let (before, has_begun) =
                (state(&session), session.game().can_undo() && session.game().outcome().is_none());
            drop(session);
            session = start("", folder.path());
            assert!(session.question().is_some() || !has_begun, "{before}");
            if session.question().is_some() {
                session.apply(Command::Answer(true));
                assert_eq!(state(&session), before, "seed {seed}");
                resumed += 1;
            }
        }
    }
    assert!(resumed > 50, "{resumed}");
}
