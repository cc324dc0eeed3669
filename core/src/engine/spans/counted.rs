//! Spans by shifts and additions alone, for a build without the large network.

use super::LinePoints;
use crate::color::Color;
use crate::engine::lines::Window;
use crate::point::Point;

/// Each word holds as many windows as it has halves of 32 bits.
type Windows = [usize; WORDS];
const WORDS: usize = 128 / usize::BITS as usize;

/// In an order that lets a [`LinePoints`] interleave them with one shift.
#[inline(always)]
fn packed([a, b, c, d]: [Window; 4]) -> Windows {
    let (a, b, c, d) = (a.bits() as usize, b.bits() as usize, c.bits() as usize, d.bits() as usize);
    #[cfg(target_pointer_width = "64")]
    return [a | c << 32, b | d << 32];
    #[cfg(not(target_pointer_width = "64"))]
    [a, b, c, d]
}

/// The unblocked runs of five cells through a stone, by how many own stones they hold.
pub(in crate::engine) struct Spans {
    center: Point,
    vacant: Windows,
    /// The first cell of each span with two, three and four stones.
    starts: [Windows; 3],
}

impl Spans {
    /// From the window around the centre in each direction.
    #[inline(always)]
    pub(in crate::engine) fn new(
        center: Point,
        windows: [Window; 4],
        color: Color,
        exact: bool,
    ) -> Self {
        let mut spans = Spans { center, vacant: [0; WORDS], starts: [[0; WORDS]; 3] };
        for (line, window) in packed(windows).into_iter().enumerate() {
            let (vacant, [twos, threes, fours]) = super::count(window, color, exact);
            spans.vacant[line] = vacant;
            spans.starts[0][line] = twos;
            spans.starts[1][line] = threes;
            spans.starts[2][line] = fours;
        }
        spans
    }

    /// Where one more stone is added to a span that has so many.
    #[inline(always)]
    pub(super) fn gaps(&self, stones: usize) -> LinePoints {
        self.gaps_of(self.starts[stones - 2])
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn gaps_of(&self, mut cells: Windows) -> LinePoints {
        for (cells, vacant) in cells.iter_mut().zip(self.vacant) {
            *cells = super::gaps(*cells, vacant);
        }
        let pair = |first: usize| (cells[first] | cells[first + 1] << 1) as u64;
        let bits = if WORDS == 2 { pair(0) } else { pair(0) | pair(WORDS - 2) << 32 };
        LinePoints { center: self.center, bits }
    }
}
