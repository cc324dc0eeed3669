//! Where the games start.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use fastrand::Rng;
use gomoku256_benches::openings::balanced;
use gomoku256_core::Game;
use gomoku256_core::record::{MoveReader, Token};

use crate::options::Options;

/// Where a pair of games starts.
pub(crate) enum Opening {
    Given(Game),
    /// It takes a search, and most sequential tests end early, so it is made when it is needed.
    Balanced {
        seed: u64,
        game: OnceLock<Game>,
    },
}

impl Opening {
    pub(crate) fn game(&self, options: &Options) -> &Game {
        match self {
            Self::Given(game) => game,
            Self::Balanced { seed, game } => game.get_or_init(|| {
                balanced(&Game::new(options.size, options.rule), &mut Rng::with_seed(*seed))
            }),
        }
    }
}

/// An opening for each pair of games.
pub(crate) fn choose(options: &Options) -> Result<Vec<Opening>, String> {
    let pairs = options.games.div_ceil(2) as usize;
    let mut rng = Rng::with_seed(options.seed);
    let Some(path) = &options.openings else {
        let balanced = |_| Opening::Balanced { seed: rng.u64(..), game: OnceLock::new() };
        return Ok((0..pairs).map(balanced).collect());
    };
    let empty = Game::new(options.size, options.rule);
    let mut openings = read(path, &empty).map_err(|cause| format!("{path:?}: {cause}"))?;
    rng.shuffle(&mut openings);
    if openings.len() < pairs {
        eprintln!("match: the openings last for {} games, and then repeat", 2 * openings.len());
    }
    Ok(openings.into_iter().cycle().take(pairs).map(Opening::Given).collect())
}

fn read(path: &Path, empty: &Game) -> Result<Vec<Game>, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let openings = lines
        .map(|(line, n)| replay(empty.clone(), line).map_err(|cause| format!("line {n}: {cause}")))
        .collect::<Result<Vec<_>, _>>()?;
    if openings.is_empty() { Err("the file holds no opening".into()) } else { Ok(openings) }
}

fn replay(mut game: Game, mut line: &str) -> Result<Game, String> {
    let mut reader = MoveReader::new();
    while let Some(token) = reader.read(&mut line) {
        let Token::Point(point) = token else { return Err("expected moves such as h8i9g7".into()) };
        game.play(point).map_err(|error| format!("{point}: {error}"))?;
    }
    if game.outcome().is_some() { Err("the game is already over".into()) } else { Ok(game) }
}
