### What is said during a game.

Play-Keys = A-Z, 1-9, click, or arrows and Enter: pick and drop | u undo | r redo | h hint | Space watch | +/- speed | Home restart | q quit
Play-ShowingKeys = Space play or pause | Left/Right step | +/- speed | Home restart | a peg's letter: take over | q quit
Play-SmallWindow = The window is too small. Enlarge it, or press q.
Play-Moves = Moves { $moves }
Play-Cost = Cost { $cost }
Play-Best = { $proved ->
    [true] Best
   *[false] Best known
} { $amount }
Play-ToGo = To go { $amount }
Play-NoWay = (no way)
Play-Unknown = unknown
Play-Pace = Playing, { $milliseconds } ms a move
Play-Greeting = Choose a peg to pick up its top disk.
Play-Hint = Hint: move { $step }.
Play-Empty = Peg { $peg } is empty.
Play-InHand = Disk { $disk } is in hand. Choose a peg for it.
Play-PutBack = Put back. That is not a move.
Play-NotAllowed = Not allowed: { $objection }.
Play-Illegal = Move { $step } on line { $line }, '{ $text }', is illegal: { $objection }.
Play-ListEnds = The list ends here. It is { $headline }.
Play-NothingToRedo = There is nothing to redo.
Play-Waste = The first wasted move: { $played }; { $advice }.
Play-Moved = Moved { $step }.
Play-Undone = Undone: { $step }.
Play-AtStart = At the start.
Play-LongSearch = Finding the way takes a long search, which { OPTION("search") } allows.
Play-SolvedBest = Solved in { n-moves }, the best { $proved ->
    [true] possible
   *[false] known
}!
Play-Solved = Solved in { n-moves }.
Play-SolvedWorse = Solved in { $spent }. The best { $proved ->
    [true] solution
   *[false] known solution
} takes { $best }.
Play-DeadEnd = { Remark-DeadEnd }
