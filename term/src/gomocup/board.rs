//! A game as the lines of a `BOARD` command.

use gomoku256_core::{ByColor, Color, Game, Point, Rule, Size};

/// A stone, or with no point a pass.
type Turn = (Color, Option<Point>);

/// One line a turn, where 1 marks the engine's own and 2 its opponent's.
pub(super) fn lines(game: &Game) -> Vec<String> {
    let position = game.position();
    let line = |(color, point): Turn| {
        let place = point.map_or("-1,-1".into(), |point| xy(point, position.size()));
        format!("{place},{}", if color == position.to_move() { 1 } else { 2 })
    };
    let mut turns = in_turn(game);
    if game.rule() != Rule::Renju {
        drop_passes(&mut turns, !position.to_move());
    }
    turns.into_iter().map(line).collect()
}

/// A point as `x,y`, which count from 0 at the top left.
pub(super) fn xy(point: Point, size: Size) -> String {
    format!("{},{}", point.column(), size.get() - 1 - point.row())
}

pub(super) fn parse_xy(text: &str, size: Size) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    size.point(x.trim().parse().ok()?, (size.get() - 1).checked_sub(y.trim().parse().ok()?)?)
}

/// The stones as if Black had begun and the sides had taken turns, since engines tell the colours
/// and the side to move by the order. A side that is short of stones passes at the end.
fn in_turn(game: &Game) -> Vec<Turn> {
    let (position, setup) = (game.position(), game.position_after(0));
    let stones = ByColor::from_fn(|color| {
        let played = game.moves().iter().filter(|&&point| position.stone_at(point) == Some(color));
        Vec::from_iter(setup.stones(color).iter().chain(played.copied()))
    });
    let black_lead = usize::from(position.to_move() == Color::White);
    let black_turns = stones[Color::Black].len().max(stones[Color::White].len() + black_lead);
    let round = |number| Color::ALL.map(|color| (color, stones[color].get(number).copied()));
    (0..black_turns).flat_map(round).take(2 * black_turns - black_lead).collect()
}

/// Passes are Rapfi's addition to the protocol. Where both colours have the same rules, it is
/// enough that the opponent has the last line.
fn drop_passes(turns: &mut Vec<Turn>, opponent: Color) {
    let last = turns.iter().rposition(|&(color, point)| color == opponent && point.is_some());
    let last = last.map(|index| turns.remove(index));
    turns.retain(|(_, point)| point.is_some());
    turns.extend(last.or((!turns.is_empty()).then_some((opponent, None))));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{Options, Reader};

    #[test]
    fn the_order_tells_the_side_to_move_and_in_renju_the_colours() {
        for (nodes, freestyle, renju) in [
            ("", "", ""),
            (";B[cc];W[bb];B[aa]", "2,2,2 1,1,1 0,0,2", "2,2,2 1,1,1 0,0,2"),
            (
                ";B[aa];W[bb];B[cc];W[dd];B[]",
                "0,0,2 1,1,1 3,3,1 2,2,2",
                "0,0,2 1,1,1 2,2,2 3,3,1 -1,-1,2",
            ),
            ("AB[aa]AW[bb]PL[W]", "1,1,1 0,0,2", "0,0,2 1,1,1 -1,-1,2"),
            ("AW[bb]PL[B]", "1,1,2", "-1,-1,1 1,1,2"),
            ("AB[aa]PL[B]", "0,0,1 -1,-1,2", "0,0,1 -1,-1,2"),
            ("PL[W]", "", "-1,-1,2"),
        ] {
            for (rule, expected) in [("freestyle", freestyle), ("renju", renju)] {
                let file = format!("(;SZ[15]RU[{rule}]{nodes})");
                let record = Reader::new(file.as_bytes(), Options::default()).single().unwrap();
                assert_eq!(lines(&record.game).join(" "), expected, "{file}");
            }
        }
    }
}
