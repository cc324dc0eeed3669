//! The words for seats and opening rules.

use gomoku256_core::controller::{Choice, Player, Preset, View};
use gomoku256_core::opening::{
    Action, Area, Detour, NamedOpening, Opening, Protocol, Refusal, Task,
};
use gomoku256_core::{Color, Point};

use super::UNKNOWN;
use crate::language::{Language, say};

/// Under Swap and Swap2, nobody has a colour until one is chosen.
pub(crate) fn has_open_colors(view: View) -> bool {
    view.protocol().is_some() && matches!(view.terms().opening, Opening::Swap | Opening::Swap2)
}

impl Language {
    /// Whether the seats have to be told apart from the colours.
    pub(crate) fn has_seats(self, view: View) -> bool {
        let terms = view.terms();
        terms.alternate
            || terms.opening != Opening::Free
            || Color::ALL.iter().any(|&color| view.name(color).is_some())
    }

    /// Who holds a colour.
    pub(crate) fn seat(self, view: View, color: Color) -> String {
        let players = view.settings().players;
        let number = if color == view.first_seat() { 1 } else { 2 };
        match (view.name(color), players[color] == Player::Human, players[!color] == Player::Human)
        {
            (Some(name), ..) => name.to_string(),
            _ if !self.has_seats(view) => self.side(color).into(),
            (None, true, _) => say!(self, "Player {number}", "玩家{number}"),
            (None, false, true) => say!(self, "Computer", "电脑"),
            (None, false, false) => say!(self, "Computer {number}", "电脑{number}"),
        }
    }

    /// A colour, with its seat where there are seats.
    pub(crate) fn holder(self, view: View, color: Color) -> String {
        let (seat, side) = (self.seat(view, color), self.side(color));
        if self.has_seats(view) {
            say!(self, "{seat} ({side})", "{seat}（{side}）")
        } else {
            seat
        }
    }

    pub(crate) fn opening(self, opening: Opening) -> &'static str {
        match opening {
            Opening::Free => self.pick("none", "自由开局"),
            Opening::Pro => "Pro",
            Opening::LongPro => "Long Pro",
            Opening::Swap => self.pick("Swap", "三手交换"),
            Opening::Swap2 => "Swap2",
            Opening::Rif => self.pick("RIF", "RIF 规则"),
            Opening::Yamaguchi => self.pick("Yamaguchi", "山口规则"),
            Opening::Soosorv => self.pick("Soosorv-8", "索索夫-8"),
            Opening::Taraguchi => self.pick("Taraguchi-10", "塔拉山口-10"),
            _ => opening.name(),
        }
    }

    /// An opening rule in a sentence.
    pub(crate) fn opening_in_short(self, opening: Opening) -> &'static str {
        let (english, chinese) = match opening {
            Opening::Pro => (
                "Black starts in the centre, and plays move 3 outside the central 5x5.",
                "黑方首手下天元，第 3 手须在中央 5x5 之外。",
            ),
            Opening::LongPro => (
                "Black starts in the centre, and plays move 3 outside the central 7x7.",
                "黑方首手下天元，第 3 手须在中央 7x7 之外。",
            ),
            Opening::Swap => (
                "One player lays three stones, and the other chooses a colour.",
                "一方摆三子，另一方选择颜色。",
            ),
            Opening::Swap2 => (
                "One player lays three stones. The other chooses a colour, or lays two more.",
                "一方摆三子，另一方选择颜色，或再摆两子。",
            ),
            Opening::Rif => (
                "Three stones, a swap, move 4, and two fifth moves for White to choose from.",
                "三手交换，五手两打。",
            ),
            Opening::Yamaguchi => (
                "As RIF, and the opener names the number of fifth moves.",
                "三手交换，开局方声明第 5 手的打点数。",
            ),
            Opening::Soosorv => (
                "As RIF. Move 4 comes with a number of fifth moves, and another swap.",
                "三手交换，第 4 手声明打点数后可再次交换。",
            ),
            Opening::Taraguchi => (
                "Five stones near the centre. After each, the other player may swap colours.",
                "前五手都下在中心附近；每下一手，对方都可以交换黑白。",
            ),
            Opening::Free => ("Black starts anywhere.", "黑方先行，落点不限。"),
            _ => (UNKNOWN, UNKNOWN),
        };
        self.pick(english, chinese)
    }

    pub(crate) fn named_opening(self, named: NamedOpening) -> String {
        format!("{named} {}", self.pick(named.english(), named.chinese()))
    }

    pub(crate) fn preset(self, preset: Option<Preset>) -> &'static str {
        let Some(preset) = preset else { return self.pick("custom", "自定义") };
        match preset {
            Preset::Casual => self.pick("Casual", "休闲"),
            Preset::Gomoku => self.pick("Gomoku", "五子棋比赛"),
            Preset::Renju => self.pick("Renju", "连珠比赛"),
            _ => UNKNOWN,
        }
    }

    /// What the opening rule asks of the seat whose turn it is, and what comes of it.
    pub(crate) fn opening_task(self, protocol: &Protocol, view: View) -> String {
        let (other, position) = (self.seat(view, !view.actor()), view.position());
        let (number, wanted) = (position.occupied().len() + 1, protocol.offers_wanted());
        let stone = match position.to_move() {
            Color::Black => self.pick("black", "黑子"),
            Color::White => self.pick("white", "白子"),
        };
        let Some(task) = protocol.task() else { return String::new() };
        match task {
            Task::Lay(area) => {
                let place = match area {
                    Area::Within(1) => say!(self, "on the centre", "在天元"),
                    Area::Within(side) => {
                        say!(
                            self,
                            "within the central {side}x{side} points",
                            "在中央 {side}x{side} 的范围内"
                        )
                    }
                    Area::Outside(side) => {
                        say!(self, "outside the central {side}x{side}", "在中央 {side}x{side} 之外")
                    }
                    Area::Anywhere => say!(self, "anywhere", "在任意位置"),
                    _ => UNKNOWN.into(),
                };
                let lay = say!(
                    self,
                    "Lay stone {number} ({stone}) {place}.",
                    "{place}摆第 {number} 手（{stone}）。"
                );
                match protocol.stones_before_choice() {
                    Some(1) if area == Area::Within(1) => say!(
                        self,
                        "{lay} Then {other} chooses which colour to play.",
                        "{lay}之后由{other}选择执黑还是执白。"
                    ),
                    Some(more) => say!(
                        self,
                        "{lay} After stone {}, {other} may take either colour, so favour neither.",
                        "{lay}第 {} 手之后{other}可以任选黑白，所以别让任何一方占优。",
                        number + more - 1
                    ),
                    None => lay,
                }
            }
            Task::Choose(detour) => {
                let next = self.side(position.to_move());
                let choose = say!(
                    self,
                    "Choose a colour to play from here. {next} lays stone {number}.",
                    "请选择接下来执黑还是执白。棋子不动，第 {number} 手由{next}下。"
                );
                let Some(detour) = detour else { return choose };
                match detour {
                    Detour::TwoStones => say!(
                        self,
                        "{choose} Or lay two more stones, and let {other} choose.",
                        "{choose}也可以再摆两子，让{other}来选。"
                    ),
                    Detour::TenOffers => say!(
                        self,
                        "{choose} Or stay Black and mark ten points for it, of which {other} picks one.",
                        "{choose}也可以继续执黑，标出十个候选点，由{other}挑一个。"
                    ),
                    _ => choose,
                }
            }
            Task::Name(most) => say!(
                self,
                "Name how many fifth moves Black will offer, 1 to {most}. Then {other} chooses a colour.",
                "请声明第 5 手的打点数（1 到 {most}），之后由{other}选择颜色。"
            ),
            Task::Offer => say!(
                self,
                "Offer fifth move {} of {wanted}: mark a good point for Black. {other} picks the one that is played. No two may mirror each other.",
                "为黑方第 5 手标出第 {} 个候选点（共 {wanted} 个，不得互相对称）。实际下哪一个，由{other}来挑。",
                protocol.offers().len() + 1
            ),
            Task::Keep => say!(
                self,
                "Keep one of the marked points. It becomes Black's fifth move, so pick Black's weakest.",
                "从候选点中挑一个，作为黑方的第 5 手。请挑对黑方最不利的。"
            ),
            _ => UNKNOWN.into(),
        }
    }

    pub(crate) fn choice(self, choice: Choice) -> String {
        match choice {
            Choice::Color(color) => match color {
                Color::Black => say!(self, "take Black", "执黑"),
                Color::White => say!(self, "take White", "执白"),
            },
            Choice::Detour(detour) => match detour {
                Detour::TwoStones => say!(self, "lay two more stones", "再摆两子"),
                Detour::TenOffers => {
                    say!(self, "stay Black, mark ten points", "执黑，标十个候选点")
                }
                _ => UNKNOWN.into(),
            },
            Choice::Number(count) => count.to_string(),
            _ => UNKNOWN.into(),
        }
    }

    /// As [`choice`](Self::choice), but it says whether a colour is the one that the seat has.
    pub(crate) fn choice_for_seat(self, choice: Choice, view: View) -> String {
        match choice {
            Choice::Color(color) if !has_open_colors(view) => {
                let (side, take) = (self.side(color), self.choice(choice));
                match color == view.actor() {
                    true => self.pick(format!("stay {side}"), format!("不交换，{take}")),
                    false => self.pick(format!("swap, and play {side}"), format!("交换，改{take}")),
                }
            }
            Choice::Color(_) | Choice::Detour(_) | Choice::Number(_) => self.choice(choice),
            _ => UNKNOWN.into(),
        }
    }

    /// An action, as the move list has it.
    pub(crate) fn action(self, action: Action) -> String {
        match action {
            Action::Place(point) => point.to_string(),
            Action::Choose(color) => match color {
                Color::Black => say!(self, "takes Black", "选择执黑"),
                Color::White => say!(self, "takes White", "选择执白"),
            },
            Action::Name(count) => say!(self, "asks for {count} offers", "声明 {count} 打"),
            Action::Offer(point) => self.offers([point]),
            Action::Pass => say!(self, "pass", "停着"),
            _ => UNKNOWN.into(),
        }
    }

    pub(crate) fn offers(self, points: impl IntoIterator<Item = Point>) -> String {
        let points: Vec<_> = points.into_iter().map(|point| point.to_string()).collect();
        say!(self, "offers {}", "打点 {}", points.join(" "))
    }

    pub(crate) fn decision_by(self, seat: &str, decision: Action) -> String {
        say!(self, "{seat} {}", "{seat}{}", self.action(decision))
    }

    pub(super) fn refusal(self, refusal: Refusal, view: View) -> String {
        let center = view.settings().size.center();
        match refusal {
            Refusal::NotWithin(1) => say!(
                self,
                "The first stone goes on the centre, {center}.",
                "第 1 手须下在天元 {center}。"
            ),
            Refusal::NotWithin(side) => say!(
                self,
                "That is outside the square: this stone goes within the central {side}x{side}.",
                "超出范围：这一手须在中央 {side}x{side} 之内。"
            ),
            Refusal::NotOutside(side) => say!(
                self,
                "That is inside the square: this stone goes outside the central {side}x{side}.",
                "离中心太近：这一手须在中央 {side}x{side} 之外。"
            ),
            Refusal::Symmetric(twin) => say!(
                self,
                "That is symmetric to {twin}, which is offered already: choose a different move.",
                "与已打的点 {twin} 对称，请换一个点。"
            ),
            Refusal::AlreadyOffered => {
                say!(self, "That point is offered already.", "这个点已经打过了。")
            }
            Refusal::NotOffered => {
                say!(self, "That point is not among the offers.", "只能从打点中选择。")
            }
            Refusal::OutOfRange(most) => say!(
                self,
                "The number has to be from 1 to {most}.",
                "打点数须在 1 到 {most} 之间。"
            ),
            Refusal::NotAskedFor => match view.protocol() {
                Some(protocol) => {
                    say!(self, "Not now. {}", "现在不行。{}", self.opening_task(&protocol, view))
                }
                None => say!(self, "There is nothing to choose now.", "现在没有需要选择的。"),
            },
            _ => UNKNOWN.into(),
        }
    }
}
