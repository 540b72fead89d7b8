### What is said during a game.

Play-Keys = 字母、数字、鼠标或方向键加回车：拿起和放下 | u 撤销 | r 重做 | h 提示 | 空格 演示 | +/- 速度 | Home 重来 | q 退出
Play-ShowingKeys = 空格 播放或暂停 | 左右方向键 单步 | +/- 速度 | Home 重来 | 柱子的字母 自己接着走 | q 退出
Play-SmallWindow = 窗口太小。请放大窗口，或者按 q 退出。
Play-Moves = 步数 { $moves }
Play-Cost = 代价 { $cost }
Play-Best = { $proved ->
    [true] 最优
   *[false] 已知最好
} { $amount }
Play-ToGo = 还需 { $amount }
Play-NoWay = （无解）
Play-Unknown = （未知）
Play-Pace = 演示中，每步 { $milliseconds } 毫秒
Play-Greeting = 选择一根柱子，拿起它最上面的盘子。
Play-Hint = 提示：{ $step }。
Play-Empty = { ENDING($peg, "柱") }上没有盘子。
Play-InHand = 已拿起 { $disk } 号盘。请选择放到哪根柱子上。
Play-PutBack = 已放回原处，不算一步。
Play-NotAllowed = 不能这样走：{ $objection }。
Play-Illegal = 第 { $step } 步（第 { $line } 行的“{ $text }”）违规：{ $objection }。
Play-ListEnds = 步骤到此结束。{ $headline }。
Play-NothingToRedo = 没有可以重做的步骤。
Play-Waste = 从这一步开始绕路：{ $played }；{ $advice }。
Play-Moved = 已{ $step }。
Play-Undone = 已撤销：{ $step }。
Play-AtStart = 回到了初始局面。
Play-LongSearch = 找出走法需要长时间搜索，可以使用 { OPTION("search") }。
Play-SolvedBest = 完成！用了 { n-moves }，{ $proved ->
    [true] 这是最优解
   *[false] 达到了已知最好的结果
}！
Play-Solved = 完成！用了 { n-moves }。
Play-SolvedWorse = 完成！用了 { $spent }。{ $proved ->
    [true] 最优解
   *[false] 已知最好的解
}只需 { $best }。
Play-DeadEnd = { Remark-DeadEnd }
