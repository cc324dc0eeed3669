//! What the benchmarks and measuring tools share.

pub mod games;
pub mod openings;
pub mod win_check;
