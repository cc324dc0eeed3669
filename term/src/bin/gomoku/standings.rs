//! Who played, won, drew and lost over a number of games, and against whom.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::NaiveDate;
use gomoku256::formats::{NodeId, Options, Reader, Tree};
use gomoku256_core::Color;

use crate::language::{Language, say};
use crate::storage::{self, folders};
use crate::wording::table::{Align, aligned};
use crate::wording::{files, one_line};

/// The cross-table has a column for so many players, from the top. More would fit no window.
const MOST_COLUMNS: usize = 20;
const NAME_COLUMN: usize = 1;

#[derive(Default)]
pub(crate) struct Standings {
    /// Earlier games, and those with no date, are left out.
    since: Option<NaiveDate>,
    players: BTreeMap<String, Results>,
}

#[derive(Default)]
pub(crate) struct Results {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// The half points that were taken from each opponent.
    halves_against: BTreeMap<String, u32>,
}

impl Results {
    pub(crate) const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn points(&self) -> f64 {
        points(self.halves())
    }

    const fn halves(&self) -> u32 {
        2 * self.wins + self.draws
    }
}

impl Standings {
    pub(crate) fn since(since: Option<NaiveDate>) -> Self {
        Self { since, ..Self::default() }
    }

    /// Counts a finished game for each of its seats that has a name.
    pub(crate) fn add(&mut self, game: &Tree) {
        let root = game.properties(NodeId::ROOT);
        let is_recent =
            self.since.is_none() || root.text("DT").as_deref().and_then(date) >= self.since;
        if !is_recent || game.fatal_fault().is_some() {
            return;
        }
        let Some(outcome) = game.game().game.outcome() else { return };
        let name =
            |color| root.name(color).map(|name| one_line(&name)).filter(|name| !name.is_empty());
        for color in Color::ALL {
            let Some(own) = name(color) else { continue };
            let results = self.players.entry(own).or_default();
            let (count, halves) = match outcome.winner() {
                Some(winner) if winner == color => (&mut results.wins, 2),
                Some(_) => (&mut results.losses, 0),
                None => (&mut results.draws, 1),
            };
            *count += 1;
            if let Some(opponent) = name(!color) {
                *results.halves_against.entry(opponent).or_default() += halves;
            }
        }
    }

    /// Most points first, then fewest games, then by name.
    pub(crate) fn ranked(&self) -> Vec<(&str, &Results)> {
        let mut ranked =
            Vec::from_iter(self.players.iter().map(|(name, each)| (name.as_str(), each)));
        ranked.sort_by_key(|(_, each)| (std::cmp::Reverse(each.halves()), each.games()));
        ranked
    }

    /// A heading, and a line for each player. A numbered column has the points taken from that player.
    pub(crate) fn table(&self, language: Language) -> Vec<String> {
        let ranked = self.ranked();
        if ranked.is_empty() {
            return vec![say!(
                language,
                "There is no finished game with a player's name.",
                "还没有写着棋手姓名的已结束对局。"
            )];
        }
        let opponents = &ranked[..ranked.len().min(MOST_COLUMNS)];
        let headings = language.pick(
            ["", "Player", "Games", "Won", "Drawn", "Lost", "Points"],
            ["", "棋手", "局数", "胜", "和", "负", "积分"],
        );
        let numbers = (1..=opponents.len()).map(|number| format!("{number:2}"));
        let mut rows = vec![Vec::from_iter(headings.map(String::from).into_iter().chain(numbers))];
        for (number, &(name, each)) in (1..).zip(&ranked) {
            let mut row = vec![format!("{number}"), name.into()];
            row.extend([each.games(), each.wins, each.draws, each.losses].map(|n| n.to_string()));
            row.push(each.points().to_string());
            row.extend(opponents.iter().map(|&(other, _)| match each.halves_against.get(other) {
                _ if other == name => "x".into(),
                Some(&halves) => points(halves).to_string(),
                None => ".".into(),
            }));
            rows.push(row);
        }
        aligned(&rows, |column| if column == NAME_COLUMN { Align::Left } else { Align::Right })
    }
}

/// Hands over the games of files and folders, each file once. Returns what could not be read.
pub(crate) fn read_games(
    paths: &[PathBuf],
    language: Language,
    mut take: impl FnMut(&Tree),
) -> Vec<String> {
    let mut faults = Vec::new();
    for path in folders::each_once(paths.iter().flat_map(|path| folders::game_files(path))) {
        let bytes = match storage::read(&path) {
            Ok(bytes) => bytes,
            Err(error) => {
                faults.push(files::error(&error, language));
                continue;
            }
        };
        let mut reader = Reader::new(&bytes, Options::default());
        for number in 1.. {
            let Some(game) = reader.next_tree() else { break };
            let number = (number > 1 || reader.has_more()).then_some(number);
            let fault = game.as_ref().map_or_else(Some, Tree::fatal_fault);
            faults.extend(fault.map(|fault| files::bad_game(&path, number, fault, language)));
            game.iter().for_each(&mut take);
        }
    }
    faults
}

fn points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}

/// The first date in a text, year first, with any separators. A missing month or day is the first.
pub(crate) fn date(text: &str) -> Option<NaiveDate> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    match numbers.next()? {
        year if year.len() == 4 => {
            let mut next = || numbers.next().map_or(Some(1), |part| part.parse().ok());
            NaiveDate::from_ymd_opt(year.parse().ok()?, next()?, next()?)
        }
        joined => NaiveDate::parse_from_str(joined, "%Y%m%d").ok().filter(|_| joined.len() == 8),
    }
}
