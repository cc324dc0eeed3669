//! The computer player as a type, so that a two-player firmware links none of it.

use core::ops::ControlFlow;

use gomoku256_core::controller::Job;
use gomoku256_core::engine::Engine;
use gomoku256_core::opening::Action;

/// An [`Engine`], or [`NoEngine`].
#[expect(private_bounds, reason = "sealed")]
pub trait Opponent: Reply {}

/// Leaves the computer player and the hint out of the menu, and their code out of the firmware.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoEngine;

impl Opponent for NoEngine {}
impl Opponent for Engine<'_> {}

pub(crate) trait Reply {
    const EXISTS: bool;

    fn reply(&mut self, job: &Job, watch: impl FnMut() -> ControlFlow<()>) -> Option<Action>;
}

impl Reply for NoEngine {
    const EXISTS: bool = false;

    fn reply(&mut self, _: &Job, _: impl FnMut() -> ControlFlow<()>) -> Option<Action> {
        None
    }
}

impl Reply for Engine<'_> {
    const EXISTS: bool = true;

    // The engine's working memory must not stay on the stack while a game is saved.
    #[inline(never)]
    fn reply(&mut self, job: &Job, mut watch: impl FnMut() -> ControlFlow<()>) -> Option<Action> {
        job.run_on(self, |_| watch())
    }
}

/// Another name for [`Engine`], which plays opening rules too.
#[cfg(feature = "club")]
pub type ClubEngine<'t> = Engine<'t>;
