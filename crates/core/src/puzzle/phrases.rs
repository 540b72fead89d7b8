//! Pegs, moves and puzzles in words. The words are in `puzzle.ftl`.

use super::rules::arc_name;
use super::{Goal, Layout, Puzzle, Reason, Rules};
use crate::pieces::{Disk, Move, Peg};
use dashu_int::UBig;
use hanoi_words::{Voice, Worded, excerpt, messages, worded_as_displayed};

messages! {
    /// A move, or the size of some moves.
    pub enum Phrase {
        Move { disk: Disk, from: Peg, to: Peg },
        Moves { moves: UBig },
        Cost { cost: UBig },
        MovesAtCost { moves: UBig, cost: UBig },
    }

    /// A puzzle in one phrase, such as "3 disks from A to C, classic rules", and its parts.
    pub enum Title {
        Puzzle {
            disks: Box<Title>,
            start: Box<Title>,
            goal: Box<Title>,
            pegs: usize,
            rules: Box<Title>,
        },
        Disks { disks: UBig },
        Copies { disks: UBig, sizes: u64, ordered: bool },
        Heights { rules: Box<Title>, heights: Vec<u32> },
        Tower { peg: Peg },
        Position { text: String },
        AnotherPeg,
        AnyPeg,
        Named { name: String },
        Arcs { arcs: Arcs },
        Priority { order: Arcs },
    }

    /// The rules of a puzzle in sentences, and their parts.
    pub enum Instruction {
        Named { name: String, hub: Peg },
        Arcs { arcs: Vec<Instruction> },
        Strategy { order: Arcs },
        Arc { from: Peg, to: Peg },
        PricedArc { from: Peg, to: Peg, cost: u32 },
        EqualSizes,
        Heights { heights: Vec<u32> },
    }

    /// The rule that a move breaks.
    pub enum Objection {
        NoSuchPeg { pegs: usize },
        SamePeg { peg: Peg },
        Forbidden { from: Peg, to: Peg },
        EmptyPeg { peg: Peg },
        WrongDisk { peg: Peg, top: Disk, named: Disk },
        LargerOnSmaller { disk: Disk, under: Disk, peg: Peg },
        FullPeg { peg: Peg, disks: u32 },
    }
}

worded_as_displayed!(Reason);

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words(Voice::plain()))
    }
}

impl Worded for Move {
    fn words(&self, voice: &Voice) -> String {
        Phrase::Move { disk: self.disk, from: self.from, to: self.to }.words(voice)
    }
}

/// Arcs with their costs. They read as `AB=3,BC` or, where the pegs have names, as `left→right`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcs(pub Vec<(Peg, Peg, u32)>);

impl Worded for Arcs {
    fn words(&self, voice: &Voice) -> String {
        let arc = |&(from, to, cost): &(Peg, Peg, u32)| {
            let names = voice.peg(from.index()).zip(voice.peg(to.index()));
            let name =
                names.map_or_else(|| arc_name(from, to), |(from, to)| format!("{from}→{to}"));
            if cost == 1 { name } else { format!("{name}={cost}") }
        };
        let between = if voice.peg(0).is_some() { ", " } else { "," };
        excerpt(&self.0.iter().map(arc).collect::<Vec<_>>().join(between))
    }
}

impl Rules {
    /// A cost as a phrase: so many moves, unless moves have costs of their own.
    pub fn amount(&self, cost: UBig) -> Phrase {
        if self.has_costs() { Phrase::Cost { cost } } else { Phrase::Moves { moves: cost } }
    }

    /// So many moves as a phrase, with their cost if that is another number.
    pub fn size(&self, moves: UBig, cost: UBig) -> Phrase {
        if self.has_costs() { Phrase::MovesAtCost { moves, cost } } else { Phrase::Moves { moves } }
    }
}

impl Puzzle {
    /// Its rules in sentences. Each after the first begins with the space that it needs.
    pub fn instructions(&self) -> Vec<Instruction> {
        let rules = self.rules();
        let arc = |(from, to, cost)| match rules.has_costs() {
            true => Instruction::PricedArc { from, to, cost },
            false => Instruction::Arc { from, to },
        };
        let mut sentences = vec![match (self.priority(), rules.name()) {
            (Some(priority), _) => Instruction::Strategy { order: priority.arcs() },
            (None, Some(name)) => Instruction::Named { name: name.into(), hub: Peg(1) },
            (None, None) => Instruction::Arcs { arcs: rules.arcs().map(arc).collect() },
        }];
        if !self.disk_set().is_distinct() {
            sentences.push(Instruction::EqualSizes);
        }
        if !rules.heights().is_empty() {
            sentences.push(Instruction::Heights { heights: rules.heights().into() });
        }
        sentences
    }

    /// The puzzle in one phrase.
    pub fn title(&self) -> Title {
        let set = self.disk_set();
        let layout = |layout: &Layout| match layout {
            Layout::Tower(peg) if set.has_named_tower() => Title::Tower { peg: *peg },
            _ => Title::Position { text: excerpt(&self.position_of(layout).to_string()) },
        };
        let disks = match set.short_copies() {
            Some(copies) => {
                let (disks, ordered) = (set.disks().into(), copies.keep_order);
                Title::Copies { disks, sizes: set.sizes(), ordered }
            }
            None => Title::Disks { disks: set.disks().into() },
        };
        let goal = match self.goal() {
            Goal::Exactly(goal) => layout(goal),
            Goal::AnyTower { except: Some(_) } => Title::AnotherPeg,
            Goal::AnyTower { except: None } => Title::AnyPeg,
        };
        let rules = match (self.priority(), self.rules().name()) {
            (Some(priority), _) => Title::Priority { order: priority.arcs() },
            (None, Some(name)) => Title::Named { name: name.into() },
            (None, None) => Title::Arcs { arcs: Arcs(self.rules().arcs().collect()) },
        };
        let rules = match self.rules().heights() {
            [] => rules,
            heights => Title::Heights { rules: rules.into(), heights: heights.into() },
        };
        let [disks, start, goal, rules] = [disks, layout(self.start()), goal, rules].map(Box::new);
        Title::Puzzle { disks, start, goal, pegs: self.pegs(), rules }
    }
}

impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.title().fmt(f)
    }
}
