//! What only line mode says.

use gomoku256_core::controller::{Player, Settings, View};
use gomoku256_core::opening::{Action, Opening, Task};
use gomoku256_core::{Color, Outcome, Point};
use unicode_width::UnicodeWidthStr;

use crate::coach::glossary;
use crate::commands;
use crate::computer::Finding;
use crate::language::{Language, say};
use crate::session::{Reviewed, Session, Stage};
use crate::theme::{Paint, Theme};
use crate::wording::harmless;
use crate::wording::wrapping::wrap;

/// A terminal would break a longer line in the middle of a word.
const PAGE_WIDTH: usize = 79;
/// Of the help's first column.
const WORD_WIDTH: usize = 17;

pub(super) fn introduction(session: &Session) -> String {
    let (view, language) = (session.view(), session.language);
    let (Settings { size, rule, players, .. }, terms) = (view.settings(), view.terms());
    let [black, white] = Color::ALL.map(|color| match (view.name(color), players[color]) {
        (Some(name), Player::Human) => name.to_string(),
        (Some(name), player) => format!("{name} ({})", language.player(player)),
        (None, player) => language.player(player),
    });
    let (mut goal, rule) = (language.goal(rule).to_owned(), language.rule(rule));
    if session.puzzles().is_some() {
        return say!(
            language,
            "{size}x{size}, {rule}. {goal}\nType a move such as h8, or hint, solution, next or quit.",
            "{size}x{size}，{rule}。{goal}\n请输入 h8 这样的落点，或 hint、solution、next、quit。"
        );
    }
    if terms.opening != Opening::Free {
        let (name, short) =
            (language.opening(terms.opening), language.opening_in_short(terms.opening));
        goal += &say!(language, "\n{name}: {short}", "\n{name}：{short}");
    }
    // Under an opening rule, the colours are still to be settled.
    let [first, second] = match terms.opening {
        Opening::Free => Color::ALL.map(|color| language.side(color)),
        _ if !view.moves().is_empty() => Color::ALL.map(|color| language.side(color)),
        _ => language.pick(["Opener", "Second"], ["开局方", "另一方"]),
    };
    say!(
        language,
        "Gomoku {size}x{size}, {rule}. {first}: {black}. {second}: {white}.\n{goal}\n\
         Type the column first, then the row: 3 5 or c5. Type help for more.",
        "五子棋 {size}x{size}，{rule}。{first}：{black}。{second}：{white}。\n{goal}\n\
         先输入列，再输入行：3 5 或 c5。输入 help 查看帮助。"
    )
}

/// What a file that has just been opened holds beside its last position.
pub(super) fn contents(session: &Session) -> Vec<String> {
    let (notebook, language) = (session.notebook(), session.language);
    let (tree, count) = (notebook.tree(), notebook.games().len());
    let (mut lines, mut number) = (Vec::new(), 0);
    for node in tree.path(notebook.tip()) {
        number += usize::from(tree.mover(node).is_some());
        let words = |action: Action| match action.turn() {
            Some(_) => language.action(action),
            None => session.decision(node, action),
        };
        let action = tree.action(node).map(words);
        match (tree.properties(node).remarks().filter(|_| node != notebook.tip()), action) {
            (Some(remarks), Some(action)) => {
                lines.push(format!("{number}. {action}: {}", harmless(&remarks)))
            }
            (Some(remarks), None) => lines.push(harmless(&remarks)),
            (None, Some(decision)) if tree.mover(node).is_none() => {
                lines.push(say!(
                    language,
                    "After move {number}: {decision}.",
                    "第 {number} 手之后：{decision}。"
                ));
            }
            (None, _) => {}
        }
    }
    if tree.has_variations() {
        lines.push(say!(
            language,
            "The variations are kept, and the full screen shows them.",
            "变化分支都已保留，可在全屏模式下查看。"
        ));
    }
    if count > 1 {
        let number = notebook.index() + 1;
        lines.push(say!(
            language,
            "This is game {number} of {count}. Type game N for another.",
            "这是第 {number} 局，共 {count} 局。输入 game N 切换。"
        ));
    }
    lines
}

/// The lines between the board and the turn: the opening's name, the comment, the explorer's table
/// and the clocks.
pub(super) fn notes(session: &Session) -> Vec<String> {
    let (view, language) = (session.view(), session.language);
    let is_new = matches!(session.notebook().tree().action(session.node()), Some(Action::Place(_)))
        && view.moves().len() == 3;
    let named = view.named_opening().filter(|_| is_new).map(|named| language.named_opening(named));
    let named = named.map(|name| say!(language, "Opening: {name}.", "开局：{name}。"));
    let may_pass = (view.outcome() == Some(Outcome::NoMove)).then(|| {
        say!(language, "Black may type pass, and play on.", "黑方可以输入 pass 停一手，继续对局。")
    });
    let remarks = session.properties().remarks().map(|remarks| harmless(&remarks));
    let explored = session.explored().map(|answer| answer.lines(language).join("\n"));
    [named, remarks, explored, clocks(view, language), may_pass].into_iter().flatten().collect()
}

fn clocks(view: View, language: Language) -> Option<String> {
    let [first, second] = [view.first_seat(), !view.first_seat()]
        .map(|color| Some(format!("{} {}", language.seat(view, color), view.clock(color)?)));
    Some(say!(language, "Clocks: {}, {}.", "棋钟：{}，{}。", first?, second?))
}

pub(super) fn paused(view: View, language: Language) -> String {
    let clocks = clocks(view, language).unwrap_or_default();
    say!(
        language,
        "Paused. {clocks} Enter or pause goes on.",
        "已暂停。{clocks}按回车或输入 pause 继续。"
    )
}

pub(super) fn help(language: Language) -> String {
    let (point, play) = language.pick(
        ("8 8, 8,8 or h8", "Play there: the column first, and 1 1 is bottom left"),
        ("8 8、8,8 或 h8", "落子：先列后行，1 1 在左下角"),
    );
    let mut text = String::new();
    for (words, meaning) in [(point.into(), play)].into_iter().chain(commands::word_help(language))
    {
        text += &format!("{words}{}{meaning}\n", " ".repeat(WORD_WIDTH - words.width()));
    }
    text += &format!("\n{}\n\n", glossary(language));
    text + language.pick(
        "On the board, ( ) is the last move, [ ] the winning line, ! a forbidden point and + an offer.",
        "棋盘上 ( ) 是最后一手，[ ] 是获胜连线，! 是禁手点，+ 是打点。",
    )
}

pub(super) fn glossary(language: Language) -> String {
    let lines = glossary::terms(language).map(|(term, meaning)| {
        let meaning = wrap(meaning, PAGE_WIDTH - WORD_WIDTH).join(&format!("\n{:WORD_WIDTH$}", ""));
        format!("{term}{}{meaning}", " ".repeat(WORD_WIDTH - term.width()))
    });
    Vec::from_iter(lines).join("\n")
}

/// The exercise's title and question. A lesson's is a paragraph, which is broken into lines.
pub(super) fn puzzle_question(session: &Session) -> Option<String> {
    let (title, mut question) = session.puzzle_question()?;
    if session.puzzles()?.are_lessons() {
        question = wrap(&question, PAGE_WIDTH).join("\n");
    }
    Some(format!("{title}\n{question}"))
}

/// The line under the board of a game in progress.
pub(super) fn turn(view: View, theme: Theme, language: Language) -> String {
    if let Some(protocol) = view.protocol() {
        let words = match protocol.task() {
            Some(Task::Choose(None)) => {
                language.pick(" Type black or white.", "输入 black 或 white。")
            }
            Some(Task::Choose(_)) => {
                language.pick(" Type black, white or a point.", "输入 black、white 或落点。")
            }
            Some(Task::Name(_)) => {
                language.pick(" Type offer and the number.", "输入 offer 和数字。")
            }
            _ => "",
        };
        let (seat, task) =
            (language.seat(view, view.actor()), language.opening_task(&protocol, view));
        let offered = protocol.offers().iter().map(|point| format!(" {point}")).collect::<String>();
        let offered = if offered.is_empty() {
            offered
        } else {
            say!(language, " Offered:{offered}.", "已打点：{offered}。")
        };
        return say!(language, "{seat}: {task}{words}{offered}", "{seat}：{task}{words}{offered}");
    }
    let to_move = view.position().to_move();
    let chip = super::board::style(theme, Paint::Black, Paint::Paper);
    let (stone, turn) = (
        format!("{chip}{} {chip:#}", theme.stone(to_move)),
        say!(language, "{} to move", "轮到{}", language.holder(view, to_move)),
    );
    let Some(last) = view.last_move() else {
        return say!(language, "{stone}{turn}.", "{stone}{turn}。");
    };
    if view.position().stone_at(last) == Some(to_move) {
        let side = language.side(!to_move);
        return say!(language, "{stone}{turn}. {side} passed.", "{stone}{turn}。{side}停了一手。");
    }
    let (side, last) = (language.side(!to_move), both_ways(last));
    say!(
        language,
        "{stone}{turn}. Last move: {side} {last}.",
        "{stone}{turn}。上一手：{side} {last}。"
    )
}

pub(super) fn prompt(session: &Session, waiting_column: Option<u8>) -> String {
    let (view, language) = (session.view(), session.language);
    if let Some(column) = waiting_column {
        say!(language, "Column {}, row?", "第 {} 列，第几行？", column + 1)
    } else if session.puzzles().is_some_and(|puzzles| puzzles.stage == Stage::Solved) {
        say!(language, "next or quit>", "next 或 quit>")
    } else if view.is_paused() {
        say!(language, "Paused: Enter lets the computer go on>", "已暂停，按回车让电脑继续>")
    } else if view.is_hidden() {
        say!(language, "Paused>", "已暂停>")
    } else if view.outcome().is_some() {
        say!(language, "undo, rematch, save or quit>", "undo、rematch、save 或 quit>")
    } else {
        format!("{}>", language.seat(view, view.actor()))
    }
}

/// The status line of work under way.
pub(super) fn working(news: &Finding, language: Language) -> Option<String> {
    let progress = match news {
        Finding::Progress(progress) => language.progress(progress),
        Finding::Reviewed { done, all } => format!("{done}/{all}"),
        Finding::Reading(progress) => return Some(progress.words(language)),
        _ => return None,
    };
    Some(say!(language, "Thinking (Ctrl-C stops): {progress}", "思考中（Ctrl-C 停止）：{progress}"))
}

/// The marked moves, each side's summary, and the losing move.
pub(super) fn review(session: &Session) -> Vec<String> {
    let (Some(Reviewed { review, .. }), language) = (session.reviewed(), session.language) else {
        return Vec::new();
    };
    let marked = review.moves.iter().filter(|each| each.mark.is_some()).map(|each| {
        format!("{}. {}: {}", each.number, each.played(language), each.verdict(language))
    });
    let summaries = Color::ALL.into_iter().filter_map(|color| review.summary(color, language));
    marked.chain(summaries).chain(review.why_lost(language)).collect()
}

fn both_ways(point: Point) -> String {
    format!("{point} ({} {})", point.column() + 1, point.row() + 1)
}

/// The last line of the output. Scripts read its first words, so those are always English.
pub(super) fn verdict(view: View, language: Language) -> String {
    let count = view.moves().len();
    let plural = if count == 1 { "" } else { "s" };
    let words = |language: Language| match view.outcome() {
        Some(outcome) => (language.result(outcome), language.reason(outcome, view)),
        None => (say!(language, "Unfinished", "未下完"), language.turn(view.position().to_move())),
    };
    let ((english, _), (result, reason)) = (words(Language::English), words(language));
    say!(
        language,
        "{english}: {reason}, after {count} move{plural}.",
        "{english} - {result}：{reason}，共 {count} 手。"
    )
}
