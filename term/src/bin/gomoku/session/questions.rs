//! The questions that the controller asks for the session.

use std::path::PathBuf;

use super::{Session, Wish};
use crate::language::{Language, say};
use crate::storage::Existing;
use crate::wording::printable;

pub(super) enum OwnQuestion {
    /// The flag says whether a picture gets move numbers.
    Replace(PathBuf, bool),
    /// The file cannot hold these things.
    Lose(PathBuf, Existing, String),
    QuitUnsaved,
    Analyse,
    Review,
}

impl OwnQuestion {
    pub(super) fn text(&self, language: Language) -> String {
        match self {
            Self::Replace(path, _) => {
                say!(language, "{} exists. Replace it?", "{} 已存在，要覆盖吗？", printable(path))
            }
            Self::Lose(path, _, losses) => say!(
                language,
                "{} will not have {losses}. Save it anyway?",
                "{} 中不会保留：{losses}。仍要保存吗？",
                printable(path)
            ),
            Self::QuitUnsaved => {
                say!(language, "This game is not saved. Quit anyway?", "本局尚未保存，仍要退出吗？")
            }
            Self::Analyse | Self::Review => say!(
                language,
                "The game is not over. Show both players what the computer thinks?",
                "对局尚未结束。要让双方都看到电脑的分析吗？"
            ),
        }
    }
}

impl Session {
    pub(super) fn ask(&mut self, question: OwnQuestion) {
        self.asking = Some(question);
        self.controller.ask_own();
    }

    pub(super) fn answer_own_question(&mut self, yes: bool) {
        match (self.asking.take(), yes) {
            (Some(OwnQuestion::Replace(path, numbers)), true) => {
                self.write(path, numbers, Existing::Replace, false)
            }
            (Some(OwnQuestion::Lose(path, existing, _)), true) => {
                self.write(path, false, existing, true)
            }
            (Some(OwnQuestion::Replace(..) | OwnQuestion::Lose(..)), false) => {
                self.say("Not saved.", "未保存。")
            }
            (Some(OwnQuestion::QuitUnsaved), true) => self.wishes.push(Wish::Quit),
            (Some(OwnQuestion::Analyse), true) => self.set_analysis(true),
            (Some(OwnQuestion::Review), true) => self.set_review(true),
            (
                Some(OwnQuestion::QuitUnsaved | OwnQuestion::Analyse | OwnQuestion::Review),
                false,
            )
            | (None, _) => {}
        }
    }
}
