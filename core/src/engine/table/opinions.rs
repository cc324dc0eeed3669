//! The large network's opinions, since over half of those that a search asks for it has had before.
//!
//! One takes the slot beside its position's entry, so that both come in one cache line. To the rest
//! of the table it looks like an entry of no depth.

use super::{Slots, Table, check};
use crate::engine::evaluator::Swings;
use crate::engine::score::{MAX_EVALUATION, Value};

/// A swing is kept in six bits, as so many of these.
const SWING_STEP: Value = 8;
const DEPTH_BITS: u32 = 1023 << 6;
/// What an opinion may push out: an entry of two plies.
const SHALLOW: i32 = 32;

/// Rounded as a slot holds it, so that a search is the same whether it finds one or forms it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Opinion {
    value: i16,
    hope: u8,
    risk: u8,
}

impl Opinion {
    #[inline(always)]
    pub(in crate::engine) fn new(value: Value, Swings { hope, risk }: Swings) -> Self {
        let steps = |swing: Value| ((swing + SWING_STEP / 2) / SWING_STEP).clamp(0, 63) as u8;
        Self {
            value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION) as i16,
            hope: steps(hope),
            risk: steps(risk),
        }
    }

    /// Clamped again, so that another position's entry with the same check can never be a win.
    #[inline(always)]
    pub(in crate::engine) fn value(self) -> Value {
        Value::from(self.value).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    #[inline(always)]
    pub(in crate::engine) fn swings(self) -> Swings {
        Swings {
            hope: Value::from(self.hope) * SWING_STEP,
            risk: Value::from(self.risk) * SWING_STEP,
        }
    }
}

impl Table<'_> {
    #[inline(always)]
    pub(in crate::engine) fn opinion(&self, hash: u64) -> Option<Opinion> {
        let [head, body] = self.slots.get(self.slots.index(hash) ^ 1)?;
        let opinion = Opinion { value: (body >> 16) as i16, hope: head as u8, risk: body as u8 };
        (head >> 8 == check(hash) && body & DEPTH_BITS == 0).then_some(opinion)
    }

    #[inline(always)]
    pub(in crate::engine) fn put_opinion(
        &mut self,
        hash: u64,
        Opinion { value, hope, risk }: Opinion,
    ) {
        let index = self.slots.index(hash) ^ 1;
        if self.gives_way(index, SHALLOW) {
            self.slots.set(
                index,
                [check(hash) << 8 | u32::from(hope), (value as u32) << 16 | u32::from(risk)],
            );
        }
    }

    /// Where a position's entry and opinion are.
    #[inline(always)]
    pub(in crate::engine) fn address(&self, hash: u64) -> *const u8 {
        let index = self.slots.index(hash);
        match &self.slots {
            Slots::Own(slots) => slots.as_ptr().wrapping_add(index).cast(),
            #[cfg(feature = "shared-table")]
            Slots::Shared(slots) => slots.as_ptr().wrapping_add(index).cast(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Point;
    use crate::engine::Slot;
    use crate::engine::table::Entry;

    const IN_FIRST_HALF: u64 = 0x1234_5678_9ABC_DEF0;
    const IN_SECOND_HALF: u64 = !IN_FIRST_HALF;

    fn entry(depth: i32) -> Entry {
        Entry { best: Point::from_index(7), score: 9, depth, at_least: true, at_most: false }
    }

    #[test]
    fn an_opinion_comes_back_as_it_was_beside_its_positions_entry() {
        for (value, swing) in [(0, 0), (-1, -50), (123, 77), (-9999, 9999), (9999, 504)] {
            let slots = &mut [Slot::EMPTY; 2];
            let mut table = Table::new(Slots::Own(slots));
            let opinion = Opinion::new(value, Swings { hope: swing, risk: 600 - swing });
            table.put(IN_FIRST_HALF, entry(99), 0);
            table.put_opinion(IN_FIRST_HALF, opinion);
            assert_eq!(table.opinion(IN_FIRST_HALF), Some(opinion));
            assert_eq!(table.get(IN_FIRST_HALF).map(|entry| entry.depth), Some(99));
            assert_eq!(table.opinion(IN_SECOND_HALF), None);
            assert!(table.get(IN_SECOND_HALF).is_none());
        }
    }

    #[test]
    fn an_opinion_gives_way_to_a_deep_entry_and_needs_no_slot() {
        let opinion = Opinion::new(5, Swings::default());
        for length in 0..=2 {
            let slots = &mut [Slot::EMPTY; 2][..length];
            let mut table = Table::new(Slots::Own(slots));
            table.put(IN_SECOND_HALF, entry(SHALLOW + 1), 0);
            table.put_opinion(IN_FIRST_HALF, opinion);
            assert_eq!(table.opinion(IN_FIRST_HALF), None);
            assert_eq!(table.get(IN_SECOND_HALF).is_some(), length > 0);
        }
    }
}
