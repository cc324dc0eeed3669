//! Large files through the real `gomoku`, at one size and at ten times that. It needs GNU `time`.
//!
//! A `.lib` among the arguments is measured too, and a `.txt` of renju games, a game a line, takes
//! the place of the explorer's random ones.

#[cfg(unix)]
#[path = "../tests/play/terminal.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod terminal;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;
use gomoku256_core::{Game, Point, Rule, Size};

const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let given = std::env::args()
        .filter(|word| word.ends_with(".lib"))
        .map(|path| (path.clone(), fs::read(path).unwrap()));
    let libraries = [1_200_000, 12_000_000].map(|moves| (format!("{moves} moves"), library(moves)));
    for (name, bytes) in given.chain(libraries) {
        println!("library, {name}, {:.1} MB", bytes.len() as f64 / 1e6);
        fs::write(folder.path().join("in.lib"), bytes).unwrap();
        run(folder.path(), "convert --force in.lib out.sgf");
        play(
            folder.path(),
            "in.lib",
            "move 0 of",
            &[("]", "move 1 of"), ("]", "move 2 of"), (":a2\r", "  a2"), (":b2\r", "  b2")],
        );
    }
    let mut earlier = None;
    for games in [10_000, 100_000] {
        println!("SGF, {games} games with a comment each");
        let game = |number| format!("(;SZ[15]C[game {number}];B[hh];W[hg]C[reply {number}])\n");
        fs::write(folder.path().join("in.sgf"), String::from_iter((0..games).map(game))).unwrap();
        let start = Instant::now();
        run(folder.path(), "convert --force --game all in.sgf out.lib");
        let taken = start.elapsed();
        if let Some(earlier) = earlier.replace(taken) {
            println!("  {:.1} times as long", taken.div_duration_f64(earlier));
        }
    }
    let lists = random_games();
    for games in [15_000, 150_000] {
        println!("a game a line, {games} games");
        let lines = lists.iter().cycle().take(games).map(|moves| format!("unknown {moves}\n"));
        fs::write(folder.path().join("in.txt"), String::from_iter(lines)).unwrap();
        run(folder.path(), "judge --size 15 --rule renju in.txt");
    }
    explore(folder.path(), &lists);
    for games in [15_000, 150_000, 1_500_000] {
        let text = database(games, &lists);
        println!("RenjuNet XML, {games} games, {:.1} MB", text.len() as f64 / 1e6);
        fs::write(folder.path().join("in.rif"), text).unwrap();
        if run(folder.path(), "judge in.rif") {
            run(folder.path(), "explore in.rif");
            play(
                folder.path(),
                "in.rif",
                "Games:",
                &[
                    ("z", "Games: 0"),
                    ("\x15\r", "move 0 of"),
                    ("]", "move 1 of"),
                    (":a2\r", "  a2"),
                    (":b2\r", "  b2"),
                ],
            );
        }
    }
}

/// One file of games, ten such files, and so many that they are refused.
fn explore(folder: &Path, lists: &[String]) {
    let made = || {
        // Real games share their openings, which is what makes a step slow.
        let opens = |moves: &&String| !moves.contains("h8") && !moves.contains("h9");
        let games = lists.iter().filter(opens).cycle().take(150_000);
        games.map(|moves| format!("black h8 h9 {moves}\n")).collect()
    };
    let given = std::env::args().find(|word| word.ends_with(".txt"));
    let text: String = given.map_or_else(made, |path| fs::read_to_string(path).unwrap());
    let (sources, mut earlier) = (folder.join("sources"), None);
    fs::create_dir(&sources).unwrap();
    fs::write(sources.join("0.txt"), &text).unwrap();
    for files in [1, 10, 100] {
        println!("explorer, {} games in {files} files", files * text.lines().count());
        for number in 1..files {
            // Those of an earlier round are there already.
            let _ = fs::hard_link(sources.join("0.txt"), sources.join(format!("{number}.txt")));
        }
        let start = Instant::now();
        if !run(folder, "explore --size 15 --rule renju --moves h8h9 sources") {
            continue;
        }
        let taken = start.elapsed();
        if let Some(earlier) = earlier.replace(taken) {
            println!("  {:.1} times as long", taken.div_duration_f64(earlier));
        }
        let keys = [
            (":source sources\r", " more"),
            ("[", "move 1 of"),
            ("[", "move 0 of"),
            ("]", "move 1 of"),
            ("c ", "Games that"),
        ];
        fs::write(folder.join("two.sgf"), "(;SZ[15]RU[renju];B[hh];W[hg])").unwrap();
        play(folder, "two.sgf", "quit", &keys);
    }
}

/// Returns whether the command succeeded.
fn run(folder: &Path, arguments: &str) -> bool {
    let mut command = Command::new("time");
    command.args(["-qf", "%e s, %M KiB", GOMOKU]).args(arguments.split(' ')).current_dir(folder);
    let output = command.stdout(Stdio::null()).output().expect("GNU time is installed");
    // The figures come last, and before them any refusal.
    let said = String::from_utf8_lossy(&output.stderr);
    let skipped = if output.status.success() { said.lines().count() - 1 } else { 0 };
    println!("  {arguments}: {}", Vec::from_iter(said.lines().skip(skipped)).join("; "));
    output.status.success()
}

/// Opens a file full screen with the autosave on, and times each key until its effect shows.
#[cfg(unix)]
fn play(folder: &Path, file: &str, opened: &str, keys: &[(&str, &str)]) {
    let start = Instant::now();
    let mut terminal = terminal::Terminal::gomoku(folder, &format!("--new --load {file}"));
    terminal.see(opened);
    print!("  open: {:.2} s", start.elapsed().as_secs_f64());
    for (typed, shown) in keys {
        let start = Instant::now();
        // The field's guide tells what is being typed from what has been played.
        terminal.send(typed).until(shown, |terminal| {
            let screen = terminal.screen().contents();
            screen.contains(shown) && !screen.contains("Esc cancels")
        });
        print!("; {typed:?}: {:.0} ms", start.elapsed().as_secs_f64() * 1e3);
    }
    println!();
}

#[cfg(not(unix))]
fn play(_: &Path, _: &str, _: &str, _: &[(&str, &str)]) {
    println!("  the full screen is measured on Unix only");
}

/// A tree with four ways on from each position, on rows 3 to 15.
fn library(moves: usize) -> Vec<u8> {
    let mut bytes = [&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], &[0, 0]].concat();
    // Each is a node's depth, its place among its siblings, how many follow it, and the moves under it.
    let mut waiting = vec![(0, 0, 0, moves - 1)];
    while let Some((depth, place, later, under)) = waiting.pop() {
        bytes.push(16 * depth + (3 * place + 2 * depth) % 15 + 1);
        bytes.push(if later > 0 { 0x80 } else { 0 } | if under == 0 { 0x40 } else { 0 });
        let children = under.min(4);
        for child in 0..children {
            waiting.push((depth + 1, child as u8, child, (under - children + child) / children));
        }
    }
    bytes
}

/// The moves of legal renju games, up to 50 each.
fn random_games() -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    let mut random_game = |_| {
        let mut game = Game::new(Size::new(15).unwrap(), Rule::Renju);
        while game.moves().len() < 50 && game.outcome().is_none() {
            let _ = game.play(Point::new(rng.u8(2..13), rng.u8(2..13)).unwrap());
        }
        gomoku256_core::record::MoveList(game.moves()).to_string()
    };
    (0..1000).map(&mut random_game).collect()
}

/// So many games among 5,000 players.
fn database(games: usize, lists: &[String]) -> String {
    let mut text = String::from("<?xml version=\"1.0\"?>\n<database>\n<players>\n");
    text.extend(
        (0..5000).map(|id| format!("<player id=\"{id}\" name=\"Player\" surname=\"{id}\"/>\n")),
    );
    text.push_str("</players>\n<games>\n");
    text.extend((0..games).map(|id| {
        let (black, white, moves) = (id % 5000, id % 4999, &lists[id % lists.len()]);
        format!(
            "<game id=\"{id}\" publisher=\"1\" tournament=\"1\" round=\"1\" rule=\"25\" black=\"{black}\" \
             white=\"{white}\" bresult=\"1\" btime=\"8\" wtime=\"8\" opening=\"1\" alt=\"\" swap=\"R--R-\">\n\
             <move>{moves}</move>\n<info>B=1</info>\n</game>\n"
        )
    }));
    text + "</games>\n</database>\n"
}
