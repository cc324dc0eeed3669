//! The games' main lines, in one arena.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use gomoku256::formats::{NodeId, Tree};
use gomoku256_core::{ByColor, Color, Game, Point, Size, Symmetry, Turn};

use super::answer::{Answer, Move, Results};
use super::target::{Fit, Target};

#[derive(Default)]
pub(super) struct Games {
    steps: Vec<Step>,
    entries: Vec<Entry>,
    /// Names and dates, each once.
    texts: Vec<String>,
    text_ids: HashMap<String, TextId>,
}

/// A stone of the setup, or a turn.
#[derive(Clone, Copy)]
enum Step {
    Black(Point),
    White(Point),
    Pass,
}

struct Entry {
    steps: Range<u32>,
    /// How many of the steps are the setup.
    setup: u16,
    first_mover: Color,
    result: Option<Option<Color>>,
    names: ByColor<TextId>,
    date: TextId,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TextId(u32);

/// Where a game can be read again.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// Its file's place among the explorer's.
    pub(super) file: u32,
    /// From 1.
    pub(super) number: u32,
    pub(super) offset: u32,
}

/// Whose games are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    /// A whole name or, if nobody has that, words of names. Case does not matter.
    pub(crate) name: String,
    pub(crate) color: Option<Color>,
}

/// A game that reaches a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    entry: usize,
    /// Turns the game to match.
    pub(super) symmetry: Symmetry,
    /// The place in the arena of the turn that comes next.
    next: usize,
}

pub(crate) struct Summary<'a> {
    /// Empty where the file has none, as is the date.
    pub(crate) names: ByColor<&'a str>,
    pub(crate) date: &'a str,
    pub(crate) result: Option<Option<Color>>,
    /// The turns after the position, as the asker sees them.
    pub(crate) rest: Vec<Turn>,
    pub(super) origin: Origin,
}

impl Summary<'_> {
    /// Its number in its file, from 1.
    pub(crate) const fn number(&self) -> u32 {
        self.origin.number
    }
}

impl Step {
    const fn of(color: Color, turn: Turn) -> Self {
        match (turn, color) {
            (Turn::Stone(point), Color::Black) => Self::Black(point),
            (Turn::Stone(point), Color::White) => Self::White(point),
            (Turn::Pass, _) => Self::Pass,
        }
    }

    const fn stone(self) -> Option<(Color, Point)> {
        match self {
            Self::Black(point) => Some((Color::Black, point)),
            Self::White(point) => Some((Color::White, point)),
            Self::Pass => None,
        }
    }
}

impl Games {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn add(&mut self, tree: &Tree, game: &Game, origin: Origin) {
        let (start, first) = (game.position_after(0), self.steps.len());
        for color in Color::ALL {
            let stones = start.stones(color).iter();
            self.steps.extend(stones.map(|point| Step::of(color, Turn::Stone(point))));
        }
        let setup = (self.steps.len() - first) as u16;
        let movers = [start.to_move(), !start.to_move()].into_iter().cycle();
        self.steps.extend(movers.zip(game.turns()).map(|(color, turn)| Step::of(color, turn)));

        let root = tree.properties(NodeId::ROOT);
        let [black, white, date] = ["PB", "PW", "DT"].map(|name| self.intern(root.text(name)));
        self.entries.push(Entry {
            steps: first as u32..self.steps.len() as u32,
            setup,
            first_mover: start.to_move(),
            result: game.outcome().map(|outcome| outcome.winner()),
            names: ByColor::new(black, white),
            date,
            origin,
        });
    }

    pub(super) fn count(&self, target: &Target, player: Option<&Player>) -> Answer {
        let (mut answer, mut passes) = (Answer::default(), Results::default());
        let mut by_point = [Results::default(); 256];
        for (_, entry, fit, next) in self.reaching(target, player) {
            answer.results.add(entry.result);
            match self.steps[next..entry.steps.end as usize].first().map(|step| step.stone()) {
                Some(Some((_, point))) => {
                    by_point[usize::from(target.image(fit, point).index())].add(entry.result)
                }
                Some(None) => passes.add(entry.result),
                None => {}
            }
        }
        let turns = (0..=u8::MAX).map(|index| Turn::Stone(Point::from_index(index)));
        let rows = turns.zip(by_point).chain([(Turn::Pass, passes)]);
        let played = rows.filter(|(_, results)| results.games > 0);
        answer.moves.extend(played.map(|(turn, results)| Move::new(turn, results)));
        answer
    }

    pub(super) fn find(&self, target: &Target, player: Option<&Player>) -> Vec<Found> {
        let found =
            |(entry, _, fit, next): (_, _, Fit, _)| Found { entry, symmetry: fit.symmetry(), next };
        let mut games = Vec::from_iter(self.reaching(target, player).map(found));
        games.sort_by_key(|found| Reverse(self.text(self.entries[found.entry].date)));
        games
    }

    pub(super) fn summary(&self, found: Found, size: Size) -> Summary<'_> {
        let entry = &self.entries[found.entry];
        let turn = |step: &Step| match step.stone() {
            Some((_, point)) => Turn::Stone(found.symmetry.point(point, size)),
            None => Turn::Pass,
        };
        Summary {
            names: ByColor::from_fn(|color| self.text(entry.names[color])),
            date: self.text(entry.date),
            result: entry.result,
            rest: self.steps[found.next..entry.steps.end as usize].iter().map(turn).collect(),
            origin: entry.origin,
        }
    }

    pub(super) fn players(&self) -> Vec<(&str, [usize; 2])> {
        let mut counts = vec![[0; 2]; self.texts.len()];
        for entry in &self.entries {
            for (side, color) in Color::ALL.into_iter().enumerate() {
                counts[entry.names[color].0 as usize][side] += 1;
            }
        }
        let mut players = Vec::from_iter(self.texts.iter().map(String::as_str).zip(counts));
        players.retain(|&(name, counts)| !name.is_empty() && counts != [0; 2]);
        players.sort_by_key(|&(name, [black, white])| (Reverse(black + white), name));
        players
    }

    /// Each game that reaches the target, with its place, its fit, and the place of its next turn.
    fn reaching(
        &self,
        target: &Target,
        player: Option<&Player>,
    ) -> impl Iterator<Item = (usize, &Entry, Fit, usize)> {
        let wanted = player.map(|player| (self.matching(&player.name), player.color));
        let is_wanted = move |entry: &Entry| {
            wanted.as_ref().is_none_or(|(names, side)| {
                let has = |color| {
                    side.is_none_or(|side| side == color) && names[entry.names[color].0 as usize]
                };
                Color::ALL.into_iter().any(has)
            })
        };
        self.entries.iter().enumerate().filter(move |(_, entry)| is_wanted(entry)).filter_map(
            |(index, entry)| self.reach(entry, target).map(|(fit, next)| (index, entry, fit, next)),
        )
    }

    fn reach(&self, entry: &Entry, target: &Target) -> Option<(Fit, usize)> {
        let (first, end) = (entry.steps.start as usize, entry.steps.end as usize);
        let start_of_play = first + usize::from(entry.setup);
        let has_turn = |next: usize| {
            (next - start_of_play).is_multiple_of(2)
                == (entry.first_mover == target.position.to_move())
        };
        let (mut fit, mut stones, mut next) = (Fit::ALL, 0, first);
        while stones < target.stones || next < start_of_play || !has_turn(next) {
            if let Some((color, point)) = self.steps[next..end].first()?.stone() {
                fit = target.add(fit, color, point)?;
                stones += 1;
            }
            next += 1;
        }
        Some((fit, next))
    }

    /// For each text, whether it is the name that is meant.
    fn matching(&self, name: &str) -> Vec<bool> {
        let name = name.trim().to_lowercase();
        let texts = Vec::from_iter(self.texts.iter().map(|text| text.to_lowercase()));
        let has_words = |text: &String| name.split_whitespace().all(|word| text.contains(word));
        let is_whole = texts.contains(&name);
        texts.iter().map(|text| if is_whole { *text == name } else { has_words(text) }).collect()
    }

    fn intern(&mut self, text: Option<String>) -> TextId {
        *self.text_ids.entry(text.unwrap_or_default()).or_insert_with_key(|text| {
            self.texts.push(text.clone());
            TextId(self.texts.len() as u32 - 1)
        })
    }

    fn text(&self, id: TextId) -> &str {
        &self.texts[id.0 as usize]
    }
}
