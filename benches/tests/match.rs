//! The match runner, against engines written in shell that behave or misbehave on cue.
#![cfg(unix)]

use std::fs;
use std::process::Command;

/// Plays along its own row, from the left.
fn plodder(row: u8) -> String {
    engine(&format!("echo MESSAGE hm; echo; echo $((n)),{row}; n=$((n+1))"))
}

fn engine(on_move: &str) -> String {
    format!(
        "sh -c 'while read -r word rest; do case $word in \
         START|ABOUT) echo OK;; DONE|TURN) {on_move};; END) exit;; esac; done'"
    )
}

struct Run {
    succeeded: bool,
    report: Vec<String>,
    progress: String,
    log: Vec<String>,
}

fn run(first: &str, second: &str, openings: Option<&str>, options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_match"));
    command.current_dir(&folder).args([first, second, "--log", "log"]).args(options.split(' '));
    if let Some(openings) = openings {
        fs::write(folder.path().join("openings"), openings).unwrap();
        command.args(["--openings", "openings"]);
    }
    let output = command.output().unwrap();
    let lines = |text: &str| -> Vec<String> {
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    };
    Run {
        succeeded: output.status.success(),
        report: lines(&String::from_utf8(output.stdout).unwrap()),
        progress: String::from_utf8(output.stderr).unwrap(),
        log: lines(&fs::read_to_string(folder.path().join("log")).unwrap_or_default()),
    }
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let run = run(&plodder(0), &plodder(1), Some("h8i9g7\r\n\r\n"), "--games 2 --time 9000");
    assert_eq!(
        run.log,
        [
            "1 first white five h8 i9 g7 a14 a15 b14 b15 c14 c15 d14 d15 e14",
            "2 second white five h8 i9 g7 a15 a14 b15 b14 c15 c14 d15 d14 e15"
        ]
    );
    assert!(run.progress.contains("2/2  +1 =0 -1"));
    assert_eq!(run.report[0], "2 games, freestyle 15x15, 9000 ms a move. Black scored 0%");
    assert!(run.report[4].contains("+1 =0 -1 50.0%") && run.succeeded);
}

#[test]
fn a_long_game_is_a_draw_unless_its_last_move_wins() {
    for (moves, result, score) in
        [(11, "draw length", "+0 =2 -0"), (12, "white five", "+1 =0 -1"), (0, "draw", "+0 =2 -0")]
    {
        let options = format!("--games 2 --time 9000 --draw-after {moves}");
        let run = run(&plodder(0), &plodder(1), Some("h8i9g7"), &options);
        assert!(run.log.iter().all(|line| line.contains(result)), "{:?}", run.log);
        assert!(run.report[4].contains(score), "{:?}", run.report);
    }
}

#[test]
fn a_seed_fixes_the_random_openings_at_any_concurrency() {
    let log = |options| {
        let mut log = run(&plodder(0), &plodder(1), None, options).log;
        log.sort();
        log
    };
    let games = log("--games 5 --time 9000 --seed 1");
    assert_eq!(games.len(), 6);
    assert_eq!(games, log("--games 5 --time 9000 --seed 1 --concurrency 3"));
    assert_ne!(games, log("--games 5 --time 9000 --seed 2"));
}

#[test]
fn a_sequential_test_stops_the_match_once_it_is_decided() {
    let (good, bad) = (plodder(0), engine("exit"));
    for (first, second, games, verdict) in [
        (&good, &bad, 1000, "passed"),
        (&bad, &good, 1000, "failed"),
        (&good, &bad, 2, "undecided"),
    ] {
        let run =
            run(first, second, Some("h8"), &format!("--games {games} --time 9000 --sprt -50,50"));
        assert!(run.report[5].starts_with(&format!("SPRT -50 against 50 Elo: {verdict}")));
        assert!(run.log.len() < 20 && run.succeeded, "{:?}", run.report);
    }
}

#[test]
fn faults_lose_and_are_counted_apart() {
    for (on_move, time, counts, reason, told) in [
        ("exec sleep 600", 0, "2 0 0", "time", "did not answer in time"),
        ("exec yes MESSAGE", 0, "2 0 0", "time", "did not answer in time"),
        ("echo 7,7", 9000, "0 2 0", "illegal", "the point is occupied"),
        ("echo 15,0", 9000, "0 2 0", "illegal", "expected x,y on the board"),
        (r#"printf "\033c\n""#, 9000, "0 2 0", "illegal", r"\u{1b}c"),
        ("exit 3", 9000, "0 0 2", "crash", "crashed"),
    ] {
        let options = format!("--games 2 --time {time} --tolerance 1000 --concurrency 2");
        let run = run(&engine(on_move), &plodder(0), Some("h8"), &options);
        assert!(run.report[2].starts_with(counts), "{on_move}: {:?}", run.report);
        assert!(run.report[3].starts_with("0 0 0") && run.report[4].contains("+0 =0 -2"));
        assert!(run.log.iter().all(|line| line.contains(reason)), "{:?}", run.log);
        assert!(run.progress.contains(told), "{}", run.progress);
    }
}

#[test]
fn a_forbidden_move_is_illegal() {
    let opening = Some("f8a1g8a3h6a5h7a7");
    let run = run(&engine("echo 7,7"), &plodder(0), opening, "--games 2 --time 9000 --rule renju");
    assert!(run.progress.contains("double three"), "{}", run.progress);
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let refuser = "sh -c 'read -r line; echo ERROR too small'";
    for (first, openings, cause) in [
        ("./absent", "h8", "cannot run ./absent"),
        (refuser, "h8", "ERROR too small"),
        ("sh", "h8\nh8p16", "line 2: p16: the point is off the board"),
        ("sh", "hello", "line 1: expected moves"),
        ("sh", "", "no opening"),
    ] {
        let run = run(first, &plodder(0), Some(openings), "--games 2");
        assert!(!run.succeeded && run.progress.contains(cause), "{}", run.progress);
    }
}
