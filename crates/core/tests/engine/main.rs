//! The engine, checked through its public API against methods that share no code with it.

mod oracle;
mod plans;
mod reading;
mod search;
mod tables;
mod text;
mod three_pegs;
mod verifying;
mod writing;
