//! The suggestion of another level.

use tempfile::tempdir;

use crate::pipes::play_in;
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn three_losses_in_a_row_suggest_the_level_below() {
    let folder = tempdir().unwrap();
    let play = |level, input: String| play_in(folder.path(), level, input);
    let loss = "h8 resign rematch\ny\n";
    let advice = "3 losses in a row against easy. Try level 2 next";
    assert_eq!(play("--white easy", loss.repeat(4)).matches(advice).count(), 1);
    assert!(!play("--white easy", loss.repeat(2)).contains("in a row against"));
    assert!(!play("--white 1", loss.repeat(3)).contains("in a row against"));
    // One game that ends three times is no run.
    assert!(!play("--white easy", "h8 resign undo resign undo resign".into()).contains(advice));
}

#[cfg(unix)]
#[test]
fn three_wins_across_restarts_suggest_the_level_above() {
    let folder = tempdir().unwrap();
    let game = "(;SZ[15]AB[hh:kh]PL[B])";
    std::fs::write(folder.path().join("won.sgf"), game).unwrap();
    for count in 1..=3 {
        let mut terminal = Terminal::gomoku(folder.path(), "--plain --white 3 --load won.sgf");
        terminal.send("l8\nquit\n").finish();
        let is_advised =
            terminal.transcript.contains("3 wins in a row against level 3. Try level 4");
        assert_eq!(is_advised, count == 3, "{}", terminal.transcript);
    }
}
