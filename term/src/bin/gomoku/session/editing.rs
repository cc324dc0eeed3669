//! The commands that change the record at the position shown.

use gomoku256::formats::{Annotation, Mark, Properties};
use gomoku256_core::controller::{Command, Event};
use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{Point, Symmetry};

use super::notebook::{Change, Edited, Kind};
use super::questions::Question;
use super::study::Place;
use super::{Handled, Notebook, Session};

impl Session {
    pub(crate) fn set_comment(&mut self, text: &str) -> Handled {
        self.change_notes(|properties| properties.set_text("C", text.trim()))
    }

    /// Labels the cursor's point.
    pub(crate) fn set_label(&mut self, text: &str) -> Handled {
        let (cursor, size) = (self.board().cursor(), self.board().settings().size);
        self.change_notes(|properties| properties.set_label(cursor, text.trim(), size))
    }

    /// Gives the cursor's point the next mark.
    pub(crate) fn next_mark(&mut self) -> Handled {
        let (cursor, size) = (self.board().cursor(), self.board().settings().size);
        self.change_notes(|properties| {
            let is_there = |&mark: &Mark| properties.marked(mark, size).contains(cursor);
            let now = Mark::ALL.iter().copied().find(is_there);
            properties.set_mark(cursor, next(Mark::ALL, now), size);
        })
    }

    /// Gives the move the next judgement.
    pub(crate) fn next_annotation(&mut self) -> Handled {
        if self.notebook().tree().mover(self.node()).is_none() {
            return Err(self.refusal("There is no move here to judge.", "这里没有可评价的着法。"));
        }
        self.change_notes(|properties| {
            properties.set_annotation(next(Annotation::ALL, properties.annotation()))
        })
    }

    /// Adds a line of legal moves as a variation, and shows its first new move.
    pub(crate) fn add_line(&mut self, moves: &[Point]) -> Handled {
        let (tree, mut color) = (self.notebook().tree(), self.board().position().to_move());
        let (mut fork, mut rest) = (self.node(), moves);
        while let Some((&point, later)) = rest.split_first()
            && let Some(known) =
                tree.children(fork).find(|&child| tree.action(child) == Some(Action::Place(point)))
        {
            fork = known;
            color = !color;
            rest = later;
        }
        let Some((&first, later)) = rest.split_first() else {
            return Err(self.refusal("The record has this line already.", "棋谱里已有这个变化。"));
        };
        self.edit(|notebook| notebook.add_variation(fork, Action::Place(first), color, later));
        Ok(())
    }

    /// Writes down the turn that has just been played on a study's board.
    pub(super) fn add_variation_move(&mut self) {
        let fork = self.node();
        for event in self.board_mut().events().to_vec() {
            if let Event::Acted { action, to_move } = event {
                self.edit(|notebook| notebook.add_variation(fork, action, to_move, &[]));
            }
        }
    }

    /// Makes the line shown the game.
    pub(crate) fn promote(&mut self) -> Handled {
        if !self.is_in_variation() {
            return Err(self.refusal("This is the game's own line already.", "这已经是主线了。"));
        }
        let (node, line) = (self.node(), self.line());
        self.edit(|notebook| notebook.promote(node, &line));
        Ok(())
    }

    /// Deletes the move shown, and all after it.
    pub(crate) fn delete_variation(&mut self) -> Handled {
        if !self.is_in_variation() {
            return Err(self.refusal(
                "Only a variation can be deleted, and this is the game's own line.",
                "只能删除变化，这里是主线。",
            ));
        }
        let node = self.node();
        self.edit(|notebook| notebook.delete(node));
        Ok(())
    }

    /// Rotates or mirrors the whole record.
    pub(crate) fn turn_board(&mut self, by: Symmetry) -> Handled {
        let has_middle_point = self.notebook().tree().size().get() % 2 == 1;
        if !has_middle_point
            && matches!(self.view().terms().opening, Opening::Pro | Opening::LongPro)
        {
            return Err(self.refusal(
                "This opening rule starts on one of the four middle points, so the board cannot be turned.",
                "这种开局规则从中央四点中固定的一点开始，所以不能转动棋盘。",
            ));
        }
        let shown = self.node();
        self.edit(|notebook| notebook.turn(by, shown));
        Ok(())
    }

    pub(super) fn undo_edit(&mut self) -> Handled {
        let shown = self.node();
        if let Some(edited) = self.table_mut().notebook.undo_edit(shown) {
            self.follow_edit(edited);
            if !edited.is_move() {
                self.say("The last change to the record is undone.", "已撤销对棋谱的上一次修改。");
            }
        }
        Ok(())
    }

    pub(super) fn redo_edit(&mut self) -> Handled {
        let shown = self.node();
        if let Some(edited) = self.table_mut().notebook.redo_edit(shown) {
            self.follow_edit(edited);
            if !edited.is_move() {
                self.say("The change to the record is made again.", "已重做对棋谱的修改。");
            }
        }
        Ok(())
    }

    fn change_notes(&mut self, change: impl FnOnce(&mut Properties)) -> Handled {
        let (node, mut properties) = (self.node(), self.properties().clone());
        change(&mut properties);
        if properties != *self.properties() {
            self.edit(|notebook| notebook.set_properties(node, properties));
        }
        Ok(())
    }

    /// Changes the record. While two people are playing, a variation or a promotion is asked for
    /// first, and in a match so is a turn of the board.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Notebook) -> Change) {
        let change = edit(&mut self.table_mut().notebook);
        let needs_consent = match change.edited.kind {
            Kind::Move | Kind::Line => !self.allows_variations(),
            Kind::Promotion => true,
            Kind::Turn => self.is_match(),
            Kind::Deletion | Kind::Notes => false,
        };
        if needs_consent && self.is_contest() {
            self.ask(Question::Edit(change));
        } else {
            self.make(change);
        }
    }

    pub(super) fn make(&mut self, change: Change) {
        let shown = self.node();
        let edited = self.table_mut().notebook.make(change, shown);
        self.follow_edit(edited);
        match edited.kind {
            Kind::Line => self.say(
                "The line is added as a variation. u undoes that.",
                "已添加为变化。按 u 撤销。",
            ),
            Kind::Promotion => self.say(
                "This line is the game now, and the old one a variation. u undoes that.",
                "这个变化已成为主线，原来的对局成了变化。按 u 撤销。",
            ),
            Kind::Deletion => self.say(
                "Deleted, with all that followed. u brings it back.",
                "已删除这一手及其后的变化。按 u 恢复。",
            ),
            Kind::Move | Kind::Notes | Kind::Turn => {}
        }
    }

    fn follow_edit(&mut self, edited: Edited) {
        if edited.is_another_game() {
            let (seats, cursor) = (self.game.controller.seats(), self.board().cursor());
            self.game.notebook.record_clocks(&self.game.controller);
            self.game.restore();
            self.game.controller.set_seats(seats);
            self.take_up_game();
            self.game.controller.apply(Command::Aim(cursor));
        }
        if edited.kind == Kind::Promotion {
            // The computer waits, or its move would make the change final before it was seen.
            self.game.controller.apply(Command::Cancel);
        }
        self.show(Place::at(edited.focus));
        if self.puzzles().is_none() {
            self.store();
        }
    }
}

/// The value after this one, where `None` comes before the first and after the last.
fn next<T: PartialEq + Copy>(values: &[T], now: Option<T>) -> Option<T> {
    let place = values.iter().position(|&value| Some(value) == now);
    values.get(place.map_or(0, |place| place + 1)).copied()
}
