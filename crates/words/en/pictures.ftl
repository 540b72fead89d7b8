### What pictures say.

Caption-Title = Tower of Hanoi: { $puzzle }
Caption-Start = Start
Caption-After = After move { $step }
Caption-Move = Move { $step }: { $played }
Caption-Fault = Move { $step }, line { $line }: { $text }
Caption-Illegal = Illegal: { $objection }
Caption-Waste = First wasted move: { $advice }
Caption-Size = { $size } ({ $optimality ->
    [proved] { proved-least }
    [conjectured] the best known, not proved
   *[strategy] as the strategy plays
})
Caption-AllOn = all on { $peg }
Caption-Dot = A dot is a position.
Caption-Card = A box is a position, with the pegs { $pegs } from left to right.
Caption-Edge = A line is a legal move, in either direction.
Caption-Arrow = A line with an arrow is a move that is legal one way only.
Caption-Way = The thick line is the way: { $size }, from the orange { $cards ->
    [true] box
   *[false] dot
} to the blue one.
Caption-Steps = moves { $first }–{ $last }
Caption-Step = move { $step }
Caption-Tree = Each call is made of the calls under it, from left to right. A round box is a single move.
Caption-Marked = The marked calls lead to move { $step }: { $played }.
Caption-PlotTitle = The solved rate against the size of the puzzle
Caption-PlotLength = Length of the best solution
Caption-PlotTruncated = Dashed: replies that met a token limit
Caption-PlotDisks = Disks
Caption-PlotRate = Solved, with its 95% interval

Sheet-Title = Tower of Hanoi
Sheet-Pupil = Name: ______________________________     Date: ________________
Sheet-Task = Get from the start to the goal { $priced ->
    [true] at the least cost
   *[false] in the fewest moves
}. Write one move in each box, like { $from }→{ $to }. You may not need all the boxes.
Sheet-Start = Puzzle { $number }: start
Sheet-Goal = Goal
Sheet-Key = Answer key
Sheet-OtherAnswers = Each answer is a best solution. Other legal moves that reach the goal and are just as good are right too.
Sheet-Answer = Puzzle { $number }: { $size }

proved-least = { $priced ->
    [true] the cost is proved to be the least
   *[false] proved to be the fewest
}
