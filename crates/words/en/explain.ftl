### The explanation of a solution. Its equations are the same in every language.

no-better = No solution is { $priced ->
    [true] cheaper
   *[false] shorter
}

Span-One = disk { $disk }
Span-Smallest = { n-disks }
Span-Between = disks { $smallest } to { $largest }

Purpose-Single = move { $step }
Purpose-Transfer = move { $disks } from { $from } to { $to }
Purpose-Gather = gather { $disks } on { $to }
Purpose-Divide = put { $disks } on { $one } and { $other }
Purpose-Reorder = put { $disks } back on { $peg } in another order
Purpose-Spread = spread { $disks } from { $from } as in the goal
Purpose-Rearrange = rearrange { $disks } as in the goal
Purpose-Rest = and so on

Outline-Summary = { $puzzle }: { $size }.
Outline-Part = { $task }, { n-moves }
Outline-Stack = The call stack at move { $step }:
Outline-Frame = { $task } (moves { $first } to { $last })
Outline-Invoked = { $call }: { $task }
Outline-EmptyStack = At step 0 no move has been made, and the stack is empty.

Topic-Solution = The solution:
Topic-Idea = The idea:
Topic-Steps = Why these steps:
Topic-Table = Where a tower goes, and in how many moves:
Topic-Recurrence = From the steps to a recurrence:
Topic-Values = The first counts:
Topic-Formula = From the recurrence to a formula:
Topic-Growth = From the recurrence to the rate of growth:
Topic-Induction = The proof by induction:
Topic-Rule = Without recursion:
Topic-ByDisk = How often each disk moves:
Topic-Overflow = The first n that is too large for each type of number:
Topic-Grounds = How good the answer is:

Way-Between = from { $from } to { $to }
Way-Leaving = that leaves { $from }

Leg-Smaller = n-1 disks to { $to }
Leg-Largest = disk n to { $to }

Comment-Transfer = Moves n disks from source to target.
Comment-Direct = Disk n goes there directly.
Comment-Detour = Disk n goes there through spare.
Comment-EitherRoute = Disk n goes directly or through spare.

Point-OutOfTheWay = The largest disk can move only when the smaller disks are out of its way: none may lie on it, and none may lie on the peg that it goes to.{ $three ->
    [true] { " " }So they must all wait on the third peg.
   *[false] { "" }
}
Point-Recursion = Getting them there is the same kind of puzzle, with one disk fewer. The same idea solves that puzzle too, and so on until no disk is left. This is called recursion.
Point-Arguments = The arguments of a call are the number of disks, the source peg, the spare peg and the target peg.{ OPTION("code") ->
    [none] { "" }
   *[other] { " " }{ OPTION("code", "python") } prints the program.
}

Point-InPlace = Every disk larger than disk { $disk } is in its place already, and never has to move.
Point-NoArc = The rules allow no move from { $from } to { $to }, so disk { $disk } has to go through { $via }.
Point-NoDetour = Disk { $disk } has to go from { $from } to { $to } directly, since the rules do not let it go through { $via }.
Point-Closed = The other route of disk { $disk } is closed, because the smaller disks cannot get out of its way.
Point-Choice = Disk { $disk } has two routes from { $from } to { $to }. Visiting a peg twice would only add moves.
Point-Direct = If it goes directly, the puzzle takes { $total }.
Point-Detour = If it goes through { $via }, the puzzle takes { $total }.
Point-GoalTakes = If the tower ends on { $peg }, the puzzle takes { $total }.
Point-NoWayTo = The tower cannot get to { $peg }.
Point-ChosenGoal = So no goal is better than { $peg }. All that follows is about this goal, although another one may be better for another number of disks.
Point-DirectWins = The direct route is { $priced ->
    [true] cheaper
   *[false] shorter
}.
Point-DetourWins = The route through { $via } is { $priced ->
    [true] cheaper
   *[false] shorter
}.
Point-Tie = The two are equally good, and the direct route is taken.
Point-Forced = Disk { $disk } can go from { $from } to { $to } only when { $smaller ->
    [1] disk 1 is
    [2] the two smaller disks are both
   *[other] the { $smaller } smaller disks are all
} on { $aside }.
Point-Follow = After that, { $smaller ->
    [1] disk 1 still has
   *[other] the smaller disks still have
} to reach the goal.
Point-Favourites = Only the first move in the order from each peg matters: { $arcs }. These decide where disk 1 goes, and every other move is the only legal one.
Point-SmallerLeave = { $smaller ->
    [1] Disk 1 goes from
   *[other] The { $smaller } smaller disks move as if they were alone. They go from
} { $from } to { $to }.
Point-OnlyMove = Disk 1 may not move twice in a row, so the only legal move takes disk { $disk } from { $from } to { $to }.
Point-Ends = The tower ends on { $peg }.
Point-TableRule = Each row follows from the one above. Say that n-1 disks go from peg x to peg y. Then disk n goes to the third peg. If the n-1 disks then go from y to that peg, the tower is complete. If they return to x, disk n goes on to y, and they follow it there.
Point-Meaning = { $name } is the { $priced ->
    [true] least cost
   *[false] number of moves
} for a tower of n disks { $way }.
Point-MeaningOnPegs = { $name } is the number of moves that this method takes for n disks on p pegs. Here p is { $pegs }.
Point-Also = It is the same for a tower { $ways }.
Point-Everywhere = It is the same for any two pegs.
Point-Blocks = The best solution is made of transfers of whole towers, and of single moves.
Point-Alternates = The pegs that come next are those for an { $odd ->
    [true] odd
   *[false] even
} n. For the other n they differ, as the table shows, but the counts are the same.
Point-Shape = For a tower { $way }, move { $legs }. That is { $transfers } transfers of n-1 disks and { $singles } single { $singles ->
    [1] move
   *[other] moves
}:
Point-Cheaper = For a tower { $way }, disk n goes directly or through { $via }, whichever is cheaper:
Point-Park = Move the k smallest disks to a free peg, move the others to the goal without using that peg, and then move the k disks to the goal. Take the best k:
Point-ParkOnLeaf = Move the n-k smallest disks to the free outer peg, move the other k to the goal through the middle peg, and then move the small disks to the goal. Take the best k:
Point-Begin = It starts from:
Point-Instance = For { n-disks }, these are the { $priced ->
    [true] costs of the{ " " }
   *[false] { "" }
}lines of the solution:
Point-Values = From n = 1, { $name } is { $values }, ...
Point-Oeis = This is the sequence { $id } in the On-Line Encyclopedia of Integer Sequences.
Point-RingRecurrence = No simple recursion is known for the moves. Their number obeys this recurrence, which starts from the five values below it:
Point-Stuck = These rules do not lead from every peg to every other, so no tower of three or more disks can move.
Point-Substitute = We want a recurrence for { $name } alone. First replace each other count by its equation:
Point-Cancel = Then write the earlier equations of T for fewer disks, and subtract the multiples of them that make the other counts cancel:
Point-Fitted = The cheaper route may change with n. From n = { $from } on, the values obey this recurrence, which is checked up to n = { $until }:
Point-AddToBoth = Add { $amount } to both sides:
Point-Geometric = So each disk multiplies { $term } by { $ratio }, and the first value gives all the others:
Point-Characteristic = Try the power x^n for { $name }, in the recurrence without any constant. That gives the characteristic equation:
Point-Roots = Its roots are:
Point-Combine = { $name } is a sum of multiples of the roots' n-th powers, and perhaps a constant.{ $repeated ->
    [true] { " " }A root that comes twice, or the root 1 beside a constant, also brings a factor n.
   *[false] { "" }
} The first values determine the coefficients:
Point-Rate = Not all its roots are whole numbers or real square roots. The largest root tells by what factor the count grows with each disk, in the long run:
Point-Guess = The first values of each count suggest a formula, which is then proved:
Point-BaseCase = First check the start:
Point-Step = Now suppose that { $counts ->
    [1] the formula holds for n-1, and put it into the recurrence
   *[other] the formulas hold for n-1, and put them into the recurrences
}:
Point-StepByParts = Now suppose that the formula holds for the { $order } numbers before n. Each of its powers obeys the recurrence without a constant, because its base is a root. If the formula has a rest, that obeys the whole recurrence:
Point-SumObeys = The formula is a sum of multiples of these powers and of the rest, so the recurrence gives its value for n.
Point-Induced = So { $counts ->
    [1] the formula holds
   *[other] the formulas hold
} for n too, and by induction for every n from { $first } on.
Point-RoundAndRound = Two steps take turns. First move disk 1 one peg on, always in the circle { $one } → { $two } → { $three } → { $one }. Then make the only legal move of another disk.
Point-Parity = That is the direction for an { $odd ->
    [true] odd
   *[false] even
} number of disks. With one disk more, disk 1 goes round the other way.
Point-Binary = The moves also count in binary. Write the number of a move in binary, and find its last 1. The place of that 1, counted from the right, is the disk that moves:
Point-Ratio = Each disk moves { $ratio } times as often as the next larger one.
Point-DoubleSooner = A double holds every whole number only up to 2^53, and { $name } passes that at n = { $disks }. So a calculation may go wrong there already.
Point-MeaningOfCopies = { $name } is the number of disks that have the size n.
Point-MeaningInAnyOrder = { $name } is the number of moves for a tower of n sizes { $way }, if the disks of one size may end in any order.
Point-MeaningInOrder = { $name } is the number of moves for a tower of n sizes { $way }, if all the disks must end in their first order.
Point-LayerCrosses = A largest disk can go to the goal only when all the smaller disks are on the spare peg. So the smaller disks go there, the largest go to the goal one by one, and the smaller disks follow. This turns the largest disks upside down. All the others move an even number of times, and so keep their order:
Point-LayerCrossesTwice = For this, two or more largest disks have to be turned upside down twice. The smaller disks go to the goal, and the largest go to the spare peg. The smaller disks come back, which restores their order, and the largest go to the goal. Then the smaller disks follow in their order:
Point-LoneDisk = If there is only one largest disk, the first way keeps the order already:
Point-SmallestLayer = With only one size, the lowest disk can go directly to the goal, and each other disk moves twice:
Point-OwnLines = For n = { $sizes }, these are the lines of the solution:
Point-Doubles = So each size doubles { $term }, and the first value gives all the others:
Point-PutInto = Put that into the recurrence for { $name }:
Point-AddUp = Add up these steps, from the first value on:
Point-Done = Proved: the start is already the goal.
Point-ThreePegs = Proved. { no-better }, because these reasons hold for every disk, from the largest down.
Point-FourPegs = Proved. On four pegs no solution is better than that of the Frame-Stewart method (Bousch 2014).
Point-Conjectured = Conjectured. This is the Frame-Stewart method, the best known, which is not proved to be the best on more than four pegs; { OPTION("search") } proves it if there is enough memory.
Point-EachTwice = Proved. { no-better }, because the largest disk must move once, and every other disk must move away and then back onto it.
Point-FewSparePegs = Proved. At most { $spare } disks can make way for the largest with one move each, and each other disk needs two. The same holds for the way back onto it. { no-better }, because this one has exactly those moves.
Point-Ring = Proved for every number of disks, by an induction that a program has checked. Nobody outside this project has reviewed that proof. { no-better }.
Point-Confirmed = Proved by search. { no-better } than this one, by the Frame-Stewart method.
Point-Star = Proved. { no-better } than this one, in which the smallest disks wait on the free outer peg (Bousch 2017).
Point-Searched = Found by search, because no formula is known. { no-better }: the search has checked all the possibilities.
Point-Copies = Proved. { no-better } than this one (Graham, Knuth and Patashnik, Concrete Mathematics, exercises 1.11 and 1.12).
Point-Layers = Proved by tables. Larger disks can move between two pegs only when all the smaller disks stand elsewhere. So for each size, from the smallest, a table holds the least costs between such positions of the disks so far. The next table tries every order of the next disks, and drops only positions that are proved to be of no use. { no-better }.
Point-BothEnds = Proved by search. One search goes out from the start and one from the goal, each through all the nearer positions first, until they meet. { no-better }, because they would have met on it earlier.
Point-AsShort = This is only what the strategy does, which here is as short as any solution.
Point-Longer = This is only what the strategy does, which takes { n-moves } more than the shortest solution's { $shortest }.

Cell-OneDisk = { $disk }
Cell-Formula = { $value }
Cell-Number = { $value }
Cell-Digits = { $digits }
Cell-Gap = { "..." }
Cell-From = from { $peg }
Cell-Arrival = to { $peg } in { $moves }
Cell-Disk = disk
Cell-Move = move
Cell-InBinary = in binary
Cell-Size = size
Cell-Moves = moves
Cell-Type = type
Cell-Signed = { $bits }-bit integer
Cell-Unsigned = unsigned { $bits }-bit integer
Cell-Double = double
