### The report on someone's moves.

the-line = 第 { $line } 行的“{ $text }”
name-the-pegs = 步骤中出现的名字有 { $names }，请按从左到右的顺序把它们写进 { OPTION("peg-names") }
check-with = { $whole ->
    [true] 请这样检查：
   *[false] 请只取这几行，并这样检查：
}
verdict = { $verdict ->
    [optimal] 最优
    [solved] 完成
    [unfinished] 未完成
    [illegal] 违规
   *[unreadable] 无法读取
}

Lines-Range = 第 { $first } 至 { $last } 行
Lines-One = 第 { $line } 行
Lines-Some = 第 { $runs } 行
Lines-Run = { $first } 至 { $last }
Lines-Number = { $line }
Lines-None = 没有步骤

Account-Empty = 没有步骤
Account-List = { $details }
Account-Bytes = { $mistake }
Account-NotStrict = { the-line }不是题目要求的记法，而现在是严格模式
Account-NotStrictPegs = 柱子的名字与题目中的不同，而现在是严格模式
Account-Mismatch = { the-line }不符合指定的记法；请改正它，或者去掉 { OPTION("notation") } 和 { OPTION("template") }
Account-NoMoves = 除注释和示例外，文本中没有任何步骤；请把每一步写成 A->C 这样，或者用 { OPTION("peg-names") } 给出柱子的名字，用 { OPTION("template") } 给出写法
Account-OnlyThinking = 文本只有思考过程，后面没有答案；思考过程不参与评判{ OPTION("all") ->
    [none] { "" }
   *[other] ，但 hanoi verify { OPTION("all") } 可以报告其中的步骤
}
Account-EndlessThinking = 文本以模型的思考过程开头，却看不出思考在哪里结束；请保留模型的特殊 token，或者让文本以 <answer> 标签中的答案结尾
Account-Broken = { the-line }夹在步骤中间，却不是一步移动；请改正它，如果是注释，请以 // 开头
Account-Beside = 这些步骤不是解，但紧挨着的第 { $line } 行还有一步，可能也算在内；如果那是说明，请以 // 开头，否则请写得和其他步骤一样
Account-Stray = { the-line }既像步骤又像说明；如果是说明，请以 // 开头，否则请写得和其他步骤一样
Account-Correction = { the-line }似乎要撤回前面的步骤，但看不出是哪几步；请在不算数的每一行前面加上 //
Account-OutOfOrder = { the-line }不是紧接着的下一步；请按顺序写，每行一步
Account-Stranger = { the-line }中有不认识的柱子名；{ name-the-pegs }
Account-Scattered = 有几行像是步骤，但连不成一份解法；请用同一种写法写每一步，例如 A->C，或者用 { OPTION("template") } 给出写法
Account-Numbering = 柱子可能从 0 开始编号（{ $from_zero }），也可能从 1 开始（{ $from_one }）；请用 { OPTION("first-peg", "0") } 或 { OPTION("first-peg", "1") } 指明
Account-Leap = 第 { $line } 行的局面不能由上一个局面（或初始局面）一步得到；请按同样的柱子顺序输出每个局面，或者直接输出步骤
Account-Twins = 第 { $line } 行“{ $text }”没有说明盘子从哪根柱子移出，而不止一根柱子的顶上有这样的盘子；请在每一步中写出两根柱子
Account-OtherColour = 第 { $line } 行“{ $text }”中的颜色本题没有；本题的颜色是 { $colours }，使用 { OPTION("ignore-disks") } 则只按柱子评判
Account-OwnNumbers = 这些步骤似乎给每个盘子单独编了号，而本题用大小（1 到 { $sizes }）来称呼盘子；请使用 { OPTION("ignore-disks") }，只按柱子评判
Account-UnknownPegs = 看不出从第 { $line } 行开始的步骤指的是哪些柱子；{ name-the-pegs }，或者用 { OPTION("pegs") } 指明柱子的根数
Account-Parts = { $lines }的步骤连在一起才是解，但其间的文字像是另起了一份；请连续编号，或者给每一部分加上“阶段 2”这样的标题
Account-Sighted = { $lines }（以“{ $text }”开头）看起来就是解，但文本没有被这样读出来；{ $mend }

Mend-Names = { check-with }{ OPTION("peg-names", $names) }
Mend-Template = { check-with }{ OPTION("template", $template) }
Mend-Both = { check-with }{ OPTION("template", $template) } { OPTION("peg-names", $names) }
Mend-Rewrite = 请只写这些步骤，每行一步，例如 A->C

Detail-Moves = { $lines } { $bracketed ->
    [true] 方括号中的
   *[false] 的
} { n-moves }
Detail-Positions = { $lines } { $bracketed ->
    [true] 方括号中的
   *[false] 的
} { $positions } 个局面
Detail-WithDisks = 写明了盘子{ $from_zero ->
    [true] （从 0 开始编号）
   *[false] { "" }
}
Detail-PegsAlone = 只看柱子
Detail-Numbered = 柱子从 { $first } 开始编号（即 { $first } 是 { ENDING($peg, "柱") }）
Detail-Names = 柱子从左到右依次是 { $names }
Detail-OneOfSeveral = 柱子换一种对应方式，结论也相同
Detail-Beginning = 开头是“{ $text }”
Detail-Field = { $name ->
    [shortest] 最优解
    [optimality] 它是否已被证明
    [remaining] 到目标的距离
   *[other] 从哪一步开始绕路
}
Detail-Result = 合法地走了 { n-moves }，结论是{ verdict }

Written-Text = { $text }
Written-Position = { $step }，得到 { $position }

Headline-Optimal = 最优：{ $spent }，{ $priced ->
    [true] 代价已是最小
   *[false] 步数已是最少
}
Headline-AsBestKnown = 最优：{ $spent }，不多于已知最好的解法；后者的最优性只是猜想，尚未证明
Headline-Solved = 完成：{ $spent }
Headline-Costlier = 完成：{ $spent }，而{ $priced ->
    [true] 代价最小
   *[false] 步数最少
}的解法只需 { $best }
Headline-CostlierThanKnown = 完成：{ $spent }，而已知最好的解法只需 { $best }
Headline-Unfinished = 未完成：走了 { $spent }，没有违规，但还没有到达目标
Headline-Illegal = 违规：第 { $step } 步违反了规则
Headline-Unreadable = 无法读取：{ $why }
Headline-OfList = { $lines }（{ $judged ->
    [true] 参与评判
   *[false] { scope }
}）：{ $headline }{ $fault }

scope = { $scope ->
    [answer] 不参与评判
    [thinking] 在思考过程中
   *[outside] 在答案之外
}

Advice-Better = 应当{ $step }
Advice-Stop = 此前已经到达目标

Remark-Where = ，在第 { $line } 行（{ $objection }）
Remark-Quote = 第 { $line } 行：{ $text }
Remark-Rule = 违反的规则：{ $objection }。{ $numbering ->
    [true] 1 号盘是最小的；使用 { OPTION("ignore-disks") } 则只按柱子评判。
   *[false] { "" }
}
Remark-Waste = 从第 { $step } 步（第 { $line } 行）开始绕路：{ $played }；{ $advice }。
Remark-ToGo = 距离目标还差 { $left }。
Remark-DeadEnd = 从这里已经无法到达目标。
Remark-Unknown = 没有算出：{ $fields }。这需要长时间搜索，可以使用 { OPTION("search") }。
Remark-WrongPeg = 注意：整座塔移到了 { ENDING($peg, "柱") }，但那不是目标。
Remark-WrongOrder = 注意：整座塔已经移到了正确的柱子，但颜色的顺序与目标不同。
Remark-Abridged = 注意：省略号处略去了一些步骤，所以只评判到那里为止。
Remark-WrongPosition = 注意：按这些步骤走，得不到第 { $line } 行的局面。
Remark-CutOff = 注意：列表缺少结尾的方括号。
Remark-PastGoal = 注意：到达目标之后还有多余的步骤。
Remark-SeveralLists = 注意：文本中不止一份解法{ OPTION("all") ->
    [none] { "" }
   *[other] ；加上 { OPTION("all") } 可以逐份报告
}。
Remark-DisksReversed = 注意：如果把 1 号盘看作最大的，这些步骤就是合法的；使用 { OPTION("ignore-disks") } 则只按柱子评判。
Remark-OtherSize = 注意：这些步骤是 { $disks } 个盘子的解。
Remark-WrongTotal = 注意：文本给出的总步数与实际步数不符。
Remark-Ignored = 已忽略 { $lines } 的步骤{ $more ->
    [true] ，可能还有更多
   *[false] { "" }
}。
Remark-ReadAs = 读到的内容：{ $account }。
