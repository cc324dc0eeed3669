//! The explorer's answers and troubles, in both languages.

use gomoku256::formats::Verdict;
use gomoku256_core::{Color, Rule, Size};

use super::sources::{BadGames, MOST_BYTES, MOST_GAMES, MOST_NODES};
use super::{Answer, Move, Omissions, Player, Progress, Results, TooMuch};
use crate::language::{Language, say};
use crate::wording::table::{Align, aligned};
use crate::wording::{files, harmless, one_line, printable};

impl Answer {
    /// The position's games and comments, and a table of its moves.
    pub(crate) fn lines(&self, language: Language) -> Vec<String> {
        let mut lines = vec![self.summary(language)];
        lines.extend(self.comments.iter().map(|comment| harmless(comment)));
        let headings = language.pick(
            ["Move", "Games", "Black", "Draw", "White", ""],
            ["着法", "局数", "黑胜", "和棋", "白胜", ""],
        );
        let row = |each: &Move| {
            let shares =
                each.results.shares(100).map(|shares| shares.map(|share| format!("{share}%")));
            let [black, draws, white] = shares.unwrap_or_default();
            let notes = each.notes(language);
            vec![each.name(language), grouped(each.results.games), black, draws, white, notes]
        };
        let mut rows = vec![Vec::from(headings.map(String::from))];
        rows.extend(self.moves.iter().map(row));
        if self.results.games == 0 {
            // With no games, there is nothing under the headings.
            rows.remove(0);
            rows.iter_mut().for_each(|row| drop(row.drain(1..5)));
        }
        let last = rows.first().map_or(0, |row| row.len() - 1);
        let align = |column| if [0, last].contains(&column) { Align::Left } else { Align::Right };
        lines.extend(aligned(&rows, align));
        lines
    }

    fn summary(&self, language: Language) -> String {
        let Results { games, wins, draws } = self.results;
        if games == 0 {
            return self.headline(language) + language.pick(".", "。");
        }
        let [black, white, draws] = [wins[Color::Black], wins[Color::White], draws].map(grouped);
        say!(
            language,
            "{}: Black won {black}, White won {white}, drawn {draws}.",
            "{}：黑胜 {black}，白胜 {white}，和棋 {draws}。",
            self.headline(language)
        )
    }

    /// How much is known, in a few words.
    pub(crate) fn headline(&self, language: Language) -> String {
        match (self.results.games, self.moves.len()) {
            (0, 0) => say!(language, "No games or moves here", "这里没有棋局或着法"),
            (0, 1) => say!(language, "1 known move", "已知 1 种着法"),
            (0, moves) => say!(language, "{moves} known moves", "已知 {moves} 种着法"),
            (count, _) => games(count, language),
        }
    }
}

impl Move {
    pub(crate) fn name(&self, language: Language) -> String {
        language.action(self.turn.into())
    }

    /// Its tag and its comment, on one line.
    pub(crate) fn notes(&self, language: Language) -> String {
        let parts = [self.tag(language), self.comment.as_deref().map(one_line)];
        Vec::from_iter(parts.into_iter().flatten()).join("  ")
    }

    /// Its label and its verdict, as far as it has them.
    pub(crate) fn tag(&self, language: Language) -> Option<String> {
        let parts =
            [self.label.as_deref().map(one_line), self.verdict.map(|each| verdict(each, language))];
        Some(Vec::from_iter(parts.into_iter().flatten()).join("  ")).filter(|tag| !tag.is_empty())
    }
}

fn verdict(verdict: Verdict, language: Language) -> String {
    match verdict {
        Verdict::Win(Some(moves)) => say!(language, "wins in {moves}", "{moves} 步胜"),
        Verdict::Loss(Some(moves)) => say!(language, "loses in {moves}", "{moves} 步负"),
        Verdict::Win(None) => say!(language, "wins", "必胜"),
        Verdict::Loss(None) => say!(language, "loses", "必败"),
        Verdict::Draw => say!(language, "draws", "和棋"),
        Verdict::Score(score) => format!("{score:+}"),
    }
}

impl Player {
    pub(crate) fn words(&self, language: Language) -> String {
        let name = one_line(&self.name);
        match self.color {
            Some(Color::Black) => say!(language, "{name} as Black", "{name}（执黑）"),
            Some(Color::White) => say!(language, "{name} as White", "{name}（执白）"),
            None => name,
        }
    }
}

impl Progress {
    pub(crate) fn words(self, language: Language) -> String {
        let (percent, games) = (self.percent, games(self.games, language));
        say!(language, "Reading: {percent}%, {games}", "读取中：{percent}%，{games}")
    }
}

impl TooMuch {
    pub(crate) fn words(&self, language: Language) -> String {
        let (size, [games, nodes]) = (MOST_BYTES >> 30, [MOST_GAMES, MOST_NODES].map(grouped));
        say!(
            language,
            "the sources are over the explorer's limit of {size} GiB, {games} games, or {nodes} moves in libraries",
            "资料超过上限：{size} GiB、{games} 局，或棋谱库里的 {nodes} 手"
        )
    }
}

impl Omissions {
    /// The files that could not be read, and the games that break the rules.
    pub(crate) fn faults(&self, language: Language) -> impl Iterator<Item = String> {
        let bad_games = move |BadGames { path, count, first: (number, error) }: &BadGames| {
            let (name, games) = (printable(path), games(*count, language));
            let first =
                files::bad_game(path, Some(*number).filter(|&number| number > 1), error, language);
            match count {
                1 => say!(language, "{first}; that game is left out", "{first}；已略过该局"),
                _ => say!(
                    language,
                    "{name}: {games} are invalid, and left out. The first is {first}",
                    "{name}：{games}无效，已略过。第一处是 {first}"
                ),
            }
        };
        let files = self.files.iter().map(move |error| files::error(error, language));
        files.chain(self.games.iter().map(bad_games))
    }

    /// The board that most of what was left out is for, with how many games and libraries that is.
    pub(crate) fn other_board(&self) -> Option<(Size, Rule, usize)> {
        let boards = self.boards.iter().map(|(&(size, _), &(rule, count))| (size, rule, count));
        boards.max_by_key(|&(.., count)| count)
    }
}

pub(crate) fn games(count: usize, language: Language) -> String {
    match count {
        1 => say!(language, "1 game", "1 局"),
        _ => say!(language, "{} games", "{} 局", grouped(count)),
    }
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
