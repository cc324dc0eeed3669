//! The grammar of a move list's lines.
//!
//! ```text
//! game   = { [number] [colour] move } [result]      number and colour in either order
//! move   = h8 | 8 8 | pass
//! result = 1-0 | draw | colour wins | [colour] resigns
//! ```

use gomoku256_core::{Color, Point};

use super::Layout;
use crate::formats::place::Place;
use crate::formats::result::StatedResult;
use crate::formats::text::excerpt;
use crate::formats::tokens::{Lexeme, Token, lexemes};
use crate::formats::visitor::Visitor;
use crate::formats::{Cause, Doubt, MAX_STEPS};

/// How far a game has come.
#[derive(Default)]
pub(super) struct Grammar {
    pub(super) turns: usize,
    /// Whether its result has been given.
    pub(super) has_ended: bool,
    /// The colour of the last move.
    last: Option<Color>,
    /// The colour label in force, and how many moves it has had.
    label: Option<(Color, usize)>,
    labels: usize,
    has_doubted: bool,
    /// Whether `--` is a pass, as it is in the databases that have a game on each line.
    dashes_pass: bool,
}

impl Grammar {
    pub(super) fn new(layout: Layout) -> Self {
        Self { dashes_pass: layout == Layout::GamePerLine, ..Self::default() }
    }

    /// Reads a line that has been narrowed.
    pub(super) fn read_line(
        &mut self,
        text: &str,
        line: usize,
        game: &mut Visitor,
    ) -> Result<(), Cause> {
        // One label before a whole game only says who starts. Among several, each is for its line.
        self.label = self.label.filter(|&(_, moves)| moves == 0 || self.labels < 2);
        let (mut numbers, turns_before) = (Vec::new(), self.turns);
        for lexeme in lexemes(text) {
            let not_understood = || Cause::NotUnderstood(excerpt(lexeme.text));
            if let (Token::Number(number), false) = (lexeme.token, self.has_ended) {
                // The bracket of "(8,8)" closes a row, and that of "1)" a move's number.
                let is_row = numbers.len() % 2 == 1 || numbers.last().is_some_and(opens_pair);
                if !is_row && lexeme.after.starts_with(['.', ':', ')', ']', '】', '手', '步']) {
                    self.play_numbers(&std::mem::take(&mut numbers), line, game)?;
                    self.check_numbering(number, line, game);
                } else if numbers.len() < 3 * MAX_STEPS {
                    numbers.push(lexeme);
                }
                continue;
            }
            self.play_numbers(&std::mem::take(&mut numbers), line, game)?;
            let named = self.label.filter(|&(_, moves)| moves == 0).map(|(color, _)| color);
            match lexeme.token {
                Token::Filler => {}
                Token::Point(place) if !self.has_ended => {
                    self.play(Some(place), lexeme.text, line, game)
                }
                Token::Pass if !self.has_ended => self.play(None, lexeme.text, line, game),
                Token::Dashes if !self.has_ended && self.dashes_pass => {
                    self.play(None, lexeme.text, line, game)
                }
                Token::Dashes if !self.has_ended => {
                    game.doubt(Doubt::Skipped { line, text: lexeme.text.into() });
                }
                // A colour may also end its move's line.
                Token::Color(color)
                    if self.turns > turns_before && lexemes(lexeme.after).next().is_none() =>
                {
                    if self.last != Some(color) {
                        return Err(Cause::OutOfTurn(color));
                    }
                }
                Token::Color(color) => self.take_label(color, lexeme.after)?,
                Token::Result(result) => self.end(result, game),
                Token::Wins => {
                    let winner = Some(named.ok_or_else(not_understood)?);
                    self.end(Some(StatedResult { winner, by_resignation: false }), game);
                }
                Token::Resigns => {
                    let winner = named.map(|loser| !loser).or(self.last).or(Some(Color::White));
                    self.end(Some(StatedResult { winner, by_resignation: true }), game);
                }
                Token::Point(_) | Token::Number(_) | Token::Pass | Token::Dashes | Token::Word => {
                    return Err(not_understood());
                }
            }
        }
        self.play_numbers(&numbers, line, game)
    }

    fn take_label(&mut self, color: Color, after: &str) -> Result<(), Cause> {
        let is_result = lexemes(after)
            .next()
            .is_some_and(|next| matches!(next.token, Token::Wins | Token::Resigns));
        match self.label.replace((color, 0)) {
            _ if is_result => {}
            // These are each side's stones, which do not tell the order of play.
            Some((earlier, 2..)) => return Err(Cause::OutOfTurn(earlier)),
            _ => self.labels += 1,
        }
        Ok(())
    }

    fn play(&mut self, place: Option<Place>, written: &str, line: usize, game: &mut Visitor) {
        let labelled = self.label.filter(|&(_, moves)| moves == 0 || self.labels > 1);
        let color = labelled.map(|(color, _)| color);
        game.play(place, color, written, line);
        self.last = color.or(Some(self.last.map_or(Color::Black, |last| !last)));
        self.label = self.label.map(|(color, moves)| (color, moves + 1));
        self.turns += 1;
    }

    pub(super) fn end(&mut self, result: Option<StatedResult>, game: &mut Visitor) {
        if let Some(result) = result.filter(|_| !self.has_ended) {
            game.text("RE", &result.text());
        }
        self.has_ended = true;
    }

    /// Whether a number counts the move that is `ahead` of the next, or that move's pair.
    fn counts(&self, number: u32, ahead: usize) -> bool {
        let before = self.turns + ahead;
        [before + 1, before / 2 + 1].contains(&(number as usize))
    }

    fn check_numbering(&mut self, number: u32, line: usize, game: &mut Visitor) {
        // A number may also follow its move, as in "h8(1)".
        if !self.counts(number, 0) && number as usize != self.turns {
            self.doubt_numbering(line, game);
        }
    }

    fn doubt_numbering(&mut self, line: usize, game: &mut Visitor) {
        if !std::mem::replace(&mut self.has_doubted, true) {
            game.doubt(Doubt::Numbering { line });
        }
    }

    /// Plays a run of bare numbers, which are columns and rows, perhaps with the moves' numbers.
    ///
    /// Where two readings fit, the one is taken that parts every column from its row in the same way.
    fn play_numbers(
        &mut self,
        numbers: &[Lexeme<'_>],
        line: usize,
        game: &mut Visitor,
    ) -> Result<(), Cause> {
        if numbers.is_empty() {
            return Ok(());
        }
        let readings =
            [0, 1, 2].into_iter().filter_map(|per_number| self.pairs(numbers, per_number));
        let is_even =
            |pairs: &Vec<&[Lexeme]>| pairs.iter().all(|pair| pair[1].gap == pairs[0][1].gap);
        let (even, uneven): (Vec<_>, Vec<_>) = readings.partition(is_even);
        let fitting = if even.is_empty() { uneven } else { even };
        let pairs = fitting.first().ok_or(Cause::LoneNumber)?;
        if fitting.iter().any(|other| other.len() != pairs.len()) {
            self.doubt_numbering(line, game);
        }
        for pair in pairs {
            let [column, row] =
                [0, 1].map(|at| u8::try_from(value(&pair[at])).unwrap_or(0).wrapping_sub(1));
            let place = Point::new(column, row).map_or(Place::Outside, Place::Named);
            self.play(Some(place), &[pair[0].text, pair[1].gap, pair[1].text].concat(), line, game);
        }
        Ok(())
    }

    /// The pairs, if the run is a counting number before every so many of them; with 0, pairs alone.
    fn pairs<'a, 't>(
        &self,
        mut run: &'a [Lexeme<'t>],
        per_number: usize,
    ) -> Option<Vec<&'a [Lexeme<'t>]>> {
        let mut pairs = Vec::new();
        while !run.is_empty() {
            if per_number > 0 && pairs.len() % per_number == 0 {
                let number = run.split_off_first()?;
                self.counts(value(number), pairs.len()).then_some(())?;
                // A number that ends the run has to be followed by its move.
                if run.is_empty() {
                    return (pairs.is_empty() && lexemes(number.after).next().is_some())
                        .then_some(pairs);
                }
            }
            pairs.push(run.split_off(..2)?);
        }
        Some(pairs)
    }
}

fn opens_pair(lexeme: &Lexeme<'_>) -> bool {
    lexeme.gap.ends_with(['(', '['])
}

fn value(lexeme: &Lexeme<'_>) -> u32 {
    if let Token::Number(number) = lexeme.token { number } else { 0 }
}
