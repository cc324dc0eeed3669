//! HTML, from `convert` and from Save. `.ci/steps/handout` shows one to a browser.

use crate::support::{BLACK_FIVE, Folder};

const LESSON: &str = "(;SZ[15]PB[甲]PW[Ann]RE[W+R]GC[About the game];B[hh];W[hg]C[Direct]\
    (;B[ig]BM[2];W[gi](;B[jf])(;B[aa]C[Far off]))(;B[jf];W[ig]))";
const PUZZLES: &str = "(;SZ[15]AB[gh][hh][ih]AW[aa][ac][ae]PL[B]C[Win];B[jh]C[An open four])\
    (;SZ[15]AB[gh][hh][ih][jh]AW[aa][ac][fh]PL[B])(;SZ[15]AB[gh]AW[aa]C[White to play])";

fn page(file: &str) -> (String, String) {
    let run = Folder::with(&[]).pipe("convert --to html - -", file);
    assert_eq!(run.status, 0, "{}", run.err);
    (run.out, run.err)
}

/// The text of each element with a name, with its tags left out.
fn texts(page: &str, name: &str) -> Vec<String> {
    let (start, end) = (format!("<{name}>"), format!("</{name}>"));
    let plain = |html: &str| {
        let pieces =
            html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
        Vec::from_iter(pieces.flat_map(str::split_whitespace)).join(" ")
    };
    page.split(&start).skip(1).map(|rest| plain(rest.split(&end).next().unwrap())).collect()
}

#[test]
fn diagrams_break_at_comments_and_variations_follow_the_one_that_they_leave() {
    let (page, _) = page(LESSON);
    assert_eq!(texts(&page, "h1"), ["甲 - Ann"]);
    assert_eq!(texts(&page, "header"), ["甲 Ann White wins: Black resigned 15x15 About the game"]);
    let expected = [
        "Diagram 1 moves 1 to 2 1 h8 2 h9 Direct",
        "Diagram 2 move 3 3 i9??",
        "Diagram 3 variation at move 3 of Diagram 2 3 j10 4 i9",
        "Diagram 4 moves 4 to 5 4 g7 5 j10",
        "Diagram 5 variation at move 5 of Diagram 4 5 a15 Far off",
    ];
    assert_eq!(texts(&page, "figcaption"), expected);
    // Only a diagram's own moves have their numbers on the stones.
    let fourth = page.split("<figure").nth(4).unwrap();
    assert_eq!(
        ["3", "4", "5"].map(|number| fourth.contains(&format!(">{number}</text>"))),
        [false, true, true]
    );
}

#[test]
fn puzzles_have_their_answers_at_the_end() {
    let (page, warning) = page(PUZZLES);
    let expected = [
        "Puzzle 1 Black to move, freestyle Win",
        "Puzzle 2 Black to move, freestyle",
        "Puzzle 3 White to move, freestyle White to play",
        "Answer 1 move 1 1 j8 An open four",
        "Answer 2 the solver's 1 k8",
    ];
    assert_eq!(texts(&page, "figcaption"), expected);
    assert_eq!(texts(&page, "h3").last().unwrap(), "Answer 3 none is known");
    assert!(warning.contains("no answer"), "{warning}");
}

#[test]
fn a_files_text_stays_text() {
    let text = "</svg></title></style><script>\"'&amp;\u{202e}\x1b";
    let root = String::from_iter(
        ["GN", "PB", "PW", "EV", "DT", "GC"].map(|name| format!("{name}[{text}]")),
    );
    let (page, _) = page(&format!(
        "(;SZ[9]{root};B[ee]C[{text}]LB[aa:{text}])(;SZ[9]AB[aa]GN[{text}]C[{text}])"
    ));
    assert!(page.matches("&lt;script&gt;&quot;&apos;&amp;amp;").count() >= 10);
    assert!(!page.contains("<script") && !page.contains(['\u{202e}', '\x1b']));
    assert!(!page.contains("http:") && !page.contains("src="));
}

#[test]
fn too_many_diagrams_are_refused() {
    let folder = Folder::with(&[("many.txt", &"black h8 h9 i9\n".repeat(1001))]);
    let run = folder.run("convert many.txt many.html");
    assert!(
        run.status == 1 && run.err.contains("1000 diagrams") && folder.file_count() == 1,
        "{run:?}"
    );
    assert_eq!(folder.run("convert --game 7 many.txt many.html").status, 0);
}

#[test]
fn save_writes_a_handout_with_the_marks_of_the_review() {
    let folder = Folder::with(&[]);
    folder.pipe(
        "--lang zh --size 15",
        format!("{BLACK_FIVE}\nsave bare.html\nreview\nsave marked.html\nsave game.sgf\n"),
    );
    assert!(!folder.text("bare.html").contains("??") && !folder.text("game.sgf").contains("BM["));
    let page = folder.text("marked.html");
    assert!(
        page.contains("??</b>") && page.contains("图 2") && !page.contains("gomoku256:"),
        "{page}"
    );
}

#[test]
fn a_caption_has_the_names_the_result_and_the_comment() {
    let long = format!("(;SZ[9]PB[甲]RE[B+];B[ee]C[<b> {}])", "很长的注释，".repeat(500));
    let folder = Folder::with(&[("long.sgf", &long)]);
    let svg = folder.run("convert --caption --to svg long.sgf -").out;
    for words in [">甲 - White<", ">Black wins<", ">&lt;b&gt; 很长的注释，", "...</text>"] {
        assert!(svg.contains(words), "{words}");
    }
    assert!(!folder.run("convert --to svg long.sgf -").out.contains('甲'));

    let sides = |name| {
        let bytes = std::fs::read(folder.path(name)).unwrap();
        [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
    };
    folder.pipe("--load long.sgf", "save bare.png\ncaptions\nsave captioned.png\n");
    let ([width, height], captioned) = (sides("bare.png"), sides("captioned.png"));
    assert!(
        width == height
            && captioned[0] == width
            && (height + 1..2 * height).contains(&captioned[1])
    );
}
