//! The controller's events, which alone have to be enough to keep a record of the game.

use gomoku256_core::controller::{Controller, Effect, Event};
use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Outcome};
use gomoku256_tests::random::Rng;
use gomoku256_tests::soak;

/// What a listener knows.
#[derive(Debug, Default, PartialEq)]
struct Record {
    actions: Vec<Action>,
    outcome: Option<Outcome>,
    first_seat_is_white: bool,
}

impl Record {
    fn of(controller: &Controller) -> Self {
        Self {
            actions: controller.actions().collect(),
            outcome: controller.game().outcome(),
            first_seat_is_white: controller.view().first_seat() == Color::White,
        }
    }

    fn follow(&mut self, controller: &Controller) {
        for &event in controller.events() {
            match event {
                Event::Started { .. } => {
                    let first_seat_is_white = controller.view().first_seat() == Color::White;
                    *self = Self { first_seat_is_white, ..Self::default() };
                }
                Event::Acted { action, to_move } => {
                    let turns = self.actions.iter().filter_map(|action| action.turn()).count();
                    assert_eq!(to_move, Color::ALL[turns % 2]);
                    self.actions.push(action);
                }
                Event::TookBack => assert!(self.actions.pop().is_some()),
                Event::SeatsSwapped => self.first_seat_is_white ^= true,
                Event::Ended(outcome) => assert_eq!(self.outcome.replace(outcome), None),
                Event::Reopened => assert!(self.outcome.take().is_some()),
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn the_events_rebuild_the_game() {
    let mut changes = 0;
    for (mut settings, seed) in soak::sessions().zip(0..) {
        let rng = &mut Rng::with_seed(seed);
        let terms = soak::terms(rng, &mut settings);
        let (mut controller, mut record) = (Controller::new(settings), Record::default());
        controller.enable_club(terms);
        for _ in 0..5 * soak::STEPS_A_SESSION {
            let effect = match (rng.u8(..10), controller.view().job()) {
                (0, _) => controller.pass_time(1500),
                (..6, Some(job)) => {
                    let stop = |_: &_| std::ops::ControlFlow::Break(());
                    controller.answer(&job, job.run(&mut [], rng.u64(..), stop))
                }
                _ => controller.apply(soak::club_command(rng, controller.view())),
            };
            assert_eq!(effect == Some(Effect::Save), !controller.events().is_empty());
            changes += controller.events().len();
            record.follow(&controller);
            assert_eq!(record, Record::of(&controller), "seed {seed}");
        }
    }
    assert!(changes > 1000, "{changes}");
}
