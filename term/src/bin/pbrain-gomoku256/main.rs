//! The engine behind the Gomocup protocol, for Piskvork, Yixin-Board and other managers.

mod bench;
mod board;
mod clock;
mod command;
mod info;
mod input;
mod options;
mod session;
mod table;
mod thinker;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use input::Input;
use options::Options;
use session::Session;
use thinker::Thinker;

fn main() -> ExitCode {
    let options = Options::parse();
    if let Some(bench::Command::Bench { depth }) = options.command {
        return bench::run(depth).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let thinker = Thinker::new(options);
    match Input::listen().and_then(|input| Session::new(input, thinker).serve()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("pbrain-gomoku256: cannot talk to the manager: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
