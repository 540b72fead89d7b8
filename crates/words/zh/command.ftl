### What the command says, apart from its help.

Usage-Unexpected = 不认识参数“{ $text }”{ $hint }
Usage-NoSuchCommand = 没有“{ $text }”这个命令{ $hint }
Usage-Missing = 缺少必需的参数 { $names }
Usage-NoValue = { $name } 需要一个值
Usage-BadValue = { $name } 的值不能是“{ $text }”
Usage-NotAChoice = { $name } 的值不能是“{ $text }”，可用的有 { $choices }
Usage-Refused = { $name } 的值有误：{ $why }
Usage-Twice = { $name } 只能出现一次
Usage-Conflict = { $name } 不能与 { $others } 同用
Usage-Unreadable = 无法读取这些参数
Usage-SeeHelp = { $mistake }（详见 --help）

Complaint-StandardInput = 标准输入
Complaint-CannotRead = 无法读取 { $name }：{ $why }
Complaint-CannotWrite = 无法写入 { $name }：{ $why }
Complaint-CannotPrint = 无法写入标准输出：{ $why }
Complaint-Folder = 这是一个目录
Complaint-EmptyFile = 它是空的；请在其中写一个局面，例如 3,1/2/
Complaint-NoFileName = “@”后面要写文件名，例如 @start.txt
Complaint-NoFolder = 它所在的目录不存在
Complaint-AlsoRead = 它同时也是输入文件；请换一个名字
Complaint-LinkCircle = 它的链接构成了循环
Complaint-LargeFile = { $name } 太大：上限是 { $most }
Complaint-NoRoom = 这些步骤需要 { $bytes } 字节，而磁盘只剩 { $free } 字节；请用 --limit 只写其中一段
Complaint-NotASize = 请写成 512MiB 或 3GiB 这样的大小，而不是“{ $text }”
Complaint-NotATime = 请写成 1秒、250毫秒、2分钟 或 1s 这样的时间，而不是“{ $text }”
Complaint-RequestsOnPaper = .pdf 文件是练习卷，不能与 { OPTION("requests") } 同用；请改用 .jsonl 文件
Complaint-TasksAs = 题目不能写成 .{ $ending } 文件；供程序读取请用 .jsonl，练习卷请用 .pdf
Complaint-NoReplay = { $option } 用来说明怎样读取移动列表，所以要和 { OPTION("replay") } 一起使用；请加上后者，或者去掉它
Complaint-NotForExplore = { $option } 不能和 explore 一起使用，因为 explore 没有目标，总是搜索所有局面；请去掉它
Complaint-NotForRange = { $option } 不能和盘子数的范围一起使用；请只给出一个盘子数
Complaint-NoFileToDecode = { OPTION("encoding") } 用来说明文件的编码，但这条命令不读取任何文件；请去掉它
Complaint-NotAFolder = 这是一个文件，不是目录
Complaint-OtherCheckpoint = 目录 { $name } 保存的是另一道题的搜索进度（初始局面 { $start }，规则 { $rules }）；请换一个目录
Complaint-DamagedCheckpoint = { $name } 中保存的进度已损坏：{ $file } 丢失或被改动过；请恢复这个文件，或者换一个目录重新开始
Complaint-CheckpointVersion = { $name } 中的进度是第 { $version } 版格式，本程序无法读取；请使用保存它的那个程序，或者换一个目录
Complaint-CheckpointInUse = 另一个搜索正在使用目录 { $name }；请等它结束，或者换一个目录
Complaint-RanksDiffer = 这个作业的各个进程收到了不同的题目或选项；请让它们运行相同的命令
Complaint-SlurmWithoutMpi = Slurm 启动这些任务时没有启用 MPI，它们无法分担搜索；请给 srun 加上 --mpi=pmix，或者改用 mpirun
Complaint-JsonAndNotation = --json 就是 --notation jsonl；请去掉其中一个
Complaint-NoTerminal = play 需要在终端中运行；要列出或画出步骤，请用 solve 或 draw
Complaint-UnknownEnding = 不知道该在 { $name } 中画什么；扩展名应为 .svg、.png、.pdf、.gif、.html、.dot 或 .graphml
Complaint-StillsOnly = --at、--steps、--graph 和 --tree 画的是静态图；扩展名应为 .svg、.png 或 .pdf
Complaint-GraphOnly = .dot 和 .graphml 文件只能存放状态图，只能与 --graph 同用
Complaint-NoFont = 这台机器上没有包含“{ $letter }”字的字体；请安装中文字体（例如 Noto Sans CJK），或者改画 .svg 文件，或者使用 --lang en 和别的名字
Complaint-CannotRun = 无法运行“{ $program }”：{ $why }。请确认程序已经编译好；它不经过 shell 运行，所以要写成 ./a.out 这样，也不要和参数放在同一对引号里
Complaint-FolderAsProgram = “{ $name }”是文件夹；要指定其中的文件，请写成 { $name }/*
Complaint-NoCompiler = 这个文件需要 { $program }；请先安装，并确保它在 PATH 中
Complaint-Build = 编译失败：{ $error }{ $lacks_main ->
    [true] ；如果文件里只有一个函数，请用 hanoi test 的 { OPTION("call") } 给出调用方式
   *[false] { "" }
}
Complaint-SourceEncoding = 编译失败，而且文件不是 UTF-8 文本；请把它存为 UTF-8，或者给 hanoi test 指明编码，例如 { OPTION("encoding", "gbk") }
Complaint-SourceAndCommand = 源文件和 -- 之后的命令只能给出其中一种
Complaint-OneSource = 请给出一个源文件，或者在 -- 之后给出命令
Complaint-NoCall = { OPTION("call") } 只适用于 Python、JavaScript（.mjs 除外）、C 和 C++；测试这个文件时请去掉它
Complaint-CallNeeds = { OPTION("call") } 需要源文件，并且要用 { "{n}" } 代表盘子数，例如 'hanoi({ "{n}" }, "A", "B", "C")'
Complaint-LargeSizes = 请减小 { OPTION("disks") }，因为无法求出所有规模的正确答案：{ $why }
Complaint-NoSize = 这样程序无法知道盘子数；请在 { OPTION("input") } 或命令中写上 { "{n}" }
Complaint-EachAndFile = { OPTION("each") } 列出各个文件，命令中的 { "{file}" } 依次代表每个文件；两者要么都写，要么都不写
Complaint-NameInScript = 文件名“{ $name }”放进脚本里不安全；请给文件改名，或者把它作为单独的参数传入，例如 sh -c 'python3 "$1"' sh { "{file}" }
Complaint-LongList = { $disks } 个盘子的步骤太多，无法测试：上限是 { $most } 步；请减小 { OPTION("disks") }；如果程序只输出步数，请加上 { OPTION("count") }
Complaint-ManySizes = { OPTION("disks") } 最大只能到 { $most }
Complaint-CheckerCall = 校验器的参数应当是 INPUT OUTPUT [ANSWER [REPORT [-appes]]]
Complaint-OtherTest = 这个文件里已有别的测试数据；请删掉它，或者换一个目录
Complaint-TakenField = 结果中已经有“{ $name }”字段，--by 不能再用它；请给这个字段改名
Complaint-FieldTwice = --by 中“{ $name }”出现了两次
Complaint-BothFromInput = 题目和回答不能都来自标准输入
Complaint-SummaryEnding = --summary 的扩展名必须是 .csv 或 .json
Complaint-PlotEnding = --plot 的扩展名必须是 .svg、.png 或 .pdf
Complaint-LargeRecord = 记录太大：上限是 { $most }
Complaint-NotARecord = { $why }；每行应当是一个对象
Complaint-NoResponse = 记录中没有 { $field } 字段；可以用 --field 指定别的键
Complaint-NoShortest = 题目没有 shortest，而求出它需要长时间的搜索；请在题目中写明 shortest，或者加上 --search
Complaint-UnknownShortest = 不知道最优解：{ $why }
Complaint-InFile = { $name } 第 { $line } 行：{ $why }
Complaint-NoTasks = { $name } 中没有题目
Complaint-TaskWithoutId = 这道题没有 id
Complaint-IdTwice = 有两道不同的题使用同一个 id“{ $id }”；每道题的 id 必须不同
Complaint-RecordWithoutId = 记录中既没有 custom_id，也没有 id
Complaint-UnknownId = 没有 id 为“{ $id }”的题

Notice-PastTheEnd = 已经超过最后一步：解法只有 { n-moves }
Notice-NotOnTheWay = 解法不经过这个局面
Notice-EndsOn = 整座塔最后停在 { ENDING($peg, "柱") }
Notice-Move = 把 { $disk } 号盘从 { $from } 移到 { $to }
Notice-KeepsMeaning = “{ $text }”用作起点或目标时保持它通常的含义，所以它指的是你命名为“{ $name }”的那根柱子
Notice-NoSection = 这道题的讲解中没有“{ $name }”这一部分
Notice-AlreadyThere = 初始局面就是目标；可以用 --to 指定别的目标
Notice-Conjectured = 这是已知最好的结果，猜想它是最少的，但尚未证明；内存足够时，可以用 --search 来证明
Notice-ConjecturedFrom = 从 { $disks } 个盘子起是猜想：这些是已知最少的步数，但尚未证明；内存足够时，可以用 { OPTION("search") } 来证明
Notice-NoSolutionFrom = 盘子达到 { $disks } 个或更多时无解
Notice-Solutions = 最优解的个数：{ $number }
Notice-Resumed = 从 { $name } 中保存的距离 { $distance } 继续搜索
Notice-LongSearch = 这次搜索耗时较长：粗略估计总共需要 { $time }；按 Ctrl-C 可以停止
Notice-DiskMoves = { $disk } 号盘：{ $moves }
Notice-Time = { $amount } { $unit ->
    [year] 年
    [day] 天
    [hour] 小时
    [minute] 分钟
    [second] 秒
    [millisecond] 毫秒
    [microsecond] 微秒
   *[nanosecond] 纳秒
}
Notice-Reachable = 共能到达 { $positions } 个局面，最远的需要 { n-moves }
Notice-TypeInput = 请输入内容，最后按 Ctrl-D 结束（在 Windows 上按 Ctrl-Z，再按回车）
Notice-FewTowers = 其中 { $towers } 道题是把整座塔从一根柱子移到另一根，这类题只有这么多；其余的题从分散的盘子开始
Notice-Working = 正在计算
Notice-Searching = 正在搜索
Notice-SearchingInGame = 正在搜索（按 q 退出）
Notice-Reached = 距离 { $distance }，已有 { $positions } 个局面
Notice-Writing = 正在写出
Notice-Grading = 正在评分
Notice-Testing = 正在对拍
Notice-Problem = { $title }{ $known ->
    [true] （又名 { $aliases }）
   *[false] { "" }
}
Notice-Limits = { $limits }{ $seconds ->
    [0] { "" }
   *[other] ；时限 { $seconds } 秒
}
Notice-InputIs = 输入格式：{ $text }。
Notice-OutputIs = 输出格式：{ $text }。
Notice-Input = 输入：
Notice-Output = 输出：
Notice-Expected = 正确的输出：
Notice-Got = 你的输出：
Notice-Errors = 你的标准错误输出：
Notice-Nothing = （空）
Notice-MoreLines = ……还有 { $lines } 行
Notice-TimeOut = 超时（时限 { $time }）
Notice-Waiting = 超时（等了 { $time } 仍未结束）
Notice-Flood = 输出过多
Notice-Crash = 运行错误（退出码 { $code }）
Notice-Signal = 运行错误（被信号 { $name } 终止）
Notice-Fails = 第 { $number } 组输入出错：{ $fault }
Notice-FailsSmaller = 第 { $number } 组输入出错，缩小成下面这组后仍然出错：{ $fault }
Notice-Layout = 第 { $number } 组输入的输出在第 { $line } 行的空格或换行与标准输出不同；HDU 等评测系统会判为 Presentation Error
Notice-OnlyOnWindows = 第 { $line } 行用了“__int64”、“%I64d”或“void main”，所以按 Windows 评测系统的方式测试；如果评测系统是 Linux，请改写成“long long”、“%lld”和“int main”
Notice-Shrinking = 正在缩小出错的输入
Notice-ShrunkInPart = 缩小输入的时间已用完，可能还有更小的出错输入
Notice-Running = 正在运行
Notice-Written = 已把 { $tests } 组测试数据写入 { $name }
Notice-Passes = 通过：{ $runs } 组输入全部正确
Notice-Column = { $name ->
    [disks] 盘子数
    [optimal] 最优
    [solved] 完成
    [unfinished] 未完成
    [illegal] 违规
    [unreadable] 无法读取
    [mean] 平均分
    [rate] 解出率
    [interval] 95% 区间
    [truncated] 被截断
    [refused] 拒答
   *[fault] 首次违规
}
Notice-All = 全部
Notice-Faults = 最常见的问题：{ $faults }
Notice-NoField = 得到评分的记录中，都没有 --by 指定的“{ $name }”字段
Notice-Estimated = 有 { $rows } 行的最后局面到目标的距离未知，得分按较早的局面计算；详见各行的 credited_moves
Notice-Unscored = 有 { $rows } 行没有得分，不计入平均分；原因写在各行的 cause 中
Notice-Broken = 有 { $records } 条记录有误，未予评分；结果中各有一行，写明了行号和原因
Notice-Unanswered = 有 { $tasks } 道题没有回答，未予统计

Flaw-OffStrategy = 第 { $step } 步不符合策略，按策略应当{ $wanted }
Flaw-Longer = 这些步骤能完成任务，但共计 { $found }，而 { $best } 就够了；加上 { OPTION("any-length") } 可以接受这样的解法
Flaw-WrongTotal = 步骤正确，但输出的总步数是 { $total }，而实际列出了 { n-moves }
Flaw-WildTotal = 步骤正确，但输出的总步数是负数、极大的数或者不是数，而实际列出了 { n-moves }
Flaw-NoCount = 没有输出任何数
Flaw-WrongCount = 输出的是 { $found }，正确答案是 { $right }
Flaw-Spoiled = { Flaw-WrongCount }。{ $slip }
Flaw-OutputEncoding = 程序输出的{ $why }
Flaw-Thrown = { $how }：{ $error }
Flaw-OneTooFew = 程序少移了一个盘子
Flaw-OneTooMany = 程序多移了一个盘子
Flaw-SpareForSource = 程序把起点柱输出成了辅助柱
Flaw-SpareForTarget = 程序把目标柱输出成了辅助柱
Flaw-SameSpare = 辅助柱始终是 { $peg }，而每次调用都应当用起点和目标之外的那根柱子
Flaw-GoalChanges = 有的规模把塔移到 { $peg }，有的却移到 { $other }
Flaw-IgnoresInput = 程序不理会输入，任何盘子数的输出都一样
Flaw-FixedSize = 程序不理会输入，总是求解 { $disks } 个盘子
Flaw-OnlyCount = 程序只输出了步数；如果题目就是这样要求的，请加上 { OPTION("count") }
Flaw-Silent = 程序没有任何输出；如果文件里只有一个函数，请用 { OPTION("call") } 给出调用方式
Flaw-MoreInput = 程序除了盘子数还要读入别的内容（例如菜单选项）；请用 { OPTION("input") } 给出
Flaw-Waits = { $disks } 个盘子时，程序等了 { $time } 仍未结束；如果程序每一步都会暂停，请用 { OPTION("disks") } 减少盘子数，或者加大 { OPTION("timeout") }
Flaw-Because = { $flaw }（{ $verdict }）

Observation-NoBaseCase = 0 个盘子时递归没有出口
Observation-ExitCode = 输出正确，但退出码是 { $code }
Observation-Changed = 程序不从输入获得盘子数，所以测试时把第 { $line } 行的 { $number } 依次改成了各个盘子数
Observation-AlsoLists = 程序还会列出步骤，所以只测到 { $disks } 个盘子

Mark-Passes = 通过：{ $sizes } 个盘子全部正确
Mark-PassesTo = 通过：{ $sizes } 个盘子全部正确，移到 { ENDING($peg, "柱") }
Mark-Fails = { $disks } 个盘子时出错：{ $why }
Mark-Never = { $why }
Mark-Unmarked = 未评分：{ $why }
Mark-Others = { $passed ->
    [0] { $all } 种规模无一通过。
   *[other] { $all } 种规模中通过了 { $passed } 种：{ $sizes }。
}
Mark-Noted = （备注：{ $note }）
Mark-Row = { $name }：{ $passed }/{ $all }，{ $mark }
Mark-OpenRow = { $name }：{ $mark }
Mark-Skipped = 已跳过 { $name }：它不是扩展名已知的源文件
Mark-Class = { $programs } 个程序中，有 { $passed } 个全部通过{ $unmarked ->
    [0] { "" }
   *[other] ，{ $unmarked } 个未评分
}
