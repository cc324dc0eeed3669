//! `gomoku standings`.

use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::pipes::{command, play_in, run};

const EVENING: &str = "\
(;GM[4]SZ[15]PB[甲]PW[Bo]DT[2026-03-01]RE[B+R];B[hh])
(;GM[4]SZ[15]PB[ Bo ]PW[甲]DT[2026.3.2]RE[0];B[hh])
(;GM[4]SZ[15]PB[甲]PW[Cy]DT[2026-03-02,03];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])
(;GM[4]SZ[15]PB[甲]PW[Bo]DT[2026-03-02];B[hh])
(;GM[4]SZ[15]PB[Cy]RE[W+T];B[hh])";

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("club/march")).unwrap();
    fs::write(folder.path().join("club/march/evening.sgf"), EVENING).unwrap();
    fs::write(folder.path().join("club/photo.png"), "no game").unwrap();
    folder
}

#[test]
fn finished_games_count_for_the_seats_that_have_names() {
    let table = "   Player  Games  Won  Drawn  Lost  Points    1    2   3
1  甲          3    2      1     0     2.5    x  1.5   1
2  Bo          2    0      1     1     0.5  0.5    x   .
3  Cy          2    0      0     2       0    0    .   x
";
    assert_eq!(play_in(folder().path(), "standings club club/march/evening.sgf", ""), table);
}

#[test]
fn since_leaves_out_earlier_and_undated_games() {
    let output = play_in(folder().path(), "standings --json --since 2026-03-02 club", "");
    let player = |name, [games, wins, draws, losses]: [u8; 4], points| json!({"name": name, "games": games, "wins": wins, "draws": draws, "losses": losses, "points": points});
    let players = [
        player("甲", [2, 1, 1, 0], 1.5),
        player("Bo", [1, 0, 1, 0], 0.5),
        player("Cy", [1, 0, 0, 1], 0.0),
    ];
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), json!({ "players": players }));
    let refused = run(&mut command(folder().path(), "standings --since 1/3/26"), "");
    assert_eq!(refused.status.code(), Some(2));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_rest_count() {
    let folder = folder();
    fs::write(folder.path().join("club/cut.sgf"), "(;SZ[15];B[h").unwrap();
    fs::write(folder.path().join("odd.sgf"), "(;PB[\x1b[2J\u{202e}]RE[B+];B[hh])").unwrap();
    let output = run(&mut command(folder.path(), "standings club missing.sgf odd.sgf"), "");
    let [table, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(errors.contains("cut.sgf") && errors.contains("missing.sgf"), "{errors}");
    assert!(table.contains("2.5") && !table.contains(['\x1b', '\u{202e}']), "{table}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn with_no_file_it_is_the_archive() {
    let folder = folder();
    let standings = || {
        let output =
            run(command(folder.path(), "standings").env("XDG_DATA_HOME", folder.path()), "");
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(standings().starts_with("There is no finished game"));
    fs::create_dir(folder.path().join("gomoku256")).unwrap();
    fs::rename(folder.path().join("club/march"), folder.path().join("gomoku256/games")).unwrap();
    assert!(standings().contains("2.5"));
}
