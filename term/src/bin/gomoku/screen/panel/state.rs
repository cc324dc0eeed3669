//! The state of the game, in words.

use gomoku256_core::Outcome;

use crate::app::App;
use crate::language::say;
use crate::session::Session;
use crate::wording::files;

/// A headline, and what stands under it.
pub(super) fn words(app: &App) -> (String, String) {
    let (session, view, language) = (&app.session, app.session.view(), app.session.language);
    let (to_move, seat) = (session.board().position().to_move(), language.seat(view, view.actor()));
    if view.is_hidden() {
        (
            say!(language, "Paused", "已暂停"),
            say!(language, "Enter starts the clock again", "按回车继续计时"),
        )
    } else if let Some(job) = session.job() {
        let headline = match job.request().is_hint {
            true => say!(language, "Looking for a hint...", "正在寻找提示..."),
            false => say!(language, "{seat} is thinking...", "{seat}思考中..."),
        };
        (headline, session.progress().map_or(" ".into(), |progress| language.progress(progress)))
    } else if session.is_setting_up() {
        (say!(language, "Setting up a position", "摆棋"), language.turn(to_move))
    } else if session.is_studying() {
        let (tree, line) = (session.notebook().tree(), session.line());
        let turns = |line: &[_]| line.iter().filter(|&&node| tree.mover(node).is_some()).count();
        let (shown, all) = (turns(&tree.path(session.node())), turns(&line));
        let headline = match session.is_in_variation() {
            true => say!(
                language,
                "Variation: move {shown} of {all}",
                "变化：第 {shown} 手，共 {all} 手"
            ),
            false => {
                say!(
                    language,
                    "Looking back: move {shown} of {all}",
                    "回看：第 {shown} 手，共 {all} 手"
                )
            }
        };
        (
            headline,
            session
                .board()
                .outcome()
                .map_or_else(|| language.turn(to_move), |outcome| language.result(outcome)),
        )
    } else if let Some(outcome) = view.outcome() {
        let winner = outcome
            .winner()
            .map(|winner| say!(language, "{} wins", "{}获胜", language.holder(view, winner)));
        let reason = language.reason(outcome, view);
        let reason = match outcome {
            Outcome::NoMove => say!(
                language,
                "{reason}, but may pass (in the menu) and play on",
                "{reason}，但可以停一手（见菜单）继续下"
            ),
            _ => reason,
        };
        (winner.unwrap_or_else(|| language.result(outcome)), reason)
    } else if view.is_paused() {
        (
            say!(language, "Paused", "已暂停"),
            say!(language, "Enter lets the computer go on", "按回车让电脑继续"),
        )
    } else if let Some(protocol) = view.protocol() {
        (say!(language, "{seat}'s turn", "轮到{seat}"), language.opening_task(&protocol, view))
    } else {
        let cursor = view.cursor();
        let (column, row) = (cursor.column() + 1, cursor.row() + 1);
        let headline = say!(language, "{} to move", "轮到{}", language.holder(view, to_move));
        (
            headline,
            say!(language, "cursor {cursor} ({column} {row})", "光标 {cursor} ({column} {row})"),
        )
    }
}

/// How the line that is shown breaks the rules.
pub(super) fn fault(session: &Session) -> Option<String> {
    let (fault, language) =
        (session.fault().filter(|_| !session.is_setting_up())?, session.language);
    let cause = files::cause(&fault.cause, language);
    Some(say!(language, "Against the rules: {cause}", "不合规则：{cause}"))
}
