//! A cache of the large network's evaluations. Over half of a search's requests are repeats.
//!
//! An evaluation takes the slot beside its position's entry, so that both come in one cache line.
//! To the rest of the table it looks like an entry of no depth.

use super::{Slots, Table, check};
use crate::engine::evaluator::Uncertainty;
use crate::engine::score::{MAX_EVALUATION, Value};

/// The upside and the downside are each kept in six bits, in steps of this size.
const UNCERTAINTY_STEP: Value = 8;
const DEPTH_BITS: u32 = 1023 << 6;
/// An evaluation may replace an entry of up to this depth, which is two plies.
const SHALLOW: i32 = 32;

/// Rounded as a slot holds it, so that a search is the same whether it is cached or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Evaluation {
    value: i16,
    upside: u8,
    downside: u8,
}

impl Evaluation {
    #[inline(always)]
    pub(in crate::engine) fn new(
        value: Value,
        Uncertainty { upside, downside }: Uncertainty,
    ) -> Self {
        let steps =
            |amount: Value| ((amount + UNCERTAINTY_STEP / 2) / UNCERTAINTY_STEP).clamp(0, 63) as u8;
        Self {
            value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION) as i16,
            upside: steps(upside),
            downside: steps(downside),
        }
    }

    /// Clamped again, so that another position's entry with the same check can never be a win.
    #[inline(always)]
    pub(in crate::engine) fn value(self) -> Value {
        Value::from(self.value).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    #[inline(always)]
    pub(in crate::engine) fn uncertainty(self) -> Uncertainty {
        Uncertainty {
            upside: Value::from(self.upside) * UNCERTAINTY_STEP,
            downside: Value::from(self.downside) * UNCERTAINTY_STEP,
        }
    }
}

impl Table<'_> {
    #[inline(always)]
    pub(in crate::engine) fn evaluation(&self, hash: u64) -> Option<Evaluation> {
        let [head, body] = self.slots.get(self.slots.index(hash) ^ 1)?;
        let evaluation =
            Evaluation { value: (body >> 16) as i16, upside: head as u8, downside: body as u8 };
        (head >> 8 == check(hash) && body & DEPTH_BITS == 0).then_some(evaluation)
    }

    #[inline(always)]
    pub(in crate::engine) fn put_evaluation(
        &mut self,
        hash: u64,
        Evaluation { value, upside, downside }: Evaluation,
    ) {
        let index = self.slots.index(hash) ^ 1;
        if self.is_replaceable(index, SHALLOW) {
            self.slots.set(
                index,
                [check(hash) << 8 | u32::from(upside), (value as u32) << 16 | u32::from(downside)],
            );
        }
    }

    /// Where a position's entry and evaluation are.
    #[inline(always)]
    pub(in crate::engine) fn address(&self, hash: u64) -> *const u8 {
        self.slot_address(self.slots.index(hash))
    }

    #[inline(always)]
    pub(in crate::engine) fn slot_address(&self, index: usize) -> *const u8 {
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
        Entry {
            best: Point::from_index(7),
            score: 9,
            depth,
            is_lower_bound: true,
            is_upper_bound: false,
        }
    }

    #[test]
    fn an_evaluation_comes_back_as_it_was_beside_its_positions_entry() {
        for (value, upside) in [(0, 0), (-1, -50), (123, 77), (-9999, 9999), (9999, 504)] {
            let slots = &mut [Slot::EMPTY; 2];
            let mut table = Table::new(Slots::Own(slots));
            let evaluation = Evaluation::new(value, Uncertainty { upside, downside: 600 - upside });
            table.put(IN_FIRST_HALF, entry(99), 0);
            table.put_evaluation(IN_FIRST_HALF, evaluation);
            assert_eq!(table.evaluation(IN_FIRST_HALF), Some(evaluation));
            assert_eq!(table.get(IN_FIRST_HALF).map(|entry| entry.depth), Some(99));
            assert_eq!(table.evaluation(IN_SECOND_HALF), None);
            assert!(table.get(IN_SECOND_HALF).is_none());
        }
    }

    #[test]
    fn an_evaluation_gives_way_to_a_deep_entry_and_needs_no_slot() {
        let evaluation = Evaluation::new(5, Uncertainty::default());
        for length in 0..=2 {
            let slots = &mut [Slot::EMPTY; 2][..length];
            let mut table = Table::new(Slots::Own(slots));
            table.put(IN_SECOND_HALF, entry(SHALLOW + 1), 0);
            table.put_evaluation(IN_FIRST_HALF, evaluation);
            assert_eq!(table.evaluation(IN_FIRST_HALF), None);
            assert_eq!(table.get(IN_SECOND_HALF).is_some(), length > 0);
        }
    }
}
