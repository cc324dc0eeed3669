//! The keys that matter now.

use crossterm::event::KeyCode;

use super::{ACCENT, LEAST_HEIGHT};
use crate::app::App;
use crate::screen::canvas::{Canvas, Rect, Style};
use crate::screen::click::Click;
use crate::session::Stage;

/// Draws them at the foot of the panel, and returns their first row.
pub(super) fn draw(canvas: &mut Canvas, panel: Rect, app: &App) -> usize {
    let keys = keys(app, panel.height > LEAST_HEIGHT + 8);
    let (top, column) = (panel.bottom() - keys.len().div_ceil(2), panel.width / 2);
    for (index, [key, english, chinese]) in keys.into_iter().enumerate() {
        let (language, button) = (
            app.session.language,
            Rect::row(panel.x + index % 2 * column, top + index / 2, column),
        );
        let (label, code) = match key {
            "Arrows" => (language.pick(key, "方向键"), KeyCode::Null),
            "Enter" => (key, KeyCode::Enter),
            "Esc" => (key, KeyCode::Esc),
            _ => (key, key.parse().map_or(KeyCode::Null, KeyCode::Char)),
        };
        let end = canvas.text(button.x, button.y, label, ACCENT);
        canvas.text(end + 1, button.y, language.pick(english, chinese), Style::MUTED);
        canvas.buttons.push((button, Click::Key(code)));
    }
    top
}

/// In pairs: each key, with its meaning in English and in Chinese.
fn keys(app: &App, roomy: bool) -> Vec<[&'static str; 3]> {
    let (session, view) = (&app.session, app.session.view());
    let (back, forward) = (["[", "back", "上一手"], ["]", "forward", "下一手"]);
    let (undo, hint, numbers) =
        (["u", "undo", "悔棋"], ["t", "hint", "提示"], ["#", "numbers", "手数"]);
    let leave = ["Esc", "return", "返回对局"];
    let (review, analyse) = (["g", "review game", "复盘"], ["i", "analyse", "分析"]);
    let preview = ["f", "show line", "预览变化"];
    let hint_or_pause =
        if session.running_clock().is_some() { ["p", "pause", "暂停"] } else { hint };
    let mut keys = if session.is_setting_up() {
        return vec![
            ["b", "black", "黑子"],
            ["w", "white", "白子"],
            ["x", "remove", "拿掉"],
            ["c", "clear all", "清空"],
            ["t", "other turn", "换先"],
            ["Esc", "cancel", "取消"],
            ["p", "play it", "从此对局"],
            ["s", "study it", "从此研究"],
            ["a", "add to file", "添加为一局"],
        ];
    } else if view.is_hidden() {
        vec![["Enter", "go on", "继续"], ["s", "save", "保存"]]
    } else if app.preview().is_some() {
        vec![
            ["Enter", "add it", "添加变化"],
            ["Esc", "hide it", "收起"],
            ["f", "next line", "下一条"],
            numbers,
        ]
    } else if let Some(puzzles) = session.puzzles().filter(|_| !session.is_studying()) {
        let (solution, next) = (["x", "solution", "看答案"], [")", "next one", "下一题"]);
        let mut keys = match &puzzles.stage {
            Stage::Solved => {
                vec![["Enter", "next one", "下一题"], ["u", "once more", "重做"], back, analyse]
            }
            stage if stage.has_failed() => {
                vec![["Enter", "retry", "再试"], hint, solution, next]
            }
            _ => vec![["Enter", "play", "落子"], hint, solution, next],
        };
        keys.extend([
            if puzzles.is_visit { leave } else { ["/", "all puzzles", "题目列表"] },
            ["q", "quit", "退出"],
        ]);
        return keys;
    } else if session.review_progress().is_some() || session.reading_progress().is_some() {
        vec![["Esc", "stop", "停止"], numbers, back, forward]
    } else if session.reviewed().is_some() && !session.is_in_variation() {
        let (last, next) = (["(", "last slip", "上个失误"], [")", "next slip", "下个失误"]);
        vec![
            last,
            next,
            preview,
            ["d", "retry them", "重下失误"],
            ["g", "close", "关闭复盘"],
            analyse,
        ]
    } else if session.is_exploring() && view.selected_choice().is_none() {
        return vec![
            if session.is_studying() { back } else { undo },
            ["c", "its games", "棋局列表"],
            ["&", "sources", "资料"],
            ["@", "player", "棋手"],
            ["b", "close", "关闭开局库"],
            ["m", "menu", "菜单"],
        ];
    } else if session.is_in_variation() {
        vec![
            back,
            forward,
            leave,
            ["+", "next line", "换变化"],
            ["^", "promote", "升为主线"],
            ["-", "delete", "删除"],
        ]
    } else if session.is_studying() {
        let has_variations = session.notebook().tree().has_variations();
        vec![
            back,
            forward,
            leave,
            ["Enter", "try", "试下"],
            if session.is_analysing() { preview } else { analyse },
            if has_variations { ["+", "next line", "换变化"] } else { numbers },
        ]
    } else if view.outcome().is_some() {
        vec![["a", "rematch", "再来一局"], undo, back, review]
    } else if session.job().is_some() {
        vec![["Esc", "stop", "停止"], undo, back, numbers]
    } else if view.selected_choice().is_some() {
        vec![["Arrows", "select", "选择"], ["Enter", "take it", "确定"], undo, hint_or_pause]
    } else if session.is_analysing() {
        vec![["Enter", "play", "落子"], undo, preview, ["i", "analysis off", "关闭分析"]]
    } else {
        vec![["Arrows", "move", "移动"], ["Enter", "play", "落子"], undo, hint_or_pause]
    };
    if roomy {
        keys.extend([
            ["s", "save", "保存"],
            ["o", "open", "打开"],
            ["v", "threats", "威胁"],
            ["z", "zoom", "缩放"],
            ["b", "explorer", "开局库"],
            ["e", "set up", "摆棋"],
        ]);
    }
    if session.is_studying() || view.protocol().is_some() || session.has_review() {
        keys.extend([["m", "menu", "菜单"], ["q", "quit", "退出"]]);
    } else {
        keys.extend([
            ["n", "new game", "新对局"],
            ["m", "menu", "菜单"],
            ["?", "help", "帮助"],
            ["q", "quit", "退出"],
        ]);
    }
    keys
}
