//! The explorer's lists: a position's moves, the games that reach it, and the players.

use gomoku256_core::Color;

use super::{Entry, Kind, List, Target, date_and_result};
use crate::explorer::words::{games, grouped};
use crate::explorer::{Move, Player};
use crate::language::say;
use crate::session::{Refused, Session};
use crate::wording::record::pairing;

/// More would take seconds to list. The newest come first.
const MOST_GAMES: usize = 200_000;
/// Of how a game went on.
const MOVES_SHOWN: usize = 6;

impl List {
    pub(crate) fn of_explored_moves(session: &Session) -> Result<Self, Refused> {
        session.open_explorer()?;
        let (language, answer) = (session.language, session.explored().unwrap_or_default());
        let entry = |each: &Move| {
            let shares = each
                .results
                .shares(100)
                .map(|[black, draws, white]| format!("{black:3}{draws:4}{white:4}"));
            let detail = match each.results.games {
                0 => String::new(),
                count => format!("{:>7} {}", grouped(count), shares.unwrap_or_default()),
            };
            Entry::new(
                format!("{:4} {}", each.name(language), each.notes(language)),
                detail,
                Target::Turn(each.turn),
            )
        };
        Ok(Self::new(Kind::Moves, answer.moves.iter().map(entry).collect(), 0))
    }

    pub(crate) fn of_found_games(session: &Session) -> Result<Self, Refused> {
        let (explorer, language) = (session.open_explorer()?, session.language);
        let found = explorer.games(&session.board().position(), session.explored_player());
        if found.is_empty() {
            return Err(
                session.refusal("No game has reached this position.", "没有棋局走到过这个局面。")
            );
        }
        let entry = |&found| {
            let game = explorer.summary(found);
            let names =
                Color::ALL.map(|color| Some(game.names[color]).filter(|name| !name.is_empty()));
            let players =
                pairing(names, language).unwrap_or_else(|| format!("#{:<6}", game.number()));
            let next = game.rest.iter().take(MOVES_SHOWN).map(|&turn| language.action(turn.into()));
            let result = match game.result {
                Some(Some(Color::Black)) => "B+",
                Some(Some(Color::White)) => "W+",
                Some(None) => "0",
                None => "",
            };
            let name = format!("{players}  {}", Vec::from_iter(next).join(" "));
            Entry::new(name, date_and_result(game.date, result, language), Target::Found(found))
        };
        Ok(Self::new(Kind::Found, found.iter().take(MOST_GAMES).map(entry).collect(), 0))
    }

    /// Everyone, and then each player with either colour, as Black and as White.
    pub(crate) fn of_players(session: &Session) -> Result<Self, Refused> {
        let (players, language) = (session.open_explorer()?.players(), session.language);
        if players.is_empty() && session.explored_player().is_none() {
            return Err(session.refusal("The sources name no players.", "资料里没有棋手姓名。"));
        }
        let everyone = say!(language, "Everyone", "所有棋手");
        let mut entries = vec![Entry::new(everyone, String::new(), Target::Player(None))];
        for (name, [black, white]) in players {
            let rows =
                [(None, black + white), (Some(Color::Black), black), (Some(Color::White), white)];
            for (color, count) in rows.into_iter().take(if black.min(white) == 0 { 1 } else { 3 }) {
                let player = Player { name: name.into(), color };
                let indent = if color.is_some() { "  " } else { "" };
                let words = format!("{indent}{}", player.words(language));
                entries.push(Entry::new(
                    words,
                    games(count, language),
                    Target::Player(Some(player)),
                ));
            }
        }
        Ok(Self::new(Kind::Players, entries, 0))
    }
}
