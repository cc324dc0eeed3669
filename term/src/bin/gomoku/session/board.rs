//! The commands that every mode has, each of which the mode carries out on its own board.

use gomoku256_core::Point;
use gomoku256_core::controller::{Arrow, Command, MenuItem, Notice};
use gomoku256_core::opening::Action;

use super::call::Call;
use super::mode::Mode;
use super::{Handled, Refused, Seek, Session};

impl Session {
    pub(crate) fn step(&mut self, arrow: Arrow) -> Handled {
        self.tell_board(Command::Step(arrow))
    }

    pub(crate) fn aim(&mut self, point: Point) -> Handled {
        self.tell_board(Command::Aim(point))
    }

    /// Acts on the cursor's point, or takes what is selected in its place.
    pub(crate) fn select(&mut self) -> Handled {
        match self.mode {
            Mode::Play => self.tell_game(Command::Select),
            Mode::Study(_) | Mode::Setup(_) => self.play(self.board().cursor()),
            Mode::Puzzle(_) => self.select_in_puzzle(),
        }
    }

    pub(crate) fn play(&mut self, point: Point) -> Handled {
        match self.mode {
            Mode::Play => self.tell_game(Command::Play(point)),
            Mode::Study(_) => self.try_in_study(Action::Place(point), Command::Play(point)),
            Mode::Setup(_) => self.cycle_stone(point),
            Mode::Puzzle(_) => self.try_in_puzzle(point),
        }
    }

    pub(crate) fn pass(&mut self) -> Handled {
        match self.mode {
            Mode::Study(_) => self.try_in_study(Action::Pass, Command::Pass),
            Mode::Play | Mode::Setup(_) | Mode::Puzzle(_) => self.tell_board(Command::Pass),
        }
    }

    /// Stops the computer's work, or goes one level back towards the game.
    pub(crate) fn cancel(&mut self) -> Handled {
        match self.mode {
            Mode::Setup(_) => self.show(self.place()),
            _ if self.review_progress().is_some() => self.close_review(),
            _ if self.reading_progress().is_some() && self.job().is_none() => self.close_explorer(),
            Mode::Study(_) => self.show_tip(),
            Mode::Puzzle(_) => self.cancel_in_puzzle(),
            Mode::Play if self.reviewed().is_some() => self.close_review(),
            Mode::Play => self.tell_game(Command::Cancel)?,
        }
        Ok(())
    }

    /// Takes back the last change to the record if there is one since the last move, or else a move.
    pub(crate) fn undo(&mut self) -> Handled {
        match self.mode {
            _ if self.notebook().can_undo_edit() => self.undo_edit(),
            Mode::Study(_) => self.seek(Seek::Back),
            Mode::Puzzle(_) => self.undo_in_puzzle(),
            Mode::Play => self.ask_to_undo(),
            Mode::Setup(_) => self.tell_board(Command::Undo),
        }
    }

    pub(crate) fn redo(&mut self) -> Handled {
        match self.mode {
            _ if self.notebook().can_redo_edit() => self.redo_edit(),
            Mode::Study(_) => self.seek(Seek::Forward),
            Mode::Puzzle(_) => Err(self.out_of_scope()),
            Mode::Play | Mode::Setup(_) => self.tell_board(Command::Redo),
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.notebook().can_undo_edit() || self.board().is_enabled(MenuItem::Undo)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.notebook().can_redo_edit()
            || self.is_studying() && self.line().last() != Some(&self.node())
            || self.puzzles().is_none() && self.board().is_enabled(MenuItem::Redo)
    }

    pub(crate) fn hint(&mut self) -> Handled {
        match &self.mode {
            Mode::Puzzle(puzzles) if !puzzles.is_solved() => self.hint_in_puzzle(),
            _ => self.ask_for_hint(),
        }
    }

    /// Why a command that exists has no meaning now.
    pub(crate) fn out_of_scope(&self) -> Refused {
        match self.mode {
            _ if self.view().is_hidden() => {
                Refused(self.language.notice(Notice::Paused, self.view()))
            }
            _ if self.puzzles().is_some() => {
                self.refusal("That has no place in a puzzle.", "做题时不能这样做。")
            }
            Mode::Setup(_) => {
                self.refusal("Finish the position first, or press Esc.", "请先摆完局面，或按 Esc。")
            }
            _ => self.refusal(
                "That is for puzzles: type puzzles to go to them.",
                "这条命令用于做题：输入 puzzles 开始做题。",
            ),
        }
    }

    pub(super) fn tell_board(&mut self, command: Command) -> Handled {
        self.control_board(Call::Command(command))
    }

    /// Calls the controller of the position shown, and has the mode record its events.
    pub(super) fn control_board(&mut self, call: Call) -> Handled {
        if matches!(self.mode, Mode::Play) {
            return self.control_game(call);
        }
        let language = self.language;
        let (effect, remark) = call.make(self.board_mut(), language)?;
        self.remarks.extend(remark);
        match &mut self.mode {
            _ if effect.is_none() => {}
            Mode::Study(_) => self.add_variation_move(),
            Mode::Puzzle(puzzles) => {
                puzzles.table.record();
                self.revision += 1;
            }
            Mode::Play | Mode::Setup(_) => {}
        }
        Ok(())
    }
}
