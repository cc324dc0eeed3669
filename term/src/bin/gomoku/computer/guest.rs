//! Another engine at the board. Only the command line can name one.

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use gomoku256::gomocup::{Client, CommandLine, Fault, Watch};
use gomoku256_core::{Game, MoveError, Point, Rule, Size};

use crate::cli::Guest;
use crate::language::{Language, say};
use crate::wording::printable;

/// Gomocup's own limit.
const MEMORY: u64 = 350 << 20;
/// How far over its time an engine is taken to hang.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) enum Trouble {
    NotStarted(io::Error),
    Fault(Fault),
}

/// A guest's process.
pub(super) struct Running {
    pub(super) guest: Guest,
    client: Client,
    /// What it was started on.
    board: Option<(Size, Rule)>,
}

impl Running {
    pub(super) fn spawn(guest: &Guest) -> Result<Self, Trouble> {
        let client = command(&guest.command).and_then(|mut command| Client::spawn(&mut command));
        Ok(Self { guest: guest.clone(), client: client.map_err(Trouble::NotStarted)?, board: None })
    }

    /// Its move, and itself for the next one. After any trouble, the process ends.
    pub(super) fn choose(
        mut self,
        game: &Game,
        time: Duration,
        watch: Watch,
    ) -> Result<(Point, Self), Trouble> {
        let board = (game.position().size(), game.rule());
        match self.board.replace(board) {
            None => self.client.start(board, time, MEMORY, watch).map_err(Trouble::Fault)?,
            Some(old) if old != board || self.client.rewind(game, watch).is_err() => {
                // Two at once might not fit in the memory.
                drop(self.client);
                return Self::spawn(&self.guest)?.choose(game, time, watch);
            }
            Some(_) => {}
        }
        Ok((self.client.choose(game, time, GRACE, watch).map_err(Trouble::Fault)?, self))
    }
}

/// An engine runs in its own folder, where it looks for its settings and weights. But an argument
/// that names a file from the present folder has to go on doing so.
fn command(CommandLine { program, arguments }: &CommandLine) -> io::Result<Command> {
    let mut spellings =
        ["", EXE_SUFFIX].into_iter().map(|end| PathBuf::from(format!("{program}{end}")));
    let file = spellings.find(|path| path.is_file()).map(std::path::absolute).transpose()?;
    let mut command = Command::new(file.as_deref().unwrap_or(program.as_ref()));
    let stays = arguments.iter().map(Path::new).any(|path| path.is_relative() && path.exists());
    if let Some(folder) = file.as_deref().and_then(Path::parent).filter(|_| !stays) {
        command.current_dir(folder);
    }
    command.args(arguments).stderr(Stdio::null());
    Ok(command)
}

impl Trouble {
    /// A sentence without its full stop.
    pub(crate) fn words(&self, guest: &Guest, language: Language) -> String {
        let (name, excerpt) = (&guest.name, |reply: &str| {
            printable(reply.chars().take(60).collect::<String>().as_ref())
        });
        match self {
            Self::NotStarted(error) => {
                let program = printable(guest.command.program.as_ref());
                say!(language, "cannot run {program}: {error}", "无法运行 {program}：{error}")
            }
            Self::Fault(Fault::Time | Fault::Stopped) => {
                say!(language, "{name} did not answer in time", "{name} 没有按时应答")
            }
            Self::Fault(Fault::Crash) => {
                say!(language, "{name} crashed or quit", "{name} 崩溃或退出了")
            }
            Self::Fault(Fault::Refusal(reply)) => {
                say!(
                    language,
                    "{name} refused this board: {}",
                    "{name} 不接受这个棋盘：{}",
                    excerpt(reply)
                )
            }
            Self::Fault(Fault::NoPoint(reply)) => say!(
                language,
                "{name} answered \"{}\", which is no point of the board",
                "{name} 的应答「{}」不是棋盘上的点",
                excerpt(reply)
            ),
            Self::Fault(Fault::Illegal(point, MoveError::Forbidden(foul))) => say!(
                language,
                "{name} played {point}, which is forbidden: {}",
                "{name} 下在 {point}，这是{}禁手",
                language.foul(*foul)
            ),
            Self::Fault(Fault::Illegal(point, _)) => {
                say!(
                    language,
                    "{name} played {point}, which is not free",
                    "{name} 下在 {point}，那里不能落子"
                )
            }
        }
    }
}
