//! `yxbalanceone` and `yxbalancetwo`, with which players look for even openings.

use super::{NO_MOVE, Reply, Session};
use crate::board::Owner;

impl Session {
    /// Lays a stone for each owner in turn, so that the engine's score comes near the argument.
    pub(super) fn balance(&mut self, owners: &[Owner], argument: &str) -> Reply {
        let wanted = if argument.is_empty() { 0 } else { argument.parse::<i16>()? };
        let (rule, mut board, mut names) = (self.info.rule()?, self.board()?, Vec::new());
        for (index, &owner) in owners.iter().enumerate() {
            let budget = self.budget(&board);
            let budget = if index + 1 < owners.len() { budget.halved() } else { budget };
            let score = if owner == Owner::Engine { wanted } else { wanted.saturating_neg() };
            let position = board.position(owner);
            let point = self.thinker.balance(&position, rule, !self.blocked, score, &budget);
            let point = point.ok_or(NO_MOVE)?;
            board.place(point, owner)?;
            names.push(board.name(point));
        }
        self.info.clock.spend(self.received.elapsed());
        self.board = Some(board);
        Ok(Some(names.join(" ")))
    }
}
