//! The `gomoku-sim` binary, with no window.

use std::process::{Command, Output};

use gomoku256_core::{Point, Size};

fn run(args: &[&str]) -> Output {
    let state = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-sim"));
    command.args(args).env("XDG_STATE_HOME", state.path());
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert_eq!(state.path().read_dir().unwrap().count(), 0, "the flash file was touched");
    output
}

fn printed(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(args: &[&str], status: i32) -> String {
    let output = run(args);
    assert_eq!(output.status.code(), Some(status));
    String::from_utf8(output.stderr).unwrap()
}

/// The presses that do what these words do in line mode.
fn script(typed: &str) -> String {
    let mut cursor = Size::MAX.center();
    let presses = typed.split(' ').map(|word| match word {
        "undo" => "menu select ".into(),
        "redo" => "menu down select ".into(),
        _ => {
            let to: Point = word.parse().unwrap();
            let from = std::mem::replace(&mut cursor, to);
            let steps = |name: &str, from: u8, to: u8| name.repeat(to.saturating_sub(from).into());
            steps("right ", from.column(), to.column())
                + &steps("left ", to.column(), from.column())
                + &steps("up ", from.row(), to.row())
                + &steps("down ", to.row(), from.row())
                + "select "
        }
    });
    presses.collect()
}

/// The terminal's tests type the same game, and expect the same two lines.
#[test]
fn a_game_gives_the_same_record_as_in_line_mode() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/both-front-ends.txt");
    let text = std::fs::read_to_string(path).unwrap();
    let [typed, record, verdict] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    for display in ["lcd", "oled", "touch", "epaper", "round", "matrix", "matrix:64x64"] {
        let output =
            printed(&["--display", display, "--rule", "renju", "--script", &script(typed)]);
        assert_eq!(output, format!("{record}\n{verdict}\n"));
    }
}

#[test]
fn a_script_starts_in_the_middle_of_a_new_game() {
    let output = printed(&["--size", "9", "--script", "select"]);
    assert_eq!(output, "e5\nUnfinished: White to move, after 1 move.\n");
    let output = printed(&["--script", "menu down down down select up select"]);
    assert_eq!(output, "\nWhite wins: Black resigned, after 0 moves.\n");
}

#[test]
fn a_computers_game_follows_from_the_seed() {
    let game = |seed| printed(&["--black=easy", "--white=medium", "--script=", "--seed", seed]);
    let first = game("1");
    assert!(!first.contains("Unfinished"), "{first}");
    assert_eq!(game("1"), first);
    assert_ne!(game("2"), first);
}

#[test]
fn the_picture_has_the_displays_size() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("frame.png");
    for (display, size) in [
        ("lcd", (240, 240)),
        ("oled", (128, 64)),
        ("320X240", (320, 240)),
        ("touch", (320, 240)),
        ("epaper", (296, 128)),
        ("mono:400x300", (400, 300)),
        ("round", (240, 240)),
        ("matrix", (16, 16)),
        ("matrix:64x32", (64, 32)),
    ] {
        printed(&["--display", display, "--png", path.to_str().unwrap()]);
        assert_eq!(image::image_dimensions(&path).unwrap(), size);
        assert_eq!(
            run(&["--display", display, "--png", "-"]).stdout,
            std::fs::read(&path).unwrap()
        );
    }
}

#[test]
fn a_picture_replaces_no_other_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["game.sgf", "game.png"] {
        let path = folder.path().join(name);
        std::fs::write(&path, "(;GM[4])").unwrap();
        assert!(refusal(&["--png", path.to_str().unwrap()], 1).contains("is no PNG"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "(;GM[4])");
    }
}

#[test]
fn a_tap_aims_and_a_second_tap_or_play_plays() {
    let script = "tap:20,219 tap:20,219,tap:229,9 tap:280,215 tap:100,100";
    assert!(printed(&["--display", "touch", "--script", script]).starts_with("a1 p16\n"));
}

#[test]
fn a_knob_chooses_a_column_and_a_row_and_plays() {
    let script = "select select next select next next select previous select menu menu select";
    assert!(printed(&["--input", "knob", "--script", script]).starts_with("h8\n"));
    let script = "select select next select next next select previous select select";
    assert!(printed(&["--input", "knob", "--script", script]).starts_with("h8 i10 h10\n"));
}

#[test]
fn an_idle_screen_goes_dark_and_the_press_that_wakes_it_plays_nothing() {
    let picture = |script| run(&["--idle", "60", "--script", script, "--png", "-"]).stdout;
    let dark = image::load_from_memory(&picture("select up wait:60")).unwrap().into_rgb8();
    assert!(dark.iter().all(|&channel| channel == 0));
    assert_eq!(picture("select up wait:60 select"), picture("select up wait:59"));
}

#[test]
fn epaper_is_black_on_white_and_the_language_shows() {
    let picture = |lang| run(&["--display", "epaper", "--lang", lang, "--png", "-"]).stdout;
    let english = image::load_from_memory(&picture("en")).unwrap().into_rgb8();
    assert_eq!(english.get_pixel(295, 0).0, [255; 3]);
    assert_ne!(picture("en"), picture("zh"));
}

#[test]
fn a_script_plays_openings_clocks_passes_and_draws() {
    let three = "select up select right right down select";
    let verdict = |flags: &str, script: &str| {
        printed(&flags.split(' ').chain(["--script", script]).collect::<Vec<_>>())
    };
    assert_eq!(
        verdict("--opening rif --clock 0.5+2", &format!("{three} select down select wait:40")),
        "h8 h9 j8 j7\nWhite wins: Black ran out of time, after 4 moves.\n"
    );
    assert_eq!(
        verdict(
            "--opening none",
            &format!(
                "{three} menu down down down down select menu down down down down down select up select"
            )
        ),
        "h8 h9 j8 pass\nDraw: as agreed, after 3 moves.\n"
    );
    let computers = verdict("--opening taraguchi --clock 0.05 --black easy --white max", "");
    assert!(!computers.contains("Unfinished") && !computers.contains("time"), "{computers}");
}

#[test]
fn a_bad_clock_or_combination_says_what_would_work() {
    assert!(refusal(&["--clock", "5:00"], 2).contains("such as 10, 5+3 or 0.5+2"));
    assert!(refusal(&["--clock", "-1"], 2).contains("such as 10, 5+3 or 0.5+2"));
    assert!(refusal(&["--opening", "swap3"], 2).contains("long-pro, swap, swap2"));
    assert!(refusal(&["--opening", "rif", "--size", "9"], 2).contains("--rule renju --size 15"));
    assert!(refusal(&["--opening", "long-pro", "--size", "8"], 2).contains("--size 9 or more"));
}

#[test]
fn mistakes_are_named() {
    assert!(refusal(&["--display", "96x64"], 2).contains("too small: the game needs 128x64"));
    assert!(refusal(&["--display", "99999x99999"], 2).contains("too large"));
    assert!(refusal(&["--display", "vga"], 2).contains("such as 320x240"));
    assert!(refusal(&["--script", "up jump"], 2).contains("\"jump\" is no button"));
    assert!(refusal(&["--script", "tap:5 up"], 2).contains("as in tap:120,80"));
    assert!(refusal(&["--display", "mono:96x64"], 2).contains("too small"));
    assert!(refusal(&["--display", "matrix:8x8"], 2).contains("the game needs 16x16"));
    assert!(refusal(&["--think", "nan"], 2).contains("seconds from 0"));
    assert!(refusal(&["--png", "no/such/folder.png"], 1).contains("cannot write"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_points_to_png() {
    assert!(refusal(&[], 1).contains("--png"));
}
