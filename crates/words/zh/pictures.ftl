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
Caption-Card = 每个方框是一个局面，从左到右依次是 { $pegs } 柱。
Caption-Edge = 每条线是一步合法的移动，两个方向都可以走。
Caption-Arrow = 带箭头的线是只能沿箭头方向走的一步。
Caption-Way = 粗线是走过的路线：{ $cards ->
    [true] 从橙色方框到蓝色方框
   *[false] 从橙色点到蓝色点
}，共 { $size }。
Caption-Steps = 第 { $first }–{ $last } 步
Caption-Step = 第 { $step } 步
Caption-Tree = 每次调用从左到右依次执行它的子调用；彩色框表示移动一步。
Caption-Marked = 标出的调用通向第 { $step } 步：{ $played }。
Caption-PlotTitle = 解出率与题目规模的关系
Caption-PlotLength = 最优解的长度
Caption-PlotTruncated = 虚线：因 token 上限而被截断的回答
Caption-PlotDisks = 盘子数
Caption-PlotRate = 解出率及其 95% 置信区间

Sheet-Title = 汉诺塔练习
Sheet-Pupil = 姓名：____________________　　日期：________________
Sheet-Task = 请{ $priced ->
    [true] 以最小的代价
   *[false] 用最少的步数
}从初始局面走到目标。每个格子写一步，例如 { $from }→{ $to }。格子不一定都要用上。
Sheet-Start = 第 { $number } 题：初始局面
Sheet-Goal = 目标
Sheet-Key = 参考答案
Sheet-OtherAnswers = 每个答案都是一个最优解。其他合法、到达目标而且同样好的走法也算对。
Sheet-Answer = 第 { $number } 题：共 { $size }

proved-least = { $priced ->
    [true] 已证明代价最小
   *[false] 已证明步数最少
}
