//! The new-game form.

use gomoku256_core::Color::{Black, White};
use gomoku256_core::controller::{Arrow, Field, Preset, Settings, View};
use gomoku256_core::opening::Opening;
use unicode_width::UnicodeWidthStr;

use super::{NOTE, SELECTED, TEXT, card, row};
use crate::app::{App, Overlay, Purpose};
use crate::language::{Language, say};
use crate::screen::canvas::{Canvas, Rect, shortened, wrap};
use crate::screen::click::Click;

pub(super) const WIDTH: usize = 46;
const CHOOSER: usize = 27;

pub(super) fn draw(
    canvas: &mut Canvas,
    over: Rect,
    settings: Settings,
    selected: Field,
    app: &App,
) {
    let (view, language) = (app.session.view(), app.session.language);
    let room =
        card(canvas, over, language.pick("New game", "新对局"), WIDTH, view.fields().len() + 4);
    for (index, &field) in (0..).zip(view.fields()) {
        let (label, value) = words(field, settings, view, language);
        let area = Rect::row(room.x, room.y + 1 + usize::from(index), room.width);
        let style = if field == selected { SELECTED } else { TEXT };
        row(canvas, area, Click::FormRow(index, None), label, style);
        let Some(value) = value.map(|value| shortened(&value, CHOOSER - 2, "..")) else { continue };
        let chooser = Rect::row(area.right() - CHOOSER - 1, area.y, CHOOSER);
        if let Some(Overlay::Text(Purpose::Name(_), text)) =
            app.overlay.as_ref().filter(|_| field == selected)
        {
            canvas.fill(Rect { width: CHOOSER + 1, ..chooser }, TEXT);
            canvas.text_field(Rect::row(chooser.x + 1, area.y, CHOOSER - 2), text, TEXT);
            continue;
        }
        canvas.text(chooser.centered(value.width(), 1).x, area.y, &value, style);
        canvas.text(chooser.x, area.y, "<", style);
        canvas.text(chooser.right() - 1, area.y, ">", style);
        // A click on a name is for typing it.
        let right_end = Rect::row(chooser.right() - 2, area.y, 3);
        let next = if matches!(field, Field::Name(_)) { right_end } else { area };
        canvas.buttons.push((next, Click::FormRow(index, Some(Arrow::Right))));
        canvas
            .buttons
            .push((Rect::row(chooser.x - 1, area.y, 3), Click::FormRow(index, Some(Arrow::Left))));
    }
    let opening = view.form_terms().opening;
    let note = match selected {
        Field::Preset if opening != Opening::Free => language.opening_in_short(opening),
        Field::Opening => language.opening_in_short(opening),
        Field::Clock => language.pick(
            "Each player's minutes, and the seconds that a move adds.",
            "每方的分钟数，以及每手加的秒数。",
        ),
        Field::Player(_) => language.pick(
            "From the weakest: 1, 2, easy, 3, 4, medium, 5 to 8, hard, 9, 10, max.",
            "由弱到强：1、2、简单、3、4、中等、5 到 8、困难、9、10、最强。",
        ),
        Field::Name(_) => language.pick(
            "Type a name, or choose an earlier one with Left and Right.",
            "直接输入名字，或用左右键选择用过的名字。",
        ),
        Field::Preset
        | Field::Size
        | Field::Rule
        | Field::Rematch
        | Field::Start
        | Field::Close => language.goal(settings.rule),
        _ => "",
    };
    for (y, line) in (room.bottom() - 2..room.bottom()).zip(wrap(note, WIDTH - 2)) {
        canvas.text(room.x + 1, y, &line, NOTE);
    }
}

/// A row's label, and its value if it has one.
fn words(
    field: Field,
    settings: Settings,
    view: View,
    language: Language,
) -> (&'static str, Option<String>) {
    let terms = view.form_terms();
    let (label, value) = match field {
        Field::Preset => {
            (language.pick("Game", "玩法"), language.preset(Preset::of(settings, terms)).into())
        }
        Field::Size => (language.pick("Size", "棋盘"), format!("{0}x{0}", settings.size)),
        Field::Rule => (language.pick("Rule", "规则"), language.rule(settings.rule).into()),
        Field::Opening => {
            (language.pick("Opening", "开局"), language.opening(terms.opening).into())
        }
        Field::Clock => {
            let clock = terms.clock.map(|control| {
                match (
                    f64::from(control.allowance_ms()) / 6e4,
                    f64::from(control.increment_ms()) / 1e3,
                ) {
                    (minutes, 0.0) => say!(language, "{minutes} min", "{minutes} 分钟"),
                    (minutes, seconds) => say!(
                        language,
                        "{minutes} min + {seconds} s",
                        "{minutes} 分钟，加 {seconds} 秒"
                    ),
                }
            });
            (
                language.pick("Clock", "棋钟"),
                clock.unwrap_or_else(|| say!(language, "none", "不计时")),
            )
        }
        Field::Player(seat) => {
            let label = match (terms.opening, seat) {
                (Opening::Free, _) => language.side(seat),
                (_, Black) => language.pick("Opener", "开局方"),
                (_, White) => language.pick("Second", "另一方"),
            };
            (label, language.player(settings.players[seat]))
        }
        Field::Name(seat) => (
            language.pick("  name", "  名字"),
            view.form_name(seat).map_or("-".into(), ToString::to_string),
        ),
        Field::Rematch if terms.alternate => {
            (language.pick("Rematch", "再来一局"), say!(language, "the other opens", "轮流先行"))
        }
        Field::Rematch => {
            (language.pick("Rematch", "再来一局"), say!(language, "the same opens", "先行方不变"))
        }
        Field::Start => return (language.pick("Start", "开始"), None),
        Field::Close => return (language.pick("Close", "关闭"), None),
        _ => return ("", None),
    };
    (label, Some(value))
}
