//! The engine, checked through its public API against methods that share no code with it.

mod boundary;
mod choosing;
mod drawing;
mod explaining;
mod formulas;
mod game;
mod guarantees;
mod oracle;
mod plans;
mod positions;
mod reading;
mod refusing;
mod responses;
mod search;
mod tables;
mod tasks;
mod text;
mod three_pegs;
mod verifying;
mod writing;
