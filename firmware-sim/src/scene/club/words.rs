//! The club's words, under the same limits as the others, and cut into the same Chinese fonts.
//!
//! The core has the names of the renju openings, which need these characters too:
//! 寒溪疏花残雨金松丘新瑞山游长峡恒水流云浦岚银明斜名彗星月

use gomoku256_core::Color;
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::{Choice, Ending, MenuItem, Notice, Preset};
use gomoku256_core::opening::{Area, Detour, NamedOpening, Opening, Protocol, Refusal, Task};

use super::SeatName;
use crate::scene::words::UNKNOWN;
use crate::scene::{Language, Text};

impl Language {
    /// A seat's name where there is room for three letters.
    pub fn short_seat(self, seat: SeatName) -> &'static str {
        match seat {
            SeatName::First => self.pick("P1", "甲"),
            SeatName::Second => self.pick("P2", "乙"),
            SeatName::Computer => self.pick("CPU", "机"),
        }
    }

    /// A seat's name in full.
    pub fn seat(self, seat: SeatName) -> &'static str {
        match seat {
            SeatName::First => self.pick("Player 1", "甲方"),
            SeatName::Second => self.pick("Player 2", "乙方"),
            SeatName::Computer => self.pick("Computer", "电脑"),
        }
    }

    /// In a sentence, where a single character would not do.
    pub(in crate::scene) fn brief_seat(self, seat: SeatName) -> &'static str {
        self.pick(self.short_seat(seat), self.seat(seat))
    }

    pub(super) fn task(self, protocol: &Protocol) -> Text {
        let counted = |before, count, after| Text::new(before).and_number(count).and(after);
        match protocol.task() {
            Some(Task::Lay(Area::Anywhere)) => match protocol.stones_to_lay() {
                1 => Text::new(self.pick("Lay 1 stone", "请摆 1 子")),
                count => counted(self.pick("Lay ", "请摆 "), count, self.pick(" stones", " 子")),
            },
            Some(Task::Lay(Area::Within(side))) => self.within(side),
            Some(Task::Lay(Area::Outside(side))) => self.outside(side),
            Some(Task::Choose(_)) => Text::new(self.pick("Pick a side", "请选黑白")),
            Some(Task::Name(_)) => Text::new(self.pick("Fifth moves?", "几个打点？")),
            Some(Task::Offer) => {
                let next = counted(self.pick("Offer ", "打点 "), protocol.offers().len() + 1, "/");
                next.and_number(protocol.offers_wanted().into())
            }
            Some(Task::Keep) => Text::new(self.pick("Keep 1 offer", "留一个打点")),
            _ => Text::new(UNKNOWN),
        }
    }

    /// This line has the board's width: 26 letters, or 12 characters.
    pub(super) fn guide(self, protocol: &Protocol) -> &'static str {
        match protocol.task() {
            Some(Task::Lay(Area::Anywhere)) if protocol.stones_before_choice().is_some() => {
                self.pick("The other then picks a side", "随后由对方选择黑白")
            }
            Some(Task::Lay(Area::Anywhere)) => self.pick("Play anywhere", "可下在任意位置"),
            Some(Task::Lay(_)) => self.pick("Play in the shaded area", "请下在阴影区域内"),
            Some(Task::Choose(_)) => self.pick("Who plays which colour?", "决定谁执黑谁执白"),
            Some(Task::Name(_)) => self.pick("How many fifth moves?", "第五手有几个打点？"),
            Some(Task::Offer) => self.pick("White keeps one as move 5", "白方留一个作为第五手"),
            Some(Task::Keep) => self.pick("It will be Black's move 5", "它将成为黑方的第五手"),
            _ => UNKNOWN,
        }
    }

    fn within(self, side: u8) -> Text {
        match side {
            1 => Text::new(self.pick("The centre", "下在天元")),
            _ => square(self.pick("Inside ", "下在 "), side).and(self.pick("", " 内")),
        }
    }

    fn outside(self, side: u8) -> Text {
        square(self.pick("Outside ", "下在 "), side).and(self.pick("", " 外"))
    }

    /// Three share a line on the smallest display: 9 letters, or 4 characters.
    pub(super) fn choice(self, choice: Choice) -> Text {
        let offers = |count: u8| {
            let noun = self.pick(if count == 1 { " offer" } else { " offers" }, " 打点");
            Text::default().and_number(count.into()).and(noun)
        };
        Text::new(match choice {
            Choice::Color(color) => match color {
                Color::Black => self.pick("Black", "执黑"),
                Color::White => self.pick("White", "执白"),
            },
            Choice::Detour(detour) => match detour {
                Detour::TwoStones => self.pick("+2 stones", "再摆两子"),
                Detour::TenOffers => return offers(10),
                _ => UNKNOWN,
            },
            Choice::Number(count) => return offers(count),
            _ => UNKNOWN,
        })
    }

    pub(super) fn accept(self) -> &'static str {
        self.pick("OK", "确定")
    }

    pub(super) fn named_opening(self, opening: NamedOpening) -> Text {
        Text::new(self.pick(opening.english(), opening.chinese())).and(self.pick("", "开局"))
    }

    pub(super) fn passed(self, color: Color) -> &'static str {
        match color {
            Color::Black => self.pick("Black passed", "黑方停着"),
            Color::White => self.pick("White passed", "白方停着"),
        }
    }

    pub(super) fn ending(self, ending: Ending) -> &'static str {
        match ending {
            Ending::OutOfTime(_) => self.pick("On time", "对方超时"),
            Ending::AgreedDraw => self.pick("By agreement", "双方同意"),
            _ => UNKNOWN,
        }
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "a test goes through the rows that a display has"
    )]
    pub(in crate::scene) fn club_item(self, item: MenuItem) -> &'static str {
        match item {
            MenuItem::Pause => self.pick("Pause", "暂停"),
            MenuItem::Pass => self.pick("Pass", "停一手"),
            MenuItem::Draw => self.pick("Offer draw", "提和"),
            _ => UNKNOWN,
        }
    }

    pub(in crate::scene) fn next_game(self) -> [&'static str; 2] {
        self.pick(["Play the", "next game?"], ["开始", "下一局吗？"])
    }

    pub(in crate::scene) fn draw_offer(self, by: Color) -> [&'static str; 2] {
        let who = match by {
            Color::Black => self.pick("Black offers", "黑方提和"),
            Color::White => self.pick("White offers", "白方提和"),
        };
        [who, self.pick("a draw. OK?", "同意吗？")]
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "`notice` names every kind")]
    pub(in crate::scene) fn club_notice(self, notice: Notice) -> Option<Text> {
        Some(Text::new(match notice {
            Notice::Opening(refusal) => return Some(self.refusal(refusal)),
            Notice::Advice(Choice::Number(count)) => {
                return Some(Text::new(self.pick("Hint: ", "提示 ")).and_number(count.into()));
            }
            Notice::Advice(choice) => {
                return Some(Text::new(self.pick("Hint: ", "提示 ")).and_text(self.choice(choice)));
            }
            Notice::TooEarlyToPass => self.pick("Too early", "还不能停着"),
            Notice::DrawDeclined => self.pick("No draw", "对方拒和"),
            Notice::TimeIsLow(_) => self.pick("Time is low", "时间不多了"),
            Notice::NoClock => self.pick("No clock", "没有计时"),
            Notice::Paused => self.pick("Paused", "已暂停"),
            _ => return None,
        }))
    }

    fn refusal(self, refusal: Refusal) -> Text {
        Text::new(match refusal {
            Refusal::NotWithin(1) => self.pick("Centre only", "须在天元"),
            Refusal::NotWithin(side) => {
                return square(self.pick("Not in ", "不在 "), side).and(self.pick("", " 内"));
            }
            Refusal::NotOutside(_) => self.pick("Too central", "离天元太近"),
            Refusal::Symmetric(twin) => {
                let start = Text::new(self.pick("Mirrors ", "与 ")).and_point(twin);
                return start.and(self.pick("", " 对称"));
            }
            Refusal::AlreadyOffered => self.pick("On offer", "已是打点"),
            Refusal::NotOffered => self.pick("Not an offer", "不是打点"),
            Refusal::OutOfRange(most) => {
                return Text::new(self.pick("From 1 to ", "须为 1 至 ")).and_number(most.into());
            }
            Refusal::NotAskedFor => self.pick("Not now", "现在不行"),
            _ => UNKNOWN,
        })
    }

    pub(in crate::scene) fn preset(self, preset: Option<Preset>) -> &'static str {
        match preset {
            None => self.pick("Custom", "自定义"),
            Some(Preset::Casual) => self.pick("Casual", "休闲"),
            Some(Preset::Gomoku) => self.pick("Gomoku", "五子棋"),
            Some(Preset::Renju) => self.pick("Renju", "连珠"),
            Some(_) => UNKNOWN,
        }
    }

    pub(in crate::scene) fn opening(self, opening: Opening) -> &'static str {
        match opening {
            Opening::Free => self.pick("Free start", "自由开局"),
            Opening::Pro => self.pick("Pro", "Pro 开局"),
            Opening::LongPro => self.pick("Long Pro", "长 Pro"),
            Opening::Swap => self.pick("Swap", "三手交换"),
            Opening::Swap2 => self.pick("Swap2", "二次交换"),
            Opening::Rif => self.pick("RIF", "RIF 开局"),
            Opening::Yamaguchi => self.pick("Yamaguchi", "山口"),
            Opening::Soosorv => self.pick("Soosorv-8", "索索夫-8"),
            Opening::Taraguchi => self.pick("Taraguchi", "塔拉山口"),
            _ => UNKNOWN,
        }
    }

    /// To the second: `10 min`, `5m+3s`, or `30s+2s`.
    pub(in crate::scene) fn time_control(self, control: Option<TimeControl>) -> Text {
        let Some(control) = control else { return Text::new(self.pick("No clock", "不计时")) };
        let [allowance, increment] =
            [control.allowance_ms(), control.increment_ms()].map(|ms| ms.div_ceil(1000) as usize);
        let (text, second) = (Text::default(), self.pick("s", "秒"));
        let text = match (allowance % 60, increment) {
            (0, 0) => text.and_number(allowance / 60).and(self.pick(" min", " 分钟")),
            (0, _) => text.and_number(allowance / 60).and(self.pick("m", "分")),
            _ => text.and_number(allowance).and(second),
        };
        if increment == 0 { text } else { text.and("+").and_number(increment).and(second) }
    }

    /// Who opens a rematch.
    pub(in crate::scene) fn opener(self, alternate: bool) -> &'static str {
        if alternate {
            self.pick("Take turns", "轮流开局")
        } else {
            self.pick("P1 opens", "甲方开局")
        }
    }
}

fn square(before: &str, side: u8) -> Text {
    Text::new(before).and_number(side.into()).and("x").and_number(side.into())
}

#[cfg(all(test, feature = "chinese", feature = "club"))]
mod tests {
    use super::*;

    #[test]
    fn every_listed_value_has_words_in_both_languages() {
        let (english, chinese) = (Language::English, Language::Chinese);
        for &opening in Opening::ALL {
            assert_ne!(english.opening(opening), chinese.opening(opening));
        }
        for &preset in Preset::ALL {
            assert_ne!(english.preset(Some(preset)), chinese.preset(Some(preset)));
        }
    }

    #[test]
    fn the_fonts_hold_the_name_of_every_opening() {
        for opening in NamedOpening::all() {
            assert!(opening.chinese().chars().all(|c| include_str!("words.rs").contains(c)));
        }
    }
}
