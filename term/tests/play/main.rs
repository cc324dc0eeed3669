//! Games played against the real binary, through pipes and on a pseudo-terminal.

#[cfg(unix)]
mod autosave;
#[cfg(unix)]
mod club;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod graphics;
#[cfg(unix)]
mod guests;
mod lessons;
mod levels;
mod pipes;
#[cfg(unix)]
mod plain;
mod puzzles;
mod standings;
#[cfg(unix)]
mod terminal;

const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");
const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
