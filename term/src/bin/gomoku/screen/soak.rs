//! Random input through the full screen, held to the array referee. `GOMOKU_SOAK` sets the steps.

use std::ops::ControlFlow;

use clap::Parser;
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use gomoku256::formats::NodeId;
use gomoku256_core::controller::{Choice, Settings};
use gomoku256_core::engine::{Engine, Limits, Slot};
use gomoku256_core::{ByColor, Color, Outcome};
use gomoku256_tests::random::{Rng, point_near};
use gomoku256_tests::soak::{self, pick};
use gomoku256_tests::{Board, Referee};

use super::canvas::{Canvas, Look};
use super::click::Click;
use super::controls::Controls;
use super::{burst, frame, painter};
use crate::app::list::Kind;
use crate::app::{App, Overlay, Purpose};
use crate::cli::Cli;
use crate::coach::Budget;
use crate::coach::hint::Hint;
use crate::coach::review::review;
use crate::computer::{Finding, Subject, Work};
use crate::explorer::Explorer;
use crate::language::Language;
use crate::session::{Scope, Session, Stage, random_command};
use crate::theme::{Depth, Theme};

fn open(mut settings: Settings, rng: &mut Rng) -> Controls {
    let (terms, language) =
        (soak::terms(rng, &mut settings), pick(rng, &[Language::English, Language::Chinese]));
    let (Settings { size, rule, players, .. }, opening) = (settings, terms.opening);
    // Real time passes here, so the clock is too long to decide anything.
    let clock = if terms.clock.is_some() { " --clock 600+1" } else { "" };
    let [black, white] = Color::ALL.map(|color| players[color]);
    let line = format!(
        "gomoku --size {size} --rule {rule} --black {black} --white {white} --opening {opening}{clock}"
    );
    let mut session = Session::new(&Cli::parse_from(line.split(' ')).play, language).unwrap();
    session.is_at_terminal = true;
    Controls::new(session)
}

fn random_window(rng: &mut Rng) -> Canvas {
    let depth =
        pick(rng, &[Depth::Monochrome, Depth::Colors16, Depth::Colors256, Depth::TrueColor]);
    let look = Look { theme: Theme { depth, ascii: rng.u8(..4) == 0 }, narrow: rng.u8(..4) != 0 };
    let (width, height) = if rng.u8(..8) == 0 { (0, 0) } else { (60, 20) };
    Canvas::new(rng.usize(width..150), rng.usize(height..56), look)
}

fn random_event(rng: &mut Rng, window: &Canvas) -> Event {
    use MouseEventKind::{Down, Moved, ScrollDown, ScrollUp};

    let (column, row) =
        (rng.u16(..=window.area.width as u16), rng.u16(..=window.area.height as u16));
    let kind = pick(rng, &[Down(MouseButton::Left), Moved, ScrollUp, ScrollDown]);
    let typed = rng
        .choice(Vec::from_iter(
            "hjkl urtxanmy[[[[]]{}#vvzz?:8中悔棋+^-w*!'ebpc/siffgdd())bb%|;@".chars(),
        ))
        .unwrap();
    let key = pick(rng, &[KeyCode::Enter, KeyCode::Esc, KeyCode::Esc, KeyCode::Backspace]);
    match rng.u8(..10) {
        0 => Event::Paste(
            pick(rng, &["c3 d4", "99 1", "\x1b[2J\t\u{301}", "３，４"]).repeat(rng.usize(..40)),
        ),
        1..3 => Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
        3..6 => Event::Key(KeyCode::Char(typed).into()),
        _ => Event::Key(key.into()),
    }
}

/// What happens to people by accident: the wheel, a paste, a paste as keys, or an input method's text.
fn random_slip(rng: &mut Rng, window: &Canvas) -> Vec<Event> {
    let text =
        pick(rng, &["xy undo\nresign\n", "quit", "u u u", "[[ y \n\n", "ay ay", "悔棋", "认输"]);
    let (column, row) =
        (rng.u16(..=window.area.width as u16), rng.u16(..=window.area.height as u16));
    let kind = pick(rng, &[MouseEventKind::ScrollUp, MouseEventKind::ScrollDown]);
    match rng.u8(..3) {
        0 => vec![Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })],
        1 => vec![Event::Paste(text.into())],
        _ => burst::of_text(text),
    }
}

/// The screen offers exactly the board's points to the mouse, and holds no control character.
fn assert_sound(frame: &Canvas, app: &App) {
    let position = app.session.board().position();
    let glyphs = || frame.rows.iter().flatten().filter_map(|cell| cell.glyph);
    assert_eq!(glyphs().find(|glyph| glyph.is_control()), None);
    let points = frame.buttons.iter().filter_map(|(_, click)| match click {
        Click::Point(point) => Some(*point),
        _ => None,
    });
    if !frame.too_small && app.overlay.is_none() && app.session.is_on_board() {
        assert_eq!(position.vacant() | position.occupied(), points.collect());
    }
}

/// Closes whatever would let the next random key touch a file.
pub(super) fn keep_off_files(app: &mut App) {
    app.overlay.take_if(|overlay| match overlay {
        Overlay::Text(purpose, _) => *purpose == Purpose::Save,
        Overlay::List(list) => matches!(list.kind, Kind::Folder(..)),
        _ => false,
    });
}

/// The game is legal, it is the record's main line, and the board shows the node that is looked at.
fn assert_agrees(session: &Session) {
    let (game, tree) = (session.game(), session.notebook().tree());
    let referee = Referee::replay(game).expect("every move is legal");
    assert_eq!(referee.board, Board::from(game.position()));
    assert_eq!(referee.outcome, game.outcome().filter(|outcome| !outcome.is_declared()));

    let main = tree.game();
    assert_eq!((main.game.position(), main.fault), (game.position(), None));
    assert_eq!(main.game.outcome().map(Outcome::winner), game.outcome().map(Outcome::winner));
    if let Some(puzzles) = session.puzzles().filter(|puzzles| puzzles.stage == Stage::Asking) {
        assert_eq!(game.position().to_move(), puzzles.exercise().position.to_move());
    }
    // A stone that waits for a yes is on the board, and not yet in the record.
    if !session.is_setting_up() && session.scope() != Scope::Question {
        assert_eq!(*tree.line(session.node()).game.position(), session.board().position());
    }
}

/// Does a work with hardly any search.
pub(super) fn do_hastily(controls: &mut Controls, work: &Work, seed: u64) {
    let stop = &mut || ControlFlow::Break(());
    let finding = match work {
        Work::Move(job) | Work::GuestMove(job, ..) => {
            Finding::Reply(job.run(&mut [], seed, |_| stop()))
        }
        Work::Hint(job) => {
            match job.run(&mut [], seed, |_| stop()).and_then(|action| action.point()) {
                Some(point) => Finding::Hint(Hint::of_shape(job.position(), job.rule(), point)),
                None => Finding::Reply(None),
            }
        }
        Work::Analysis(Subject { position, rule, moves }) => {
            let mut limits = Limits::default();
            limits.lines = 3;
            limits.depth = 1;
            limits.moves = *moves;
            let report = Engine::new(&mut [], seed).analyse(position, *rule, limits, |_| stop());
            Finding::Lines { report: report.into(), is_last: true }
        }
        Work::Review(game) => {
            let go_on = |_, _| ControlFlow::Continue(());
            Finding::Review(
                review(
                    game,
                    Budget::Nodes { nodes: 0, reserve: 0 },
                    &mut [Slot::EMPTY; 2048],
                    go_on,
                )
                .unwrap()
                .into(),
            )
        }
        Work::Read(sources) => {
            let read = Explorer::load(sources, &mut |_| ControlFlow::Continue(()));
            Finding::Read(read.unwrap().map(Box::new))
        }
        Work::Task(exercise) => Finding::Task(exercise.task(&mut [], stop)),
        Work::Judge(exercise, attempt) => Finding::Verdict(exercise.judge(attempt, &mut [], stop)),
        Work::Solution(exercise, position) => {
            Finding::Solution(exercise.solution(position, &mut [], stop))
        }
    };
    controls.take(work, finding);
}

#[test]
fn random_input_agrees_with_the_referee() {
    for (settings, seed) in soak::sessions().zip(0..) {
        let mut rng = Rng::with_seed(seed);
        let mut controls = open(settings, &mut rng);
        let mut shown = random_window(&mut rng);
        for _ in 0..soak::STEPS_A_SESSION {
            assert_agrees(&controls.app.session);
            let mut next = Canvas::new(shown.area.width, shown.area.height, shown.look);
            frame::draw(&mut next, &controls.app);
            assert_sound(&next, &controls.app);
            painter::difference(Some(&shown), &next).unwrap();
            shown = next;

            keep_off_files(&mut controls.app);
            match rng.u8(..100) {
                0..2 => shown = random_window(&mut rng),
                2..5 => {
                    let slip = random_slip(&mut rng, &shown);
                    slip.into_iter().for_each(|event| controls.handle(event, Some(&shown)));
                }
                5..40 => controls.handle(random_event(&mut rng, &shown), Some(&shown)),
                40..70 if controls.app.session.work().is_some() => {
                    let work = controls.app.session.work().unwrap();
                    do_hastily(&mut controls, &work, rng.u64(..));
                }
                _ => {
                    controls.stop_waiting();
                    controls.app.session.take_remarks();
                    random_command(&mut controls.app.session, &mut rng);
                    controls.catch_up();
                }
            }
        }
    }
}

/// Every question gets a no. Only a deliberate undo may take a move back: in a casual game, or
/// within one's own turn of an opening.
#[test]
fn without_a_yes_no_game_between_people_gains_a_variation_or_loses_a_move() {
    let (mut refused, mut slips) = (0, 0);
    for (mut settings, seed) in soak::sessions().zip(0..) {
        let mut rng = Rng::with_seed(seed);
        settings.players = ByColor::default();
        let mut controls = open(settings, &mut rng);
        let look = random_window(&mut rng).look;
        for _ in 0..soak::STEPS_A_SESSION {
            let mut shown = Canvas::new(80, 24, look);
            frame::draw(&mut shown, &controls.app);
            keep_off_files(&mut controls.app);
            let session = &mut controls.app.session;
            let before = session.game().moves().to_vec();
            let may_undo =
                !session.is_match() || session.last_actor() == Some(session.view().actor());

            let is_slip = rng.u8(..4) == 0;
            let events = match rng.u8(..3) {
                _ if is_slip => random_slip(&mut rng, &shown),
                0 => [
                    Event::Paste(near_center(&mut rng, session)),
                    Event::Key(KeyCode::Enter.into()),
                ]
                .into(),
                _ => vec![random_event(&mut rng, &shown)],
            };
            for event in events {
                controls.handle(event, Some(&shown));
                controls.stop_waiting();
                let session = &mut controls.app.session;
                if session.scope() == Scope::Question {
                    session.answer(false).unwrap();
                    refused += 1;
                }
                session.leave_puzzles();
            }
            let session = &controls.app.session;
            let tree = session.notebook().tree();
            assert!(
                session.game().moves().starts_with(&before) || may_undo && !is_slip,
                "seed {seed}: a move is lost"
            );
            assert!(!(is_slip && session.has_quit()), "seed {seed}");
            if !session.is_contest() || session.has_quit() {
                controls = open(settings, &mut rng);
                continue;
            }
            let forks =
                tree.main_line(NodeId::ROOT).filter(|&node| session.continuations(node).len() > 1);
            assert_eq!(forks.count(), 0, "seed {seed}: there is a variation");
            assert!(!session.is_in_variation(), "seed {seed}");
            slips += usize::from(is_slip && !before.is_empty());
        }
    }
    assert!(refused > 50 && slips > 200, "too little happened: {refused} questions, {slips} slips");
}

/// A typed entry that gets a game or its opening on.
fn near_center(rng: &mut Rng, session: &Session) -> String {
    let (board, size) = (session.board(), session.board().settings().size);
    let point = rng.choice(board.allowed_points().unwrap_or(board.offers()));
    match board.choices().next() {
        Some(Choice::Color(_)) => "black".into(),
        Some(_) => "offer 2".into(),
        None => point.unwrap_or_else(|| point_near(rng, size, size.center())).to_string(),
    }
}
