//! The app and its frames, painted into a terminal emulator.

mod evening;
mod exploring;
mod learning;

use std::path::Path;
use std::{env, fs};

use clap::Parser;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use gomoku256::formats::{Document, Format};
use gomoku256_core::record::MoveList;
use gomoku256_core::{Color, Point};

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Look, wrap};
use super::controls::Controls;
use super::{frame, painter, soak};
use crate::cli::Cli;
use crate::language::Language;
use crate::session::Session;
use crate::theme::{Depth, Theme};

const OPENING: &str = ":h8 h9 i9 g7 i7 i8 j7 k7 g9 j6 f10 e11 j9\n";
const WIN: &str = ":h8 a1 i8 a3 j8 a5 k8 a7 l8\n";
const DEPTHS: [Depth; 4] = [Depth::Monochrome, Depth::Colors16, Depth::Colors256, Depth::TrueColor];
/// One for each scale of the largest board.
const WINDOWS: [(u16, u16); 3] = [(80, 24), (120, 40), (150, 54)];

struct Bench {
    controls: Controls,
    shown: Canvas,
    emulator: vt100::Parser,
}

impl Bench {
    fn new(arguments: &str, depth: Depth, narrow: bool, (width, height): (u16, u16)) -> Self {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
        let words = ["gomoku"].into_iter().chain(arguments.split_whitespace());
        let cli = Cli::parse_from(words.map(|word| word.replace("TEST", fixtures)));
        let mut session = Session::new(&cli.play, cli.lang.unwrap_or(Language::English)).unwrap();
        session.is_at_terminal = true;
        let look = Look { theme: Theme { depth, ascii: cli.play.look.ascii }, narrow };
        let shown = Canvas::new(width.into(), height.into(), look);
        let mut bench = Self {
            controls: Controls::new(session),
            shown,
            emulator: vt100::Parser::new(height, width, 0),
        };
        bench.send(Event::FocusGained);
        bench
    }

    fn plain(arguments: &str) -> Self {
        Self::new(arguments, Depth::Monochrome, true, WINDOWS[0])
    }

    /// Returns how many bytes the event cost.
    fn send(&mut self, event: Event) -> usize {
        self.controls.handle(event, Some(&self.shown));
        let mut canvas =
            Canvas::new(self.shown.area.width, self.shown.area.height, self.shown.look);
        frame::draw(&mut canvas, &self.controls.app);
        let bytes = painter::difference(Some(&self.shown), &canvas).unwrap();
        self.emulator.process(&bytes);
        self.shown = canvas;
        bytes.len()
    }

    fn keys(mut self, keys: &str) -> Self {
        for typed in keys.chars() {
            self.send(key(typed));
        }
        // As if the last letter had waited for a digit in vain.
        self.controls.stop_waiting();
        self.send(Event::FocusGained);
        self
    }

    fn text(&self) -> String {
        let rows = self.emulator.screen().rows(0, u16::MAX);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn place_of(&self, label: &str) -> (u16, u16) {
        let text = self.text();
        let (row, line) =
            text.lines().enumerate().find(|(_, line)| line.contains(label)).expect(&text);
        let column = line[..line.find(label).unwrap()].width();
        (column as u16, row as u16)
    }

    fn click_on(&mut self, label: &str) {
        let (column, row) = self.place_of(label);
        self.send(mouse(MouseEventKind::Down(MouseButton::Left), column, row));
    }

    /// Run with `UPDATE_SNAPSHOTS=1` to accept a change.
    fn assert_snapshot(&self, name: &str) {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, self.text()).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap().replace('\r', "");
        assert!(self.text() == expected, "{name} has changed:\n{}", self.text());
    }
}

fn key(typed: char) -> Event {
    let code = match typed {
        '\n' => KeyCode::Enter,
        '\x1b' => KeyCode::Esc,
        _ => KeyCode::Char(typed),
    };
    Event::Key(code.into())
}

fn mouse(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[test]
fn screens_match_their_snapshots() {
    let colored = |arguments, window| Bench::new(arguments, Depth::TrueColor, true, window);
    colored("", WINDOWS[0]).keys(OPENING).keys("kk").assert_snapshot("game");
    colored("--size 9", (90, 30)).keys(":e5 d4 f6\n").assert_snapshot("medium");
    colored("--size 9", (100, 32)).keys(":e5 d4 f6\n").assert_snapshot("large");
    colored("", (60, 15)).assert_snapshot("too-small");
    Bench::plain("--ascii").keys(WIN).assert_snapshot("ascii-win");
    Bench::plain("").keys(OPENING).keys("[[#").assert_snapshot("review-numbers");
    Bench::plain("").keys(":h8 c3 i8 c4 j8 c5 a16 c6 p16\nv").assert_snapshot("threats");
    Bench::plain("--rule renju --size 15")
        .keys(":f8 a1 g8 a3 h6 a5 h7 a7 h8\n")
        .assert_snapshot("foul");
    Bench::plain("").keys("nh").assert_snapshot("new-game");
    Bench::plain("").keys("m").assert_snapshot("menu");
    Bench::plain("--load TEST/lesson.sgf").keys("\n{]").assert_snapshot("lesson");
    Bench::plain("--opening swap2 --names 甲,乙").keys(":h8 h9 b2\n").assert_snapshot("swap2");
    Bench::plain("--opening taraguchi").keys(":h8 black i9 black\n").assert_snapshot("square");
    Bench::plain("--opening rif").keys(":h8 h9 h10 white h11 g8 i8\n").assert_snapshot("offers");
    Bench::plain("").keys("?").assert_snapshot("help");
    Bench::plain("--lang zh").keys(OPENING).keys("x").assert_snapshot("chinese");
}

#[test]
fn a_cursor_step_writes_under_400_bytes() {
    for (depth, window) in
        DEPTHS.into_iter().flat_map(|depth| WINDOWS.map(|window| (depth, window)))
    {
        for (overlay, narrow) in [("", true), ("#", true), ("v", true), ("", false)] {
            let mut bench = Bench::new("", depth, narrow, window).keys(overlay);
            bench.send(Event::Paste(OPENING[1..].into()));
            bench.send(key('\n'));
            for step in "hhhkjjjlllkk".chars() {
                let bytes = bench.send(key(step));
                assert!((1..400).contains(&bytes), "{bytes} bytes, {depth:?} {window:?} {narrow}");
            }
        }
    }
}

#[test]
fn a_press_and_its_release_are_one_step() {
    let mut bench = Bench::plain("");
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        bench.send(Event::Key(KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind)));
    }
    assert_eq!(bench.controls.app.session.view().cursor().to_string(), "i8");
}

#[test]
fn a_move_is_typed_as_it_is_written_in_every_column() {
    let mut bench = Bench::plain("--clock 600 --names 甲,乙");
    let moves: Vec<_> = ('a'..='p')
        .zip([1, 12].iter().cycle())
        .map(|(column, row)| format!("{column}{row}"))
        .collect();
    for point in &moves {
        bench = bench.keys(point).keys("\n");
    }
    let bench = bench.keys("l3 3\n");
    assert_eq!(
        MoveList(bench.controls.app.session.game().moves()).to_string(),
        moves.join(" ") + " c3"
    );
    assert!(bench.text().contains("乙 (White) to move"), "{}", bench.text());
}

#[test]
fn alt_and_an_arrow_keep_the_field() {
    let mut bench = Bench::plain("").keys(":h8 h9");
    bench.send(Event::Key(KeyEvent::new(KeyCode::Left, KeyModifiers::ALT)));
    assert_eq!(bench.keys("\n").controls.app.session.game().moves().len(), 2);
}

#[test]
fn no_chinese_line_starts_with_punctuation() {
    for width in 6..40 {
        let lines = wrap("五子连线获胜。黑方不得下长连、四四或三三（禁手）。", width);
        assert!(lines.iter().all(|line| !line.starts_with(['、', '。', '）'])), "{lines:?}");
    }
}

#[test]
fn the_field_owns_every_key() {
    let bench = Bench::plain("").keys(" :uqn?x");
    assert!(bench.text().contains("> uqn?x"));
    let bench = bench.keys("\x1b3\n");
    assert!(bench.text().contains("needs its row"));
    assert_eq!(
        bench.keys("３，４\n").controls.app.session.game().moves(),
        ["h8", "c4"].map(|p| p.parse::<Point>().unwrap())
    );
}

#[test]
fn whatever_would_discard_a_game_asks_first() {
    let fixture = concat!("o", env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saved-game.sgf\n");
    for keys in ["a", "n\n", "x", fixture] {
        let bench = Bench::plain("").keys(OPENING);
        let before = bench.controls.app.session.game().clone();
        let declined = bench.keys(keys).keys("\n\x1b");
        assert_eq!(*declined.controls.app.session.game(), before, "{keys}");
        assert_ne!(*declined.keys(keys).keys("y").controls.app.session.game(), before, "{keys}");
    }
}

/// The record as SGF, without its first line.
fn record(bench: &Bench) -> String {
    let sgf = Document::from(bench.controls.app.session.notebook().tree().clone())
        .write(Format::Sgf)
        .unwrap()
        .bytes;
    String::from_utf8(sgf).unwrap().lines().skip(1).collect()
}

#[test]
fn a_move_in_review_is_a_variation_and_leaves_the_game_and_the_score() {
    let bench = Bench::plain("").keys(WIN);
    let (game, score) =
        (bench.controls.app.session.game().clone(), bench.controls.app.session.view().score());
    let bench = bench.keys("[[:g8 p1\n");
    assert!(bench.text().contains("Variation: move 9 of 9"), "{}", bench.text());
    assert_eq!(
        (bench.controls.app.session.game(), bench.controls.app.session.view().score()),
        (&game, score)
    );
    assert!(record(&bench).ends_with(";B[ki](;W[aj];B[li])(;W[gi];B[pp]))"), "{}", record(&bench));
    assert!(bench.keys("\x1b").text().contains("Black wins"));
}

#[test]
fn variations_are_switched_deleted_and_promoted_and_each_change_is_undone() {
    let bench = Bench::plain("").keys(":h8 h9 i9\n[[:g7\ny");
    let branched = record(&bench);
    assert_eq!(branched, ";B[hi](;W[hh];B[ih])(;W[gj]))");
    let bench = bench.keys("+");
    assert!(bench.text().contains("Looking back: move 2 of 3"));
    let bench = bench.keys("-+-");
    assert_eq!(record(&bench), ";B[hi];W[hh];B[ih])");
    let bench = bench.keys("u^y");
    assert_eq!(record(&bench), ";B[hi](;W[gj])(;W[hh];B[ih]))");
    assert_eq!(MoveList(bench.controls.app.session.game().moves()).to_string(), "h8 g7");
    let bench = bench.keys("u");
    assert_eq!((record(&bench), bench.controls.app.session.game().moves().len()), (branched, 3));
}

#[test]
fn a_variation_is_played_for_the_computers_side_too() {
    let bench =
        Bench::plain("--black easy --white hard --load TEST/lesson.sgf").keys("\n{:a1 b2\n");
    assert_eq!(bench.controls.app.session.job(), None);
    assert!(record(&bench).ends_with("(;B[ao];W[bn]))"), "{}", record(&bench));
}

#[test]
fn notes_are_written_changed_and_shown() {
    let bench = Bench::plain("").keys(":h8\nw好点]\nw!\nl'甲\nl**!!");
    assert_eq!(record(&bench), ";B[hi]C[好点\\]!]LB[ii:甲]SQ[ji]TE[2])");
    assert!(
        ["好点]!", "甲", "■", "h8!!"].iter().all(|shown| bench.text().contains(shown)),
        "{}",
        bench.text()
    );
    assert_eq!(record(&bench.keys("uuuuu")), ";B[hi]C[好点\\]!])");
}

#[test]
fn the_move_list_and_the_branches_take_clicks() {
    let mut bench = Bench::plain("--load TEST/lesson.sgf").keys("\n");
    bench.click_on("h8\"");
    assert!(bench.text().contains("The centre"), "{}", bench.text());
    bench.click_on("(h8)");
    assert!(bench.text().contains("Against the rules: h8 is"), "{}", bench.text());
}

#[test]
fn the_games_of_a_file_are_listed_and_filtered() {
    let bench = Bench::plain("--load TEST/lesson.sgf");
    assert!(bench.text().contains("Games: 2 of 2") && bench.text().contains("2026-01-05  W+T"));
    let bench = bench.keys("乙 w+");
    assert!(bench.text().contains("Games: 1 of 2"), "{}", bench.text());
    assert_eq!(bench.keys("\n").controls.app.session.notebook().index(), 1);
}

#[test]
fn a_position_is_set_up_and_then_played_or_studied() {
    let setting_up = || Bench::plain("").keys(":h8\neblwlbxlbt");
    let studied = setting_up().keys("sy ");
    assert_eq!(record(&studied), ";B[hi](;)(;AB[ki]AW[ii]PL[B]))");
    assert_eq!(studied.controls.app.session.game().moves().len(), 1);

    let played = setting_up().keys("pyk ");
    assert_eq!(record(&played), "AB[hi][ki]AW[ii]PL[B];B[hh])");
}

#[test]
fn a_move_that_is_taken_back_and_replaced_leaves_no_variation_unless_it_has_a_note() {
    assert_eq!(record(&Bench::plain("").keys(":h8 h9 undo g7\n")), ";B[hi];W[gj])");
    let noted = Bench::plain("").keys(":h8 h9 i9\n[wno\n\x1b:j9\nuuu:g7\n");
    assert_eq!(record(&noted), ";B[hi](;W[gj])(;W[hh]C[no];B[ih];W[jh]))");
}

#[test]
fn no_empty_node_is_left_at_the_end_of_a_game() {
    assert_eq!(record(&Bench::plain("").keys(":h8 h9 undo resign\n")), ";B[hi])");
    assert_eq!(record(&Bench::plain("").keys(":h8\nelbsy-")), ";B[hi])");
}

#[test]
fn a_pause_hides_the_stones_and_the_moves() {
    let bench = Bench::plain("--clock 5 --ascii").keys(OPENING).keys("p");
    assert!(bench.text().contains("Paused") && !bench.text().contains("j9"));
    assert_eq!(bench.text().matches(" X ").count(), 1, "{}", bench.text());
    assert!(bench.keys("\n").text().contains("j9"));
}

#[test]
fn the_form_takes_names_and_typed_moves_wait_for_the_computer() {
    let mut bench = Bench::plain("").keys("njjjjjj\n小明\nl\n");
    assert!(bench.text().contains("小明 (Black) to move"), "{}", bench.text());
    bench = bench.keys(":h8 a1 p16\n");
    while let Some(work) = bench.controls.app.session.awaited_work() {
        soak::do_hastily(&mut bench.controls, &work, 1);
    }
    assert_eq!(bench.controls.app.session.game().moves().len(), 6);
}

#[test]
fn a_rematch_keeps_the_score() {
    let bench = Bench::plain("").keys(WIN).keys("ay").keys(WIN);
    assert!(bench.text().contains("Black  human            2"), "{}", bench.text());
}

#[test]
fn the_mouse_works_hints_forms_and_questions() {
    let mut bench = Bench::plain("").keys(" ");
    for label in ["new game", "Game", "Start", "Yes"] {
        bench.click_on(label);
    }
    assert!(bench.text().contains("15x15 standard"), "{}", bench.text());
}

#[test]
fn without_color_or_with_ascii_nothing_else_is_sent() {
    for (keys, window) in
        ["", "?", "n", "m", "#v"].into_iter().flat_map(|k| WINDOWS.map(|w| (k, w)))
    {
        let bench = Bench::new("--ascii", Depth::TrueColor, true, window).keys(" l ").keys(keys);
        assert!(painter::difference(None, &bench.shown).unwrap().is_ascii());

        let bench = Bench::new("", Depth::Monochrome, true, window).keys(" l ").keys(keys);
        let bytes = String::from_utf8(painter::difference(None, &bench.shown).unwrap()).unwrap();
        let styles = bytes.split("\x1b[").filter_map(|sequence| sequence.split_once('m'));
        for (code, _) in styles.filter(|(code, _)| !code.contains(['H', 'G'])) {
            assert!(["0", "1", "4", "7", "22", "24", "27"].contains(&code), "{code}");
        }
    }
}

#[test]
fn after_any_input_the_screen_equals_a_full_redraw() {
    let mut random = fastrand::Rng::with_seed(4);
    let keys: Vec<char> = "hjklhjkl    \n\n\x1b\x1burxanmy[]{}#vz?8中".chars().collect();
    for _ in 0..25 {
        let (rule, language) =
            (["freestyle", "renju"][random.usize(..2)], ["en", "zh"][random.usize(..2)]);
        let arguments = format!("--size {} --rule {rule} --lang {language}", random.u8(5..=16));
        let (width, height) = (random.u16(40..150), random.u16(16..56));
        let mut bench =
            Bench::new(&arguments, DEPTHS[random.usize(..4)], random.bool(), (width, height));
        for _ in 0..50 {
            let click = mouse(
                MouseEventKind::Down(MouseButton::Left),
                random.u16(..width),
                random.u16(..height),
            );
            soak::keep_off_files(&mut bench.controls.app);
            bench.send(if random.bool() { click } else { key(keys[random.usize(..keys.len())]) });
        }
        let mut fresh = vt100::Parser::new(height, width, 0);
        fresh.process(&painter::difference(None, &bench.shown).unwrap());
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let [stepwise, whole] = [&bench.emulator, &fresh].map(|emulator| {
                let cell =
                    emulator.screen().cell(y, x).filter(|cell| !cell.is_wide_continuation())?;
                Some((
                    cell.contents().trim().to_owned(),
                    cell.bgcolor(),
                    cell.inverse(),
                    cell.underline(),
                ))
            });
            assert_eq!(stepwise, whole, "{x} {y} {arguments}\n{}", bench.text());
        }
    }
}

#[test]
fn a_tiny_window_draws_without_panic_and_takes_no_moves() {
    for (width, height) in [(0, 0), (1, 1), (2, 30), (80, 1)] {
        let mut bench = Bench::plain("--lang zh");
        let mut canvas = Canvas::new(width, height, bench.shown.look);
        frame::draw(&mut canvas, &bench.controls.app);
        bench.controls.handle(key(' '), Some(&canvas));
        assert!(bench.controls.app.session.game().moves().is_empty());
    }
}
