//! The score sheet: what a game's own history lacks, which is the opening's decisions and the clocks.

use heapless::Vec;

use super::Terms;
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::opening::{Action, Opening, Protocol};

/// Steps whose clocks undo restores: a full board, the longest opening, and some passes.
const TIMED_STEPS: usize = 320;

/// A step is an action or a declared result. The game holds those after the opening.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub(super) terms: Terms,
    pub(super) protocol: Protocol,
    /// Milliseconds on each clock.
    pub(super) left: ByColor<u32>,
    /// The opening's actions, with those that redo would bring back.
    opening: Vec<Action, { Protocol::LONGEST }>,
    /// The clocks after each step.
    times: Vec<ByColor<u32>, TIMED_STEPS>,
    /// How many steps are played and not undone.
    done: usize,
}

impl Sheet {
    pub(super) fn new(mut terms: Terms, game: &Game) -> Self {
        let (size, rule) = (game.position().size(), game.rule());
        if !terms.opening.fits(size, rule) || *game != Game::new(size, rule) {
            terms.opening = Opening::Free;
        }
        let declared = game.outcome().is_some_and(|outcome| outcome.is_declared());
        let done = game.turns().count() + usize::from(declared);
        let (protocol, left) = (Protocol::new(terms.opening), full_clocks(terms));
        Self { terms, protocol, left, opening: Vec::new(), times: Vec::new(), done }
    }

    pub(super) const fn steps_done(&self) -> usize {
        self.done
    }

    /// The protocol, until the opening is over.
    pub(super) fn protocol_under_way(&self) -> Option<Protocol> {
        self.protocol.task().map(|_| self.protocol)
    }

    pub(super) fn opening_so_far(&self) -> &[Action] {
        &self.opening[..self.done.min(self.opening.len())]
    }

    /// For each of the opening's actions so far, the colour that its seat holds now.
    pub(super) fn actors(&self) -> impl Iterator<Item = Color> {
        let (mut then, opener) = (Protocol::new(self.terms.opening), self.protocol.opener());
        self.opening_so_far().iter().map(move |&action| {
            let is_openers = then.actor() == Some(then.opener());
            then.advance(action);
            if is_openers { opener } else { !opener }
        })
    }

    /// Writes down an action by the holder of `actor`, which the game has already taken.
    pub(super) fn write(&mut self, mut actor: Color, action: Action, game: &Game) {
        self.opening.truncate(self.done);
        if self.protocol.task().is_some() {
            let pushed = self.opening.push(action);
            debug_assert!(pushed.is_ok(), "no opening is longer than the longest");
        }
        self.protocol.advance(action);
        if action == Action::Choose(!actor) {
            self.left.swap();
            actor = !actor;
        }
        let next = self.protocol.actor().unwrap_or(game.position().to_move());
        if let Some(control) = self.terms.clock.filter(|_| next != actor) {
            self.left[actor] = self.left[actor].saturating_add(control.increment_ms());
        }
        self.end_step();
    }

    /// Writes down the result that the game has just been given.
    pub(super) fn write_result(&mut self) {
        self.opening.truncate(self.done);
        self.end_step();
    }

    /// Takes the present clocks as those after the last step.
    pub(super) fn stamp(&mut self) {
        if let Some(times) = self.times.get_mut(self.done.wrapping_sub(1)) {
            *times = self.left;
        }
    }

    /// Whether the last step is one that the game knows nothing of.
    pub(super) fn ends_in_decision(&self) -> bool {
        self.done.checked_sub(1).and_then(|last| self.decision(last)).is_some()
    }

    /// The next step for redo, if that is a decision.
    pub(super) fn undone_decision(&self) -> Option<Action> {
        self.decision(self.done)
    }

    /// Goes back or forward, with the protocol and the clocks. Returns whether the seats swap.
    pub(super) fn go_by(&mut self, steps: isize) -> bool {
        let opener = self.protocol.opener();
        self.done = self.done.saturating_add_signed(steps);
        self.protocol = Protocol::new(self.terms.opening);
        self.opening.iter().take(self.done).for_each(|&action| self.protocol.advance(action));
        self.left = match self.done.checked_sub(1) {
            Some(last) => self.times.get(last).copied().unwrap_or(self.left),
            None => full_clocks(self.terms),
        };
        self.protocol.opener() != opener
    }

    fn decision(&self, step: usize) -> Option<Action> {
        self.opening.get(step).copied().filter(|action| action.turn().is_none())
    }

    fn end_step(&mut self) {
        self.done += 1;
        self.times.truncate(self.done - 1);
        // Past the last timed step, undo leaves the clocks alone.
        let _ = self.times.resize(self.done, self.left);
    }
}

fn full_clocks(terms: Terms) -> ByColor<u32> {
    ByColor::from_fn(|_| terms.clock.map_or(0, |control| control.allowance_ms()))
}
