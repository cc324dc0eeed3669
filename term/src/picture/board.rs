//! The empty board: grain, lines, star points and labels.

use fastrand::Rng;
use gomoku256_core::Point;

use super::colors::{GRAIN, INK, PALE, WOOD};
use super::layout::Layout;
use super::sketch::{Place, Shape, Sketch};
use super::spot::star_points;

/// From an outer line to the middle of its labels.
const LABEL_DISTANCE: f32 = 0.8;

/// What lies on plain wood, about the layout's origin.
pub(super) fn shapes(layout: Layout) -> Vec<Shape> {
    let mut sketch = Sketch::new(layout.pitch);
    let (pixel, (left, top)) = (sketch.pixel(), layout.origin());
    let length = |to: usize, from: usize| (to as f32 - from as f32 - layout.phase()) * pixel;
    let corners = [
        (length(0, left), length(0, top)),
        (length(layout.width, left), length(layout.height, top)),
    ];
    grain(&mut sketch, corners);
    bevel(&mut sketch, corners, layout.line() as f32 * pixel);
    sketch.shapes.extend(markings(layout));
    sketch.shapes
}

/// The lines, star points and labels alone.
pub(super) fn markings(layout: Layout) -> Vec<Shape> {
    let mut sketch = Sketch::new(layout.pitch);
    lines(&mut sketch, layout);
    labels(&mut sketch, layout);
    sketch.shapes
}

/// Long level streaks, as in quarter-sawn wood. Level ones also cost a terminal the fewest bytes.
fn grain(sketch: &mut Sketch, [(left, top), (right, bottom)]: [Place; 2]) {
    let (mut rng, width, height) = (Rng::with_seed(256), right - left, bottom - top);
    let kinds = [
        (14, 0.07, GRAIN.faded(0.04)),
        (12, 0.05, PALE.faded(0.07)),
        (90, 0.005, GRAIN.faded(0.09)),
    ];
    for (count, thickest, color) in kinds {
        for index in 0..count {
            let mut between = |low: f32, high: f32| low + (high - low) * rng.f32();
            let y = top + height * (index as f32 + between(0.0, 1.0)) / count as f32;
            let (start, end) =
                (left + width * between(-0.7, 0.3), right + width * between(-0.3, 0.7));
            let (slope, bow) = (height * between(0.0, 0.012), height * between(-0.014, -0.004));
            let thickness = height * thickest * between(0.4, 1.6);
            let bends = [y + bow - thickness / 2.0, y + bow + thickness / 2.0];
            sketch.sliver([(start, y + slope), (end, y - slope)], bends, color);
        }
    }
}

/// Light from the upper left, on the board's edges.
fn bevel(sketch: &mut Sketch, [(left, top), (right, bottom)]: [Place; 2], line: f32) {
    sketch.rectangle((left, top), (right, top + line), PALE.faded(0.5));
    sketch.rectangle((left, top), (left + line, bottom), PALE.faded(0.3));
    sketch.rectangle((right - line, top), (right, bottom), INK.faded(0.3));
    sketch.rectangle((left, bottom - 2.0 * line), (right, bottom), INK.faded(0.4));
}

fn lines(sketch: &mut Sketch, layout: Layout) {
    let (last, line) = (layout.size.get() - 1, layout.line() as f32 * sketch.pixel());
    let (half, span, color) = (line / 2.0, f32::from(last), WOOD.towards(INK, 0.7));
    // The outer lines are twice as thick, outwards.
    let (start, end) = (-half - line, span + half + line);
    for index in 0..=last {
        let before = if index == 0 { start } else { f32::from(index) - half };
        let after = if index == last { end } else { f32::from(index) + half };
        sketch.rectangle((before, start), (after, end), color);
        sketch.rectangle((start, before), (end, after), color);
    }
    for star in star_points(layout.size) {
        let center = (f32::from(star.column()), f32::from(last - star.row()));
        sketch.disc(center, 0.06 + line, color);
    }
}

fn labels(sketch: &mut Sketch, layout: Layout) {
    let last = layout.size.get() - 1;
    // Large enough to read on a small board, and no louder than the stones on a large one.
    let (size, color) = ((0.2 + 6.0 * sketch.pixel()).min(0.5), INK.faded(0.85));
    for point in (0..=last).filter_map(|index| Point::new(index, index)) {
        let (letter, number) = (point.letter().to_string(), (point.row() + 1).to_string());
        for edge in [-LABEL_DISTANCE, f32::from(last) + LABEL_DISTANCE] {
            sketch.text((f32::from(point.column()), edge - size / 8.0), size, &letter, None, color);
            sketch.text((edge, f32::from(last - point.row())), size, &number, None, color);
        }
    }
}
