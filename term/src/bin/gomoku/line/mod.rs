//! Line mode: the board is printed and moves are typed, on a terminal or through pipes.

mod board;
mod input;
mod text;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use gomoku256::formats::NodeId;
use gomoku256_core::controller::{Settings, Terms};
use signal_hook::consts::SIGINT;

use crate::app::standings::Page;
use crate::app::{App, Overlay};
use crate::commands::typed::{self, Typed};
use crate::computer::{Computer, Work};
use crate::language::Language;
use crate::session::{Handled, News, Remark, Session, Stage};
use crate::theme::Theme;
use input::{Entered, Input};

const CTRL_C_INTERVAL: Duration = Duration::from_millis(100);

/// Plays until `quit` or the end of input. `interactive` says that a person is at a terminal.
pub(crate) fn run(
    session: Session,
    computer: Computer,
    theme: Theme,
    interactive: bool,
) -> io::Result<()> {
    let mut game = LineMode {
        language: session.language,
        app: App::new(session),
        computer,
        theme,
        interactive,
        out: BufWriter::new(io::stdout().lock()),
        typed: Typed::default(),
        shown: None,
        introduced: None,
        verdict_is_last: false,
        idle: Arc::new(AtomicBool::new(true)),
        interrupted: Arc::default(),
    };
    if interactive {
        // Ctrl-C stops a search, and at any other time the program.
        signal_hook::flag::register_conditional_default(SIGINT, game.idle.clone())?;
        signal_hook::flag::register(SIGINT, game.interrupted.clone())?;
    }
    game.play()?;
    game.app.session.puzzle_tally().iter().try_for_each(|tally| game.print(tally))?;
    if game.app.session.puzzles().is_some_and(|puzzles| !puzzles.is_visit) {
        return game.out.flush();
    }
    game.app.session.leave_puzzles();
    game.app.session.store_running_clock();
    game.show()?;
    if !game.verdict_is_last {
        game.print(&text::verdict(game.app.session.view(), game.language))?;
    }
    game.out.flush()
}

struct LineMode {
    app: App,
    computer: Computer,
    language: Language,
    theme: Theme,
    interactive: bool,
    out: BufWriter<StdoutLock<'static>>,
    typed: Typed,
    /// What was last printed: the revision, the node, and whether it was hidden.
    shown: Option<(u64, NodeId, bool)>,
    introduced: Option<(Settings, Terms)>,
    verdict_is_last: bool,
    idle: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
}

impl LineMode {
    fn play(&mut self) -> io::Result<()> {
        let mut input = Input::open();
        self.introduce()?;
        self.catch_up()?;
        while !self.app.session.has_quit() {
            self.show()?;
            self.prompt()?;
            let Some(line) = self.wait(&mut input)? else {
                self.catch_up()?;
                continue;
            };
            match line {
                Entered::End if self.interactive => return self.print(""),
                Entered::End => return Ok(()),
                Entered::TooLong => {
                    self.typed = Typed::default();
                    self.print(self.language.pick(
                        "That line is too long: the limit is 64 KiB.",
                        "这一行太长，上限是 64 KiB。",
                    ))?;
                }
                Entered::Text(line) => self.take_line(&line)?,
            }
        }
        Ok(())
    }

    /// Waits for a line, and meanwhile lets the clocks run. `None` is a Ctrl-C.
    fn wait(&mut self, input: &mut Input) -> io::Result<Option<Entered>> {
        loop {
            let is_unsaved = self.guard_unsaved_game();
            let patience = self.app.session.patience().or(is_unsaved.then_some(CTRL_C_INTERVAL));
            if let Some(line) = input.next(patience)? {
                return Ok(Some(line));
            }
            if self.interrupted.swap(false, SeqCst) {
                self.print("")?;
                self.run(Session::quit);
                return Ok(None);
            }
            let revision = self.app.session.revision();
            self.app.session.tick();
            let remarks = self.app.session.take_remarks();
            if !remarks.is_empty() || revision != self.app.session.revision() {
                if self.interactive {
                    self.print("")?;
                }
                remarks.iter().try_for_each(|remark| self.print(&remark.text))?;
                self.show()?;
                self.prompt()?;
            }
        }
    }

    /// Ctrl-C would drop a game that is not saved, so it is then watched for, and taken as quit.
    fn guard_unsaved_game(&self) -> bool {
        let is_unsaved = self.app.session.is_unsaved();
        self.idle.store(!is_unsaved, SeqCst);
        is_unsaved
    }

    fn take_line(&mut self, line: &str) -> io::Result<()> {
        let view = self.app.session.view();
        if self.app.session.question().is_some() {
            // Any other line backs out, which loses nothing, and is then read as usual.
            let answer = typed::answer_in(line);
            self.run(|session| match answer {
                Some(yes) => session.answer(yes),
                None => session.close_dialog(),
            });
            if answer.is_some() {
                return self.catch_up();
            }
            self.catch_up()?;
        } else if line.trim().is_empty() && (view.is_paused() || view.is_hidden()) {
            self.run(Session::select);
        }
        self.typed.set_line(line);
        loop {
            let step = self.typed.step(&mut self.app);
            match self.app.overlay.take() {
                Some(Overlay::Help) => self.print(&text::help(self.language))?,
                Some(Overlay::Glossary(_)) => self.print(&text::glossary(self.language))?,
                Some(Overlay::Standings(view)) => {
                    let Page { title, lines, faults } = &view.pages[view.page];
                    [title]
                        .into_iter()
                        .chain(lines)
                        .chain(faults)
                        .try_for_each(|line| self.print(line))?
                }
                _ => {}
            }
            self.catch_up()?;
            if step.is_break() {
                return Ok(());
            }
        }
    }

    /// Says what there is to say, and lets the computer move.
    fn catch_up(&mut self) -> io::Result<()> {
        self.guard_unsaved_game();
        if let Some(losses) = self.app.session.announced_loss().filter(|_| !self.interactive) {
            self.print(&losses)?;
            self.out.flush()?;
            self.run(|session| session.answer(true));
        }
        self.print_news()?;
        self.print_remarks()?;
        if self.app.session.has_quit() { Ok(()) } else { self.let_computer_work() }
    }

    fn print_news(&mut self) -> io::Result<()> {
        while let Some(news) = self.app.session.take_news() {
            match news {
                News::FileOpened => {
                    self.introduce()?;
                    text::contents(&self.app.session)
                        .iter()
                        .try_for_each(|line| self.print(line))?;
                }
                News::GameOpened => {}
                News::FirstStart => self.print(self.language.pick(
                    "New to the game? Type learn for a few short lessons.",
                    "第一次玩？输入 learn 可以上几节简短的入门课。",
                ))?,
                News::ReviewReady => {
                    text::review(&self.app.session).iter().try_for_each(|line| self.print(line))?
                }
            }
        }
        Ok(())
    }

    fn let_computer_work(&mut self) -> io::Result<()> {
        while let Some(work) = self.app.session.awaited_work() {
            if self.app.session.puzzles().is_none() {
                self.show()?;
            }
            self.out.flush()?;
            let mut status = String::new();
            self.idle.store(false, SeqCst);
            let pace = self.app.session.begin_work();
            let result = self.computer.work(&work, pace, &mut |news| {
                self.app.session.tick();
                if let Some(text) = news.and_then(|news| text::working(&news, self.language))
                    && self.interactive
                {
                    status = text;
                    // A failed write shows at the next line that is printed.
                    let _ = write!(self.out, "\r{status}").and_then(|()| self.out.flush());
                }
                let is_wanted = self.app.session.awaited_work().as_ref() == Some(&work);
                if is_wanted && !self.interrupted.load(SeqCst) { Continue(()) } else { Break(()) }
            });
            self.guard_unsaved_game();
            match (self.interrupted.swap(false, SeqCst), result) {
                (true, _) => self.run(Session::cancel),
                (false, Some(finding)) => self.app.session.take(&work, finding),
                (false, None) => {}
            }
            if !status.is_empty() {
                write!(self.out, "\r{:1$}\r", "", status.len() + "^C".len())?;
            }
            self.print_news()?;
            self.print_remarks()?;
            self.print_puzzle_result(&work)?;
        }
        Ok(())
    }

    /// A failed move is taken back at once, as no line can be shown on the board here.
    fn print_puzzle_result(&mut self, work: &Work) -> io::Result<()> {
        let (Some(puzzles), Some(result)) =
            (self.app.session.puzzles(), self.app.session.puzzle_result())
        else {
            return Ok(());
        };
        if puzzles.stage == Stage::Asking && !matches!(work, Work::Judge(..)) {
            return Ok(());
        }
        if puzzles.stage.has_failed() {
            self.app.session.ask_again();
        }
        self.show()?;
        self.print(&result)
    }

    fn introduce(&mut self) -> io::Result<()> {
        let choices = Some(self.app.session.choices());
        if std::mem::replace(&mut self.introduced, choices) == choices {
            return Ok(());
        }
        self.print(&text::introduction(&self.app.session))
    }

    /// Prints the board, if the game has changed.
    fn show(&mut self) -> io::Result<()> {
        let now = Some((
            self.app.session.revision(),
            self.app.session.node(),
            self.app.session.view().is_hidden(),
        ));
        if self.shown == now {
            return Ok(());
        }
        self.shown = now;
        self.introduce()?;
        self.print("")?;
        if self.app.session.view().is_hidden() {
            // Enough to push the board off most screens.
            let gap = "\n".repeat(if self.interactive { 60 } else { 0 });
            return self
                .print(&format!("{gap}{}", text::paused(self.app.session.view(), self.language)));
        }
        board::write(&mut self.out, self.app.session.view(), self.theme)?;
        text::notes(&self.app.session).iter().try_for_each(|line| self.print(line))?;
        if let Some(question) = text::puzzle_question(&self.app.session) {
            return self.print(&question);
        }
        let view = self.app.session.view();
        if view.outcome().is_none() {
            return self.print(&text::turn(view, self.theme, self.language));
        }
        let (score, verdict) = (self.language.score(view), text::verdict(view, self.language));
        self.print(&format!("{score}\n{verdict}"))?;
        self.verdict_is_last = true;
        Ok(())
    }

    fn print_remarks(&mut self) -> io::Result<()> {
        for Remark { text, .. } in self.app.session.take_remarks() {
            self.show()?;
            self.print(&text)?;
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let prompt = if let Some((question, _)) = self.app.session.question() {
            format!("{question} [y/n]")
        } else if !self.interactive {
            return self.out.flush();
        } else {
            text::prompt(&self.app.session, self.typed.waiting_column())
        };
        self.verdict_is_last = false;
        write!(self.out, "{prompt}{}", if self.interactive { ' ' } else { '\n' })?;
        self.out.flush()
    }

    fn run(&mut self, command: impl FnOnce(&mut Session) -> Handled) {
        let handled = command(&mut self.app.session);
        self.app.session.report(handled);
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        self.verdict_is_last = false;
        writeln!(self.out, "{line}")
    }
}
