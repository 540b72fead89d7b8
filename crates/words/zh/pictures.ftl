### What pictures say.

Caption-Title = 汉诺塔：{ $puzzle }
Caption-Start = 初始局面
Caption-After = 第 { $step } 步之后
Caption-Move = 第 { $step } 步：{ $played }
Caption-Fault = 第 { $step } 步（第 { $line } 行）：{ $text }
Caption-Illegal = 违规：{ $objection }
Caption-Waste = 从这一步开始绕路：{ $advice }
Caption-Size = { $size }（{ $optimality ->
    [proved] { proved-least }
    [conjectured] 已知最好，尚未证明
   *[strategy] 按策略走出
}）
Caption-AllOn = 全在 { ENDING($peg, "柱") }
Caption-Dot = 每个点是一个局面。
Caption-LabelledDot = 每个点是一个局面，标签依次自下而上列出 { $pegs } 柱上的盘子。
Caption-Edge = 每条线是一步合法的移动，两个方向都可以走。
Caption-Arrow = 带箭头的线是只能沿箭头方向走的一步。
Caption-Way = 粗线是走过的路线：从橙色点到蓝色点，共 { $size }。
Caption-Steps = 第 { $first }–{ $last } 步
Caption-Step = 第 { $step } 步
Caption-Tree = 每次调用从左到右依次执行它的子调用；彩色框表示移动一步。
Caption-Marked = 标出的调用通向第 { $step } 步：{ $played }。
Caption-PlotTitle = 解出率与题目规模的关系
Caption-PlotLength = 最优解的长度
Caption-PlotTruncated = 虚线：因 token 上限而被截断的回答
Caption-PlotDisks = 盘子数
Caption-PlotRate = 解出率及其 95% 置信区间

proved-least = { $priced ->
    [true] 已证明代价最小
   *[false] 已证明步数最少
}
