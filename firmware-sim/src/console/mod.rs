//! The game between a player and a screen, with no hardware and no engine.

mod clocks;
#[cfg(feature = "touch")]
mod finger;
#[cfg(feature = "idle")]
mod idle;
#[cfg(feature = "knob")]
mod knob;
mod pointer;
mod rows;
mod thinking;

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::primitives::Rectangle;
use gomoku256_core::controller::{Command, Controller, Effect};

pub use thinking::{Answer, Search};

use crate::CLUB;
use crate::input::{Button, Input};
use crate::paint::{self, Areas, Recorder, Skin};
use crate::scene::{Activity, Language, Scene, is_match};
use thinking::Thinking;

/// The steps of [`App::poll`](crate::App::poll), for a port that takes them apart: to await its
/// drivers, or to think on another core or at a lower priority. None of them waits.
///
/// ```
/// use core::ops::ControlFlow;
/// use embedded_graphics::geometry::Size;
/// use gomoku256_core::controller::{Command, Controller, Settings};
/// use gomoku256_core::engine::Engine;
/// use gomoku256_firmware_sim::{Console, Lcd};
///
/// let mut console = Console::new(Lcd::new(Size::new(240, 240))?, Controller::new(Settings::default()));
/// console.handle(Command::Hint.into());
/// let search = console.next_search(0).expect("a hint needs a search");
/// let thinker = std::thread::spawn(|| search.run(&mut Engine::new(&mut [], 1), || ControlFlow::Continue(())));
/// console.answer(thinker.join().unwrap());
/// assert!(console.controller().view().notice().is_some());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Console<S> {
    skin: S,
    controller: Controller,
    /// What the display holds, if that is known.
    shown: Option<Scene>,
    needs_drawing: bool,
    needs_saving: bool,
    activity: Activity,
    thinking: Thinking,
    stopwatch: [clocks::Stopwatch; CLUB as usize],
    #[cfg(feature = "touch")]
    gesture: finger::Gesture,
    #[cfg(feature = "idle")]
    idle: idle::Timer,
}

impl<S: Skin> Console<S> {
    /// A console that goes on with the controller's game. A port with no engine calls
    /// [`Controller::disable_engine`] first.
    pub fn new(skin: S, mut controller: Controller) -> Self {
        let shows_club = is_match(controller.view());
        controller.set_rows(rows::of(shows_club, controller.view().has_engine()));
        Self {
            skin,
            controller,
            shown: None,
            needs_drawing: true,
            needs_saving: false,
            activity: Activity {
                is_slow: [S::IS_SLOW; CLUB as usize],
                shows_club: [shows_club; CLUB as usize],
                ..Activity::default()
            },
            thinking: Thinking::default(),
            stopwatch: Default::default(),
            #[cfg(feature = "touch")]
            gesture: finger::Gesture::None,
            #[cfg(feature = "idle")]
            idle: idle::Timer::default(),
        }
    }

    /// The game and its flow.
    pub const fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Adds opening rules, clocks, passes and draws to the menu and the form. A game that has an
    /// opening rule or clocks already has those rows from the start.
    #[cfg(feature = "club")]
    pub fn enable_club(&mut self) {
        self.activity.shows_club = [true];
        self.controller.set_rows(rows::of(true, self.controller.view().has_engine()));
        self.needs_drawing = true;
    }

    /// Changes the screens' language, which is English at first.
    pub fn set_language(&mut self, language: Language) {
        self.activity.language = language;
        self.redraw();
    }

    /// Carries out what a player did.
    #[inline(never)]
    pub fn handle(&mut self, input: Input) {
        #[cfg(feature = "idle")]
        if self.idle.wake() {
            return;
        }
        match input {
            Input::Button(button) => self.press(button),
            Input::Command(command) => self.apply(command),
            Input::Touch(pixel) => self.click(self.target(pixel)),
            Input::Hover(pixel) => self.hover(self.target(pixel)),
            #[cfg(feature = "touch")]
            Input::Finger(finger) => self.follow_finger(finger),
        }
    }

    /// The game, if it has changed since the last [`report_save`](Self::report_save).
    /// Store it before the next [`draw`](Self::draw).
    pub fn unsaved(&self) -> Option<&Controller> {
        self.needs_saving.then_some(&self.controller)
    }

    /// Says how the save went. After `false` the screen says "Not saved", and play goes on.
    pub fn report_save(&mut self, is_saved: bool) {
        self.needs_saving = false;
        self.needs_drawing = true;
        self.activity.save_failed = !is_saved;
    }

    /// Brings the display up to date, and returns the least rectangle around what it drew, if it
    /// drew anything. The display has to keep its picture between calls.
    ///
    /// # Errors
    /// If the display fails. The next call draws everything again.
    #[inline(never)]
    pub fn draw<D>(&mut self, display: &mut D) -> Result<Option<Rectangle>, D::Error>
    where
        D: DrawTarget<Color: From<S::Color>>,
    {
        if !self.needs_drawing {
            return Ok(None);
        }
        let shown = self.shown.as_ref();
        let scene = Scene::new(self.controller.view(), self.activity, shown);
        let drawn = paint::update(&self.skin, shown, &scene, display);
        self.needs_drawing = drawn.is_err();
        self.shown = drawn.is_ok().then_some(scene);
        drawn
    }

    /// As [`draw`](Self::draw), but says where it drew in several rectangles, for a panel that can
    /// refresh them apart.
    ///
    /// # Errors
    /// If the display fails. The next call draws everything again.
    pub fn draw_areas<D>(&mut self, display: &mut D) -> Result<Areas, D::Error>
    where
        D: DrawTarget<Color: From<S::Color>>,
    {
        let mut recorder = Recorder { display, areas: Areas::default() };
        self.draw(&mut recorder)?;
        Ok(recorder.areas)
    }

    /// Makes the next [`draw`](Self::draw) draw everything: after the display was off, for
    /// instance, or a refresh failed.
    pub fn redraw(&mut self) {
        self.shown = None;
        self.needs_drawing = true;
    }

    /// Whether there is nothing to save, draw or think about until the next input, and no clock runs.
    pub fn is_idle(&self) -> bool {
        self.time_to_sleep_ms().is_none()
    }

    fn has_work(&self) -> bool {
        self.needs_drawing
            || self.needs_saving
            || self.thinking.is_busy()
            || self.controller.view().request().is_some()
    }

    fn press(&mut self, button: Button) {
        // The player cannot see yet that the computer thinks, and meant this for the last move.
        if S::IS_SLOW && button == Button::Select && self.controller.view().request().is_some() {
            return;
        }
        #[cfg(feature = "knob")]
        let Some(button) = self.follow_knob(button) else { return };
        self.apply(button.command(self.controller.view()));
    }

    #[inline(never)]
    fn apply(&mut self, command: Command) {
        #[cfg(feature = "touch")]
        {
            self.activity.has_crosshair = false;
        }
        let effect = self.controller.apply(command);
        #[cfg(feature = "knob")]
        if !matches!(command, Command::Step(_)) {
            self.reset_knob();
        }
        self.follow(effect);
    }

    fn follow(&mut self, effect: Option<Effect>) {
        self.needs_drawing = true;
        self.needs_saving |= effect == Some(Effect::Save);
        self.follow_clocks(effect);
        self.withdraw_needless_search();
    }
}
