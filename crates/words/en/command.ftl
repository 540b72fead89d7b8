### What the command says, apart from its help.

Usage-Unexpected = unexpected argument '{ $text }'{ $hint }
Usage-NoSuchCommand = there is no command '{ $text }'{ $hint }
Usage-Missing = these arguments are required: { $names }
Usage-NoValue = '{ $name }' needs a value
Usage-BadValue = invalid value '{ $text }' for '{ $name }'
Usage-NotAChoice = invalid value '{ $text }' for '{ $name }', which takes one of { $choices }
Usage-Refused = invalid value for '{ $name }': { $why }
Usage-Twice = '{ $name }' cannot be used more than once
Usage-Conflict = '{ $name }' cannot be used with { $others }
Usage-Unreadable = the arguments cannot be read
Usage-SeeHelp = { $mistake } (see --help)

Complaint-StandardInput = standard input
Complaint-CannotRead = cannot read { $name }: { $why }
Complaint-CannotWrite = cannot write { $name }: { $why }
Complaint-CannotPrint = cannot write to standard output: { $why }
Complaint-Folder = it is a folder
Complaint-NoFolder = its folder does not exist
Complaint-AlsoRead = it is also read; choose another name
Complaint-LinkCircle = its links go round in a circle
Complaint-LargeFile = { $name } is too large: the limit is { $most }
Complaint-NoRoom = the list takes { $bytes } bytes and the disk has { $free } free; write a part of it with --limit
Complaint-NotAPace = --time takes the time of one move, like 1s, 250ms or 2min, not '{ $text }'
Complaint-JsonAndNotation = --json means --notation jsonl; leave one of them out
Complaint-NoTerminal = play needs a terminal; to list or draw the moves, use solve or draw
Complaint-UnknownEnding = cannot tell what to draw in { $name }; end its name with .svg, .png, .pdf, .gif, .html, .dot or .graphml
Complaint-StillsOnly = --at, --steps, --graph and --tree draw still pictures; end the file's name with .svg, .png or .pdf
Complaint-GraphOnly = a .dot or .graphml file holds the graph of positions; it goes only with --graph
Complaint-NoFont = no font on this machine has the character '{ $letter }'; install one, such as Noto Sans CJK for Chinese, or draw an .svg file, or use --lang en and other names
Complaint-CannotRun = cannot run '{ $program }' (it gets no shell, so write ./program, and do not quote it with its arguments): { $why }
Complaint-TakenField = --by cannot take '{ $name }', which the results use; rename that field
Complaint-FieldTwice = --by names '{ $name }' twice
Complaint-BothFromInput = the tasks and the responses cannot both come from standard input
Complaint-SummaryEnding = the name for --summary must end with .csv or .json
Complaint-PlotEnding = the name for --plot must end with .svg, .png or .pdf
Complaint-LargeRecord = the record is too large: the limit is { $most }
Complaint-NotARecord = { $why }; write one object a line
Complaint-BadKey = cannot read '{ $key }': { $why }
Complaint-NoResponse = the record has no '{ $field }'; --field names another key
Complaint-UnknownShortest = the shortest solution is not known: { $why }
Complaint-InFile = { $name }, line { $line }: { $why }
Complaint-NoTasks = { $name } holds no task
Complaint-TaskWithoutId = the task has no 'id'
Complaint-IdTwice = the id '{ $id }' stands for two different tasks; give each its own
Complaint-RecordWithoutId = the record has neither a 'custom_id' nor an 'id'
Complaint-UnknownId = no task has the id '{ $id }'

Notice-PastTheEnd = that is past the last move: the solution has { n-moves }
Notice-NotOnTheWay = the solution does not pass that position
Notice-EndsOn = the tower ends on { $peg }
Notice-AlreadyThere = the start is already the goal; --to names another
Notice-Conjectured = this is the best known, conjectured but not proved to be the least; --search proves it where memory allows
Notice-DiskMoves = disk { $disk }: { $moves }
Notice-Time = { $amount } { $unit }{ $amount ->
    [1] { "" }
   *[other] s
}
Notice-Reachable = { $positions } { $positions ->
    [1] position
   *[other] positions
} can be reached, the farthest in { n-moves }
Notice-TypeMoves = type the moves, and end with Ctrl-D (on Windows, Ctrl-Z and Enter)
Notice-FewTowers = { $towers } of the tasks go from tower to tower, which is all that exist; the rest start scattered
Notice-Searching = searching
Notice-Reached = distance { $distance }, { $positions } positions
Notice-Writing = writing
Notice-Grading = grading
Notice-Testing = testing
Notice-Problem = { $title }{ $known ->
    [true] { " " }(also { $aliases })
   *[false] { "" }
}
Notice-Limits = { $limits }{ $seconds ->
    [0] { "" }
   *[other] ; { $seconds } s
}
Notice-Input = Input:
Notice-Output = Output:
Notice-Expected = Expected:
Notice-Got = Got:
Notice-Errors = Its standard error:
Notice-Nothing = { " " }(nothing)
Notice-MoreLines = { "..." } and { $lines } more { $lines ->
    [1] line
   *[other] lines
}
Notice-TimeOut = time-out after { $time }
Notice-Flood = a flood of output
Notice-Crash = crash (exit status: { $code })
Notice-Signal = crash (signal: { $name })
Notice-Fails = Input { $number } fails: { $fault }
Notice-Passes = ok: right on { $runs } { $runs ->
    [1] input
   *[other] inputs
}
Notice-Column = { $name ->
    [mean] mean score
    [interval] 95% interval
    [fault] first fault
   *[other] { $name }
}
Notice-All = all
Notice-Faults = commonest faults: { $faults }
Notice-NoField = no graded record has the field '{ $name }' that --by names
Notice-Unscored = { $rows } { $rows ->
    [1] row
   *[other] rows
} without a score, and left out of the mean; each has the cause
Notice-Broken = { $records } broken { $records ->
    [1] record
   *[other] records
} not graded; each has a row with its line and the cause
Notice-Unanswered = { $tasks } { $tasks ->
    [1] task
   *[other] tasks
} without a response, and left out
