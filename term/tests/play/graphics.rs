//! What the full screen makes of a terminal's answers.

use tempfile::{TempDir, tempdir};

use crate::GOMOKU;
use crate::terminal::{Terminal, command};

const KITTY: &str = "\x1b_Ga=T";
const SIXEL: &str = "\x1bP9;1q";
const ITERM: &str = "\x1b]1337;File=";

/// A terminal with cells of 4x8 pixels. Its answers are sent ahead, so that none can come too late.
fn start(
    term: &str,
    arguments: &str,
    features: &str,
    name: &str,
    abilities: &str,
) -> (Terminal, TempDir) {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::run(
        command(GOMOKU, folder.path()).env("TERM", term).args(arguments.split_whitespace()),
    );
    terminal.answers_queries = false;
    let end = "\x1b[1;6R";
    terminal.send(&format!(
        "\x1b[6;8;4t\x1b[?{features}c{end}\x1bP>|{name}\x1b\\{end}{abilities}{end}"
    ));
    terminal.see("quit");
    (terminal, folder)
}

#[test]
fn the_protocol_follows_the_answers_unless_it_is_given() {
    let has_kitty = "\x1b_Gi=1;OK\x1b\\";
    for (term, arguments, features, name, abilities, protocol) in [
        ("xterm", "", "62", "kitty(0.26.5)", has_kitty, Some(KITTY)),
        ("xterm", "", "63;4", "XTerm(379)", "\x1b[?1;0;1024S", Some(SIXEL)),
        ("xterm", "", "62;4", "iTerm2 3.5.0", has_kitty, Some(ITERM)),
        ("xterm", "", "64;22", "XTerm(379)", "", None),
        ("xterm", "", "63;4", "XTerm(379)", "\x1b[?1;0;4S", None),
        ("xterm", "", "62", "other", "\x1b_Gi=1;ENOTSUP\x1b\\", None),
        ("xterm", "", "1;2;4", "tmux 3.4", "", None),
        ("screen", "", "1;2;4", "", "", None),
        ("xterm", "--ascii", "63;4", "XTerm(379)", "", None),
        ("xterm", "--graphics off", "63;4", "XTerm(379)", "", None),
        ("xterm", "--graphics iterm", "63;4", "XTerm(379)", "", Some(ITERM)),
    ] {
        let (mut terminal, _folder) = start(term, arguments, features, name, abilities);
        assert!(terminal.send("q").finish().success() && terminal.is_restored());
        let used =
            [KITTY, SIXEL, ITERM].into_iter().filter(|start| terminal.transcript.contains(start));
        assert_eq!(Vec::from_iter(used), Vec::from_iter(protocol), "{name} {arguments}");
    }
}

#[test]
fn a_silent_terminal_gets_text_and_keeps_the_keys_typed_ahead() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.answers_queries = false;
    terminal.send("\x1b[A").press(" :a1\r").see("a1").see("h9").see("Black to move");
    assert!(
        !["\x1b_", "\x1bP", "\x1b]", "\x1b[>"]
            .iter()
            .any(|start| terminal.transcript.contains(start))
    );
}

#[test]
fn a_click_in_pixels_plays_and_quitting_undoes_every_mode() {
    let (mut terminal, _folder) =
        start("xterm", "--size 9", "62", "kitty", "\x1b[?1016;2$y\x1b_Gi=1;OK\x1b\\");
    // The picture is the only wood to the left of the panel.
    let is_wood = |&(row, column): &(u16, u16)| {
        column < 46
            && terminal.screen().cell(row, column).unwrap().bgcolor() == vt100::Color::Idx(179)
    };
    let wood = Vec::from_iter(terminal.find(" ").into_iter().filter(is_wood));
    let ((top, left), (bottom, right)) = (wood[0], wood[wood.len() - 1]);
    terminal
        .click(((top + bottom + 1) * 8 / 2, (left + right + 1) * 4 / 2))
        .see("White to move")
        .see("●  e5");
    assert!(terminal.send("q").finish().success());
    let (_, end) = terminal.transcript.rsplit_once(KITTY).unwrap();
    assert!(end.contains("\x1b[?1016l") && end.contains("\x1b_Ga=d,d=A"), "{end:?}");
}

#[test]
fn the_probe_is_erased_before_any_answer_comes() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.answers_queries = false;
    terminal.see("quit");
    let (before_first_frame, _) = terminal.transcript.split_once("\x1b[2J").unwrap();
    assert!(before_first_frame.contains('●'));
    let mut emulator = vt100::Parser::default();
    emulator.process(before_first_frame.as_bytes());
    assert_eq!(emulator.screen().contents().trim(), "");
}
