//! Moves and positions as a text claims them, over the labels that it uses for the pegs.

/// What a label says about its peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// A letter in either case, where 0 is A.
    Letter(u8),
    /// A number, which may count from 0 or from 1.
    Number(u8),
    /// The peg's place from the left, counted from 0.
    Place(u8),
    /// Left, middle or right, as 0, 1 or 2.
    Side(u8),
    /// Source, helper or target, as 0, 1 or 2.
    Role(u8),
    /// The text names only the disk and where it goes.
    Wherever,
    /// A word that the reader does not know.
    Unknown,
}

/// A [`Name`] in one byte. Letters follow each other, and so do numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u8);

impl Label {
    /// The label of [`Name::Wherever`].
    pub const WHEREVER: Label = Label::new(Name::Wherever);
    /// So many places have a label of their own.
    pub const PLACES: u8 = Label::new(Name::Side(0)).0 - Label::new(Name::Place(0)).0;
    /// So many numbers have a label of their own.
    pub const NUMBERS: u8 = u8::MAX - Label::new(Name::Number(0)).0 + 1;
    pub(crate) const UNKNOWN: Label = Label::new(Name::Unknown);

    /// The label of a name. Numbers far past any peg all get the same one.
    pub const fn new(name: Name) -> Label {
        Label(match name {
            Name::Letter(letter) => letter,
            Name::Place(place) => 26 + place,
            Name::Side(side) => 126 + side,
            Name::Role(role) => 129 + role,
            Name::Wherever => 132,
            Name::Unknown => 133,
            Name::Number(number) => 134u8.saturating_add(number),
        })
    }

    /// What the label says.
    pub const fn name(self) -> Name {
        match self.0 {
            ..26 => Name::Letter(self.0),
            26..126 => Name::Place(self.0 - 26),
            126..129 => Name::Side(self.0 - 126),
            129..132 => Name::Role(self.0 - 129),
            132 => Name::Wherever,
            133 => Name::Unknown,
            134.. => Name::Number(self.0 - 134),
        }
    }
}

/// What a text says of a disk. The reader keeps that as one number, which without a colour is the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// Its size, unless the text gives only the colour.
    pub size: Option<u32>,
    /// The small letter of its colour.
    pub colour: Option<u8>,
}

impl Named {
    /// The numbers from here on have the place of a letter in the alphabet, and under it a size.
    pub(crate) const FIRST: u32 = 0xf000_0000;
    const SIZE_BITS: u32 = 23;
    const NO_SIZE: u32 = (1 << Named::SIZE_BITS) - 1;

    /// What a number of the reader says.
    #[inline]
    pub fn of(number: u32) -> Named {
        match number.checked_sub(Named::FIRST).map(|rest| rest >> Named::SIZE_BITS) {
            Some(letter @ ..26) => Named {
                size: Some(number & Named::NO_SIZE).filter(|&size| size != Named::NO_SIZE),
                colour: Some(b'a' + letter as u8),
            },
            _ => Named { size: Some(number), colour: None },
        }
    }

    /// The number that says this.
    pub fn number(self) -> u32 {
        let Some(letter) = self.colour else { return self.size.unwrap_or(0) };
        let size = self.size.map_or(Named::NO_SIZE, |size| size.min(Named::NO_SIZE - 1));
        Named::FIRST + (u32::from(letter - b'a') << Named::SIZE_BITS) + size
    }
}

/// A move. It is one machine word, so that the fast path can build it by adding: from the low end
/// the disk, the two labels, and how many lines after the first of its batch it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(pub(crate) u64);

impl Claim {
    pub(crate) const FROM: u32 = 32;
    pub(crate) const TO: u32 = 40;
    pub(crate) const LINE: u32 = 48;

    /// A move on the first line of its batch.
    #[inline]
    pub fn new(disk: Option<u32>, from: Label, to: Label) -> Claim {
        let disk = disk.map_or(u32::MAX, |disk| disk.min(u32::MAX - 1));
        Claim(u64::from(disk) | u64::from(from.0) << Claim::FROM | u64::from(to.0) << Claim::TO)
    }

    /// This move so many lines further on in its batch.
    #[inline]
    pub fn on_line(self, line: u16) -> Claim {
        Claim(self.0 + (u64::from(line) << Claim::LINE))
    }

    /// The disk as the number of a [`Named`], if the text names one.
    #[inline]
    pub fn disk(self) -> Option<u32> {
        Some(self.0 as u32).filter(|&disk| disk != u32::MAX)
    }

    /// The peg that the disk leaves.
    #[inline]
    pub fn from(self) -> Label {
        Label((self.0 >> Claim::FROM) as u8)
    }

    /// The peg that it goes to.
    #[inline]
    pub fn to(self) -> Label {
        Label((self.0 >> Claim::TO) as u8)
    }

    /// How many lines after the first of its batch the move stands.
    #[inline]
    pub fn line(self) -> u64 {
        self.0 >> Claim::LINE
    }

    /// Whether the two say the same, as far as both say anything.
    pub(crate) fn agrees_with(self, other: Claim) -> bool {
        let sources = [self.from(), other.from()];
        self.to() == other.to()
            && (sources[0] == sources[1] || sources.contains(&Label::WHEREVER))
            && self.disk().zip(other.disk()).is_none_or(|(one, other)| one == other)
    }
}

/// Some moves that follow each other.
pub struct Batch<'a> {
    /// The number of the line from which the claims count theirs.
    pub line: u64,
    /// The moves. Either all of them name a disk, or none does.
    pub claims: &'a [Claim],
    /// Gives the text of the claim with this index.
    pub quote: &'a dyn Fn(usize) -> String,
}

/// The disks on one peg, each as the number of a [`Named`], in the order of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    /// The peg.
    pub label: Label,
    /// The disks. They may be listed from the top or from the bottom.
    pub disks: Vec<u32>,
}

/// A stack for each peg. A disk may be missing or come twice, if the text is wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The number of its first line.
    pub line: u64,
    /// The stacks.
    pub stacks: Vec<Stack>,
}

impl Position {
    /// So many empty stacks, from the left.
    pub(crate) fn empty(pegs: usize) -> Position {
        let stack =
            |place| Stack { label: Label::new(Name::Place(place as u8)), disks: Vec::new() };
        Position { line: 0, stacks: (0..pegs).map(stack).collect() }
    }
}
