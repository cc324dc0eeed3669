//! What the solver remembers of positions, in the engine's table.

use super::pass::Pass;
use crate::color::Color;
use crate::engine::evaluator::Evaluator;
use crate::engine::table::Table;

/// The entries in a bucket. Each takes two of the table's slots.
const WAYS: usize = 4;

/// More moves than any board has room for.
pub(super) const UNLIMITED: u8 = u8::MAX;

/// How a position stands for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// It wins with at most so many moves of its own.
    Wins(u8),
    /// It does not win with the moves that it has left.
    Fails,
    Open(ProofNumbers),
}

impl Status {
    pub(super) const fn wins_in(self) -> Option<u8> {
        if let Self::Wins(moves) = self { Some(moves) } else { None }
    }
}

/// The proof and disproof numbers: guesses at the work to prove a win, and to refute it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    pub(super) proof: u16,
    pub(super) disproof: u16,
}

impl ProofNumbers {
    pub(super) const LEAST: Self = Self { proof: 1, disproof: 1 };
    pub(super) const UNBOUNDED: Self = Self { proof: u16::MAX, disproof: u16::MAX };
}

/// A position and its attacker, with the [`Pass`] in the two lowest bits. So the passes' entries
/// for a position share a bucket, where each can use what the others have solved.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    const PASS: u64 = 3;

    #[inline]
    pub(super) const fn new(hash: u64, attacker: Color, pass: Pass) -> Self {
        let hash = hash ^ (1 + attacker as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(hash & !Self::PASS | pass as u64)
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Zero if there is no guess.
    numbers: ProofNumbers,
    /// Zero if no win is known.
    wins_in: u8,
    fails_within: u8,
    /// The logarithm of the nodes that it took, which decides what is replaced.
    work: u8,
}

impl Entry {
    const fn from_bits(bits: u64) -> Self {
        let [a, b, c, d, wins_in, fails_within, work, _] = bits.to_le_bytes();
        let (proof, disproof) = (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
        Self { numbers: ProofNumbers { proof, disproof }, wins_in, fails_within, work }
    }

    const fn to_bits(self) -> u64 {
        let ([a, b], [c, d]) =
            (self.numbers.proof.to_le_bytes(), self.numbers.disproof.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.wins_in, self.fails_within, self.work, 0])
    }
}

/// Lockless hashing: an entry is stored beside its XOR with the whole key. So it is not found once
/// another thread, or the engine's search, has written over either slot.
pub(super) struct ProofTable<'a, 't>(pub(super) &'a mut Table<'t>);

impl ProofTable<'_, '_> {
    /// How a position stands with `limit` moves left, if anything is known.
    #[inline]
    pub(super) fn get(&self, Key(key): Key, limit: u8) -> Option<Status> {
        let mut open = None;
        for place in self.places(key) {
            let bits = self.0.word(place);
            let found = bits ^ self.0.word(place + 1);
            if found ^ key > Key::PASS {
                continue;
            }
            // A win holds with more moves to choose from, and a failure with fewer. The line of a
            // win is read by the main pass, so the narrow one may use that one's wins too.
            let entry = Entry::from_bits(bits);
            let is_main_for_narrow =
                (key & Key::PASS, found & Key::PASS) == (Pass::Narrow as u64, Pass::Main as u64);
            if (found <= key || is_main_for_narrow) && (1..=limit).contains(&entry.wins_in) {
                return Some(Status::Wins(entry.wins_in));
            } else if found >= key && entry.fails_within >= limit {
                return Some(Status::Fails);
            } else if found == key && entry.numbers.proof > 0 {
                open = Some(Status::Open(entry.numbers));
            }
        }
        open
    }

    #[inline]
    pub(super) fn prefetch(&self, Key(key): Key, evaluator: &impl Evaluator) {
        if let Some(place) = self.places(key).next() {
            // The table need not start on a cache line.
            evaluator.prefetch_slot(self.0, place);
            evaluator.prefetch_slot(self.0, place + 2 * WAYS - 1);
        }
    }

    /// Updates the position's entry, or else replaces the one that took the least work.
    pub(super) fn put(&mut self, Key(key): Key, limit: u8, status: Status, nodes: u64) {
        let cheapest = || {
            // The solver's entries have a zero last byte. Anything else is replaced first.
            let worth = |bits: u64| if bits >> 56 == 0 { Entry::from_bits(bits).work } else { 0 };
            let place = self.places(key).min_by_key(|&place| worth(self.0.word(place)))?;
            Some((place, Entry::default()))
        };
        let Some((place, mut entry)) = self.find(key).or_else(cheapest) else { return };
        entry.numbers = ProofNumbers::default();
        match status {
            Status::Wins(moves) => entry.wins_in = moves,
            Status::Fails => entry.fails_within = limit,
            Status::Open(numbers) => entry.numbers = numbers,
        }
        entry.work = entry.work.max((nodes + 1).ilog2() as u8 + 1);
        self.0.set_word(place, entry.to_bits());
        self.0.set_word(place + 1, entry.to_bits() ^ key);
    }

    #[inline]
    fn find(&self, key: u64) -> Option<(usize, Entry)> {
        self.places(key).find_map(|place| {
            let bits = self.0.word(place);
            (bits ^ self.0.word(place + 1) == key).then(|| (place, Entry::from_bits(bits)))
        })
    }

    #[inline]
    fn places(&self, key: u64) -> impl Iterator<Item = usize> + use<> {
        let buckets = self.0.len() / (2 * WAYS);
        let bucket = ((u128::from(key & !Key::PASS) * buckets as u128) >> 64) as usize;
        (0..if buckets == 0 { 0 } else { WAYS }).map(move |way| 2 * (WAYS * bucket + way))
    }
}
