//! What every parser reports to, so that one parser serves a quick scan and a whole tree.

use std::collections::BTreeSet;

use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point};

use super::builder::Builder;
use super::error::Spot;
use super::place::Place;
use super::properties::{Key, Properties, color_of, decision, escape, interpret, place};
use super::result::StatedResult;
use super::text::excerpt;
use super::tokens::holds_point;
use super::transcript::{Change, Replay, Transcript};
use super::{Cause, Doubt, FIFTEEN, Loss, Options, ReadError};

/// More doubts about one game would only bury the first.
const MAX_DOUBTS: usize = 100;

/// Takes one game, in SGF's terms: nodes with properties, and variations that open and close.
#[derive(Debug, Default)]
pub(super) struct Visitor {
    /// The main line.
    pub(super) transcript: Transcript,
    /// The whole game, where that is wanted.
    pub(super) builder: Option<Builder>,
    /// What the file holds and no tree does.
    pub(super) skipped: BTreeSet<Loss>,
    pub(super) doubts: Vec<Doubt>,
    /// The first broken syntax that the parser could get past. It rules out this game alone.
    pub(super) damage: Option<ReadError>,
    /// A node's first child continues the main line, so that ends where a variation first closes.
    is_past_main_line: bool,
}

impl Visitor {
    /// Starts a child of the present node. A move starts one by itself if it has to.
    pub(super) fn node(&mut self) {
        self.transcript.next_node();
        self.build(Builder::node);
    }

    pub(super) fn open_variation(&mut self) {
        self.build(Builder::open_variation);
    }

    pub(super) fn close_variation(&mut self) {
        self.is_past_main_line = true;
        self.build(Builder::close_variation);
    }

    /// Makes a variation of all that follows.
    pub(super) fn end_main_line(&mut self) {
        self.open_variation();
        self.node();
        self.close_variation();
    }

    /// A stone, or with no place a pass.
    #[inline]
    pub(super) fn play(
        &mut self,
        place: Option<Place>,
        color: Option<Color>,
        written: &str,
        spot: impl Into<Spot>,
    ) {
        self.build(|builder| builder.play(place, color));
        if let Some(transcript) = self.main_line() {
            transcript.push(place.map_or(Change::Pass, Change::Stone), color, written, spot.into());
        }
    }

    /// An SGF move that is on no board of ours. A tree keeps it as it is written.
    fn play_off_board(&mut self, color: Option<Color>, written: &str, spot: Spot) {
        self.build(|builder| builder.keep_raw_move(color, written));
        if let Some(transcript) = self.main_line() {
            transcript.push(Change::Stone(Place::Outside), color, written, spot);
        }
    }

    /// An opening's decision. An offer's point is counted as the format counts its moves.
    pub(super) fn decide(&mut self, decision: Action) {
        self.decide_with(decision, Properties::new(), Spot::Unknown);
    }

    fn decide_with(&mut self, decision: Action, own: Properties, spot: Spot) {
        if let Some(transcript) = self.main_line() {
            transcript.skipped.insert(Loss::Opening);
            own.values().for_each(|(key, value)| interpret(key, value, spot, transcript));
        }
        self.build(|builder| builder.decide(decision, own));
    }

    /// One value of a property, as SGF writes it. `name` is empty for a further value.
    pub(super) fn property(&mut self, key: Key, name: &str, value: &str, spot: Spot) {
        self.build(|builder| builder.property(key, name, value));
        if let Some(transcript) = self.main_line() {
            interpret(key, value, spot, transcript);
            if let (b"RE", Spot::Line(line)) = (key.as_bytes(), spot)
                && transcript.result.is_none()
                && !StatedResult::is_denied(value)
            {
                self.doubt(Doubt::Result { line, text: excerpt(value) });
            }
        }
    }

    /// One value of an SGF property: as a move or a decision if it is one, and else as a property.
    #[inline]
    pub(super) fn report(&mut self, key: Key, name: &str, value: &str, spot: Spot) {
        let written = value.trim_ascii();
        match key.as_bytes() {
            &[letter @ (b'B' | b'W')] => self.report_move(written, color_of(letter.into()), spot),
            // Gomoku Quest keeps the opening moves in these.
            b"QPR" | b"QSLW" if !written.is_empty() => {
                written.split(',').for_each(|written| self.report_move(written, None, spot));
            }
            _ => match decision(key, written) {
                Some((decision, own)) => self.decide_with(decision, own, spot),
                None => self.property(key, name, value, spot),
            },
        }
    }

    #[inline]
    pub(super) fn report_move(&mut self, written: &str, color: Option<Color>, spot: Spot) {
        // On a board too large for us, tt may be a point.
        let is_pass = written.is_empty()
            || written.eq_ignore_ascii_case("tt") && !self.transcript.is_foreign();
        match place(written) {
            _ if is_pass => self.play(None, color, written, spot),
            Some(place @ Place::FromTop(_)) => self.play(Some(place), color, written, spot),
            found => {
                if found.is_none() {
                    self.refuse(Cause::NotUnderstood(excerpt(written)).at(spot));
                }
                self.play_off_board(color, written, spot);
            }
        }
    }

    /// A property from another format's plain text.
    pub(super) fn text(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.property(Key::new(name), name, &escape(text), Spot::Unknown);
        }
    }

    /// A label on a point, counted from the top, in the present position.
    pub(super) fn label(&mut self, cell: Point, text: &str) {
        self.build(|builder| builder.label(cell, text));
        self.transcript.skipped.insert(Loss::Comments);
    }

    pub(super) fn fifteen_by_fifteen(&mut self) {
        self.transcript.set_size(FIFTEEN.into(), FIFTEEN.into(), Spot::Unknown);
    }

    /// Rules the game out, unless this is within a variation.
    pub(super) fn refuse(&mut self, fault: impl Into<ReadError>) {
        if let Some(transcript) = self.main_line() {
            transcript.refuse(fault);
        }
    }

    /// Plays the main line. If the rule is only assumed, doubts a result that hangs on it.
    pub(super) fn replay(&mut self, options: Options) -> Replay {
        let mut replay = self.transcript.replay(options);
        if let Some(damage) = self.damage.clone() {
            replay.fault = Some(damage);
            self.skipped.insert(Loss::Damage);
        }
        if let Some(all_but_last) = replay.game.moves().len().checked_sub(1)
            && replay.fault.is_none()
            && self.transcript.is_rule_assumed(options)
        {
            // A rule that would have ended the game earlier is not the one that it was played by.
            self.doubts.extend(Doubt::about_rule(&replay.game, all_but_last));
        }
        replay
    }

    /// Leaves out a line of text, with a doubt if it holds a point.
    pub(super) fn skip_text(&mut self, loss: Loss, text: &str, line: usize) {
        self.skipped.insert(loss);
        if holds_point(text) {
            self.doubt(Doubt::Skipped { line, text: excerpt(text) });
        }
    }

    pub(super) fn doubt(&mut self, doubt: Doubt) {
        if self.doubts.len() < MAX_DOUBTS {
            self.doubts.push(doubt);
        } else {
            self.skipped.insert(Loss::StrayMoves);
        }
    }

    #[inline]
    pub(super) fn build(&mut self, change: impl FnOnce(&mut Builder)) {
        if let Some(builder) = &mut self.builder {
            change(builder);
        }
    }

    /// Whether nothing that follows is wanted, since it is a variation and no tree is being built.
    #[inline]
    pub(super) fn passes_over(&mut self) -> bool {
        self.builder.is_none() && self.main_line().is_none()
    }

    #[inline]
    fn main_line(&mut self) -> Option<&mut Transcript> {
        if self.is_past_main_line {
            self.transcript.has_variations = true;
            return None;
        }
        Some(&mut self.transcript)
    }
}
