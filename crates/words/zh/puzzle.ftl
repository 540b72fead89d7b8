### Numbers, moves, puzzles and the rules that a move can break.

between-items = 、
between-clauses = ，
about = 约 { $number }
n-moves = { $moves } 步
n-disks = { $disks } 个盘子

Phrase-Move = 把 { $disk } 号盘从 { $from } 移到 { $to }
Phrase-Moves = { n-moves }
Phrase-Cost = 代价 { $cost }
Phrase-MovesAtCost = { n-moves }，总代价 { $cost }

Title-Puzzle = { $disks }，{ $pegs ->
    [3] { "" }
   *[other] { $pegs } 根柱子，
}从 { $start } 移到 { $goal }，{ $rules }
Title-Disks = { n-disks }
Title-Copies = { $sizes } 种大小共 { n-disks }{ $ordered ->
    [true] ，保持顺序
   *[false] { "" }
}
Title-Heights = { $rules }，柱子的高度为 { $heights }
Title-Tower = { $peg }
Title-Position = { $text }
Title-AnotherPeg = 另一根柱子
Title-AnyPeg = 任意一根柱子
Title-Named = { $name ->
    [classic] 经典规则
    [adjacent] 相邻规则
    [cyclic] 循环规则
   *[star] 星形规则
}
Title-Arcs = 允许的移动为 { $arcs }
Title-Priority = 按优先级 { $order } 移动

Objection-NoSuchPeg = 没有这根柱子，本题只有 { $pegs } 根柱子
Objection-SamePeg = 盘子必须移到另一根柱子上，而这一步仍留在 { ENDING($peg, "柱") }
Objection-Forbidden = 规则不允许从 { $from } 移到 { $to }
Objection-EmptyPeg = { ENDING($peg, "柱") }上没有盘子
Objection-WrongDisk = { ENDING($peg, "柱") }最上面是 { $top } 号盘，不是 { $named } 号盘
Objection-LargerOnSmaller = { $disk } 号盘比 { ENDING($peg, "柱") }顶上的 { $under } 号盘大，不能放上去
Objection-FullPeg = { ENDING($peg, "柱") }已经满了，它只能放 { n-disks }

one-at-a-time = 每次移动一根柱子最上面的一个盘子，大盘不能压在小盘上
Instruction-Named = { one-at-a-time }，{ $name ->
    [adjacent] 而且只能移到相邻的柱子
    [cyclic] 而且只能移到右边的下一根柱子，或者从最后一根移到第一根
    [star] 而且只能移到 { ENDING($hub, "柱") }或从 { ENDING($hub, "柱") }移出
   *[classic] 可以在任意两根柱子之间移动
}。
Instruction-EqualSizes = 同样大小的盘子可以叠在一起。
Instruction-Heights = 从左到右，各根柱子最多能放 { $heights } 个盘子。
Instruction-Arcs = { one-at-a-time }，而且只允许这些移动：{ $arcs }。
Instruction-Strategy = { one-at-a-time }；策略总是在 { $order } 中选排在最前的合法移动，但不连续移动同一个盘子。
Instruction-Arc = { $from } → { $to }
Instruction-PricedArc = { $from } → { $to }（代价 { $cost }）
