//! What the root says of a game: its rule, players and result.

use gomoku256_core::controller::Player;
use gomoku256_core::opening::Opening;
use gomoku256_core::{Color, Outcome, Rule};

use super::{PROGRAM, Properties};
use crate::formats::result::StatedResult;

/// A Gomocup rule number, or free text that names a rule or one of renju's opening rules.
pub(in crate::formats) fn rule_named(text: &str) -> Option<Rule> {
    const LONGEST_NAME: usize = 200;
    const FIRST_CJK: char = '\u{2E80}';
    const RENJU: &[&str] = &[
        "renju",
        "рэндзю",
        "рендзю",
        "rif",
        "soosyrv",
        "soosorv",
        "soosõrv",
        "soosörv",
        "yamaguchi",
        "taraguchi",
        "tarannikov",
        "sakata",
    ];
    let text = text.trim().chars().take(LONGEST_NAME).collect::<String>().to_lowercase();
    // Chinese has no spaces between its words, so there a name is looked for anywhere.
    let has = |names: &[&str]| names.iter().any(|name| text.contains(name));
    let is_letter = |c: char| c.is_alphabetic() && c < FIRST_CJK;
    let words: Vec<_> = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    let says = |names: &[&str], is_denied: bool| {
        let denies = |at: usize| at > 0 && ["no", "non", "not", "without"].contains(&words[at - 1]);
        (0..words.len()).any(|at| names.contains(&words[at]) && denies(at) == is_denied)
    };
    Some(match text.as_str() {
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        _ if has(&["无禁", "無禁"]) || says(&["foul", "fouls", "forbidden"], true) => {
            Rule::Freestyle
        }
        _ if has(&["连珠", "連珠", "有禁", "렌주"]) || says(RENJU, false) => Rule::Renju,
        _ if says(&["free", "freestyle"], false) => Rule::Freestyle,
        _ if has(&["标准", "標準"]) || says(&["standard", "exact", "exactly"], false) => {
            Rule::Standard
        }
        _ => return None,
    })
}

pub(super) fn computer(value: &str) -> Option<Player> {
    let (program, level) = value.split_once(' ')?;
    level.parse().ok().filter(|_| program.eq_ignore_ascii_case(PROGRAM))
}

/// The property for a side's name, and the one for its level when the computer has a name.
const fn seat_properties(color: Color) -> [&'static str; 2] {
    match color {
        Color::Black => ["PB", "XPB"],
        Color::White => ["PW", "XPW"],
    }
}

impl Properties {
    /// Who plays a side. Anyone but this program's computer player is a person.
    pub fn player(&self, color: Color) -> Player {
        seat_properties(color)
            .iter()
            .rev()
            .find_map(|name| computer(&self.text(name)?))
            .unwrap_or_default()
    }

    /// A side's name.
    pub fn name(&self, color: Color) -> Option<String> {
        let [name, level] = seat_properties(color).map(|name| self.text(name));
        name.filter(|name| level.is_some() || computer(name).is_none())
    }

    /// Says who plays a side, and under what name.
    pub fn set_seat(&mut self, color: Color, player: Player, name: Option<&str>) {
        // A file names no other program, so that seat is a person's under its name.
        let player = if player == Player::External { Player::Human } else { player };
        // A person needs no level, unless the name would pass for one.
        let is_plain = player == Player::Human && name.and_then(computer).is_none();
        let level = if is_plain { String::new() } else { format!("{PROGRAM} {player}") };
        let texts = name.map_or([level.as_str(), ""], |name| [name, &level]);
        seat_properties(color)
            .into_iter()
            .zip(texts)
            .for_each(|(name, text)| self.set_text(name, text));
    }

    /// States the result, or with `None` that there is none.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        let by_resignation = matches!(outcome, Some(Outcome::Resignation { .. }));
        let stated =
            outcome.map(|outcome| StatedResult { winner: outcome.winner(), by_resignation });
        self.set("RE", stated.map(StatedResult::text));
    }

    /// The opening rule whose decisions the game records.
    pub fn opening(&self) -> Opening {
        self.text("XOPENING").and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    /// Names the opening rule.
    pub fn set_opening(&mut self, opening: Opening) {
        self.set("XOPENING", (opening != Opening::Free).then_some(opening.name()));
    }
}
