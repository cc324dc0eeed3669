//! `gomoku judge`.

use std::fs::{self, File};

use gomoku256::formats::steers;

use crate::support::{BLACK_FIVE, BLACK_SIX, Folder};

#[test]
fn every_result_and_reason_has_its_word() {
    let full = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    let no_move = "(;SZ[6]RU[renju]AB[aa:ca][ea:fa][cb:db][ac:bc][ec:fc][cd:dd][ae:be][ee:fe][cf:df]\
        AW[ab:bb][eb:fb][cc:dc][ad:bd][ed:fd][ce:de][af:bf][ef:ff]PL[B])";
    let folder = Folder::with(&[]);
    for (options, game, verdict) in [
        ("", BLACK_FIVE, "black five 9"),
        (" --rule freestyle", BLACK_SIX, "black five 11"),
        (" --rule standard", BLACK_SIX, "unfinished - 11"),
        (" --rule renju", BLACK_SIX, "white overline 11"),
        (" --rule renju", "f8 a1 g8 a3 h6 a5 h7 a7 h8", "white double-three 9"),
        (" --rule renju", "e8 a1 f8 a3 g8 a5 h5 a7 h6 a9 h7 a11 h8", "white double-four 13"),
        (" --size 5", full, "draw full-board 25"),
        ("", no_move, "draw no-move 0"),
        ("", "(;RE[W+R];B[hh])", "white resign 1"),
        ("", "(;RE[0];B[hh];W[])", "draw recorded 1"),
        ("", "h8 h8", "invalid occupied 1"),
        (" --size 15", "h8 p1", "invalid off-board 1"),
        ("", &format!("{BLACK_FIVE} p1"), "invalid after-end 9"),
        ("", "(;B[hh];W[];B[ii])", "unfinished - 2"),
        ("", "(;B[hh];W[];B[])", "draw passes 1"),
        ("", "(;RE[B+T];B[hh])", "black recorded 1"),
        ("", "(;B[hh];B[ii])", "invalid pass 1"),
        ("", "(;SZ[20])", "invalid unsupported-size 0"),
        ("", "(;B[hh", "invalid unreadable 0"),
    ] {
        let run = folder.pipe(&format!("judge{options} -"), game);
        assert_eq!(run.out, format!("- {verdict}\n").replace(' ', "\t"), "{game}");
        let invalid = verdict.starts_with("invalid");
        assert_eq!((run.status, run.err.is_empty()), (invalid.into(), !invalid), "{run:?}");
    }
}

#[test]
fn it_goes_on_past_bad_files_and_games() {
    let folder = Folder::with(&[("two.sgf", "(;B[aa];W[aa])\n(;B[aa])"), ("won.txt", BLACK_FIVE)]);
    File::create(folder.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    let run = folder.run("judge gone huge two.sgf won.txt");
    assert_eq!(run.status, 1);
    assert_eq!(
        run.out.replace('\t', " "),
        "gone invalid unreadable 0\n\
         huge invalid unreadable 0\n\
         two.sgf invalid occupied 1\n\
         two.sgf unfinished - 1\n\
         won.txt black five 9\n"
    );
    assert_eq!(
        run.err,
        "gomoku: cannot read gone: no such file\n\
         gomoku: cannot read huge: the file is over the limit of 64 MiB\n\
         gomoku: two.sgf, game 1, line 1, move 2: a15 is already occupied\n"
    );
}

#[test]
fn it_takes_folders_and_wildcards() {
    let folder = Folder::with(&[("a1.txt", "h8"), ("a[1].txt", "h8"), (".a.txt", "h8")]);
    fs::create_dir_all(folder.path("club/empty")).unwrap();
    fs::write(folder.path("club/b.psq"), "h8").unwrap();
    fs::write(folder.path("club/notes.doc"), "h8").unwrap();
    for (paths, files, status) in [
        ("*.txt", "a1.txt a[1].txt", 0),
        ("a?.txt club", "a1.txt club/b.psq", 0),
        ("a[1].*", "a[1].txt", 0),
        ("c**/*.psq cl*", "club/b.psq club/b.psq", 0),
        ("*.sgf", "*.sgf", 1),
        ("club/empty a1.txt", "a1.txt", 1),
    ] {
        let run = folder.run(&format!("judge {paths}"));
        let judged = Vec::from_iter(run.out.lines().filter_map(|line| line.split('\t').next()));
        assert_eq!(judged.join(" ").replace('\\', "/"), files, "{run:?}");
        assert_eq!((run.status, run.err.is_empty()), (status, status == 0), "{run:?}");
    }
}

#[test]
fn errors_and_hints_come_in_both_languages_and_verdicts_in_one() {
    let folder = Folder::with(&[("six.txt", &format!("{BLACK_SIX} p1"))]);
    let (english, chinese) = (folder.run("judge six.txt"), folder.run("judge --lang zh six.txt"));
    assert_eq!(english.out, chinese.out);
    assert!(
        english.err.contains("move 12") && english.err.contains("--rule standard"),
        "{english:?}"
    );
    assert!(
        chinese.err.contains("第 12 手") && chinese.err.contains("--rule standard"),
        "{chinese:?}"
    );
}

#[test]
fn a_doubtful_file_gets_a_warning_beside_its_verdict() {
    let run = Folder::with(&[]).pipe("judge -", "Piskvorky 15x15, 11:11, 0\n8,8\n9.9\n7,7\n");
    assert_eq!((run.status, run.out.as_str()), (0, "-\tunfinished\t-\t1\n"));
    assert!(run.err.contains("line 3") && run.err.contains("damaged"), "{run:?}");
}

#[test]
fn no_control_character_of_a_name_or_a_file_is_printed() {
    let run = Folder::with(&[]).pipe("judge a\x1b[2J\t\u{202E}b -", "h8 h9 \x1b]0;x\x07\u{9b}");
    assert!(run.out.starts_with("a\\u{1b}[2J\\t\\u{202e}b\tinvalid"), "{run:?}");
    assert!(run.err.lines().all(|line| !line.contains(char::is_control)), "{run:?}");
}

#[test]
fn a_usage_error_quotes_no_control_character() {
    let folder = Folder::with(&[]);
    for option in ["--names ", "--rule ", "--white ", "judge --encoding ", "--", ""] {
        let run = folder.run(&format!("{option}a\u{9b}2J\u{202E}\u{200F}\x1b[2J"));
        assert!(run.status == 2 && run.err.contains("a\\u{9b}2J\\u{202e}\\u{200f}"), "{run:?}");
        assert!(run.err.lines().all(|line| !line.contains(steers)), "{run:?}");
    }
}
