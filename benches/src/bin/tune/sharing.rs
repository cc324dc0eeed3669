//! Which rows of a table share parameters, so that a feature that the games hardly show still
//! gets a sensible weight.

use std::collections::HashMap;
use std::hash::Hash;

use gomoku256_core::Color::{Black, White};
use gomoku256_core::engine::tuning::large::{LINES, PAIRS, RAYS, line_of_rays};
use gomoku256_core::engine::tuning::{SHAPES, STEPS, patterns_between, shape_index};

use crate::table::Parts;

/// A shape has a part of its own, and one for each of its patterns and pairs of patterns.
pub(crate) fn shapes() -> Parts {
    let mut parts: Parts = (0..SHAPES).map(|shape| vec![shape]).collect();
    for nibbles in 0..=u16::MAX {
        let patterns = [12, 8, 4, 0].map(|shift| (nibbles >> shift) as u8 % 16);
        if !patterns.is_sorted() || patterns[3] >= 12 || shape_index(patterns) == SHAPES - 1 {
            continue;
        }
        for (first, &low) in patterns.iter().enumerate() {
            let pairs = patterns[first + 1..].iter().map(|&high| 16 * (high + 1) + low);
            parts[shape_index(patterns)]
                .extend(pairs.chain([low]).map(|part| SHAPES + usize::from(part)));
        }
    }
    parts
}

/// A restricted side's shape is a free side's, and a correction.
pub(crate) fn ruled_shapes() -> Parts {
    let corrected = joined([shapes(), shapes()]).into_iter().skip(SHAPES).zip(shapes());
    shapes().into_iter().chain(corrected.map(|(own, free)| [own, free].concat())).collect()
}

/// Straight lines, then diagonal ones.
pub(crate) fn lines() -> Parts {
    #[derive(PartialEq, Eq, Hash)]
    enum Part {
        Line(usize),
        Ray { ray: usize, diagonal: bool },
        Patterns { own: u8, other: u8, diagonal: bool },
    }
    let mut rows: Vec<_> = (0..2 * LINES).map(|_| Vec::new()).collect();
    for rays in (0..RAYS).flat_map(|high| (0..=high).map(move |low| [low, high])) {
        let (line, patterns) = (line_of_rays(rays[0], rays[1]), patterns_between(rays));
        for diagonal in [false, true] {
            let row = &mut rows[usize::from(diagonal) * LINES + line];
            row.extend(rays.map(|ray| Part::Ray { ray, diagonal }));
            row.push(Part::Patterns { own: patterns[Black], other: patterns[White], diagonal });
            row.push(Part::Line(line));
        }
    }
    numbered(rows)
}

/// A pair of patterns has a part of its own, one for each side's pattern and one that all share.
/// The row after the pairs shares nothing.
pub(crate) fn gates() -> Parts {
    let pair = |pair| vec![("pair", pair), ("own", pair / 16), ("other", pair % 16), ("all", 0)];
    numbered((0..PAIRS).map(pair).chain([vec![("point", 0)]]).collect())
}

/// A step is one with its mirror image, and all long ones are alike.
pub(crate) fn steps() -> Parts {
    let part = |rows: usize, columns: usize| (rows.max(columns).min(8), rows.min(columns).min(8));
    numbered((0..STEPS).map(|step| vec![part(step / 16, step % 16)]).collect())
}

/// One table's rows after another's, with nothing shared between them.
pub(crate) fn joined<const N: usize>(tables: [Parts; N]) -> Parts {
    let rows = tables.into_iter().enumerate().flat_map(|(table, rows)| {
        rows.into_iter().map(move |row| row.into_iter().map(|part| (table, part)).collect())
    });
    numbered(rows.collect())
}

fn numbered<T: Eq + Hash>(rows: Vec<Vec<T>>) -> Parts {
    let mut numbers = HashMap::new();
    let mut number = |part| {
        let next = numbers.len();
        *numbers.entry(part).or_insert(next)
    };
    rows.into_iter().map(|row| row.into_iter().map(&mut number).collect()).collect()
}
