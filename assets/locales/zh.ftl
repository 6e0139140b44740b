# Translated from English by a language model, and not checked by a native speaker.
# docs/translating.md says how to correct it.
#
# mark, stone, disc = 棋子; cell = 格子; point = 点; Black, White = 黑方, 白方; play Black = 执黑
# move = 着法 (第 3 手; 3 步获胜); line = 连线, in analysis 变化; main line = 主线; draw = 和棋
# gomoku = 五子棋; Renju = 连珠; freestyle = 无禁手; pass = 停一手 (button: 停着); swap = 交换; fifth-move offer = 打点
# four = 冲四 (四 where it may be open); open four = 活四; open three = 活三; closed three = 眠三
# solid three = 连三; broken three = 跳三; four-three = 四三; double three = 三三; double four = 四四
# overline = 长连; foul = 禁手; forbidden point = 禁手点; trap on it = 抓禁; win by fours = 连续冲四胜
# threat = 威胁; fork = 双杀; stacked threat = 叠加威胁; zugzwang = 迫移; quiet move = 做棋
# game = 对局, as a record 棋谱; position = 局面; review = 复盘; book = 定式库; diagram = 棋图
# rating = 等级分; rated = 计分; undo = 悔棋; friend = 好友; by post = 通信对局; puzzle = 题目; rush = 闯关
# minimax = 极小极大; alpha-beta = α-β 剪枝; negamax = 负极大值; expectimax = 期望最大
# Monte Carlo tree search = 蒙特卡洛树搜索; select, expand, play out, back up = 选择, 扩展, 模拟, 回传; round = 轮
# iterative deepening = 迭代加深; its pass = 遍; transposition table = 置换表; chance node = 机会节点
# cut = 剪枝; bound = 界; guess = 估值; score = 分值; lesson = 课 in Learn, 课件 in the lab; slide = 幻灯片
# sheet = 作业纸; key = 标准答案; a student's answers = 答卷; to mark = 批改

language-name = 简体中文

## Tabs

tab-play = 对弈
tab-play-tip = 当前对局和你的对手
tab-learn = 学习
tab-learn-tip = 课程、题目和你的进度
tab-study = 研究
tab-study-tip = 逐手回看对局，从中学习
tab-lab = 实验
tab-lab-tip = 观察极小极大和 α-β 剪枝如何思考，并测量性能
tab-games = 棋谱
tab-games-tip = 你的对局、战绩和文件
tab-options = 设置
tab-options-tip = 主题、语言、大小和声音
page-tree = 树图
page-tree-tip = 观察极小极大和 α-β 剪枝如何思考
page-practice = 练习
page-practice-tip = 手动搜索一棵树并检查对错，或布置作业
page-timing = 测速
page-timing-tip = 测量并比较各种算法
page-review = 复盘
page-review-tip = 本局的失误，以及错在哪里
page-engine = 引擎
page-engine-tip = 当前局面的最佳变化和证明
page-notes = 注释
page-notes-tip = 写评注，在棋盘上加标签和符号
page-games = 棋谱
page-games-tip = 数据库或你自己的对局在此局面下过什么
page-moves = 着法
page-moves-tip = 本局的着法和变化
page-lessons = 课程
page-lessons-tip = 边下边学，一步步掌握一种棋
page-puzzles = 做题
page-puzzles-tip = 训练、每日一题和你的错题
page-progress = 进度
page-progress-tip = 你的等级分、星星、课程和专题

## Status

your-turn = 轮到你了
mark-to-move = 轮到 { $mark }
thinking = { $player }正在思考…
paused = 已暂停
you-win = 你赢了！
player-wins = { $player }获胜
mark-wins = { $mark } 获胜
name-to-move = 轮到{ $name }
name-wins = { $name }获胜
dealing = 正在寻找均势开局…
variation-won = 此变化 { $mark } 胜
variation-drawn = 此变化为和棋
pair = { $first } – { $second }
draw = 和棋
ending-line = 连成 { $k } 子
ending-boards = 三个小棋盘连成一线
ending-own-line = { $loser }连成一线，判负
ending-full-board = 双方都没有连成一线
ending-dead-board = 双方都已无法连成一线
ending-repetition = 同一局面第三次出现
ending-resignation = { $loser }认输
ending-time = { $loser }超时
ending-foul = { $loser }因禁手判负
ending-forfeit = { $player }被判负
ending-agreement = 双方同意
ending-abandonment = { $loser }离线未归
ending-both-claimed = 双方都在对方离线时申请了判胜
ending-unstated = 文件中记录的结果
result-stands = 对局本身的结果不变：{ $outcome }。
players-changed = 对局中途换过棋手，因此不计入战绩。
unfinished = 未下完
progress = 局面数：{ $nodes }
progress-depth = 深度 { $depth } · { $nodes } 个节点
rule-plain = 连成 { $k } 子获胜。
rule-or-more = 连成 { $k } 子或更多获胜。
rule-exact = 恰好连成 { $k } 子获胜。
rule-ultimate = 赢下连成一线的三个小棋盘。你下的格子决定对手下哪个小棋盘。
rule-vanishing = 连成三子获胜，但下第四子时，你最早的一子会消失。
rule-gravity = 棋子会落到底部。连成 { $k } 子获胜。
rule-misere = 谁连成 { $k } 子谁输。
rule-renju = 连成五子获胜。黑方不得下三三、四四或长连。
rule-caro = 连成 { $k } 子获胜，两端都被堵住的除外。更长的连线一律获胜。
rule-caro-exact = 恰好连成 { $k } 子获胜，两端都被堵住的除外。
named-freestyle = 无禁手
named-standard = 标准
named-renju = 连珠
named-caro = Caro
named-caro-exact = 严格 Caro
which-rule = 当前规则
rule-assumed = 棋谱未注明规则，暂按“{ $rule }”处理。实际用的是哪种？
assumed = { $rule }（假定）
cannot-change-rule = 这局棋不可能是按“{ $rule }”规则下的：{ $cause }。
move-number = 第 { $number } 手
is-rated = 计分对局，使用提示或悔棋则不计分
is-conceded = 不用提示和悔棋下完本局，否则仍记为负
unrated-helped = 不计分：用过辅助或悔过棋
unrated-changed = 不计分：换过棋手
unrated-elsewhere = 不计分：从摆好的局面开始
unrated-dealt = 不计分：开局是随机选的
unrated-earlier = 不计分：始于旧版本
unrated-conceded = 你离开时本局已记为负，现在仍记为负
no-longer-rated = 你研究了“对弈”中那局棋的局面，该局不再计分。
looking-back = 正在回看。点击棋盘返回
clock-stopped = 棋钟已停
wrong-board = 请下在高亮的小棋盘里，这是上一手指定的。
refused-inside = 这一子必须下在红框之外。
refused-outside = 这一子必须下在框内。
refused-offer = 这个点或它的对称点已经打过了。
refused-pick = 请从打点中选一个。
refused-choose = 请先选择执黑还是执白。
foul-overline = { $cell } 是黑方的禁手点：会形成长连（六子或更多）。
foul-double-four = { $cell } 是黑方的禁手点：会同时形成两个四。
foul-double-three = { $cell } 是黑方的禁手点：会同时形成两个活三。
unrates = 之后本局不再计分。
mood-calm = 对手很平静
mood-thinking = 对手正在思考
mood-pleased = 对手很得意
mood-worried = 对手有点担心

## Stones. While the board has stones, the message KEY-stones is used in place of KEY.
## The side-… messages are for languages with cases: inside a sentence, after "of", before "stone", after "play as".

side = { $mark ->
    [X] 黑方
   *[O] 白方
}
side-inside = { $mark ->
    [X] 黑方
   *[O] 白方
}
side-of = { $mark ->
    [X] 黑方
   *[O] 白方
}
side-stone = { $mark ->
    [X] 黑
   *[O] 白
}
mark = { $mark }
mark-stones = { side }
mark-to-move-stones = 轮到{ side }
mark-wins-stones = { side }获胜
variation-won-stones = 此变化{ side }胜
who-plays-stones = 谁执{ side-with }
name-of-stones = { side }的名字
play-as-stones = 执{ side-with }
puzzle-prompt-stones = 你执{ side-with }
task-stop-stones = 执{ side-with }，阻止对手 { $moves } 步获胜
miss-loses-stones = { $moves ->
    [1] { side }随即获胜
   *[other] { side }随后 { $moves } 步获胜
}
played-move-stones = 第 { $number } 手：{ side }下在 { $cell }。
retry-prompt-stones = 为{ side }找一手更好的棋
flaw-missed-win-stones = { $cell } 错过了成五的机会。
flaw-missed-block-stones = { $cell } 漏看了对手的四，对手可在 { $reply } 成五。
mark-counts-stones = 黑子：{ $x }。白子：{ $o }。
games-legend-stones = 此局面下过的着法、局数和{ side }的得分率。
own-games-legend-stones = 你的对局中的着法和{ side }的得分率。

## A game of gomoku

opening = 开局
game-settings = 对局设置
settings-done = 完成
settings-done-tip = 继续对局
players = 棋手
own-side = 你执哪方，谁先下
sides = 各执哪方，谁先下
swap-sides = 双方互换
rule-and-opening = 规则和开局
time = 用时
no-clock = 不计时
you-play = 你执{ side-with }
opening-free = 自由
opening-free-tip = 开局不受限制，黑方优势很大。
opening-fair = 均势开局
opening-fair-tip = 开局随机摆好几个棋子，双方机会均等。再来一局时沿用同一开局，黑白互换。
opening-swap2 = Swap2
opening-swap2-tip = 一方摆三个子。另一方选择黑白，或再摆两个子，让前者来选。
opening-swap = 交换
opening-swap-tip = 三手交换：一方摆三个子，另一方选择黑白。
opening-pro = Pro
opening-pro-tip = 黑方第一子下在天元，第二子须下在中央 5 × 5 之外。
opening-long-pro = Long Pro
opening-long-pro-tip = 黑方第一子下在天元，第二子须下在中央 7 × 7 之外。
opening-taraguchi-10 = 塔拉山口-10
opening-taraguchi-10-tip = 前五手依次下在以天元为中心、逐渐扩大的方框内，每手之后都可交换。黑方也可以在第五手打十个点，由白方选一个。
opening-soosyrv-8 = 索索夫-8
opening-soosyrv-8-tip = 三手之后可以交换。白方下第四手，并指定黑方第五手的打点数，最多八个。之后可以再次交换。
opening-yamaguchi = 山口
opening-yamaguchi-tip = 一方摆三个子，并指定黑方第五手的打点数。另一方选择黑白。
opening-rif = 经典（RIF）
opening-rif-tip = 一方摆三个子，另一方选择黑白。之后黑方五手两打。
announce-offers = 请指定黑方第五手的打点数。数目越多，对白方越有利。
offers-ahead = 黑方第五手的打点数：{ $count }。
computer-announces = 电脑正在决定打点数。
strict = 比赛模式
strict-tip = 可以停一手，双方连续停一手即为和棋。不标出禁手点，下出禁手判负。
pass-turn = 停着
pass-turn-tip = 这一手不落子。如果对手也停一手，即为和棋。
clock = 棋钟
clock-tip = 超时者判负。第一手之后开始计时。
minutes = 每方分钟数
minutes-tip = 每位棋手整局可用的时间
increment = 每手加秒
increment-tip = 每下一手，就给该方加上这些时间
thinking-time = 大师每手秒数
thinking-time-tip = 即使棋钟上还有时间，大师的思考也不会超过这个时长。
colours-stay = 黑白不变
colours-alternate = 轮流执黑
rematch = 再来一局
place-anywhere = 在任意位置摆一个{ side-stone }子。
place-in-centre = 在天元摆一个{ side-stone }子。
place-within = 在中央 { $side }×{ $side } 之内摆一个{ side-stone }子。
place-outside = 在中央 { $side }×{ $side } 之外摆一个{ side-stone }子。
then-other-picks = { $more ->
    [0] 随后由对手选择黑白，所以要保持均势。
    [1] 之后再摆一子，就由对手选择黑白。
   *[other] 之后再摆两子，就由对手选择黑白。
}
offer-stones = 请为黑方第五手打点，各点不得互相对称。再次点击可撤回。还需打 { $left } 个点。
pick-offer = 你执白。点击你想给黑方留下的打点，然后落子。
pick-colour = 请选择黑白。下一手轮到{ side }。
side-with = { $mark ->
    [X] 黑
   *[O] 白
}
computer-places = 电脑正在摆子。
computer-offers = 电脑正在打点。
computer-picks-offer = 电脑正在选择打点。
computer-picks-colour = 电脑正在选择黑白。
computer-took = { $player }选择执{ side-with }。
take-colour = 执{ side-with }
choice-keep-tip = 双方不交换
choice-swap-tip = 双方交换黑白，棋子不动。
choice-add-two = 再摆两子
choice-add-two-tip = 摆一个白子和一个黑子，让对手选择黑白
choice-offer-ten = 继续执黑，打十个点
choice-offer-ten-tip = 第五手在任意位置打十个点。白方选一个，之后不再交换。
resign = 认输
resign-tip = 结束对局，记为负
resign-title = 要认输吗？
resign-text = { $player }将输掉本局。
resign-own-text = 你将输掉本局。
offer-draw = 提和（轮到你时）
draw-title = 同意和棋吗？
draw-text = { $player }提和。
accept-draw = 同意
accept-draw-tip = 以和棋结束对局
draw-declined = { $player }拒绝和棋。

## Players

who-plays = 谁执 { $mark }
company-two = 双人
company-two-short = 双人
company-two-tip = 两人在同一屏幕上轮流下棋
you = 你
unnamed-player = 棋手 { $mark }
unnamed-player-stones = { side }
add-name = 点击起名
plays = 执 { $mark }
plays-stones = 执{ side-with }
rating-of = 等级分 { $rating }
rating-guess = 约 { $text }
level-and-rating = { $level } · 等级分 { $rating }
your-name = 你的名字
name-of = { $mark } 方的名字
play-as = 执 { $mark }
first-move = 谁先下
first-you = 你先下
first-computer = 电脑先下
first-named = { $name }先下
first-in-turn = 轮流先下
strength = 棋力
strength-tip = 对手的等级分。高出 200 分的棋手，得分率约为 75%。
level-tip = 等级分 { $rating }。{ $sight }
match-me = 自动匹配
match-me-tip = 每局开始前，选一位与你棋力相当的对手
own-rating = 你的等级分
own-rating-tip = 等级分表示你下这种棋的水平，战胜电脑就会上升。下满几局计分对局之前，它只是估计值。
rating-change = 你的等级分为 { $rating }（{ $change }）
player-human = 真人
player-beginner = 入门
player-easy = 简单
player-medium = 中等
player-hard = 困难
player-master = 大师
player-rated = { $level }（{ $rating }）
player-minimax = 极小极大
player-alpha-beta = α-β 剪枝
player-expectimax = 期望最大
player-mcts = 蒙特卡洛
player-deepening = 迭代加深
character-chick = 小鸡
character-rabbit = 兔子
character-cat = 小猫
character-fox = 狐狸
character-owl = 猫头鹰
character-mouse = 老鼠
character-frog = 青蛙
character-bear = 棕熊
character-panda = 熊猫
character-wolf = 灰狼
character-monkey = 猴子
character-tiger = 老虎
style-mouse = 刚学会下棋，总把棋子挤在一起。
style-frog = 喜欢跳到空旷的地方。
style-bear = 喜欢贴着你的棋子下。
style-panda = 从不急着进攻。
style-wolf = 一有机会就制造威胁。
style-monkey = 先设下陷阱，再伺机收网。
style-tiger = 一心要占中心。
style-unbeatable = 下这种棋从不会输，所以下和就能得一颗星。
ladder = 选择对手
ladder-text = { $game }：每赢一局计分对局得一颗星，每位对手最多三颗。
stars-earned = 星星：{ $count }/3
next-opponent = 下一位：{ $player }
perfect-draw = 你逼和了完美的对手！
handicap = 让子
handicap-tip = 第一手之前，一方预先摆在棋盘上的棋子
no-handicap = 不让子
handicap-for = { $name } +{ $count }
sees-beginner = 只顾自己连线，常常漏看你的。
sees-easy = 能挡住一条线，同时来两条就可能漏看。
sees-medium = 能看出双杀和一部分双重威胁。
sees-hard = 深谋远虑，偶有失误。
sees-master = 小棋盘上无懈可击，任何棋盘上都很强。
looks-beginner = 常常漏看你的威胁。
looks-easy = 大致只能看到你的下一步。
looks-medium = 能往后算几步。
looks-hard = 深谋远虑，偶有失误。
looks-master = 在一秒内尽可能往深处算。
sees-minimax = 尝试每一步和每一种应手。
sees-alpha-beta = 跳过无关分支的极小极大搜索。
sees-expectimax = 凡由随机决定之处都取平均值。对局时，它假定你随机应对。
sees-mcts = 下大量随机对局，其中大部分用在表现最好的着法上。
sees-deepening = 每次多算一步的 α-β 剪枝，直到时间用完。
score-line = { $wins } 胜 { $draws } 和 { $losses } 负
reset-score = 比分清零
reset-score-tip = 从 0–0 重新开始
score-was-reset = 比分已恢复为 0–0。
depth = 深度
depth-tip = 搜索往后算多少步（双方合计）之后改用估值
less = 减少
more = 增加

## Profiles

add-profile = 添加棋手
add-profile-tip = 让另一个人拥有自己的等级分、进度和棋谱
change-profile = 棋手
change-profile-tip = 选择由谁来下，或添加棋手
who-is-playing = 谁来下棋？
playing-as = 当前棋手：{ $name }。点击切换。
profile = 棋手
profile-first = 先给自己起个名字。此前在这里下过的棋仍归你所有。
profile-new = 接下来是新棋手，一切从零开始。
profile-name = 名字
profile-name-taken = 这个名字已经有人用了。
profile-save = 保存
profile-save-tip = 使用这个名字和头像
profile-is-open = 当前棋手
now-playing = 当前棋手：{ $name }。每位棋手都有自己的对局。
profile-never-played = 你们还没有交过手。
profile-record = 你对这位棋手的战绩：{ $score }
profile-open-tip = 继续这位棋手的对局和进度
profile-edit = 修改{ $name }的名字或头像
profile-remove = 移除这位棋手
profile-remove-tip = 将棋手移出列表，不会删除其文件。
profile-removed = 已将{ $name }移出列表。
seat-profile = 谁执这一方
profile-first-title = 你的名字
profile-new-title = 新棋手
seat-visitor = 其他人
help-heading = 辅助
stop-rush = 停止
stop-rush-tip = 立即结束闯关

## A friend

company-friend = 好友
company-friend-short = 好友
company-friend-tip = 与不在身边的好友对弈
player-friend = 好友
waiting-title = 与好友对弈
waiting-detail = 好友加入后对局开始
first-friend = 好友先下
own-mark = 你执 { $mark }
own-mark-stones = 你执{ side-with }
invite = 邀请
invite-tip = 生成给好友的链接，实时对弈
invite-text = 请先选好棋种、执哪方和用时。发出邀请之前不会发送任何内容。
by-post = 通信对局
by-post-tip = 每下一手就给对方发一个链接。不计时，也不必同时在线。
paste-invitation = 加入
paste-invitation-tip = 粘贴好友发来的链接或邀请码
invitation = 邀请
invitation-coming = 正在准备邀请…
invitation-text = 把链接发给一位好友，或让对方扫码。对方加入之前，请不要关闭游戏。
invitation-picture = 邀请二维码
copy-invitation = 复制链接
copy-invitation-tip = 以链接形式复制邀请
copy-code = 复制邀请码
copy-code-tip = 复制不带网址的邀请，可粘贴到游戏中
copied-invitation = 邀请已复制，请粘贴到消息中。
show-invitation = 显示邀请
show-invitation-tip = 链接、邀请码和二维码
invitation-is-open = 正在等待好友打开邀请。
invitation-is-taken = 这个邀请已被别人使用，请再要一个。
unnamed-inviter = 好友
friend-invites = { $player }邀请你对弈。
friend-writes = { $player }邀请你进行通信对局。
accept-invitation = 接受
accept-invitation-tip = 按这些条件接受对局
joins-by-relay = 将直接或通过中继 { $relay } 连接好友
joins-directly = 你和好友没有共同的中继，只有在同一网络中才能连接。
joins-by-post = { $count ->
    [0] 你们每下一手就给对方发一个链接。
    [1] 目前已下 1 手。你们每下一手就给对方发一个链接。
   *[other] 目前已下 { $count } 手，但这里没有这局棋的记录。你们每下一手就给对方发一个链接。
}
link-is-own = 这是你自己的链接，请发给好友。
link-is-from-here = 这个链接是在本机生成的。如果是你自己的，请把它发给好友。
friend-game-is-over = 那局棋已经结束，可在“棋谱”页找到。
friend-is-called = { $player }还没有响应。双方都要打开游戏，并让它显示在屏幕上。
friend-is-lost = { $player }未连接。双方都回来后，对局继续。
friend-has-left = { $player }关闭了游戏。对方回来后可以继续。
friend-is-away = { $player }未连接。
friend-has-gone = { $player }已离开。
friend-has-moved = { $player }已落子。
friend-has-offered = { $player }发来一个请求，请到“对弈”页查看。
offer-is-agreed = 双方都已同意，等双方都连接后生效。
friend-opens = 开局阶段，现在轮到好友。
friend-broke = 连接已关闭，因为对方程序发来了{ $breach }。你的对局已保留。
friend-accuses = 对方程序关闭了连接，称收到了{ $breach }。你的对局已保留。
breach-illegal-move = 不合规则的着法
breach-repeated = 重复的消息
breach-out-of-turn = 不合次序的消息
breach-false-clock = 虚假的棋钟时间
breach-false-claim = 等待时间未满就提出的判胜申请
breach-no-consent = 未经同意的更改
breach-oversized = 过长的消息
breach-flood = 过多的消息
breach-other-version = 其他版本的消息；双方都需要最新版的 Tic-Tac-Tree
breach-garbled = 无法理解的消息
breach-out-of-step = 不一致的对局记录
relay-is-down = 无法访问中继，只有同一网络中的好友才能连接。
line-failed = 无法使用网络：{ $cause }
live-is-off = 这里已关闭好友实时对局，通信对局仍可使用。
bad-relay = TICTACTREE_RELAY 的值是“{ $text }”。它必须是形如 https://relay.example.org 的地址，或者 none、off。
reconnect = 重新连接
reconnect-tip = 尝试继续对局
claim = 申请判胜
claim-in = { $seconds } 秒后可申请判胜
claim-tip = 好友已离线一分钟，结束对局并判你获胜
accept = 同意
accept-tip = 同意这个请求
decline = 拒绝
decline-tip = 拒绝这个请求
ask-take-back = 请求悔一步棋
offer-friend-draw = 提和。下一手落子之前有效。
friend-offers-draw = { $player }提和。
friend-offers-take-back = { $player }请求悔棋。
friend-offers-rematch = { $player }想再来一局。
friend-offers-game = { $player }提议另下一局：{ $game } · { $terms }
own-offers-draw = 你已提和。
own-offers-take-back = 你已请求悔棋。
own-offers-rematch = 你已提议再来一局。
own-offers-game = 你已提议另下一局：{ $game } · { $terms }
friend-declines = { $player }拒绝了。
greet = 问候
greet-tip = 给好友发一句问候
greeting-hello = 你好！
greeting-good-luck = 祝你好运！
greeting-nice-move = 好棋！
greeting-oops = 哎呀！
greeting-good-game = 这局真精彩！
greeting-goodbye = 再见！
friend-says = { $player }：{ $words }
you-say = 你：{ $words }
letter-is-due = 现在请把链接发给好友。
letter-is-awaited = 收到好友的链接后，打开它或粘贴到这里。
letter-is-last = 请发出最后这个链接，让好友知道结果。
copy-letter = 复制链接
copy-letter-tip = 把对局复制为给好友的链接。之后就不能悔棋了。
copied-letter = 链接已复制，请发给好友。
paste-letter = 粘贴回复
paste-letter-tip = 粘贴好友发回的链接
letter-is-old = 这一手你已经收到过了。
letter-rewrites = 它改动了之前的着法或对局条件。你的对局保持不变
letter-has = 其中含有{ $breach }。你的对局保持不变
leave-friend-text = 好友会得知你已离开，一分钟后可以申请判胜。对局会保留在“棋谱”页。
leave-invitation-text = 你离开期间邀请无法使用。它会保留在“棋谱”页。
leave-letter-text = 你还没有复制最后的链接，好友将无法得知结果。
leave-friend-waiting-text = 你与好友的连接将断开。
help-is-off = 与好友的对局结束之前，这种大小的棋盘不能使用提示和分析。
use-abstract-tree = 搜索抽象的树
use-abstract-tree-tip = 只有数字、没有棋盘的树

## Boards

board-name = { $width } × { $height }，连 { $k } 子
choose-game = 选择棋种
game-classic = 经典井字
game-ultimate = 终极井字
game-vanishing = 消失井字
game-gravity = 重力棋
game-misere = 反井字
game-four = 四子棋
game-gomoku = 五子棋
game-standard = 标准五子棋
game-renju = 连珠
game-caro = Caro
game-caro-exact = 严格 Caro
game-on-board = { $game } { $width } × { $height }
custom-board-line = 棋盘最大 22 × 22，连几子获胜由你决定。
kind-in-a-row = 连线
kind-in-a-row-tip = 谁连成一线谁赢
kind-gravity = 重力
kind-gravity-tip = 棋子会落到所在列的底部
kind-misere = 反向
kind-misere-tip = 谁连成一线谁输
custom-board = 自定义…
custom-board-title = 自定义棋盘
width = 宽度
width-tip = 3 至 22 列
height = 高度
height-tip = 3 至 22 行
line-length = 连子数
line-length-tip = 3 至 8，且不超过棋盘的长边
keep-playing = 接着下
leave-title = 要离开本局吗？
leave = 离开
leave-tip = 搁置本局，以后可在“棋谱”页继续。
leave-text = 当前对局将被搁置，以后可在“棋谱”页继续。
leave-rated-text = 当前是计分对局，下完之前暂记为负。以后可在“棋谱”页继续。
switch-title = 要更换对手吗？
switch = 更换
switch-tip = 从当前局面起，与另一位对手继续下
switch-text = 本局是计分对局。换对手继续下的话，本局记为负。
go-on-title = 要继续那局棋吗？
go-on = 继续
go-on-tip = 从上次停下的地方继续这局棋
lost-for-now = 暂记为负 · 继续
only-look = 只在“研究”中查看
only-look-tip = 打开副本，两局棋都保持不变。
game-put-aside = 上一局已保留在“棋谱”页。
rated-game-put-aside = 上一局已保留在“棋谱”页，下完之前暂记为负。
undo-notice = 撤销
undo-notice-tip = 恢复原样
start-game = 开始
start-game-tip = 开始新对局
cancel = 取消
close = 关闭
close-tip = 关闭此窗口（Esc）
cell-empty = 空
cell-last = 最后一手
cell-cursor = 光标
cell-fading = 即将消失
cell-closed = 不可落子
cell-offered = 打点

## Playing

new-game = 新对局
best-play-draws = 双方都不出错时，经典井字总是和棋。其他棋种就不一样了。
try-game = 试试{ $game }
hint = 提示
review = 复盘
review-tip = 逐手回看对局，找出失误
resume = 继续下
move-now = 立即落子
hint-coming = 正在寻找好棋…
hint-builds = 下 { $cell } 机会最大。
hint-value = 按最佳下法：{ $value }。
value-win = 胜
value-draw = 和
value-loss = 负
value-win-in = { $moves } 步胜
value-loss-in = { $moves } 步负
value-estimate = 胜算约 { $percent }%

## Ideas. In a language with cases, idea-… is the object of "makes" and of "look for".

idea-threat = 威胁
idea-fork = 双杀
idea-prepare-fork = 双杀的雏形
idea-double-threat = 双重威胁
idea-four = 冲四
idea-open-four = 活四
idea-open-three = 活三
idea-four-three = 四三
idea-double-three = 三三
idea-double-four = 四四
idea-vcf = 连续冲四胜
idea-forbidden-point = 抓禁
idea-stacked-threat = 叠加威胁
idea-waiting-threat = 潜伏威胁
idea-zugzwang = 迫移局面
idea-vanishing-trap = 针对将消失棋子的威胁
idea-quiet = 好形
does-make = 形成{ $idea }
does-vcf = 开始连续冲四取胜
does-win = 直接获胜
does-block = 挡住对手的连线
does-stop-fork = 化解双重威胁
does-stop-three = 挡住活三
does-win-board = 赢下一个小棋盘
does-save-board = 保住一个小棋盘
does-free-move = 让对手可以任意落子
does-corner = 让对手下哪里都会连成一线
does-safe = 不会连成一线
does-own-line = 连成一线而告负
does-quiet = 暂不构成威胁
move-does = { $cell } { $does }。
seek-attack = 找一手能形成{ $idea }的棋。
seek-win = 你可以直接获胜。
seek-block = 对手就要赢了，快挡住连线。
seek-stop-fork = 对手正在准备双重威胁，快化解它。
seek-stop-three = 对手有活三，快挡住它。
seek-win-board = 你可以赢下一个小棋盘。
seek-save-board = 有个小棋盘很危险，快保住它。
seek-corner = 你可以让对手没有安全的格子可下。
seek-safe = 找一个不会连成一线的格子。
seek-own-line = 已经无路可走了。
seek-quiet = 现在不必制造威胁，找一手对以后有利的棋。
seek-too-late = 对手下一手就能获胜，已经来不及阻止了。
seek-block-and-attack = 挡住对手的连线，同时形成{ $idea }。
hint-idea = { $sought }再点一次提示可查看位置。
hint-area = { $sought }就在标出的区域内。
hint-play = 下在 { $cell }。
show-threats = 显示威胁

## Learn. A lesson is translated by messages learn-ID and learn-ID-STEP-say, -right and -wrong.

course = 教程
course-how-to-play = 玩法入门
course-classic = 经典井字不败之道
course-gravity = 重力棋
course-gomoku = 五子棋
course-renju = 连珠的禁手
course-swap2 = Swap2
course-progress = { $course } · { $done }/{ $count }
course-open-tip = 继续学习这套教程
lesson-step = { $title }，第 { $step }/{ $steps } 步
lesson-open-tip = 开始这一课
lesson-done-tip = 这一课已学完，可以再学一遍。
lesson-unknown = 此版本没有这一课。请更新游戏后再打开链接。
next-step = 下一步
next-step-tip = 完成这一步后继续
next-lesson = 下一课
next-lesson-tip = 完成这一步后继续
play-it = 去下棋
play-it-tip = 用这种棋对弈一局
how-to-play = 玩法入门
how-to-play-tip = 一分钟学会{ $game }
not-now = 以后再说。这一课仍可在“学习”页找到。
progress-games = 等级分和星星
progress-no-games = 不用提示、不悔棋，与电脑对弈即可获得等级分。每赢一局得一颗星。
progress-no-themes = 做几道题，就能看出你擅长和薄弱的专题。
stars-in-all = 星星：{ $count }/{ $most }
theme-is-strong = 擅长
theme-is-weak = 薄弱
theme-record = 一次做对 { $solved }/{ $tried }
theme-train-tip = 训练这个专题

## Opening books

page-book = 定式
page-book-tip = 当前定式库的着法、引擎对它们的结论，以及背谱练习
format-books = 定式库
format-lib = RenLib 棋库
open-book = 打开定式库…
open-book-tip = RenLib 棋库、SGF 文件或数据库，按局面查询
new-book = 新建定式库…
new-book-tip = 为当前棋盘和规则新建一个空的定式库
book-size = 着法数：{ $count }
book-added = { $file } 新增了 { $count } 个着法。
book-add = 把棋盘上的变化连同评注和标签加入定式库
book-merge = 并入另一个定式库或棋谱文件…
book-copy = 保存副本，附上引擎的结论，方向与棋盘一致…
book-close = 关闭定式库
book-branches = 变化
book-branches-tip = 定式库在此局面的着法，不论次序如何、是否旋转或镜像
book-search = 搜索
book-search-tip = 评注或标签中的文字
book-errands = 分析
book-errands-tip = 让引擎深挖定式库，或核验其中的胜负标注
book-drill = 背谱
book-drill-tip = 凭记忆下出定式库中一方的着法
book-node = 转到 { $move }
book-ends = 定式到此为止。
not-in-book = 定式库中没有这个局面。按 + 可加入此变化。
book-other-game = 这个定式库属于另一棋种：{ $game }。
book-found = 已显示：{ $shown }/{ $count }
book-is-gone = 定式库 { $file } 已不在原来的位置，请重新打开。
book-is-database = 这个定式库由棋谱文件生成，而原文件不会被改动；请保存定式库的副本，再打开副本
book-is-garbled = 其中的注释是乱码，写入后会丢失；请先选择正确的字符编码
book-left-out = 有 { $count } 局因着法不合规则、从摆好的局面开始或规则不同而未收入。
cannot-add-to-book = 未向定式库加入任何内容：{ $cause }。
branch-estimate = 估计：{ $worth }，深度 { $depth }
branch-label = 文件中的标签：{ $text }
branch-transposes = 定式库以另一种次序下成此局面
branch-analysed = 这一手是引擎找到的，定式库中没有
same-as = 对称点：{ $cells }
book-deepen = 深挖
book-deepen-tip = 从当前局面起分析最重要的变化，直到你叫停
book-check = 核验标注
book-check-tip = 尝试证明文件的标签和评注所称的胜负
book-errands-intro = 引擎的结论显示在定式库的着法旁，并保存在定式库旁边的一个文件中。
book-deepening = 正在深挖。你做别的事时也会继续。
book-checking = 正在核验。你做别的事时也会继续。
book-deepened = 搜索次数：{ $searches } · 已有结论的局面：{ $verdicts }
book-checked = 推翻：{ $refuted } · 证实：{ $confirmed } · 未定：{ $open } · 剩余：{ $left }
book-no-claims = 没有标签或评注标明胜负。胜负标注形如 W、L 或“黑胜”。
claim-of-win = “{ $text }”标为胜
claim-of-loss = “{ $text }”标为负
drill-intro = 转到一个分支，选择你执哪方。另一方的变化由电脑来下。
drill-as = 执{ side-with }
drill-as-tip = 练习此局面之后的变化
drill-repeat = 今天要复习的变化：{ $count }
drill-repeat-tip = 下错的变化会在 1、3、7、21 天后再次出现
drill-asks = 请下出定式库中{ side }的着法。
drill-done = 这个变化到此结束。
drill-away = 棋盘已偏离正在练习的变化。
drill-wrong = 定式是 { $answers }，不是 { $move }。
drill-refuted = { $cell } 可以破解：{ $worth }。
drill-reply = 引擎应以 { $cell }。对{ side }而言：{ $worth }。
drill-score = 正确：{ $right } · 错误：{ $missed }
drill-again = 换个变化
drill-again-tip = 从同一局面重新开始
drill-return = 重试
drill-return-tip = 回到需要你落子的局面
drill-stop = 停止
drill-stop-tip = 结束背谱
renju-openings = 从连珠开局开始…
renju-openings-tip = 连珠的 26 种开局
renju-opening = 开局：{ $name }
renju-opening-name = { $code } { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
   *[other] { $name }
}
even-move = 平衡一手
even-move-tip = 找出下完后双方均势的一手
even-pair = 平衡两手
even-pair-tip = 找出摆完后双方均势的两个子，用于 Swap2
most-even = 最均衡的排在前面
no-opinion = 不参考其他程序
opinion-of = 参考 { $name }
opinion-tip = 同时询问另一个程序。它的着法以名称首字母标在棋盘上，不算证明。
no-opinion-given = 它没有给出着法：{ $cause }。
game-details = 棋手、赛事和结果
game-details-tip = 查看和修改棋谱信息
details-player = 执{ side-with }棋手
details-event = 赛事
details-round = 轮次
details-date = 日期
details-result = 对局结果。已在棋盘上下出结果或在这里下的对局，不能修改结果
in-round = 第 { $round } 轮

## Puzzles

source-training = 训练
source-training-tip = 适合你等级分的题目
source-daily = 每日
source-daily-tip = 每天一题，人人相同
source-mistakes = 错题
source-mistakes-tip = 你的失误：在自己的对局中错过的胜机和防守
task-win = { $moves } 步获胜
task-defend = 找出唯一的防守
task-stop = 执 { $mark }，阻止对手 { $moves } 步获胜
puzzle-prompt = 你执 { $mark }
puzzle-right = 正确！
puzzle-go-on = { $moves ->
    [1] 正确！只差最后一步
   *[other] 正确！还有 { $moves } 步
    }
puzzle-wrong = 不是 { $cell }
miss-loses = { $moves ->
    [1] { $mark } 随即获胜
   *[other] { $mark } 随后 { $moves } 步获胜
    }
miss-own-line = 这样会连成一线而告负
miss-slower = 也能赢，但需要 { $moves } 步
miss-win-gone = 这样就失去了胜机
miss-not-in-time = 这样无法在规定步数内获胜
puzzle-solved = 解出来了！
puzzle-with-help = 用了提示或重试过
puzzle-solution = 正解
puzzle-game = { $game }：{ $rule }
puzzle-rated-at = 本题等级分：{ $rating }
puzzle-rating = 做题等级分
puzzle-rating-tip = 不用提示、一次做对新题，就会上升。
puzzle-hint-tip = 先提示思路，再提示区域，最后给出着法。
show-solution = 正解
show-solution-tip = 演示正解。
puzzle-again = 重试
puzzle-again-tip = 撤回下错的一手。点击棋盘也可以。
puzzle-next = 下一题
puzzle-left = 已跳过这道未解出的题。
puzzle-next-tip = 换一道题
puzzle-more = 更多题目
puzzle-more-tip = 继续训练
study-puzzle = 研究本题
study-puzzle-tip = 在“研究”页尝试其他下法
boards-tip = 题目使用哪些棋盘
boards-all = 所有棋盘
boards-small = 小型棋盘
boards-gravity = 重力棋
boards-gomoku = 五子棋
streak = 已连续 { $days } 天
no-streak = 暂无连续记录
streak-tip = 连续解出每日一题的天数
mistakes-searching = 正在查看你的对局…
mistakes-none = 没有需要订正的题。对局中错过的必胜机会或防守，会变成题目出现在这里。
daily-solved = 今天的题已解出，明天会有新题。
daily-unsolved = 使用提示或重试会降低等级分，但不会中断连续记录。
mistakes-left = 来自你自己的对局。今天还有 { $count } 道。
source-rush = 闯关
source-rush-tip = 三分钟内尽可能多解题
source-file = 自选
source-file-tip = 来自你自己文件的习题
task-any-defence = 找出防守方法
task-any-win = 找出胜法
puzzle-unsure = { $cell } 未能得到证明
miss-lost = 之后 { $mark } 必胜
miss-lost-stones = 之后{ side }必胜
miss-unproven = 几秒内没有找到这手之后的胜法
miss-other-aim = 不是这一手，再试试。
counts-as-missed = 之后本题记为做错。
boards-standard = 标准：恰好五子
boards-renju = 连珠
puzzle-theme-tip = 题目的专题
puzzle-theme-all = 所有专题
puzzle-theme-finish = 一步获胜
puzzle-theme-defence = 防守
puzzle-theme-fork = 双杀
puzzle-theme-open-three = 活三
puzzle-theme-open-four = 活四
puzzle-theme-four-three = 四三
puzzle-theme-double-three = 三三
puzzle-theme-double-four = 四四
puzzle-theme-vcf = 连续冲四胜
puzzle-theme-forbidden-point = 禁手点
puzzle-theme-stacked-threat = 叠加威胁
puzzle-theme-chain = 连续威胁
puzzle-theme-quiet-move = 做棋
puzzle-theme-attack = 长线进攻
difficulty-tip = 题目的难度
difficulty-matched = 适合我的
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
today = 今天
daily-day = 日期
daily-day-tip = 回看往日的题目
past-daily-solved = { $day } 的题你已经解出。
past-daily-unsolved = { $day } 的题，不计入连续记录。
mistakes-later = 以后还要复习 { $count } 道（最早：{ $days ->
    [1] 明天
   *[other] { $days } 天后
    }）。
start-rush = 开始
start-rush-tip = 开始计时
rush-text = 限时三分钟，题目越来越难，错三次即结束。不影响等级分。
rush-score = 解出：{ $solved } · 做错：{ $misses }/{ $most }
rush-over = 结束
rush-best = 闯关最佳成绩：{ $count }
open-problems = 打开习题…
open-problems-tip = 选择一个文件，其中的局面都是先走方获胜
problems-text = 打开一个先走方获胜的局面文件，例如 SGF 习题集。你的每一手都会通过证明来检验。
problem = 习题
problem-tip = 转到文件中的另一道习题
problem-from = 来自 { $file }
problem-solved = 来自 { $file }。这道题你已经解出。
problem-unproven = 未能证明 { $mark } 在此有解
problem-unproven-stones = 未能证明{ side }在此有解
problems-rule = 文件未注明规则，请选择：
problems-none = 其中没有尚未下完的局面
problems-too-many = 其中的习题超过 { $limit } 道
problems-left-out = 有 { $count } 道因已下完、为空或无法读取而略去。

## Review

review-game = 复盘本局
review-line = 复盘此变化
find-game = 查找棋谱…
find-game-tip = 打开文件或以前的对局
variation-from = 从第 { $number } 手开始的变化
reviewing = 正在复盘…
move-values = 着法评分
move-values-legend = 填色的格子已得到证明：在所示步数内胜（+）或负（−），或是和棋（=）。百分数为估计值。大棋盘只显示最好的几手。指向某一手可查看其变化。
values-few-hold = { $count ->
    [1] 只有标出的这一手未被证明必败，其余都输。
   *[other] 只有标出的 { $count } 手未被证明必败，其余都输。
}
values-all-lose = 怎么下都输。标出的着法坚持得最久。
move-numbers = 显示手数
other-lines-tip = 转到这个变化。棋盘上的变化会保留。
rejoin = 回到实战
rejoin-tip = 回到主线。棋盘上的下法会保留为变化。
moves = 着法
no-moves = 还没有落子。
move-tip = 显示这一手之后的局面
move-with-others-tip = 显示这一手之后的局面。此处还有其他下法。
move-pass = 停一手
move-swap = 交换
move-keep = 不交换
move-add-two = 再摆两子
move-offer-ten = 十打
move-offer = 打点 { $cell }
choice-by = { $player }：{ $choice }
move-withdraw = 撤回打点 { $cell }
move-announce = { $count } 打
moves-count = { $count } 手
graph-tip = 每一手之后哪方占优。点击可跳转。
decisive-move = 决定胜负的一手
no-decisive-move = 胜负不是由某一手决定的。
no-mistakes = 没有发现失误。
grade-inaccuracy = 疑问手
grade-mistake = 失误
grade-blunder = 严重失误
played-move = 第 { $number } 手：{ $mark } 下在 { $cell }。
move-by = 第 { $number } 手，{ $player }：
show-move = 查看
show-move-tip = 转到这一手
try-again = 重试
try-again-tip = 在此局面找一手更好的棋，并检查对错
retry-prompt = 为 { $mark } 找一手更好的棋
retry-help = 下哪里都可以，不会改动原棋谱。
retry-checking = 正在检查…
retry-right = 没错，{ $cell } 是好棋
retry-closer = { $cell } 比实战好，但不是最佳
retry-same = { $cell } 就是实战的下法，换一手试试
retry-offered = { $cell } 已经打过点了，换一个试试
retry-offer-prompt = 找一个比 { $cell } 更好的打点
retry-value = { $cell } 之后：{ $value }。
retry-wrong = 不是 { $cell }，换个位置试试
back-to-review = 返回
back-to-review-tip = 回到实战
keep-attempt = 保留
keep-attempt-tip = 把这一手添加为变化
refutation = 破解
refutation-tip = 查看惩罚这一手的变化
flaw-missed-win = { $cell } 错过了一步获胜的机会。
flaw-missed-block = { $cell } 漏挡了一条线，对手可在 { $reply } 连成。
flaw-allowed-win = { $cell } 让对手可以在 { $reply } 直接获胜。
flaw-made-line = { $cell } 连成了一线，其实还有安全的格子。
flaw-allowed-double-threat = { $cell } 让对手可以在 { $reply } 形成{ $idea }。
flaw-allowed-foul = { $cell } 让对手可以在 { $reply } 冲四。
flaw-allowed-forced-win = { $cell } 让对手有了从 { $reply } 开始的必胜下法。
flaw-missed-double-threat = { $cell } 错过了{ $idea }。
flaw-missed-forced-win = { $cell } 错过了必胜的机会。
flaw-wasted-threat = { $cell } 浪费了一个先手，对手挡在 { $reply } 反而得利。
flaw-allowed-board = { $cell } 让对手可以在 { $reply } 赢下一个小棋盘。
flaw-allowed-attack = { $cell } 交出了主动权：对手可在 { $reply } 形成{ $idea }。
flaw-missed-attack = { $cell } 使攻势中断，本来有机会形成{ $idea }。
flaw-foul = { $cell } 是禁手。
flaw-ends-game = { $cell } 使对局以和棋告终。
flaw-leaves-key-cell = { $cell } 把关键的格子 { $reply } 让给了对手。
flaw-leaves-key-cell-stones = { $cell } 把要点 { $reply } 让给了对手。
flaw-weak-defence = { $cell } 是弱防：对手可在 { $reply } 继续进攻。
flaw-early-attack = { $cell } 虽是进攻，但对手应以 { $reply } 正合心意。
flaw-slow = { $cell } 没有威胁，让对手腾出手来下 { $reply }。
flaw-weaker = { $cell } 给对手留下了 { $reply } 的强手。
chances-fall = 胜算从约 { $before }% 降到 { $after }%。
little-to-lose = 下 { $cell } 之前，胜算就只有约 { $before }%。
better-wins-by-force = 更好的是 { $better }，可以必胜。
better-draws = 更好的是 { $better }，可以守和。
flaw-allowed-winning-attack = { $cell } 让对手有了必胜下法，起手是在 { $reply } 形成{ $idea }。
better-does = 更好的是 { $better }，这手棋{ $does }。
better-does-and-wins = 更好的是 { $better }，这手棋{ $does }，而且必胜。
better-forces-foul = 更好的是 { $better } 冲四，黑方只能挡在 { $point }，而那里是{ $foul }禁手。
better-chances = 更好的是 { $better }，胜算约 { $percent }%。
foul-kind-overline = 长连
foul-kind-double-four = 四四
foul-kind-double-three = 三三
foul-played = 黑方的 { $point } 是{ $foul }禁手。
foul-played-forced = 黑方的 { $point } 是挡住冲四的唯一一点，却是{ $foul }禁手。
foul-forced = 最后黑方唯一的防点是 { $point }，而那里是{ $foul }禁手。
foul-at-end = 对局以抓禁告终：黑方唯一的防点 { $point } 是{ $foul }禁手。
where-lost = 这局棋输在哪里
where-losing = 此局面为何必败
defeat-move = 第 { $number } 手：{ $mark } 下在 { $cell }。
defeat-move-stones = 第 { $number } 手：{ side }下在 { $cell }。
defeat-offer = 第 { $number } 手：黑方在 { $cell } 打点，白方选中了它。
defeat-colour = 选错了一方：第 { $number } 手之后不该选择执 { $mark }。
defeat-colour-stones = 选错了黑白：第 { $number } 手之后不该选择执{ side-with }。
defeat-uneven-opening = 开局不均衡：第 { $number } 子使 { $mark } 陷入劣势，而有选择权的对手选了另一方。
defeat-uneven-opening-stones = 开局不均衡：第 { $number } 子使{ side }陷入劣势，而有选择权的对手选了另一方。
defeat-opening = 开局下到第 { $number } 手，{ $mark } 已陷入劣势。
defeat-opening-stones = 开局下到第 { $number } 手，{ side }已陷入劣势。
defeat-set-up = 摆出的局面本来就对 { $mark } 不利。
defeat-set-up-stones = 摆出的局面本来就对{ side }不利。
defeat-start = 在这种棋盘上，{ $mark } 还没落子就处于劣势。
defeat-start-stones = 在这种棋盘上，{ side }还没落子就处于劣势。
defeat-before-pass = 复盘从第 { $number } 手的停一手之后开始，那时 { $mark } 已处于劣势。
defeat-before-pass-stones = 复盘从第 { $number } 手的停一手之后开始，那时{ side }已处于劣势。
defeat-small-steps = 没有哪一手是败着：从第 { $since } 手到第 { $number } 手，{ $mark } 的形势一点点变坏。
defeat-small-steps-stones = 没有哪一手是败着：从第 { $since } 手到第 { $number } 手，{ side }的形势一点点变坏。
defeat-off-board = 输在盘外：{ $mark } 在第 { $number } 手之后{ $ending ->
    [resignation] 认输
    [time] 超时
    [foul] 被判负
   *[other] 被记为负方
}。
defeat-off-board-stones = 输在盘外：{ side }在第 { $number } 手之后{ $ending ->
    [resignation] 认输
    [time] 超时
    [foul] 被判负
   *[other] 被记为负方
}。
standing-unknown = 当时 { $mark } 的胜算约为 { $percent }%。
standing-unknown-stones = 当时{ side }的胜算约为 { $percent }%。
standing-loss = 此后只要对手不出错，{ $mark } 必败。
standing-loss-stones = 此后只要对手不出错，{ side }必败。
standing-draw = 当时 { $mark } 仍可守和。
standing-draw-stones = 当时{ side }仍可守和。
standing-win = 当时 { $mark } 有必胜下法。
standing-win-stones = 当时{ side }有必胜下法。
loss-proven = 第 { $number } 手之后，已可证明必败。
worst-step = 损失最大的是第 { $number } 手 { $cell }。
view-played = 实战：{ $cell }
view-played-tip = 显示实战的着法及其后续
view-better = 更好：{ $cell }
view-better-tip = 改为显示更好的着法

## Analysis

analysis = 分析
lines-tip = { $count ->
    [1] 显示最佳变化
   *[other] 显示最好的 { $count } 个变化
    }
line-tip = 点击进入这个变化。
prove = 证明
prove-tip = 不限时间，寻找胜、和或负的证明
analysis-state = { $turn } · { $detail }
analysis-depth = 深度 { $depth } · { $speed }k/秒
analysis-waits = 电脑正在思考
proving = 正在证明，{ $nodes } 个节点
proven = 已证明：{ $value }
not-proven = 未找到证明
answer-defences = 破解我的防守
answer-defences-tip = 替必败的一方随意试下，电脑会给出取胜的应手
comment = 对此局面的评注
pen-move = 点击落子
pen-label = 点击添加或去掉标签
pen-triangle = 点击添加或去掉三角形
pen-square = 点击添加或去掉方块
pen-circle = 点击添加或去掉圆圈
pen-cross = 点击添加或去掉叉号
label-text = 标签文字。留空则依次使用 A、B、C…
undo-edit = 撤销上一次删除或提升
now-a-copy = 现在编辑的是副本。实战棋谱仍保留在“棋谱”页。
deleted-moves = 已删除 { $count } 手。
deleted-in-copy = { $deleted }{ now-a-copy }
study-put-aside = 你对上一局的修改已保留在“棋谱”页。
unsaved-tip = 你的修改尚未保存到文件。修改会留在这里，打开另一局时会移到“棋谱”页。
study-live = 研究当前对局
study-live-tip = 打开“对弈”中那局棋的副本
play-from-here = 接着下
play-from-here-tip = 在“对弈”中从此局面接着下。你执轮到落子的一方。
from-database = 谱库
from-database-tip = 已打开的数据库中的棋谱
from-own-games = 你的对局
from-own-games-tip = 在这里下过的对局
open-database = 打开数据库…
games-legend = 此局面下过的着法、局数和 { $mark } 的得分率。
own-games-legend = 你的对局中的着法和 { $mark } 的得分率。
no-games-here = 数据库中没有对局出现过此局面。
no-own-games-here = 你的对局中没有出现过此局面。
games-rule-assumed = 其中有些棋谱未注明规则，暂按当前规则处理。
under-other-rules = 另有 { $count } 局规则不同，未计入。
games-end = 终局
continuation = { $move }。共 { $count } 局：{ $wins } 胜 { $draws } 和 { $losses } 负。
list-games = 打开其中一局（{ $count }）…
list-games-tip = 列出出现过此局面的对局，包括旋转和镜像
explore-games = 浏览开局
explore-games-tip = 从空棋盘开始，查看这些对局的下法
explore-from-start = 从空棋盘开始
explore-from-start-tip = 转到大小和规则与数据库棋谱一致的空棋盘

## The editor

set-up = 摆棋…
editor-title = 摆出局面
close-editor = 关闭编辑器
tool-in-turn = 双方轮流摆子。再次点击可擦除。
tool-place = 只摆{ $side }的棋子
tool-erase = 擦除
set-turn-tip = 下一手轮到谁
turn-board = 旋转局面
mirror-columns = 左右翻转
mirror-rows = 上下翻转
shift-left = 左移
shift-up = 上移
shift-down = 下移
shift-right = 右移
undo-change = 撤销上一次修改
redo-change = 重做修改
paste-diagram = 粘贴文本棋图、局面或着法
mark-counts = X：{ $x }。O：{ $o }。
set-up-is-over = 在此局面下，对局已经结束。
board-and-rule = 棋盘和规则
analyse = 分析
analyse-tip = 显示引擎的最佳变化（A）
play-set-up = 开始下
play-set-up-tip = 你执轮到落子的一方

## Diagrams

diagram-title = 棋图
diagram-look-clean = 简洁
diagram-look-clean-tip = 白底上的 X 和 O
diagram-look-paper = 铅笔
diagram-look-paper-tip = 手绘的 X 和 O
diagram-look-wood = 黑白
diagram-look-wood-tip = 木棋盘上的黑白棋子
diagram-caption = 图注
diagram-crop = 裁去空白
diagram-crop-tip = 略去棋盘上没有棋子的部分
diagram-fouls = 禁手点
diagram-fouls-tip = 标出黑方不能下的点
diagram-numbers-tip = 标出手数
diagram-from = 始于
diagram-from-tip = 之前的着法不标手数，动画也从这里开始
diagram-to = 止于
diagram-to-tip = 显示到哪一手为止
copy-picture = 复制图片
copy-picture-tip = 复制图片，可粘贴到文档或聊天中
copy-text = 文本
copy-text-tip = 复制由字母和点组成的棋图，可用于论坛
save-picture = 保存…
save-picture-tip = 将图片保存为 PNG 或 SVG
save-animation = 动画…
save-animation-tip = 将着法保存为 GIF 动画
copied-picture = 图片已复制。
copied-diagram = 棋图已复制为文本。

## The tree

position = 局面
position-tip = 搜索一个棋局的局面
any-tree = 任意树
any-tree-tip = 像教科书上那样，搜索一棵由数字组成的树
tree-text-tip = 用嵌套的数字列表表示树。叶节点也可以是 inf、? 或字母。用 Left=[3,5] 给节点命名。机会节点写作 chance[1/4: 8, 3/4: 2]。
not-a-tree = 还不是一棵树：{ $cause }。
root-max = 根为 MAX
root-max-tip = 根节点取最大值
root-min = 根为 MIN
root-min-tip = 根节点取最小值
selected-node = 节点 { $node }。点击树中的其他节点即可编辑。
leaf-tip = 叶节点的数值
add-child = 添加子节点
remove-node = 删除此节点及其子树
move-left = 在兄弟节点间左移
move-right = 在兄弟节点间右移
random-tree = 随机树
tree-depth = 深度
tree-depth-tip = 根节点以下的层数
branching = 分支因子
branching-tip = 每个节点的子节点数
seed = 种子
seed-tip = 相同的种子生成相同的树
new-seed = 随机换一个种子
not-a-whole-number = 这不是此处可用的整数，因此使用 { $number }。
exercise-code = 本练习的题码是 { $code }。
editor-tip = 点一下放 X，再点放 O，再点清除
editor-play-tip = 点击落子
impossible = 不可能出现的局面：{ $cause }。
example-paper = 一步获胜
example-ordering = 先搜好棋
example-table = 命中置换表
example-deepening = 逐遍加深
example-pruning = 剪掉的分支
examples = 示例
examples-tip = 小规模的搜索，每个演示一个要点
example-horizon = 隐藏的双杀
example-weights = 换一组权重
example-random = 随机的对手
example-mcts = 蒙特卡洛
example-textbook = 教科书上的树
example-negamax = 改用负极大值
example-unknown = 名称、∞ 和未知数
example-chance = 机会节点
toggle-chance = 在机会节点和棋手节点之间切换
chance-note = 只有期望最大和蒙特卡洛能搜索机会节点。
negamax = 负极大值
negamax-tip = 同样的搜索，但每个分值都从轮到落子的一方来看
random-games = 随机对局
playouts = 模拟数
playouts-tip = 搜索要下多少局随机对局
weights = 评估权重
weight-line-1 = 1 子线
weight-line-1-tip = 一方仍能连成、且已有其一个棋子的线
weight-line-2 = 2 子线
weight-line-2-tip = 一方仍能连成、且已有其两个棋子的线
weight-line-3 = 3 子线
weight-line-3-tip = 一方仍能连成、且已有其三个棋子的线
weight-line-4 = 4 子线
weight-line-4-tip = 同上，已有四个棋子。之后每多一子，权重乘以四。
weight-centre = 中心
weight-centre-tip = 不在棋盘边缘的棋子
weight-corner = 角
weight-corner-tip = 角上的棋子
usual-weight = 恢复默认权重
usual-weights = 默认权重
own-weights = 你的权重
duel-weights = 与默认权重对战
duel-weights-tip = α-β 剪枝以当前深度下 40 局：你的权重对默认权重
duel-weights-result = 你的权重：{ $wins } 胜 { $draws } 和 { $losses } 负，得分率 { $score }% ± { $error }。
duel-time = 与 α-β 剪枝对战
duel-time-tip = 蒙特卡洛与带迭代加深的 α-β 剪枝下 40 局，双方每步各 20 毫秒。
duel-time-result = 同等用时下的蒙特卡洛：{ $wins } 胜 { $draws } 和 { $losses } 负，得分率 { $score }% ± { $error }。
use-game = 取自对局
use-game-tip = 使用当前对局的局面。计分对局将因此不再计分。
lab-spares-game = 为了让你的对局继续计分，“实验”页没有复制它的局面。
clear = 清空棋盘
move-order = 着法顺序
order-rows = 逐行
order-rows-tip = 从左上角开始
order-best-first = 好的优先
order-best-first-tip = 先搜获胜点、防点和棋子密集处。这只是估计：通常剪得更多，但并非每个局面都如此
order-worst-first = 差的优先
order-worst-first-tip = 与“好的优先”相反。通常剪得更少，但并非每个局面都如此
tree-order-rows = 书写顺序
tree-order-rows-tip = 从左到右
tree-order-best-first = 好的优先
tree-order-best-first-tip = 按真实值给子节点排序，而实际的搜索无法预先知道这些值
tree-order-worst-first = 差的优先
tree-order-worst-first-tip = 与“好的优先”相反
ties-cut = α ≥ β 时剪枝
ties-cut-tip = 相等时剪枝，与论文一致
ties-search = α > β 时剪枝
ties-search-tip = 相等时不剪枝，与某些课程一致
use-table = 置换表
use-table-tip = 记住每个局面的分值，经其他着法再次到达时直接查表
deepen = 迭代加深
deepen-tip = 先搜一层，再搜两层，依此类推，每遍先试上一遍的最佳着法
with-table = 用置换表
without-table = 不用置换表
with-passes = 逐遍加深
without-passes = 只搜一遍
beside = 对照：{ $search }
beside-nothing = 对照…
beside-tip = 在旁边显示对同一棵树的另一种搜索
search-count = { $search }：{ $nodes }
pass = 深度 { $depth }
pass-done = 深度 { $depth }：{ $cell }，{ $nodes }
pass-tip = 转到这一遍的末尾
scoring = 获胜的分值
scoring-paper = ±1
scoring-paper-tip = X 胜为 +1，O 胜为 −1
scoring-distance = 越快越好
scoring-distance-tip = 每剩一个空格多得一分
levels = 显示层数
levels-tip = 折叠或展开整棵树。点击节点则只折叠该节点。
export-tree = 导出树…
caption-depth = 深度 { $depth }
caption-game = { $game } { $width } × { $height }，连 { $k } 子
caption-step = 第 { $step }/{ $steps } 步
caption-score = 分值 { $score }
caption-unfinished = 未完成
caption-scores = 分值均从 X 一方来看。
caption-triangles = MAX 节点尖朝上，MIN 节点尖朝下。
caption-playouts = 模拟 { $count } 次
caption-tallies = 每个节点标有选择它的一方的获胜次数/访问次数。
caption-negamax = 每个分值都从该节点轮到落子的一方来看。
caption-chance = 机会节点（EXP）按概率取加权平均。
caption-chosen = 绿色是选定的路径。
caption-best = 最佳着法 { $cell }，分值 { $score }
caption-truncated = 仅记录了一部分
caption-pruning = ≤ 和 ≥ 表示界；灰色着法因 α { $sign } β 被剪掉。
caption-cut = 剪枝
caption-more = 另有 { $count } 个
nodes-count = { $nodes } 个节点
nodes-at-least = 超过 { $nodes } 个节点
cap-reached = 只记录了前 { $cap } 个节点，其余的仍计入总数。
play-tip = 播放或暂停搜索（空格）
speed = { $steps }/秒
speed-tip = 每秒步数。点击可更改。
scrub-tip = 搜索进行到的步骤
step-start-max = 搜索开始：轮到 { $mark }，它想要最高分，所以这是 { $level } 层。
step-start-min = 搜索开始：轮到 { $mark }，它想要最低分，所以这是 { $level } 层。
step-root-max = 搜索从 { $cell } 开始，MAX 要在这里取最大值。
step-root-min = 搜索从 { $cell } 开始，MIN 要在这里取最小值。
step-leaf = { $cell } 是叶节点，值为 { $score }。
step-recalled = 同一局面在 { $node } 之后已搜索过，置换表直接给出 { $score }。
step-recalled-unseen = 同一局面之前已搜索过，置换表直接给出 { $score }。
step-pass = 新的一遍开始，深度为 { $depth }。先试上一遍的最佳着法 { $cell }。
step-pass-done = 深度为 { $depth } 的这一遍结束，最佳着法是 { $cell }。
step-cut = α = { $alpha } { $sign } β = { $beta }：{ $level } 在上层已有至少同样好的选择，所以剪掉剩下的 { $count } 个着法。
step-try = { $mark } 尝试 { $cell }，搜索进入下一层。
step-try-window = { $mark } 尝试 { $cell }，向下传递 α = { $alpha }、β = { $beta }。
step-won = { $mark } 已连成一线，此局面的分值为 { $score }。
step-lost = { $mark } 连成一线而告负，此局面的分值为 { $score }。
step-drawn = 已无处可下，也没有人连成一线，此局面的分值为 0。
step-repeated = 同一局面第三次出现，分值为 0。
step-horizon = 已达到深度限制，对局面进行估值：{ $score }。
step-improve = { $cell } 得到 { $score }，是 { $level } 目前最好的结果。
step-improve-window = { $cell } 得到 { $score }，是 { $level } 目前最好的结果；现在 α = { $alpha }，β = { $beta }。
step-keep = { $cell } 得到 { $score }，对 { $level } 来说不比 { $best } 更好。
step-return = { $level } 已试完所有着法，返回 { $score }。
step-return-bound = { $level } 返回 { $score }：这只是一个界，因为此处或下层有着法被剪掉。
step-done = 搜索结束：{ $mark } 选择 { $choice }，分值为 { $score }。
name-situation = { $cell }（局面 { $number }）
step-root-chance = 搜索从 { $cell } 开始，这里的走向由随机决定。
step-start-negamax = 搜索开始，轮到 { $mark }。每个分值都从轮到落子的一方来看，所以每个节点都取最大值。
step-start-expectimax = 搜索开始：轮到 { $mark }，它假定每种应手的概率相同。
step-try-chance = 以 { $odds } 的概率到达 { $cell }。
step-try-negamax = { $mark } 尝试 { $cell }，向下传递 −β 和 −α，在下一层即 α = { $alpha }、β = { $beta }。
step-for-mover = { $leaf }这是从接下来该落子的 { $mark } 一方来看的。
step-improve-negamax = { $cell } 返回 { $score }，取负得 { $negated }，是 { $mark } 目前最好的结果。
step-improve-negamax-window = { $cell } 返回 { $score }，取负得 { $negated }，是 { $mark } 目前最好的结果。现在 α = { $alpha }，β = { $beta }。
step-keep-negamax = { $cell } 返回 { $score }，取负得 { $negated }，对 { $mark } 来说不比 { $best } 更好。
step-add = { $cell } 得到 { $score }。机会节点将它乘以 { $odds } 后累加，总和现在是 { $best }。
step-return-chance = 所有结果都已计入，机会节点返回期望值 { $score }。
step-mcts-start = 树中只有根节点。每一轮都会选择一个节点、扩展它、模拟一局随机对局，再回传结果。
step-select = 选择：对 { $side } 来说，{ $cell } 的 UCB 最高，为 { $working }。
step-expand = 扩展：{ $cell } 还没有试过，把它加入树中。
step-play-out = 模拟：随机下出 { $moves }，结果是：{ $result }。
step-play-out-over = 模拟：对局在这里已经结束，结果是：{ $result }。
step-back-up = 回传：路径上的每个节点记一次访问，并为选择它的一方记下结果。对 { $side } 来说，{ $cell } 现在是 { $tally }。
step-mcts-done = 共模拟 { $count } 次。{ $side } 选择访问最多的着法 { $choice }，其统计为 { $tally }。这是估计，不是证明。
step-mcts-done-chance = 共模拟 { $count } 次。对 { $side } 来说，根节点的统计为 { $tally }。这是估计，不是证明。
playout-won = { $side } 获胜
playout-drawn = 和棋，算半次获胜
playout-shared = MAX 记 { $share } 次获胜（按叶节点从最小值到最大值的比例折算）
obstacle-unknown = 搜索停止：需要叶节点 { $node }，但它的值未知（{ $symbol }）。请给它一个数。
obstacle-average = 搜索停止：机会节点 { $node } 同时通向 +∞ 和 −∞，无法求平均。
node-tally = { $side } 的获胜次数和访问次数：{ $tally }。
node-expected = 它的期望分值是 { $score }。
guess-centre = 中心：{ $lines } × { $worth }
guess-corner = 角：{ $lines } × { $worth }
node-root = 根节点
node-ahead = 搜索还没有进行到这里。
node-open = 搜索正在此节点内进行。
node-exact = 它的精确分值是 { $score }。
node-bound = 它的分值为 { $score }。精确值不会影响结果。
node-tip = 下面有 { $nodes } 个节点。点击可折叠或展开，右键可转到对应步骤。
node-guess = { $score } 是估值。点击查看计算过程。
node-edit-tip = 点击可编辑，右键可转到对应步骤。
left-out-tip = 未画出的着法。点击可全部显示。
thousands = { $count }k
copied-tree = 树已复制。
guess-title = 局面是如何评估的
guess-method = 一方已经起头且仍能连成的线才计分。每方的总分是各项特征乘以权重之和。
guess-total = { $mark }：{ $total }
guess-lines = { $marks } 子线：{ $lines } × { $worth }
guess-sum = { $x } − { $o } = { $balance }。每分按百分之一计，使估值不会超过真正的获胜：{ $score }。
guess-sum-large = { $x } − { $o } = { $balance }。前 50 分每分按百分之一计，其余的逐渐递减，使估值不会超过真正的获胜：{ $score }。
guess-misere = 这种棋有专门的评估方法：每方还能安全落子的格数，减去已经起头的线数。结果是 { $score }。
guess-gravity = 这种棋有专门的评估方法：未被堵住的线按棋子数计分，威胁按所在的行计分。结果是 { $score }。
guess-vanishing = 这种棋有专门的评估方法：只看下一手之后仍在的棋子，统计它们未被堵住的线。结果是 { $score }。
guess-ultimate = 这种棋有专门的评估方法：沿八条线中的每一条，把一方赢下各小棋盘的胜算相乘。结果是 { $score }。

## Practice

name-root = 根节点
name-line = “{ $moves }”
fault-empty = 目前没有错误。接下来填 { $node } 的值。
fault-empty-window = 目前没有错误。接下来填 { $node } 返回时的 α 和 β。
fault-unreadable = { $node } 处有一项不是数字。请写成 3、<=3、>=3、inf 或 -inf。
fault-value-max = 在 { $node } 由 MAX 选择，所以取 { $seen } 中的最大值，即 { $score }，而不是 { $given }。
fault-value-min = 在 { $node } 由 MIN 选择，所以取 { $seen } 中的最小值，即 { $score }，而不是 { $given }。
fault-value-cut-max = 在 { $node }，剪掉其余分支时 MAX 只见过 { $seen }。它返回其中的最大值 { $score }，而不是 { $given }。
fault-value-cut-min = 在 { $node }，剪掉其余分支时 MIN 只见过 { $seen }。它返回其中的最小值 { $score }，而不是 { $given }。
fault-value-hard = 到目前为止，值越界时你都返回 α 或 β（fail-hard）。进入 { $node } 时 α = { $alpha }、β = { $beta }，它见到了 { $seen }，所以返回 { $score }，而不是 { $given }。
fault-value-soft = 到目前为止，即使超出 α 或 β，你也返回见到的最佳值（fail-soft）。请保持一致：{ $node } 见到了 { $seen }，所以返回 { $score }，而不是 { $given }。
fault-sign-at-most = { $node } 的数值正确，但不等号不对。搜索只能说明 { $gainer } 在那里不会得到更多，所以值 ≤ { $score }。
fault-sign-at-least = { $node } 的数值正确，但不等号不对。搜索只能说明 { $gainer } 在那里不会得到更少，所以值 ≥ { $score }。
fault-never-visited = { $node } 被剪掉了，搜索不会访问它，它也不返回值。
fault-sign-exact = { $node } 的值恰好是 { $score }：剪枝不可能改变它，所以不需要不等号。
fault-own-max = 在 { $node }，α 传入时为 { $first }，{ $seen } 中若有更大的值，MAX 就把 α 提高到该值。所以最终是 { $last }，而不是 { $given }。
fault-own-min = 在 { $node }，β 传入时为 { $first }，{ $seen } 中若有更小的值，MIN 就把 β 降低到该值。所以最终是 { $last }，而不是 { $given }。
fault-inherited = 在 { $node }，{ $letter } 传入时为 { $first }，而 { $level } 节点从不改变 { $letter }。所以仍是 { $first }，而不是 { $given }。
fault-cut-minimax = 极小极大搜索不剪枝，所以也会访问 { $node }。
fault-cut-first = 搜索会访问 { $node }：它是 { $parent } 的第一个着法，而节点至少要见到一个值才会剪枝。
fault-cut-tie = 搜索会访问 { $node }：此时 α = β = { $alpha }，而本题相等时不剪枝。
fault-cut = 搜索会访问 { $node }：此时 { $parent } 的 α = { $alpha }、β = { $beta }，而剪枝需要 α { $sign } β。
fault-missed-cut = 通向 { $node } 的着法应被剪掉。此时 { $parent } 的 α = { $alpha } { $sign } β = { $beta }：{ $level } 在上层已有至少同样好的选择，这里再搜也不会影响结果。
fault-empty-ucb = 目前没有错误。接下来填 { $node } 的 UCB。
fault-ucb = { $node } 的 UCB 是 { $working }，而不是 { $given }。
fault-average = { $node } 是机会节点，所以取 { $working }，而不是 { $given }。
fault-guess = 在 { $node }，X 的总分减去 O 的总分是 { $working }，而不是 { $given }。
fault-selection = 下一轮不会选择 { $node }：从根节点起，每次都走向 UCB 最高的子节点。
fault-missed-selection = 请标出下一轮在 { $parent } 选择的着法。应是 { $node }，它在那里的 UCB 最高。
fault-value-negamax = 在 { $node }，子节点的值取负后为 { $seen }。它取最大值 { $score }，而不是 { $given }。
fault-value-cut-negamax = 剪掉其余分支时，{ $node } 只见过 { $seen }（已取负）。它返回其中的最大值 { $score }，而不是 { $given }。
fault-own-negamax = 在 { $node }，α 传入时为 { $first }，取负后的 { $seen } 中若有更大的值，α 就提高到该值。所以最终是 { $last }，而不是 { $given }。
fault-inherited-negamax = 在 { $node }，β 由父节点的 α 取负得到，而节点从不改变 β。所以是 { $first }，而不是 { $given }。
ask-select = { $node } 的所有着法都已在树中。按 UCB = w/n + √(2 ln N / n)，搜索会选择哪一个？
ask-count = 模拟的结果是：{ $result }。现在 { $node } 的获胜次数和访问次数是多少？
reason-count = { $node } 是 { $side } 选择的，记的是该方的获胜次数，所以是 { $tally }。
ask-guesses = 同时评估叶节点
ask-guesses-tip = 根据权重算出深度限制处的每个叶节点
box-ucb = { $node } 的 UCB
box-selected = 下一轮选择 { $node }
practice-task-negamax = 从左到右进行。在每个节点中填写负极大值搜索的返回值：将子节点的值取负，再取最大值。每个数都从该节点轮到落子的一方来看。凡因 α { $sign } β 被剪掉的着法，请点击其上的圆点。
practice-task-plain-negamax = 从叶节点向上进行。在每个节点，将子节点的值取负，填写其中的最大值。每个数都从该节点轮到落子的一方来看。
practice-task-expectimax = 从叶节点向上，填写每个节点的值。机会节点按各边的概率，对子节点取加权平均。保留两位小数，或写成 7/3 这样的分数。
practice-task-mcts = 每个节点标有 w/n，即获胜次数和访问次数。N 是其父节点的访问次数。在每个框中填写 UCB = w/n + √(2 ln N / n)，保留两位小数。然后从根节点向下，点击下一轮选择的每个着法上的圆点，到没有框的地方为止。
practice-task-evaluation = 在每个叶节点填写 X 的总分减去 O 的总分，按百分之一计：差为 7 就写 0.07。然后填写每个节点的值。一方仍能连成的线，已有其一子计 { $w1 }，两子计 { $w2 }，三子计 { $w3 }。棋子在中心计 { $w5 }，在角上计 { $w6 }。获胜为 ±1。
practice-obstacle = 这次搜索无法完成，“树图”页会显示它停在哪里。请修改这棵树，或从下面选一个开始。
practice-no-selection = 练习要求树中没有未知的叶节点，且模拟次数足以试遍根节点的所有着法。请增加模拟次数，或从下面选一个开始。
ask-go-on = 在 { $node }，接下来会怎样？
ask-window = { $node } 传给 { $child } 的 α 和 β 是多少？
ask-weigh = { $child } 返回了 { $score }。在 { $node }，接下来会怎样？
ask-return = 所有着法都已试过。{ $node } 返回什么？
ask-return-chance = 所有结果都已知。{ $node } 返回什么？
predict-visit = 尝试 { $move }
predict-cut = 剪掉其余分支
predict-take = 最佳值变为 { $score }
predict-keep = 最佳值仍为 { $score }
predict-return = 返回 { $score }
reason-go-on = α = { $alpha }，β = { $beta }。剪枝需要 α { $sign } β，所以搜索继续。
drill-fill-in = 填空
drill-fill-in-tip = 填完整棵树，再检查对错
drill-steps = 逐步作答
drill-steps-tip = 每一步都回答接下来会怎样
ask-windows = 同时填写 α 和 β
ask-windows-tip = 每个节点返回时的 α 和 β
enter-code = 作业纸上的题码
enter-code-tip = 输入作业纸上的题码，即可打开对应的练习
practice-over = 对局已经结束，没有可搜索的内容。
practice-too-large = 练习用的树最多只能有 { $limit } 个节点。请缩小这棵树，或从下面选一个开始。
practise-tree = 随机树
practise-tree-tip = 由数字组成的树，和作业纸上的一样
practise-position = 简单局面
practise-position-tip = 论文图 1 中的局面
practice-task = 从左到右进行。在每个节点中填写它的返回值。界可以写成 <=3 或 >=3。凡因 α { $sign } β 被剪掉的着法，请点击其上的圆点。
practice-task-minimax = 从叶节点向上，在每个节点中填写它的极小极大值。
practice-right = 全部正确，做得好！
practice-solution = 这是正解。你的作答仍然保留，再按一次“正解”即可返回。
check = 检查
practice-answer = 正解
practice-answer-tip = 显示正解，或回到你的作答
new-tree = 换一棵
new-tree-tip = 另一棵随机树
erase-work = 清除已填写的内容
work-erased = 你的作答已清除。
exercise-left = 你的作答已随上一个练习保留。
earlier-exercises = 以前的练习
earlier-exercises-tip = 回到你做过的练习
tree-replaced = 你的树已被替换。
position-replaced = 你的局面已被替换。
node-removed = 已删除节点 { $node }。
box-value = { $node } 的值
box-alpha = { $node } 返回时的 α
box-beta = { $node } 返回时的 β
box-cut = 剪掉通向 { $node } 的着法
quiz-question = 第 { $number }/{ $total } 题。{ $question }
quiz-choice-tip = 选择这个答案（{ $key }）
quiz-right = 正确。{ $reason }
quiz-wrong = 不对。{ $reason }
quiz-next = 继续
quiz-over = 搜索结束。共 { $total } 题，答对 { $right } 题。
quiz-again = 再来
quiz-again-tip = 把同一棵树再做一遍

## Homework

sheet-title-alpha-beta = α-β 剪枝
sheet-mark = 第 { $number } 份 · { $code }
sheet-name = 姓名
sheet-task-alpha-beta = 用 α-β 剪枝从左到右搜索这棵树。根节点是 { $level } 节点；MAX 节点尖朝上，MIN 节点尖朝下。当 α { $sign } β 时剪枝。在访问到的每个节点中写出它的返回值，并在下方写出返回时的 α 和 β。划掉所有被剪掉的分支。
sheet-value = 根节点的值
sheet-best = 根节点的选择
sheet-pruned = 未访问的叶节点
sheet-check = 如需检查作答，请打开 Tic-Tac-Tree，进入“实验”中的“练习”，输入题码 { $code }。
key-title = { $title }：标准答案
key-legend = 两道短线表示因 α { $sign } β 被剪掉的分支。粗线是最佳下法。≤ 和 ≥ 表示该值只是一个界，只写数字也算对。剪枝处的 α 和 β 写成最后一次更新之前的值也算对。采用 fail-hard 的值（不超出 α 和 β）同样算对，但须全程一致。
key-number = 序号
key-code = 题码
key-value = 值
key-recipe = 如需重新生成这些作业纸，请使用相同的名单和命令：{ $command }
class-repeats = 有学生重名：{ $names }。每人得到的树各不相同。请在姓名后加些标记，以便区分他们的作业纸。
homework = 作业…
homework-tip = 为每位学生生成不同的作业纸，并附标准答案
homework-title = 作业
homework-intro = 每位学生得到一棵不同但难度相同的树。标准答案另存为一个文件。
class = 学生
class-tip = 每行一个姓名，或成绩册中的各行
open-class = 打开学生名单…
open-class-tip = 每行一个姓名的文本文件，或 CSV 格式的成绩册。只会打印姓名
format-class = 学生名单（文本、CSV）
sheet-count = 份数
sheet-count-tip = 生成多少份不带姓名的作业纸
class-size-from = 共 { $count } 份。第一份是{ $name }的。
class-left-out = 以下各行像是表头或合计，已略去：{ $rows }。
class-replaced = 你的学生名单已被替换。
seed-replaced = 原来的种子是 { $seed }。
class-columns = 姓名所在的列
class-columns-unclear = 姓名在哪几列？其他内容不会打印。
class-column-tip = 在作业纸上打印这一列
homework-backup = 原有文件已保留为 { $backup }。
class-charset = 按 { $charset } 读取
class-charset-tip = 如果姓名显示为乱码，请换一种编码
not-a-class = 无法使用这份名单：{ $cause }。
homework-trees = 树
sheet-language = 作业纸的语言
homework-save = 保存为 PDF…
homework-save-tip = 保存作业纸，并在同一位置保存标准答案
homework-busy = 正在处理…
homework-saved = 作业纸已存入 { $file }，标准答案已存入 { $key }。
sheet-title-minimax = 极小极大搜索
sheet-title-negamax = 负极大值搜索
sheet-title-expectimax = 期望最大搜索
sheet-title-mcts = 蒙特卡洛树搜索
sheet-title-evaluation = 评估函数
sheet-task-minimax = 根节点是 { $level } 节点；MAX 节点尖朝上，MIN 节点尖朝下。在每个节点中写出它的极小极大值。
sheet-task-negamax = 用带剪枝的负极大值算法从左到右搜索这棵树。每个数（包括叶节点的）都从该节点轮到落子的一方来看。向子节点传递 −β 和 −α，并将其返回值取负。当 α { $sign } β 时剪枝。在访问到的每个节点中写出它的返回值，并在下方写出返回时的 α 和 β。划掉所有被剪掉的分支。
sheet-task-expectimax = 根节点是 { $level } 节点；MAX 节点尖朝上，MIN 节点尖朝下。圆形节点是机会节点，各边上标有概率。在每个节点中写出它的期望最大值。
sheet-task-mcts = 这棵树由蒙特卡洛树搜索生成。节点上的 w/n 是选择它的一方的获胜次数和它的访问次数。N 是其父节点的访问次数。若某节点的所有着法都已在树中，则每个着法下方有一条横线：请在横线上写出 UCB = w/n + √(2 ln N / n)，保留两位小数。然后从根节点向下，写出下一轮依次选择的节点。
sheet-task-evaluation = 轮到 { $mark }，往后算两步。每个叶节点的分值是 X 的总分减去 O 的总分，按百分之一计：差为 7 即 +0.07。一方仍能连成的线，已有其一子计 { $w1 }，两子计 { $w2 }。棋子在中心计 { $w5 }，在角上计 { $w6 }。X 胜为 +1，O 胜为 −1。然后写出每个节点的极小极大值。
sheet-selected = 下一轮选择
sheet-hand-in = 提交作业时，请在 Tic-Tac-Tree 中打开发给你的链接或文件，并在其中填写答案。
topic-tip = 作业的主题
graded = 需要提交并批改
graded-tip = 每位学生得到一个链接和一个文件，不提供检查和正解
graded-limits = 每位学生得到专属的链接和文件，只需提交一个小文件。批改时能发现复制来的文件，但无法发现他人代做，也无法发现学生把树输入“实验”页查看正解。
graded-needs-names = 需要批改的作业必须有学生姓名。
graded-save = 保存文件…
graded-saved = 学生的链接在 { $links }，文件在 { $tasks }。两份标准答案请勿外传。
graded-intro = 这份作业要评分，因此不提供检查和正解。你填写的内容会随时保留在这里。做完后请保存答卷，并把文件发给老师。
answers-kept = 这里的答卷比你打开的那份新，因此予以保留。按“撤销”可改用较旧的那份。
answers-changed = 保存后又有修改
saved-unfinished = 还有 { $count } 个框没填数字。你可以填好后再次保存。
seed-kept = 那里已有一份种子为 { $seed } 的标准答案。将沿用该种子，使学生的题目保持不变。如需其他的树，请换一个种子。
remark-unknown-sender = 提交“{ $file }”的人不在学生名单中。
practice-task-windows = { $task }在节点下方填写它返回时的 α 和 β，∞ 写作 inf。
leaves-as-shares = 叶节点按比例折算为获胜次数：树中最小的叶节点为 0，最大的为 1。
close-graded = 先放一放
close-graded-tip = 回到“练习”。你的答卷保留在“我的作业”中。
my-homework = 我的作业
my-homework-tip = 在这里打开过的评分作业
hand-in = 保存答卷…
hand-in-tip = 生成要发给老师的文件
empty-boxes = 没填数字的框：{ $count }
answers-name = { $task } - 答卷
answers-replaced = 你打开的答卷较新，已替换这里原有的答卷。
task-file = 这是你的作业。请在 Tic-Tac-Tree 中打开此文件（Ctrl+O），或访问链接。
answers-file = 这是你的答卷。请原样提交此文件。
mark-answers = 批改…
mark-answers-tip = 批改全班提交的答卷
marking-title = 批改
marking-intro = 请选择作业的标准答案（文件名以 -key.json 结尾），以及从教学平台导出的学生文件。
marking-sources = 标准答案：{ $key } · 答卷：{ $answers }
choose-key = 答案…
choose-key-tip = 标准答案，即文件名以 -key.json 结尾的文件
choose-archive = ZIP 中的答卷…
choose-archive-tip = 教学平台提供的压缩包
choose-folder = 文件夹中的答卷…
choose-folder-tip = 存放学生文件的文件夹，也可以每人一个子文件夹
save-grades = 保存为 CSV…
save-grades-tip = 可导入成绩册的表格
grades-summary = { $title }：共 { $students } 人，已批改 { $marked } 人{ $marked ->
    [0] 。
   *[other] ，平均分 { $mean }。
}
grades-errors = 最常见的首处错误
grades-unmatched = 对不上学生的文件
grades-doubtful = 有待核查
grades-marked = 已批改
sent-missing = 未提交
sent-damaged = 答卷无法读取
sent-blank = 未作答
sent-other-homework = 是另一份作业的答卷
sent-somebody-elses = 是别人的答卷
remark-damaged = “{ $file }”已损坏，或不是答卷文件。
remark-blank = “{ $file }”只是题目，没有作答。
remark-other-homework = “{ $file }”属于“{ $title }”，但其中的树与这份标准答案不符。请用出题时生成的那份标准答案批改。
remark-stranger = “{ $file }”来自{ $owner }，但这份标准答案中没有此人。如果是后来加入的学生，请重新生成标准答案。
remark-somebody-elses = “{ $file }”中是{ $owner }的答卷。
remark-other-tree = “{ $file }”被改动过：其中的树是{ $owner }的。
remark-doubled = 提交了不止一次。以最后保存的答卷为准，“{ $file }”不计。
remark-same-answers = 答案与{ $other }的相同，而两人的树并不一样。
note-unfinished = { $node } 之前全部正确，该处未填。
slip-unfinished = 没有做完
slip-unreadable = 填写的不是数字
slip-wrong-side = 最大值和最小值取反了
slip-past-cut = 发生剪枝的节点返回值有误
slip-mixed-styles = 混用了 fail-soft 和 fail-hard
slip-negation = 值没有取负
slip-average = 期望值有误
slip-guess = 叶节点估值有误
slip-ucb = UCB 有误
slip-selection = 选错了着法
slip-value = 节点取值有误
slip-sign = 界的不等号有误
slip-window = α 或 β 有误
slip-missed-cut = 该剪的没有剪
slip-tie = 没有遵守 α = β 时的规则
slip-needless-cut = 剪掉了必须搜索的着法
unprintable = 本机没有哪种字体包含“{ $name }”的所有字符。有 { $count } 个姓名打印时会出现方框。

## Lessons

lessons = 课件…
lessons-tip = 打开课件，或把这棵树存为课件中的一张幻灯片
lessons-title = 课件
slide-place = { $number }/{ $total } · { $title }
slide-entry = { $number }. { $title }
open-slide = 从这张幻灯片打开课件
raise-slide = 上移幻灯片
remove-slide = 删除幻灯片
close-lesson = 关闭课件
leave-projector = 退出全屏
new-slide = 新建幻灯片
new-slide-intro = 它会保存树的当前状态，包括选项和所在步骤。
which-lesson = 幻灯片要加入的课件
new-lesson = 新建课件
lesson-name = 课件名称
slide-title = 幻灯片标题
slide-note = 幻灯片备注（可不填）
add-slide = 添加幻灯片
add-slide-tip = 需要填写课件名称和标题
slide-added = 幻灯片已添加到“{ $lesson }”。
slide-removed = 已删除幻灯片“{ $title }”。
lesson-removed = 课件“{ $lesson }”已随最后一张幻灯片一起删除。
paper = 论文
paper-tip = 讲解论文的课件，从图 1 一直到表 1
paper-figure = 图 1：十个局面
paper-figure-note = 圆圈里是局面的编号。在局面 1，X 有三种下法。下 b2 直接获胜，即局面 2。下 b3 或 c2 之后，O 可以获胜，即局面 5 和 7。如果 O 错过机会，最终还是 X 获胜，即局面 9 和 10。
paper-minimax = 极小极大
paper-minimax-note = X 胜记 +1，O 胜记 −1。X 取下一层的最高分，O 取最低分。逐步播放，可以看到局面 3 和 4 都得到 −1，所以 X 选择局面 2。
paper-depth = 深度限制
paper-depth-note = 深度限制能节省时间：用估值代替树的其余部分。但这可能错过最佳着法。深度为 1 时，O 觉得 c3 最好。可是 X 随后挡在 a1，同时威胁 a2 和 b1。只有下在边上才能守和。
paper-pruning = α-β 剪枝
paper-pruning-note = α 是 X 已能确保的分值，β 是 O 已能确保的分值。一旦 α ≥ β，就剪掉该节点的其余着法。搜完局面 2 之后，α = +1。因此 O 在局面 5 和 7 的获胜使局面 6、8、9、10 被剪掉。
paper-gain = 同样的着法，更少的计算
paper-gain-note = 剪枝不会改变根节点的分值和所选着法。只剩三个空格时，它只省下几个节点；在空棋盘上，每 100 个节点能省下 97 个。
paper-table = 表 1：找出最佳着法的用时
paper-table-note = 论文测量了极小极大和 α-β 剪枝的用时，即前两行，这里是在 3×3 空棋盘上现场测得的。其余三行是论文之外的补充。
paper-source = 出自论文“Анализ алгоритмов «Minimax» и «Alpha Beta»”（《Minimax 与 Alpha Beta 算法分析》），文中用两种算法各写了一个井字棋程序，并测量其用时。
paper-claims = 论文的两个论断
paper-claims-note = “在 4×4 棋盘上，α-β 剪枝快好几倍”：确实如此，而且空格越多差距越大。“空格达到 18 个起，它就必不可少”：极小极大早在此前就算不动了，而到那时，单靠 α-β 剪枝也太慢。
paper-copy = 论文（我的副本）
copy-paper = 为这份课件创建可编辑的副本
share-lesson = 复制这份课件的链接
edit-slide = 编辑幻灯片
take-tree = 使用当前的树
take-tree-tip = 把“实验”页中的树连同选项和所在步骤存入幻灯片
change-slide = 保存修改
change-slide-tip = 需要填写标题
leave-slide = 放弃修改
leave-slide-tip = 返回添加幻灯片
slide-edited = 已修改幻灯片“{ $title }”。

## The experiment

experiment-intro = 每种算法找出最佳着法要多久？
time-limit = 时间限制
time-limit-tip = 超过此时间的运行显示为未完成
table-title = 当前局面
sweep-title = 按空格数
run-table = 测量
run-table-tip = 在当前局面上重新运行每种算法
run-sweep = 运行
run-sweep-tip = 按时间限制在 3×3、4×4 和 5×5 上重新测量，约需一分钟
stop = 停止
stop-tip = 取消运行，保留已测得的结果
copy-table = 复制为表格，可粘贴到文档中
copied-table = 表格已复制。
export-table = 导出为 CSV 或 JSON
export-sweep = 将图表导出为图片，或将每次运行导出为 CSV 或 JSON
table-answer = 值：{ $value }。最佳着法：{ $cell }。
plot-title = { $measure }随空格数的变化：{ $board }
sweep-legend = 每个点是五个随机局面的中位数，并标出其范围，采用对数坐标。多数运行超过 { $limit } 时，曲线即终止。
free-cells = 空格数
plot-point = { $method }，{ $free } 个空格：{ $figure }
column-algorithm = 算法
column-value = 值
column-move = 着法
column-nodes = 节点
column-nodes-tip = 绘制访问的局面数
column-time = 用时
column-time-tip = 绘制所用的时间
column-speedup = 加速比
column-milliseconds = 用时（毫秒）
column-in-milliseconds = { $method }（毫秒）
column-in-nodes = { $method }（节点数）
column-pruning-speedup = α-β 剪枝的加速比
series-tip = 在这里和导出内容中显示或隐藏这条曲线
method-minimax = 极小极大
method-minimax-tip = 访问每一个局面
method-alpha-beta = α-β 剪枝
method-alpha-beta-tip = 剪掉不影响结果的分支
method-alpha-beta-ordered = α-β 加排序
method-alpha-beta-ordered-tip = 优先尝试有希望的着法的 α-β 剪枝
method-alpha-beta-table = α-β 加置换表
method-alpha-beta-table-tip = 同上，并用置换表记住局面
method-solver = 求解器
method-solver-tip = 大师所用的证明程序
unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount } s

## Games and files

open = 打开…
save = 保存
save-as = 另存为…
paste = 粘贴
image = 棋图…
copy-moves = 复制着法
copy-position = 复制局面
copy-position-tip = 复制局面
copied-moves = 着法已复制。
copied-game = 仅凭着法无法完整表示这局棋，已复制为 SGF。
copied-position = 局面已复制。
results = 战绩
own-games = 你的对局
own-games-tip = 在这里下过和研究过的对局
no-results = 与电脑下完一局，就会计入这里。
copy-of = 副本：{ $title }
from-position = 自摆局面：{ $title }
own-analysis = 你的分析
results-won = 胜
results-drawn = 和
results-lost = 负
results-tip = 胜、和、负的局数
no-games = 你的对局会显示在这里。
drop-a-file = 也可以把棋谱文件拖到窗口中。
mixed-players = 换过棋手
origin-set-up = 自摆局面
origin-file = 来自文件
reopen-tip = 打开这局棋
damaged = 已损坏
pick-game = 打开哪一局？
pick-again = 从 { $count } 局中另选一局…
search-games = 按棋手、赛事或年份搜索
any-result = 不限结果
any-result-tip = 包括未下完的对局
games-found = { $count } 局（共 { $total } 局）
games-found-many = { $count } 局（共 { $total } 局）。只列出前 { $shown } 局，其余请搜索。
reading-file = 正在读取棋谱…
untitled = 第 { $number } 局
saved = { $file } 已保存。
saved-without = { $file } 已保存，但不含{ $what }。只有 SGF 能保存这些内容。
saved-with-backup = { $file } 已保存。原有内容已保留为 { $backup }。
save-as-sgf = { $file } 无法完整保存这局棋，因此未作改动。请将棋谱保存为 SGF。
saved-beside = { $file } 中的这局棋曾被其他程序修改，因此文件中现在保存了两个版本。
listed = { $first }、{ $next }
sentences = { $first }{ $next }
omission-variations = 变化
omission-comments = 评注
omission-exact-rule = 恰好五子的规则
omission-details = 日期、赛事或注明的结果
omission-undone = 悔掉的着法
omission-caro-rule = 六子也算获胜的 Caro 规则
dismiss = 知道了
choose-open = 打开棋谱
choose-save = 另存为
format-games = 棋谱和数据库
format-any = 所有文件
format-zip = ZIP 压缩包
format-sgf = SGF：任意棋盘，含变化和评注
format-psq = psq：仅含五子棋的着法
format-png = PNG 图片
format-svg = SVG 图片，任意缩放都清晰
format-gif = GIF 动画
format-dot = Graphviz 图
format-json = JSON，供程序使用
format-csv = CSV，供电子表格使用
format-pdf = PDF，供打印
format-txt = 文本

## Options

theme = 主题
theme-light = 浅色
theme-dark = 深色
look = 棋盘
look-clean = 简洁
look-clean-tip = 平直的线条，实心的棋子
look-paper = 纸笔
look-paper-tip = 手绘在方格纸上
stones = 五子棋用黑白子
stones-tip = 下五子棋时使用木棋盘和黑白棋子
as-system = 系统
as-system-tip = 跟随系统设置
language = 语言
translation-note = 界面文字由语言模型翻译。如需更正，请编辑游戏源代码中的 { $file }。
scale = 大小
scale-tip = 文字和控件的大小（Ctrl +、Ctrl −）
sound = 声音
reduced-motion = 减少动画
reduced-motion-tip = 棋子立即出现，没有下落、跳动或飞舞的效果
shortcuts = 键盘快捷键
about = Tic-Tac-Tree { $version }
stored-in = 棋谱保存在 { $folder }

## Shortcuts

key-space = 空格
keys-cursor = 在棋盘上移动光标
keys-place = 在光标处落子
keys-level = 设置难度
keys-tabs = 切换标签页
keys-focus = 依次切换各控件，再回到棋盘
keys-step = 在“研究”和树图中：后退、前进。按住 Shift：移动光标或视图
keys-branch = 在“研究”中：切换到另一个变化
do-new-game = 开始新对局
do-gallery = 选择棋种
do-undo = 悔一步棋
do-redo = 恢复悔掉的一手
do-hint = 提示：先给思路，再给区域，最后给着法
do-threats = 显示或隐藏双方的威胁
do-ladder = 从全部十二位对手中选择
do-move-now = 让电脑立即落子
do-pause = 让电脑暂停或继续
do-swap = 双方互换并开始新对局
do-quit = 退出。所有对局都会保留。
do-game-settings = 棋手、各执哪方、用时和开局
do-review = 复盘本局
do-analyse = 开始或停止引擎分析
do-edit = 摆出局面
do-rejoin = 从变化回到主线
do-promote = 将此变化提升一级
do-delete = 删除这一手及其后的所有着法
do-values = 显示每个着法的评分
do-numbers = 在棋盘上显示手数
do-first = 转到开头
do-back = 后退一步
do-forward = 前进一步
do-last = 转到末尾
do-play-search = 在树图中：播放或暂停搜索
do-fold = 在树图中：折叠或展开当前节点，或显示其评估
do-project = 在“实验”中：全屏显示，便于投影
do-last-slide = 在课件中：上一张幻灯片
do-next-slide = 在课件中：下一张幻灯片
do-check = 在“练习”中：检查，或转到下一题
do-zoom = 在树图中：缩放
do-next-cut = 跳到树中下一次剪枝或命中置换表之处
do-fit = 使树适应窗口大小
do-open = 打开棋谱或数据库
do-save = 将棋谱保存到原文件
do-save-as = 将棋谱另存为 SGF 或 psq 文件
do-image = 导出棋图或树的图片
do-copy = 复制着法
do-paste = 粘贴局面、文本棋图、着法或棋谱
do-larger = 放大界面
do-smaller = 缩小界面
do-theme = 切换浅色和深色
do-mute = 打开或关闭声音
do-help = 列出快捷键

## Problems

verbatim = { $text }
cannot-open = 无法打开 { $file }：{ $cause }。
opened-without = 有 { $count } 局无法读取。第一处是{ $cause }。
which-charset = 文件的编码。如果姓名或评注显示为乱码，请换一种
charset-name = { $charset ->
    [UTF-8] Unicode：UTF-8
    [GBK] 简体中文：GBK
    [Big5] 繁体中文：Big5
    [Shift_JIS] 日文：Shift_JIS
    [EUC-KR] 韩文：EUC-KR
    [windows-1250] 中欧：windows-1250
    [windows-1251] 西里尔文：windows-1251
    [windows-1252] 西欧：windows-1252
    [windows-1254] 土耳其文：windows-1254
    [windows-1257] 波罗的海：windows-1257
    [windows-1258] 越南文：windows-1258
    [KOI8-R] 西里尔文：KOI8-R
   *[other] 编码：{ $charset }
}
opened-garbled = 部分文字与文件的编码不符，姓名或评注可能显示为乱码，着法不受影响。可在“研究”中换一种编码。
cannot-save = 无法保存 { $file }：{ $cause }。
cannot-paste = 剪贴板中没有链接、棋谱、局面或着法（{ $cause }）。请先复制。
cannot-keep = 无法写入 { $file }：{ $cause }。你可以继续下，但更改不会保存。
set-aside = { $file } 已损坏（{ $cause }），已将其保留为 { $backup }。
left-alone = { $file } 无法使用，未作改动：{ $cause }。
no-home = 没有用来存放棋谱的文件夹，因此不会保存任何内容。请设置 TICTACTREE_HOME 来指定一个。
not-copied = 当前桌面不允许游戏使用剪贴板，未能复制。请改为保存到文件。
no-font = 系统缺少相应字体，部分字符显示为方框。如需显示中文、日文和韩文，请安装 Noto Sans CJK 等字体，然后重启游戏。
no-file-dialog = 当前桌面没有文件对话框，请安装 zenity 或 xdg-desktop-portal。在此之前，可以粘贴棋谱，或在命令行中指定文件。
job-panicked = Tic-Tac-Tree 出现故障，一项后台任务已停止。你的对局不受影响。
opponent-refused = 对手没有落子：{ $cause }。请换一个棋种或对手。
opponent-failed = 对手没有落子：{ $cause }。按“继续下”可让它重试。
no-display = Tic-Tac-Tree 需要图形桌面，但没有找到。请在 X11 或 Wayland 会话中启动；在服务器上，请安装 xvfb 并使用 xvfb-run。如果已有桌面，请安装 libx11-6、libxcursor1、libxi6 和 libxkbcommon-x11-0。tictactree-cli 无需窗口即可运行。
no-keyboard-library = Tic-Tac-Tree 无法加载键盘库。请安装 libxkbcommon-x11-0（在 Fedora 和 Arch 上为 libxkbcommon-x11）。
no-graphics = Tic-Tac-Tree 没有找到可用的图形适配器。请更新显卡驱动后重试。
no-vulkan = Tic-Tac-Tree 没有找到可用的图形适配器。请安装 mesa-vulkan-drivers 和 libvulkan1，即使没有显卡也能使用。
graphics-lost = 图形适配器停止工作，Tic-Tac-Tree 只得关闭。重新启动即可继续对局。如果反复出现，请更新显卡驱动。
io-not-found = 没有这个文件或文件夹
io-denied = 访问被拒绝，或文件夹为只读
io-full = 磁盘已满
io-folder = 这是一个文件夹
io-not-folder = 路径中有一段是文件，而不是文件夹
error-side = 边长 { $side } 不在 3 至 22 之间
error-line-length = 连子数 { $k } 不在 3 至 8 之间
error-line-too-long = 边长为 { $side } 时无法连成 { $k } 子
error-off-board = { $cell } 在棋盘之外
error-taken = { $cell } 已有棋子
error-game-over = { $cell } 下在对局结束之后
error-floating-move = { $cell } 下方还有空格
error-closed-board = { $cell } 所在的小棋盘已分出胜负
error-wrong-board = { $cell } 不在指定的小棋盘里
error-no-pass = 本局不允许停一手
error-fixed-board = 这种棋不能用 { $board } 的棋盘
error-played-on-after-loss = { $mark } 在最后一手之前就已经输了
error-too-many-marks = { $mark } 的棋子超过三个
error-ages = 请在 @ 之后按从早到晚的顺序列出棋子，如 x../.o./..x@a3,b2,c1
error-next-board = 请在各行之后写明该下哪个小棋盘：@a1 至 @c3，或 @any
error-two-owners = 双方都在小棋盘 { $cell } 中连成了一线
error-suffix = 这种棋的局面在各行之后不带 @
error-psq-rule = psq 只能保存五子棋；请使用 SGF
error-cell = “{ $text }”不是 b2 这样的坐标
error-empty-position = 没有文本
error-symbol = 第 { $row } 行出现了“{ $symbol }”，应为 x、o 或点
error-ragged = 第 { $row } 行有 { $found } 格，而第 1 行有 { $expected } 格
error-row-numbers = 第 { $before } 行之后是第 { $after } 行，有缺行或顺序有误
error-counts = X 有 { $x } 子，O 有 { $o } 子，但 X 必须与 O 一样多或多一子
error-counts-o-first = X 有 { $x } 子，O 有 { $o } 子，但 O 先下，必须与 X 一样多或多一子
error-two-winners = 双方都有获胜的连线
error-played-on = { $mark } 在最后一手之前就已经赢了
error-separate-lines = { $mark } 的几条连线不可能由同一手形成
error-one-row = 只有一行；请用“/”连接各行
error-in-game = 第 { $game } 局，第 { $line } 行：{ $cause }
error-at-line = 第 { $line } 行：{ $cause }
error-in-list = 第 { $number } 手：{ $cause }
error-unclosed = 文件在一局棋的中途结束
error-malformed = “{ $text }”在此处无效
error-out-of-turn = 还没轮到 { $mark } 落子
error-late-set-up = 第一手之后又添加或移除了棋子
error-no-book-game = 定式库只能收录从空棋盘开始的普通连子棋对局
error-renlib-board = RenLib 格式只能保存 15×15 的五子棋；请使用 SGF
error-other-book = 定式库的棋盘或规则不同
error-other-game = GM[{ $game }] 是另一种棋
error-newer = 它来自较新版本的 Tic-Tac-Tree
error-too-deep = 变化嵌套超过 { $limit } 层
error-too-many-nodes = 节点超过 { $limit } 个
error-too-many-games = 对局超过 { $limit } 局
error-too-large = 大小超过 { $limit } MiB
error-empty-file = 文件是空的
error-unknown-format = 既不是已知格式的棋谱文件，也不是着法列表
error-at-byte = 第 { $offset } 字节：{ $cause }
error-cut-short = 文件不完整
error-move-count = 文件标明有 { $stated } 手，实际却有 { $found } 手
error-link = 链接中没有着法，只有对局在网站上的地址；请到该网站下载棋谱，再打开文件
error-xml = XML 已损坏（{ $cause }）
error-no-games = 文件中没有棋谱
error-renju-line = 连珠只能是连五子
error-opening = 开局规则不允许现在下 { $cell }
error-extension = 文件名必须以 { $choices } 之一结尾
error-psq-k = psq 只能保存连五子的对局，不能保存连 { $k } 子的；请使用 SGF
error-psq-set-up = psq 无法保存摆出的局面；请使用 SGF
error-psq-turn-order = psq 无法保存停一手或 O 先下的对局；请使用 SGF
error-psq-in-place = psq 无法完整保存这局棋；请使用 SGF
error-not-utf8 = 文本不是 UTF-8 编码
error-exists = 已有同名文件；如需替换，请输入完整的文件名
error-json = 不是所需类型的 JSON 文件
error-entries = 有 { $count } 条记录无法读取；其余记录仍然有效
error-setting-values = { $names } 的值无效；其他设置仍然生效
error-several-games = 其中有多局棋
error-at-column = 第 { $line } 行第 { $column } 列：{ $cause }
error-no-list = 树要以括号开头，如 [[3,12],[2,4]]
error-open-bracket = 这个括号没有闭合
error-wrong-bracket = 列表必须以 { $bracket } 结尾
error-empty-list = 这个列表是空的
error-missing-leaf = 这里缺少一个数
error-number = “{ $text }”不是最多六位整数、三位小数的数，如 7 或 -0.25
error-trailing = 树已经结束；整棵树必须包在一对括号里
error-tree-too-deep = 深度超过 { $limit } 层
error-node-name = “{ $text }”不是以字母开头、由最多十二个字母和数字组成的名称
error-odds = “{ $text }”不是 1/3、0.25 或 25% 这样的概率
error-odds-of-a-choice = 只有机会节点的子节点才带概率，如 chance[1/4: 8, 3/4: 2]
error-missing-odds = 这个机会节点的子节点要么都写概率，要么都不写
error-odds-sum = 这个机会节点的概率之和是 { $sum }，而不是 1
error-no-key = 这不是评分作业的标准答案，其文件名应以 -key.json 结尾
error-newer-key = 它来自较新的版本
error-archive = 无法作为 ZIP 压缩包读取（{ $cause }）
error-code-length = 题码由八至十个字母和数字组成，而这个有 { $count } 个。
error-code = 没有与此题码对应的练习，请检查是否输错。
error-vectors = { $text } 像是多位玩家的分值。这里只搜索双人博弈，每个叶节点只有一个数。如果它是节点，请用方括号书写
error-not-text = 这不是文本；请保存为 CSV，或每行一个姓名的文本
error-no-names = 其中没有姓名
error-too-many-names = 姓名超过 { $limit } 个
error-long-name = 姓名超过 { $limit } 个字符
error-broken-cell = 有引号没有闭合，或某个单元格含有多行

## Other programs

engines = 其他程序
engines-button = 其他程序…
engines-button-tip = 添加五子棋引擎或你自己的机器人，用作对手或提供提示
engines-about = 支持 Gomocup 协议的引擎都能在这里下棋，用 Python 写的机器人也可以。程序以你的权限运行，请只添加你信任的程序。
engine-add = 添加程序…
engine-add-tip = 选择程序文件。它会短暂启动一次，以获取名称。
engine-choose = 选择引擎或机器人
engine-trying = 正在获取名称…
engine-play = 对弈
engine-play-tip = 让它做你的对手。想看两个程序对弈，请在面板中把双方都选为程序。
engine-hints = 提示
engine-hints-tip = 在它会下的棋种中，由它提供提示
engine-remove = 移出列表，不删除文件。
engine-time = 每手秒数
engine-time-tip = 程序超时一秒以上即判负。在计时对局中，它得到的时间可能少于此值。
engine-messages = 消息
hint-suggested = { $name } 建议 { $mark } 下在 { $cell }。
hint-suggested-stones = { $name } 建议{ side }下在 { $cell }。
engine-rows-turned = 这个程序从上往下数行。它的坐标已转换为与本棋盘一致。
engine-rows-unknown = 坐标按程序的原样显示。它可能是从上往下数行的。
engine-not-added = 未能添加 { $file }：{ $cause }。
engine-no-program = 它既不是可执行程序，也不是 .py 文件
engine-bad-path = 它的路径中有无法保存的字符
engine-unlisted = { $player } 不在你的程序列表中。请在“其他程序…”中添加，或另选对手。
engine-forfeits = { $player } 被判负：{ $cause }。
engine-no-hint = { $name } 没有给出提示（{ $cause }），这条提示来自大师。
engine-silent = 它在 { $seconds } 秒内没有响应
engine-ended = 它已崩溃或退出
engine-last-words = { $cause }；最后的输出是“{ $words }”
engine-flooded = 它在一手棋中输出了超过 { $limit } MiB 的内容
engine-no-move = 它回答的是“{ $answer }”，而不是着法
engine-off-board = 它下在 { $answer }，超出了棋盘
engine-taken = 它下在 { $cell }，那里已有棋子
engine-forbidden = 它下在 { $cell }，那是连珠的禁手点
engine-other-game = 其他程序只能下普通的连子棋
engine-refused = 它不支持这种棋盘或规则，并回答“{ $answer }”
engine-cannot-start = 它无法启动（{ $cause }）

## Links and backups

do-share = 分享：复制当前内容的链接
copied-link = 链接已复制，请粘贴到消息中。
cannot-share = 无法生成链接：{ $cause }。
cannot-open-link = 无法打开链接：{ $cause }。
error-link-damaged = 链接已损坏或不完整。请让对方重发，并完整复制
error-link-newer = 它由较新版本的 Tic-Tac-Tree 生成
error-link-too-large = 链接最多容纳 { $limit } 个字符，这些内容需要用文件保存
error-link-no-game = 这是题目、树、课程或好友对局的链接。请复制链接，再使用“粘贴”
puzzle-unproven = 未能证明链接中的题目有解，因此没有打开。
puzzle-linked = 这道题来自链接，不影响你的等级分。
keep-lesson = 收藏
keep-lesson-tip = 把这份课件加入你的课件
lesson-kept = “{ $lesson }”已加入你的课件。
place-aimed = 下在 { $cell }
place-aimed-tip = 也可以再点一次同一位置
backup-save = 保存备份
backup-save-tip = 把你的棋谱、等级分、题目、课程和设置存为一个文件，可用于其他浏览器或电脑
backup-merge = 导入备份
backup-merge-tip = 把备份中的棋谱和进度并入现有内容，不会丢失任何数据
backup-merged = { $count ->
    [0] 备份已导入，其中的对局这里都已经有了。
   *[other] 备份已导入，新增 { $count } 局。
}
backup-lacks = 其中会缺少 { $file }，因为{ $cause }
cannot-merge = 无法导入 { $file }：{ $cause }。
error-no-backup = 这不是 Tic-Tac-Tree 的备份
error-unreadable = 无法读取
error-not-written = 无法写入 { $file }
stored-in-browser = 棋谱保存在此浏览器中。清除网站数据会将其删除，请不时保存备份。
io-browser-full = 此浏览器为本网站提供的存储空间已满。请在“设置”中保存备份，再导入桌面版继续使用

## The browser's page shows these by itself, so each is one line without arguments.

browser-too-old = 此浏览器版本过旧，或已关闭 WebAssembly。游戏可在 Chrome 109、Firefox 114、Safari 16.4 及更高版本中运行。
browser-no-webgl = 游戏需要 WebGL 2，但此浏览器未提供。请在浏览器设置中开启图形加速，或换一个浏览器。
browser-no-storage = 此浏览器不允许本网站存储数据。你可以下棋，但关闭标签页后棋谱会丢失。请允许网站数据，或在“设置”中保存备份。
browser-not-loaded = 游戏下载失败。请检查网络连接，然后重新加载。
browser-crashed = Tic-Tac-Tree 出现故障，游戏已停止。你的棋谱不受影响，重新加载即可继续。
browser-graphics-lost = 浏览器收回了游戏的图形资源。请关闭一些标签页，然后重新加载。
browser-reload = 重新加载
browser-download = 下载
browser-done = 完成
browser-paste = 在此粘贴链接、棋谱或局面
browser-copy = 请复制以下内容

## The lessons. Their English is in assets/lessons.

learn-play-classic = 经典井字
learn-play-classic-1-say = 你执 X。在任意空格放一个棋子。
learn-play-classic-1-right = 很好。X 和 O 轮流下。
learn-play-classic-2-say = 三子连成一线就赢。把你的线连完。
learn-play-classic-2-right = 你赢了！横着、竖着、斜着连都可以。
learn-play-classic-2-wrong = 找一找和空格在同一条线上的两个 X。
learn-play-classic-3-say = O 已有两子在一条线上。挡住第三个。
learn-play-classic-3-right = 挡住了！如果棋盘下满还没人连成一线，就是和棋。
learn-play-classic-3-wrong = 把棋子放在两个 O 之间。
learn-play-classic-4-say = 现在你执 O。找出你能连成的线。
learn-play-classic-4-right = 你赢了，从一个角连到了对角！
learn-play-classic-4-wrong = 看看穿过中心的那条线。

learn-play-ultimate = 终极井字
learn-play-ultimate-1-say = 这里有九个小棋盘。你执 X，从任意格子开始。
learn-play-ultimate-1-right = 你选的格子，决定了 O 要下哪个小棋盘。
learn-play-ultimate-2-say = O 下了左上角的格子，所以你必须下在左上角的小棋盘里。
learn-play-ultimate-2-right = 很好。每一手都会把对手送到一个小棋盘。
learn-play-ultimate-3-say = 现在把 O 送到右下角的小棋盘。
learn-play-ultimate-3-right = 对！下右下角的格子，就把 O 送到右下角的小棋盘。
learn-play-ultimate-3-wrong = 在你的小棋盘里，选右下角的格子。
learn-play-ultimate-4-say = 三子连成一线，就赢下一个小棋盘。把这个赢下来。
learn-play-ultimate-4-right = 这个小棋盘归你了，谁也不能再往里下。
learn-play-ultimate-4-wrong = 找一找和空格在同一条线上的两个 X。
learn-play-ultimate-5-say = O 把你送到了已结束的小棋盘，所以你下哪里都行。再赢一个小棋盘。
learn-play-ultimate-5-right = 对！被送到已分胜负或已下满的小棋盘时，可以任选一个没结束的。
learn-play-ultimate-5-wrong = 找出你已有两子在一条线上的小棋盘。
learn-play-ultimate-6-say = 把 O 送到已结束的小棋盘，O 就下哪里都行。试试看。
learn-play-ultimate-6-right = 这样 O 就被送到了已结束的小棋盘。实战中可别轻易送这份大礼！
learn-play-ultimate-6-wrong = 左上角的小棋盘已经结束。下哪个格子能把 O 送过去？
learn-play-ultimate-7-say = 三个小棋盘连成一线就赢下整局。你已有两个，拿下第三个！
learn-play-ultimate-7-right = 三个小棋盘连成一线。你赢了！
learn-play-ultimate-7-wrong = 在右下角的小棋盘里把你的线连完。

learn-play-vanishing = 消失井字
learn-play-vanishing-1-say = 你只能保留三个棋子。下第四个，注意看颜色变淡的那个。
learn-play-vanishing-1-right = 你最早的棋子消失了。下一个消失的总是变淡的那个。
learn-play-vanishing-2-say = 三子连成一线就赢，但变淡的棋子不算。找出真正能赢的一手。
learn-play-vanishing-2-right = 靠留下的两个棋子，你赢了。
learn-play-vanishing-2-wrong = 你一落子，变淡的棋子就会消失。要用另外两个。
learn-play-vanishing-3-say = O 变淡的棋子也会消失。挡住 O 真正能连成的线。
learn-play-vanishing-3-right = 挡住了！带着淡色 O 的线暂时没有危险。
learn-play-vanishing-3-wrong = 看看没有变淡的两个 O。
learn-play-vanishing-4-say = 淡色的 O 快消失了。让你的两个棋子和它那一格排成一线，再下在那里获胜。
learn-play-vanishing-4-right = O 挡不了，因为那一格被它自己的棋子占着！
learn-play-vanishing-4-wrong = 利用你最新的棋子，以及穿过淡色 O 的那条线。

learn-play-gravity = 重力棋
learn-play-gravity-1-say = 你执 X。选一列，投下一个棋子。
learn-play-gravity-1-right = 棋子总会落到最低的空格。
learn-play-gravity-2-say = 四子连成一线就赢。把你的塔搭完。
learn-play-gravity-2-right = 你赢了！横着、竖着、斜着连都可以。
learn-play-gravity-2-wrong = 把棋子投在你那三个子的上面。
learn-play-gravity-3-say = O 在底行连了三子。挡住第四个。
learn-play-gravity-3-right = 挡住了！要时刻留意 O 想干什么。
learn-play-gravity-3-wrong = 把棋子投在 O 那条线空着的一端。
learn-play-gravity-4-say = 斜线很容易漏看。找出获胜的一手。
learn-play-gravity-4-right = 四子斜着相连，像台阶一样。你赢了！
learn-play-gravity-4-wrong = 顺着你的棋子，沿台阶往上看。

learn-play-misere = 反井字
learn-play-misere-1-say = 在这种棋里，三子连成一线就输！你执 X，随便从哪里开始。
learn-play-misere-1-right = 很好。接下来别让你的棋子连成一线。
learn-play-misere-2-say = 你已有两子相连。只要不连成三子，下哪里都行。
learn-play-misere-2-right = 安全！你没有连成三子。
learn-play-misere-2-wrong = 避开你那两个 X 的两端。
learn-play-misere-3-say = 棋盘快满了。找一个安全的格子。
learn-play-misere-3-right = 又安全了。斜线也算，每条线都要检查。
learn-play-misere-3-wrong = 横线、竖线和两条斜线都要检查。
learn-play-misere-4-say = O 只剩一个安全的格子了。占住它！
learn-play-misere-4-right = 现在 O 怎么下都会连成三子。你赢定了！
learn-play-misere-4-wrong = 找出 O 下了也不会连成三子的那一格。

learn-play-four = 四子棋
learn-play-four-1-say = 你执 X。在任意格子放一个棋子。这里的棋子不会下落。
learn-play-four-1-right = 很好。越靠近中心的格子，经过的线越多。
learn-play-four-2-say = 四子连成一线就赢。把你的线连完。
learn-play-four-2-right = 你赢了！横着、竖着、斜着连都可以。
learn-play-four-2-wrong = 找找你那三个 X 空着的一端。
learn-play-four-3-say = O 斜着连了三子。挡住第四个。
learn-play-four-3-right = 挡住了！现在那条线两端都被堵住了。
learn-play-four-3-wrong = 顺着三个 O，找到空着的一端。
learn-play-four-4-say = 连成两端都空着的三子，然后获胜。
learn-play-four-4-right = O 只能挡住一端，你下了另一端！
learn-play-four-4-wrong = 接着你的两个 X 下，两边都要留出空位。

learn-play-gomoku = 五子棋
learn-play-gomoku-1-say = 你执黑。把棋子下在两条线的交叉点上。
learn-play-gomoku-1-right = 很好。黑白双方轮流下，棋子落下后不再移动。
learn-play-gomoku-2-say = 五子连成一线就赢。把你的线连完。
learn-play-gomoku-2-right = 你赢了！横着、竖着、斜着连都可以。
learn-play-gomoku-2-wrong = 找找你那四个子空着的一端。
learn-play-gomoku-3-say = 白方斜着连了四子。挡住第五个。
learn-play-gomoku-3-right = 挡住了！现在那条线两端都被堵住了。
learn-play-gomoku-3-wrong = 顺着白子，找到空着的一端。
learn-play-gomoku-4-say = 连成两端都空着的四子，然后获胜。
learn-play-gomoku-4-right = 白方只能挡住一端，你下了另一端！
learn-play-gomoku-4-wrong = 在同一条线上，紧挨着你的三个子下。
learn-play-gomoku-5-say = 白方连了三子，两端都空着。趁它还没连成四子，快挡住。
learn-play-gomoku-5-right = 正好赶上。要当心两端都空着的三子！
learn-play-gomoku-5-wrong = 把棋子下在白子连线的一端。

learn-play-renju = 连珠
learn-play-renju-1-say = 你执黑。五子连成一线就赢。把你的线连完。
learn-play-renju-1-right = 你赢了！黑方先下，为了公平，黑方要多守三条规则。
learn-play-renju-1-wrong = 找找你那四个子空着的一端。
learn-play-renju-2-say = 黑方不能同时形成两条两端都空着的三子连线。点出会形成这种棋的位置。
learn-play-renju-2-right = 对。这样下是禁手。对局中，这个位置会标上叉号。
learn-play-renju-2-wrong = 找出两对黑子所在的线相交的位置。
learn-play-renju-3-say = 黑方不能同时形成两条四子连线。点出会形成这种棋的位置。
learn-play-renju-3-right = 对。同时形成两个四也是禁手。
learn-play-renju-3-wrong = 找出两排黑子相交的位置。
learn-play-renju-4-say = 黑方不能连成六子或更多。点出会形成这种棋的位置。
learn-play-renju-4-right = 对。黑方必须恰好连成五子。
learn-play-renju-4-wrong = 看看那排黑子中间的空当。
learn-play-renju-5-say = 现在你执白，白方没有禁手，连成六子也算赢！
learn-play-renju-5-right = 你赢了！白方可以下在任何空位。
learn-play-renju-5-wrong = 填上那排白子中间的空当。

learn-play-caro = Caro
learn-play-caro-1-say = 你执黑。连成五子，且至少一端没被堵住，就赢。把你的线连完。
learn-play-caro-1-right = 你赢了！白方只堵住了一端。
learn-play-caro-1-wrong = 找找你那四个子空着的一端。
learn-play-caro-2-say = 两端都有白子的五连不算赢。选出能赢的那条线。
learn-play-caro-2-right = 对！这个五连有一端空着。
learn-play-caro-2-wrong = 看看每条线两端的外侧，是不是两边都有白子守着？
learn-play-caro-3-say = 白方连了四子。直接挡住，或者堵住远端，让五连不算数。
learn-play-caro-3-right = 很好。在 Caro 中，这里两种挡法都行。
learn-play-caro-3-wrong = 下在白子所在的线上，靠近空着的一端。
learn-play-caro-4-say = 连成六子一律获胜，两端都被堵住也算。连成六子吧。
learn-play-caro-4-right = 六子连成一线。你赢了！
learn-play-caro-4-wrong = 填上你那条线中间的空当。

learn-win-or-block = 能赢先赢，不能再挡
learn-win-or-block-1-say = 每下一手之前，先看有没有两子在一条线上。O 该怎么下？
learn-win-or-block-1-right = 对。自己赢不了，就必须挡。
learn-win-or-block-1-wrong = 看看最上面一行。
learn-win-or-block-2-say = 双方都有两子在一条线上。该怎么办？
learn-win-or-block-2-right = 自己能赢，永远先赢。
learn-win-or-block-2-wrong = 你现在能直接连成一线吗？
learn-win-or-block-3-say = X 就要连成最上面一行了。挡之前，先看看整个棋盘。
learn-win-or-block-3-right = 能赢的时候就不必挡。
learn-win-or-block-3-wrong = 看看你自己的两个棋子。
learn-win-or-block-4-say = 能赢就赢，不能赢就挡。
learn-win-or-block-4-right = 没错。每一手都先问自己这两个问题。
learn-win-or-block-4-wrong = X 下一手会下在哪里？

learn-classic-forks = 双杀
learn-classic-forks-1-say = 一手棋同时造成两个威胁，叫作双杀。下出一个双杀。
learn-classic-forks-1-right = 两个威胁，O 只能挡住一个。
learn-classic-forks-1-wrong = 找一个能让你在两条线上各有两子的格子。
learn-classic-forks-2-say = 下出双杀，然后获胜。
learn-classic-forks-2-right = O 挡住了一条线，你连成了另一条。
learn-classic-forks-2-wrong = 把你的两个角都用上，选没有 O 的线。
learn-classic-forks-3-say = 你必须挡。看看这一挡还有什么作用。
learn-classic-forks-3-right = 这一挡同时也是双杀。
learn-classic-forks-3-wrong = 先挡住 O 的最上面一行。
learn-classic-forks-4-say = O 也能双杀。两步获胜。
learn-classic-forks-4-right = 一手棋既挡住了 X，又造成两个威胁。
learn-classic-forks-4-wrong = 看看 X 的最下面一行。

learn-stop-forks = 防守双杀
learn-stop-forks-1-say = X 想在它两个棋子之间的角上双杀。破坏它。
learn-stop-forks-1-right = 双杀需要两条畅通的线，你至少堵住了一条。
learn-stop-forks-1-wrong = 两条线在那个角相交，下在其中一条上。
learn-stop-forks-2-say = 找出 X 能双杀的格子，阻止它的计划。
learn-stop-forks-2-right = 安全了。你可以堵住一条线，也可以用威胁让 X 腾不出手。
learn-stop-forks-2-wrong = X 的两条线在右下角相交。
learn-stop-forks-3-say = 防住双杀。如果你要制造威胁，先看看 X 会挡在哪里。
learn-stop-forks-3-right = 很好。双方都不出错的话，就是和棋。
learn-stop-forks-3-wrong = X 的两条线在左下角相交。

learn-answer-centre = 应对中心开局
learn-answer-centre-1-say = X 占了中心。只有一种格子是安全的：角还是边？
learn-answer-centre-1-right = 对手占中心，你就占角。
learn-answer-centre-1-wrong = 角在三条线上，边只在两条线上。
learn-answer-centre-2-say = X 还没有威胁，但正在谋划双杀。小心应对。
learn-answer-centre-2-right = 再占一个角就形成威胁，X 来不及双杀。
learn-answer-centre-2-wrong = 试试和刚才同一种格子。
learn-answer-centre-3-say = X 挡住了你，同时形成了威胁。别慌。
learn-answer-centre-3-right = 一直挡下去，就是和棋。
learn-answer-centre-3-wrong = 看看中间那一行。

learn-answer-corner-edge = 应对角和边开局
learn-answer-corner-edge-1-say = X 占了角。只有一种应法不会输。
learn-answer-corner-edge-1-right = 对手占角，你一定要占中心。
learn-answer-corner-edge-1-wrong = 哪个格子经过的线最多？
learn-answer-corner-edge-2-say = 你占了中心。现在要当心双杀。
learn-answer-corner-edge-2-right = 很好。X 无法双杀，你守住了和棋。
learn-answer-corner-edge-2-wrong = X 的两条线在左下角相交。
learn-answer-corner-edge-3-say = X 占了边。有四种应法是安全的，找出一种。
learn-answer-corner-edge-3-right = 和 X 在同一条线上的格子都安全。中心最好记。
learn-answer-corner-edge-3-wrong = 下在和 X 同一行或同一列。

learn-opposite-corners = 对角陷阱
learn-opposite-corners-1-say = X 占了两个相对的角。多数人都会中这个陷阱，想办法脱身。
learn-opposite-corners-1-right = 下在边上形成威胁，而 X 挡了也成不了双杀。
learn-opposite-corners-1-wrong = 制造一个威胁，但别把 X 逼到最后那个角上。
learn-opposite-corners-2-say = X 不得不挡，现在有了一个威胁。应对它。
learn-opposite-corners-2-right = 一个威胁很容易挡。你跳出陷阱了。
learn-opposite-corners-2-wrong = 看看最下面一行。
learn-opposite-corners-3-say = 这次是你设陷阱，O 中计了。赢下来。
learn-opposite-corners-3-right = O 逼你下的，恰好就是能双杀的格子。
learn-opposite-corners-3-wrong = 挡住 O 的对角线。

learn-punish-mistakes = 抓住失误
learn-punish-mistakes-1-say = 你占中心，O 应在边上，这样会输。三步获胜。
learn-punish-mistakes-1-right = 先威胁，再双杀，然后获胜。
learn-punish-mistakes-1-wrong = 先制造威胁，再找双杀。
learn-punish-mistakes-2-say = 你占了角，O 却没有占中心。三步获胜。
learn-punish-mistakes-2-right = 你的威胁决定了 O 的下法，双杀随之而来。
learn-punish-mistakes-2-wrong = 制造一个 O 挡了也得不到好处的威胁。
learn-punish-mistakes-3-say = O 占了对面的角，这样也会输。下出来看看。
learn-punish-mistakes-3-right = 三个角形成了双杀。
learn-punish-mistakes-3-wrong = 这里的角对你很有用。
learn-punish-mistakes-4-say = 从边上开局也能赢。抓住 O 这手棋的失误。
learn-punish-mistakes-4-right = 现在你既会应对各种开局，也会抓对手的失误了。
learn-punish-mistakes-4-wrong = 先制造威胁，好让下一手形成双杀。

learn-gravity-threats = 威胁
learn-gravity-threats-1-say = 已有三子，而且第四子马上就能下，这就是威胁。制造一个。
learn-gravity-threats-1-right = 现在 O 必须挡了。
learn-gravity-threats-1-wrong = 接着你的两个棋子下。
learn-gravity-threats-2-say = 你执 O。威胁的中间也可以有空当。挡住这一个。
learn-gravity-threats-2-right = 对。既要看两端，也要看空当。
learn-gravity-threats-2-wrong = 看看底行。
learn-gravity-threats-3-say = 斜线上的威胁最难发现。挡住 X。
learn-gravity-threats-3-right = 挡住了。每一手之后都要检查两条斜线。
learn-gravity-threats-3-wrong = 顺着 X 的棋子，沿台阶往上看。
learn-gravity-threats-4-say = O 就要赢了。挡是最好的下法吗？
learn-gravity-threats-4-right = 自己能赢，永远先赢。
learn-gravity-threats-4-wrong = 数数你自己的棋子。

learn-open-floor = 底行陷阱
learn-open-floor-1-say = 在底行连成三子且两端都空着，就挡不住了。两步获胜。
learn-open-floor-1-right = O 只能挡住一端。
learn-open-floor-1-wrong = 紧挨着你的两个子，下第三个。
learn-open-floor-2-say = 同样的陷阱，只是中间有空当。两步获胜。
learn-open-floor-2-right = 填上空当，两端就都空着了。
learn-open-floor-2-wrong = 把你的两个棋子连起来。
learn-open-floor-3-say = 现在你执 O。X 在底行有两子。破坏这个陷阱。
learn-open-floor-3-right = 堵住一端后，三子相连也只是一个威胁。
learn-open-floor-3-wrong = 紧挨着 X 的棋子下。
learn-open-floor-4-say = X 留了一个空当。破坏这个陷阱。
learn-open-floor-4-right = 很好。下在空当或任意一端都行。
learn-open-floor-4-wrong = 下在底行，挨着一个 X。

learn-under-a-threat = 当心上面一格
learn-under-a-threat-1-say = O 在第二行连了三子。找一手不会帮 O 连成的棋。
learn-under-a-threat-1-right = 很好。只要下面还空着，O 就够不到那些格子。
learn-under-a-threat-1-wrong = 你的棋子会成为 O 的台阶。看看它上面那一格。
learn-under-a-threat-2-say = 你执 O。有两列碰不得，下在别处。
learn-under-a-threat-2-right = 没错。千万别下在对手获胜点的正下方。
learn-under-a-threat-2-wrong = 看看 X 那三个子的两端。
learn-under-a-threat-3-say = 有一列一下就输。避开它。
learn-under-a-threat-3-right = 对。X 的获胜点在空当里，现在还够不到。
learn-under-a-threat-3-wrong = 找找 X 在第二行的空当。

learn-gravity-forks = 双杀
learn-gravity-forks-1-say = 双杀就是在不同的两列同时造成威胁。下出双杀并获胜。
learn-gravity-forks-1-right = O 只能挡住一列。
learn-gravity-forks-1-wrong = 看看第二行，它的两端都够得到。
learn-gravity-forks-2-say = 你执 O。两步获胜。
learn-gravity-forks-2-right = 你那条线的两端，下面都垫着棋子。
learn-gravity-forks-2-wrong = 连成三子，并且两端都要马上能下。
learn-gravity-forks-3-say = 你那两个子，只有往一边接才能双杀。是哪一边？
learn-gravity-forks-3-right = 两个获胜点下面都垫着棋子。
learn-gravity-forks-3-wrong = 下面的格子填上了，威胁才会立刻生效。
learn-gravity-forks-4-say = O 就要双杀了。只有一手能防住。
learn-gravity-forks-4-right = 你抢占了 O 需要的格子。
learn-gravity-forks-4-wrong = O 下在哪里能在第二行连成三子？

learn-stacked-threats = 叠加威胁
learn-stacked-threats-1-say = 你执 O。制造两个上下紧挨的威胁，形状像数字 7。
learn-stacked-threats-1-right = X 挡下面那格，你就在上面那格获胜。
learn-stacked-threats-1-wrong = 找一个同时在你的横线和斜线上的格子。
learn-stacked-threats-2-say = 在同一列叠起两个威胁，然后获胜。
learn-stacked-threats-2-right = O 这一挡，正好成了你获胜的台阶。
learn-stacked-threats-2-wrong = 让一条横线和一条斜线指向同一列。
learn-stacked-threats-3-say = 现在你执 O。X 再下一手就能摆成 7 字形。阻止它。
learn-stacked-threats-3-right = 很好。叠加威胁必须在成形之前防住。
learn-stacked-threats-3-wrong = 抢占 X 两条线的交点，或者下面那个获胜点。

learn-forcing-chains = 连续威胁
learn-forcing-chains-1-say = 威胁能决定 O 的下法。用一个威胁为双杀做准备，三步获胜。
learn-forcing-chains-1-right = 你的威胁和 O 的一挡，为双杀垫好了底。
learn-forcing-chains-1-wrong = 先在底行制造威胁。
learn-forcing-chains-2-say = 每一手都制造威胁，三步获胜。
learn-forcing-chains-2-right = O 始终腾不出手来。
learn-forcing-chains-2-wrong = 看看你的竖线和第二行。
learn-forcing-chains-3-say = 这次更长一些。落子前先想好 O 每次会挡在哪里。四步获胜。
learn-forcing-chains-3-right = 次序很重要：每个威胁都在为下一个做准备。
learn-forcing-chains-3-wrong = 从底行开始，想想 O 挡的棋子会落在哪里。
learn-forcing-chains-4-say = 找出完整的次序。四步获胜。
learn-forcing-chains-4-right = 威胁一个接一个，直到对手挡不过来。
learn-forcing-chains-4-wrong = 从 O 必须应的一手开始。

learn-zugzwang = 迫移
learn-zugzwang-1-say = 谁都不能停一手。让 O 只剩坏棋可下，然后获胜。
learn-zugzwang-1-right = 这就是迫移：O 不得不下在你的获胜点下方。
learn-zugzwang-1-wrong = 用掉最后一个安全的格子。
learn-zugzwang-2-say = 只剩两列了。逼 O 替你垫好你需要的那一列。
learn-zugzwang-2-right = 你等了一手，O 只好让步。
learn-zugzwang-2-wrong = 别下在你自己的获胜点下方。
learn-zugzwang-3-say = 你执 O。找出一手棋，让 X 下哪一列都输。
learn-zugzwang-3-right = 剩下的每一列，往上一格都是你的获胜点。
learn-zugzwang-3-wrong = 哪一列对 X 还安全？把它填满。

learn-odd-threats = 奇数行威胁
learn-odd-threats-1-say = 你在第 5 行有一个获胜点，这是奇数行。耐心等它，三步获胜。
learn-odd-threats-1-right = 其他列填满后，唯一的奇数行威胁会由先手的 X 兑现。
learn-odd-threats-1-wrong = 把你的威胁下方那一格留给 O。
learn-odd-threats-2-say = X 需要第 3 行和第 5 行的威胁。在那里埋伏一个。
learn-odd-threats-2-right = 第 3 行有了威胁。只要不出错，你就能赢。
learn-odd-threats-2-wrong = 从下往上数，看空着的获胜点在第几行。
learn-odd-threats-3-say = 你可以做奇数行威胁，也可以做偶数行威胁。只有一个能赢。
learn-odd-threats-3-right = 你的获胜点在第 5 行，只要不出错就赢定了。
learn-odd-threats-3-wrong = 找一条空格在第 5 行的斜线。
learn-odd-threats-4-say = 找出能赢下本局的奇数行威胁。
learn-odd-threats-4-right = 对。早在棋盘填满之前，就要谋划奇数行威胁。
learn-odd-threats-4-wrong = 你那条线的空格应该在第 3 行或第 5 行。

learn-even-threats = 偶数行威胁
learn-even-threats-1-say = 你执 O，在第 4 行有一个获胜点，这是偶数行。耐心等它，四步获胜。
learn-even-threats-1-right = 其他列填满后，唯一的偶数行威胁会由后手的 O 兑现。
learn-even-threats-1-wrong = 把你的威胁下方那一格留给 X。
learn-even-threats-2-say = O 需要第 2、4、6 行的威胁。做一个能赢的。
learn-even-threats-2-right = 第 4 行有了两个获胜点。只要不出错，你就能赢。
learn-even-threats-2-wrong = 看看你在第 4 行的棋子。
learn-even-threats-3-say = 只有一手能赢。想想偶数行。
learn-even-threats-3-right = 你的威胁埋伏在第 4 行，正是 O 需要的位置。
learn-even-threats-3-wrong = 在第 4 行凑成三子。
learn-even-threats-4-say = 做一个偶数行威胁，别下在它的下方。
learn-even-threats-4-right = 你的获胜点在第 4 行，只要不出错就赢定了。
learn-even-threats-4-wrong = 让一条斜线指向中间那列的第 4 行。

learn-the-four = 冲四
learn-the-four-1-say = 再下一子就能成五的棋形叫作四。冲一个四。
learn-the-four-1-right = 白方必须马上挡。四的中间可以有空当。
learn-the-four-1-wrong = 在同一条线上，给你的三个子再加一个。
learn-the-four-2-say = 找出斜线上的冲四。
learn-the-four-2-right = 连续五个点里有四个子，这就是四。
learn-the-four-2-wrong = 你有三个子在同一条斜线上。
learn-the-four-3-say = 你执白。黑方有一个冲四，找到并挡住它。
learn-the-four-3-right = 带空当的跳四同样致命。
learn-the-four-3-wrong = 找找黑子连线中的空当。
learn-the-four-4-say = 你执白，这次有四的是你。把它连成五。
learn-the-four-4-right = 五子连成一线。
learn-the-four-4-wrong = 顺着你的斜线，找到空当。

learn-open-four = 活四
learn-open-four-1-say = 两端都有空位的四叫作活四。做一个活四。
learn-open-four-1-right = 有两个点可以成五，白方只能挡住一个。
learn-open-four-1-wrong = 把四个子连起来，中间不留空当。
learn-open-four-2-say = 做成活四，然后获胜。
learn-open-four-2-right = 填上空当，两端就都空着了。
learn-open-four-2-wrong = 把你的棋子连成一条线。
learn-open-four-3-say = 你执白。只有下在其中一端才是活四。两步获胜。
learn-open-four-3-right = 你往远离黑子的一侧延伸，两端都留出了空位。
learn-open-four-3-wrong = 确认连成四之后两端都空着。

learn-open-three = 活三
learn-open-three-1-say = 再下一子就能成活四的棋形叫作活三。做一个活三。
learn-open-three-1-right = 白方必须应，否则你就有活四了。
learn-open-three-1-wrong = 在同一条线上，给你的两个子再加一个。
learn-open-three-2-say = 活三中间可以有一个空当，这叫跳三。做一个活三，哪种都行。
learn-open-three-2-right = 不论连三还是跳三，下一手都能成活四。
learn-open-three-2-wrong = 下在你两个子所在的斜线上，靠近它们。
learn-open-three-3-say = 你有两个二已被挡住。用第三个做活三。
learn-open-three-3-right = 两端都有空间，才算活三。
learn-open-three-3-wrong = 找出所在线上没有白子紧贴的那个二。
learn-open-three-4-say = 你执白，黑方没有理会你的跳三。抓住机会。
learn-open-three-4-right = 活三不挡，就会变成活四。
learn-open-three-4-wrong = 填上空当。

learn-stop-a-three = 防守活三
learn-stop-a-three-1-say = 你执白。挡住黑方的活三。
learn-stop-a-three-1-right = 防连三，要紧贴着一端挡。
learn-stop-a-three-1-wrong = 你的棋子和那个三之间不要留空。
learn-stop-a-three-2-say = 白方有一个跳三。挡住它。
learn-stop-a-three-2-right = 跳三有三个防点：中间的空当和两端。
learn-stop-a-three-2-wrong = 顺着白方的斜线看。
learn-stop-a-three-3-say = 这个三附近已经有你的一个白子。挡住它。
learn-stop-a-three-3-right = 一端附近有你的子时，在另一端隔一路挡也可以。
learn-stop-a-three-3-wrong = 下在黑方的斜线上，靠近那个三。
learn-stop-a-three-4-say = 双方都连了三子，但只有一个是活三。黑方该怎么下？
learn-stop-a-three-4-right = 对。你的眠三成不了活四。
learn-stop-a-three-4-wrong = 哪个三的两端都空着？

learn-four-beats-three = 四比三快
learn-four-beats-three-1-say = 双方都有活三，轮到你下。进攻还是防守？
learn-four-beats-three-1-right = 四必须马上应，所以白方的活三慢了一步。
learn-four-beats-three-1-wrong = 谁先做成活四？
learn-four-beats-three-2-say = 你有活三，但先看看白方。
learn-four-beats-three-2-right = 面对冲四，连活四也来不及。
learn-four-beats-three-2-wrong = 数数连成一线的白子。
learn-four-beats-three-3-say = 白方用冲四来应你的活三。应对它，仍要三步获胜。
learn-four-beats-three-3-right = 冲四只是拖延了一下，你的活三还在。
learn-four-beats-three-3-wrong = 先挡住冲四。

learn-four-three = 四三
learn-four-three-1-say = 用一个子同时形成冲四和活三。
learn-four-three-1-right = 白方必须挡四，然后你的活三就成了活四。
learn-four-three-1-wrong = 找出你的三和二相交的点。
learn-four-three-2-say = 冲四可以带空当。找出四三。
learn-four-three-2-right = 跳四同样能逼对手来挡。
learn-four-three-2-wrong = 顺着你斜线上的二，看到竖线为止。
learn-four-three-3-say = 白方有活三，但四三更快。三步获胜。
learn-four-three-3-right = 冲四、活四、成五。白方始终腾不出手。
learn-four-three-3-wrong = 冲四的同时，把斜线上的二变成三。
learn-four-three-4-say = 你执白。找出四三并获胜。
learn-four-three-4-right = 一个不带空当的冲四加一个跳三，大功告成。
learn-four-three-4-wrong = 延长你的斜线，再看看横线。

learn-double-three = 三三
learn-double-three-1-say = 用一个子同时形成两个活三。
learn-double-three-1-right = 一个白子挡不住两边。
learn-double-three-1-wrong = 找出你的两个二相交的点。
learn-double-three-2-say = 你执白。找出三三。
learn-double-three-2-right = 两条斜线交于一子。
learn-double-three-2-wrong = 两条斜线都看看。
learn-double-three-3-say = 跳三也算。同时做出两个。
learn-double-three-3-right = 好眼力。下三三之前，先确认对手没有四可冲。
learn-double-three-3-wrong = 找出你的横线和竖线相交的点。

learn-double-four = 四四
learn-double-four-1-say = 你的两个三都被堵住了一端。用一个子同时形成两个四。
learn-double-four-1-right = 两个点都能成五，对手只能挡一个。
learn-double-four-1-wrong = 找出你的两条线相交的点。
learn-double-four-2-say = 你执白，黑方有活三。抢在前面，两步获胜。
learn-double-four-2-right = 四四和活四一样快。
learn-double-four-2-wrong = 找出同时在你的横线和斜线上的点。
learn-double-four-3-say = 两个四还可以在同一条线上。把它们找出来。
learn-double-four-3-right = 现在填上任一个空当都能成五。
learn-double-four-3-wrong = 试试你那条横线的中间。

learn-stop-four-three = 防守四三
learn-stop-four-three-1-say = 你执白。黑方再下一手就是四三，现在就要防住。
learn-stop-four-three-1-right = 抢占交叉点，或者破坏其中一条线。
learn-stop-four-three-1-wrong = 找出黑方的三和二相交的点。
learn-stop-four-three-2-say = 白方没有活三，却已有杀棋。请防守。
learn-stop-four-three-2-right = 很好。眠三附近有二，就要警惕。
learn-stop-four-three-2-wrong = 顺着白方的斜线，看到两个白子所在的竖线。
learn-stop-four-three-3-say = 黑方要冲的是跳四。防住这个四三。
learn-stop-four-three-3-right = 对。想想对手能在哪里冲四，跳四也要算上。
learn-stop-four-three-3-wrong = 顺着黑方斜线上的二，看到黑子所在的竖线。

learn-win-by-fours = 连续冲四胜
learn-win-by-fours-1-say = 每次冲四都逼对手来挡，你则多出一个子。只用冲四，四步获胜。
learn-win-by-fours-1-right = 这就是连续冲四胜，棋手们称之为 VCF。
learn-win-by-fours-1-wrong = 找两个冲四，让新下的两个子在同一条线上。
learn-win-by-fours-2-say = 白方有活三，所以不能让白方腾出手。四步获胜。
learn-win-by-fours-2-right = 第一个冲四为四三做好了准备。
learn-win-by-fours-2-wrong = 看看你的横线和竖线上的冲四。
learn-win-by-fours-3-say = 你执白。连续冲四，四步获胜。
learn-win-by-fours-3-right = 黑方除了挡，什么也做不了。
learn-win-by-fours-3-wrong = 冲一个能给你带来新线路的四。

learn-long-fours = 长串冲四
learn-long-fours-1-say = 动手之前先算清全部次序。五步获胜。
learn-long-fours-1-right = 两次冲四为四三铺好了路。
learn-long-fours-1-wrong = 从斜线上的冲四开始。
learn-long-fours-2-say = 你执白。五步获胜。
learn-long-fours-2-right = 每个新下的子都帮你冲出下一个四。
learn-long-fours-2-wrong = 朝你棋子上方的空地冲四。
learn-long-fours-3-say = 盘面很拥挤，起手只有一种。白方五步获胜。
learn-long-fours-3-right = 棋子再多，冲四也好算：每一手应法都是唯一的。
learn-long-fours-3-wrong = 往右下方找一个跳四。

learn-win-by-threats = 连续进攻胜
learn-win-by-threats-1-say = 活三也能逼对手应。用你自己的活三挡住白方，四步获胜。
learn-win-by-threats-1-right = 靠活三和冲四连续进攻取胜，棋手们称之为 VCT。
learn-win-by-threats-1-wrong = 选一个对你有利的点，挡住白方的跳三。
learn-win-by-threats-2-say = 你执白。夺过攻势，四步获胜。
learn-win-by-threats-2-right = 你这一挡带着威胁，黑方丢了先手。
learn-win-by-threats-2-wrong = 找一个同时能做成活三的防点。
learn-win-by-threats-3-say = 不断制造威胁，别给白方还手的机会。五步获胜。
learn-win-by-threats-3-right = 活三一个接一个，直到对手防不胜防。
learn-win-by-threats-3-wrong = 从活三开始，并准备好下一个。

learn-quiet-move = 做棋
learn-quiet-move-1-say = 这里最好的一手既不是活三，也不是冲四。为四三做准备，四步获胜。
learn-quiet-move-1-right = 一手做棋带来的威胁，多得让白方应付不过来。
learn-quiet-move-1-wrong = 先别冲四。添一个子，做出与这些线相交的新的二。
learn-quiet-move-2-say = 你执白。先做棋再进攻，五步获胜。
learn-quiet-move-2-right = 这手做棋把你的几条线连了起来。
learn-quiet-move-2-wrong = 在你这片棋的上方，找一个同时在几条线上的点。
learn-quiet-move-3-say = 先别冲四。防在同时能为冲四做准备的点上，六步获胜。
learn-quiet-move-3-right = 这不起眼的一挡，正是你的进攻所缺的那个子。
learn-quiet-move-3-wrong = 从中间挡住白方的跳三。

learn-foul-double-three = 三三禁手
learn-foul-double-three-1-say = 黑方不能同时形成两个活三。点出禁手点。
learn-foul-double-three-1-right = 两条斜线都会成为活三。
learn-foul-double-three-1-wrong = 看看两条斜线相交的位置。
learn-foul-double-three-2-say = 跳三也算。点出禁手点。
learn-foul-double-three-2-right = 两个跳三仍然是三三。
learn-foul-double-three-2-wrong = 找出黑方的横线和竖线相交的点。
learn-foul-double-three-3-say = 一次只做一个活三是允许的。做一个。
learn-foul-double-three-3-right = 这样下合乎规则。黑方进攻时，一次只做一个活三。
learn-foul-double-three-3-wrong = 延长其中一个二，避开叉号。
learn-foul-double-three-4-say = 你执白，白方没有禁手。下出三三。
learn-foul-double-three-4-right = 黑方的禁手，却是白方的武器。
learn-foul-double-three-4-wrong = 看看你的两条斜线相交的位置。

learn-foul-double-four = 四四禁手
learn-foul-double-four-1-say = 黑方不能同时形成两个四。点出禁手点。
learn-foul-double-four-1-right = 对。冲四和活四一样都算。
learn-foul-double-four-1-wrong = 找出黑方的横线和斜线相交的点。
learn-foul-double-four-2-say = 两个四可以在同一条线上。点出禁手点。
learn-foul-double-four-2-right = 之后填上任一个空当都能成五，所以是四四。
learn-foul-double-four-2-wrong = 试试那条横线的中间。
learn-foul-double-four-3-say = 你执白，所以可以这样下。下出四四。
learn-foul-double-four-3-right = 黑方只能挡住其中一个。
learn-foul-double-four-3-wrong = 找出你的横线和斜线相交的点。

learn-foul-overline = 长连禁手
learn-foul-overline-1-say = 连成六子或更多叫作长连，是黑方的禁手。点出禁手点。
learn-foul-overline-1-right = 那样会连成六子。黑方只有恰好五连才算赢。
learn-foul-overline-1-wrong = 找找斜线上的空当。
learn-foul-overline-2-say = 一条线会连成六子，另一条是五子。赢下来。
learn-foul-overline-2-right = 恰好五连，获胜。
learn-foul-overline-2-wrong = 数数你竖线上的棋子。
learn-foul-overline-3-say = 你执白。一步获胜。
learn-foul-overline-3-right = 白方长连算赢，两端都被堵住也一样。
learn-foul-overline-3-wrong = 白方可以连成六子。

learn-false-fouls = 假禁手
learn-false-fouls-1-say = 有两个点看起来像三三，但眠三不算。点出真正的禁手点。
learn-false-fouls-1-right = 这里的两个三都会是活三。
learn-false-fouls-1-wrong = 检查两条线的两端是否都空着。
learn-false-fouls-2-say = 没有空间成活四的三是假活三。点出真正的禁手点。
learn-false-fouls-2-right = 对。另一处的横线被两个白子夹住了。
learn-false-fouls-2-wrong = 每个三都真的能成活四吗？
learn-false-fouls-3-say = 有一个点既形成两个活三，又连成五子。黑方该怎么下？
learn-false-fouls-3-right = 只要恰好连成五子就获胜，不论同时还形成什么。
learn-false-fouls-3-wrong = 成五永远不算禁手。

learn-black-four-three = 黑方的四三
learn-black-four-three-1-say = 四三是黑方唯一能下的双杀。下出四三。
learn-black-four-three-1-right = 一个四加一个三，不是禁手。
learn-black-four-three-1-wrong = 找出你的三和二相交的点。
learn-black-four-three-2-say = 白方有活三。抢在前面，三步获胜。
learn-black-four-three-2-right = 四三、活四、成五：这是黑方常用的胜法。
learn-black-four-three-2-wrong = 把你的斜线延长到那个二所在的竖线。
learn-black-four-three-3-say = 找出带空当的四三，然后获胜。
learn-black-four-three-3-right = 白方必须填上空当，你的活三就能成活四了。
learn-black-four-three-3-wrong = 顺着你斜线上的二，看到竖线为止。

learn-foul-trap = 白方抓禁
learn-foul-trap-1-say = 你执白。冲一个四，让黑方只能挡在禁手点上。
learn-foul-trap-1-right = 黑方唯一的防点是三三禁手。你将在那里成五。
learn-foul-trap-1-wrong = 把叉号处空出来，作为你冲四的空当。
learn-foul-trap-2-say = 这次叉号处是四四禁手。对准它冲四。
learn-foul-trap-2-right = 黑方不能挡，你成五势不可挡。
learn-foul-trap-2-wrong = 在你的斜线上添一子，让叉号处空着。
learn-foul-trap-3-say = 黑方有活三，但也有一个长连禁手点。两步获胜。
learn-foul-trap-3-right = 一挡就会连成六子，所以黑方不能挡。
learn-foul-trap-3-wrong = 冲一个空当正好在叉号处的四。

learn-prepare-the-trap = 为抓禁做准备
learn-prepare-the-trap-1-say = 白方的斜线正对着叉号，但还缺一个子。用冲四补上它，三步获胜。
learn-prepare-the-trap-1-right = 第一个冲四补上了棋子，第二个冲四抓住了禁手。
learn-prepare-the-trap-1-wrong = 冲一个四，让新下的子落在你的斜线上。
learn-prepare-the-trap-2-say = 利用黑方的长连禁手点。白方三步获胜。
learn-prepare-the-trap-2-right = 一个冲四搭好了竖线，下一个就挡不住了。
learn-prepare-the-trap-2-wrong = 哪个冲四能在叉号所在的竖线上添一子？
learn-prepare-the-trap-3-say = 找出穿过叉号的线，先做好准备。白方三步获胜。
learn-prepare-the-trap-3-right = 黑方输在了自己的好形上。
learn-prepare-the-trap-3-wrong = 你右边的横线能接上你的斜线。

learn-swap-procedure = Swap2 的流程
learn-swap-procedure-1-say = 在 Swap2 中，开局方先摆三个子。先摆一个黑子。
learn-swap-procedure-1-right = 你还不知道自己会执黑还是执白。
learn-swap-procedure-2-say = 接着仍由开局方摆一个白子。
learn-swap-procedure-2-right = 还差一个。
learn-swap-procedure-3-say = 再摆第二个黑子。尽量让双方均势。
learn-swap-procedure-3-right = 现在另一方可以选择执黑、执白，或再摆两子。
learn-swap-procedure-4-say = 现在你是另一方，并且选择再摆两子。先摆一个白子。
learn-swap-procedure-4-right = 接下来是黑子。
learn-swap-procedure-5-say = 摆上最后一个黑子。
learn-swap-procedure-5-right = 现在由开局方选择黑白。下一手轮到白方，之后照常对局。

learn-choose-a-colour = 选择黑白
learn-choose-a-colour-1-say = 已摆好五个子，由你来选。哪方能赢，就点哪方的一个棋子。
learn-choose-a-colour-1-right = 黑方必胜。白子离得太远，帮不上忙。
learn-choose-a-colour-1-wrong = 哪些棋子能互相配合？
learn-choose-a-colour-2-say = 黑子更多，但下一手轮到白方。哪方能赢？
learn-choose-a-colour-2-right = 白方必胜。角上的棋子几乎没有用。
learn-choose-a-colour-2-wrong = 只数能参加战斗的棋子。
learn-choose-a-colour-3-say = 下一手轮到白方，可以挡住活三。哪方能赢？
learn-choose-a-colour-3-right = 即使被挡，黑方仍然必胜。一个白子敌不过三个黑子。
learn-choose-a-colour-3-wrong = 想象白方挡完之后的局面。那里谁更强？

learn-room-to-grow = 发展空间
learn-room-to-grow-1-say = 双方的棋子都很紧凑，下一手轮到白方。点出能赢的一方。
learn-room-to-grow-1-right = 白方必胜。从角上起头的线永远成不了活形。
learn-room-to-grow-1-wrong = 哪些棋子四周都有空间？
learn-room-to-grow-2-say = 白方有一个二，又轮到白方下。哪方能赢？
learn-room-to-grow-2-right = 黑方必胜。白方的二被棋盘边缘堵住了。
learn-room-to-grow-2-wrong = 白方的二能变成活三吗？
learn-room-to-grow-3-say = 两个白子甚至没有挨在一起。下一手轮到白方。哪方能赢？
learn-room-to-grow-3-right = 白方必胜。隔着空当的跳二也是二。
learn-room-to-grow-3-wrong = 谁能先做成活三？

learn-lopsided-opening = 一边倒的开局
learn-lopsided-opening-1-say = 黑子都摆在了没用的地方，所以你选择执白。用活三发起进攻。
learn-lopsided-opening-1-right = 黑方必须应，你保持先手。
learn-lopsided-opening-1-wrong = 在同一条线上，给你的两个子再加一个。
learn-lopsided-opening-2-say = 几手之后，黑方在中央仍然子力不足。下出三三。
learn-lopsided-opening-2-right = 黑方挡不住两边。角上的棋子始终没派上用场。
learn-lopsided-opening-2-wrong = 找出你的两个活二相交的点。
learn-lopsided-opening-3-say = 这次你选择执黑，而白子都待在角上。四步获胜。
learn-lopsided-opening-3-right = 这就是开局要摆成均势的原因：先选的是对手。
learn-lopsided-opening-3-wrong = 做一个能为三三做准备的活三。
