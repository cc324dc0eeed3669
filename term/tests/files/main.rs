//! Game files: the `formats` library, and the commands built on it.

mod analyse;
mod convert;
mod corpus;
mod documents;
mod explore;
mod handouts;
mod judge;
mod libraries;
mod move_lists;
mod other_programs;
mod pictures;
mod properties;
mod reading;
mod refusing;
mod review;
mod rules;
mod solve;
mod support;
mod text;
mod writing;
