//! The options of the command line, and how their values are read.

pub(crate) mod help;
mod root;
mod subcommands;
mod who;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gomoku256::formats::{Encoding, Options};
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::{Name, NameError};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Rule, Size};

pub(crate) use root::{Cli, Subcommand};
pub(crate) use subcommands::{
    AnalyseArgs, ConvertArgs, ExploreArgs, FormatName, Games, JudgeArgs, LearnArgs, PuzzleArgs,
    ReviewArgs, SolveArgs, StandingsArgs,
};
pub(crate) use who::{Guest, Who};

use who::WhoParser;

/// The size, the rule and the encoding of files, where the user gives them.
#[derive(Clone, Copy, Debug, Default, Args)]
pub(crate) struct BoardArgs {
    /// Points a side, 5 to 16 [default: the file's, or 16]
    #[arg(long, value_name = "N")]
    pub(crate) size: Option<Size>,
    /// What wins [default: the file's, or freestyle]
    #[arg(long, ignore_case = true, value_parser = one_of(Rule::ALL, Rule::name))]
    pub(crate) rule: Option<Rule>,
    /// The encoding of files that are read, such as big5 [default: the file's, or a guess]
    #[arg(long, value_name = "LABEL", global = true)]
    encoding: Option<Encoding>,
}

impl BoardArgs {
    pub(crate) const fn options(self) -> Options {
        Options::new(self.size, self.rule).with_encoding(self.encoding)
    }
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Who plays Black, or opens under an opening rule; engine:COMMAND is a Gomocup engine [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = WhoParser)]
    black: Option<Who>,
    /// Who plays White, or has the second seat [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = WhoParser)]
    white: Option<Who>,
    /// The two seats' names; the first opens
    #[arg(long, value_name = "FIRST,SECOND", value_parser = names)]
    pub(crate) names: Option<ByColor<Name>>,
    /// The opening rule; those from rif on imply 15x15 renju [default: none]
    #[arg(long, ignore_case = true, conflicts_with = "source", value_parser = one_of(Opening::ALL, Opening::name))]
    pub(crate) opening: Option<Opening>,
    /// Each seat's minutes, and the seconds that it gains a move
    #[arg(long, value_name = "MINUTES[+SECONDS]", allow_hyphen_values = true)]
    pub(crate) clock: Option<TimeControl>,
    /// Open a game file or a link
    #[arg(long, value_name = "FILE", group = "source")]
    pub(crate) load: Option<PathBuf>,
    /// The same as --load
    #[arg(value_name = "FILE", group = "source")]
    opened: Option<PathBuf>,
    /// Which of the file's games to open, from 1
    #[arg(long, value_name = "N", requires = "source")]
    pub(crate) game: Option<NonZeroUsize>,
    /// Start at once, without the offer to resume
    #[arg(long)]
    pub(crate) new: bool,
    #[command(flatten)]
    pub(crate) look: LookArgs,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Threads for the max level and for analysis
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) threads: NonZeroUsize,
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct LookArgs {
    /// Play line by line, not full screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Draw the board in ASCII
    #[arg(long)]
    pub(crate) ascii: bool,
    /// How the full screen draws the board: as a picture, or in text
    #[arg(long, value_name = "HOW", ignore_case = true, default_value = "auto")]
    pub(crate) graphics: Graphics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Iterm,
    Off,
}

impl PlayArgs {
    /// The size and rule of a new game.
    pub(crate) fn size_and_rule(&self) -> (Size, Rule) {
        let (size, rule) = self.opening.and_then(Opening::required_board).unwrap_or_default();
        (self.board.size.unwrap_or(size), self.board.rule.unwrap_or(rule))
    }

    /// Whether any option says what game to play.
    pub(crate) fn describes_game(&self) -> bool {
        let has_terms = self.opening.is_some() || self.clock.is_some();
        has_terms
            || self.black.is_some()
            || self.white.is_some()
            || self.board.size.is_some()
            || self.board.rule.is_some()
    }

    /// Why the opening rule does not go with the board, and what would.
    pub(crate) fn misfit(&self) -> Option<String> {
        let (size, rule) = self.size_and_rule();
        let opening = self.opening.filter(|opening| !opening.fits(size, rule))?;
        Some(match opening.required_board() {
            Some((size, rule)) => format!(
                "'--opening {opening}' is played with '--size {size} --rule {rule}'; give those, leave both out, or take swap or swap2, which fit any board"
            ),
            None => {
                format!("'--opening {opening}' needs '--size {}' or more", opening.least_size())
            }
        })
    }
}

fn names(text: &str) -> Result<ByColor<Name>, String> {
    let [first, second] = text.split([',', '，', '、']).collect::<Vec<_>>()[..] else {
        return Err("expected two names with a comma between them".into());
    };
    let name = |text: &str| text.parse().map_err(|error: NameError| error.to_string());
    Ok(ByColor::new(name(first)?, name(second)?))
}

/// Parses a value by its name, and lists the names for help and completion.
fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = gomoku256_core::ParseNameError>,
{
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(|text| text.parse())
}
