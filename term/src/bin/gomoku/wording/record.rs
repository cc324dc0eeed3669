//! What a record says of its game, for lists, captions and handouts.

use gomoku256::formats::{NodeId, Tree};
use gomoku256::picture::Caption;
use gomoku256_core::controller::{Controller, Player};
use gomoku256_core::{ByColor, Color, Outcome};

use super::one_line;
use crate::language::{Language, say};

/// Starts each line of comment that a review has written, so that the next one replaces only those.
pub(crate) const SIGNATURE: &str = "gomoku256: ";

/// A comment as readers want it, with no signature on a review's lines.
pub(crate) fn unsigned(comment: &str) -> String {
    Vec::from_iter(comment.lines().map(|line| line.strip_prefix(SIGNATURE).unwrap_or(line)))
        .join("\n")
}

/// A side's name, or the level of a computer that has none.
pub(crate) fn name(game: &Tree, color: Color, language: Language) -> Option<String> {
    let root = game.properties(NodeId::ROOT);
    let computer = Some(root.player(color)).filter(|&player| player != Player::Human);
    root.name(color).as_deref().map(one_line).or(computer.map(|player| language.player(player)))
}

/// Black against White, unless neither has a name.
pub(crate) fn pairing([black, white]: [Option<&str>; 2], language: Language) -> Option<String> {
    let name = |name: Option<&str>, color| one_line(name.unwrap_or(language.side(color)));
    black
        .or(white)
        .map(|_| format!("{} - {}", name(black, Color::Black), name(white, Color::White)))
}

/// The game's own name. Beside the players', a database's number for it says nothing.
pub(crate) fn own_name(game: &Tree) -> Option<String> {
    let root = game.properties(NodeId::ROOT);
    let is_id = |name: &str| name.parse::<u64>().is_ok() && root.has_any_of(&["PB", "PW"]);
    root.text("GN").filter(|name| !is_id(name)).as_deref().map(one_line)
}

/// The game's name and its players, as far as it has them.
pub(crate) fn title(game: &Tree, language: Language) -> Option<String> {
    let [black, white] = Color::ALL.map(|color| name(game, color, language));
    match (own_name(game), pairing([black.as_deref(), white.as_deref()], language)) {
        (Some(own), Some(players)) => Some(say!(language, "{own}: {players}", "{own}：{players}")),
        (own, players) => own.or(players),
    }
}

/// Who won, and how if the record says. A library's main line is no game.
pub(crate) fn result(game: &Tree, language: Language) -> Option<String> {
    let played = Some(game.game()).filter(|main| main.fault.is_none() && !game.is_library())?.game;
    let outcome = played.outcome()?;
    let result = language.result(outcome);
    if matches!(outcome, Outcome::Recorded { .. }) {
        return Some(result);
    }
    let reason = language.reason(outcome, Controller::with_game(played, ByColor::default()).view());
    Some(say!(language, "{result}: {reason}", "{result}：{reason}"))
}

/// The players, the result, and the comment on a position.
pub(crate) fn caption(game: &Tree, node: NodeId, language: Language) -> Caption {
    let parts =
        Vec::from_iter([title(game, language), result(game, language)].into_iter().flatten());
    let text = unsigned(&game.properties(node).remarks().unwrap_or_default());
    Caption { heading: parts.join("\n"), text }
}
