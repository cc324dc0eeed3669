//! How fair an opening rule is in the computer's hands: `openings RULE LEVEL GAMES`.

use std::collections::BTreeSet;
use std::error::Error;
use std::ops::ControlFlow;

use gomoku256_core::controller::{Controller, Player, Settings, Terms};
use gomoku256_core::engine::Slot;
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color, Rule, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [opening, level, games] = arguments.as_slice() else {
        return Err("usage: openings RULE LEVEL GAMES, such as: openings swap2 hard 200".into());
    };
    let (opening, games): (Opening, u32) = (opening.parse()?, games.parse()?);
    let player = Player::Computer(level.parse()?);
    let (size, rule) = opening.required_board().unwrap_or((Size::new(15)?, Rule::Standard));

    let (mut table, mut seeds) = (vec![Slot::EMPTY; 1 << 16], fastrand::Rng::with_seed(0));
    let (mut opener, mut black, mut starts) = (0.0, 0.0, BTreeSet::new());
    for _ in 0..games {
        let mut controller =
            Controller::new(Settings::new(size, rule, ByColor::new(player, player)));
        controller.enable_club(Terms::new(opening, None, false));
        while let Some(job) = controller.view().job() {
            let reply = job.run(&mut table, seeds.u64(..), |progress| {
                if progress.nodes < 2_000_000 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            controller.answer(&job, reply);
        }
        let view = controller.view();
        let winner = view.outcome().ok_or("the computer found no move")?.winner();
        let points = |color| winner.map_or(0.5, |winner| f64::from(winner == color));
        opener += points(view.first_seat());
        black += points(Color::Black);
        starts.insert(view.moves()[..5].to_vec());
    }
    let [opener, black] = [opener, black].map(|points| 100.0 * points / f64::from(games));
    println!(
        "the opener scores {opener:.1}% and Black {black:.1}%, from {} different starts",
        starts.len()
    );
    Ok(())
}
