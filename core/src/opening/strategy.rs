//! How the computer plays an opening rule.
//!
//! Before the other seat's choice of colour it aims at an even position, and otherwise at the best
//! for its own side. Points are compared in rounds: each searches fewer of them, and for longer.

mod balance;

use core::ops::ControlFlow;

use fastrand::Rng;
use heapless::Vec;

use super::{Action, Detour, Protocol, Task};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::engine::{Engine, Level, Progress};
use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;

/// The nodes for each point in each round.
const ROUNDS: [u64; 4] = [32, 512, 4096, 32_768];
const MOST_POINTS: usize = 64;
/// Within this of even, a search cannot tell which colour is better: its chance is 48 to 52%.
const TOO_CLOSE_TO_CALL: i16 = 16;

/// Points, each with the value for Black of the position after it.
type Ranking = Vec<(Point, i16), MOST_POINTS>;

#[derive(Clone, Copy)]
enum Aim {
    Even,
    /// At a value for Black.
    Near(i16),
    BestFor(Color),
}

impl Aim {
    fn cost(self, for_black: i16) -> i16 {
        match self {
            Self::Even => for_black.abs(),
            Self::Near(wanted) => for_black.saturating_sub(wanted).saturating_abs(),
            Self::BestFor(Color::Black) => -for_black,
            Self::BestFor(Color::White) => for_black,
        }
    }
}

pub(crate) struct Strategist<'a, 't> {
    engine: &'a mut Engine<'t>,
    random: Rng,
    rule: Rule,
    rounds: &'static [u64],
    watch: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    progress: Progress,
    stopped: bool,
}

impl<'a, 't> Strategist<'a, 't> {
    pub(crate) fn new(
        engine: &'a mut Engine<'t>,
        rule: Rule,
        level: Level,
        watch: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Self {
        let rounds = &ROUNDS[..if level < Level::Hard { 2 } else { ROUNDS.len() }];
        let (random, progress) = (Rng::with_seed(engine.next_seed()), Progress::default());
        Self { engine, random, rule, rounds, watch, progress, stopped: false }
    }

    /// An action that the protocol allows. A stopped search gives the best so far.
    pub(crate) fn decide(&mut self, position: &Position, protocol: &Protocol) -> Option<Action> {
        let best = |ranking: Ranking| ranking.first().map(|&(point, _)| point);
        match protocol.task()? {
            Task::Lay(area) => {
                let points = self.candidates(position, area.points(position.size()), protocol);
                let next = protocol.later_tasks().find(|task| !matches!(task, Task::Name(_)));
                let point = match next {
                    // Only a seat's last stone has to make the balance. Those before it give variety.
                    _ if protocol.stones_to_lay() > 1 || points.len() == 1 => points.first()?.0,
                    Some(Task::Choose(_)) if !protocol.later_tasks().any(is_offer) => {
                        best(self.rank(position, points, Aim::Even, 1))?
                    }
                    Some(Task::Choose(_)) if position.to_move() == Color::Black => {
                        self.one_of_the_evenest(position, points)?
                    }
                    _ => best(self.rank(position, points, Aim::BestFor(position.to_move()), 1))?,
                };
                Some(Action::Place(point))
            }
            Task::Choose(Some(Detour::TenOffers)) => self.white_or_offers(position, protocol),
            Task::Choose(detour) => {
                let for_black = if protocol.later_tasks().any(is_offer) {
                    self.fifth_moves(position, protocol.offers_wanted()).last()?.1
                } else {
                    self.value(position, self.rounds.last()? / 4)
                };
                // The opener has chosen this position, and may know it better than a search does.
                if detour.is_some() && for_black.abs() <= TOO_CLOSE_TO_CALL && !self.stopped {
                    return self.decide(position, &protocol.detoured());
                }
                Some(Action::Choose(if for_black > 0 { Color::Black } else { Color::White }))
            }
            Task::Name(most) => {
                let counted = (1..).zip(self.fifth_moves(position, most));
                Some(Action::Name(counted.min_by_key(|(_, (_, value))| value.abs())?.0))
            }
            Task::Offer => {
                let points = self.offerable(position, *protocol);
                best(self.rank(position, points, Aim::BestFor(Color::Black), 1)).map(Action::Offer)
            }
            Task::Keep => {
                let points = protocol.offers().iter().map(|point| (point, 0)).collect();
                best(self.rank(position, points, Aim::BestFor(Color::White), 2)).map(Action::Place)
            }
        }
    }

    /// Taraguchi-10's choice after four stones. Whoever lays one fifth stone has to make it even,
    /// since a swap follows, so it is better to take White and leave that to the other seat. Better
    /// still are ten offers, if even the worst of them is worth more to Black than that swap is.
    fn white_or_offers(&mut self, position: &Position, protocol: &Protocol) -> Option<Action> {
        let Some(Task::Lay(area)) = protocol.later_tasks().next() else { return None };
        let points = self.candidates(position, area.points(position.size()), protocol);
        let swap = self.rank(position, points, Aim::Even, 1).first()?.1.abs();
        let offers = self.fifth_moves(position, protocol.offers_wanted());
        Some(match offers.get(usize::from(protocol.offers_wanted()) - 1) {
            Some(&(_, worst)) if worst > swap && !self.stopped => Action::Offer(offers[0].0),
            _ => Action::Choose(Color::White),
        })
    }

    /// Where offers are still to come, the value after three stones is only a guide.
    fn one_of_the_evenest(&mut self, position: &Position, points: Ranking) -> Option<Point> {
        let ranking = self.rank(position, points, Aim::Even, 4);
        self.random.choice(ranking.iter().take(4)).map(|&(point, _)| point)
    }

    /// Black's best `count` distinct fifth moves, after White's best fourth if that is not played.
    fn fifth_moves(&mut self, position: &Position, count: u8) -> Ranking {
        let mut position = *position;
        if position.to_move() == Color::White
            && let Some(fourth) = self.search(&position, self.rounds[self.rounds.len() - 1]).best
        {
            position.place(fourth);
        }
        let points = self.offerable(&position, Protocol::offering(Bitboard::EMPTY));
        let mut ranking = self.rank(&position, points, Aim::BestFor(Color::Black), count.into());
        ranking.truncate(count.into());
        ranking
    }

    /// Points near the stones, no two of them symmetric, that can be added to the offers.
    fn offerable(&mut self, position: &Position, protocol: Protocol) -> Ranking {
        let mut taken = protocol.offers();
        let mut points = self.candidates(position, !taken, &protocol);
        points.retain(|&(point, _)| {
            let is_new = Protocol::offering(taken).check(position, Action::Offer(point)).is_ok();
            taken.extend(is_new.then_some(point));
            is_new
        });
        points
    }

    /// Vacant points of `area` in random order: those near the stones, or else any.
    fn candidates(&mut self, position: &Position, area: Bitboard, protocol: &Protocol) -> Ranking {
        let (vacant, near) = (area & position.vacant(), position.occupied().within_two());
        // Three stones close together favour Black, so the one that evens them may stand well off.
        let evens = protocol.stones_to_lay() == 1 && protocol.later_tasks().any(is_choice);
        let tiers = [if evens { near.within_two() } else { near }, near.within_two(), vacant];
        let points = tiers.into_iter().map(|tier| tier & vacant).find(|tier| !tier.is_empty());
        let mut points: Vec<Point, 256> = points.unwrap_or(vacant).iter().collect();
        self.random.shuffle(&mut points);
        points.into_iter().take(MOST_POINTS).map(|point| (point, 0)).collect()
    }

    /// Sorts the points by an aim, with the most care for the first `wanted`.
    fn rank(
        &mut self,
        position: &Position,
        mut points: Ranking,
        aim: Aim,
        wanted: usize,
    ) -> Ranking {
        for &nodes in self.rounds {
            let mut searched = 0;
            for (point, value) in &mut points {
                let mut after = *position;
                after.place(*point);
                let found = self.value(&after, nodes);
                if self.stopped {
                    break;
                }
                *value = found;
                searched += 1;
            }
            points[..searched].sort_unstable_by_key(|&(point, value)| (aim.cost(value), point));
            points.truncate((points.len() / 3).max(wanted + 3));
        }
        points
    }

    /// The value for Black.
    fn value(&mut self, position: &Position, nodes: u64) -> i16 {
        let score = self.search(position, nodes).score;
        if position.to_move() == Color::Black { score } else { -score }
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Progress {
        let (before, mut last) = (self.progress.nodes, Progress::default());
        if self.stopped {
            return last;
        }
        self.engine.choose(position, self.rule, Level::Max, |progress| {
            last = *progress;
            self.progress.nodes = before + last.nodes;
            self.progress.depth = last.depth;
            self.stopped |= (self.watch)(&self.progress).is_break();
            if self.stopped || last.nodes >= nodes {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        last
    }
}

fn is_offer(task: Task) -> bool {
    task == Task::Offer
}

fn is_choice(task: Task) -> bool {
    matches!(task, Task::Choose(_))
}
