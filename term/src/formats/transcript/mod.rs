//! What a file says of one line of play, in any format, and its replay through [`Game`].

mod replay;

use std::collections::BTreeSet;

use gomoku256_core::controller::Player;
use gomoku256_core::{ByColor, Color, Point, Rule, Size};

pub(super) use replay::{Replay, rectangle};

use super::error::Spot;
use super::place::{Cell, Place};
use super::result::StatedResult;
use super::text::excerpt;
use super::{Cause, Hint, Loss, MAX_STEPS, Options, ReadError};

/// Room for most games, so that their steps are allocated once.
const USUAL_STEPS: usize = 60;

/// What changes a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Stone(Place),
    Pass,
    /// Fills a rectangle, given by two corners, or with no colour empties it.
    Fill([Place; 2]),
    GiveTurn,
    /// Parts one node's setup from the next one's, which may override it.
    NextNode,
}

/// A change, and where the file has it.
#[derive(Clone, Copy, Debug)]
struct Step {
    change: Change,
    /// `None` if the format leaves it to the turn.
    color: Option<Color>,
    spot: Spot,
}

#[derive(Debug, Default)]
pub(super) struct Transcript {
    pub(super) size: Option<Size>,
    /// The size that the format has where neither the file nor the options give one.
    pub(super) usual_size: Option<Size>,
    pub(super) rule: Option<Rule>,
    pub(super) players: ByColor<Player>,
    pub(super) result: Option<StatedResult>,
    /// What a record has no place for.
    pub(super) skipped: BTreeSet<Loss>,
    pub(super) has_variations: bool,
    /// Whether these may be several games that were read as one.
    pub(super) may_be_several: bool,
    /// The first thing that rules this game out, while the rest of the file stays readable.
    pub(super) fault: Option<ReadError>,
    steps: Vec<Step>,
    /// The first step that is off the file's board, as the file writes it.
    off_board: Option<(usize, String)>,
}

impl Transcript {
    pub(super) fn refuse(&mut self, fault: impl Into<ReadError>) {
        self.fault.get_or_insert(fault.into());
    }

    pub(super) fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Whether it is another game, or on a board that is not supported.
    pub(super) fn is_foreign(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| {
            matches!(fault.cause, Cause::UnsupportedSize { .. } | Cause::OtherGame(_))
        })
    }

    pub(super) fn set_size(&mut self, width: u32, height: u32, spot: Spot) {
        self.size = u8::try_from(width).ok().and_then(|side| Size::new(side).ok());
        if self.size.is_none() || width != height {
            self.refuse(Cause::UnsupportedSize { width, height }.at(spot));
        }
    }

    #[inline]
    pub(super) fn push(&mut self, change: Change, color: Option<Color>, written: &str, spot: Spot) {
        let is_off = |place: Place| place.on(self.size.unwrap_or(Size::MAX)).is_none();
        let is_off = match change {
            Change::Stone(place) => is_off(place),
            Change::Fill(corners) => corners.into_iter().any(is_off),
            Change::Pass | Change::GiveTurn | Change::NextNode => false,
        };
        if is_off && self.off_board.is_none() && !written.is_empty() {
            self.off_board = Some((self.steps.len(), excerpt(written)));
        }
        if self.steps.is_empty() {
            self.steps.reserve(USUAL_STEPS);
        }
        if self.steps.len() < MAX_STEPS {
            self.steps.push(Step { change, color, spot });
        }
    }

    #[inline]
    pub(super) fn next_node(&mut self) {
        if self.steps.last().is_some_and(|step| matches!(step.change, Change::Fill(_))) {
            self.push(Change::NextNode, None, "", Spot::Unknown);
        }
    }

    pub(super) fn board(&self, options: Options) -> (Size, Rule) {
        let size = options.size.or(self.size).or(self.usual_size).or(options.usual_size);
        let rule = options.rule.or(self.rule).or(options.usual_rule);
        (size.unwrap_or_default(), rule.unwrap_or_default())
    }

    /// Whether neither the options nor the file say anything of the rule.
    pub(super) fn is_rule_assumed(&self, options: Options) -> bool {
        options.rule.or(self.rule).or(options.usual_rule).is_none()
            && !self.skipped.contains(&Loss::UnknownRule)
    }

    /// Plays the line, and gives it its stated result.
    pub(super) fn replay(&mut self, options: Options) -> Replay {
        let (size, rule) = self.board(options);
        let mut replay = self.play_through(size, rule);
        if let Some(fault) = &mut replay.fault {
            let runs_on = matches!(fault.cause, Cause::Occupied(_) | Cause::AfterEnd(_));
            let several = (runs_on && self.may_be_several).then_some(Hint::SeveralGames);
            fault.hint = self.fitting_rule(size).map(Hint::Rule).or(several);
        }
        let too_many = (self.steps.len() == MAX_STEPS).then(|| Cause::TooMany.into());
        replay.fault = self.fault.take().or(replay.fault).or(too_many);

        if let Some(StatedResult { winner, by_resignation }) = self.result {
            let game = &mut replay.game;
            let declared = match winner {
                Some(winner) if by_resignation => game.resign(!winner),
                _ => game.record_result(winner),
            };
            if declared.is_err() && game.outcome().is_some_and(|end| end.winner() != winner) {
                self.skipped.insert(Loss::ContradictedResult);
            }
        }
        self.skipped.extend(self.has_variations.then_some(Loss::Variations));
        if options.rule.is_some() {
            self.skipped.remove(&Loss::UnknownRule);
        }
        replay
    }

    fn play_through(&self, size: Size, rule: Rule) -> Replay {
        let mut replay = Replay::new(size, rule);
        for (index, step) in self.steps.iter().enumerate() {
            let locate = |place: Place| match place.on(self.size.unwrap_or(size)) {
                Some(point) if size.contains(point) => Ok(point),
                point => Err(Cause::OffBoard { written: self.quote(index, point, place), size }),
            };
            if let Err(cause) = replay.take(step, locate) {
                let move_number = matches!(step.change, Change::Stone(_)).then_some(replay.stones);
                replay.fault.get_or_insert(ReadError { move_number, ..cause.at(step.spot) });
            }
        }
        replay.finish_setup(None);
        replay
    }

    /// What to call a place that is off the board.
    #[cold]
    fn quote(&self, step: usize, name: Option<Point>, place: Place) -> String {
        match (&self.off_board, name, place) {
            (Some((at, written)), ..) if *at == step => written.clone(),
            (_, None, Place::FromTop(cell)) => Cell(cell).to_string(),
            (_, name, _) => name.map(|point| point.to_string()).unwrap_or_default(),
        }
    }

    /// A rule under which every move replays: if possible, one that also ends the game.
    fn fitting_rule(&self, size: Size) -> Option<Rule> {
        let replays = Rule::ALL.iter().map(|&rule| self.play_through(size, rule));
        let games = replays.filter(|replay| replay.fault.is_none()).map(|replay| replay.game);
        games.min_by_key(|game| game.outcome().is_none()).map(|game| game.rule())
    }
}
