//! How bad a move was, by Lichess's thresholds.

use gomoku256::formats::Annotation;

use super::hindsight::Moment;

/// In thousandths. A move that loses less of its chance gets no mark.
pub(crate) const LEAST_LOSS: u16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
    /// The solver had a win, and after the move the opponent has a reply that holds.
    MissedWin,
}

impl Mark {
    pub(crate) const ALL: [Self; 4] =
        [Self::Inaccuracy, Self::Mistake, Self::Blunder, Self::MissedWin];

    pub(super) fn of(before: &Moment, after: &Moment) -> Option<Self> {
        if before.win().is_some() {
            return after.best.holds().then_some(Self::MissedWin);
        }
        // The mover's chance before and after the move, in thousandths.
        let (had, kept) = (before.best.chance(), 1000 - after.best.chance());
        // To allow a forced win is a blunder, unless there was little left to lose.
        if kept == 0 && before.may_hold() {
            return Some(match had {
                ..25 => Self::Inaccuracy,
                25..70 => Self::Mistake,
                70.. => Self::Blunder,
            });
        }
        match had.saturating_sub(kept) {
            ..LEAST_LOSS => None,
            LEAST_LOSS..100 => Some(Self::Inaccuracy),
            100..150 => Some(Self::Mistake),
            150.. => Some(Self::Blunder),
        }
    }

    /// Its name for programs.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedWin => "missed-win",
        }
    }

    /// The judgement that stands for it in a file, and whose sign follows the move.
    pub(crate) const fn annotation(self) -> Annotation {
        match self {
            Self::Inaccuracy => Annotation::Doubtful,
            Self::Mistake => Annotation::Bad,
            Self::Blunder | Self::MissedWin => Annotation::VeryBad,
        }
    }
}
