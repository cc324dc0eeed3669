//! What the soaks of the front ends share: their length, their commands, and the referee's say.

use std::env;

use gomoku256_core::controller::{
    Arrow, Command, Controller, Notice, Player, Settings, Terms, View,
};
use gomoku256_core::opening::Opening;
use gomoku256_core::{Bitboard, ByColor, Color, Game, MoveError, Outcome, Point, Rule};

use crate::opening::OpeningReferee;
use crate::random::{self, Rng};
use crate::{Board, Referee, sizes};

/// Long enough for games to end, and short enough that every size and rule comes round soon.
pub const STEPS_A_SESSION: usize = 200;

/// The settings of each session: every size and rule once, or again and again until there are as
/// many steps as `GOMOKU_SOAK` says.
///
/// # Panics
/// If the variable is not a number.
pub fn sessions() -> impl Iterator<Item = Settings> {
    let boards = sizes().flat_map(|size| Rule::ALL.iter().map(move |&rule| (size, rule)));
    let count = env::var("GOMOKU_SOAK").map_or(boards.clone().count(), |steps| {
        steps.parse::<usize>().expect("GOMOKU_SOAK is a number").div_ceil(STEPS_A_SESSION)
    });
    let mut rng = Rng::with_seed(9);
    boards.cycle().take(count).map(move |(size, rule)| {
        let player =
            |_| if rng.u8(..3) == 0 { pick(&mut rng, Player::CHOICES) } else { Player::Human };
        Settings::new(size, rule, ByColor::from_fn(player))
    })
}

/// One of the choices.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Any command, weighted so that dialogs close and games get somewhere.
pub fn command(rng: &mut Rng, view: View<'_>) -> Command {
    use Command::*;

    let size = view.settings().size;
    let arrow = pick(rng, &[Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right]);
    let anywhere = Point::from_index(rng.u8(..));
    let in_dialog =
        [Step(arrow), Step(arrow), Focus(rng.u8(..9)), Select, Answer(rng.bool()), Cancel];
    let own_stone = view.moves().iter().nth_back(1).copied().unwrap_or(size.center());
    match rng.u8(..100) {
        0..3 => pick(rng, &[Resign, Rematch, NewGame, Menu, Menu]),
        3..18 => pick(rng, &[Undo, Redo, Hint, Aim(anywhere), Play(anywhere)]),
        18..30 => pick(rng, &in_dialog),
        _ if view.dialog().is_some() => pick(rng, &in_dialog),
        30..60 if view.outcome().is_some() => pick(rng, &[Undo, Rematch]),
        30..60 if view.is_paused() => pick(rng, &[Cancel, Select]),
        30..36 => Play(rng.choice(view.forbidden_points()).unwrap_or(own_stone)),
        _ => Play(random::point_near(rng, size, own_stone)),
    }
}

/// Any opening rule, with or without a clock, and the settings changed so that it fits.
pub fn terms(rng: &mut Rng, settings: &mut Settings) -> Terms {
    let opening = pick(rng, Opening::ALL);
    (settings.size, settings.rule) =
        opening.required_board().unwrap_or((settings.size, settings.rule));
    let opening = if opening.fits(settings.size, settings.rule) { opening } else { Opening::Free };
    Terms::new(opening, pick(rng, &["", "0.2", "600+1"]).parse().ok(), rng.bool())
}

/// As [`command`], with the club's, and with points that get an opening to its end.
pub fn club_command(rng: &mut Rng, view: View<'_>) -> Command {
    use Command::*;

    let choice = rng.choice(Vec::from_iter(view.choices())).map(Choose);
    let wanted = rng.choice(view.allowed_points().unwrap_or(view.offers())).map(Play);
    match (rng.u8(..100), choice.or(wanted)) {
        (0..3, _) => pick(rng, &[Pass, Pass, OfferDraw, Pause]),
        (3..40, _) if view.is_hidden() => Pause,
        (3..50, Some(step)) => step,
        _ => command(rng, view),
    }
}

/// Holds a game at a club, with its opening's decisions, to the referee of the opening rules.
///
/// # Panics
/// Where they differ.
pub fn assert_club_agrees(controller: &Controller) {
    let (game, view) = (controller.game(), controller.view());
    let mut referee =
        OpeningReferee::new(view.terms().opening, game.position().size(), game.rule());
    for action in controller.actions() {
        assert!(referee.allows(action), "{action:?} {referee:?}");
        referee.take(action);
    }
    assert_eq!((Board::from(game.position()), view.actor()), (referee.game.board, referee.actor()));
    assert_eq!(game.outcome().filter(|outcome| !outcome.is_declared()), referee.game.outcome);
}

/// Holds a game and its view to the referee, whose state it returns.
///
/// # Panics
/// Where they differ.
pub fn assert_agrees(game: &Game, view: View<'_>) -> Referee {
    let mut shown = Referee::replay(game).expect("every move is legal");
    match game.outcome() {
        Some(Outcome::Resignation { .. }) => assert_eq!(shown.outcome, None),
        outcome => assert_eq!(outcome, shown.outcome, "{shown:?}"),
    }
    assert!(!matches!(shown.outcome, Some(Outcome::Foul(_))), "a foul was let through {shown:?}");

    shown.outcome = game.outcome();
    let Referee { rule, board, to_move, outcome, .. } = shown;
    assert_eq!((Board::from(&view.position()), view.position().to_move()), (board, to_move));
    assert_eq!(view.outcome(), outcome);
    assert!(board.size().contains(view.cursor()));

    let forbidden = |&point: &_| matches!(shown.check(point), Err(MoveError::Forbidden(_)));
    assert_eq!(view.forbidden_points(), board.vacant().filter(forbidden).collect(), "{shown:?}");
    let lines = Color::ALL.map(|color| board.winning_stones(rule, color));
    assert_eq!(view.winning_stones(), lines[0] | lines[1], "{shown:?}");
    let behind_foul = match view.notice() {
        Some(Notice::Forbidden(point, _)) => board.foul_stones(point),
        _ => Bitboard::EMPTY,
    };
    assert_eq!(view.foul_stones(), behind_foul, "{shown:?}");
    shown
}
