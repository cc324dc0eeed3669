//! The words for the core's values, shared by line mode and the full screen.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod club;
#[expect(clippy::wildcard_enum_match_arm, reason = "the library words the rest in English")]
pub(crate) mod files;
pub(crate) mod record;
pub(crate) mod table;
pub(crate) mod wrapping;

use std::path::Path;

pub(crate) use gomoku256::formats::steers;
use gomoku256_core::controller::{Ending, Notice, Player, Question, Score, View};
use gomoku256_core::engine::{Level, Progress};
use gomoku256_core::{Color, Foul, Outcome, Rule, Size};

pub(crate) use club::has_open_colors;

use crate::language::{Language, say};

/// For a value that a later core has added, so that it is not shown as another.
const UNKNOWN: &str = "?";

impl Language {
    pub(crate) fn side(self, color: Color) -> &'static str {
        match color {
            Color::Black => self.pick("Black", "黑方"),
            Color::White => self.pick("White", "白方"),
        }
    }

    pub(crate) fn rule(self, rule: Rule) -> &'static str {
        let chinese = match rule {
            Rule::Freestyle => "无禁手",
            Rule::Standard => "标准",
            Rule::Renju => "连珠",
            _ => rule.name(),
        };
        self.pick(rule.name(), chinese)
    }

    pub(crate) fn goal(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Standard => self.pick("Exactly five in a line wins.", "恰好五子连线获胜。"),
            Rule::Renju => self.pick(
                "Five wins. Black may not make an overline, a double four or a double three.",
                "五子连线获胜。黑方不得下长连、四四或三三。",
            ),
            Rule::Freestyle => self.pick("Five or more in a line wins.", "五子或以上连线获胜。"),
            _ => UNKNOWN,
        }
    }

    pub(crate) fn player(self, player: Player) -> String {
        let chinese = match player {
            Player::Human => "玩家",
            Player::External => "外部引擎",
            Player::Computer(Level::Easy) => "电脑 简单",
            Player::Computer(Level::Medium) => "电脑 中等",
            Player::Computer(Level::Hard) => "电脑 困难",
            Player::Computer(Level::Max) => "电脑 最强",
            Player::Computer(level) => return say!(self, "level {level}", "电脑 {level} 级"),
            _ => player.name(),
        };
        self.pick(player.name(), chinese).into()
    }

    pub(crate) fn foul(self, foul: Foul) -> String {
        let chinese = match foul {
            Foul::Overline => "长连",
            Foul::DoubleFour => "四四",
            Foul::DoubleThree => "三三",
        };
        self.pick(foul.to_string(), chinese.to_owned())
    }

    pub(crate) fn turn(self, color: Color) -> String {
        say!(self, "{} to move", "轮到{}", self.side(color))
    }

    pub(crate) fn result(self, outcome: Outcome) -> String {
        match outcome.winner() {
            Some(winner) => say!(self, "{} wins", "{}获胜", self.side(winner)),
            None => self.pick("Draw", "和棋").to_owned(),
        }
    }

    pub(crate) fn reason(self, outcome: Outcome, view: View) -> String {
        match outcome {
            Outcome::Recorded { .. } if view.ending() == Some(Ending::AgreedDraw) => {
                say!(self, "as agreed", "双方同意")
            }
            Outcome::Recorded { winner: Some(winner) }
                if view.ending() == Some(Ending::OutOfTime(!winner)) =>
            {
                say!(self, "{} ran out of time", "{}超时", self.side(!winner))
            }
            Outcome::Passes => say!(self, "both sides passed", "双方连续停着"),
            Outcome::Five { .. } => say!(self, "five in a row", "五子连线"),
            Outcome::Foul(foul) => say!(self, "Black's {}", "黑方{}禁手", self.foul(foul)),
            Outcome::Resignation { winner } => {
                say!(self, "{} resigned", "{}认输", self.side(!winner))
            }
            Outcome::FullBoard => say!(self, "the board is full", "棋盘已满"),
            Outcome::NoMove => say!(self, "Black has no legal point", "黑方无处可下"),
            Outcome::NoBlock => say!(self, "Black may not block the four", "黑方无法挡四"),
            Outcome::Recorded { .. } => say!(self, "as recorded", "据棋谱记录"),
            _ => UNKNOWN.into(),
        }
    }

    pub(crate) fn score(self, view: View) -> String {
        let Score { wins, draws, .. } = view.score();
        let order = if self.has_seats(view) { view.first_seat() } else { Color::Black };
        let [first, second] =
            [order, !order].map(|color| format!("{} {}", self.seat(view, color), wins[color]));
        say!(
            self,
            "Score: {first}, {second}, drawn {draws}.",
            "比分：{first}，{second}，和棋 {draws}。"
        )
    }

    pub(crate) fn off_board(self, written: &str, size: Size) -> String {
        say!(
            self,
            "{written} is off the board: columns and rows run from 1 to {size}.",
            "{written} 超出棋盘：列和行的范围是 1 到 {size}。"
        )
    }

    pub(crate) fn notice(self, notice: Notice, view: View) -> String {
        let size = view.settings().size;
        match notice {
            Notice::OffBoard(point) => self.off_board(&point.to_string(), size),
            Notice::Occupied(point) => {
                say!(
                    self,
                    "{point} is occupied: choose an empty point.",
                    "{point} 已有棋子，请选择空位。"
                )
            }
            Notice::Forbidden(point, foul) => {
                say!(
                    self,
                    "{point} is forbidden for Black: {}.",
                    "{point} 是黑方的{}禁手。",
                    self.foul(foul)
                )
            }
            Notice::GameOver => say!(
                self,
                "The game is over: undo, or play a rematch.",
                "对局已结束，可以悔棋或再来一局。"
            ),
            Notice::ComputersTurn => say!(self, "It is the computer's turn.", "现在轮到电脑。"),
            Notice::OverlineDoesNotWin => say!(
                self,
                "Six or more in a line do not win under this rule: it takes exactly five.",
                "此规则下长连不算获胜，必须恰好五子。"
            ),
            Notice::NothingToUndo => say!(self, "There is nothing to undo.", "没有可悔的棋。"),
            Notice::NothingToRedo => say!(self, "There is nothing to redo.", "没有可重做的棋。"),
            Notice::Hint(point) => say!(self, "Hint: {point}.", "提示：{point}。"),
            Notice::Advice(choice) => say!(self, "Hint: {}.", "提示：{}。", self.choice(choice)),
            Notice::Opening(refusal) => self.refusal(refusal, view),
            Notice::TooEarlyToPass => {
                say!(self, "Nobody passes in the first three moves.", "前三手不能停着。")
            }
            Notice::DrawDeclined => say!(self, "The computer plays on.", "电脑不接受和棋。"),
            Notice::TimeIsLow(color) => {
                say!(self, "Time is short for {}.", "{}的时间不多了。", self.seat(view, color))
            }
            Notice::NoClock => say!(self, "No clock is running.", "现在没有在计时。"),
            Notice::Paused => {
                say!(self, "The game is paused: Enter goes on.", "对局已暂停，按回车继续。")
            }
            _ => UNKNOWN.into(),
        }
    }

    pub(crate) fn question(self, question: Question, view: View) -> String {
        match question {
            Question::Resign(color) => {
                say!(self, "Resign for {}?", "{}要认输吗？", self.seat(view, color))
            }
            Question::Draw(color) => {
                let (offering, other) = (self.seat(view, color), self.seat(view, !color));
                say!(
                    self,
                    "{offering} offers a draw. Does {other} accept?",
                    "{offering}提和，{other}接受吗？"
                )
            }
            Question::Rematch if view.outcome().is_some() => {
                say!(self, "Play a rematch?", "再来一局吗？")
            }
            Question::Rematch => {
                say!(self, "Discard this game for a rematch?", "放弃本局，再来一局吗？")
            }
            Question::NewGame(_) => {
                say!(self, "Discard this game for a new one?", "放弃本局，开始新对局吗？")
            }
            _ => UNKNOWN.into(),
        }
    }

    pub(crate) fn progress(self, Progress { depth, nodes, .. }: &Progress) -> String {
        let thousands = nodes / 1000;
        say!(self, "depth {depth}, {thousands}k positions", "深度 {depth}，{thousands}k 个局面")
    }
}

/// A file's text without what would steer a terminal. Line breaks stay.
pub(crate) fn harmless(text: &str) -> String {
    text.chars().map(|c| if c != '\n' && steers(c) { ' ' } else { c }).collect()
}

/// The same on one line, with single spaces.
pub(crate) fn one_line(text: &str) -> String {
    Vec::from_iter(harmless(text).split_whitespace()).join(" ")
}

/// A file's name, with whatever would steer a terminal or break a line escaped.
pub(crate) fn printable(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// A line of text, with whatever would steer a terminal or break the line escaped.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if steers(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
