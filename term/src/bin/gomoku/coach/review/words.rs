//! A review in sentences. None has a line break, and "forced" is said only of a proof.
//!
//! A count of moves always has its unit, since "in 13. d9" would read as the thirteenth move.

use gomoku256_core::{Color, Point, Turn};

use super::hindsight::REAL_CHANCE;
use super::{LosingMove, Mark, Review, ReviewedMove};
use crate::language::{Language, say};

/// A chance in thousandths as `62%`. Only a certain result is 0% or 100%.
pub(crate) fn percent(per_mille: u16) -> String {
    let rounded = (per_mille + 5) / 10;
    format!("{}%", if per_mille.is_multiple_of(1000) { rounded } else { rounded.clamp(1, 99) })
}

/// Of a move that the search prefers, and that may still lose.
fn best_try(point: Point, language: Language) -> String {
    say!(language, "{point} was the best try.", "最值得一试的是 {point}。")
}

impl Mark {
    pub(crate) fn word(self, language: Language) -> &'static str {
        match self {
            Self::Inaccuracy => language.pick("inaccuracy", "缓手"),
            Self::Mistake => language.pick("mistake", "失误"),
            Self::Blunder => language.pick("blunder", "恶手"),
            Self::MissedWin => language.pick("missed win", "漏胜"),
        }
    }

    fn counted(self, count: usize, language: Language) -> String {
        let plural = match self {
            Self::Inaccuracy => "inaccuracies",
            Self::Mistake => "mistakes",
            Self::Blunder => "blunders",
            Self::MissedWin => "missed wins",
        };
        match language {
            Language::English if count == 1 => format!("1 {}", self.word(language)),
            Language::English => format!("{count} {plural}"),
            Language::Chinese => format!("{} {count} 次", self.word(language)),
        }
    }
}

impl ReviewedMove {
    /// The point, or the word for a pass.
    pub(crate) fn played(&self, language: Language) -> String {
        match self.turn {
            Turn::Stone(point) => point.to_string(),
            Turn::Pass => language.pick("pass", "停着").into(),
        }
    }

    /// What there is to say of the move, in one to three short sentences.
    pub(crate) fn verdict(&self, language: Language) -> String {
        let (side, other) = (language.side(self.color), language.side(!self.color));
        let [before, after] = self.chances().map(percent);
        let better = self.best().filter(|&best| self.turn != Turn::Stone(best));
        let mut sentences = Vec::new();
        if let Some((proof, best)) = self.missed_win().zip(better) {
            sentences.push(match proof.win_in {
                1 => say!(language, "Missed win: {best} made five.", "漏胜：{best} 即可连五。"),
                count => say!(
                    language,
                    "Missed win: {best} was a forced win in {count} moves.",
                    "漏胜：下 {best} 可在 {count} 步内必胜。"
                ),
            });
        } else if let Some(mark) = self.mark {
            let mut word = mark.word(language).to_owned();
            word.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            sentences.push(say!(
                language,
                "{word}: {side} falls from {before} to {after}.",
                "{word}：{side}胜率从 {before} 降到 {after}。"
            ));
            sentences.extend(better.map(|best| match self.best_holds {
                true => say!(language, "{best} was better.", "{best} 更好。"),
                false => best_try(best, language),
            }));
        } else if self.punishment.is_none() {
            let is_five = self.win.as_ref().is_some_and(|proof| proof.win_in == 1);
            sentences.push(match (better, self.chances()[1]) {
                (_, 1000) if is_five && better.is_none() => {
                    say!(language, "Five in a row.", "五子连线。")
                }
                (None, 1000) => say!(language, "{side} has a forced win.", "{side}已经必胜。"),
                (Some(best), 1000) => say!(
                    language,
                    "{side} has a forced win. {best} was quicker.",
                    "{side}已经必胜。{best} 更快。"
                ),
                (None, _) => {
                    say!(language, "The computer finds nothing better.", "电脑没有找到更好的着法。")
                }
                (Some(best), _) if self.win.is_some() => say!(
                    language,
                    "{best} was a forced win. The computer cannot tell whether this move wins too.",
                    "下 {best} 可以必胜。电脑无法判断这一手是否也能取胜。"
                ),
                (Some(best), _) => {
                    say!(language, "The computer slightly prefers {best}.", "电脑略倾向于 {best}。")
                }
            });
        }
        sentences.extend(self.punishment.as_ref().map(|proof| match proof.win_in {
            0 => say!(language, "The move is a foul, and loses.", "这一手是禁手，判负。"),
            1 => say!(language, "{other} can make five.", "{other}可以连五。"),
            _ if proof.is_by_replies => say!(
                language,
                "{other} can play {}, and every reply then loses by force.",
                "{other}下 {} 之后，怎么应都必败。",
                proof.line[0]
            ),
            count => {
                say!(
                    language,
                    "{other} has a forced win in {count} moves.",
                    "{other}可在 {count} 步内必胜。"
                )
            }
        }));
        sentences.join(language.pick(" ", ""))
    }
}

impl Review {
    /// Which move lost the game, and what would have held.
    pub(crate) fn why_lost(&self, language: Language) -> Option<String> {
        let LosingMove { number, held_by, punishment } = self.losing_move.as_ref()?;
        let losing = &self.moves[number - 1];
        let (side, other) = (language.side(losing.color), language.side(!losing.color));
        let played = losing.played(language);
        let blame = say!(
            language,
            "{side}'s losing move was {number}. {played}",
            "{side}的败着是第 {number} 手 {played}"
        );
        let cause = match punishment.win_in {
            0 => say!(language, ", a foul.", "，这是禁手。"),
            1 => say!(language, ": it let {other} make five.", "：{other}随即可以连五。"),
            _ if punishment.is_by_replies => say!(
                language,
                ": it let {other} play {}, and every reply then loses by force.",
                "：{other}下 {} 之后，怎么应都必败。",
                punishment.line[0]
            ),
            count => say!(
                language,
                ": it gave {other} a forced win in {count} moves.",
                "：此后{other}可在 {count} 步内必胜。"
            ),
        };
        let remedy = match held_by {
            Some(point) if losing.win.is_some() => {
                say!(language, " {point} would have won.", "改下 {point} 可以获胜。")
            }
            Some(point) if losing.chances()[0] < REAL_CHANCE => say!(
                language,
                " {point} would have held for now, in a bad position.",
                "改下 {point} 可以暂时守住，但局面已经很差。"
            ),
            Some(point) => say!(language, " {point} would have held.", "改下 {point} 可以守住。"),
            None => {
                let none =
                    say!(language, " No move is proved to hold.", "没有找到确定能守住的着法。");
                let tried = losing.best().map(|best| best_try(best, language));
                Vec::from_iter([none].into_iter().chain(tried)).join(language.pick(" ", ""))
            }
        };
        let origin = self.turning_point(losing).map(|earlier| {
            let (number, played) = (earlier.number, earlier.played(language));
            say!(
                language,
                " The trouble began with {number}. {played}.",
                "局面是从第 {number} 手 {played} 开始变坏的。"
            )
        });
        Some(blame + &cause + &remedy + &origin.unwrap_or_default())
    }

    /// The marked move that took a side's last real chance, if that was before the losing one.
    fn turning_point(&self, losing: &ReviewedMove) -> Option<&ReviewedMove> {
        let mut own = self.moves[..losing.number].iter().rev().step_by(2);
        let last_chance = own.find(|each| each.chances()[0] >= REAL_CHANCE);
        last_chance.filter(|each| each.number < losing.number && each.mark.is_some())
    }

    /// A side's accuracy and its marks, if it has moved.
    pub(crate) fn summary(&self, color: Color, language: Language) -> Option<String> {
        let (side, accuracy) = (language.side(color), self.accuracy[color]?);
        let mut parts = vec![say!(
            language,
            "{side}: accuracy {accuracy:.0}%",
            "{side}：准确率 {accuracy:.0}%"
        )];
        for mark in Mark::ALL {
            let is_counted = |each: &&ReviewedMove| each.color == color && each.mark == Some(mark);
            let count = self.moves.iter().filter(is_counted).count();
            parts.extend((count > 0).then(|| mark.counted(count, language)));
        }
        Some(parts.join(language.pick(", ", "，")) + language.pick(".", "。"))
    }
}
