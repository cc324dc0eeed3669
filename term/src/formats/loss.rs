//! What reading or writing leaves behind.

use std::fmt;

/// Something in a file that reading skips, or in a game that a format cannot hold.
///
/// `Display` names it in a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The games after this one.
    FurtherGames,
    /// Lines other than the main line.
    Variations,
    /// Text above the moves.
    Title,
    /// Comments, with labels and marks.
    Comments,
    /// Names, dates, times and the like.
    Details,
    /// Moves that stand after the end of the record, which may be damaged.
    StrayMoves,
    /// Passes at the end of the game, in a format that has none.
    Passes,
    /// The name of a rule that is not known here. The game was judged as freestyle.
    UnknownRule,
    /// A stated result that the board contradicts.
    ContradictedResult,
    /// A size other than the default.
    Size,
    /// A rule other than the default.
    Rule,
    /// A result that the board does not show, such as a resignation.
    Result,
    /// Which sides the computer plays.
    Players,
    /// That the first stones were set up: they are written as moves.
    Setup,
    /// Marks, move annotations, and labels that are off the board.
    Marks,
    /// The choices of colour and the offered moves of an opening.
    Opening,
    /// Bytes that are no character in the file's encoding.
    Characters,
    /// Text that breaks the format's syntax, and may have held moves.
    Damage,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FurtherGames => "further games",
            Self::Variations => "variations",
            Self::Title => "the title",
            Self::Comments => "comments",
            Self::Details => "details such as names and times",
            Self::StrayMoves => "moves after the end of the record (is the file damaged?)",
            Self::Passes => "passes at the end",
            Self::UnknownRule => "an unknown rule (read as freestyle)",
            Self::ContradictedResult => "a stated result that the board contradicts",
            Self::Size => "the board size",
            Self::Rule => "the rule",
            Self::Result => "the result",
            Self::Players => "the computer players",
            Self::Setup => "the setup (its stones are now moves)",
            Self::Marks => "marks and labels",
            Self::Opening => "the opening's swaps and offers",
            Self::Damage => "damaged text, which may have held moves",
            Self::Characters => "characters that could not be decoded",
        })
    }
}
