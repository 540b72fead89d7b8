### The explanation of a solution. Its equations are the same in every language.

no-better = 没有{ $priced ->
    [true] 代价更小
   *[false] 步数更少
}的解法

Span-One = { $disk } 号盘
Span-Smallest = { n-disks }
Span-Between = { $smallest } 至 { $largest } 号盘

Purpose-Single = { $step }
Purpose-Transfer = 把 { $disks } 从 { $from } 移到 { $to }
Purpose-Gather = 把 { $disks } 集中到 { $to }
Purpose-Divide = 把 { $disks } 分放到 { $one } 和 { $other }
Purpose-Reorder = 把 { $disks } 换一种顺序放回 { $peg }
Purpose-Spread = 把 { $from } 上的 { $disks } 摆成目标局面
Purpose-Rearrange = 把 { $disks } 摆成目标局面
Purpose-Rest = 其余的步骤

Outline-Summary = { $puzzle }：共 { $size }。
Outline-Part = { $task }，{ n-moves }
Outline-Stack = 第 { $step } 步时的调用栈：
Outline-Frame = { $task }（第 { $first } 至 { $last } 步）
Outline-Invoked = { $call }：{ $task }
Outline-EmptyStack = 第 0 步时还没有移动，调用栈是空的。

Topic-Solution = 解法：
Topic-Idea = 思路：
Topic-Steps = 为什么这样走：
Topic-Table = 一座塔会移到哪里，要走多少步：
Topic-Recurrence = 从步骤到递推式：
Topic-Values = 前几项：
Topic-Formula = 从递推式到通项公式：
Topic-Growth = 从递推式到增长速度：
Topic-Induction = 用数学归纳法证明：
Topic-Rule = 不用递归的走法：
Topic-ByDisk = 每个盘子移动多少次：
Topic-Overflow = 各数据类型从何时起溢出或失去精度：
Topic-Grounds = 这个答案是不是最优的：

Way-Between = 从 { $from } 移到 { $to }
Way-Leaving = 从 { $from } 移到另一根柱子

Leg-Smaller = n-1 个盘子移到 { $to }
Leg-Largest = n 号盘移到 { $to }

Comment-Transfer = 把 n 个盘子从 source 移到 target。
Comment-Direct = n 号盘直接移过去。
Comment-Detour = n 号盘经过 spare 移过去。
Comment-EitherRoute = n 号盘直接移过去，或者经过 spare。

Point-OutOfTheWay = 只有较小的盘子都让开了，最大的盘子才能移动：它的上面不能有盘子，它要去的柱子上也不能有较小的盘子。{ $three ->
    [true] 所以较小的盘子必须全都在第三根柱子上等着。
   *[false] { "" }
}
Point-Recursion = 把它们移到那里，是同样的问题，只是少了一个盘子。这个问题又可以用同样的思路来解决，直到一个盘子也不剩。这就是递归。
Point-Arguments = 每次调用的参数依次是盘子数、起始柱、辅助柱和目标柱。{ OPTION("code") ->
    [none] { "" }
   *[other] 用 { OPTION("code", "python") } 可以输出这个程序。
}

Point-InPlace = 比 { $disk } 号盘大的盘子都已经就位，不必移动。
Point-NoArc = 规则不允许从 { $from } 直接移到 { $to }，所以 { $disk } 号盘必须经过 { $via }。
Point-NoDetour = 按规则，{ $disk } 号盘不能经 { $via } 到达 { $to }，只能从 { $from } 直接移过去。
Point-Closed = { $disk } 号盘的另一条路线走不通，因为较小的盘子无法为它让路。
Point-Choice = { $disk } 号盘从 { $from } 到 { $to } 有两条路线（回到走过的柱子只会多走）。
Point-Direct = 直接移过去，合计 { $total }。
Point-Detour = 经过 { $via }，合计 { $total }。
Point-GoalTakes = 如果整座塔最后停在 { $peg }，合计 { $total }。
Point-NoWayTo = 整座塔到不了 { $peg }。
Point-ChosenGoal = 所以没有比 { $peg } 更好的目标。下面只讨论这个目标；盘子数不同时，别的目标可能更好。
Point-DirectWins = 直接移过去{ $priced ->
    [true] 代价更小
   *[false] 步数更少
}。
Point-DetourWins = 经过 { $via } 的路线{ $priced ->
    [true] 代价更小
   *[false] 步数更少
}。
Point-Tie = 两条路线一样好，这里选直接移过去。
Point-Forced = 只有当{ $smaller ->
    [1] { " " }1 号盘在
   *[other] 较小的 { $smaller } 个盘子都在
} { $aside } 上时，{ $disk } 号盘才能从 { $from } 移到 { $to }。
Point-Follow = 此后，还要把{ $smaller ->
    [1] { " " }1 号盘
   *[other] 较小的盘子
}移到目标位置。
Point-Favourites = 起作用的只有从每根柱子出发、优先级最高的那种移动：{ $arcs }。它们决定 1 号盘怎么走，其余每一步都别无选择。
Point-SmallerLeave = { $smaller ->
    [1] 1 号盘
   *[other] 较小的 { $smaller } 个盘子不受大盘影响，整体
}从 { $from } 移到 { $to }。
Point-OnlyMove = 1 号盘不能连走两步，所以唯一合法的移动是把 { $disk } 号盘从 { $from } 移到 { $to }。
Point-Ends = 整座塔最后停在 { ENDING($peg, "柱") }。
Point-TableRule = 每一行都可以由上一行推出。设 n-1 个盘子从 x 柱移到 y 柱，那么 n 号盘只能移到第三根柱子。如果这 n-1 个盘子从 y 出发后也到第三根柱子，整座塔就移完了；如果它们回到 x，n 号盘就再移到 y，它们随后也移到 y。
Point-Meaning = 设 { $name } 为 n 个盘子的塔{ $way } 所需的{ $priced ->
    [true] 最小代价
   *[false] 步数
}。
Point-MeaningOnPegs = 设 { $name } 为用这种方法在 p 根柱子上移动 n 个盘子所需的步数，本题的 p 是 { $pegs }。
Point-Also = { $ways } 时，结果相同。
Point-Everywhere = 无论起点和终点是哪两根柱子，结果都相同。
Point-Blocks = 最优解可以分解为若干次小塔的整体移动和单独的几步。
Point-Alternates = 下面按 n 为{ $odd ->
    [true] 奇数
   *[false] 偶数
}来写柱子。n 为{ $odd ->
    [true] 偶数
   *[false] 奇数
}时，经过的柱子不同（见上表），但步数的关系一样。
Point-Shape = 一座塔{ $way } 的过程是：{ $legs }。也就是把 n-1 个盘子整体移动 { $transfers } 次，再加上单独的 { $singles } 步：
Point-Cheaper = 一座塔{ $way } 时，n 号盘可以直接移过去，也可以经过 { $via }，取代价较小的一种：
Point-Park = 先把最小的 k 个盘子暂放到一根空柱上，不用这根柱子移完其余的盘子，再把这 k 个盘子移过来。k 取最好的值：
Point-ParkOnLeaf = 先把最小的 n-k 个盘子暂放到第三根外围柱子上，经过中心柱移完其余 k 个，再把小盘子移过来。k 取最好的值：
Point-Begin = 初始条件：
Point-Instance = 对于 { n-disks }，各项正好是解法中各行的{ $priced ->
    [true] 代价
   *[false] 步数
}：
Point-Values = 从 n = 1 起，{ $name } 依次是 { $values }, ...
Point-Oeis = 这是整数数列线上大全（OEIS）中的数列 { $id }。
Point-RingRecurrence = 具体走法没有已知的简单递归，但步数满足下面的递推式，其后是它的五个初始值：
Point-Stuck = 按这些规则，有的柱子到不了另一些柱子，所以三个或更多盘子的塔无法移动。
Point-Substitute = 为了得到只含 { $name } 的递推式，先代入其余数列的递推式：
Point-Cancel = 再把前面各式中的 n 相应减小，乘以适当的倍数后与上式相减，消去其余的数列：
Point-Fitted = 哪条路线更省可能随 n 变化。从 n = { $from } 起，各项满足下面的递推式（已验证到 n = { $until }）：
Point-AddToBoth = 两边同时加上 { $amount }：
Point-Geometric = 可见 { $term } 是公比为 { $ratio } 的等比数列，由首项就得到通项：
Point-Characteristic = 在对应的齐次递推式中用 x^n 代替 { $name }，得到特征方程：
Point-Roots = 它的根是：
Point-Combine = { $name } 是各特征根的 n 次幂的线性组合（可能再加一个常数）。{ $repeated ->
    [true] 重根，或者与常数项同时出现的根 1，还会带来因子 n。
   *[false] { "" }
}代入前几项，求出系数：
Point-Rate = 它的根不全是整数或实的二次根式。最大的根就是增长速度，即 n 很大时相邻两项之比：
Point-Guess = 由各数列的前几项可以猜出通项公式，随后再加以证明：
Point-BaseCase = 先验证初始的情形：
Point-Step = 再假设{ $counts ->
    [1] 公式对 n-1 成立，把它
   *[other] 这些公式对 n-1 都成立，把它们
}代入递推式：
Point-StepByParts = 再假设公式对 n 之前的 { $order } 个数都成立。公式中每个幂的底数都是特征根，所以它满足去掉常数项的递推式；如果还有其余的部分，那一部分满足完整的递推式：
Point-SumObeys = 公式是这些幂的线性组合加上其余的部分，所以递推式给出的正是公式在 n 处的值。
Point-Induced = 可见{ $counts ->
    [1] 公式
   *[other] 这些公式
}对 n 也成立。由数学归纳法，结论对从 { $first } 起的每个 n 都成立。
Point-RoundAndRound = 轮流做两件事：先把 1 号盘沿 { $one } → { $two } → { $three } → { $one } 的方向移动一格，再走其他盘子唯一合法的那一步。
Point-Parity = 这是盘子数为{ $odd ->
    [true] 奇数
   *[false] 偶数
}时的方向。多一个盘子时，1 号盘沿相反的方向转。
Point-Binary = 这些步骤也对应着二进制计数。把步骤的序号写成二进制，找到最右边的 1：它在从右数的第几位，这一步移动的就是几号盘：
Point-Ratio = 每个盘子的移动次数，都是比它大一号的盘子的 { $ratio } 倍。
Point-DoubleSooner = double 只能精确表示 2^53 以内的全部整数，而 { $name } 在 n = { $disks } 时就超过了它，所以计算可能从那时起就出错。
Point-MeaningOfCopies = { $name } 表示大小为 n 的盘子有几个。
Point-MeaningInAnyOrder = { $name } 表示有 n 种大小的塔{ $way } 所需的步数，同样大小的盘子最后可以是任意顺序。
Point-MeaningInOrder = { $name } 表示有 n 种大小的塔{ $way } 所需的步数，所有盘子最后必须保持原来的顺序。
Point-LayerCrosses = 只有较小的盘子全在中转柱上时，最大的盘子才能移到目标。所以先把较小的盘子移到中转柱，再把最大的盘子逐个移到目标，最后让较小的盘子跟过去。这样最大的盘子顺序颠倒了；其余的盘子都移动了偶数次，所以顺序不变：
Point-LayerCrossesTwice = 为此，最大的盘子有两个或更多时，必须把它们颠倒两次。先把较小的盘子移到目标，把最大的盘子移到中转柱；再把较小的盘子移回来（它们的顺序随之恢复），把最大的盘子移到目标；最后让较小的盘子按原来的顺序跟过去：
Point-LoneDisk = 如果最大的盘子只有一个，第一种走法就已经保持了顺序：
Point-SmallestLayer = 只有一种大小时，最下面的盘子可以直接移到目标，其余的盘子各移动两次：
Point-OwnLines = 当 n = { $sizes } 时，这就是解中各行的步数：
Point-Doubles = 所以每多一种大小，{ $term } 就加倍，由第一个值可以得到其余各值：
Point-PutInto = 把它代入 { $name } 的递推式：
Point-AddUp = 从第一个值起把这些差累加起来：
Point-Done = 已证明：初始局面就是目标。
Point-ThreePegs = 已证明。上面的理由对从大到小的每个盘子都成立，所以{ no-better }。
Point-FourPegs = 已证明：四根柱子时，Frame-Stewart 算法是最优的（Bousch 2014）。
Point-Conjectured = 这是猜想。Frame-Stewart 算法是已知最好的方法，但超过四根柱子时，它的最优性尚未证明；内存足够时，可以用 { OPTION("search") } 来证明本题。
Point-EachTwice = 已证明。最大的盘子至少移动一次，其余每个盘子都要先移开、再放回它上面，所以{ no-better }。
Point-FewSparePegs = 已证明。给最大的盘子让路时，至多有 { $spare } 个盘子只需一步，其余每个至少两步；放回它上面时也是如此。这个解法恰好只用了这么多步，所以{ no-better }。
Point-Ring = 已对任意盘子数证明，所用的归纳法由程序验证，尚未经本项目之外的人审阅。{ no-better }。
Point-Confirmed = 已由搜索证明。这个解法来自 Frame-Stewart 算法，{ no-better }。
Point-Star = 已证明。把最小的若干盘子暂放在第三根外围柱子上是最优的，{ no-better }（Bousch 2017）。
Point-Searched = 没有已知的公式，这个解法由搜索得到。搜索已排除所有可能更好的走法，{ no-better }。
Point-Copies = 已证明。{ no-better }，见 Graham、Knuth 和 Patashnik 的《具体数学》习题 1.11 和 1.12。
Point-Layers = 已用表格证明。只有较小的盘子全在别处时，较大的盘子才能在两根柱子之间移动。所以从最小的起，每种大小都有一张表，记下到此为止的盘子在这类局面之间的最小代价。下一张表尝试下一种盘子的每一种顺序，只去掉已证明无用的局面。{ no-better }。
Point-BothEnds = 已用搜索证明。分别从初始局面和目标出发，由近到远地搜索所有局面，直到两边相遇。{ no-better }，否则两边会更早相遇。
Point-AsShort = 这只是按策略走出的结果；在本题中，它恰好也是步数最少的。
Point-Longer = 这只是按策略走出的结果；最优解只需 { $shortest } 步，它多走了 { n-moves }。

Cell-OneDisk = { $disk }
Cell-Formula = { $value }
Cell-Number = { $value }
Cell-Digits = { $digits }
Cell-Gap = { "..." }
Cell-From = 从 { $peg } 出发
Cell-Arrival = 到 { $peg }，{ n-moves }
Cell-Disk = 盘号
Cell-Move = 第几步
Cell-InBinary = 二进制
Cell-Size = 大小
Cell-Moves = 移动次数
Cell-Type = 类型
Cell-Signed = { $bits } 位整数（{ $bits ->
    [32] int
   *[other] long long
}）
Cell-Unsigned = { $bits } 位无符号整数
Cell-Double = 双精度浮点数（double）
