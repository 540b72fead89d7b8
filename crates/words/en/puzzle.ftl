### Numbers, moves, puzzles and the rules that a move can break.

between-items = ,{ " " }
between-clauses = ,{ " " }
about = about { $number }
n-moves = { $moves } { $moves ->
    [1] move
   *[other] moves
}
n-disks = { $disks } { $disks ->
    [1] disk
   *[other] disks
}

Phrase-Move = disk { $disk } from { $from } to { $to }
Phrase-Moves = { n-moves }
Phrase-Cost = a cost of { $cost }
Phrase-MovesAtCost = { n-moves } at a cost of { $cost }

Title-Puzzle = { $disks } from { $start } to { $goal }{ $pegs ->
    [3] { "" }
   *[other] { " " }on { $pegs } pegs
}, { $rules }
Title-Disks = { n-disks }
Title-Copies = { n-disks } of { $sizes } { $sizes ->
    [1] size
   *[other] sizes
}{ $ordered ->
    [true] { " " }in their order
   *[false] { "" }
}
Title-Heights = { $rules }, heights { $heights }
Title-Tower = { $peg }
Title-Position = { $text }
Title-AnotherPeg = another peg
Title-AnyPeg = any peg
Title-Named = { $name } rules
Title-Arcs = allowed moves { $arcs }
Title-Priority = by the priority { $order }

Objection-NoSuchPeg = there is no such peg: the puzzle has { $pegs } pegs
Objection-SamePeg = a move must change pegs, and this one stays on { $peg }
Objection-Forbidden = the rules allow no move from { $from } to { $to }
Objection-EmptyPeg = peg { $peg } is empty
Objection-WrongDisk = the top disk on { $peg } is disk { $top }, not disk { $named }
Objection-LargerOnSmaller = disk { $disk } cannot go on the smaller disk { $under } on { $peg }
Objection-FullPeg = peg { $peg } is full: it holds only { n-disks }

one-at-a-time = Move one top disk at a time, never onto a smaller disk
Instruction-Named = { one-at-a-time }, { $name ->
    [adjacent] and only to a neighbouring peg
    [cyclic] and only to the next peg on the right, or from the last peg to the first
    [star] and only to or from peg { $hub }
   *[classic] from any peg to any other
}.
Instruction-EqualSizes = { " " }A disk may lie on one of the same size.
Instruction-Heights = { " " }From left to right, the pegs hold at most { $heights } disks.
Instruction-Arcs = { one-at-a-time }, and only in these ways: { $arcs }.
Instruction-Strategy = { one-at-a-time }; the strategy always makes the first legal move of { $order } that does not move the same disk again.
Instruction-Arc = { $from } → { $to }
Instruction-PricedArc = { $from } → { $to } for { $cost }
