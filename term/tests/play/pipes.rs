//! Line mode through pipes, and the command line.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

use crate::{BLACK_WINS, GOMOKU};

pub(crate) fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(GOMOKU);
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.env("LC_ALL", "C").env("XDG_STATE_HOME", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub(crate) fn play_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(&mut command(folder, arguments), input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains('\x1b'));
    text
}

fn play(arguments: &str, input: impl AsRef<[u8]>) -> String {
    play_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}

#[test]
fn the_board_shows_axes_the_last_move_and_the_winning_line() {
    let output = play("--size 5 --ascii", "1 1 a2\nb1 b2 c1 c2 d1 d2 e1\n");
    let expected = "
  2 (O) .  .  .  .  2
  1  X  .  .  .  .  1
     a  b  c  d  e
X Black to move. Last move: White a2 (1 2).

     1  2  3  4  5
  5  .  .  .  .  .  5
  4  .  .  .  .  .  4
  3  .  .  .  .  .  3
  2  O  O  O  O  .  2
  1 [X][X][X][X][X] 1
     a  b  c  d  e
Score: Black 1, White 0, drawn 0.
Black wins: five in a row, after 9 moves.
";
    assert!(output.contains("column first") && output.ends_with(expected), "{output}");
}

#[test]
fn the_last_line_is_always_the_verdict() {
    for (input, verdict) in [
        (String::new(), "Unfinished"),
        ("h8 3".into(), "Unfinished"),
        (format!("h8 quit\n{BLACK_WINS}"), "Unfinished"),
        ("h8 rematch".into(), "Unfinished"),
        ("h8 resign\n".into(), "Black wins"),
        ("resign\nhelp\n".into(), "White wins"),
        (format!("{BLACK_WINS} m8\nnonsense\n"), "Black wins"),
        (format!("{BLACK_WINS}\nundo\n"), "Unfinished"),
        (format!("{BLACK_WINS} undo redo quit"), "Black wins"),
        (format!("{BLACK_WINS} rematch\ny\np16 {BLACK_WINS}"), "White wins"),
        ("h8 a1 i8 a3 j8 a5 k8 undo a15 a7 l8".into(), "Unfinished"),
    ] {
        for language in ["--lang en", "--lang zh"] {
            assert!(last_line(&play(language, &input)).starts_with(verdict), "{input}");
        }
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let points = (0..256).map(|index| (index % 16, index / 16));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    let moves = black.iter().zip(&white).flat_map(|(black, white)| [black, white]);
    let input: String = moves.map(|(x, y)| format!("{} {}\n", x + 1, y + 1)).collect();
    assert_eq!(last_line(&play("", input)), "Draw: the board is full, after 256 moves.");
}

#[test]
fn moves_are_read_however_they_are_typed() {
    let output = play("", "\u{FEFF}8 8\r\n  A1 \r\n9,8\n１，３\n10\n\n8 a5\nＫ８ 1 7 l8");
    assert_eq!(last_line(&output), last_line(&play("", BLACK_WINS)));
}

#[test]
fn a_mistake_is_named_drops_the_line_and_keeps_the_turn() {
    let (huge, long) = (format!("{} 1", "9".repeat(30)), "b2 ".repeat(30_000));
    for (line, message) in [
        (&b"h8"[..], "h8 is occupied"),
        (b"0 0", "0 0 is off the board"),
        (b"-1 5", "-1 5 is off the board"),
        (b"p16", "p16 is off the board"),
        (huge.as_bytes(), "is off the board"),
        (b"swap", "not understood"),
        (b"pass", "Nobody passes"),
        (b"black", "nothing to choose"),
        (b"\xff\xfe", "not understood"),
        (b"\x1b[2J", "not understood"),
        (long.as_bytes(), "too long"),
        (b"redo", "nothing to redo"),
    ] {
        let output = play("--size 15", [b"h8\n", line, b" a1\nc3\n"].concat());
        assert!(output.contains(message) && output.contains("White c3"), "{output}");
        assert_eq!(last_line(&output), "Unfinished: Black to move, after 2 moves.");
    }
}

#[test]
fn six_in_a_row_depends_on_the_rule() {
    let six = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8";
    assert!(last_line(&play("", six)).starts_with("Black wins"));
    assert!(play("--rule standard", six).contains("exactly five.\nUnfinished: White to move"));
    assert!(play("--rule renju", six).contains("overline.\nUnfinished: Black to move"));
}

#[test]
fn the_locale_chooses_the_language_and_the_option_outranks_it() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, word) in [
        ("", "轮到黑方"),
        ("--lang en", "Black to move"),
        ("--help", "示例"),
        ("--help --lang=en", "Examples"),
    ] {
        let output = run(command(folder.path(), arguments).env("LC_ALL", "zh_CN.UTF-8"), "");
        assert!(String::from_utf8_lossy(&output.stdout).contains(word), "{arguments}");
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = run(command(folder.path(), "").stdout(writer), BLACK_WINS);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_game_is_saved_and_loaded_and_no_file_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let play = |arguments, input| play_in(folder.path(), arguments, input);
    let loaded = || last_line(&play("--load game.sgf", "")).to_owned();
    play("--size 9", "e5 save game.sgf\n");
    assert!(play("", "save game.sgf\nh8\n").contains("Replace it? [y/n]"));
    assert_eq!(loaded(), "Unfinished: White to move, after 1 move.");
    play("", "h8\nload game.sgf\ny\na1 resign save game.sgf\ny\n");
    assert_eq!(loaded(), "White wins: Black resigned, after 2 moves.");
    assert!(play("", "load missing.sgf\nsave\n").contains("missing.sgf: no such file"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a piped game was autosaved");
}

#[test]
fn the_computer_plays_either_side_and_undo_takes_its_reply_back() {
    assert!(play("--white easy", "h8\n").ends_with("Black to move, after 2 moves.\n"));
    assert!(play("--white easy", "h8 undo\n").ends_with("Black to move, after 0 moves.\n"));
    assert!(play("--black easy", "").ends_with("White to move, after 1 move.\n"));
    assert!(play("", "h8 g8 i8 a3 j8 a5 k8 hint").contains("Hint: l8."));
}

#[test]
fn a_seed_makes_a_game_repeatable() {
    let game = |seed| play(&format!("--size 9 --black easy --white easy --seed {seed}"), "");
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
    assert!(!last_line(&game(1)).starts_with("Unfinished"));
}

#[test]
fn the_exit_status_tells_bad_input_from_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, words) in [
        ("--version", 0, env!("CARGO_PKG_VERSION")),
        ("completions bash", 0, "renju"),
        ("--load missing.sgf", 1, "missing.sgf"),
        ("--lang en completions fish", 0, "renju"),
        ("--rule renju judge game.sgf", 2, "cannot come before"),
        ("--size 19", 2, "5 to 16"),
        ("--white god", 2, "easy"),
    ] {
        let output = run(&mut command(folder.path(), arguments), "");
        let stream = if status == 0 { &output.stdout } else { &output.stderr };
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(String::from_utf8_lossy(stream).contains(words), "{arguments}");
    }
}

/// The simulator's tests press buttons for the same game, and expect the same two lines.
#[test]
fn a_game_gives_the_same_record_as_in_the_simulator() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/both-front-ends.txt");
    let text = fs::read_to_string(path).unwrap();
    let [typed, record, verdict] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    let folder = tempfile::tempdir().unwrap();
    let input = format!("{}\nsave game.txt\n", typed.replace(' ', "\n"));
    assert_eq!(last_line(&play_in(folder.path(), "--rule renju", input)), verdict);
    let saved = fs::read_to_string(folder.path().join("game.txt")).unwrap();
    assert_eq!(last_line(&saved), record);
}

#[test]
fn load_keeps_the_rule_of_the_command_line_and_refuses_what_is_no_file() {
    let six = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8";
    let output = play("--rule standard", format!("{six}\nsave six.psq\nload .\nload six.psq\ny\n"));
    assert!(output.contains(". is not a file"), "{output}");
    assert!(last_line(&output).starts_with("Unfinished"), "{output}");
}

#[test]
fn a_file_alone_is_opened_and_a_misspelt_subcommand_is_not() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["棋谱.sgf", "games"] {
        fs::write(folder.path().join(name), "(;B[hh])(;B[hh];W[hg])").unwrap();
        let output = play_in(folder.path(), &format!("{name} --game 2"), "");
        assert!(last_line(&output).ends_with("after 2 moves."), "{output}");
    }
    for (arguments, status, message) in [
        ("gone.sgf", 1, "cannot read gone.sgf: no such file"),
        ("juge", 2, "'judge'"),
        ("juge games", 2, "'judge'"),
        ("games --load games", 2, "cannot be used with"),
        ("games --opening swap2", 2, "cannot be used with"),
    ] {
        let output = run(&mut command(folder.path(), arguments), "");
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn our_own_engine_plays_as_a_guest_with_arguments_an_undo_and_a_pass() {
    let folder = tempfile::tempdir().unwrap();
    let engine = format!("engine:\"{}\" --nodes 500", env!("CARGO_BIN_EXE_pbrain-gomoku256"));
    let against = |arguments, input| {
        let output = run(command(folder.path(), arguments).args(["--white", &engine]), input);
        String::from_utf8(output.stdout).unwrap()
    };
    let output = against("--size 9 --black 1 --seed 1", "");
    assert!(output.contains("gomoku256 (engine)") && !output.contains("Unfinished"), "{output}");
    assert!(last_line(&against("", "h8 a1 undo b2")).ends_with("after 4 moves."));

    // Only White wins with the six that k8 makes.
    let passed = "(;SZ[15]RU[renju]AB[aa][ac][ae][ag][gh]AW[hh][ih][jh][lh][mh]PL[B];B[])";
    fs::write(folder.path().join("passed.sgf"), passed).unwrap();
    assert!(last_line(&against("passed.sgf", "")).starts_with("White wins"));
}
