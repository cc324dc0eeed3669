//! Dialogs: the session's own questions, and the controller's questions and form.

use std::path::PathBuf;

use gomoku256_core::controller::{Arrow, Command, Dialog, Score};

use super::notebook::{Change, Kind};
use super::table::Table;
use super::{Extras, Handled, Remark, Session};
use crate::language::say;
use crate::storage::Existing;
use crate::wording::{files, printable};

pub(super) struct Prompt {
    pub(super) question: Question,
    /// The answer that Enter gives.
    yes: bool,
}

pub(super) enum Question {
    /// The stored game is shown, and this one starts after a no.
    Resume(Box<Table>),
    /// This game takes the present one's place after a yes, with these remarks.
    Discard(Box<Table>, Vec<Remark>),
    Replace {
        path: PathBuf,
        extras: Extras,
    },
    /// The file's format cannot hold these things.
    Lose {
        path: PathBuf,
        existing: Existing,
        losses: String,
    },
    QuitUnsaved,
    QuitSetup,
    /// A variation, a promotion or a turn of the board, in a game that two people are playing.
    Edit(Change),
    /// A hint or an undo in a match, with the question that names the players.
    Favour(Command, String),
    Analyse,
    Review,
    Explore,
    /// Of the present game from its file.
    Remove,
}

impl Session {
    /// Preselects yes only where a hasty Enter loses nothing.
    pub(super) fn ask(&mut self, question: Question) {
        let yes = match question {
            Question::Resume(_) => true,
            Question::Discard(..) => self.game().outcome().is_some(),
            _ => false,
        };
        self.prompt = Some(Prompt { question, yes });
    }

    pub(super) fn asked(&self) -> Option<&Question> {
        self.prompt.as_ref().map(|prompt| &prompt.question)
    }

    /// The open question in words, and whether yes is selected.
    pub(crate) fn question(&self) -> Option<(String, bool)> {
        if let Some(Prompt { question, yes }) = &self.prompt {
            return Some((self.words_of(question), *yes));
        }
        let Dialog::Confirm { question, yes, .. } = self.view().dialog()? else { return None };
        Some((self.language.question(question, self.view()), yes))
    }

    /// Whether the open question only names what a save will lose. A script is not asked that.
    pub(crate) fn announced_loss(&self) -> Option<String> {
        let Question::Lose { path, losses, .. } = self.asked()? else { return None };
        Some(files::dropped_from(path, losses, self.language))
    }

    pub(crate) fn step_in_dialog(&mut self, arrow: Arrow) -> Handled {
        let Some(prompt) = &mut self.prompt else { return self.tell_game(Command::Step(arrow)) };
        prompt.yes = !prompt.yes;
        Ok(())
    }

    /// Gives the selected answer, or starts the form's game.
    pub(crate) fn confirm(&mut self) -> Handled {
        match &self.prompt {
            Some(prompt) => self.answer(prompt.yes),
            None => self.tell_game(Command::Select),
        }
    }

    /// Backs out. Only an explicit no drops a stored game, so this resumes one.
    pub(crate) fn close_dialog(&mut self) -> Handled {
        match self.asked() {
            Some(question) => self.answer(matches!(question, Question::Resume(_))),
            None => self.tell_game(Command::Cancel),
        }
    }

    pub(crate) fn answer(&mut self, yes: bool) -> Handled {
        let Some(prompt) = self.prompt.take() else { return self.tell_game(Command::Answer(yes)) };
        match (prompt.question, yes) {
            (Question::Resume(fresh), false) => {
                self.set_unfinished_aside();
                self.replace_game(*fresh, Vec::new());
            }
            (Question::Discard(game, remarks), true) => self.replace_game(*game, remarks),
            (Question::Replace { path, extras }, true) => {
                self.write(path, extras, Existing::Replace, false)?
            }
            (Question::Lose { path, existing, .. }, true) => {
                self.write(path, Extras::default(), existing, true)?
            }
            (Question::Replace { .. } | Question::Lose { .. }, false) => {
                self.say("Not saved.", "未保存。")
            }
            (Question::QuitUnsaved, true) => self.has_quit = true,
            (Question::QuitSetup, true) => {
                self.show(self.place());
                self.quit()?;
            }
            (Question::Edit(change), true) => {
                self.make(change);
                self.allow_variations();
            }
            // The study's board has played the move already.
            (Question::Edit(_), false) if self.is_studying() => self.show(self.place()),
            (Question::Favour(command, _), true) => self.tell_board(command)?,
            (Question::Analyse, true) => self.set_analysis(true),
            (Question::Review, true) => self.open_review(),
            (Question::Explore, true) => self.show_explorer(),
            (Question::Remove, true) => self.remove_game(),
            (Question::Resume(_), true) | (_, false) => {}
        }
        Ok(())
    }

    fn words_of(&self, question: &Question) -> String {
        let (language, view) = (self.language, self.view());
        match question {
            Question::Resume(_)
                if view.score() != Score::default()
                    && (view.outcome().is_some() || view.moves().is_empty()) =>
            {
                say!(
                    language,
                    "Resume the match?\n{}",
                    "继续上次的比赛吗？\n{}",
                    language.score(view)
                )
            }
            Question::Resume(_) => {
                say!(language, "Resume the unfinished game?", "继续上次未下完的对局吗？")
            }
            Question::Discard(..) => say!(language, "Discard this game?", "放弃本局吗？"),
            Question::Replace { path, .. } if self.notebook().has_changed_on_disk(path) => say!(
                language,
                "{} has changed on disk since it was opened. Replace it, and lose those changes?",
                "{} 在打开之后被改动过。要覆盖它并丢掉那些改动吗？",
                printable(path)
            ),
            Question::Replace { path, .. } => {
                say!(language, "{} exists. Replace it?", "{} 已存在，要覆盖吗？", printable(path))
            }
            Question::Lose { path, losses, .. } => say!(
                language,
                "{} will not keep {losses}. Save it anyway?",
                "{} 中不会保留：{losses}。仍要保存吗？",
                printable(path)
            ),
            Question::QuitUnsaved => {
                say!(language, "This game is not saved. Quit anyway?", "本局尚未保存，仍要退出吗？")
            }
            Question::QuitSetup => say!(
                language,
                "The position that you have set up is not saved. Quit anyway?",
                "摆好的局面尚未保存，仍要退出吗？"
            ),
            Question::Edit(change) if change.edited.kind == Kind::Turn => say!(
                language,
                "The game is not over. Do both players agree to turn the board?",
                "对局尚未结束。双方都同意转动棋盘吗？"
            ),
            Question::Edit(change) if change.edited.kind == Kind::Promotion => say!(
                language,
                "The game is not over. Do both players agree to go on from this variation instead?",
                "对局尚未结束。双方都同意改从这个变化继续下吗？"
            ),
            Question::Edit(_) => say!(
                language,
                "This is not the game's present position, and the game is not over. Start a variation here?",
                "这不是对局的当前局面，而对局尚未结束。要在这里摆一个变化吗？"
            ),
            Question::Favour(_, words) => words.clone(),
            Question::Explore => say!(
                language,
                "The game is not over. Show both players what others have played here?",
                "对局尚未结束。要让双方都看到别人在这里的下法吗？"
            ),
            Question::Remove => say!(
                language,
                "Remove game {} from the file? That cannot be undone.",
                "要从文件里删除第 {} 局吗？删除后无法撤销。",
                self.notebook().index() + 1
            ),
            Question::Analyse | Question::Review => say!(
                language,
                "The game is not over. Show both players what the computer thinks?",
                "对局尚未结束。要让双方都看到电脑的分析吗？"
            ),
        }
    }
}
