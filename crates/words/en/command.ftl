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
Complaint-EmptyFile = it is empty; write a position in it, like 3,1/2/
Complaint-NoFileName = '@' must be followed by the name of a file, like @start.txt
Complaint-NoFolder = its folder does not exist
Complaint-AlsoRead = this command also reads that file; choose another name
Complaint-LinkCircle = its links form a circle
Complaint-LargeFile = { $name } is too large: the limit is { $most }
Complaint-NoRoom = the list takes { $bytes } bytes and the disk has { $free } free; write a part of it with --limit
Complaint-NotASize = write a size like 512MiB or 3GiB, not '{ $text }'
Complaint-NotATime = write a time like 1s, 250ms or 2min, not '{ $text }'
Complaint-RequestsOnPaper = a .pdf file is a worksheet, which does not go with { OPTION("requests") }; name a .jsonl file
Complaint-TasksAs = tasks cannot be written as .{ $ending }; name a .jsonl file for programs, or a .pdf file for a worksheet
Complaint-NoReplay = { $option } says how to read a list of moves, so it needs { OPTION("replay") }; add that, or leave it out
Complaint-NotForExplore = { $option } does not go with explore, which has no goal and always searches every position; leave it out
Complaint-NotForRange = { $option } does not go with a range of disks; give one number of disks
Complaint-NoFileToDecode = { OPTION("encoding") } says how a file is saved, but this command reads no file; leave it out
Complaint-NotAFolder = it is a file, not a folder
Complaint-OtherCheckpoint = the folder { $name } holds the search of another puzzle, from { $start } under the rules { $rules }; name another folder
Complaint-DamagedCheckpoint = the checkpoint in { $name } is damaged: { $file } is missing or has been changed; restore that file, or name another folder to start again
Complaint-CheckpointVersion = the checkpoint in { $name } has version { $version }, which this program cannot read; use the program that wrote it, or name another folder
Complaint-CheckpointInUse = another search is using the folder { $name }; let it end, or name another folder
Complaint-RanksDiffer = the ranks of this job were given different puzzles or options; give them all the same command
Complaint-SlurmWithoutMpi = Slurm has started these tasks without MPI, so they cannot share the search; add --mpi=pmix to srun, or use mpirun
Complaint-JsonAndNotation = --json means --notation jsonl; leave one of them out
Complaint-NoTerminal = play needs a terminal; to list or draw the moves, use solve or draw
Complaint-UnknownEnding = cannot tell what to draw in { $name }; end its name with .svg, .png, .pdf, .gif, .html, .dot or .graphml
Complaint-StillsOnly = --at, --steps, --graph and --tree draw still pictures; end the file's name with .svg, .png or .pdf
Complaint-GraphOnly = a .dot or .graphml file holds the graph of positions; it goes only with --graph
Complaint-NoFont = no font on this machine has the character '{ $letter }'; install one, such as Noto Sans CJK for Chinese, or draw an .svg file, or use --lang en and other names
Complaint-CannotRun = cannot run '{ $program }' (write ./a.out for a program in this folder, and do not put quotes around the whole command): { $why }
Complaint-FolderAsProgram = '{ $name }' is a folder; to name the files in it, write { $name }/*
Complaint-NoCompiler = { $program } is needed for this file; install it, so that it is on the PATH
Complaint-Build = it does not build: { $error }{ $lacks_main ->
    [true] ; if it is only a function, give hanoi test its call with { OPTION("call") }
   *[false] { "" }
}
Complaint-SourceEncoding = it does not build, and it is not text in UTF-8; save it as UTF-8, or give hanoi test its encoding, as in { OPTION("encoding", "gbk") }
Complaint-SourceAndCommand = give either source files or a command after --, not both
Complaint-OneSource = give one source file, or a command after --
Complaint-NoCall = { OPTION("call") } works only for Python, JavaScript (not .mjs), C and C++; test this file without it
Complaint-CallNeeds = { OPTION("call") } needs source files, and { "{n}" } for the number of disks, as in 'hanoi({ "{n}" }, "A", "B", "C")'
Complaint-LargeSizes = lower { OPTION("disks") }, because the right answers are not known for all these sizes: { $why }
Complaint-NoSize = the program would never learn the number of disks; write { "{n}" } in { OPTION("input") } or in the command
Complaint-EachAndFile = { OPTION("each") } names the files, and { "{file}" } in the command stands for each one; give both or neither
Complaint-NameInScript = the name '{ $name }' cannot safely stand inside a script; rename the file, or pass it as an argument of its own, as in sh -c 'python3 "$1"' sh { "{file}" }
Complaint-LongList = the list for { $disks } disks is too long to test: the limit is { $most } moves; lower { OPTION("disks") }, or use { OPTION("count") } for a program that prints only the number
Complaint-ManySizes = { OPTION("disks") } goes up to { $most } at most
Complaint-CheckerCall = a checker takes INPUT OUTPUT [ANSWER [REPORT [-appes]]]
Complaint-OtherTest = it holds another test; remove it, or name another folder
Complaint-TakenField = --by cannot take '{ $name }', which the results use; rename that field
Complaint-FieldTwice = --by names '{ $name }' twice
Complaint-BothFromInput = the tasks and the responses cannot both come from standard input
Complaint-SummaryEnding = the name for --summary must end with .csv or .json
Complaint-PlotEnding = the name for --plot must end with .svg, .png or .pdf
Complaint-LargeRecord = the record is too large: the limit is { $most }
Complaint-NotARecord = { $why }; write one object on each line
Complaint-NoResponse = the record has no '{ $field }'; --field names another key
Complaint-NoShortest = the task has no 'shortest', and finding it takes a long search; give the task its 'shortest', or add --search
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
Notice-Move = Move disk { $disk } from { $from } to { $to }
Notice-KeepsMeaning = '{ $text }' keeps its usual meaning as the start or the goal, so it is the peg that you have named '{ $name }'
Notice-NoSection = the explanation of this puzzle has no section '{ $name }'
Notice-AlreadyThere = the start is already the goal; use --to to choose another goal
Notice-Conjectured = this is the best solution known, but it is only conjectured to be the shortest; --search proves it if there is enough memory
Notice-ConjecturedFrom = conjectured from { $disks } disks on: these are the best counts known, but they are not proved; { OPTION("search") } proves them if there is enough memory
Notice-NoSolutionFrom = there is no solution for { $disks } or more disks
Notice-Solutions = cheapest solutions: { $number }
Notice-Resumed = going on from distance { $distance }, as saved in { $name }
Notice-LongSearch = this is a long search: by a rough estimate, all of it takes { $time }; Ctrl-C stops it
Notice-DiskMoves = disk { $disk }: { $moves }
Notice-Time = { $amount } { $unit }{ $amount ->
    [1] { "" }
   *[other] s
}
Notice-Reachable = { $positions } { $positions ->
    [1] position
   *[other] positions
} can be reached, the farthest in { n-moves }
Notice-TypeInput = type the input, and end with Ctrl-D (on Windows, Ctrl-Z and Enter)
Notice-FewTowers = { $towers } of the tasks { $towers ->
    [1] goes
   *[other] go
} from tower to tower, and no more of that kind exist; in the others, the disks start on several pegs
Notice-Working = working
Notice-Searching = searching
Notice-SearchingInGame = searching (press q to quit)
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
Notice-InputIs = The input is { $text }.
Notice-OutputIs = The output is { $text }.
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
Notice-Waiting = time-out: still waiting after { $time }
Notice-Flood = too much output
Notice-Crash = crash (exit status: { $code })
Notice-Signal = crash (signal: { $name })
Notice-Fails = Input { $number } fails: { $fault }
Notice-FailsSmaller = Input { $number } fails, and so does this smaller one: { $fault }
Notice-Layout = for input { $number }, the spaces or line ends of the output differ from the judge's on line { $line }; some judges, such as HDU, answer Presentation Error to that
Notice-OnlyOnWindows = line { $line } has '__int64', '%I64d' or 'void main', so the program is tested as a judge on Windows would run it; for a judge on Linux, write 'long long', '%lld' and 'int main'
Notice-Shrinking = looking for a smaller input
Notice-ShrunkInPart = the search for a smaller input has run out of time, so there may be one
Notice-Running = running
Notice-Written = wrote { $tests } { $tests ->
    [1] test
   *[other] tests
} to { $name }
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
Notice-Faults = most common faults: { $faults }
Notice-NoField = no graded record has the field '{ $name }' that --by names
Notice-Estimated = { $rows } { $rows ->
    [1] row has
   *[other] rows have
} the score of an earlier position, because the distance from the last one is not known; see 'credited_moves'
Notice-Unscored = { $rows } { $rows ->
    [1] row
   *[other] rows
} without a score, which the mean does not count; each row says why
Notice-Broken = { $records } broken { $records ->
    [1] record
   *[other] records
} not graded; each has a row with its line and the cause
Notice-Unanswered = { $tasks } { $tasks ->
    [1] task
   *[other] tasks
} without a response, which the summary does not count

Flaw-OffStrategy = move { $step } does not follow the strategy, which moves { $wanted }
Flaw-Longer = the moves solve the puzzle, but take { $found } where { $best } is enough; { OPTION("any-length") } accepts that
Flaw-WrongTotal = the moves are right, but it prints a total of { $total }, and has listed { n-moves }
Flaw-WildTotal = the moves are right, but it prints a total that is negative, huge or no number, and has listed { n-moves }
Flaw-NoCount = it prints no number
Flaw-WrongCount = it prints { $found }, and the right count is { $right }
Flaw-Spoiled = { Flaw-WrongCount }. { $slip }
Flaw-OutputEncoding = in its output, { $why }
Flaw-Thrown = { $how }: { $error }
Flaw-OneTooFew = it solves one disk too few
Flaw-OneTooMany = it solves one disk too many
Flaw-SpareForSource = it prints the spare peg in the place of the peg that the disk leaves
Flaw-SpareForTarget = it prints the spare peg in the place of the peg that the disk goes to
Flaw-SameSpare = its spare peg is always { $peg }, but each call needs the peg that is neither its source nor its target
Flaw-GoalChanges = the tower ends on { $peg } for some sizes and on { $other } for others
Flaw-IgnoresInput = it ignores its input, and prints the same for every number of disks
Flaw-FixedSize = it ignores its input, and always solves { $disks } { $disks ->
    [1] disk
   *[other] disks
}
Flaw-OnlyCount = it prints only a count; if that is the task, add { OPTION("count") }
Flaw-Silent = it prints nothing; if it is only a function, give its call with { OPTION("call") }
Flaw-MoreInput = it asks for more than the number of disks, as a menu does; give it the answers with { OPTION("input") }
Flaw-Waits = at size { $disks } it was still waiting after { $time }; if it pauses after each move, test fewer disks with { OPTION("disks") }, or raise { OPTION("timeout") }
Flaw-Because = { $flaw } ({ $verdict })

Observation-NoBaseCase = no base case for 0 disks
Observation-ExitCode = exit code { $code } after right output
Observation-Changed = it does not take the size from its input, so the { $number } on line { $line } was changed to each size
Observation-AlsoLists = it also lists its moves, so the sizes end at { $disks } disks

Mark-Passes = ok: right for { $sizes } disks
Mark-PassesTo = ok: right for { $sizes } disks, to peg { $peg }
Mark-Fails = fails for { $disks } { $disks ->
    [1] disk
   *[other] disks
}: { $why }
Mark-Never = { $why }
Mark-Unmarked = no mark: { $why }
Mark-Others = { $passed ->
    [0] It passes none of the { $all } tests.
    [1] It passes only one of the { $all } tests, in which the number of disks is { $sizes }.
   *[other] It passes { $passed } of the { $all } tests, namely those with { $sizes } disks.
}
Mark-Noted = (note: { $note })
Mark-Row = { $name }: { $passed }/{ $all }, { $mark }
Mark-OpenRow = { $name }: { $mark }
Mark-Skipped = skipped { $name }, which is not a source file with a known ending
Mark-Class = right at every size: { $passed } of { $programs }{ $unmarked ->
    [0] { "" }
   *[other] ; without a mark: { $unmarked }
}
