//! Whatever is done, a program that is killed comes back to it. `GOMOKU_SOAK` sets the steps.

mod storing;

use std::path::Path;

use clap::Parser;
use gomoku256::formats::{Document, Format, NodeId};
use gomoku256_core::controller::{Choice, Command, Settings};
use gomoku256_core::opening::Opening;
use gomoku256_core::{Color, Symmetry};
use gomoku256_tests::random::Rng;
use gomoku256_tests::soak::{self, pick};

use super::{Scope, Seek, Session};
use crate::cli::Cli;
use crate::language::Language;
use crate::storage::Folders;

fn start(arguments: &str, folder: &Path) -> Session {
    let cli = Cli::parse_from(["gomoku"].into_iter().chain(arguments.split_whitespace()));
    let mut session = Session::new(&cli.play, Language::English).unwrap();
    session.is_at_terminal = true;
    session.store_in(
        Folders { state: Some(folder.into()), archive: Some(folder.join("games")) },
        &cli.play,
    );
    session
}

/// What the core's soak would ask for, in the session's words, if it applies now.
pub(crate) fn random_command(session: &mut Session, rng: &mut Rng) {
    let (scope, is_on_board) = (session.scope(), session.is_on_board());
    let view = if is_on_board { session.board() } else { session.view() };
    let has_game = session.puzzles().is_none() && !session.is_setting_up();
    let handled = match (scope, soak::club_command(rng, view)) {
        (Scope::Question | Scope::Form, Command::Step(arrow)) => session.step_in_dialog(arrow),
        (Scope::Question, Command::Answer(yes)) => session.answer(yes),
        (Scope::Question | Scope::Form, Command::Select) => session.confirm(),
        (Scope::Question | Scope::Form, _) => session.close_dialog(),
        (Scope::Paused, command @ (Command::Pause | Command::Select)) => session.tell_game(command),
        (Scope::Paused, _) | (_, Command::Answer(_) | Command::Menu) => Ok(()),
        (_, Command::Step(arrow)) => session.step(arrow),
        (_, Command::Aim(point)) => session.aim(point),
        (_, Command::Select) => session.select(),
        (_, Command::Play(point)) => session.play(point),
        (_, Command::Cancel) => session.cancel(),
        (Scope::Setup, _) => Ok(()),
        (_, Command::Undo) => session.undo(),
        (_, Command::Redo) => session.redo(),
        (_, Command::Hint) => session.hint(),
        (_, Command::Focus(_)) => {
            session.seek(pick(rng, &[Seek::Start, Seek::Back, Seek::Forward]))
        }
        _ if !has_game => Ok(()),
        (_, Command::Pass) => session.pass(),
        (_, Command::NewGame) => session.open_form(),
        (_, command) => session.tell_game(command),
    };
    session.report(handled);
}

fn random_step(session: &mut Session, rng: &mut Rng) {
    let is_in_record = session.is_on_board() && !session.is_setting_up();
    let handled = match rng.u8(..20) {
        0 if is_in_record => match rng.u8(..4) {
            0 => session.promote(),
            1 => session.delete_variation(),
            2 => session.next_variation(),
            _ => session.set_comment("]"),
        },
        1 if is_in_record && rng.u8(..4) == 0 => session.begin_setup(),
        2 if is_in_record => session.seek(Seek::Back),
        4 if is_in_record && session.puzzles().is_none() => match rng.u8(..12) {
            0 => session.add_position(),
            1 => session.ask_to_remove_game(),
            2 => session.rename_game("]"),
            _ => session.turn_board(pick(rng, &Symmetry::ALL)),
        },
        3 if is_in_record => pick(rng, &[Session::pass, Session::undo])(session),
        1..6 if session.scope() == Scope::Setup => {
            pick(rng, &[Session::switch_turn, Session::study_setup, Session::play_setup])(session)
        }
        _ => return random_command(session, rng),
    };
    session.report(handled);
}

/// All that has to survive, but for the clocks, which run meanwhile.
fn state(session: &Session) -> String {
    let (controller, tree) = (&session.game.controller, session.notebook().tree().clone());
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
                session.answer(true).unwrap();
                assert_eq!(state(&session), before, "seed {seed}");
                resumed += 1;
            }
        }
    }
    assert!(resumed > 50, "{resumed}");
}
