//! What a stone on a vacant point would make on its four lines together.

use super::pattern::Pattern;

/// How forcing a stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    Quiet,
    /// A three, open or not.
    Three,
    Four,
    /// A four that also makes two or more on another line, for a later four to build on.
    FourPlus,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

/// The four patterns of a point, in no order, as an index into the weights and a [`Threat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape(u16);

const PATTERNS: usize = Pattern::Five as usize + 1;
/// The patterns up to `Four`. With a higher one, the other three lines no longer matter.
const GRADED: usize = Pattern::Four as usize + 1;
const GRADED_PAIRS: usize = GRADED * (GRADED + 1) / 2;
const PAIRS: usize = GRADED_PAIRS + 2;

/// One for each multiset of four graded patterns, and a last one for everything higher.
pub(super) const SHAPES: usize = rank([GRADED - 1; 4]) + 2;

const THREAT_SHIFT: u16 = 10;

/// Two patterns, a nibble each, to the number of their unordered pair.
static PAIR: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 {
        let [_, _, low, high] = sorted([0, 0, index % 16, index / 16]);
        let pair =
            if high < GRADED { high * (high + 1) / 2 + low } else { GRADED_PAIRS + high % 2 };
        table[index] = pair as u8;
        index += 1;
    }
    table
};

/// Looking up each pair of patterns first takes a few KiB. One table of all four would take 128 KiB.
static BY_PAIRS: [[Shape; PAIRS]; PAIRS] = {
    let mut table = [[Shape(0); PAIRS]; PAIRS];
    let mut index = 0;
    while index < PATTERNS.pow(4) {
        let (a, b) = (index % PATTERNS, index / PATTERNS % PATTERNS);
        let (c, d) = (index / PATTERNS.pow(2) % PATTERNS, index / PATTERNS.pow(3));
        if a <= b && c <= d {
            table[PAIR[a * 16 + b] as usize][PAIR[c * 16 + d] as usize] =
                Shape::classify([a, b, c, d]);
        }
        index += 1;
    }
    table
};

/// A build with the large network can spare the 128 KiB.
#[cfg(feature = "large-network")]
static BY_PATTERNS: [Shape; 1 << 16] = {
    let (mut table, mut index) = ([Shape(0); _], 0);
    while index < 256 * PATTERNS * PATTERNS {
        let (first, second) = (index % 256, index / 256 % PATTERNS + index / 256 / PATTERNS * 16);
        table[second * 256 + first] = BY_PAIRS[PAIR[first] as usize][PAIR[second] as usize];
        index += 1;
    }
    table
};

/// By the best pattern and the second best, the shape that they make with two dead lines.
static BY_BEST_TWO: [Shape; PATTERNS * 16] = {
    let mut table = [Shape(0); PATTERNS * 16];
    let mut index = 0;
    while index < table.len() {
        table[index] = Shape::classify([0, 0, index % 16, index / 16]);
        index += 1;
    }
    table
};

impl Shape {
    /// The shape of four patterns, a nibble each.
    #[inline(always)]
    pub(super) fn of(patterns: u16) -> Self {
        if cfg!(any(target_pointer_width = "64", feature = "large-network")) {
            Self::looked_up(patterns)
        } else {
            Self::worked_out(patterns)
        }
    }

    #[cfg(feature = "large-network")]
    #[inline(always)]
    fn looked_up(patterns: u16) -> Self {
        BY_PATTERNS[usize::from(patterns)]
    }

    #[cfg(not(feature = "large-network"))]
    #[inline(always)]
    fn looked_up(patterns: u16) -> Self {
        let [first, second] =
            patterns.to_le_bytes().map(|pair| usize::from(PAIR[usize::from(pair)]));
        BY_PAIRS[first][second]
    }

    /// A small chip has no flash for `BY_PAIRS`.
    #[inline(never)]
    fn worked_out(patterns: u16) -> Self {
        let nibble = |shift: u32| usize::from(patterns) >> shift & 15;
        let [a, b, second, best] = sorted([nibble(0), nibble(4), nibble(8), nibble(12)]);
        let weaker_two = if best < GRADED { rank([a, b, 0, 0]) } else { 0 };
        Self(BY_BEST_TWO[best * 16 + second].0 + weaker_two as u16)
    }

    /// Below [`SHAPES`].
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0 % (1 << THREAT_SHIFT))
    }

    #[inline(always)]
    pub(super) fn at_least(self, threat: Threat) -> bool {
        self.0 >= (threat as u16) << THREAT_SHIFT
    }

    const fn classify(patterns: [usize; 4]) -> Self {
        let patterns = sorted(patterns);
        let [_, _, second, best] = patterns;
        let threat = if best == Pattern::Five as usize {
            Threat::Five
        } else if best == Pattern::OpenFour as usize || second == Pattern::Four as usize {
            Threat::Unstoppable
        } else if best == Pattern::Four as usize && second >= Pattern::Two as usize {
            Threat::FourPlus
        } else if best == Pattern::Four as usize {
            Threat::Four
        } else if best >= Pattern::Three as usize {
            Threat::Three
        } else {
            Threat::Quiet
        };
        let index = if best < GRADED { rank(patterns) } else { SHAPES - 1 };
        Self(index as u16 | (threat as u16) << THREAT_SHIFT)
    }
}

/// The place of a sorted multiset in the combinatorial number system.
#[inline(always)]
const fn rank([a, b, c, d]: [usize; 4]) -> usize {
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

#[inline(always)]
const fn sorted([a, b, c, d]: [usize; 4]) -> [usize; 4] {
    #[inline(always)]
    const fn ordered(a: usize, b: usize) -> (usize, usize) {
        if a > b { (b, a) } else { (a, b) }
    }
    let ((a, b), (c, d)) = (ordered(a, b), ordered(c, d));
    let ((a, c), (b, d)) = (ordered(a, c), ordered(b, d));
    let (b, c) = ordered(b, c);
    [a, b, c, d]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_chip_works_out_what_a_desktop_looks_up() {
        let is_sound = |&bits: &u16| (0..4).all(|line| bits >> (4 * line) & 15 < PATTERNS as u16);
        for patterns in (0..=u16::MAX).filter(is_sound) {
            assert_eq!(Shape::worked_out(patterns), Shape::looked_up(patterns), "{patterns:04x}");
        }
    }
}
