### Why a question got no answer.

rank-each = 请把 AB、AC、BA、BC、CA、CB 各写一次
draw-a-slice = 请用 { OPTION("skip") } 和 { OPTION("limit") } 只画其中一段

Hint-Perhaps = 。是不是想写“{ $name }”？

Subject-Named = { $name }
Subject-Pegs = { OPTION("pegs") }
Subject-Heights = { OPTION("heights") }
Subject-Copies = { OPTION("copies") }
Subject-Kind = { OPTION("kind") }
Subject-From = { OPTION("from") }
Subject-To = { OPTION("to") }
Subject-Disks = 盘子数
Subject-Step = 步数
Subject-Cost = { $arc } 的代价
Subject-Shortest = 题目的 shortest 字段
Subject-Start = 初始局面
Subject-Goal = 目标局面（{ OPTION("to") }）
Subject-Position = 该局面

Mistake-Negative = { $what } 不能是负数（输入的是 { $text }）
Mistake-HugeNumber = { $what }“{ $text }”太大；请用小一些的数
Mistake-NotWhole = { $what } 必须是整数，不能是“{ $text }”；可以写成 12、1_000_000、1e18 或 2^63
Mistake-OutOfRange = { $what } 必须在 { $low } 到 { $high } 之间，不能是 { $text }
Mistake-NotARange = { $what } 应当是一个数，或者 3..8 这样的范围，不能是“{ $text }”
Mistake-Modulus = 模数必须在 1 到 2^63 之间，不能是 { $found }
Mistake-NotAPeg = “{ $text }”不是柱子；请用从 A 开始的字母，或者 1 到 { $most } 的编号
Mistake-NoSuchPeg = 没有 { ENDING($peg, "柱") }，是不是想写 { $last }？请用 A 到 { $last }，或者用 { OPTION("pegs") } 增加柱子
Mistake-PegCount = 柱子应有 3 到 { $most } 根，不能是 { $pegs } 根
Mistake-OtherPegs = { $what } 有 { $found } 根柱子，而本题有 { $pegs } 根；两者必须一致
Mistake-OtherDisks = { $what } 有 { n-disks }，而本题有 { $wanted } 个；两者必须一致
Mistake-DiskZero = 没有 0 号盘；盘子从 1 开始编号，1 号最小
Mistake-OtherDisk = { $what } 有 { $found } 个 { $disk } 号盘，而本题有 { $wanted } 个；两者的大小和颜色必须一致
Mistake-AboveHeight = { $what } 在 { $peg } 柱上有 { n-disks }，而这根柱子的高度是 { $height }；请少放一些盘子，或者调高 { OPTION("heights") }
Mistake-HeightCount = { OPTION("heights") } 给出了 { $heights } 个高度，而本题有 { $pegs } 根柱子；请给出一个共同的高度，或者每根柱子各给一个
Mistake-CopyCount = { OPTION("copies") } 给出了 { $counts } 个数，而盘子有 { $sizes } 种大小；请给出一个共同的数，或者每种大小各给一个
Mistake-NotAKind = { OPTION("kind") } 应当是 bicolor 或 antwerp，而不是“{ $text }”{ $hint }
Mistake-OrderWithoutCopies = { OPTION("keep-order") } 要与 { OPTION("copies") } 一起使用；写局面时请改为给盘子标上颜色，例如 2r,2b,1r,1b//
Mistake-ShortFormAndPosition = { $option } 要与大小的种数一起使用，而局面已经给出了每个盘子；请去掉其中一个
Mistake-KindAndOption = { OPTION("kind") } 已经给出了盘子、初始局面和目标，不能与 { $option } 一起使用
Mistake-UnclearOrder = 初始局面不是一座塔，无法确定目标中各种颜色的顺序；请用 { OPTION("to") } 给出一个局面
Mistake-FixedDisks = 这些盘子是逐个给出的，不能改变数目；请另写一个初始局面
Mistake-DiskMissing = 缺少 { $disk } 号盘；盘子的大小必须从 1 到最大号连续不断
Mistake-UpsideDown = { ENDING($peg, "柱") }上的 { $disk } 号盘压在较小的 { $under } 号盘上；每根柱子请自下而上写，大盘在前
Mistake-NotAPosition = “{ $text }”不是局面；请自下而上写出至少三根柱子上的盘子，例如 3,1/2/ 或 [[3,1],[2],[]]；颜色用一个字母表示，例如 2r
Mistake-NotAStart = “{ $text }”既不是盘子数（例如 1_000），也不是局面（例如 3,2,1//）
Mistake-NotAGoal = { OPTION("to") } 应当是柱子（字母，或从 1 开始的编号）、局面或 any，不能是“{ $text }”{ $hint }
Mistake-FromAndPosition = 初始局面已经给出每个盘子的位置，{ OPTION("from") } 与它矛盾；请去掉这个选项
Mistake-PegsAndPosition = 局面中有 { $shown } 根柱子，{ OPTION("pegs", $pegs) } 与它矛盾；请去掉这个选项
Mistake-NotRules = “{ $text }”既不是规则名，也不是移动方向；请用 classic、adjacent、cyclic、star，或者 AB=3,BC,CA、27-28 这样的写法，柱子最多 100 根{ $hint }
Mistake-NoArcs = 规则至少要允许一种移动
Mistake-Loop = 移动方向 { $arc } 的起点和终点相同；它应当连接两根不同的柱子
Mistake-ArcTwice = 移动方向 { $arc } 写了两次；每个方向只写一次
Mistake-RulesAndPegs = { OPTION("rules") } 中有 { ENDING($peg, "柱") }，但 { OPTION("pegs") } 或局面只给出 { $pegs } 根柱子
Mistake-NotInOrder = 优先级中的“{ $text }”不是一种移动；{ rank-each }
Mistake-TwiceInOrder = 优先级中 { $arc } 出现了两次；{ rank-each }
Mistake-MissingInOrder = 优先级中缺少 { $arc }；{ rank-each }
Mistake-PriorityAndGoal = { OPTION("to") } 不能与 { OPTION("priority") } 同用，塔最后停在哪根柱子由优先级决定
Mistake-PriorityAndPegs = { OPTION("priority") } 只适用于三根柱子；请去掉 { OPTION("pegs") }
Mistake-PriorityAndRules = { OPTION("priority") } 只适用于经典规则；请去掉 { OPTION("rules") }
Mistake-PriorityAndPosition = { OPTION("priority") } 必须从一座完整的塔开始；请给出盘子数
Mistake-PriorityAndTowers = { OPTION("priority") } 要求每种大小只有一个盘子，盘子没有颜色，柱子没有高度
Mistake-PriorityAndJob = { OPTION("priority") } 不能用于 { $job }；请去掉它，改用 { OPTION("to", "any") } 指定同样的目标
Mistake-PriorityAndSolutions = 按策略只会走出一种解法；要统计最优解的个数，请去掉 { OPTION("priority") }，改用 { OPTION("to", "any") }
Mistake-RangeAndPosition = 盘子数是一个范围时，目标必须是完整的塔，所以 { OPTION("to") } 应当是一根柱子或 any
Mistake-BackwardRange = 范围中较小的数要写在前面，例如 { $last }..{ $first }
Mistake-CannotSave = 本题有许多地位相同的空柱子，或者平均每根柱子允许的移动超过十种，这种搜索的进度无法保存；请去掉 { OPTION("checkpoint") }
Mistake-CannotSaveStacks = 本题有大小相同的盘子或者有高度的柱子，这种搜索的进度无法保存；请去掉 { OPTION("checkpoint") }
Mistake-NameCount = { OPTION("peg-names") } 给了 { $names } 个名字，而本题有 { $pegs } 根柱子；每根柱子应有一个名字
Mistake-BadName = 柱子名“{ $name }”应当由 1 到 64 个可打印字符组成
Mistake-NameTwice = 柱子名“{ $name }”出现了两次；每根柱子的名字必须不同
Mistake-NamesAndTriples = { OPTION("notation", "triples") } 把柱子从 0 开始编号，不能与 { OPTION("peg-names") } 同用
Mistake-NamesAndFirstPeg = { OPTION("peg-names") } 和 { OPTION("first-peg") } 把编号 { $name } 给了不同的柱子；请去掉其中一个
Mistake-NotANotation = “{ $text }”不是记法的名字；可用的有 { $known }{ $hint }
Mistake-NoSuchField = 模板中不能使用字段 { "{" }{ $field }{ "}" }；可用的有 { "{step}" }、{ "{disk}" }、{ "{from}" }、{ "{to}" } 和 { "{position}" }{ $hint }
Mistake-NoField = 模板“{ $text }”中没有用花括号括起来的字段；可以写成 '{ "{from}" }->{ "{to}" }'
Mistake-TemplateWithoutMove = 用来读取步骤的模板必须有 { "{to}" }，还要有 { "{from}" } 或 { "{disk}" }
Mistake-FirstPeg = 第一根柱子的编号只能是 0 或 1
Mistake-StrictWithoutDisks = 严格模式要检查盘子的编号，所以不能忽略它们
Mistake-NotAnEncoding = 不认识编码“{ $text }”；请用 gbk（即 cp936）、big5（cp950）、shift_jis（cp932）、euc-kr（cp949）、latin1 或 utf-16le 这样的名字
Mistake-NotUnicode = 第 { $line } 行不是 UTF-8 文本；请把文件存为 UTF-8，或者用 { OPTION("encoding") } 指明编码，例如 gbk、big5、shift_jis 或 utf-16le
Mistake-NotEncoded = 第 { $line } 行不是 { $encoding } 文本；请用 { OPTION("encoding") } 指明别的编码，若是 UTF-8 则不必指明
Mistake-SeveralMoves = 回答中有 { n-moves }；每次只能走一步
Mistake-NoMove = 回答中没有能读懂的步骤；请按要求的格式写出一步
Mistake-NoStart = 没有找到能够到达目标的随机局面；请换一种规则，或者减少盘子数
Mistake-NotASolution = 保存的步骤不能完成这道题
Mistake-PastTheEnd = 已经超过最后一步：总共只有 { n-moves }
Mistake-TreeOfAttempt = 只有解法才有递归树；请去掉 { OPTION("replay") }
Mistake-NoProgram = 读入 n 的程序只适用于这样的题目：三根不限高度的柱子，把一座普通盘子组成的塔移到另一根柱子上
Mistake-ProgramOfStuckRules = 按这些规则，有的柱子到不了另一些柱子，所以没有对每个 n 都适用的程序
Mistake-NothingToPlot = 没有可画的内容：没有记录得到评分，或者它们在横轴上的值都未知
Mistake-DiskRange = { OPTION("disks") } 必须在 1..{ $most } 之内，较小的数写在前面
Mistake-DistanceRange = { OPTION("distance") } 中较小的数要写在前面
Mistake-NotASplit = 题集只能分为 train 或 test，不能是“{ $text }”
Mistake-NotAProvider = “{ $text }”不是已知的服务商；请使用 openai 或 anthropic
Mistake-NotAnObject = 不是 JSON 对象
Mistake-NotJson = 不是 JSON（{ $why }）
Mistake-TextNotJson = 记录的 { $key } 字段是文本，但不是 JSON（{ $why }）
Mistake-MissingKey = 记录的 { $object } 字段缺少 { $key }
Mistake-UnknownKey = 记录的 puzzle 字段中有不认识的键“{ $key }”{ $hint }
Mistake-TwoGoals = 记录的 puzzle 字段中同时有 goal 和 to；请只留一个
Mistake-NoPuzzle = 记录中既没有 puzzle，也没有 reasoning-gym 的 metadata{ OPTION("tasks") ->
    [none] { "" }
   *[other] ；如果记录里有题目的 id，请用 { OPTION("tasks") } 指定题目文件
}
Mistake-WrongShortest = 题目的 shortest 是 { $stated }，但它的最优解是 { $best }；请检查 puzzle，或者去掉 shortest
Mistake-ShortestOfNone = 题目的 shortest 是 { $stated }，但它根本无解；请检查 puzzle，或者去掉 shortest
Mistake-Nested = 回答嵌套得太深：上限是 { $most } 层
Mistake-UnknownShape = 不认识回答中 { $text } 处的结构；请给出文本、步骤列表、对话消息或服务商返回的完整结果
Mistake-NoMessage = 回答中没有模型发出的消息；请把模型的回复也放进来
Mistake-FailedRequest = 对模型的请求失败或尚未完成：{ $why }
Mistake-NotFinished = 对模型的请求尚未完成：回答没有结束原因
Mistake-SeveralAnswers = 返回结果中有多个 { $key }；请只取其中一个作为回答
Mistake-EmptyReply = 返回结果中没有回答：它的 { $key } 是空的

Capacity-Moves = 需要具体步骤时
Capacity-Search = 搜索时
Capacity-Classes = 在这些柱子上做这种搜索时
Capacity-Tables = 四根柱子且没有公式时
Capacity-Exact = 精确计数时
Capacity-Modular = 用 { OPTION("mod") } 做这种计数时
Capacity-Scattered = 对有代价或盘子分散的三柱问题计数时
Capacity-AnyTower = 用 { OPTION("to", "any") } 计数时
Capacity-Sharing = 局面中有同样大小的盘子时

Excess-Disks = { $disks } 个盘子太多：{ $job }，上限是 { $most } 个盘子
Excess-Sizes = { $sizes } 种大小太多了：有大小相同的盘子且没有公式时，上限是 { $most } 种
Excess-Colours = 同一种大小的 { $disks } 个盘子无法用字母区分：需要具体步骤时，上限是 { $most } 个
Excess-Pieces = { $pegs } 根柱子上的 { n-disks }对这种搜索来说太多了：盘子和柱子合计的上限是 { $most }
Excess-Arrangements = 大小为 { $size } 的盘子摆法太多：上限是 { $most } 种；超过时只能搜索，而搜索必须放得进内存，且盘子和柱子合计不超过 { $pieces }；请减少盘子或颜色
Excess-SolutionDigits = 最优解太多，个数写不下：上限是 { $most } 位数字；请减少盘子，或者使用 { OPTION("mod") }
Excess-Farthest = 最远的 { $positions } 个局面在 { $limit } 内存中放不下；请增大 { OPTION("memory") }，或者去掉 { OPTION("farthest") }
Excess-Positions = 局面太多，无法统计：上限是 1.8·10^19 个；请减少盘子或柱子
Excess-TableCost = 解太长，无法算出：没有公式时，代价的上限约为 10^37；请减少盘子
Excess-TableNodes = 边界表太大：上限是 { $most } 个结点；请减少盘子
Excess-Outline = 展开后太长：上限是 { $most } 行；请减小 { OPTION("depth") }
Excess-Tree = 递归树太宽：并排的调用最多 { $most } 个；请减小 { OPTION("depth") }
Excess-Attempt = 步骤太多，无法演示：上限是 { $most } 步
Excess-Picture = { n-moves }对这种图来说太多：上限是 { $most } 步；{ draw-a-slice }
Excess-LongPicture = 解法的步数对这种图来说太多：上限是 { $most } 步；{ draw-a-slice }
Excess-Sheet = 这张图太大：总共最多画 { $most } 个盘子；{ draw-a-slice }
Excess-Worksheet = 有的题太大，放不进练习卷：上限是 { $disks } 个盘子、{ $pegs } 根柱子、{ $moves } 步；请减小 { OPTION("disks") } 或 { OPTION("pegs") }，或者设置 { OPTION("distance") }
Excess-Graph = 状态图只能画三根柱子、最多 { $most } 个大小各不相同的盘子的情形；其他的图可以写成 .dot 或 .graphml 文件
Excess-Network = 状态图太大：上限是 { $positions } 个局面和 { $moves } 种移动；请减少盘子
Excess-Curves = { $groups } 个分组太多，无法作图：上限是 { $most } 个
Excess-Tasks = 题目太多：上限是 { $most } 道
Excess-Distance = { OPTION("distance") } 太大：上限是 { $most } 步
Excess-ImpossibleDistance = 这个 { OPTION("distance") } 不可能达到：在这些选项下，没有一道题的最优解是这个长度；请修改它或盘子{ $scrambled ->
    [true] { "" }
   *[false] ，或者加上 { OPTION("scrambled") }
}
Excess-FewPuzzles = 这些选项只能生成 { $exist } 道不同的题，不足 { $asked } 道；请减小 { OPTION("count") }{ $scrambled ->
    [true] { "" }
   *[false] ，加上 { OPTION("scrambled") }
}，或者放宽范围
Excess-LongTask = { n-disks }的题需要 { n-moves }：上限是 { $most } 步；请减小 { OPTION("disks") }{ $classic ->
    [true] { "" }
   *[false] ，或者设置 { OPTION("distance") }
}
Excess-RarePuzzles = 搜索没能找到足够多的 { n-disks }的这种题，它们可能极少，也可能不存在；请修改 { OPTION("distance") } 或盘子，或者少要几道

Failure-NoSolution = 无解：从初始局面出发，按规则无论怎样移动都到不了目标
Failure-TooLarge = 这次搜索大约需要 { $needed } 或更多的内存，而只允许使用 { $limit }；请减少盘子，或者增大 { OPTION("memory") }
Failure-FarTooLarge = 这次搜索需要的内存超过 16 EiB，而只允许使用 { $limit }；{ OPTION("memory") } 再大也不够，请减少盘子
Failure-OutOfMemory = 搜索达到 { $limit } 的内存上限而停止，已证明距离至少为 { $bound }；增大 { OPTION("memory") } 可以搜得更远
Failure-LongSearch = 这需要长时间搜索；可以使用 { OPTION("search") }
Failure-Cancelled = 已中断
Failure-System = { $kind ->
    [NotFound] 文件或目录不存在
    [PermissionDenied] 没有权限
    [IsADirectory] 这是一个目录
    [NotADirectory] 路径中有一段不是目录
    [StorageFull] 磁盘已满
    [ReadOnlyFilesystem] 文件系统是只读的
   *[other] { $why }
}
