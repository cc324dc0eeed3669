//! PNG and SVG, from `convert` and from Save.

use std::fs::File;
use std::io::BufReader;

use quick_xml::events::Event;

use crate::support::Folder;

const GAME: &str =
    "(;GM[4]SZ[5]CA[UTF-8];B[cc];W[dc]LB[aa:妙][ba:<a>&\"'\u{1}\\]\\]></text>]TR[ae];B[bd])";

/// What stands on a 5x5 board, from the top row down, going by the light just above each point's middle.
fn stones(folder: &Folder, name: &str) -> String {
    let mut reader = png::Decoder::new(BufReader::new(File::open(folder.path(name)).unwrap()))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let stone = |at: usize| {
        let (x, y) = (width / 2 - 120 + at % 5 * 60, width / 2 - 120 + at / 5 * 60);
        match bytes[((y - 21) * width + x - 8) * 3..][..3] {
            [0..120, 0..120, 0..120] => 'X',
            [200..=255, 200..=255, 200..=255] => 'O',
            _ => '.',
        }
    };
    (0..25).map(stone).collect()
}

/// The contents of an SVG's elements of one name. It has to be well-formed, with no other elements than a drawing's.
fn texts(svg: &str, name: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag)
                if svg[..reader.buffer_position() as usize]
                    .rsplit('<')
                    .next()
                    .unwrap()
                    .starts_with(name) =>
            {
                let span = reader.read_to_end(tag.name()).unwrap();
                let text = &svg[span.start as usize..span.end as usize];
                assert!(!text.contains('<') && !text.contains(char::is_control), "{text}");
                texts.push(quick_xml::escape::unescape(text).unwrap().into_owned());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

/// Those that follow the twenty labels at the board's edges.
fn written(svg: &str) -> Vec<String> {
    let mut texts = texts(svg, "text").split_off(20);
    texts.sort();
    texts
}

#[test]
fn a_png_shows_the_position_after_a_move() {
    let folder = Folder::with(&[("game.sgf", GAME)]);
    for (arguments, name, board) in [
        ("", "end.PNG", "............XO..X........"),
        ("--move 1 --to png ", "first", "............X............"),
    ] {
        let run = folder.run(&format!("convert {arguments}game.sgf {name}"));
        assert_eq!((run.status, &*run.err, &*stones(&folder, name)), (0, "", board));
    }
    assert!(folder.run("convert game.sgf end.PNG").err.contains("already exists"));
}

#[test]
fn an_svg_has_numbers_if_asked_and_a_files_text_as_text() {
    let folder = Folder::with(&[("game.sgf", GAME)]);
    let svg = |arguments| folder.run(&format!("convert --to svg {arguments} game.sgf -")).out;
    assert_eq!(written(&svg("--numbers")), ["1", "2", "3"]);
    assert_eq!(written(&svg("--move 2")), ["<a>&\"'", "妙"]);
    assert_eq!(texts(&svg("--move 2"), "title"), ["<a>&\"' ]]></text>"]);
    assert_eq!(written(&svg("--move 2 --numbers --no-marks")), ["1", "2"]);
}

#[test]
fn an_svg_has_no_control_character_of_a_label() {
    let game = "(;SZ[5];B[cc]LB[aa:a\u{202E}b][bb:long\u{9b}\u{2067}\u{200F} label])";
    let svg = Folder::with(&[]).pipe("convert --to svg - -", game).out;
    assert!(svg.is_ascii() && written(&svg).contains(&"a b".into()), "{svg}");
}

#[test]
fn what_makes_no_picture_is_refused_by_name() {
    let folder = Folder::with(&[("game.sgf", GAME)]);
    for (arguments, cause) in [
        ("--game all game.sgf all.png", "one game"),
        ("--numbers game.sgf out.psq", "for pictures"),
        ("game.sgf out.jpg", ".png or .svg"),
    ] {
        let run = folder.run(&format!("convert {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_label_that_the_font_lacks_is_named() {
    let folder = Folder::with(&[("game.sgf", "(;GM[4]SZ[5]CA[UTF-8];B[cc]LB[aa:🙂])")]);
    assert!(folder.run("convert game.sgf out.png").err.contains("U+1F642"));
    assert_eq!(folder.run("convert game.sgf out.svg").err, "");
}

#[test]
fn save_writes_a_picture_and_asks_before_it_replaces_one() {
    let folder = Folder::with(&[]);
    let run = folder.pipe("--size 5", "c3 save a.svg\nd3 save a.svg\ny\nsave b.png\n");
    assert!(run.out.contains("a.svg exists"), "{run:?}");
    assert_eq!(written(&folder.text("a.svg")), ["1", "2"]);
    assert_eq!(stones(&folder, "b.png").matches('X').count(), 1);
}
