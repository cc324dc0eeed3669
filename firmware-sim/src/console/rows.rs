//! The rows of the displays' menu and form.

use gomoku256_core::Color::{Black, White};
use gomoku256_core::controller::Field::{self, Clock, Opening, Player, Preset, Rule, Size, Start};
use gomoku256_core::controller::MenuItem::*;
use gomoku256_core::controller::Rows;

const TWO_PEOPLE: Rows = Rows {
    menu: &[Undo, Redo, Resign, Rematch, NewGame, Close],
    form: &[Size, Rule, Start, Field::Close],
};
const WITH_ENGINE: Rows = Rows {
    menu: &[Undo, Redo, Hint, Resign, Rematch, NewGame, Close],
    form: &[Size, Rule, Player(Black), Player(White), Start, Field::Close],
};
// On a touch screen, the rows of these forms go in pairs.
const CLUB: Rows = Rows {
    menu: &[Undo, Redo, Pause, Pass, Draw, Resign, Rematch, NewGame, Close],
    form: &[Preset, Size, Rule, Opening, Clock, Field::Rematch, Start, Field::Close],
};
const CLUB_WITH_ENGINE: Rows = Rows {
    menu: &[Undo, Redo, Hint, Pause, Pass, Draw, Resign, Rematch, NewGame, Close],
    form: &[
        Preset,
        Size,
        Rule,
        Opening,
        Clock,
        Field::Rematch,
        Player(Black),
        Player(White),
        Start,
        Field::Close,
    ],
};

#[inline(always)]
pub(super) const fn of(shows_club: bool, has_engine: bool) -> &'static Rows {
    match (shows_club, has_engine) {
        (false, false) => &TWO_PEOPLE,
        (false, true) => &WITH_ENGINE,
        (true, false) => &CLUB,
        (true, true) => &CLUB_WITH_ENGINE,
    }
}
