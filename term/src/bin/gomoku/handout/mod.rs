//! A file's games and puzzles as one page to read and to print. It has no script, and loads nothing.

mod figures;
mod html;
mod puzzles;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use gomoku256::formats::{NodeId, Tree};
use gomoku256::picture::page;

use crate::coach::puzzle::{self, Puzzle};
use crate::language::{Language, say};
use crate::storage::disk::is_standard_stream;
use crate::wording::record;
use figures::Figure;
use html::{Html, text};

/// More would be a book, and a page that a browser labours over.
const MOST_DIAGRAMS: usize = 1000;
const MOST_NODES: usize = 100_000;
const STYLE: &str = include_str!("style.css");

pub(crate) struct Handout {
    pub(crate) html: String,
    /// The puzzles for which neither the file nor the solver has an answer.
    unanswered: usize,
}

/// The file has more than a handout holds.
#[derive(Debug)]
pub(crate) struct TooLong;

enum Part<'a> {
    Game(&'a Tree, Vec<Figure>),
    Puzzle(Box<Problem<'a>>),
}

struct Problem<'a> {
    tree: &'a Tree,
    node: NodeId,
    puzzle: Puzzle,
    /// The file's own answer, which is empty if it has none.
    answer: Vec<Figure>,
}

impl Handout {
    /// Its title is a file's name, unless that can be one game's. The solver gets `patience` in all,
    /// for the puzzles that have no answer.
    pub(crate) fn of(
        games: &[&Tree],
        named_after: &Path,
        patience: Duration,
        language: Language,
    ) -> Result<Self, TooLong> {
        let parts = plan(games).ok_or(TooLong)?;
        let own_title = if let [Part::Game(game, _)] = parts[..] {
            record::title(game, language)
        } else {
            None
        };
        let mut html = Html::new(language);
        let stem = named_after.file_stem().filter(|_| !is_standard_stream(named_after));
        let name = stem.map_or(language.pick("Gomoku", "五子棋").into(), OsStr::to_string_lossy);
        let title = text(own_title.as_deref().unwrap_or(&name));
        html.push(&head(&title, language));
        html.push(&page::definitions(BTreeSet::from_iter(games.iter().map(|game| game.size()))));
        html.push(&format!("<h1>{title}</h1>\n"));

        let (mut problems, mut game_number) = (Vec::new(), 0);
        for run in parts.chunk_by(|a, b| matches!((a, b), (Part::Puzzle(_), Part::Puzzle(_)))) {
            if let [Part::Game(game, figures)] = run {
                game_number += 1;
                html.game(game, figures, Some(game_number).filter(|_| parts.len() > 1));
                continue;
            }
            let first = problems.len();
            problems.extend(run.iter().filter_map(Part::problem));
            html.puzzles(&problems[first..], first + 1);
        }
        let unanswered = html.answers(&problems, patience);
        html.push("</body>\n</html>\n");
        Ok(Self { html: html.finish(), unanswered })
    }

    pub(crate) fn warning(&self, language: Language) -> Option<String> {
        let count = Some(self.unanswered).filter(|&count| count > 0)?;
        Some(say!(
            language,
            "Puzzles with no answer in the file, and none that the solver found in time: {count}.",
            "有 {count} 道题在文件里没有答案，求解器也未能及时解出。"
        ))
    }
}

impl TooLong {
    pub(crate) fn words(&self, language: Language) -> String {
        say!(
            language,
            "a handout holds up to {MOST_DIAGRAMS} diagrams and {MOST_NODES} moves, and this needs more; take fewer games or variations",
            "一份讲义最多 {MOST_DIAGRAMS} 张图、{MOST_NODES} 手，这里超过了；请减少棋局或变化"
        )
    }
}

impl<'a> Part<'a> {
    fn problem(&self) -> Option<&Problem<'a>> {
        if let Self::Puzzle(problem) = self { Some(problem) } else { None }
    }
}

fn plan<'a>(games: &[&'a Tree]) -> Option<Vec<Part<'a>>> {
    if games.iter().map(|game| game.len()).sum::<usize>() > MOST_NODES {
        return None;
    }
    let (mut parts, mut room) = (Vec::new(), MOST_DIAGRAMS);
    for &tree in games.iter().filter(|game| !game.is_foreign()) {
        let posed = puzzle::in_place_of_game(tree);
        if posed.is_empty() {
            let figures = figures::of_game(tree, room)?;
            room -= figures.len();
            parts.push(Part::Game(tree, figures));
        }
        for (node, puzzle) in posed {
            let answer = figures::of_answer(tree, node, room)?;
            room = room.checked_sub(1 + answer.len().max(1))?;
            parts.push(Part::Puzzle(Problem { tree, node, puzzle, answer }.into()));
        }
    }
    Some(parts)
}

fn head(title: &str, language: Language) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n",
        language.pick("en", "zh-Hans")
    )
}
