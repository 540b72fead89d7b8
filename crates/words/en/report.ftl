### The report on someone's moves.

the-line = '{ $text }' on line { $line }
name-the-pegs = the list has the names { $names }, so put them in their order from left to right in { OPTION("peg-names") }
check-with = { $whole ->
    [true] check it with
   *[false] check only those lines, with
}
verdict = { $verdict }

Lines-Range = lines { $first } to { $last }
Lines-One = line { $line }
Lines-Some = lines { $runs }
Lines-Run = { $first } to { $last }
Lines-Number = { $line }
Lines-None = no list

Account-Empty = no moves
Account-List = { $details }
Account-Bytes = { $mistake }
Account-NotStrict = { the-line } is not in the notation that the prompt asks for, and the reading is strict
Account-NotStrictPegs = the pegs do not have the names that the prompt gives them, and the reading is strict
Account-Mismatch = line { $line } does not match the notation: '{ $text }'; fix it, or leave out { OPTION("notation") } and { OPTION("template") }
Account-NoMoves = the text holds no move that can be read (comments and examples do not count); write each move like 'A->C', or give your own names for the pegs with { OPTION("peg-names") } or the wording with { OPTION("template") }
Account-OnlyThinking = the text has thinking and no answer after it; the thinking is never judged{ OPTION("all") ->
    [none] { "" }
   *[other] , but 'hanoi verify { OPTION("all") }' reports on its lists
}
Account-EndlessThinking = the text begins as a model's thinking, and nothing shows where that ends; keep the model's special tokens, or let the text end with its answer in <answer> tags
Account-Broken = { the-line } stands among the moves but is not one move; fix it, or start it with // if it is a remark
Account-Beside = the list is no solution, but line { $line } beside it has another move, which may belong to it; start that line with // if it is a remark, or write it like the other moves
Account-Stray = { the-line } may be a move or a remark; start it with // if it is a remark, or write it like the other moves
Account-Correction = { the-line } may take back earlier moves, and it is not clear which; start with // each line that is not to count
Account-OutOfOrder = { the-line } is not the next step; write the moves in their order, one in each row
Account-Stranger = { the-line } has a peg whose name is not known; { name-the-pegs }
Account-Scattered = a few lines look like moves, but they do not form one list; write every move in the same way, like 'A->C', or give the wording with { OPTION("template") }
Account-Numbering = the pegs may be numbered from 0 or from 1, and the list is { $from_zero } one way and { $from_one } the other; say which with { OPTION("first-peg", "0") } or { OPTION("first-peg", "1") }
Account-Leap = the position on line { $line } is not one move from the one before it, or from the start; print every position with the pegs in the same order, or print the moves
Account-Twins = line { $line }, '{ $text }', does not say which peg the disk leaves, and such a disk is on top of more than one; name both pegs in each move
Account-OtherColour = line { $line }, '{ $text }', names a colour that the puzzle does not have; its colours are { $colours }, and { OPTION("ignore-disks") } checks only the pegs
Account-OwnNumbers = the list seems to give each disk a number of its own, but here a disk is called by its size, from 1 to { $sizes }; check only the pegs with { OPTION("ignore-disks") }
Account-UnknownPegs = it is not clear which pegs the list on line { $line } means; { name-the-pegs }, or say how many pegs there are with { OPTION("pegs") }
Account-Parts = the moves on { $lines } are a solution only as one list, but the text between them seems to begin another; number them all through, or head each part like 'Phase 2'
Account-Sighted = the solution seems to be on { $lines }, beginning '{ $text }', but the text is not read that way; { $mend }

Mend-Names = { check-with } { OPTION("peg-names", $names) }
Mend-Template = { check-with } { OPTION("template", $template) }
Mend-Both = { check-with } { OPTION("template", $template) } { OPTION("peg-names", $names) }
Mend-Rewrite = write only those moves, one on each line, like 'A->C'

Detail-Moves = { $bracketed ->
    [true] a bracketed list of{ " " }
   *[false] { "" }
}{ n-moves } on { $lines }
Detail-Positions = { $bracketed ->
    [true] a bracketed list of{ " " }
   *[false] { "" }
}{ $positions } { $positions ->
    [1] position
   *[other] positions
} on { $lines }
Detail-WithDisks = with disk numbers{ $from_zero ->
    [true] { " " }counted from 0
   *[false] { "" }
}
Detail-PegsAlone = with no disk numbers checked
Detail-Numbered = pegs numbered from { $first } (so { $first } is { $peg })
Detail-Names = with the pegs { $names } from left to right
Detail-OneOfSeveral = and the other ways to name the pegs give the same verdict
Detail-Beginning = beginning '{ $text }'
Detail-Field = { $name ->
    [shortest] the best solution
    [optimality] whether that is proved
    [remaining] the distance left
   *[other] the first wasted move
}
Detail-Result = { verdict } after { $moves } legal { $moves ->
    [1] move
   *[other] moves
}

Written-Text = { $text }
Written-Position = { $step }, which leads to { $position }

Headline-Optimal = optimal: { $spent }, the { $priced ->
    [true] cheapest
   *[false] shortest
} possible
Headline-AsBestKnown = optimal: { $spent }, no more than the best known, which is conjectured and not proved
Headline-Solved = solved: { $spent }
Headline-Costlier = solved: { $spent }, where the { $priced ->
    [true] cheapest
   *[false] shortest
} takes { $best }
Headline-CostlierThanKnown = solved: { $spent }, where the best known takes { $best }
Headline-Unfinished = unfinished: { $spent } and no rule broken, but the goal is not reached
Headline-Illegal = illegal: move { $step } breaks a rule
Headline-Unreadable = unreadable: { $why }
Headline-OfList = { $lines } ({ $judged ->
    [true] judged
   *[false] { scope }
}): { $headline }{ $fault }

scope = { $scope ->
    [answer] not judged
    [thinking] in the thinking
   *[outside] outside the answer
}

Advice-Better = better is { $step }
Advice-Stop = the goal had been reached

Remark-Where = { " " }on line { $line } ({ $objection })
Remark-Quote = line { $line }: { $text }
Remark-Rule = Rule broken: { $objection }.{ $numbering ->
    [true] { " " }Disk 1 is the smallest; { OPTION("ignore-disks") } checks only the pegs.
   *[false] { "" }
}
Remark-Waste = First wasted move: move { $step } on line { $line }, { $played }; { $advice }.
Remark-ToGo = Still to go: { $left }.
Remark-DeadEnd = The goal cannot be reached from here.
Remark-Unknown = Not worked out: { $fields }. That takes a long search, which { OPTION("search") } allows.
Remark-WrongPeg = Note: the whole tower stands on { $peg }, which is not the goal.
Remark-WrongOrder = Note: the whole tower stands on the right peg, but its colours are in another order than in the goal.
Remark-Abridged = Note: the list leaves out moves where it has "...", so it is judged only up to there.
Remark-WrongPosition = Note: the moves do not lead to the position on line { $line }.
Remark-CutOff = Note: the bracketed list is never closed.
Remark-PastGoal = Note: the goal was reached, and the list went on.
Remark-SeveralLists = Note: the text holds more than one list{ OPTION("all") ->
    [none] { "" }
   *[other] ; { OPTION("all") } reports on each
}.
Remark-DisksReversed = Note: the list would be legal if disk 1 were the largest; { OPTION("ignore-disks") } checks only the pegs.
Remark-OtherSize = Note: these moves are the solution for { $disks } { $disks ->
    [1] disk
   *[other] disks
}.
Remark-WrongTotal = Note: the text states a total that is not the number of its moves.
Remark-Ignored = Ignored: the moves on { $lines }{ $more ->
    [true] , and perhaps more
   *[false] { "" }
}.
Remark-ReadAs = Read as { $account }.
