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
Complaint-NoFolder = 它所在的目录不存在
Complaint-AlsoRead = 它同时也是输入文件；请换一个名字
Complaint-LinkCircle = 它的链接构成了循环
Complaint-LargeFile = { $name } 太大：上限是 { $most }
Complaint-NoRoom = 这些步骤需要 { $bytes } 字节，而磁盘只剩 { $free } 字节；请用 --limit 只写其中一段
Complaint-NotAPace = --time 应当是一步所用的时间，例如 1s、250ms 或 2min，不能是“{ $text }”
Complaint-JsonAndNotation = --json 就是 --notation jsonl；请去掉其中一个
Complaint-NoTerminal = play 需要在终端中运行；要列出或画出步骤，请用 solve 或 draw
Complaint-UnknownEnding = 不知道该在 { $name } 中画什么；扩展名应为 .svg、.png、.pdf、.gif、.html、.dot 或 .graphml
Complaint-StillsOnly = --at、--steps、--graph 和 --tree 画的是静态图；扩展名应为 .svg、.png 或 .pdf
Complaint-GraphOnly = .dot 和 .graphml 文件只能存放状态图，只能与 --graph 同用
Complaint-NoFont = 这台机器上没有包含“{ $letter }”字的字体；请安装中文字体（例如 Noto Sans CJK），或者改画 .svg 文件，或者使用 --lang en 和别的名字
Complaint-CannotRun = 无法运行“{ $program }”：{ $why }。请确认程序已经编译好；它不经过 shell 运行，所以要写成 ./a.out 这样，也不要和参数放在同一对引号里
Complaint-TakenField = 结果中已经有“{ $name }”字段，--by 不能再用它；请给这个字段改名
Complaint-FieldTwice = --by 中“{ $name }”出现了两次
Complaint-BothFromInput = 题目和回答不能都来自标准输入
Complaint-SummaryEnding = --summary 的扩展名必须是 .csv 或 .json
Complaint-PlotEnding = --plot 的扩展名必须是 .svg、.png 或 .pdf
Complaint-LargeRecord = 记录太大：上限是 { $most }
Complaint-NotARecord = { $why }；每行应当是一个对象
Complaint-BadKey = 无法读取 { $key } 字段：{ $why }
Complaint-NoResponse = 记录中没有 { $field } 字段；可以用 --field 指定别的键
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
Notice-AlreadyThere = 初始局面就是目标；可以用 --to 指定别的目标
Notice-Conjectured = 这是已知最好的结果，猜想它是最少的，但尚未证明；内存足够时，可以用 --search 来证明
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
Notice-TypeMoves = 请输入步骤，最后按 Ctrl-D 结束（在 Windows 上按 Ctrl-Z，再按回车）
Notice-FewTowers = 其中 { $towers } 道题是把整座塔从一根柱子移到另一根，这类题只有这么多；其余的题从分散的盘子开始
Notice-Searching = 正在搜索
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
Notice-Input = 输入：
Notice-Output = 输出：
Notice-Expected = 正确的输出：
Notice-Got = 你的输出：
Notice-Errors = 你的标准错误输出：
Notice-Nothing = （空）
Notice-MoreLines = ……还有 { $lines } 行
Notice-TimeOut = 超时（时限 { $time }）
Notice-Flood = 输出过多
Notice-Crash = 运行错误（退出码 { $code }）
Notice-Signal = 运行错误（被信号 { $name } 终止）
Notice-Fails = 第 { $number } 组输入出错：{ $fault }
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
   *[fault] 首次违规
}
Notice-All = 全部
Notice-Faults = 最常见的问题：{ $faults }
Notice-NoField = 得到评分的记录中，都没有 --by 指定的“{ $name }”字段
Notice-Unscored = 有 { $rows } 行没有得分，不计入平均分；原因写在各行的 cause 中
Notice-Broken = 有 { $records } 条记录有误，未予评分；结果中各有一行，写明了行号和原因
Notice-Unanswered = 有 { $tasks } 道题没有回答，未予统计
