//! A run of wins or losses against one level, after which the next level is suggested.

use std::path::Path;

use gomoku256::formats::NodeId;
use gomoku256_core::controller::{Event, Player};
use gomoku256_core::engine::Level;
use gomoku256_core::{ByColor, Color, Outcome};

use super::Session;
use crate::language::say;
use crate::storage::archive;

const GAMES_IN_A_ROW: usize = 3;
/// So many of the archive's latest games are read, so that a run outlasts a restart.
const GAMES_READ: usize = 30;

/// A person's games against a level, the latest last. Each has its name in the archive, so that a
/// game which ends again after an undo counts once.
#[derive(Default)]
pub(super) struct Streak(Vec<(String, Bout)>);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Bout {
    level: Level,
    /// `None` for a draw.
    is_won: Option<bool>,
}

impl Bout {
    fn of(players: ByColor<Player>, outcome: Outcome) -> Option<Self> {
        let person = Color::ALL.into_iter().find(|&color| players[color] == Player::Human)?;
        let Player::Computer(level) = players[!person] else { return None };
        Some(Self { level, is_won: outcome.winner().map(|winner| winner == person) })
    }

    /// The level above after a win, and the one below after a loss.
    fn next_level(self) -> Option<Level> {
        let mut levels = Level::ALL.iter().copied();
        match self.is_won? {
            true => levels.find(|&level| level > self.level),
            false => levels.rfind(|&level| level < self.level),
        }
    }
}

impl Streak {
    fn of_archive(folder: &Path) -> Self {
        let bout = |path: &Path| {
            let game = archive::read(path)?;
            let players = ByColor::from_fn(|color| game.properties(NodeId::ROOT).player(color));
            let name = path.file_stem()?.to_str()?.to_owned();
            Some((name, Bout::of(players, game.game().game.outcome()?)?))
        };
        let latest = archive::list(folder).into_iter().take(GAMES_READ);
        Self(latest.rev().filter_map(|path| bout(&path)).collect())
    }

    /// Adds a game, and returns how many in a row have gone like it.
    fn add(&mut self, name: &str, bout: Bout) -> usize {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.into(), bout));
        self.0.iter().rev().take_while(|(_, earlier)| *earlier == bout).count()
    }
}

impl Session {
    /// Speaks up if the controller has just ended the third game of a run, or the sixth, and so on.
    pub(super) fn suggest_level(&mut self) {
        let (controller, language) = (&self.game.controller, self.language);
        let ended = controller.events().iter().find_map(|event| match *event {
            Event::Ended(outcome) => Bout::of(controller.settings().players, outcome),
            _ => None,
        });
        let Some((bout, name)) = ended.zip(self.game.notebook.archive_name()) else { return };
        if self.streak.0.is_empty() {
            self.streak = self.archive().map(Streak::of_archive).unwrap_or_default();
        }
        let count = self.streak.add(name, bout);
        let Some(next) = bout.next_level().filter(|_| count.is_multiple_of(GAMES_IN_A_ROW)) else {
            return;
        };
        let [level, next] =
            [bout.level, next].map(|level| language.player(Player::Computer(level)));
        self.note(match bout.is_won {
            Some(true) => say!(
                language,
                "{count} wins in a row against {level}. Try {next} next: it is a step up.",
                "你已连胜「{level}」{count} 局，可以试试更强的「{next}」。"
            ),
            _ => say!(
                language,
                "{count} losses in a row against {level}. Try {next} next: it is a step down.",
                "你已连输「{level}」{count} 局，可以试试弱一些的「{next}」。"
            ),
        });
    }
}
