//! What the board shows of the app.

use gomoku256::formats;
use gomoku256::picture::{Diagram, Variation, Verdict};
use gomoku256_core::engine::Score;
use gomoku256_core::{Color, Point, Position, opening};

use super::signs::branch_letter;
use crate::app::App;
use crate::coach::review::{Mark, percent};
use crate::explorer::{Answer, Move};
use crate::session::{Branch, Suggestion};
use crate::wording::one_line;

/// Of the moves that games have, the board shows so many.
const TOP_MOVES: usize = 6;

pub(super) fn of(app: &App, branches: &[Branch]) -> Diagram {
    let (session, view) = (&app.session, app.session.board());
    if session.view().is_hidden() {
        return Diagram::new(Position::new(view.settings().size));
    }
    let mut diagram = session.diagram(app.shows_numbers);
    diagram.cursor = view.selected_choice().is_none().then(|| view.cursor());
    diagram.fouls = view.foul_stones();
    diagram.forbidden = view.forbidden_points();
    diagram.allowed = view.allowed_points();
    for color in Color::ALL.into_iter().filter(|_| app.shows_threats && view.outcome().is_none()) {
        let threats = view.settings().rule.threats(&diagram.position, color);
        diagram.threes |= threats.open_threes;
        diagram.fours |= threats.fours;
    }
    for (index, &Branch { action, breaks_rule, .. }) in branches.iter().enumerate() {
        if let Some(opening::Action::Place(point)) = action {
            diagram.variations.push(Variation { point, letter: branch_letter(index), breaks_rule });
        }
    }
    add_advice(&mut diagram, app);
    diagram
}

/// What an analysis, the explorer or a review has to say. A line on the board pushes the rest aside.
fn add_advice(diagram: &mut Diagram, app: &App) {
    let (session, to_move) = (&app.session, diagram.position.to_move());
    let reviewed = session.reviewed().filter(|_| !session.is_setting_up());
    let last = reviewed.and_then(|reviewed| reviewed.move_at(session.node()));
    diagram.verdict = last.and_then(|last| last.mark).map(verdict);
    if let Some(line) = app.preview().map(|preview| &preview.moves[..]).or(session.puzzle_line()) {
        let colors = [to_move, !to_move].into_iter().cycle();
        diagram.preview = line.iter().copied().zip(colors).collect();
    } else if session.is_analysing() {
        let candidate = |line: Suggestion| Some((line.moves[0], figure(line.score?)));
        diagram.candidates = session.suggestions().into_iter().filter_map(candidate).collect();
    } else if let Some(answer) = session.explored() {
        diagram.candidates = known_moves(&answer);
    } else {
        let better = last.filter(|last| last.mark.is_some()).and_then(|last| last.best());
        let is_vacant = |&point: &Point| diagram.position.stone_at(point).is_none();
        diagram.candidates =
            Vec::from_iter(better.filter(is_vacant).map(|point| (point, "!".into())));
    }
}

/// The most played moves with their percentage of the games, and all that have a label, a verdict or
/// no games with a sign.
fn known_moves(answer: &Answer) -> Vec<(Point, String)> {
    let candidate = |(rank, each): (usize, &Move)| {
        let figure = match (each.results.games, &each.label, each.verdict) {
            (games @ 1.., ..) if rank < TOP_MOVES => {
                ((200 * games / answer.results.games).div_ceil(2)).clamp(1, 99).to_string()
            }
            (_, Some(label), _) => one_line(label),
            (_, _, Some(formats::Verdict::Win(moves))) => counted("W", moves),
            (_, _, Some(formats::Verdict::Loss(moves))) => counted("L", moves),
            (_, _, Some(formats::Verdict::Draw)) => "=".into(),
            (0, ..) => "+".into(),
            _ => return None,
        };
        Some((each.point()?, figure))
    };
    answer.moves.iter().enumerate().filter_map(candidate).collect()
}

/// A letter, with a number of moves if that fits the two cells that a point has.
fn counted(letter: &str, moves: Option<u16>) -> String {
    moves.filter(|&moves| moves < 10).map_or(letter.into(), |moves| format!("{letter}{moves}"))
}

pub(super) fn verdict(mark: Mark) -> Verdict {
    match mark {
        Mark::Inaccuracy => Verdict::Inaccuracy,
        Mark::Mistake => Verdict::Mistake,
        Mark::Blunder => Verdict::Blunder,
        Mark::MissedWin => Verdict::MissedWin,
    }
}

/// A score in the two cells that a point has.
fn figure(score: Score) -> String {
    match score {
        Score::WinIn(moves) => counted("W", Some(moves.into())),
        Score::LossIn(moves) => counted("L", Some(moves.into())),
        Score::Estimate(_) => percent(score.chance_per_mille()).replace('%', ""),
    }
}
