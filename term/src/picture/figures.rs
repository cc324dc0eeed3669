//! What stands on the points: stones, rings, signs and the cursor.

use gomoku256_core::{Color, Point};

use super::colors::{
    BLACK, BLUE, GREEN, INK, ORANGE, PALE, PINK, RED, Rgba, TEAL, VIOLET, WHITE, WOOD, YELLOW,
};
use super::sketch::{Glow, Place, Shape, Sketch};
use super::spot::{Group, Sign, Spot, spots};
use super::{Diagram, Verdict, font};
use crate::formats::{Mark, steers};

const CENTER: Place = (0.0, 0.0);
/// The radius of a stone.
const STONE: f32 = 0.47;
/// Where a point's further signs go. The upper right corner is the verdict's.
const CORNERS: [Place; 3] = [(0.36, 0.38), (-0.36, 0.38), (-0.36, -0.38)];
/// The size of a sign in a corner, relative to one in the middle.
const CORNER_SCALE: f32 = 0.56;

const SLATE: Glow = Glow {
    name: "slate",
    center: (-0.16, -0.2),
    radius: 0.66,
    stops: [(0.0, Rgba::opaque(0x626262)), (0.42, Rgba::opaque(0x282828)), (1.0, BLACK)],
};
const SHELL: Glow = Glow {
    name: "shell",
    center: (-0.14, -0.18),
    radius: 0.72,
    stops: [(0.0, WHITE), (0.55, Rgba::opaque(0xf0f0f0)), (1.0, Rgba::opaque(0xbcbcbc))],
};
const SHADOW: Glow = Glow {
    name: "shadow",
    center: (0.035, 0.055),
    radius: 0.53,
    stops: [(0.0, INK.faded(0.55)), (0.76, INK.faded(0.55)), (1.0, INK.faded(0.0))],
};
pub(super) const GLOWS: [&Glow; 3] = [&SLATE, &SHELL, &SHADOW];

/// A part of the drawing that looks the same on whichever point it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Allowed,
    Shadow,
    Stone(Color),
    /// All that lies on a stone, or on the wood where there is none.
    Face(Spot),
    Cursor,
}

/// A diagram's figures, from the lowest up.
pub(super) fn of(diagram: &Diagram) -> Vec<(Point, Figure)> {
    let mut layers: [Vec<_>; 4] = Default::default();
    for (point, spot) in spots(diagram) {
        layers[0].extend(spot.is_allowed.then_some((point, Figure::Allowed)));
        if let Some(color) = spot.stone.filter(|_| !spot.is_preview) {
            layers[1].push((point, Figure::Shadow));
            layers[2].push((point, Figure::Stone(color)));
        }
        if spot != (Spot { stone: spot.stone, is_allowed: spot.is_allowed, ..Spot::default() }) {
            layers[3].push((point, Figure::Face(spot)));
        }
    }
    let cursor = diagram.cursor.filter(|&point| diagram.position.size().contains(point));
    // The cursor and a point's further signs share its corners, and the signs have more to say.
    layers[2].extend(cursor.map(|point| (point, Figure::Cursor)));
    layers.into_iter().flatten().collect()
}

impl Figure {
    /// Its shapes, about the middle of its point.
    pub(super) fn shapes(&self, pitch: usize) -> Vec<Shape> {
        let mut sketch = Sketch::new(pitch);
        match self {
            Self::Allowed => {
                // Whole pixels, so that neighbours meet without a seam.
                let start = (sketch.pixel() * ((pitch / 2) as f32 + 0.5)).min(1.0);
                let end = 1.0 - start;
                sketch.rectangle((-start, -start), (end, end), PALE.faded(0.5));
            }
            Self::Shadow => sketch.glow(SHADOW.center, SHADOW.radius, &SHADOW),
            Self::Stone(Color::Black) => sketch.glow(CENTER, STONE, &SLATE),
            Self::Stone(Color::White) => sketch.glow(CENTER, STONE, &SHELL),
            Self::Face(spot) => face(&mut sketch, spot),
            Self::Cursor => {
                let (far, near) = (0.46, 0.25);
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                    let bracket = [(x * near, y * far), (x * far, y * far), (x * far, y * near)];
                    sketch.line(&bracket, 0.06 + sketch.pixel(), BLUE);
                }
            }
        }
        sketch.shapes
    }
}

fn face(sketch: &mut Sketch, spot: &Spot) {
    match spot.stone.filter(|_| spot.is_preview) {
        Some(color) => {
            sketch.disc(CENTER, STONE - 0.03, WOOD.faded(0.7));
            sketch.disc(CENTER, STONE - 0.03, ink_on(Some(!color)).faded(0.52));
        }
        // Lines would run through what is written.
        None if spot.stone.is_none() && !spot.signs.is_empty() => {
            sketch.disc(CENTER, 0.36, if spot.is_allowed { WOOD.towards(PALE, 0.5) } else { WOOD });
        }
        None => {}
    }
    rim(sketch, &spot.groups);
    match (spot.is_last_move, spot.signs.is_empty()) {
        (true, true) => sketch.disc(CENTER, 0.15, ORANGE),
        (true, false) if spot.groups.is_empty() => sketch.ring(CENTER, 0.43, 0.08, ORANGE),
        (true, false) => sketch.ring(CENTER, 0.35, 0.06, ORANGE),
        (false, _) => {}
    }
    if let [first, further @ ..] = &spot.signs[..] {
        sign(sketch, first, CENTER, 1.0, spot.stone);
        for (further, corner) in further.iter().zip(CORNERS) {
            badge(sketch, corner, PALE);
            sign(sketch, further, corner, CORNER_SCALE, None);
        }
    }
    if let Some(verdict) = spot.verdict {
        let (ground, ink) = match verdict {
            Verdict::Inaccuracy => (YELLOW, BLACK),
            Verdict::Mistake => (ORANGE, WHITE),
            Verdict::Blunder => (RED, WHITE),
            Verdict::MissedWin => (VIOLET, WHITE),
        };
        let corner = (0.34, -0.34);
        sketch.disc(corner, 0.3, WHITE);
        sketch.disc(corner, 0.265, ground);
        write(sketch, verdict.sign(), corner, 0.68, ink);
    }
}

/// The groups share the stone's rim. A three's part is dotted, for eyes that confuse the colours.
fn rim(sketch: &mut Sketch, groups: &[Group]) {
    const STEPS: usize = 12;
    for step in 0..STEPS {
        let Some(group) = groups.get(step * groups.len() / STEPS) else { return };
        let (color, length) = match group {
            Group::Win => (GREEN, 1.0),
            Group::Foul => (RED, 1.0),
            Group::Four => (PINK, 1.0),
            Group::Three => (VIOLET, 0.2),
        };
        let [start, end] = [0.0, length].map(|part| (step as f32 + part) / STEPS as f32);
        sketch.arc(0.43, start..end, 0.11, color);
    }
}

fn badge(sketch: &mut Sketch, center: Place, ground: Rgba) {
    sketch.disc(center, 0.24, INK);
    sketch.disc(center, 0.24 - sketch.pixel(), ground);
}

fn ink_on(stone: Option<Color>) -> Rgba {
    if stone == Some(Color::Black) { WHITE } else { BLACK }
}

fn sign(sketch: &mut Sketch, sign: &Sign, at: Place, scale: f32, stone: Option<Color>) {
    let place = |(x, y): Place| (at.0 + x * scale, at.1 + y * scale);
    let (ink, width) = (ink_on(stone), 0.07 * scale);
    // No colour reads on a black stone.
    let colored = |color| if stone == Some(Color::Black) { WHITE } else { color };
    let cross = |sketch: &mut Sketch, width, color| {
        sketch.line(&[(-0.19, -0.19), (0.19, 0.19)].map(place), width, color);
        sketch.line(&[(0.19, -0.19), (-0.19, 0.19)].map(place), width, color);
    };
    match sign {
        Sign::Candidate { figure, is_best } => {
            let (ground, ink) = if *is_best { (TEAL, WHITE) } else { (PALE, TEAL) };
            sketch.disc(at, 0.43 * scale, TEAL);
            sketch.disc(at, 0.38 * scale, ground);
            write(sketch, figure, at, 0.92 * scale, ink);
        }
        Sign::Number(number) => write(sketch, &number.to_string(), at, 0.95 * scale, ink),
        Sign::Label(text) => write(sketch, text, at, 1.15 * scale, ink),
        Sign::Variation { name, breaks_rule } => {
            write(sketch, name, at, 1.15 * scale, colored(if *breaks_rule { RED } else { BLUE }));
        }
        Sign::Offer => {
            let diamond = |reach: f32| [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
            sketch.polygon(&diamond(0.42).map(place), WHITE);
            sketch.polygon(&diamond(0.33).map(place), BLACK);
        }
        Sign::Mark(Mark::Triangle) => {
            let corners = [(0.0, -0.28), (0.25, 0.16), (-0.25, 0.16), (0.0, -0.28)];
            sketch.line(&corners.map(place), width, ink);
        }
        Sign::Mark(Mark::Square) => {
            let corners = [(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2), (-0.2, -0.2)];
            sketch.line(&corners.map(place), width, ink);
        }
        Sign::Mark(Mark::Circle) => sketch.ring(at, 0.23 * scale, width, ink),
        Sign::Mark(Mark::Cross) => cross(sketch, width, ink),
        Sign::Mark(Mark::Selected) => {
            sketch.rectangle(place((-0.17, -0.17)), place((0.17, 0.17)), colored(BLUE));
        }
        Sign::Forbidden => cross(sketch, 1.7 * width, RED),
    }
}

/// A text without the characters that XML forbids, or that would reorder what is around them.
pub(super) fn legible(text: &str) -> impl Iterator<Item = char> {
    text.trim()
        .chars()
        .map(|c| if steers(c) || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c })
}

/// Writes as large as fits a stone. What would be too small to read is cut.
fn write(sketch: &mut Sketch, text: &str, at: Place, scale: f32, color: Rgba) {
    const ROOM: f32 = 0.74;
    const MOST_EMS: f32 = 3.1;
    let (whole, mut ems) = (String::from_iter(legible(text)), 0.0);
    let fits = |&character: &char| {
        ems += font::advance(character).max(0.2);
        ems <= MOST_EMS
    };
    let start: String = whole.chars().take_while(fits).collect();
    let shown = start.trim_end();
    let size = (ROOM / font::width(shown)).min(0.54) * scale;
    sketch.text(at, size, shown, (shown != whole).then_some(&whole), color);
}
