//! Every word on the screens but the club's. The build cuts the Chinese fonts down to the
//! characters in this file and that one.
//!
//! A line has to fit beside the board on the smallest display: 12 letters, or 6 characters.

use gomoku256_core::controller::{MenuItem, Notice, Player, Question};
use gomoku256_core::engine::Level;
use gomoku256_core::{Color, Foul, Outcome, Rule};

use super::Text;
use crate::CLUB;

/// The language of the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese, with the feature `chinese`.
    #[cfg(feature = "chinese")]
    Chinese,
}

/// The fixed texts that no value of the core stands for.
#[derive(Clone, Copy)]
pub(super) enum Phrase {
    Thinking,
    Paused,
    NotSaved,
    Start,
    Yes,
    No,
    #[cfg(feature = "touch")]
    Play,
    #[cfg(feature = "touch")]
    Pause,
    GoOn,
    #[cfg(feature = "touch")]
    Menu,
}

impl Language {
    /// Without the feature, the Chinese is left out of the firmware.
    #[inline(always)]
    pub(super) fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::English { english } else { chinese }
    }

    /// A name that the core has in English.
    #[inline(always)]
    fn name(self, english: &str, chinese: Option<&str>) -> Text {
        self.pick(None, chinese).map_or_else(|| Text::capitalized(english), Text::new)
    }

    pub(super) fn phrase(self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::Thinking => self.pick("Thinking", "思考中"),
            Phrase::Paused => self.pick("Paused", "已暂停"),
            Phrase::NotSaved => self.pick("Not saved", "未能保存"),
            Phrase::Start => self.pick("Start", "开始"),
            Phrase::Yes => self.pick("Yes", "是"),
            Phrase::No => self.pick("No", "否"),
            #[cfg(feature = "touch")]
            Phrase::Play => self.pick("Play", "落子"),
            #[cfg(feature = "touch")]
            Phrase::Pause => self.pick("Pause", "暂停"),
            Phrase::GoOn => self.pick("Go on", "继续"),
            #[cfg(feature = "touch")]
            Phrase::Menu => self.pick("Menu", "菜单"),
        }
    }

    pub(super) fn side(self, color: Color) -> &'static str {
        match color {
            Color::Black => self.pick("Black", "黑方"),
            Color::White => self.pick("White", "白方"),
        }
    }

    /// In one or two lines.
    pub(super) fn turn(self, who: &str) -> [Text; 2] {
        let [before, after] = self.pick(["", "to move"], ["轮到", ""]);
        [Text::new(before).and(who), Text::new(after)]
    }

    pub(super) fn result(self, winner: Option<&str>) -> Text {
        match winner {
            Some(winner) => Text::new(winner).and(self.pick(" wins", "获胜")),
            None => Text::new(self.pick("Draw", "和棋")),
        }
    }

    pub(super) fn move_number(self, number: usize) -> Text {
        Text::new(self.pick("Move ", "第 ")).and_number(number).and(self.pick("", " 手"))
    }

    pub(crate) fn rule(self, rule: Rule) -> Text {
        let chinese = match rule {
            Rule::Freestyle => Some("无禁手"),
            Rule::Standard => Some("标准"),
            Rule::Renju => Some("连珠"),
            _ => None,
        };
        self.name(rule.name(), chinese)
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "any other keeps its own name")]
    pub(crate) fn player(self, player: Player) -> Text {
        let chinese = match player {
            Player::Human => Some("玩家"),
            Player::Computer(Level::Easy) => Some("简单"),
            Player::Computer(Level::Medium) => Some("中等"),
            Player::Computer(Level::Hard) => Some("困难"),
            Player::Computer(Level::Max) => Some("最强"),
            Player::Computer(level) => {
                let [before, after] = self.pick(["Lv ", ""], ["", "级"]);
                return Text::new(before).and(level.name()).and(after);
            }
            _ => None,
        };
        self.name(player.name(), chinese)
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "a test goes through the rows that a display has"
    )]
    pub(super) fn menu_item(self, item: MenuItem) -> &'static str {
        match item {
            MenuItem::Undo => self.pick("Undo", "悔棋"),
            MenuItem::Redo => self.pick("Redo", "重做"),
            MenuItem::Hint => self.pick("Hint", "提示"),
            MenuItem::Resign => self.pick("Resign", "认输"),
            MenuItem::Rematch => self.pick("Rematch", "再来一局"),
            MenuItem::NewGame => self.pick("New game", "新对局"),
            MenuItem::Close => self.pick("Close", "关闭"),
            _ if CLUB => self.club_item(item),
            _ => UNKNOWN,
        }
    }

    pub(super) fn question(self, question: Question) -> [&'static str; 2] {
        match question {
            Question::Resign(color) => [self.side(color), self.pick("resigns?", "要认输吗？")],
            Question::Rematch | Question::NewGame(_) => {
                self.pick(["Discard", "this game?"], ["放弃当前的", "对局吗？"])
            }
            Question::Draw(by) if CLUB => self.draw_offer(by),
            Question::Draw(_) => [UNKNOWN; 2],
            _ => [UNKNOWN; 2],
        }
    }

    pub(super) fn notice(self, notice: Notice) -> Text {
        if CLUB && let Some(text) = self.club_notice(notice) {
            return text;
        }
        Text::new(match notice {
            Notice::Hint(point) => return Text::new(self.pick("Hint: ", "提示 ")).and_point(point),
            Notice::OffBoard(_) => self.pick("Off board", "超出棋盘"),
            Notice::Occupied(_) => self.pick("Occupied", "已有棋子"),
            Notice::Forbidden(_, foul) => self.foul(foul),
            Notice::GameOver => self.pick("Game over", "对局已结束"),
            Notice::ComputersTurn => self.pick("Please wait", "请稍候"),
            Notice::OverlineDoesNotWin => self.pick("Six: no win", "长连不算胜"),
            Notice::NothingToUndo => self.pick("Can't undo", "无法悔棋"),
            Notice::NothingToRedo => self.pick("Can't redo", "无法重做"),
            Notice::Advice(_)
            | Notice::Opening(_)
            | Notice::TooEarlyToPass
            | Notice::DrawDeclined
            | Notice::TimeIsLow(_)
            | Notice::NoClock
            | Notice::Paused => self.pick("Not possible", "无法这样做"),
            _ => UNKNOWN,
        })
    }

    pub(super) fn reason(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Five { .. } => self.pick("5 in a row", "五子连线"),
            Outcome::Foul(foul) => self.foul(foul),
            Outcome::Resignation { .. } => self.pick("Resignation", "对方认输"),
            Outcome::FullBoard => self.pick("Board full", "棋盘已满"),
            Outcome::NoMove | Outcome::NoBlock => self.pick("No move left", "无处可下"),
            Outcome::Passes => self.pick("Both passed", "双方停着"),
            Outcome::Recorded { .. } => self.pick("As recorded", "据棋谱记录"),
            _ => UNKNOWN,
        }
    }

    fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.pick("Overline", "长连禁手"),
            Foul::DoubleFour => self.pick("Double four", "四四禁手"),
            Foul::DoubleThree => self.pick("Double three", "三三禁手"),
        }
    }
}

/// For a value that a later core has added, so that it is not shown as another.
pub(super) const UNKNOWN: &str = "?";

#[cfg(all(test, feature = "chinese", feature = "club"))]
mod tests {
    use super::*;

    #[test]
    fn every_listed_value_has_words_in_both_languages() {
        let (english, chinese) = (Language::English, Language::Chinese);
        for &item in MenuItem::ALL {
            assert_ne!(english.menu_item(item), chinese.menu_item(item));
        }
        for &rule in Rule::ALL {
            assert_ne!(english.rule(rule), chinese.rule(rule));
        }
        for &player in Player::CHOICES {
            assert_ne!(english.player(player), chinese.player(player));
        }
    }
}
