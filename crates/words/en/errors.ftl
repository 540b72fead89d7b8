### Why a question got no answer.

rank-each = list each of AB, AC, BA, BC, CA and CB once
draw-a-slice = draw a part with { OPTION("skip") } and { OPTION("limit") }

Hint-Perhaps = ; did you mean '{ $name }'?

Subject-Named = { $name }
Subject-Pegs = { OPTION("pegs") }
Subject-Heights = { OPTION("heights") }
Subject-Copies = { OPTION("copies") }
Subject-Kind = { OPTION("kind") }
Subject-From = { OPTION("from") }
Subject-To = { OPTION("to") }
Subject-Disks = the number of disks
Subject-Step = the step
Subject-Cost = the cost of { $arc }
Subject-Shortest = the task's 'shortest'
Subject-Start = the start
Subject-Goal = the goal ({ OPTION("to") })
Subject-Position = the position

Mistake-Negative = { $what } cannot be negative; use 0 or more, not '{ $text }'
Mistake-HugeNumber = { $what } '{ $text }' is too large; use a smaller number
Mistake-NotWhole = { $what } must be a whole number, not '{ $text }'; write it like 12, 1_000_000, 1e18 or 2^63
Mistake-OutOfRange = { $what } must be from { $low } to { $high }, not { $text }
Mistake-NotARange = { $what } takes one number or a range like 3..8, not '{ $text }'
Mistake-Modulus = the modulus must be from 1 to 2^63, not { $found }
Mistake-NotAPeg = '{ $text }' is not a peg; name one by a letter from A, or by a number from 1 to { $most }
Mistake-NoSuchPeg = there is no peg { $peg }; did you mean { $last }? Use A to { $last }, or add pegs with { OPTION("pegs") }
Mistake-PegCount = a puzzle has 3 to { $most } pegs, not { $pegs }
Mistake-OtherPegs = { $what } has { $found } pegs, but the puzzle has { $pegs }; make them agree
Mistake-OtherDisks = { $what } has { n-disks }, but the puzzle has { $wanted }; make them agree
Mistake-DiskZero = there is no disk 0; number the disks from 1, the smallest
Mistake-OtherDisk = the number of disks called { $disk } is { $found } in { $what }, but { $wanted } in the puzzle; both must have the same sizes and colours
Mistake-AboveHeight = { $what } has { n-disks } on peg { $peg }, but that peg has the height { $height }; put fewer disks there, or raise { OPTION("heights") }
Mistake-HeightCount = { OPTION("heights") } gives { $heights } heights, but the puzzle has { $pegs } pegs; give one height for all the pegs, or one for each
Mistake-CopyCount = { OPTION("copies") } gives { $counts } numbers, but the number of sizes is { $sizes }; give one number for all the sizes, or one for each
Mistake-NotAKind = { OPTION("kind") } is bicolor or antwerp, not '{ $text }'{ $hint }
Mistake-OrderWithoutCopies = { OPTION("keep-order") } goes with { OPTION("copies") }; in a position, give the disks colours instead, like 2r,2b,1r,1b//
Mistake-ShortFormAndPosition = { $option } goes with a number of sizes, but a position gives every disk already; leave out one of the two
Mistake-KindAndOption = { OPTION("kind") } gives the disks, the start and the goal, so it does not go with { $option }
Mistake-UnclearOrder = the start is not one tower, so the order of the colours in the goal is not clear; give { OPTION("to") } a position
Mistake-FixedDisks = these disks were given one by one, so their number cannot be changed; write another start
Mistake-DiskMissing = disk { $disk } is missing; the sizes must run from 1 to the largest without a gap
Mistake-UpsideDown = disk { $disk } lies on the smaller disk { $under } on peg { $peg }; list each stack from the bottom up, largest first
Mistake-NotAPosition = '{ $text }' is not a position; write three or more stacks from the bottom up, like 3,1/2/ or [[3,1],[2],[]], and a colour as one letter, like 2r
Mistake-NotAStart = '{ $text }' is neither a number of disks, like 1_000, nor a position, like 3,2,1//
Mistake-NotAGoal = { OPTION("to") } takes a peg (a letter, or a number from 1), a position or 'any', not '{ $text }'{ $hint }
Mistake-FromAndPosition = { OPTION("from") } contradicts the start position, which places every disk; leave it out
Mistake-PegsAndPosition = { OPTION("pegs", $pegs) } contradicts the position, which has { $shown } pegs; leave it out
Mistake-NotRules = '{ $text }' is neither the name of some rules nor a move; use classic, adjacent, cyclic or star, or list the allowed moves like AB=3,BC,CA or 27-28, on up to 100 pegs{ $hint }
Mistake-NoArcs = the rules must allow at least one move
Mistake-Loop = the move { $arc } leads nowhere; a move joins two different pegs
Mistake-ArcTwice = the move { $arc } is given twice; name each move once
Mistake-RulesAndPegs = { OPTION("rules") } names peg { $peg }, but { OPTION("pegs") } or the position gives { $pegs } pegs
Mistake-NotInOrder = '{ $text }' in the priority order is not a move; { rank-each }
Mistake-TwiceInOrder = { $arc } comes twice in the priority order; { rank-each }
Mistake-MissingInOrder = { $arc } is missing from the priority order; { rank-each }
Mistake-PriorityAndGoal = { OPTION("to") } does not go with { OPTION("priority") }, which decides where the tower ends
Mistake-PriorityAndPegs = { OPTION("priority") } needs three pegs; leave out { OPTION("pegs") }
Mistake-PriorityAndRules = { OPTION("priority") } needs the classic rules; leave out { OPTION("rules") }
Mistake-PriorityAndPosition = { OPTION("priority") } starts from a tower; give a number of disks
Mistake-PriorityAndTowers = { OPTION("priority") } needs one disk of each size, without colours, on pegs without heights
Mistake-PriorityAndJob = { OPTION("priority") } does not go with { $job }; leave it out, and use { OPTION("to", "any") } for its goal
Mistake-PriorityAndSolutions = a strategy plays only one solution; to count the cheapest ones, leave out { OPTION("priority") } and use { OPTION("to", "any") }
Mistake-RangeAndPosition = a range of disks goes from tower to tower, so { OPTION("to") } must be a peg or 'any'
Mistake-BackwardRange = a range has the smaller number first, like { $last }..{ $first }
Mistake-CannotSave = this search cannot be saved, because the puzzle has many empty pegs with the same allowed moves, or more than ten allowed moves for each peg; leave out { OPTION("checkpoint") }
Mistake-CannotSaveStacks = this search cannot be saved, because disks share a size or pegs have heights; leave out { OPTION("checkpoint") }
Mistake-NameCount = { OPTION("peg-names") } gives { $names } { $names ->
    [1] name
   *[other] names
}, but the puzzle has { $pegs } pegs; name each peg once
Mistake-BadName = the peg name '{ $name }' must be 1 to 64 printable characters
Mistake-NameTwice = the peg name '{ $name }' comes twice; give each peg its own
Mistake-NamesAndTriples = { OPTION("peg-names") } does not go with { OPTION("notation", "triples") }, which numbers the pegs from 0
Mistake-NamesAndFirstPeg = { OPTION("peg-names") } and { OPTION("first-peg") } give the number { $name } to different pegs; leave out one of the two
Mistake-NotANotation = '{ $text }' is not a notation; use one of { $known }{ $hint }
Mistake-NoSuchField = the template has no field { "{" }{ $field }{ "}" }; use { "{step}" }, { "{disk}" }, { "{from}" }, { "{to}" } or { "{position}" }{ $hint }
Mistake-NoField = the template '{ $text }' has no field between braces; write one like '{ "{from}" }->{ "{to}" }'
Mistake-TemplateWithoutMove = to read moves, the template needs { "{to}" }, and { "{from}" } or { "{disk}" }
Mistake-FirstPeg = the first peg is numbered 0 or 1
Mistake-StrictWithoutDisks = a strict reading checks the disks, so it cannot ignore them
Mistake-NotAnEncoding = '{ $text }' is not a known encoding; use one such as gbk (for cp936), big5 (cp950), shift_jis (cp932), euc-kr (cp949), latin1 or utf-16le
Mistake-NotUnicode = line { $line } is not text in UTF-8; save the file as UTF-8, or name its encoding with { OPTION("encoding") }, such as gbk, big5, shift_jis or utf-16le
Mistake-NotEncoded = line { $line } is not text in { $encoding }; name another { OPTION("encoding") }, or none for UTF-8
Mistake-SeveralMoves = the answer has { n-moves }; give one at a time
Mistake-NoMove = the answer has no move that can be read; write one in the form that was asked for
Mistake-NoStart = no random position was found from which the goal can be reached; use other rules, or fewer disks
Mistake-NotASolution = the stored moves do not solve this puzzle
Mistake-PastTheEnd = that is past the last move: there are { $moves }
Mistake-TreeOfAttempt = only a solution has a recursion tree; leave out { OPTION("replay") }
Mistake-NoProgram = a program that reads n is written only for a tower of plain disks that goes to another of three pegs without heights
Mistake-ProgramOfStuckRules = there is no program for every n, because these rules do not lead from every peg to every other
Mistake-NothingToPlot = there is nothing to plot, since no record was graded, or none has a known size for the x axis
Mistake-DiskRange = { OPTION("disks") } must lie within 1..{ $most }, the smaller number first
Mistake-DistanceRange = { OPTION("distance") } must have the smaller number first
Mistake-NotASplit = a split is 'train' or 'test', not '{ $text }'
Mistake-NotAProvider = '{ $text }' is not a known provider; use 'openai' or 'anthropic'
Mistake-NotAnObject = not a JSON object
Mistake-NotJson = not JSON ({ $why })
Mistake-TextNotJson = the record's '{ $key }' is text that is not JSON ({ $why })
Mistake-MissingKey = the record's '{ $object }' has no '{ $key }'
Mistake-UnknownKey = the record's 'puzzle' has the unknown key '{ $key }'{ $hint }
Mistake-TwoGoals = the record's 'puzzle' has both a 'goal' and a 'to'; give one
Mistake-NoPuzzle = the record has neither a 'puzzle' nor reasoning-gym's 'metadata'{ OPTION("tasks") ->
    [none] { "" }
   *[other] ; if it has the id of a task, name the file of the tasks with { OPTION("tasks") }
}
Mistake-WrongShortest = the task's 'shortest' is { $stated }, but the best solution of its puzzle takes { $best }; check the 'puzzle', or leave 'shortest' out
Mistake-ShortestOfNone = the task's 'shortest' is { $stated }, but its puzzle has no solution; check the 'puzzle', or leave 'shortest' out
Mistake-Nested = the response is nested too deeply: the limit is { $most } levels
Mistake-UnknownShape = the shape of the response is not known at { $text }; give text, a list of moves, chat messages or a provider's reply
Mistake-NoMessage = the response has no message from the model; give its reply too
Mistake-FailedRequest = the request to the model failed or has not finished: { $why }
Mistake-NotFinished = the request to the model has not finished: its reply has no finish reason
Mistake-SeveralAnswers = the reply has several '{ $key }'; give one of them as the response
Mistake-EmptyReply = the reply has no answer: its '{ $key }' are empty

Capacity-Moves = for anything that needs the moves
Capacity-Search = for a search
Capacity-Classes = for this search on these pegs
Capacity-Tables = on four pegs without a formula
Capacity-Exact = for an exact count
Capacity-Modular = for this count with { OPTION("mod") }
Capacity-Scattered = to count a three-peg puzzle with costs, or with disks on several pegs,
Capacity-AnyTower = for a count with { OPTION("to", "any") }
Capacity-Sharing = for a position in which disks share a size

Excess-Disks = { $disks } disks are too many: the limit { $job } is { $most } disks
Excess-Sizes = { $sizes } sizes are too many: where disks share a size and there is no formula, the limit is { $most } sizes
Excess-Colours = { $disks } disks of one size are too many to be told apart by letters: the limit for anything that needs the moves is { $most }
Excess-Pieces = { n-disks } on { $pegs } pegs are too many for this search: the limit is { $most } disks and pegs together
Excess-Arrangements = the disks of size { $size } can stand in too many ways: the limit is { $most } ways, or else a search that fits the memory, with up to { $pieces } disks and pegs together; use fewer disks or fewer colours
Excess-SolutionDigits = there are too many solutions to write their number: the limit is { $most } digits; use fewer disks, or { OPTION("mod") }
Excess-Farthest = the { $positions } farthest positions do not fit in { $limit } of memory; raise { OPTION("memory") }, or leave out { OPTION("farthest") }
Excess-Positions = there are too many positions to count: the limit is 1.8·10^19; use fewer disks or fewer pegs
Excess-TableCost = the solution is too long to work out: without a formula, the limit is a cost of about 10^37; use fewer disks
Excess-TableNodes = the boundary tables are too large: the limit is { $most } nodes; use fewer disks
Excess-Outline = the outline is too long: the limit is { $most } lines; use a smaller { OPTION("depth") }
Excess-Tree = the tree is too wide: the limit is { $most } calls side by side; use a smaller { OPTION("depth") }
Excess-Attempt = the list is too long to show: the limit is { $most } moves
Excess-Picture = { n-moves } are too many for this picture: the limit is { $most }; { draw-a-slice }
Excess-LongPicture = the solution has too many moves for this picture: the limit is { $most }; { draw-a-slice }
Excess-Sheet = the picture is too large: the limit is { $most } disks over all its steps; { draw-a-slice }
Excess-Worksheet = a puzzle is too large for a worksheet: the limits are { $disks } disks, { $pegs } pegs and { $moves } moves; lower { OPTION("disks") } or { OPTION("pegs") }, or set { OPTION("distance") }
Excess-Graph = the graph is drawn for three pegs and up to { $most } disks of different sizes; a .dot or .graphml file holds the others
Excess-Network = the graph is too large: the limit is { $positions } positions and { $moves } moves; use fewer disks
Excess-Curves = { $groups } groups are too many to plot: the limit is { $most }
Excess-Tasks = too many tasks: the limit is { $most }
Excess-Distance = { OPTION("distance") } is too long: the limit is { $most } moves
Excess-ImpossibleDistance = this { OPTION("distance") } is impossible: no puzzle with these options has a best solution of that length; change it or the disks{ $scrambled ->
    [true] { "" }
   *[false] , or add { OPTION("scrambled") }
}
Excess-FewPuzzles = these options allow { $exist } different { $exist ->
    [1] puzzle
   *[other] puzzles
}, not { $asked }; lower { OPTION("count") }{ $scrambled ->
    [true] { "" }
   *[false] , add { OPTION("scrambled") }
}, or widen the ranges
Excess-LongTask = a task of { n-disks } takes { n-moves }: the limit is { $most }; lower { OPTION("disks") }{ $classic ->
    [true] { "" }
   *[false] { " " }or set { OPTION("distance") }
}
Excess-RarePuzzles = the search gave up before it found enough such puzzles of { n-disks }, so they are very rare or do not exist; change { OPTION("distance") } or the disks, or ask for fewer

Failure-NoSolution = there is no solution: no legal moves lead from the start to the goal
Failure-TooLarge = this search would need about { $needed } of memory or more, and may use { $limit }; use fewer disks or raise { OPTION("memory") }
Failure-FarTooLarge = this search would need more than 16 EiB of memory and may use { $limit }; use fewer disks, since no { OPTION("memory") } is enough
Failure-OutOfMemory = the search stopped at its memory limit of { $limit }; it has proved a distance of at least { $bound }; raise { OPTION("memory") } to go on
Failure-LongSearch = this takes a long search; { OPTION("search") } allows one
Failure-Cancelled = interrupted
Failure-System = { $why }
