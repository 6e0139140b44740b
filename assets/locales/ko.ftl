# Translated from English by a language model, and not checked by a native speaker.
# docs/translating.md says how to correct it.
#
# Sentences are in 합니다/하세요 style, and buttons are nouns.
# No particle may depend on an argument's last sound: put a noun (자리, 노드, 쪽, 님, 파일) after it, or use a colon.
# X and O take the same particles, and so do 흑 and 백. In the lab $mark may be MAX or MIN, so it takes 쪽.
# idea-… ends in its own 을/를, and does-… is a form that stands before a noun.
#
# game = 대국 (one that is played), 게임 (a kind), 기보 (a record)
# board = 판; cell = 칸; point = 자리; position = 국면
# mark = 말; stone = 돌; Black = 흑; White = 백
# line = 줄 (of pieces), 수순 (of moves); variation = 변화도; main line = 본 수순
# k in a row = k목; draw = 무승부; take back = 무르기; head start = 핸디; rated = 레이팅 반영
# gomoku = 오목; Renju = 렌주; freestyle = 자유룰; standard = 표준룰
# pair = 2; four = 4; open four = 열린 4; open three = 열린 3; broken three = 띈 3; closed three = 닫힌 3
# four-three = 4-3; double three = 3-3; double four = 4-4; overline = 장목
# forbidden point, foul = 금수; win by fours (VCF) = 연속 4 승리; forced win = 필승
# threat = 위협; fork = 양수걸이; double threat = 이중 위협; stacked threat = 겹친 위협
# opening = 오프닝; the 26 Renju openings = 주형; swap = 스왑; fifth-move offers = 5수 후보
# book = 정석집; drill = 암기; review = 복기; Study = 연구; by post = 우편 대국
# lesson = 강좌 (Learn), 수업 (Lab); course = 과정; puzzle = 퍼즐; problem = 문제
# search = 탐색; root = 루트; leaf = 단말 노드; chance node = 확률 노드; level = 레벨
# cut, pruning = 자르다, 가지치기; bound = 한계값; guess = 평가, 추정; transposition table = 치환표
# iterative deepening = 반복 심화; its pass = 회차; Monte Carlo's round = 반복; playout = 플레이아웃
# homework = 과제; sheet = 문제지; key = 정답지 (printed), 정답 파일 (-key.json); to mark = 채점

language-name = 한국어

## Tabs

tab-play = 대국
tab-play-tip = 대국과 상대
tab-learn = 학습
tab-learn-tip = 강좌, 퍼즐, 내 진도
tab-study = 연구
tab-study-tip = 대국을 한 수씩 살펴보며 배웁니다
tab-lab = 실험
tab-lab-tip = 미니맥스와 알파-베타의 탐색을 지켜보고 측정합니다
tab-games = 기보
tab-games-tip = 내 기보와 전적, 파일
tab-options = 설정
tab-options-tip = 테마, 언어, 크기, 소리
page-tree = 트리
page-tree-tip = 미니맥스와 알파-베타의 탐색을 지켜봅니다
page-practice = 연습
page-practice-tip = 트리를 직접 탐색해 확인받거나 과제를 냅니다
page-timing = 측정
page-timing-tip = 알고리즘을 측정해 서로 비교합니다
page-review = 복기
page-review-tip = 대국에서 나온 실수와 그 이유
page-engine = 엔진
page-engine-tip = 이 국면의 최선 수순과 증명
page-notes = 메모
page-notes-tip = 해설을 쓰고 판에 라벨과 기호를 붙입니다
page-games = 기보
page-games-tip = 데이터베이스나 내 기보에서 이 국면에 나온 수
page-moves = 수순
page-moves-tip = 대국의 수순과 변화도
page-lessons = 강좌
page-lessons-tip = 직접 두면서 게임을 차근차근 배웁니다
page-puzzles = 퍼즐
page-puzzles-tip = 훈련, 오늘의 퍼즐, 내 실수
page-progress = 진도
page-progress-tip = 내 레이팅, 별, 강좌, 주제

## Status

your-turn = 내 차례
mark-to-move = { $mark } 차례
thinking = { $player } 생각 중…
paused = 일시 정지
you-win = 이겼습니다!
player-wins = { $player } 승리
mark-wins = { $mark } 승리
name-to-move = { $name } 차례
name-wins = { $name } 승리
dealing = 균형 오프닝을 찾는 중…
variation-won = 이 변화도는 { $mark } 승리
variation-drawn = 이 변화도는 무승부
pair = { $first } – { $second }
draw = 무승부
ending-line = { $k }목 완성
ending-boards = 작은 판 세 개로 한 줄 완성
ending-own-line = { $loser }: 줄을 만들어 패배
ending-full-board = 아무도 줄을 만들지 못했습니다
ending-dead-board = 이제 아무도 줄을 만들 수 없습니다
ending-repetition = 같은 국면 3회 반복
ending-resignation = { $loser }: 기권
ending-time = { $loser }: 시간패
ending-foul = { $loser }: 반칙패
ending-forfeit = { $player }: 몰수패
ending-agreement = 양쪽 합의
ending-abandonment = { $loser }: 자리 이탈
ending-both-claimed = 서로 상대가 없는 사이에 승리를 선언했습니다
ending-unstated = 파일에 적힌 결과
result-stands = 대국의 원래 결과는 그대로입니다: { $outcome }.
players-changed = 대국 중에 대국자가 바뀌어 전적에 들어가지 않습니다.
unfinished = 미완료
progress = 국면 수: { $nodes }
progress-depth = 깊이 { $depth } · 노드 { $nodes }개
rule-plain = { $k }목을 만들면 이깁니다.
rule-or-more = { $k }목 이상을 만들면 이깁니다.
rule-exact = 정확히 { $k }목을 만들면 이깁니다.
rule-ultimate = 작은 판 세 개를 한 줄로 차지하세요. 내가 둔 칸이 상대가 둘 판을 정합니다.
rule-vanishing = 3목을 만들면 이기지만, 네 번째 말을 두면 가장 오래된 내 말이 사라집니다.
rule-gravity = 말이 바닥으로 떨어집니다. { $k }목을 만들면 이깁니다.
rule-misere = { $k }목을 만드는 쪽이 집니다.
rule-renju = 5목을 만들면 이깁니다. 흑은 3-3, 4-4, 장목이 금수입니다.
rule-caro = 양 끝이 모두 막히지만 않으면 { $k }목으로 이깁니다. 더 긴 줄은 언제나 이깁니다.
rule-caro-exact = 양 끝이 모두 막히지만 않으면 정확히 { $k }목으로 이깁니다.
named-freestyle = 자유룰
named-standard = 표준룰
named-renju = 렌주
named-caro = 카로
named-caro-exact = 엄격 카로
which-rule = 적용 중인 규칙
rule-assumed = 규칙이 적혀 있지 않아 { $rule } 방식으로 가정했습니다. 어느 규칙으로 두었나요?
assumed = { $rule }(가정)
cannot-change-rule = 이 대국은 { $rule } 방식으로 둔 것일 수 없습니다: { $cause }.
move-number = { $number }수
is-rated = 힌트나 무르기를 쓰지 않으면 레이팅에 반영됩니다
is-conceded = 도움 없이 끝내지 않으면 패배로 남습니다
unrated-helped = 레이팅 미반영: 도움이나 무르기를 썼습니다
unrated-changed = 레이팅 미반영: 대국자가 바뀌었습니다
unrated-elsewhere = 레이팅 미반영: 배치한 국면에서 시작했습니다
unrated-dealt = 레이팅 미반영: 오프닝을 무작위로 정했습니다
unrated-earlier = 레이팅 미반영: 이전 버전에서 시작했습니다
unrated-conceded = 이 대국은 나갈 때 패배로 처리되었고, 지금도 그대로입니다
no-longer-rated = 국면을 연구했으므로 대국 탭의 대국은 이제 레이팅에 반영되지 않습니다.
looking-back = 지난 수를 보는 중입니다. 판을 클릭하면 돌아갑니다
clock-stopped = 시계가 멈춰 있습니다
wrong-board = 밝게 표시된 판에 두세요. 직전 수가 그 판으로 보냈습니다.
refused-inside = 이 돌은 빨간 사각형 밖에 놓아야 합니다.
refused-outside = 이 돌은 테두리 안에 놓아야 합니다.
refused-offer = 그 수나 그와 대칭인 수는 이미 제시했습니다.
refused-pick = 후보 돌 중에서 하나를 고르세요.
refused-choose = 먼저 흑백을 고르세요.
foul-overline = { $cell } 자리는 흑의 금수입니다. 여섯 개 이상 이어지는 장목이 됩니다.
foul-double-four = { $cell } 자리는 흑의 금수입니다. 4가 동시에 두 개 생깁니다(4-4).
foul-double-three = { $cell } 자리는 흑의 금수입니다. 열린 3이 동시에 두 개 생깁니다(3-3).
unrates = 그러면 이 대국은 레이팅에 반영되지 않습니다.
mood-calm = 상대가 침착합니다
mood-thinking = 상대가 생각하고 있습니다
mood-pleased = 상대가 기뻐합니다
mood-worried = 상대가 걱정합니다

## Stones. While the board has stones, the message KEY-stones is used in place of KEY.
## The side-… messages are for languages with cases: inside a sentence, after "of", before "stone", after "play as".

side = { $mark ->
    [X] 흑
   *[O] 백
}
side-inside = { $mark ->
    [X] 흑
   *[O] 백
}
side-of = { $mark ->
    [X] 흑
   *[O] 백
}
side-stone = { $mark ->
    [X] 흑
   *[O] 백
}
mark = { $mark }
mark-stones = { side }
mark-to-move-stones = { side } 차례
mark-wins-stones = { side } 승리
variation-won-stones = 이 변화도는 { side } 승리
who-plays-stones = { side } 대국자
name-of-stones = { side } 대국자 이름
play-as-stones = { side }으로 두기
puzzle-prompt-stones = { side }으로 두세요
task-stop-stones = { side }으로 상대의 { $moves }수 승리를 막으세요
miss-loses-stones = { $moves ->
    [1] 그러면 { side }이 바로 이깁니다
   *[other] 그러면 { side }이 { $moves }수 만에 이깁니다
}
played-move-stones = { $number }수: { side }이 { $cell }에 두었습니다.
retry-prompt-stones = { side }의 더 좋은 수를 찾으세요
flaw-missed-win-stones = { $cell } 자리는 5목을 만들 기회를 놓친 수입니다.
flaw-missed-block-stones = { $cell } 자리는 4를 못 본 수입니다. 그 4는 { $reply }에서 5목이 됩니다.
mark-counts-stones = 흑: { $x }개, 백: { $o }개.
games-legend-stones = 이 국면에서 나온 수와 그 대국 수, { side }의 성적입니다.
own-games-legend-stones = 내 기보에 나온 수와 { side }의 성적입니다.

## A game of gomoku

opening = 오프닝
game-settings = 대국 설정
settings-done = 완료
settings-done-tip = 대국을 계속합니다
players = 대국자
own-side = 내가 둘 쪽과 첫 수
sides = 각자 둘 쪽과 첫 수
swap-sides = 서로 바꾸기
rule-and-opening = 규칙과 오프닝
time = 시간
no-clock = 시간제한 없음
you-play = 내 돌: { side }
opening-free = 자유
opening-free-tip = 처음부터 어디든 둘 수 있습니다. 흑이 크게 유리합니다.
opening-fair = 균형 오프닝
opening-fair-tip = 어느 쪽에도 유리하지 않게 돌 몇 개를 무작위로 놓고 시작합니다. 재대국은 같은 배치에서 흑백을 바꿔 둡니다.
opening-swap2 = 스왑2
opening-swap2-tip = 한 사람이 돌 세 개를 놓습니다. 상대는 흑백을 고르거나, 돌 두 개를 더 놓고 선택권을 넘깁니다.
opening-swap = 스왑
opening-swap-tip = 한 사람이 돌 세 개를 놓고, 상대가 흑백을 고릅니다.
opening-pro = 프로
opening-pro-tip = 흑은 첫 수를 중앙에, 다음 수를 중앙 5 × 5 밖에 둡니다.
opening-long-pro = 롱 프로
opening-long-pro-tip = 흑은 첫 수를 중앙에, 다음 수를 중앙 7 × 7 밖에 둡니다.
opening-taraguchi-10 = 타라구치10
opening-taraguchi-10-tip = 처음 다섯 돌은 중앙에서 점점 넓어지는 사각형 안에 놓고, 한 수마다 스왑할 수 있습니다. 또는 흑이 5수 후보 열 개를 제시하고 백이 하나를 고릅니다.
opening-soosyrv-8 = 소시로프8
opening-soosyrv-8-tip = 돌 세 개를 놓은 뒤 스왑할 수 있습니다. 백은 4수를 두고 흑이 제시할 5수 후보의 개수를 여덟 개 이내로 선언합니다. 그 뒤 다시 스왑할 수 있습니다.
opening-yamaguchi = 야마구치
opening-yamaguchi-tip = 한 사람이 돌 세 개를 놓고 흑이 제시할 5수 후보의 개수를 선언합니다. 상대가 흑백을 고릅니다.
opening-rif = 클래식(RIF)
opening-rif-tip = 한 사람이 돌 세 개를 놓고, 상대가 흑백을 고릅니다. 나중에 흑이 5수 후보 두 개를 제시합니다.
announce-offers = 흑이 제시할 5수 후보의 개수를 선언하세요. 많을수록 백이 유리합니다.
offers-ahead = 흑이 제시할 5수 후보: { $count }개.
computer-announces = 컴퓨터가 후보 개수를 정하고 있습니다.
strict = 대회 방식
strict-tip = 패스할 수 있고, 패스가 두 번 이어지면 무승부입니다. 금수는 표시되지 않으며, 금수에 두면 집니다.
pass-turn = 패스
pass-turn-tip = 두지 않고 넘깁니다. 상대도 패스하면 무승부입니다.
clock = 시계
clock-tip = 시간을 다 쓴 쪽이 집니다. 시계는 첫 수 뒤부터 갑니다.
minutes = 제한 시간(분)
minutes-tip = 각자 대국 전체에 쓸 수 있는 시간
increment = 한 수당 추가 시간(초)
increment-tip = 한 수 둘 때마다 그 사람의 시간이 이만큼 늘어납니다
thinking-time = 마스터 생각 시간(초)
thinking-time-tip = 마스터는 시간이 더 남아 있어도 한 수에 이보다 오래 생각하지 않습니다.
colours-stay = 흑백 유지
colours-alternate = 흑백 교대
rematch = 재대국
place-anywhere = { side-stone }돌을 아무 곳에나 놓으세요.
place-in-centre = { side-stone }돌을 중앙에 놓으세요.
place-within = { side-stone }돌을 중앙 { $side }×{ $side } 안에 놓으세요.
place-outside = { side-stone }돌을 중앙 { $side }×{ $side } 밖에 놓으세요.
then-other-picks = { $more ->
    [0] 그다음 상대가 흑백을 고르니 균형을 맞추세요.
    [1] 하나 더 놓은 뒤 상대가 흑백을 고릅니다.
   *[other] 두 개 더 놓은 뒤 상대가 흑백을 고릅니다.
}
offer-stones = 흑의 5수 후보를 제시하세요. 서로 대칭인 후보는 안 됩니다. 후보를 다시 클릭하면 취소됩니다. 남은 후보: { $left }개.
pick-offer = 백으로 둡니다. 흑의 5수로 남길 후보 돌을 클릭한 다음 내 수를 두세요.
pick-colour = 흑백을 고르세요. 다음은 { side } 차례입니다.
side-with = { $mark ->
    [X] 흑
   *[O] 백
}
computer-places = 컴퓨터가 돌을 놓고 있습니다.
computer-offers = 컴퓨터가 5수 후보를 제시하고 있습니다.
computer-picks-offer = 컴퓨터가 후보 중 하나를 고르고 있습니다.
computer-picks-colour = 컴퓨터가 흑백을 고르고 있습니다.
computer-took = { $player } 쪽에서 { side }을 골랐습니다.
take-colour = { side } 선택
choice-keep-tip = 흑백을 그대로 둡니다
choice-swap-tip = 흑백을 서로 바꿉니다. 놓인 돌은 그대로입니다.
choice-add-two = 돌 두 개 추가
choice-add-two-tip = 백돌과 흑돌을 하나씩 놓고 상대가 흑백을 고르게 합니다
choice-offer-ten = 흑 유지, 후보 열 개 제시
choice-offer-ten-tip = 5수 후보 열 개를 아무 곳에나 제시합니다. 백이 하나를 고르며, 그 뒤에는 스왑이 없습니다.
resign = 기권
resign-tip = 대국을 패배로 끝냅니다
resign-title = 기권할까요?
resign-text = { $player } 쪽의 패배로 끝납니다.
resign-own-text = 대국이 패배로 끝납니다.
offer-draw = 내 차례에 무승부 제안
draw-title = 무승부로 할까요?
draw-text = { $player } 쪽에서 무승부를 제안합니다.
accept-draw = 수락
accept-draw-tip = 대국을 무승부로 끝냅니다
draw-declined = { $player } 쪽에서 무승부를 거절했습니다.

## Players

who-plays = { $mark } 대국자
company-two = 둘이서
company-two-short = 2인
company-two-tip = 두 사람이 이 화면에서 번갈아 둡니다
you = 나
unnamed-player = 플레이어 { $mark }
unnamed-player-stones = { side }
add-name = 이름 입력
plays = { $mark }로 둡니다
plays-stones = { side }으로 둡니다
rating-of = 레이팅 { $rating }
rating-guess = 약 { $text }
level-and-rating = { $level } · 레이팅 { $rating }
your-name = 내 이름
name-of = { $mark } 대국자 이름
play-as = { $mark }로 두기
first-move = 첫 수를 두는 쪽
first-you = 내가 먼저
first-computer = 컴퓨터 먼저
first-named = { $name } 먼저
first-in-turn = 번갈아 먼저
strength = 실력
strength-tip = 상대의 레이팅입니다. 200점 높은 쪽의 승률은 약 75%입니다.
level-tip = 레이팅 { $rating }. { $sight }
match-me = 맞수찾기
match-me-tip = 대국마다 나와 실력이 비슷한 상대를 고릅니다
own-rating = 내 레이팅
own-rating-tip = 레이팅은 이 게임에서의 내 실력을 나타냅니다. 컴퓨터를 이기면 오르며, 레이팅 대국을 몇 판 두기 전까지는 추정치입니다.
rating-change = 내 레이팅: { $rating } ({ $change })
player-human = 사람
player-beginner = 입문
player-easy = 초급
player-medium = 중급
player-hard = 고급
player-master = 마스터
player-rated = { $level } ({ $rating })
player-minimax = 미니맥스
player-alpha-beta = 알파-베타
player-expectimax = 익스펙티맥스
player-mcts = 몬테카를로
player-deepening = 반복 심화
character-chick = 병아리
character-rabbit = 토끼
character-cat = 고양이
character-fox = 여우
character-owl = 부엉이
character-mouse = 생쥐
character-frog = 개구리
character-bear = 곰
character-panda = 판다
character-wolf = 늑대
character-monkey = 원숭이
character-tiger = 호랑이
style-mouse = 갓 배운 참이라 자기 말끼리 모아 둡니다.
style-frog = 붐비는 곳에서 멀리 뛰어나가기를 좋아합니다.
style-bear = 내 말 가까이에 붙어 두기를 좋아합니다.
style-panda = 서둘러 위협하지 않습니다.
style-wolf = 여유만 있으면 위협합니다.
style-monkey = 함정을 파 두었다가 나중에 터뜨립니다.
style-tiger = 중앙을 노립니다.
style-unbeatable = 이 게임에서는 지지 않으므로 비기기만 해도 별을 받습니다.
ladder = 상대 선택
ladder-text = { $game }: 레이팅 대국에서 이길 때마다 별을 받습니다. 상대마다 세 개까지입니다.
stars-earned = 별: { $count }/3
next-opponent = 다음: { $player }
perfect-draw = 완벽한 상대와 비겼습니다!
handicap = 핸디
handicap-tip = 첫 수 전에 한쪽이 판에 미리 놓는 말
no-handicap = 핸디 없음
handicap-for = { $name } +{ $count }
sees-beginner = 자기 줄은 보지만 내 줄은 자주 놓칩니다.
sees-easy = 한 줄은 막지만 동시에 두 줄은 놓치기도 합니다.
sees-medium = 양수걸이를 보고, 이중 위협도 가끔 봅니다.
sees-hard = 앞을 내다보며 실수가 드뭅니다.
sees-master = 작은 판에서는 완벽하고 어느 판에서나 강합니다.
looks-beginner = 내 위협을 자주 놓칩니다.
looks-easy = 내 다음 수 정도만 봅니다.
looks-medium = 몇 수 앞을 내다봅니다.
looks-hard = 앞을 내다보며 실수가 드뭅니다.
looks-master = 1초 동안 최대한 깊이 탐색합니다.
sees-minimax = 모든 수와 모든 응수를 시도합니다.
sees-alpha-beta = 결과와 무관한 수를 건너뛰는 미니맥스입니다.
sees-expectimax = 우연이 결정하는 곳에서는 평균을 냅니다. 대국에서는 내가 무작위로 응수한다고 가정합니다.
sees-mcts = 무작위 대국을 많이 두되, 대부분을 성적이 좋았던 수에 씁니다.
sees-deepening = 시간이 다 될 때까지 한 수씩 더 깊이 보는 알파-베타입니다.
score-line = { $wins }승 { $draws }무 { $losses }패
reset-score = 점수 초기화
reset-score-tip = 0–0부터 다시 셉니다
score-was-reset = 점수가 0–0으로 돌아갔습니다.
depth = 깊이
depth-tip = 값을 추정하기 전에 양쪽을 합쳐 몇 수까지 내다볼지 정합니다
less = 줄이기
more = 늘리기

## Profiles

add-profile = 사용자 추가
add-profile-tip = 다른 사람의 레이팅, 진도, 기보를 따로 보관합니다
change-profile = 사용자
change-profile-tip = 둘 사람을 고르거나 새로 추가합니다
who-is-playing = 누가 두나요?
playing-as = 현재 사용자: { $name }. 클릭하면 바꿉니다.
profile = 사용자
profile-first = 먼저 내 이름을 정하세요. 지금까지 여기서 둔 대국은 모두 내 것으로 남습니다.
profile-new = 이제 새 사용자 차례입니다. 처음부터 시작합니다.
profile-name = 이름
profile-name-taken = 다른 사람이 쓰는 이름입니다.
profile-save = 저장
profile-save-tip = 이 이름과 얼굴을 저장합니다
profile-is-open = 현재 사용자
now-playing = 현재 사용자: { $name }. 대국은 사용자마다 따로 저장됩니다.
profile-never-played = 아직 서로 둔 적이 없습니다.
profile-record = 상대 전적: { $score }
profile-open-tip = 이 사용자의 대국과 진도를 이어 갑니다
profile-edit = { $name } 님의 이름이나 얼굴 바꾸기
profile-remove = 사용자 제거
profile-remove-tip = 사용자를 목록에서 뺍니다. 파일은 삭제되지 않습니다.
profile-removed = { $name } 님을 목록에서 뺐습니다.
seat-profile = 이쪽을 둘 사람
profile-first-title = 내 이름
profile-new-title = 새 사용자
seat-visitor = 다른 사람
help-heading = 도움
stop-rush = 중지
stop-rush-tip = 러시를 지금 끝냅니다

## A friend

company-friend = 친구와
company-friend-short = 친구
company-friend-tip = 멀리 있는 친구와 둡니다
player-friend = 친구
waiting-title = 친구와 대국
waiting-detail = 친구가 들어오면 대국이 시작됩니다
first-friend = 친구 먼저
own-mark = 내 말: { $mark }
own-mark-stones = 내 돌: { side }
invite = 초대
invite-tip = 친구에게 보낼 링크를 받아 바로 둡니다
invite-text = 먼저 게임, 둘 쪽, 시간을 정하세요. 초대하기 전에는 아무것도 전송되지 않습니다.
by-post = 우편대국
by-post-tip = 한 수 둘 때마다 서로 링크를 보냅니다. 시간제한이 없고 동시에 접속하지 않아도 됩니다.
paste-invitation = 참가
paste-invitation-tip = 친구가 보낸 링크나 코드를 붙여 넣습니다
invitation = 초대장
invitation-coming = 초대장 준비 중…
invitation-text = 친구 한 명에게 링크를 보내거나 스캔하게 하세요. 친구가 들어올 때까지 게임을 켜 두세요.
invitation-picture = 초대장 QR 코드
copy-invitation = 링크 복사
copy-invitation-tip = 초대장을 링크로 복사합니다
copy-code = 코드 복사
copy-code-tip = 게임에 붙여 넣을 수 있게 주소 없이 초대장을 복사합니다
copied-invitation = 초대장을 복사했습니다. 메시지에 붙여 넣으세요.
show-invitation = 초대장 보기
show-invitation-tip = 링크, 코드, QR 코드
invitation-is-open = 친구가 초대장을 열기를 기다리고 있습니다.
invitation-is-taken = 다른 사람이 이미 쓴 초대장입니다. 새 초대장을 요청하세요.
unnamed-inviter = 친구
friend-invites = { $player } 님이 대국에 초대합니다.
friend-writes = { $player } 님이 우편 대국에 초대합니다.
accept-invitation = 수락
accept-invitation-tip = 이 조건으로 대국을 수락합니다
joins-by-relay = 친구와 직접 또는 다음 중계 서버를 거쳐 연결합니다: { $relay }
joins-directly = 친구와 함께 쓰는 중계 서버가 없어 같은 네트워크에서만 연결됩니다.
joins-by-post = { $count ->
    [0] 한 수 둘 때마다 서로 링크를 보냅니다.
    [1] 지금까지 한 수를 두었습니다. 한 수 둘 때마다 서로 링크를 보냅니다.
   *[other] 지금까지 { $count }수를 두었으며, 이곳의 내 기보에는 없는 대국입니다. 한 수 둘 때마다 서로 링크를 보냅니다.
}
link-is-own = 내가 만든 링크입니다. 친구에게 보내세요.
link-is-from-here = 이 컴퓨터에서 만든 링크입니다. 직접 만든 것이라면 친구에게 보내세요.
friend-game-is-over = 이미 끝난 대국입니다. 기보 탭에서 볼 수 있습니다.
friend-is-called = { $player } 님이 아직 응답하지 않았습니다. 양쪽 화면에 게임이 열려 있고 보이는 상태여야 합니다.
friend-is-lost = { $player } 님의 연결이 끊겼습니다. 둘 다 돌아오면 대국이 이어집니다.
friend-has-left = { $player } 님이 게임을 닫았습니다. 돌아오면 대국이 이어집니다.
friend-is-away = { $player } 님이 연결되어 있지 않습니다.
friend-has-gone = { $player } 님이 나갔습니다.
friend-has-moved = { $player } 님이 두었습니다.
friend-has-offered = { $player } 님이 제안을 보냈습니다. 대국 탭을 보세요.
offer-is-agreed = 둘 다 동의했습니다. 둘 다 연결되면 적용됩니다.
friend-opens = 오프닝에서 친구 차례입니다.
friend-broke = 상대 프로그램이 보낸 내용 때문에 연결을 끊었습니다: { $breach }. 대국은 보관됩니다.
friend-accuses = 상대 프로그램이 연결을 끊고 이유를 알렸습니다: { $breach }. 대국은 보관됩니다.
breach-illegal-move = 규칙에 어긋난 수
breach-repeated = 중복된 메시지
breach-out-of-turn = 차례에 맞지 않는 메시지
breach-false-clock = 사실과 다른 시계 시간
breach-false-claim = 대기 시간이 끝나기 전의 승리 선언
breach-no-consent = 동의하지 않은 변경
breach-oversized = 너무 긴 메시지
breach-flood = 너무 많은 메시지
breach-other-version = 다른 버전의 메시지(둘 다 최신 Tic-Tac-Tree가 필요합니다)
breach-garbled = 해석할 수 없는 메시지
breach-out-of-step = 서로 다른 기보
relay-is-down = 중계 서버에 접속할 수 없어 같은 네트워크에 있는 친구만 연결할 수 있습니다.
line-failed = 네트워크를 쓸 수 없습니다: { $cause }
live-is-off = 여기서는 친구와의 실시간 대국이 꺼져 있습니다. 우편 대국은 할 수 있습니다.
bad-relay = TICTACTREE_RELAY 값이 “{ $text }”입니다. https://relay.example.org 같은 주소이거나 none 또는 off여야 합니다.
reconnect = 다시 연결
reconnect-tip = 대국을 이어 가도록 시도합니다
claim = 승리 선언
claim-in = { $seconds }초 뒤에 승리를 선언할 수 있습니다
claim-tip = 친구가 1분 동안 돌아오지 않았으므로 내 승리로 대국을 끝냅니다
accept = 수락
accept-tip = 제안에 동의합니다
decline = 거절
decline-tip = 제안을 거절합니다
ask-take-back = 마지막 수 무르기 요청
offer-friend-draw = 무승부를 제안합니다. 다음 수까지 유효합니다.
friend-offers-draw = { $player } 님이 무승부를 제안합니다.
friend-offers-take-back = { $player } 님이 무르기를 요청합니다.
friend-offers-rematch = { $player } 님이 재대국을 제안합니다.
friend-offers-game = { $player } 님이 다른 게임을 제안합니다: { $game } · { $terms }
own-offers-draw = 무승부를 제안했습니다.
own-offers-take-back = 무르기를 요청했습니다.
own-offers-rematch = 재대국을 제안했습니다.
own-offers-game = 다른 게임을 제안했습니다: { $game } · { $terms }
friend-declines = { $player } 님이 거절했습니다.
greet = 인사
greet-tip = 친구에게 인사를 보냅니다
greeting-hello = 안녕하세요!
greeting-good-luck = 잘 부탁합니다!
greeting-nice-move = 좋은 수네요!
greeting-oops = 아차!
greeting-good-game = 잘 두었습니다!
greeting-goodbye = 또 만나요!
friend-says = { $player }: { $words }
you-say = 나: { $words }
letter-is-due = 이제 친구에게 링크를 보내세요.
letter-is-awaited = 친구의 링크가 오면 열거나 여기에 붙여 넣으세요.
letter-is-last = 친구가 결과를 알 수 있게 이 마지막 링크를 보내세요.
copy-letter = 링크 복사
copy-letter-tip = 친구에게 보낼 링크로 대국을 복사합니다. 그 뒤에는 수를 무를 수 없습니다.
copied-letter = 링크를 복사했습니다. 친구에게 보내세요.
paste-letter = 답장입력
paste-letter-tip = 친구가 답으로 보낸 링크를 붙여 넣습니다
letter-is-old = 이미 받은 수입니다.
letter-rewrites = 앞선 수나 대국 조건을 바꾸는 링크입니다. 대국은 그대로 유지됩니다
letter-has = 잘못된 내용이 들어 있습니다: { $breach }. 대국은 그대로 유지됩니다
leave-friend-text = 나갔다는 사실이 친구에게 전달되고, 친구는 1분 뒤에 승리를 선언할 수 있습니다. 대국은 기보 탭에 보관됩니다.
leave-invitation-text = 나가 있는 동안에는 초대장을 쓸 수 없습니다. 초대장은 기보 탭에 보관됩니다.
leave-letter-text = 마지막 링크를 복사하지 않아 친구가 결과를 알 수 없습니다.
leave-friend-waiting-text = 친구와의 연결이 끊어집니다.
help-is-off = 친구와의 대국이 끝날 때까지 이 크기의 판에서는 힌트와 분석이 꺼집니다.
use-abstract-tree = 추상 트리 탐색
use-abstract-tree-tip = 판 없이 숫자로만 된 트리

## Boards

board-name = { $width } × { $height }, { $k }목
choose-game = 게임 선택
game-classic = 클래식
game-ultimate = 얼티밋
game-vanishing = 사라지는 말
game-gravity = 중력
game-misere = 미제르
game-four = 사목
game-gomoku = 오목
game-standard = 표준 오목
game-renju = 렌주
game-caro = 카로
game-caro-exact = 엄격 카로
game-on-board = { $game } { $width } × { $height }
custom-board-line = 22 × 22까지 판 크기와 줄 길이를 마음대로 정합니다.
kind-in-a-row = 잇기
kind-in-a-row-tip = 줄을 만드는 쪽이 이깁니다
kind-gravity = 중력
kind-gravity-tip = 말이 세로줄의 바닥으로 떨어집니다
kind-misere = 미제르
kind-misere-tip = 줄을 만드는 쪽이 집니다
custom-board = 직접 설정…
custom-board-title = 판 직접 설정
width = 가로
width-tip = 3칸에서 22칸까지
height = 세로
height-tip = 3칸에서 22칸까지
line-length = 줄 길이
line-length-tip = 3에서 8까지이며, 판의 긴 변을 넘을 수 없습니다
keep-playing = 계속 두기
leave-title = 이 대국에서 나갈까요?
leave = 나가기
leave-tip = 대국을 보관합니다. 기보 탭에서 이어 둘 수 있습니다.
leave-text = 지금 대국은 보관됩니다. 기보 탭에서 이어 둘 수 있습니다.
leave-rated-text = 지금 대국은 레이팅 대국이라 끝낼 때까지 패배로 처리됩니다. 기보 탭에서 이어 둘 수 있습니다.
switch-title = 상대를 바꿀까요?
switch = 바꾸기
switch-tip = 이 국면부터 다른 상대와 이어 둡니다
switch-text = 레이팅 대국입니다. 다른 상대와 이어 두면 패배로 처리됩니다.
go-on-title = 그 대국을 이어 둘까요?
go-on = 계속
go-on-tip = 이 대국을 멈춘 곳부터 이어 둡니다
lost-for-now = 임시 패배 · 계속
only-look = 연구 탭에서 보기만 하기
only-look-tip = 사본을 엽니다. 두 대국 모두 그대로 남습니다.
game-put-aside = 직전 대국은 기보 탭에 보관했습니다.
rated-game-put-aside = 직전 대국은 기보 탭에 보관했습니다. 끝낼 때까지 패배로 처리됩니다.
undo-notice = 복원
undo-notice-tip = 원래대로 되돌립니다
start-game = 시작
start-game-tip = 새 대국을 시작합니다
cancel = 취소
close = 닫기
close-tip = 이 창을 닫습니다  (Esc)
cell-empty = 비어 있음
cell-last = 마지막 수
cell-cursor = 커서
cell-fading = 곧 사라짐
cell-closed = 닫힘
cell-offered = 후보

## Playing

new-game = 새 대국
best-play-draws = 클래식은 서로 최선으로 두면 언제나 무승부입니다. 다른 게임은 그렇지 않습니다.
try-game = { $game } 해 보기
hint = 힌트
review = 복기
review-tip = 대국을 한 수씩 살펴보며 실수를 확인합니다
resume = 계속
move-now = 바로 두기
hint-coming = 좋은 수를 찾는 중…
hint-builds = { $cell } 자리가 가장 유망합니다.
hint-value = 최선으로 두면: { $value }.
value-win = 승리
value-draw = 무승부
value-loss = 패배
value-win-in = { $moves }수 승리
value-loss-in = { $moves }수 패배
value-estimate = 승산 약 { $percent }%

## Ideas. In a language with cases, idea-… is the object of "makes" and of "look for".

idea-threat = 위협을
idea-fork = 양수걸이를
idea-prepare-fork = 양수걸이의 발판을
idea-double-threat = 이중 위협을
idea-four = 4를
idea-open-four = 열린 4를
idea-open-three = 열린 3을
idea-four-three = 4-3을
idea-double-three = 3-3을
idea-double-four = 4-4를
idea-vcf = 연속 4 승리를
idea-forbidden-point = 금수 함정을
idea-stacked-threat = 겹친 위협을
idea-waiting-threat = 대기 위협을
idea-zugzwang = 추크츠방을
idea-vanishing-trap = 사라질 말을 노린 위협을
idea-quiet = 좋은 모양을
does-make = { $idea } 만드는
does-vcf = 연속 4 승리를 시작하는
does-win = 바로 이기는
does-block = 상대의 줄을 막는
does-stop-fork = 이중 위협을 막는
does-stop-three = 열린 3을 막는
does-win-board = 작은 판을 차지하는
does-save-board = 작은 판을 지키는
does-free-move = 상대가 어디든 둘 수 있게 하는
does-corner = 줄이 되는 칸만 상대에게 남기는
does-safe = 줄을 만들지 않는
does-own-line = 줄을 만들어 지는
does-quiet = 아직 위협을 만들지 않는
move-does = { $cell } 자리는 { $does } 수입니다.
seek-attack = { $idea } 찾아보세요.
seek-win = 바로 이길 수 있습니다.
seek-block = 상대가 곧 이깁니다. 줄을 막으세요.
seek-stop-fork = 상대가 이중 위협을 준비하고 있습니다. 막으세요.
seek-stop-three = 상대에게 열린 3이 있습니다. 막으세요.
seek-win-board = 작은 판을 차지할 수 있습니다.
seek-save-board = 작은 판이 위험합니다. 지키세요.
seek-corner = 상대의 안전한 칸을 모두 없앨 수 있습니다.
seek-safe = 줄이 되지 않는 칸을 찾아보세요.
seek-own-line = 이제 빠져나갈 길이 없습니다.
seek-quiet = 지금은 위협할 필요가 없습니다. 나중에 도움이 될 수를 찾아보세요.
seek-too-late = 상대가 다음 수로 이길 수 있고, 막기에는 늦었습니다.
seek-block-and-attack = 상대의 줄을 막으면서 동시에 { $idea } 만드세요.
hint-idea = { $sought } 한 번 더 누르면 위치를 알려 드립니다.
hint-area = { $sought } 표시된 영역 안에 있습니다.
hint-play = { $cell }에 두세요.
show-threats = 위협 표시

## Learn. A lesson is translated by messages learn-ID and learn-ID-STEP-say, -right and -wrong.

course = 과정
course-how-to-play = 게임 방법
course-classic = 클래식에서 지지 않기
course-gravity = 중력
course-gomoku = 오목
course-renju = 렌주의 금수
course-swap2 = 스왑2
course-progress = { $course } · { $done }/{ $count }
course-open-tip = 이 과정을 이어서 배웁니다
lesson-step = { $title }, { $step }/{ $steps }단계
lesson-open-tip = 이 강좌를 시작합니다
lesson-done-tip = 이미 마친 강좌입니다. 다시 해 보세요.
lesson-unknown = 이 버전에는 없는 강좌입니다. 링크를 열려면 게임을 업데이트하세요.
next-step = 다음
next-step-tip = 이 단계를 마치면 넘어갑니다
next-lesson = 다음 강좌
next-lesson-tip = 이 단계를 마치면 넘어갑니다
play-it = 대국
play-it-tip = 이 게임을 직접 둡니다
how-to-play = 게임 방법
how-to-play-tip = 1분 만에 배우는 { $game }
not-now = 나중에 합니다. 강좌는 학습 탭에 남아 있습니다.
progress-games = 레이팅과 별
progress-no-games = 힌트나 무르기 없이 컴퓨터와 두면 레이팅이 생깁니다. 이길 때마다 별을 받습니다.
progress-no-themes = 퍼즐을 몇 개 풀면 강한 주제와 약한 주제를 볼 수 있습니다.
stars-in-all = 별: { $count }/{ $most }
theme-is-strong = 강함
theme-is-weak = 약함
theme-record = { $tried }개 중 { $solved }개 한 번에 성공
theme-train-tip = 이 주제를 훈련합니다

## Opening books

page-book = 정석
page-book-tip = 열려 있는 정석집의 수, 엔진의 판정, 암기 연습
format-books = 정석집
format-lib = RenLib 라이브러리
open-book = 정석집 열기…
open-book-tip = RenLib 라이브러리, SGF 파일, 데이터베이스를 국면으로 찾아봅니다
new-book = 새 정석집…
new-book-tip = 이 판과 규칙에 맞는 빈 정석집을 만듭니다
book-size = 수: { $count }개
book-added = { $file }에 새로 넣은 수: { $count }개.
book-add = 판 위의 수순을 해설, 라벨과 함께 정석집에 추가
book-merge = 다른 정석집이나 기보 파일을 여기에 합치기…
book-copy = 엔진의 판정을 담고 판의 방향에 맞춘 사본 저장…
book-close = 정석집 닫기
book-branches = 수순
book-branches-tip = 수순, 회전, 대칭과 관계없이 이 국면에 해당하는 정석집의 수
book-search = 검색
book-search-tip = 해설이나 라벨에 든 단어
book-errands = 분석
book-errands-tip = 엔진으로 정석집을 심화하거나 적힌 결론을 검증합니다
book-drill = 암기
book-drill-tip = 정석집의 한쪽 수를 외워서 둡니다
book-node = 이동: { $move }
book-ends = 정석집은 여기서 끝납니다.
not-in-book = 정석집에 없는 국면입니다. + 버튼으로 수순을 추가할 수 있습니다.
book-other-game = 다른 게임의 정석집입니다: { $game }.
book-found = { $count }개 중 { $shown }개 표시
book-is-gone = 정석집 { $file } 파일이 원래 위치에 없습니다. 다시 여세요.
book-is-database = 이 정석집은 기보 파일로 만든 것이고 기보 파일은 수정하지 않습니다. 정석집의 사본을 저장해서 그것을 여세요
book-is-garbled = 주석이 깨져 있어 사라질 수 있으니 먼저 올바른 문자 인코딩을 선택하세요
book-left-out = 규칙에 어긋나거나, 배치한 국면에서 시작하거나, 규칙이 달라서 제외한 기보: { $count }개.
cannot-add-to-book = 정석집에 아무것도 추가하지 않았습니다: { $cause }.
branch-estimate = 추정: { $worth }, 깊이 { $depth }
branch-label = 파일의 라벨: { $text }
branch-transposes = 정석집에서는 다른 수순으로 이 국면에 이릅니다
branch-analysed = 엔진이 찾은 수입니다. 정석집에는 없습니다
same-as = 대칭인 수: { $cells }
book-deepen = 심화
book-deepen-tip = 중지할 때까지 이 국면의 가장 중요한 수순들을 분석합니다
book-check = 결론 검증
book-check-tip = 파일의 라벨과 해설에 적힌 승패를 증명해 봅니다
book-errands-intro = 엔진의 분석 결과는 정석집의 수 옆에 표시되고, 정석집 옆의 별도 파일에 저장됩니다.
book-deepening = 심화 중입니다. 다른 일을 하는 동안에도 계속됩니다.
book-checking = 검증 중입니다. 다른 일을 하는 동안에도 계속됩니다.
book-deepened = 탐색: { $searches }회 · 판정한 국면: { $verdicts }개
book-checked = 반박: { $refuted } · 확인: { $confirmed } · 미결: { $open } · 남음: { $left }
book-no-claims = 결론을 적은 라벨이나 해설이 없습니다. 결론은 W, L, “흑승” 같은 형태입니다.
claim-of-win = “{ $text }”: 이긴다는 결론
claim-of-loss = “{ $text }”: 진다는 결론
drill-intro = 원하는 갈래로 가서 둘 쪽을 고르세요. 반대쪽 수는 컴퓨터가 둡니다.
drill-as = { side }으로
drill-as-tip = 이 국면 이후의 수순을 연습합니다
drill-repeat = 오늘의 복습: { $count }개
drill-repeat-tip = 틀린 수순은 1일, 3일, 7일, 21일 뒤에 다시 나옵니다
drill-asks = 정석집에 있는 { side }의 수를 두세요.
drill-done = 이 수순은 여기까지입니다.
drill-away = 판이 연습하던 수순에서 벗어났습니다.
drill-wrong = 정석집의 수는 { $answers }입니다(둔 수: { $move }).
drill-refuted = 반박하는 수는 { $cell }입니다: { $worth }.
drill-reply = 엔진의 응수는 { $cell }입니다. { side } 기준: { $worth }.
drill-score = 정답: { $right } · 오답: { $missed }
drill-again = 다른 수순
drill-again-tip = 같은 국면에서 다시 시작합니다
drill-return = 재도전
drill-return-tip = 수를 묻는 국면으로 돌아갑니다
drill-stop = 중지
drill-stop-tip = 암기 연습을 끝냅니다
renju-openings = 렌주 주형에서 시작…
renju-openings-tip = 렌주의 26주형
renju-opening = 주형: { $name }
renju-opening-name = { $code } { $code ->
    [D1] 한성
    [D2] 계월
    [D3] 소성
    [D4] 화월
    [D5] 잔월
    [D6] 우월
    [D7] 금성
    [D8] 송월
    [D9] 구월
    [D10] 신월
    [D11] 서성
    [D12] 산월
    [D13] 유성
    [I1] 장성
    [I2] 협월
    [I3] 항성
    [I4] 수월
    [I5] 류성
    [I6] 운월
    [I7] 포월
    [I8] 람월
    [I9] 은월
    [I10] 명성
    [I11] 사월
    [I12] 명월
    [I13] 혜성
   *[other] { $name }
}
even-move = 균형 한 수
even-move-tip = 두고 나면 어느 쪽도 유리하지 않은 수를 찾습니다
even-pair = 균형 두 수
even-pair-tip = 스왑2에 쓸, 놓고 나면 어느 쪽도 유리하지 않은 돌 두 개를 찾습니다
most-even = 균형이 잘 맞는 순
no-opinion = 다른 의견 없음
opinion-of = { $name }의 의견
opinion-tip = 다른 프로그램에도 물어봅니다. 그 수는 이름 첫 글자로 판에 표시되며, 증명은 아닙니다.
no-opinion-given = 수를 내놓지 않았습니다: { $cause }.
game-details = 대국자, 대회, 결과
game-details-tip = 기보에 적힌 정보를 보고 고칩니다
details-player = { side } 대국자
details-event = 대회
details-round = 라운드
details-date = 날짜
details-result = 결과입니다. 판 위에서 승부가 났거나 여기서 둔 대국이면 바꿀 수 없습니다
in-round = { $round }라운드

## Puzzles

source-training = 훈련
source-training-tip = 내 레이팅에 맞는 퍼즐
source-daily = 오늘
source-daily-tip = 하루에 하나, 모두에게 같은 퍼즐
source-mistakes = 실수
source-mistakes-tip = 내 실수: 내 대국에서 놓친 승리와 수비
task-win = { $moves }수 만에 이기세요
task-defend = 유일한 수비를 찾으세요
task-stop = { $mark }로 상대의 { $moves }수 승리를 막으세요
puzzle-prompt = { $mark }로 두세요
puzzle-right = 정답!
puzzle-go-on = { $moves ->
    [1] 정답! 이제 마무리하세요
   *[other] 정답! { $moves }수 남았습니다
    }
puzzle-wrong = { $cell } 자리는 아닙니다
miss-loses = { $moves ->
    [1] 그러면 { $mark }가 바로 이깁니다
   *[other] 그러면 { $mark }가 { $moves }수 만에 이깁니다
    }
miss-own-line = 그러면 줄이 생겨서 집니다
miss-slower = 이기기는 하지만 { $moves }수가 걸립니다
miss-win-gone = 그러면 승리를 놓칩니다
miss-not-in-time = 정해진 수 안에 이기지 못합니다
puzzle-solved = 풀었습니다!
puzzle-with-help = 힌트나 재도전 사용
puzzle-solution = 정답 수순
puzzle-game = { $game }: { $rule }
puzzle-rated-at = 이 퍼즐의 레이팅: { $rating }
puzzle-rating = 퍼즐 레이팅
puzzle-rating-tip = 새 퍼즐을 힌트 없이 한 번에 풀면 오릅니다.
puzzle-hint-tip = 노림수, 영역, 정확한 수의 순서로 알려 줍니다.
show-solution = 정답
show-solution-tip = 정답 수순을 놓아 봅니다.
puzzle-again = 재도전
puzzle-again-tip = 틀린 수를 무릅니다. 판을 클릭해도 됩니다.
puzzle-next = 다음 퍼즐
puzzle-left = 퍼즐을 풀지 않고 넘어갔습니다.
puzzle-next-tip = 다른 퍼즐로 넘어갑니다
puzzle-more = 다른 퍼즐
puzzle-more-tip = 훈련을 이어 갑니다
study-puzzle = 연구
study-puzzle-tip = 연구 탭에서 다른 수를 두어 봅니다
boards-tip = 퍼즐을 낼 판
boards-all = 모든 판
boards-small = 작은 판
boards-gravity = 중력
boards-gomoku = 오목
streak = { $days }일 연속
no-streak = 연속 기록 없음
streak-tip = 오늘의 퍼즐을 연속으로 푼 날수
mistakes-searching = 내 기보를 살펴보는 중…
mistakes-none = 바로잡을 실수가 없습니다. 대국에서 필승 수순이나 수비를 놓치면 여기에 퍼즐로 나옵니다.
daily-solved = 오늘의 퍼즐을 풀었습니다. 내일 새 퍼즐이 나옵니다.
daily-unsolved = 힌트를 보거나 재도전하면 레이팅은 내려가지만 연속 기록은 유지됩니다.
mistakes-left = 내 대국에서 나온 퍼즐입니다. 오늘 풀 퍼즐: { $count }개.
source-rush = 러시
source-rush-tip = 3분 동안 퍼즐을 최대한 많이 풉니다
source-file = 내 파일
source-file-tip = 내 파일에 든 문제
task-any-defence = 수비를 찾으세요
task-any-win = 이기는 수를 찾으세요
puzzle-unsure = { $cell } 자리는 증명되지 않았습니다
miss-lost = 그러면 { $mark }에게 필승 수순이 생깁니다
miss-lost-stones = 그러면 { side }에게 필승 수순이 생깁니다
miss-unproven = 그 수 뒤의 승리를 몇 초 안에 찾지 못했습니다
miss-other-aim = 그 수가 아닙니다. 다시 해 보세요.
counts-as-missed = 그러면 이 퍼즐은 틀린 것으로 처리됩니다.
boards-standard = 표준룰: 정확히 5목
boards-renju = 렌주
puzzle-theme-tip = 퍼즐의 주제
puzzle-theme-all = 모든 주제
puzzle-theme-finish = 1수 승리
puzzle-theme-defence = 수비
puzzle-theme-fork = 양수걸이
puzzle-theme-open-three = 열린 3
puzzle-theme-open-four = 열린 4
puzzle-theme-four-three = 4-3
puzzle-theme-double-three = 3-3
puzzle-theme-double-four = 4-4
puzzle-theme-vcf = 연속 4 승리
puzzle-theme-forbidden-point = 금수
puzzle-theme-stacked-threat = 겹친 위협
puzzle-theme-chain = 연속 위협
puzzle-theme-quiet-move = 조용한 수
puzzle-theme-attack = 긴 공격
difficulty-tip = 퍼즐의 난이도
difficulty-matched = 내 수준
difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움
today = 오늘
daily-day = 날짜
daily-day-tip = 지난 날짜의 퍼즐로 돌아갑니다
past-daily-solved = { $day } 퍼즐을 풀었습니다.
past-daily-unsolved = { $day } 퍼즐입니다. 연속 기록에는 들어가지 않습니다.
mistakes-later = 나중에 다시 나올 퍼즐은 { $count }개이고, 첫 퍼즐은 { $days ->
    [1] 내일
   *[other] { $days }일 뒤에
    } 나옵니다.
start-rush = 시작
start-rush-tip = 시간을 재기 시작합니다
rush-text = 제한 시간은 3분이고 퍼즐은 조금씩 어려워집니다. 세 번 틀리면 끝납니다. 레이팅은 바뀌지 않습니다.
rush-score = 정답: { $solved } · 오답: { $misses }/{ $most }
rush-over = 종료
rush-best = 러시 최고 기록: { $count }
open-problems = 문제 열기…
open-problems-tip = 둘 차례인 쪽이 이기는 국면을 모은 파일을 고릅니다
problems-text = SGF 문제집처럼 둘 차례인 쪽이 이기는 국면을 모은 파일을 여세요. 두는 수마다 증명으로 확인합니다.
problem = 문제
problem-tip = 파일의 다른 문제로 이동합니다
problem-from = 출처: { $file }
problem-solved = 출처: { $file }. 이미 푼 문제입니다.
problem-unproven = 여기서는 { $mark }의 정답을 증명하지 못했습니다
problem-unproven-stones = 여기서는 { side }의 정답을 증명하지 못했습니다
problems-rule = 파일에 규칙이 적혀 있지 않습니다. 규칙을 고르세요:
problems-none = 더 둘 수 있는 국면이 없습니다
problems-too-many = 문제가 { $limit }개를 넘습니다
problems-left-out = 이미 끝났거나 비었거나 읽을 수 없어 제외한 문제: { $count }개.

## Review

review-game = 이 대국 복기
review-line = 이 수순 복기
find-game = 기보 찾기…
find-game-tip = 파일이나 지난 기보를 엽니다
variation-from = { $number }수부터의 변화도
reviewing = 복기하는 중…
move-values = 각 수의 평가
move-values-legend = 색칠된 칸은 증명된 결과입니다. 적힌 수 이내의 승리(+)나 패배(−), 또는 무승부(=)입니다. 백분율은 추정치입니다. 큰 판에서는 가장 좋은 수들만 표시합니다. 수를 가리키면 그 수순이 보입니다.
values-few-hold = { $count ->
    [1] 표시된 수만 패배가 증명되지 않았습니다. 나머지는 모두 집니다.
   *[other] 표시된 수 { $count }개만 패배가 증명되지 않았습니다. 나머지는 모두 집니다.
}
values-all-lose = 어디에 두어도 집니다. 표시된 수가 가장 오래 버팁니다.
move-numbers = 수순 번호
other-lines-tip = 이 수순을 따라갑니다. 판 위의 수순은 보관됩니다.
rejoin = 본 수순으로
rejoin-tip = 본 수순으로 돌아갑니다. 판 위의 수순은 변화도로 남습니다.
moves = 수순
no-moves = 아직 둔 수가 없습니다.
move-tip = 이 수를 둔 뒤의 국면을 봅니다
move-with-others-tip = 이 수를 둔 뒤의 국면을 봅니다. 이 수 대신 둔 다른 수도 있습니다.
move-pass = 패스
move-swap = 스왑
move-keep = 유지
move-add-two = 두 개 추가
move-offer-ten = 후보 열 개
move-offer = 후보 { $cell }
choice-by = { $player }: { $choice }
move-withdraw = 후보 { $cell } 취소
move-announce = 후보 { $count }개 선언
moves-count = { $count }수
graph-tip = 수마다 어느 쪽이 우세했는지 보여 줍니다. 클릭하면 그 수로 이동합니다.
decisive-move = 승부를 가른 수
no-decisive-move = 어느 한 수로 승부가 갈리지는 않았습니다.
no-mistakes = 실수를 찾지 못했습니다.
grade-inaccuracy = 부정확한 수
grade-mistake = 실수
grade-blunder = 큰 실수
played-move = { $number }수: { $mark }가 { $cell }에 두었습니다.
move-by = { $number }수, { $player }:
show-move = 보기
show-move-tip = 이 수로 이동합니다
try-again = 재도전
try-again-tip = 여기서 더 좋은 수를 찾아 확인받습니다
retry-prompt = { $mark }의 더 좋은 수를 찾으세요
retry-help = 어디든 두어 보세요. 기보는 바뀌지 않습니다.
retry-checking = 확인 중…
retry-right = 맞습니다. { $cell } 자리는 좋은 수입니다
retry-closer = { $cell } 자리는 실전보다 낫지만 최선은 아닙니다
retry-same = { $cell } 자리는 실전에서 둔 수입니다. 다른 수를 찾아보세요
retry-offered = { $cell } 자리는 이미 제시한 후보입니다. 다른 수를 찾아보세요
retry-offer-prompt = { $cell }보다 좋은 후보를 찾으세요
retry-value = { $cell } 이후: { $value }.
retry-wrong = { $cell } 자리는 아닙니다. 다른 곳에 두어 보세요
back-to-review = 뒤로
back-to-review-tip = 실전 수순으로 돌아갑니다
keep-attempt = 남기기
keep-attempt-tip = 이 수를 변화도로 추가합니다
refutation = 응징 수순
refutation-tip = 이 수를 응징하는 수순으로 들어갑니다
flaw-missed-win = { $cell } 자리는 바로 이길 기회를 놓친 수입니다.
flaw-missed-block = { $cell } 자리는 줄을 막지 않은 수입니다. 상대가 { $reply }에서 줄을 완성합니다.
flaw-allowed-win = { $cell }에 두면 상대가 { $reply }에 두어 바로 이깁니다.
flaw-made-line = { $cell } 자리는 안전한 칸이 남았는데도 줄을 만든 수입니다.
flaw-allowed-double-threat = { $cell }에 두면 { $reply }의 { $idea } 허용합니다.
flaw-allowed-foul = { $cell }에 두면 { $reply }의 4를 허용합니다.
flaw-allowed-forced-win = { $cell }에 두면 { $reply }에서 시작하는 필승 수순을 허용합니다.
flaw-missed-double-threat = { $cell } 자리는 { $idea } 놓친 수입니다.
flaw-missed-forced-win = { $cell } 자리는 필승 수순을 놓친 수입니다.
flaw-wasted-threat = { $cell } 자리는 위협을 낭비한 수입니다. { $reply }에 막는 수가 오히려 상대에게 도움이 됩니다.
flaw-allowed-board = { $cell }에 두면 { $reply }에서 작은 판을 내줍니다.
flaw-allowed-attack = { $cell } 자리는 주도권을 넘기는 수입니다. 상대가 { $reply }에서 { $idea } 만듭니다.
flaw-missed-attack = { $cell } 자리는 공격을 늦춘 수입니다. { $idea } 만들 기회가 있었습니다.
flaw-foul = { $cell } 자리는 금수입니다.
flaw-ends-game = { $cell }에 두면 대국이 무승부로 끝납니다.
flaw-leaves-key-cell = { $cell }에 두면 급소인 { $reply } 칸을 상대에게 내줍니다.
flaw-leaves-key-cell-stones = { $cell }에 두면 급소인 { $reply } 자리를 상대에게 내줍니다.
flaw-weak-defence = { $cell } 자리는 약한 수비입니다. 상대가 { $reply }에서 공격을 이어 갑니다.
flaw-early-attack = { $cell } 자리는 공격이지만 { $reply }의 응수가 상대에게 유리합니다.
flaw-slow = { $cell } 자리는 위협이 되지 않아 상대에게 { $reply }에 둘 여유를 줍니다.
flaw-weaker = { $cell }에 두면 { $reply }의 강한 응수를 허용합니다.
chances-fall = 승산이 약 { $before }%에서 { $after }%로 떨어집니다.
little-to-lose = { $cell }에 두기 전에도 승산은 약 { $before }%뿐이었습니다.
better-wins-by-force = 필승인 { $better } 자리가 더 좋았습니다.
better-draws = 무승부를 지키는 { $better } 자리가 더 좋았습니다.
flaw-allowed-winning-attack = { $cell }에 두면 { $reply }에서 { $idea } 만들며 시작하는 필승 수순을 허용합니다.
better-does = { $does } { $better } 자리가 더 좋았습니다.
better-does-and-wins = { $does } { $better } 자리가 더 좋았습니다. 그랬다면 필승이었습니다.
better-forces-foul = { $better } 자리가 더 좋았습니다. 이 4는 { $point }에서만 막을 수 있는데, 그곳은 흑의 { $foul } 금수입니다.
better-chances = 승산이 약 { $percent }%인 { $better } 자리가 더 좋았습니다.
foul-kind-overline = 장목
foul-kind-double-four = 4-4
foul-kind-double-three = 3-3
foul-played = 흑이 둔 { $point } 자리는 { $foul } 금수입니다.
foul-played-forced = 흑이 둔 { $point } 자리는 4를 막는 유일한 수였지만 { $foul } 금수입니다.
foul-forced = 결국 흑의 유일한 수비는 { $point } 자리인데, 그곳은 { $foul } 금수입니다.
foul-at-end = 대국은 금수 유도로 끝났습니다. 흑의 유일한 수비인 { $point } 자리가 { $foul } 금수였습니다.
where-lost = 승부를 그르친 곳
where-losing = 이 국면이 지는 이유
defeat-move = { $number }수: { $mark }가 { $cell }에 두었습니다.
defeat-move-stones = { $number }수: { side }이 { $cell }에 두었습니다.
defeat-offer = { $number }수: 흑이 { $cell } 자리를 후보로 냈고 백이 그 후보를 골랐습니다.
defeat-colour = 둘 쪽 선택: { $number }수 뒤에 { $mark }를 고른 것이 잘못이었습니다.
defeat-colour-stones = 흑백 선택: { $number }수 뒤에 { side }을 고른 것이 잘못이었습니다.
defeat-uneven-opening = 치우친 오프닝: { $number }번째 돌로 { $mark }가 불리해졌고, 선택권이 있던 상대가 반대쪽을 골랐습니다.
defeat-uneven-opening-stones = 치우친 오프닝: { $number }번째 돌로 { side }이 불리해졌고, 선택권이 있던 상대가 반대쪽 색을 골랐습니다.
defeat-opening = { $number }수까지의 오프닝에서 { $mark }가 불리해졌습니다.
defeat-opening-stones = { $number }수까지의 오프닝에서 { side }이 불리해졌습니다.
defeat-set-up = 배치한 국면이 처음부터 { $mark }에게 불리했습니다.
defeat-set-up-stones = 배치한 국면이 처음부터 { side }에게 불리했습니다.
defeat-start = 이 판에서는 첫 수를 두기 전부터 { $mark }가 불리합니다.
defeat-start-stones = 이 판에서는 첫 수를 두기 전부터 { side }이 불리합니다.
defeat-before-pass = 이 복기가 시작되는 { $number }수의 패스 뒤에 이미 { $mark }가 불리했습니다.
defeat-before-pass-stones = 이 복기가 시작되는 { $number }수의 패스 뒤에 이미 { side }이 불리했습니다.
defeat-small-steps = 뚜렷한 패착은 없습니다. { $since }수부터 { $number }수까지 { $mark }가 조금씩 밀렸습니다.
defeat-small-steps-stones = 뚜렷한 패착은 없습니다. { $since }수부터 { $number }수까지 { side }이 조금씩 밀렸습니다.
defeat-off-board = 판 밖의 이유: { $number }수 뒤에 { $mark }가 { $ending ->
    [resignation] 기권했습니다
    [time] 시간을 다 썼습니다
    [foul] 몰수패했습니다
   *[other] 진 것으로 기록되어 있습니다
}.
defeat-off-board-stones = 판 밖의 이유: { $number }수 뒤에 { side }이 { $ending ->
    [resignation] 기권했습니다
    [time] 시간을 다 썼습니다
    [foul] 몰수패했습니다
   *[other] 진 것으로 기록되어 있습니다
}.
standing-unknown = 그때 { $mark }의 승산은 약 { $percent }%였습니다.
standing-unknown-stones = 그때 { side }의 승산은 약 { $percent }%였습니다.
standing-loss = 거기서부터는 상대가 최선으로 두면 { $mark }가 집니다.
standing-loss-stones = 거기서부터는 상대가 최선으로 두면 { side }이 집니다.
standing-draw = 그때 { $mark }는 아직 비길 수 있었습니다.
standing-draw-stones = 그때 { side }은 아직 비길 수 있었습니다.
standing-win = 그때 { $mark }에게는 필승 수순이 있었습니다.
standing-win-stones = 그때 { side }에게는 필승 수순이 있었습니다.
loss-proven = { $number }수 뒤에는 패배가 증명되었습니다.
worst-step = 가장 크게 밀린 수는 { $number }수 { $cell }입니다.
view-played = 실전: { $cell }
view-played-tip = 실전의 수와 그 뒤의 진행을 봅니다
view-better = 추천: { $cell }
view-better-tip = 그 대신 더 좋은 수를 봅니다

## Analysis

analysis = 분석
lines-tip = 최선의 수순을 { $count }개 표시합니다
line-tip = 클릭하면 이 수순으로 들어갑니다.
prove = 증명
prove-tip = 시간이 얼마나 걸리든 승리, 무승부, 패배의 증명을 찾습니다
analysis-state = { $turn } · { $detail }
analysis-depth = 깊이 { $depth } · { $speed }k/초
analysis-waits = 컴퓨터가 생각 중
proving = 증명 중, 노드 { $nodes }개
proven = 증명됨: { $value }
not-proven = 증명을 찾지 못함
answer-defences = 내 수비에 응수
answer-defences-tip = 지는 쪽의 수를 아무것이나 두어 보면 컴퓨터가 이기는 수로 응수합니다
comment = 이 국면에 대한 해설
pen-move = 클릭하면 수를 둡니다
pen-label = 클릭하면 칸에 라벨을 붙이거나 뗍니다
pen-triangle = 클릭하면 칸에 세모를 표시하거나 지웁니다
pen-square = 클릭하면 칸에 네모를 표시하거나 지웁니다
pen-circle = 클릭하면 칸에 동그라미를 표시하거나 지웁니다
pen-cross = 클릭하면 칸에 가위표를 표시하거나 지웁니다
label-text = 라벨에 쓸 글자입니다. 비워 두면 A, B, C… 순으로 붙습니다
undo-edit = 마지막 삭제나 승격 취소
now-a-copy = 이제 사본입니다. 실전 기보는 기보 탭에 그대로 있습니다.
deleted-moves = 수 { $count }개를 삭제했습니다.
deleted-in-copy = { $deleted } { now-a-copy }
study-put-aside = 직전 기보에서 바꾼 내용은 기보 탭에 보관했습니다.
unsaved-tip = 바꾼 내용이 파일에 저장되지 않았습니다. 여기에 남아 있다가 다른 기보를 열면 기보 탭으로 옮겨집니다.
study-live = 내 대국 연구
study-live-tip = 대국 탭에 있는 대국의 사본을 엽니다
play-from-here = 대국
play-from-here-tip = 대국 탭에서 이 국면부터 이어 둡니다. 둘 차례인 쪽을 내가 맡습니다.
from-database = DB
from-database-tip = 열려 있는 데이터베이스 파일의 기보
from-own-games = 내 기보
from-own-games-tip = 여기서 둔 대국
open-database = 데이터베이스 열기…
games-legend = 이 국면에서 나온 수와 그 대국 수, { $mark }의 성적입니다.
own-games-legend = 내 기보에 나온 수와 { $mark }의 성적입니다.
no-games-here = 데이터베이스에 이 국면이 나온 기보가 없습니다.
no-own-games-here = 내 기보에는 이 국면이 나온 적이 없습니다.
games-rule-assumed = 규칙이 적혀 있지 않은 기보가 있어 이 규칙으로 가정했습니다.
under-other-rules = 규칙이 달라서 제외한 기보: { $count }개.
games-end = 종국
continuation = { $move }. { $count }국. { $wins }승 { $draws }무 { $losses }패.
list-games = 이 중에서 기보 열기({ $count })…
list-games-tip = 회전하거나 뒤집은 경우까지 포함해 이 국면이 나온 기보를 나열합니다
explore-games = 오프닝 탐색
explore-games-tip = 이 기보들에서 빈 판부터 어떤 수가 나왔는지 봅니다
explore-from-start = 빈 판에서 시작
explore-from-start-tip = 데이터베이스의 기보와 크기, 규칙이 같은 빈 판으로 갑니다

## The editor

set-up = 배치…
editor-title = 국면 배치
close-editor = 편집기 닫기
tool-in-turn = 양쪽을 번갈아 놓습니다. 한 번 더 클릭하면 지웁니다.
tool-place = { $side }만 놓기
tool-erase = 지우기
set-turn-tip = 다음에 둘 쪽
turn-board = 국면 회전
mirror-columns = 좌우 뒤집기
mirror-rows = 상하 뒤집기
shift-left = 왼쪽으로 밀기
shift-up = 위로 밀기
shift-down = 아래로 밀기
shift-right = 오른쪽으로 밀기
undo-change = 마지막 변경 취소
redo-change = 변경 다시 실행
paste-diagram = 텍스트 참고도, 국면, 수순 붙여넣기
mark-counts = X: { $x }개, O: { $o }개.
set-up-is-over = 이미 승부가 끝난 국면입니다.
board-and-rule = 판과 규칙
analyse = 분석
analyse-tip = 엔진의 최선 수순을 표시합니다  (A)
play-set-up = 대국
play-set-up-tip = 둘 차례인 쪽을 내가 맡습니다

## Diagrams

diagram-title = 참고도
diagram-look-clean = 기본
diagram-look-clean-tip = 흰 바탕에 X와 O
diagram-look-paper = 연필
diagram-look-paper-tip = 손으로 그린 X와 O
diagram-look-wood = 돌
diagram-look-wood-tip = 나무 판 위의 흑돌과 백돌
diagram-caption = 설명글
diagram-crop = 말이 있는 곳만
diagram-crop-tip = 판의 빈 부분을 잘라 냅니다
diagram-fouls = 금수
diagram-fouls-tip = 흑이 둘 수 없는 자리를 표시합니다
diagram-numbers-tip = 수에 번호를 붙입니다
diagram-from = 첫 번호
diagram-from-tip = 그 앞의 수에는 번호가 없고, 애니메이션은 여기서 시작합니다
diagram-to = 끝 수
diagram-to-tip = 마지막으로 표시할 수
copy-picture = 그림복사
copy-picture-tip = 문서나 채팅에 붙여 넣을 그림을 복사합니다
copy-text = 문자
copy-text-tip = 게시판에 올릴 수 있게 참고도를 글자와 점으로 된 텍스트로 복사합니다
save-picture = 저장…
save-picture-tip = 그림을 PNG나 SVG로 저장합니다
save-animation = GIF…
save-animation-tip = 수순을 움직이는 GIF로 저장합니다
copied-picture = 그림을 복사했습니다.
copied-diagram = 참고도를 텍스트로 복사했습니다.

## The tree

position = 국면
position-tip = 게임의 국면을 탐색합니다
any-tree = 숫자 트리
any-tree-tip = 교재에 나오는 것 같은 숫자 트리를 탐색합니다
tree-text-tip = 숫자 목록을 중첩해 쓴 트리입니다. 단말 노드에는 inf, ?, 문자도 쓸 수 있습니다. 노드 이름은 Left=[3,5]처럼 붙입니다. 확률 노드는 chance[1/4: 8, 3/4: 2]처럼 씁니다.
not-a-tree = 아직 트리가 아닙니다: { $cause }.
root-max = 루트가 MAX
root-max-tip = 루트가 가장 큰 값을 고릅니다
root-min = 루트가 MIN
root-min-tip = 루트가 가장 작은 값을 고릅니다
selected-node = { $node } 노드입니다. 트리에서 다른 노드를 클릭하면 그 노드를 편집합니다.
leaf-tip = 단말 노드의 값
add-child = 자식 추가
remove-node = 노드와 그 아래 모두 삭제
move-left = 형제 사이에서 왼쪽으로 이동
move-right = 형제 사이에서 오른쪽으로 이동
random-tree = 무작위 트리
tree-depth = 깊이
tree-depth-tip = 루트 아래의 레벨 수
branching = 분기 계수
branching-tip = 노드마다의 자식 수
seed = 시드
seed-tip = 시드가 같으면 같은 트리가 나옵니다
new-seed = 무작위 시드 뽑기
not-a-whole-number = 여기에 맞는 정수가 아니어서 다음 값을 씁니다: { $number }.
exercise-code = 이 연습 문제의 코드는 { $code }입니다.
editor-tip = 클릭하면 X, 한 번 더 하면 O, 또 하면 지웁니다
editor-play-tip = 클릭하면 수를 둡니다
impossible = 나올 수 없는 국면입니다: { $cause }.
example-paper = 1수 승리
example-ordering = 좋은 수 먼저
example-table = 치환표 적중
example-deepening = 회차별 탐색
example-pruning = 가지치기
examples = 예제
examples-tip = 한 가지씩 보여 주는 작은 탐색
example-horizon = 숨은 양수걸이
example-weights = 다른 가중치
example-random = 무작위 상대
example-mcts = 몬테카를로
example-textbook = 교재의 트리
example-negamax = 같은 트리, 네가맥스
example-unknown = 이름, ∞, 미지수
example-chance = 확률 노드
toggle-chance = 확률 노드와 플레이어 노드 전환
chance-note = 확률 노드는 익스펙티맥스와 몬테카를로만 탐색할 수 있습니다.
negamax = 네가맥스
negamax-tip = 같은 탐색이지만 모든 점수를 둘 차례인 쪽 기준으로 나타냅니다
random-games = 무작위 대국
playouts = 횟수
playouts-tip = 탐색에서 두어 볼 무작위 대국의 수
weights = 평가 가중치
weight-line-1 = 말 1개 줄
weight-line-1-tip = 한쪽이 아직 완성할 수 있고 그쪽 말이 하나 있는 줄
weight-line-2 = 말 2개 줄
weight-line-2-tip = 한쪽이 아직 완성할 수 있고 그쪽 말이 둘 있는 줄
weight-line-3 = 말 3개 줄
weight-line-3-tip = 한쪽이 아직 완성할 수 있고 그쪽 말이 셋 있는 줄
weight-line-4 = 말 4개 줄
weight-line-4-tip = 마찬가지로 말이 넷 있는 줄입니다. 하나 늘 때마다 네 배가 됩니다.
weight-centre = 중앙
weight-centre-tip = 판의 가장자리가 아닌 곳의 말
weight-corner = 구석
weight-corner-tip = 구석에 있는 말
usual-weight = 기본 가중치로 되돌리기
usual-weights = 기본 가중치
own-weights = 내 가중치
duel-weights = 기본 가중치와 대결
duel-weights-tip = 알파-베타가 이 깊이로 40판을 둡니다. 내 가중치와 기본 가중치의 대결입니다
duel-weights-result = 내 가중치: { $wins }승 { $draws }무 { $losses }패. 승률은 { $score }% ± { $error }입니다.
duel-time = 알파-베타와 대결
duel-time-tip = 몬테카를로와 반복 심화 알파-베타가 40판을 둡니다. 각자 한 수에 20 ms를 씁니다.
duel-time-result = 같은 시간을 쓴 몬테카를로: { $wins }승 { $draws }무 { $losses }패. 승률은 { $score }% ± { $error }입니다.
use-game = 대국 국면
use-game-tip = 대국의 국면을 가져옵니다. 레이팅 대국이면 더는 레이팅에 반영되지 않습니다.
lab-spares-game = 대국이 계속 레이팅에 반영되도록 그 국면을 실험 탭으로 가져오지 않았습니다.
clear = 판 비우기
move-order = 수의 순서
order-rows = 행 순서
order-rows-tip = 왼쪽 위부터
order-best-first = 좋은 순
order-best-first-tip = 이기는 수, 막는 수, 붐비는 칸부터 봅니다. 어림짐작이어서 대개 더 많이 자르지만 모든 국면에서 그렇지는 않습니다
order-worst-first = 나쁜 순
order-worst-first-tip = ‘좋은 순’의 역순입니다. 대개 덜 자르지만 모든 국면에서 그렇지는 않습니다
tree-order-rows = 적힌 순
tree-order-rows-tip = 왼쪽부터
tree-order-best-first = 좋은 순
tree-order-best-first-tip = 자식을 실제 값으로 정렬합니다. 실제 탐색은 그 값을 미리 알 수 없습니다
tree-order-worst-first = 나쁜 순
tree-order-worst-first-tip = ‘좋은 순’의 역순입니다
ties-cut = α ≥ β 자름
ties-cut-tip = 논문에서처럼 같을 때도 자릅니다
ties-search = α > β 자름
ties-search-tip = 일부 강의에서처럼 같을 때는 자르지 않습니다
use-table = 치환표
use-table-tip = 국면마다 점수를 기억해 두었다가 다른 수순으로 같은 국면이 나오면 찾아 씁니다
deepen = 반복 심화
deepen-tip = 한 수 깊이, 두 수 깊이 순으로 늘려 가며, 직전의 최선수부터 탐색합니다
with-table = 치환표 사용
without-table = 치환표 없이
with-passes = 회차별 탐색
without-passes = 한 번에 탐색
beside = 비교: { $search }
beside-nothing = 비교…
beside-tip = 같은 트리의 다른 탐색을 나란히 보여 줍니다
search-count = { $search }: { $nodes }
pass = 깊이 { $depth }
pass-done = 깊이 { $depth }: { $cell }, { $nodes }
pass-tip = 이 회차의 끝으로 갑니다
scoring = 승리 점수
scoring-paper = ±1
scoring-paper-tip = X가 이기면 +1, O가 이기면 −1
scoring-distance = 빠를수록 높게
scoring-distance-tip = 남은 빈칸마다 1점을 더합니다
levels = 표시할 레벨
levels-tip = 트리 전체를 접거나 펼칩니다. 노드를 클릭하면 그 노드만 접습니다.
export-tree = 트리 내보내기…
caption-depth = 깊이 { $depth }
caption-game = { $game } { $width } × { $height }, { $k }목
caption-step = { $step }/{ $steps }단계
caption-score = 점수 { $score }
caption-unfinished = 미완료
caption-scores = 점수는 X 기준입니다.
caption-triangles = MAX 노드는 위를, MIN 노드는 아래를 향합니다.
caption-playouts = 플레이아웃 { $count }회
caption-tallies = 각 노드의 숫자는 그 노드를 고른 쪽의 승수/방문 수입니다.
caption-negamax = 각 점수는 그 노드에서 둘 차례인 쪽 기준입니다.
caption-chance = 확률 노드(EXP)는 확률에 따른 가중 평균을 취합니다.
caption-chosen = 초록색은 선택된 수순입니다.
caption-best = 최선수 { $cell }, 점수 { $score }
caption-truncated = 일부만 기록됨
caption-pruning = ≤와 ≥는 한계값을 뜻합니다. 회색 수는 α { $sign } β이므로 잘렸습니다.
caption-cut = 잘림
caption-more = { $count }개 더
nodes-count = 노드 { $nodes }개
nodes-at-least = 노드 { $nodes }개 초과
cap-reached = 노드 { $cap }개에서 기록을 멈추고 개수만 계속 세었습니다.
play-tip = 탐색을 재생하거나 일시 정지합니다  (Space)
speed = { $steps }/초
speed-tip = 초당 단계 수입니다. 클릭하면 바뀝니다.
scrub-tip = 탐색의 단계
step-start-max = 탐색을 시작합니다. { $mark } 차례이고 가장 높은 점수를 원하므로 여기는 { $level } 레벨입니다.
step-start-min = 탐색을 시작합니다. { $mark } 차례이고 가장 낮은 점수를 원하므로 여기는 { $level } 레벨입니다.
step-root-max = { $cell } 노드에서 탐색을 시작합니다. 여기서 MAX는 가장 큰 값을 원합니다.
step-root-min = { $cell } 노드에서 탐색을 시작합니다. 여기서 MIN은 가장 작은 값을 원합니다.
step-leaf = { $cell } 노드는 단말 노드이고 값은 { $score }입니다.
step-recalled = 같은 국면을 { $node } 노드에서 이미 탐색했으므로 치환표에서 바로 값을 얻습니다: { $score }.
step-recalled-unseen = 같은 국면을 앞서 탐색했으므로 치환표에서 바로 값을 얻습니다: { $score }.
step-pass = 깊이 { $depth }까지의 새 회차를 시작합니다. 지난 회차의 최선수인 { $cell }부터 시도합니다.
step-pass-done = 깊이 { $depth }까지의 회차가 끝났습니다. 최선수는 { $cell }입니다.
step-cut = α = { $alpha } { $sign } β = { $beta }: { $level } 쪽은 위에서 이미 이만큼 좋거나 더 좋은 선택을 확보했으므로 남은 수 { $count }개를 자릅니다.
step-try = { $mark } 쪽이 { $cell } 노드를 시도하고, 탐색은 한 레벨 내려갑니다.
step-try-window = { $mark } 쪽이 { $cell } 노드를 시도하며 α = { $alpha }, β = { $beta } 값을 내려보냅니다.
step-won = { $mark } 쪽이 줄을 만들었으므로 이 국면의 점수는 { $score }입니다.
step-lost = { $mark } 쪽이 줄을 만들어 졌습니다. 이 국면의 점수는 { $score }입니다.
step-drawn = 둘 곳이 없고 아무도 줄을 만들지 못했으므로 이 국면의 점수는 0입니다.
step-repeated = 같은 국면이 세 번째 나왔으므로 점수는 0입니다.
step-horizon = 깊이 제한에 이르렀으므로 국면의 점수를 추정합니다: { $score }.
step-improve = { $cell } 노드의 값은 { $score }입니다. { $level }에게 지금까지 가장 좋은 값입니다.
step-improve-window = { $cell } 노드의 값은 { $score }입니다. { $level }에게 지금까지 가장 좋은 값이며, 이제 α = { $alpha }, β = { $beta }입니다.
step-keep = { $cell } 노드의 값은 { $score }입니다. { $level }에게 { $best }보다 나을 것이 없습니다.
step-return = { $level } 쪽이 모든 수를 시도했습니다. 반환값은 { $score }입니다.
step-return-bound = { $level }의 반환값은 { $score }입니다. 여기나 아래에서 수를 잘랐으므로 한계값일 뿐입니다.
step-done = 탐색이 끝났습니다. { $mark }의 선택은 { $choice }, 점수는 { $score }입니다.
name-situation = { $cell }(상황 { $number })
step-root-chance = { $cell } 노드에서 탐색을 시작합니다. 여기서는 우연이 결정합니다.
step-start-negamax = { $mark } 차례에서 탐색을 시작합니다. 모든 점수가 둘 차례인 쪽 기준이므로 어느 노드나 가장 큰 값을 고릅니다.
step-start-expectimax = 탐색을 시작합니다. { $mark } 차례이며, 모든 응수의 확률이 같다고 봅니다.
step-try-chance = { $odds }의 확률로 { $cell } 노드에 이릅니다.
step-try-negamax = { $mark } 쪽이 { $cell } 노드를 시도하며 −β와 −α를 내려보냅니다. 그곳에서는 α = { $alpha }, β = { $beta }입니다.
step-for-mover = { $leaf } 다음에 둘 차례인 { $mark } 기준입니다.
step-improve-negamax = { $cell } 노드의 반환값은 { $score }, 부호를 바꾸면 { $negated }입니다. { $mark }에게 지금까지 가장 좋은 값입니다.
step-improve-negamax-window = { $cell } 노드의 반환값은 { $score }, 부호를 바꾸면 { $negated }입니다. { $mark }에게 지금까지 가장 좋은 값이며, 이제 α = { $alpha }, β = { $beta }입니다.
step-keep-negamax = { $cell } 노드의 반환값은 { $score }, 부호를 바꾸면 { $negated }입니다. { $mark }에게 { $best }보다 나을 것이 없습니다.
step-add = { $cell } 노드의 값은 { $score }입니다. 확률 노드는 그 { $odds }만큼을 더하고, 합은 이제 { $best }입니다.
step-return-chance = 모든 경우를 더했으므로 확률 노드는 기댓값을 반환합니다: { $score }.
step-mcts-start = 트리에는 루트뿐입니다. 반복마다 노드를 선택하고, 확장하고, 무작위 대국을 끝까지 둔 뒤 결과를 역전파합니다.
step-select = 선택: { $side } 기준으로 { $cell } 노드의 UCB가 가장 높습니다. { $working }.
step-expand = 확장: { $cell } 노드는 아직 시도하지 않았으므로 트리에 추가합니다.
step-play-out = 플레이아웃: 무작위 수순 { $moves }의 결과는 { $result }입니다.
step-play-out-over = 플레이아웃: 여기서는 대국이 이미 끝났고, 결과는 { $result }입니다.
step-back-up = 역전파: 경로의 노드마다 방문 1회와, 그 노드를 고른 쪽의 결과를 더합니다. { $cell } 노드는 이제 { $side } 기준 { $tally }입니다.
step-mcts-done = 플레이아웃 { $count }회를 마쳤습니다. { $side }의 선택은 가장 많이 방문한 수인 { $choice }, 성적은 { $tally }입니다. 증명이 아니라 추정입니다.
step-mcts-done-chance = 플레이아웃 { $count }회를 마쳤습니다. 루트는 { $side } 기준 { $tally }입니다. 증명이 아니라 추정입니다.
playout-won = { $side }의 승리
playout-drawn = 0.5승으로 치는 무승부
playout-shared = 가장 작은 단말 값부터 가장 큰 단말 값까지를 척도로 한 MAX의 { $share }승
obstacle-unknown = 탐색이 멈췄습니다. 단말 노드 { $node }의 값이 필요한데 미지수({ $symbol })입니다. 숫자를 넣으세요.
obstacle-average = 탐색이 멈췄습니다. 확률 노드 { $node }에서 +∞와 −∞가 모두 나와 평균을 낼 수 없습니다.
node-tally = { $side }의 승수와 방문 수: { $tally }.
node-expected = 점수의 기댓값은 { $score }입니다.
guess-centre = 중앙: { $lines } × { $worth }
guess-corner = 구석: { $lines } × { $worth }
node-root = 루트
node-ahead = 탐색이 아직 여기까지 오지 않았습니다.
node-open = 이 노드 안을 탐색하고 있습니다.
node-exact = 점수는 정확히 { $score }입니다.
node-bound = 점수는 { $score }입니다. 정확한 값은 결과에 영향을 주지 않습니다.
node-tip = 아래에 있는 노드: { $nodes }개. 클릭하면 접거나 펼치고, 오른쪽 클릭하면 해당 단계로 갑니다.
node-guess = { $score } 값은 추정치입니다. 클릭하면 계산 과정을 봅니다.
node-edit-tip = 클릭하면 편집하고, 오른쪽 클릭하면 해당 단계로 갑니다.
left-out-tip = 그리지 않은 수입니다. 클릭하면 모두 표시합니다.
thousands = { $count }k
copied-tree = 트리를 복사했습니다.
guess-title = 국면을 평가하는 방법
guess-method = 한쪽이 시작했고 아직 완성할 수 있는 줄을 셉니다. 각 쪽의 합계는 특징마다 가중치를 곱해 더한 값입니다.
guess-total = { $mark }: { $total }
guess-lines = 말 { $marks }개: { $lines } × { $worth }
guess-sum = { $x } − { $o } = { $balance }. 실제 승리가 언제나 더 크도록 100분의 1 단위로 셉니다: { $score }.
guess-sum-large = { $x } − { $o } = { $balance }. 실제 승리가 언제나 더 크도록 처음 50점은 100분의 1 단위로, 나머지는 점점 더 작게 셉니다: { $score }.
guess-misere = 이 게임은 평가 함수가 따로 있습니다. 각 쪽이 아직 안전하게 둘 수 있는 칸에서 이미 시작한 줄을 뺍니다. 결과는 { $score }입니다.
guess-gravity = 이 게임은 평가 함수가 따로 있습니다. 열린 줄은 말의 개수로, 위협은 놓인 층으로 셉니다. 결과는 { $score }입니다.
guess-vanishing = 이 게임은 평가 함수가 따로 있습니다. 다음 수 뒤에도 남을 말들의 열린 줄을 셉니다. 결과는 { $score }입니다.
guess-ultimate = 이 게임은 평가 함수가 따로 있습니다. 여덟 줄 각각에서 한쪽이 작은 판을 차지할 확률을 곱합니다. 결과는 { $score }입니다.

## Practice

name-root = 루트
name-line = “{ $moves }”
fault-empty = 지금까지는 틀린 곳이 없습니다. 다음은 { $node } 노드의 값입니다.
fault-empty-window = 지금까지는 틀린 곳이 없습니다. 다음은 { $node } 노드가 반환할 때의 α와 β입니다.
fault-unreadable = { $node } 노드에 숫자가 아닌 입력이 있습니다. 3, <=3, >=3, inf, -inf처럼 쓰세요.
fault-value-max = { $node } 노드에서는 MAX가 고르므로 { $seen } 중 가장 큰 값을 취합니다. 그 값은 { $score }입니다(쓴 답: { $given }).
fault-value-min = { $node } 노드에서는 MIN이 고르므로 { $seen } 중 가장 작은 값을 취합니다. 그 값은 { $score }입니다(쓴 답: { $given }).
fault-value-cut-max = { $node } 노드에서 나머지를 자를 때까지 MAX가 본 값은 { $seen }뿐입니다. 그중 가장 큰 값을 반환하므로 { $score }입니다(쓴 답: { $given }).
fault-value-cut-min = { $node } 노드에서 나머지를 자를 때까지 MIN이 본 값은 { $seen }뿐입니다. 그중 가장 작은 값을 반환하므로 { $score }입니다(쓴 답: { $given }).
fault-value-hard = 지금까지는 α나 β를 벗어난 값 대신 α나 β를 반환했습니다(fail-hard). { $node } 노드에 들어갈 때 α = { $alpha }, β = { $beta }이고, 본 값은 { $seen }입니다. 따라서 반환값은 { $score }입니다(쓴 답: { $given }).
fault-value-soft = 지금까지는 α나 β를 벗어나더라도 본 값 중 가장 좋은 값을 반환했습니다(fail-soft). 한 가지 방식을 지키세요. { $node } 노드가 본 값은 { $seen }이므로 반환값은 { $score }입니다(쓴 답: { $given }).
fault-sign-at-most = { $node } 노드의 숫자는 맞지만 부등호가 틀렸습니다. 탐색으로는 { $gainer } 쪽이 거기서 더 많이 얻지 못한다는 것만 알 수 있으므로 값은 ≤ { $score }입니다.
fault-sign-at-least = { $node } 노드의 숫자는 맞지만 부등호가 틀렸습니다. 탐색으로는 { $gainer } 쪽이 거기서 적어도 그만큼 얻는다는 것만 알 수 있으므로 값은 ≥ { $score }입니다.
fault-never-visited = { $node } 노드는 잘리므로 탐색이 방문하지 않고 반환값도 없습니다.
fault-sign-exact = { $node } 노드의 값은 정확히 { $score }입니다. 가지치기로 달라질 수 없는 값이므로 부등호가 필요 없습니다.
fault-own-max = { $node } 노드에 내려온 α는 { $first }이고, MAX는 { $seen } 중 더 큰 값이 있으면 α를 그 값으로 올립니다. 따라서 마지막에는 { $last }입니다(쓴 답: { $given }).
fault-own-min = { $node } 노드에 내려온 β는 { $first }이고, MIN은 { $seen } 중 더 작은 값이 있으면 β를 그 값으로 내립니다. 따라서 마지막에는 { $last }입니다(쓴 답: { $given }).
fault-inherited = { $node } 노드에 내려온 { $letter } 값은 { $first }이고, { $level } 노드는 { $letter } 값을 바꾸지 않습니다. 따라서 그대로 { $first }입니다(쓴 답: { $given }).
fault-cut-minimax = 미니맥스는 아무것도 자르지 않으므로 { $node } 노드도 방문합니다.
fault-cut-first = 탐색은 { $node } 노드를 방문합니다. { $parent } 노드의 첫 수이고, 노드는 값을 하나 본 뒤에야 자를 수 있기 때문입니다.
fault-cut-tie = 탐색은 { $node } 노드를 방문합니다. 그 시점에 α = β = { $alpha }인데, 여기서는 같을 때 자르지 않습니다.
fault-cut = 탐색은 { $node } 노드를 방문합니다. 그 시점에 { $parent } 노드는 α = { $alpha }, β = { $beta }인데, 자르려면 α { $sign } β여야 합니다.
fault-missed-cut = { $node } 노드로 가는 수는 잘립니다. 그때 { $parent } 노드는 α = { $alpha } { $sign } β = { $beta }입니다. { $level } 쪽은 위에서 이만큼 좋거나 더 좋은 선택을 확보했으므로 여기서 더 보아도 결과가 같습니다.
fault-empty-ucb = 지금까지는 틀린 곳이 없습니다. 다음은 { $node } 노드의 UCB입니다.
fault-ucb = { $node } 노드의 UCB는 { $working }입니다(쓴 답: { $given }).
fault-average = { $node } 노드는 확률 노드이므로 값은 { $working }입니다(쓴 답: { $given }).
fault-guess = { $node } 노드에서 X의 합계에서 O의 합계를 뺀 값은 { $working }입니다(쓴 답: { $given }).
fault-selection = 다음 반복은 { $node } 노드를 선택하지 않습니다. 루트에서부터 매번 UCB가 가장 높은 자식으로 내려갑니다.
fault-missed-selection = 다음 반복이 { $parent } 노드에서 선택하는 수를 표시하세요. 그곳에서 UCB가 가장 높은 { $node } 노드입니다.
fault-value-negamax = { $node } 노드에서 자식 값의 부호를 바꾸면 { $seen }입니다. 그중 가장 큰 값을 취하므로 { $score }입니다(쓴 답: { $given }).
fault-value-cut-negamax = 나머지를 자를 때까지 { $node } 노드가 본 값은 부호를 바꾸면 { $seen }뿐입니다. 그중 가장 큰 값을 반환하므로 { $score }입니다(쓴 답: { $given }).
fault-own-negamax = { $node } 노드에 내려온 α는 { $first }이고, 부호를 바꾼 값 { $seen } 중 더 큰 값이 있으면 그 값으로 올라갑니다. 따라서 마지막에는 { $last }입니다(쓴 답: { $given }).
fault-inherited-negamax = { $node } 노드의 β는 부모의 α에서 부호를 바꾼 값이고, 노드는 β를 바꾸지 않습니다. 따라서 { $first }입니다(쓴 답: { $given }).
ask-select = { $node } 노드의 수가 모두 트리에 있습니다. UCB = w/n + √(2 ln N / n)일 때 탐색은 어느 것을 선택할까요?
ask-count = 플레이아웃의 결과는 { $result }입니다. 이제 { $node } 노드의 승수와 방문 수는 얼마일까요?
reason-count = { $node } 노드는 그 노드를 고른 { $side }의 승수를 셉니다. 따라서 { $tally }입니다.
ask-guesses = 단말 노드도 평가
ask-guesses-tip = 깊이 제한에 걸린 단말 노드의 값을 가중치로 직접 계산합니다
box-ucb = { $node } 노드의 UCB
box-selected = 다음 반복이 { $node } 노드를 선택
practice-task-negamax = 왼쪽에서 오른쪽으로 푸세요. 노드마다 네가맥스의 반환값을 쓰세요. 자식 값의 부호를 바꾼 뒤 가장 큰 값을 고르면 됩니다. 모든 숫자는 그 노드에서 둘 차례인 쪽 기준입니다. α { $sign } β여서 잘리는 수마다 점을 클릭하세요.
practice-task-plain-negamax = 단말 노드에서 위로 올라가며 푸세요. 노드마다 자식 값의 부호를 바꾼 뒤 가장 큰 값을 쓰세요. 모든 숫자는 그 노드에서 둘 차례인 쪽 기준입니다.
practice-task-expectimax = 단말 노드에서 위로 올라가며 각 노드의 값을 쓰세요. 확률 노드는 간선의 확률로 자식 값의 가중 평균을 냅니다. 소수 둘째 자리까지 쓰거나 7/3 같은 분수로 쓰세요.
practice-task-mcts = 각 노드의 w/n은 승수와 방문 수이고, N은 부모의 방문 수입니다. 칸마다 UCB = w/n + √(2 ln N / n) 값을 소수 둘째 자리까지 쓰세요. 그다음 루트에서 내려가며 다음 반복이 선택하는 수마다 점을 클릭하세요. 칸이 끝나는 곳에서 멈추세요.
practice-task-evaluation = 단말 노드마다 X의 합계에서 O의 합계를 뺀 값을 100분의 1 단위로 쓰세요. 차이가 7이면 0.07입니다. 그다음 각 노드의 값을 쓰세요. 한쪽이 아직 완성할 수 있는 줄은 그쪽 말이 하나면 { $w1 }점, 둘이면 { $w2 }점, 셋이면 { $w3 }점입니다. 말은 중앙에서 { $w5 }점, 구석에서 { $w6 }점입니다. 승리는 ±1입니다.
practice-obstacle = 이 탐색은 끝낼 수 없습니다. 어디서 멈추는지는 트리 페이지에 나옵니다. 트리를 바꾸거나 다음 중 하나로 시작하세요.
practice-no-selection = 연습하려면 트리에 미지수인 단말 노드가 없어야 하고, 루트의 모든 수를 시도할 만큼 플레이아웃이 많아야 합니다. 플레이아웃을 늘리거나 다음 중 하나로 시작하세요.
ask-go-on = { $node } 노드에서 다음에 무슨 일이 일어날까요?
ask-window = { $node } 노드가 { $child } 노드로 내려보내는 α와 β는 무엇일까요?
ask-weigh = { $child } 노드의 반환값은 { $score }입니다. { $node } 노드에서 다음에 무슨 일이 일어날까요?
ask-return = 모든 수를 시도했습니다. { $node } 노드는 무엇을 반환할까요?
ask-return-chance = 모든 경우의 값을 알았습니다. { $node } 노드는 무엇을 반환할까요?
predict-visit = { $move } 시도
predict-cut = 나머지를 자름
predict-take = 최선값 갱신: { $score }
predict-keep = 최선값 유지: { $score }
predict-return = { $score } 반환
reason-go-on = α = { $alpha }, β = { $beta }입니다. 자르려면 α { $sign } β여야 하므로 탐색을 계속합니다.
drill-fill-in = 채우기
drill-fill-in-tip = 트리 전체를 채운 뒤 확인받습니다
drill-steps = 단계별
drill-steps-tip = 단계마다 다음에 일어날 일을 맞힙니다
ask-windows = α와 β도 채우기
ask-windows-tip = 각 노드가 반환할 때의 α와 β
enter-code = 문제지 코드
enter-code-tip = 과제 문제지의 코드를 넣으면 그 연습 문제가 열립니다
practice-over = 끝난 대국이라 탐색할 것이 없습니다.
practice-too-large = 연습하려면 트리의 노드가 { $limit }개 이하여야 합니다. 트리를 줄이거나 다음 중 하나로 시작하세요.
practise-tree = 무작위 트리
practise-tree-tip = 과제 문제지에 나오는 것 같은 숫자 트리
practise-position = 간단한 국면
practise-position-tip = 논문의 그림 1에 나오는 국면
practice-task = 왼쪽에서 오른쪽으로 푸세요. 노드마다 반환값을 쓰세요. 한계값은 <=3이나 >=3처럼 써도 됩니다. α { $sign } β여서 잘리는 수마다 점을 클릭하세요.
practice-task-minimax = 단말 노드에서 위로 올라가며 노드마다 미니맥스 값을 쓰세요.
practice-right = 모두 맞았습니다. 잘했습니다!
practice-solution = 정답입니다. 내 풀이는 남아 있으니 ‘정답’을 다시 누르면 돌아갑니다.
check = 확인
practice-answer = 정답
practice-answer-tip = 정답을 보거나 내 풀이로 돌아갑니다
new-tree = 새 트리
new-tree-tip = 다른 무작위 트리
erase-work = 채운 내용 지우기
work-erased = 답을 지웠습니다.
exercise-left = 쓴 답은 이전 연습 문제에 보관했습니다.
earlier-exercises = 지난 연습 문제
earlier-exercises-tip = 풀던 연습 문제로 돌아갑니다
tree-replaced = 트리를 바꿨습니다.
position-replaced = 국면을 바꿨습니다.
node-removed = { $node } 노드를 삭제했습니다.
box-value = { $node } 노드의 값
box-alpha = { $node } 노드가 반환할 때의 α
box-beta = { $node } 노드가 반환할 때의 β
box-cut = { $node } 노드로 가는 수 자르기
quiz-question = { $number }/{ $total }. { $question }
quiz-choice-tip = 이 답을 고릅니다  ({ $key })
quiz-right = 맞았습니다. { $reason }
quiz-wrong = 틀렸습니다. { $reason }
quiz-next = 다음
quiz-over = 탐색이 끝났습니다. { $total }문제 중 { $right }문제를 맞혔습니다.
quiz-again = 다시
quiz-again-tip = 같은 트리를 다시 풉니다

## Homework

sheet-title-alpha-beta = 알파-베타 가지치기
sheet-mark = 문제지 { $number } · { $code }
sheet-name = 이름
sheet-task-alpha-beta = 이 트리를 왼쪽에서 오른쪽으로 알파-베타 탐색하세요. 루트는 { $level } 노드이며, MAX 노드는 위를, MIN 노드는 아래를 향합니다. α { $sign } β이면 자릅니다. 방문하는 노드마다 반환값을 쓰고, 그 아래에 그때의 α와 β를 쓰세요. 잘리는 가지에는 모두 빗금을 그으세요.
sheet-value = 루트의 값
sheet-best = 루트의 선택
sheet-pruned = 보지 않은 단말 노드
sheet-check = 풀이를 확인하려면 Tic-Tac-Tree의 실험 탭에서 연습을 열고 다음 코드를 입력하세요: { $code }.
key-title = { $title }: 정답지
key-legend = 빗금 두 개는 α { $sign } β여서 잘린 가지입니다. 굵은 선은 최선의 수순입니다. ≤와 ≥는 한계값일 뿐인 값을 뜻하며, 숫자만 써도 정답입니다. 자르는 곳에서는 마지막 갱신 전의 α와 β도 정답입니다. α와 β를 벗어나지 않는 fail-hard 값도 처음부터 끝까지 일관되게 썼다면 정답입니다.
key-number = 번호
key-code = 코드
key-value = 값
key-recipe = 이 문제지를 다시 만들려면 같은 이름과 다음 명령을 쓰세요: { $command }
class-repeats = 이름이 같은 학생이 있습니다: { $names }. 트리는 각자 다릅니다. 문제지를 구별할 수 있게 이름에 무언가를 덧붙이세요.
homework = 과제…
homework-tip = 학생마다 다른 문제지와 정답지를 만듭니다
homework-title = 과제
homework-intro = 학생마다 난이도가 같은 서로 다른 트리를 받습니다. 정답지는 별도의 파일로 저장됩니다.
class = 학생
class-tip = 한 줄에 이름 하나, 또는 성적부의 행
open-class = 학생 명단 열기…
open-class-tip = 한 줄에 이름이 하나씩 있는 텍스트 파일이나 CSV 성적부입니다. 이름만 인쇄됩니다
format-class = 학생 명단(텍스트, CSV)
sheet-count = 매수
sheet-count-tip = 이름 없이 만들 문제지의 수
class-size-from = 문제지 { $count }장. 첫 장은 { $name } 학생용입니다.
class-left-out = 제목이나 합계로 보여 제외한 행: { $rows }.
class-replaced = 학생 명단을 바꿨습니다.
seed-replaced = 이전 시드: { $seed }.
class-columns = 이름이 있는 열
class-columns-unclear = 이름은 어느 열에 있나요? 다른 내용은 인쇄되지 않습니다.
class-column-tip = 이 열을 문제지에 인쇄합니다
homework-backup = 원래 있던 파일은 { $backup } 파일로 보관했습니다.
class-charset = 인코딩: { $charset }
class-charset-tip = 이름이 깨져 보이면 다른 인코딩을 고르세요
not-a-class = 이 명단은 쓸 수 없습니다: { $cause }.
homework-trees = 트리
sheet-language = 문제지의 언어
homework-save = PDF로 저장…
homework-save-tip = 문제지를 저장하고 그 옆에 정답지도 저장합니다
homework-busy = 작업 중…
homework-saved = 문제지는 { $file }에, 정답지는 { $key }에 있습니다.
sheet-title-minimax = 미니맥스
sheet-title-negamax = 네가맥스
sheet-title-expectimax = 익스펙티맥스
sheet-title-mcts = 몬테카를로 트리 탐색
sheet-title-evaluation = 평가 함수
sheet-task-minimax = 루트는 { $level } 노드이며, MAX 노드는 위를, MIN 노드는 아래를 향합니다. 노드마다 미니맥스 값을 쓰세요.
sheet-task-negamax = 이 트리를 가지치기를 적용한 네가맥스로 왼쪽에서 오른쪽으로 탐색하세요. 단말 노드를 포함해 모든 숫자는 그 노드에서 둘 차례인 쪽 기준입니다. 자식에게는 −β와 −α를 넘기고, 자식의 값은 부호를 바꿉니다. α { $sign } β이면 자릅니다. 방문하는 노드마다 반환값을 쓰고, 그 아래에 그때의 α와 β를 쓰세요. 잘리는 가지에는 모두 빗금을 그으세요.
sheet-task-expectimax = 루트는 { $level } 노드이며, MAX 노드는 위를, MIN 노드는 아래를 향합니다. 둥근 노드는 확률 노드이고 간선에 확률이 적혀 있습니다. 노드마다 익스펙티맥스 값을 쓰세요.
sheet-task-mcts = 몬테카를로 탐색으로 만든 트리입니다. 노드의 w/n은 그 노드를 고른 쪽의 승수와 방문 수이고, N은 부모의 방문 수입니다. 한 노드의 수가 모두 트리에 있으면 각 수 아래에 밑줄이 있습니다. 거기에 UCB = w/n + √(2 ln N / n) 값을 소수 둘째 자리까지 쓰세요. 그러고 나서 다음 반복이 선택하는 노드를 루트부터 차례로 쓰세요.
sheet-task-evaluation = { $mark } 차례이고 두 수 앞까지 봅니다. 단말 노드마다 X의 합계에서 O의 합계를 뺀 값을 100분의 1 단위로 쓰세요. 차이가 7이면 +0.07입니다. 한쪽이 아직 완성할 수 있는 줄은 그쪽 말이 하나면 { $w1 }점, 둘이면 { $w2 }점입니다. 말은 중앙에서 { $w5 }점, 구석에서 { $w6 }점입니다. X의 승리는 +1, O의 승리는 −1입니다. 그다음 노드마다 미니맥스 값을 쓰세요.
sheet-selected = 다음 반복의 선택
sheet-hand-in = 풀이를 제출하려면 받은 링크나 파일을 Tic-Tac-Tree에서 열고 거기에 답을 입력하세요.
topic-tip = 과제의 주제
graded = 제출받아 채점
graded-tip = 학생마다 확인 기능과 정답이 없는 링크와 파일을 받습니다
graded-limits = 학생마다 자기만의 링크와 파일을 받고, 작은 파일 하나를 제출합니다. 복사한 파일은 채점할 때 드러납니다. 친구의 도움을 받거나 트리를 실험 탭에 직접 입력해 정답을 본 경우는 알아낼 수 없습니다.
graded-needs-names = 채점할 과제에는 학생 이름이 필요합니다.
graded-save = 파일 저장…
graded-saved = 학생용 링크는 { $links }에, 학생용 파일은 { $tasks }에 있습니다. 정답지와 정답 파일은 공개하지 마세요.
graded-intro = 채점하는 과제라서 확인 기능과 정답이 없습니다. 답은 입력하는 대로 여기에 보관됩니다. 다 풀면 저장해서 그 파일을 선생님께 보내세요.
answers-kept = 여기 있는 답이 방금 연 답보다 최신이라 그대로 두었습니다. 이전 답을 쓰려면 ‘복원’을 누르세요.
answers-changed = 저장한 뒤 바뀜
saved-unfinished = 숫자가 없는 칸: { $count }개. 채운 뒤 다시 저장할 수 있습니다.
seed-kept = 시드가 { $seed }인 정답 파일이 이미 있습니다. 그 학생들의 문제가 바뀌지 않도록 같은 시드를 다시 씁니다. 다른 트리를 원하면 새 시드를 뽑으세요.
remark-unknown-sender = “{ $file }” 파일은 학생 명단에 없는 이름으로 제출되었습니다.
practice-task-windows = { $task } 노드 아래에는 반환할 때의 α와 β를 쓰고, ∞는 inf로 쓰세요.
leaves-as-shares = 단말 노드는 승리의 일부로 셉니다. 트리에서 가장 작은 단말 값이 0, 가장 큰 값이 1입니다.
close-graded = 나중에
close-graded-tip = 연습으로 돌아갑니다. 답은 ‘내 과제’에 남습니다.
my-homework = 내 과제
my-homework-tip = 여기서 연 적이 있는 채점 과제
hand-in = 제출용 저장…
hand-in-tip = 선생님께 보낼 파일을 저장합니다
empty-boxes = 숫자가 없는 칸: { $count }개
answers-name = { $task } - 답안
answers-replaced = 방금 연 답이 더 최신이라 여기 있던 답을 대체했습니다.
task-file = 과제 파일입니다. Tic-Tac-Tree에서 이 파일을 열거나(Ctrl+O) 링크를 여세요.
answers-file = 답안 파일입니다. 이 파일을 그대로 제출하세요.
mark-answers = 채점…
mark-answers-tip = 학생들이 제출한 답안을 채점합니다
marking-title = 채점
marking-intro = 이름이 -key.json으로 끝나는 정답 파일과, 학습 관리 시스템에서 내보낸 그대로의 학생 파일을 고르세요.
marking-sources = 정답 파일: { $key } · 답안: { $answers }
choose-key = 정답…
choose-key-tip = 이름이 -key.json으로 끝나는 정답 파일
choose-archive = 답안 ZIP…
choose-archive-tip = 학습 관리 시스템에서 받은 압축 파일
choose-folder = 답안 폴더…
choose-folder-tip = 학생 파일이나 학생별 폴더가 든 폴더
save-grades = CSV로 저장…
save-grades-tip = 성적부에 넣을 표
grades-summary = { $title }: { $students }명 중 { $marked }명 채점{ $marked ->
    [0] .
   *[other] , 평균 { $mean }점.
}
grades-errors = 가장 흔한 첫 오류
grades-unmatched = 어느 학생과도 맞지 않는 파일
grades-doubtful = 확인 필요
grades-marked = 채점 완료
sent-missing = 제출하지 않음
sent-damaged = 답안을 읽을 수 없음
sent-blank = 답을 쓰지 않음
sent-other-homework = 다른 과제의 답안
sent-somebody-elses = 다른 사람의 답안
remark-damaged = “{ $file }” 파일은 손상되었거나 답안 파일이 아닙니다.
remark-blank = “{ $file }” 파일은 답이 없는 과제 파일입니다.
remark-other-homework = “{ $file }” 파일은 “{ $title }” 과제의 것이지만 트리가 이 정답 파일과 다릅니다. 그 과제를 만들 때 나온 정답 파일로 채점하세요.
remark-stranger = “{ $file }” 파일은 이 정답 파일에 없는 { $owner } 학생의 것입니다. 늦게 들어온 학생이라면 정답 파일을 다시 만드세요.
remark-somebody-elses = “{ $file }” 파일에는 { $owner } 학생의 답안이 들어 있습니다.
remark-other-tree = “{ $file }” 파일은 변조되었습니다. 트리가 { $owner } 학생의 것입니다.
remark-doubled = 두 번 이상 제출했습니다. 마지막에 저장한 답안을 채점하고 “{ $file }” 파일은 제외합니다.
remark-same-answers = 트리가 다른 { $other } 학생과 답이 같습니다.
note-unfinished = 비워 둔 { $node } 노드 전까지는 모두 맞았습니다.
slip-unfinished = 풀이를 끝내지 않음
slip-unreadable = 숫자가 아닌 입력
slip-wrong-side = 최댓값과 최솟값을 혼동함
slip-past-cut = 가지치기한 노드의 반환값이 틀림
slip-mixed-styles = fail-soft와 fail-hard를 섞어 씀
slip-negation = 값의 부호를 바꾸지 않음
slip-average = 기댓값이 틀림
slip-guess = 단말 노드의 평가가 틀림
slip-ucb = UCB가 틀림
slip-selection = 잘못된 수를 선택함
slip-value = 노드의 값이 틀림
slip-sign = 한계값의 부등호가 틀림
slip-window = α나 β가 틀림
slip-missed-cut = 가지치기를 놓침
slip-tie = α = β일 때의 규칙을 따르지 않음
slip-needless-cut = 탐색해야 할 수를 자름
unprintable = 이 컴퓨터에는 “{ $name }”의 글자를 모두 갖춘 글꼴이 없습니다. 네모로 인쇄되는 이름: { $count }개.

## Lessons

lessons = 수업…
lessons-tip = 수업을 열거나 이 트리를 수업의 슬라이드로 저장합니다
lessons-title = 수업
slide-place = { $number }/{ $total } · { $title }
slide-entry = { $number }. { $title }
open-slide = 이 슬라이드에서 수업 열기
raise-slide = 슬라이드 위로 이동
remove-slide = 슬라이드 삭제
close-lesson = 수업 닫기
leave-projector = 전체 화면 끝내기
new-slide = 새 슬라이드
new-slide-intro = 지금의 트리를 설정, 단계와 함께 그대로 저장합니다.
which-lesson = 슬라이드를 넣을 수업
new-lesson = 새 수업
lesson-name = 수업 이름
slide-title = 슬라이드 제목
slide-note = 슬라이드 메모(선택 사항)
add-slide = 슬라이드 추가
add-slide-tip = 수업 이름과 제목이 필요합니다
slide-added = “{ $lesson }” 수업에 슬라이드를 추가했습니다.
slide-removed = “{ $title }” 슬라이드를 삭제했습니다.
lesson-removed = 마지막 슬라이드와 함께 “{ $lesson }” 수업을 삭제했습니다.
paper = 논문
paper-tip = 그림 1부터 표 1까지 논문을 따라가는 수업
paper-figure = 그림 1: 열 가지 상황
paper-figure-note = 동그라미 안의 숫자는 상황 번호입니다. 첫 상황에서 X가 둘 수 있는 수는 셋입니다. b2는 바로 이깁니다(상황 2). b3이나 c2에 두면 O가 이길 수 있습니다(상황 5, 7). O가 그 기회를 놓치면 결국 X가 이깁니다(상황 9, 10).
paper-minimax = 미니맥스
paper-minimax-note = X의 승리는 +1, O의 승리는 −1입니다. X는 아래에서 가장 높은 점수를, O는 가장 낮은 점수를 고릅니다. 단계를 넘겨 보세요. 상황 3과 4가 −1이 되어 X는 상황 2를 고릅니다.
paper-depth = 깊이 제한
paper-depth-note = 깊이 제한은 트리의 나머지를 추정값으로 대신해 시간을 아낍니다. 하지만 최선수를 놓칠 수 있습니다. 깊이 1에서는 O에게 c3이 가장 좋아 보입니다. 그러나 X가 a1에 막으면서 a2와 b1을 동시에 노립니다. 변에 두어야만 비깁니다.
paper-pruning = 알파-베타
paper-pruning-note = α는 X가 이미 확보한 점수, β는 O가 이미 확보한 점수입니다. α ≥ β가 되면 그 노드의 나머지 수를 자릅니다. 상황 2 뒤에는 α = +1입니다. 그래서 상황 5와 7에서 O가 이기면 상황 6, 8, 9, 10이 잘립니다.
paper-gain = 더 적은 계산으로 같은 수
paper-gain-note = 가지치기는 루트의 점수나 수를 바꾸지 않습니다. 빈칸이 셋일 때는 노드 몇 개를 아낍니다. 빈 판에서는 100개 중 97개를 아낍니다.
paper-table = 표 1: 최선수를 찾는 시간
paper-table-note = 논문은 미니맥스와 알파-베타의 시간을 잽니다. 처음 두 행은 그것을 지금 빈 3×3 판에서 잰 값입니다. 나머지 세 행은 논문에 없는 내용입니다.
paper-source = 출처는 논문 “Анализ алгоритмов «Minimax» и «Alpha Beta»”(미니맥스와 알파-베타 알고리즘의 분석)입니다. 두 알고리즘으로 각각 틱택토 프로그램을 만들어 시간을 잰 논문입니다.
paper-claims = 논문의 두 가지 주장
paper-claims-note = “4×4에서는 알파-베타가 몇 배 빠르다”: 맞습니다. 빈칸이 많을수록 차이가 커집니다. “빈칸 18개부터는 필수다”: 미니맥스는 그보다 훨씬 일찍 한계에 이르고, 그쯤이면 알파-베타만으로도 너무 느립니다.
paper-copy = 논문(내 사본)
copy-paper = 편집할 수 있게 이 수업의 사본 만들기
share-lesson = 이 수업의 링크 복사
edit-slide = 슬라이드 편집
take-tree = 지금의 트리로 바꾸기
take-tree-tip = 실험 탭의 트리를 설정, 단계와 함께 슬라이드에 넣습니다
change-slide = 슬라이드 변경
change-slide-tip = 제목이 필요합니다
leave-slide = 그대로 두기
leave-slide-tip = 슬라이드 추가로 돌아갑니다
slide-edited = “{ $title }” 슬라이드를 변경했습니다.

## The experiment

experiment-intro = 각 알고리즘이 최선수를 찾는 데 얼마나 걸릴까요?
time-limit = 제한 시간
time-limit-tip = 이보다 오래 걸린 실행은 미완료로 표시됩니다
table-title = 이 국면
sweep-title = 빈칸 수별
run-table = 측정
run-table-tip = 이 국면에서 각 알고리즘을 다시 실행합니다
run-sweep = 실행
run-sweep-tip = 3×3, 4×4, 5×5에서 제한 시간을 적용해 다시 측정합니다. 1분쯤 걸립니다
stop = 중지
stop-tip = 실행을 취소하고 측정한 결과는 남깁니다
copy-table = 문서에 붙여 넣을 표로 복사
copied-table = 표를 복사했습니다.
export-table = CSV나 JSON으로 내보내기
export-sweep = 그래프를 그림으로, 또는 모든 실행을 CSV나 JSON으로 내보내기
table-answer = 값: { $value }. 최선수: { $cell }.
plot-title = 빈칸 수에 따른 { $measure }: { $board }
sweep-legend = 각 점은 무작위 국면 다섯 개의 중앙값이며, 범위와 함께 로그 눈금으로 표시합니다. 선은 대부분의 실행이 { $limit }보다 오래 걸린 곳에서 끝납니다.
free-cells = 빈칸 수
plot-point = { $method }, 빈칸 { $free }개: { $figure }
column-algorithm = 알고리즘
column-value = 값
column-move = 수
column-nodes = 노드
column-nodes-tip = 방문한 국면 수를 그래프로 그립니다
column-time = 시간
column-time-tip = 걸린 시간을 그래프로 그립니다
column-speedup = 속도비
column-milliseconds = 시간(ms)
column-in-milliseconds = { $method }(ms)
column-in-nodes = { $method }(노드)
column-pruning-speedup = 알파-베타의 속도비
series-tip = 화면과 내보낸 결과에서 이 선을 표시하거나 숨깁니다
method-minimax = 미니맥스
method-minimax-tip = 모든 국면을 방문합니다
method-alpha-beta = 알파-베타
method-alpha-beta-tip = 결과와 무관한 가지를 자릅니다
method-alpha-beta-ordered = α-β, 수 정렬
method-alpha-beta-ordered-tip = 유망한 수부터 시도하는 알파-베타
method-alpha-beta-table = α-β, 치환표
method-alpha-beta-table-tip = 여기에 더해 국면을 치환표에 기억합니다
method-solver = 솔버
method-solver-tip = 마스터가 쓰는 증명기
unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount }초

## Games and files

open = 열기…
save = 저장
save-as = 따로 저장…
paste = 붙여넣기
image = 참고도…
copy-moves = 수순 복사
copy-position = 국면 복사
copy-position-tip = 국면을 복사합니다
copied-moves = 수순을 복사했습니다.
copied-game = 수순만으로는 나타낼 수 없는 대국이라 SGF로 복사했습니다.
copied-position = 국면을 복사했습니다.
results = 전적
own-games = 내 기보
own-games-tip = 여기서 두거나 연구한 대국
no-results = 컴퓨터와의 대국을 끝내면 여기에 집계됩니다.
copy-of = 사본: { $title }
from-position = 배치한 국면: { $title }
own-analysis = 내 분석
results-won = 승
results-drawn = 무
results-lost = 패
results-tip = 승리, 무승부, 패배
no-games = 내 기보가 여기에 표시됩니다.
drop-a-file = 기보 파일을 창에 끌어다 놓아도 됩니다.
mixed-players = 대국자 바뀜
origin-set-up = 배치한 국면
origin-file = 파일에서
reopen-tip = 이 기보를 엽니다
damaged = 손상됨
pick-game = 어느 기보를 열까요?
pick-again = { $count }개 중 다른 기보…
search-games = 대국자, 대회, 연도로 검색
any-result = 모든 결과
any-result-tip = 끝나지 않은 대국도 포함합니다
games-found = 기보 { $total }개 중 { $count }개
games-found-many = 기보 { $total }개 중 { $count }개입니다. 처음 { $shown }개만 표시하니 나머지는 검색하세요.
reading-file = 기보를 읽는 중…
untitled = 기보 { $number }
saved = { $file } 파일을 저장했습니다.
saved-without = { $file } 파일을 저장했지만 다음은 빠졌습니다: { $what }. SGF에만 담을 수 있는 내용입니다.
saved-with-backup = { $file } 파일을 저장했습니다. 이전 내용은 { $backup } 파일로 보관했습니다.
save-as-sgf = { $file } 파일에는 이 기보를 다 담을 수 없어 그대로 두었습니다. SGF로 저장하세요.
saved-beside = 다른 프로그램이 { $file } 파일에서 이 기보를 바꾸었으므로 두 버전을 모두 파일에 담았습니다.
listed = { $first }, { $next }
sentences = { $first } { $next }
omission-variations = 변화도
omission-comments = 해설
omission-exact-rule = 정확히 5목 규칙
omission-details = 날짜·대회·기록된 결과
omission-undone = 무른 수
omission-caro-rule = 6목도 이기는 카로 규칙
dismiss = 닫기
choose-open = 기보 열기
choose-save = 다른 이름으로 저장
format-games = 기보와 데이터베이스
format-any = 모든 파일
format-zip = ZIP 압축 파일
format-sgf = SGF: 모든 판, 변화도와 해설 포함
format-psq = psq: 오목의 수순만
format-png = PNG 그림
format-svg = SVG 그림, 어느 크기에서나 선명함
format-gif = 움직이는 GIF
format-dot = Graphviz용 그래프
format-json = JSON, 프로그램용
format-csv = CSV, 스프레드시트용
format-pdf = PDF, 인쇄용
format-txt = 텍스트

## Options

theme = 테마
theme-light = 밝게
theme-dark = 어둡게
look = 판
look-clean = 기본
look-clean-tip = 반듯한 선과 또렷한 말
look-paper = 모눈종이
look-paper-tip = 모눈종이에 손으로 그린 모양
stones = 오목은 바둑돌
stones-tip = 오목을 나무 판 위에서 흑돌과 백돌로 둡니다
as-system = 자동
as-system-tip = 시스템 설정을 따릅니다
language = 언어
translation-note = 이 글은 언어 모델이 번역했습니다. 고치려면 게임 소스의 { $file } 파일을 편집하세요.
scale = 크기
scale-tip = 글자와 컨트롤의 크기  (Ctrl +, Ctrl −)
sound = 소리
reduced-motion = 동작 줄이기
reduced-motion-tip = 말이 바로 나타나고, 떨어지거나 튀거나 날아가는 효과가 없습니다
shortcuts = 키보드 단축키
about = Tic-Tac-Tree { $version }
stored-in = 기보 보관 위치: { $folder }

## Shortcuts

key-space = Space
keys-cursor = 판에서 커서 이동
keys-place = 커서 위치에 두기
keys-level = 난이도 설정
keys-tabs = 탭 전환
keys-focus = 컨트롤을 차례로 거쳐 판으로 돌아오기
keys-step = 연구와 트리에서: 앞뒤로 이동. Shift와 함께: 커서나 화면 이동
keys-branch = 연구에서: 다른 변화도로 전환
do-new-game = 새 대국 시작
do-gallery = 게임 선택
do-undo = 마지막 수 무르기
do-redo = 무른 수 다시 두기
do-hint = 힌트: 노림수, 영역, 정확한 수의 순서로
do-threats = 양쪽의 위협 표시 또는 숨기기
do-ladder = 열두 상대 중에서 선택
do-move-now = 컴퓨터가 바로 두게 하기
do-pause = 컴퓨터 일시 정지 또는 계속
do-swap = 말을 서로 바꿔 새 대국 시작
do-quit = 종료. 대국은 모두 보관됩니다.
do-game-settings = 대국자, 둘 쪽, 시간, 오프닝
do-review = 대국 복기
do-analyse = 엔진 분석 시작 또는 중지
do-edit = 국면 배치
do-rejoin = 변화도에서 본 수순으로 돌아가기
do-promote = 이 변화도를 한 단계 승격
do-delete = 이 수와 그 뒤의 수 모두 삭제
do-values = 각 수의 평가 표시
do-numbers = 판에 수순 번호 표시
do-first = 처음으로
do-back = 한 단계 뒤로
do-forward = 한 단계 앞으로
do-last = 끝으로
do-play-search = 트리에서: 탐색 재생 또는 일시 정지
do-fold = 트리에서: 현재 노드 접기, 펼치기 또는 평가 보기
do-project = 실험에서: 프로젝터용 전체 화면
do-last-slide = 수업에서: 이전 슬라이드
do-next-slide = 수업에서: 다음 슬라이드
do-check = 연습에서: 확인 또는 다음 문제
do-zoom = 트리에서: 확대/축소
do-next-cut = 트리의 다음 가지치기나 치환표 적중으로 이동
do-fit = 트리를 창에 맞추기
do-open = 기보나 데이터베이스 열기
do-save = 기보를 원래 파일에 저장
do-save-as = 기보를 SGF나 psq로 다른 파일에 저장
do-image = 판의 참고도나 트리 그림 내보내기
do-copy = 수순 복사
do-paste = 국면, 텍스트 참고도, 수순, 기보 붙여넣기
do-larger = 화면 요소 크게
do-smaller = 화면 요소 작게
do-theme = 밝은 테마와 어두운 테마 전환
do-mute = 소리 켜기 또는 끄기
do-help = 단축키 목록

## Problems

verbatim = { $text }
cannot-open = { $file } 파일을 열 수 없습니다: { $cause }.
opened-without = 읽을 수 없는 기보: { $count }개. 첫 번째는 { $cause }.
which-charset = 파일의 인코딩입니다. 이름이나 해설이 깨져 보이면 다른 것을 고르세요
charset-name = { $charset ->
    [UTF-8] 유니코드: UTF-8
    [GBK] 중국어 간체: GBK
    [Big5] 중국어 번체: Big5
    [Shift_JIS] 일본어: Shift_JIS
    [EUC-KR] 한국어: EUC-KR
    [windows-1250] 중부 유럽어: windows-1250
    [windows-1251] 키릴 문자: windows-1251
    [windows-1252] 서유럽어: windows-1252
    [windows-1254] 튀르키예어: windows-1254
    [windows-1257] 발트어: windows-1257
    [windows-1258] 베트남어: windows-1258
    [KOI8-R] 키릴 문자: KOI8-R
   *[other] 인코딩: { $charset }
}
opened-garbled = 파일의 인코딩과 맞지 않는 글자가 있어 이름이나 해설이 깨질 수 있습니다. 수순은 온전합니다. 연구 탭에서 다른 인코딩을 고를 수 있습니다.
cannot-save = { $file } 파일을 저장할 수 없습니다: { $cause }.
cannot-paste = 클립보드에 링크, 기보, 국면, 수순이 없습니다({ $cause }). 먼저 복사하세요.
cannot-keep = { $file } 파일에 쓸 수 없습니다: { $cause }. 계속 둘 수는 있지만 바뀐 내용은 저장되지 않습니다.
set-aside = { $file } 파일이 손상되었습니다({ $cause }). { $backup } 파일로 보관했습니다.
left-alone = { $file } 파일을 사용할 수 없어 그대로 두었습니다: { $cause }.
no-home = 기보를 보관할 폴더가 없어 아무것도 저장되지 않습니다. TICTACTREE_HOME으로 폴더를 지정하세요.
not-copied = 이 데스크톱이 게임의 클립보드 사용을 허용하지 않아 복사하지 못했습니다. 대신 파일로 저장하세요.
no-font = 시스템에 맞는 글꼴이 없어 일부 글자가 네모로 보입니다. 한국어, 중국어, 일본어는 Noto Sans CJK 같은 글꼴을 설치한 뒤 게임을 다시 시작하세요.
no-file-dialog = 이 데스크톱에는 파일 대화 상자가 없습니다. zenity나 xdg-desktop-portal을 설치하세요. 그때까지는 기보를 붙여 넣거나 명령줄에서 파일을 지정할 수 있습니다.
job-panicked = Tic-Tac-Tree의 오류로 일부 백그라운드 작업이 멈췄습니다. 대국은 안전합니다.
opponent-refused = 상대가 수를 두지 않았습니다: { $cause }. 다른 게임이나 다른 상대를 고르세요.
opponent-failed = 상대가 수를 두지 않았습니다: { $cause }. ‘계속’을 누르면 다시 요청합니다.
no-display = Tic-Tac-Tree에는 그래픽 데스크톱이 필요한데 찾지 못했습니다. X11이나 Wayland 세션에서 시작하세요. 서버에서는 xvfb를 설치하고 xvfb-run을 쓰세요. 데스크톱이 있다면 libx11-6, libxcursor1, libxi6, libxkbcommon-x11-0 패키지를 설치하세요. tictactree-cli는 창 없이 동작합니다.
no-keyboard-library = Tic-Tac-Tree가 키보드 라이브러리를 불러올 수 없습니다. libxkbcommon-x11-0 패키지(Fedora와 Arch에서는 libxkbcommon-x11)를 설치하세요.
no-graphics = Tic-Tac-Tree가 쓸 수 있는 그래픽 어댑터를 찾지 못했습니다. 그래픽 드라이버를 업데이트하고 다시 시도하세요.
no-vulkan = Tic-Tac-Tree가 쓸 수 있는 그래픽 어댑터를 찾지 못했습니다. 그래픽 카드 없이도 동작하는 mesa-vulkan-drivers, libvulkan1 패키지를 설치하세요.
graphics-lost = 그래픽 어댑터가 멈춰 Tic-Tac-Tree를 종료했습니다. 다시 시작하면 대국을 이어 둘 수 있습니다. 이런 일이 반복되면 그래픽 드라이버를 업데이트하세요.
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 접근이 거부되었거나 폴더가 읽기 전용입니다
io-full = 디스크가 가득 찼습니다
io-folder = 파일이 아니라 폴더입니다
io-not-folder = 경로의 일부가 폴더가 아니라 파일입니다
error-side = 변의 길이는 3에서 22 사이여야 하는데 { $side }입니다
error-line-length = 줄 길이는 3에서 8 사이여야 하는데 { $k }입니다
error-line-too-long = { $k }목은 길이가 { $side }인 변에 들어가지 않습니다
error-off-board = { $cell } 자리는 판 밖입니다
error-taken = { $cell } 자리는 이미 차 있습니다
error-game-over = { $cell } 자리는 대국이 끝난 뒤의 수입니다
error-floating-move = { $cell } 아래에 빈칸이 있습니다
error-closed-board = { $cell } 자리는 승부가 난 작은 판에 있습니다
error-wrong-board = { $cell } 자리는 지금 둘 수 없는 작은 판에 있습니다
error-no-pass = 이 게임에서는 패스할 수 없습니다
error-fixed-board = 이 게임은 { $board } 판에서 둘 수 없습니다
error-played-on-after-loss = 마지막 수 전에 { $mark }가 이미 졌습니다
error-too-many-marks = { $mark }의 말이 세 개를 넘습니다
error-ages = x../.o./..x@a3,b2,c1처럼 @ 뒤에 말을 오래된 것부터 나열하세요
error-next-board = 행 끝에 둘 작은 판을 적으세요: @a1부터 @c3까지, 또는 @any
error-two-owners = 작은 판 { $cell }에 양쪽 모두 줄이 있습니다
error-suffix = 이 게임의 국면은 행 뒤에 @를 붙이지 않습니다
error-psq-rule = psq에는 오목만 담을 수 있습니다. SGF를 쓰세요
error-cell = “{ $text }” 부분은 b2 같은 칸 이름이 아닙니다
error-empty-position = 텍스트가 없습니다
error-symbol = { $row }행에 x, o, 점이 아닌 “{ $symbol }” 문자가 있습니다
error-ragged = { $row }행은 { $found }칸인데 1행은 { $expected }칸입니다
error-row-numbers = { $before }행 다음에 { $after }행이 나옵니다. 행이 빠졌거나 순서가 틀렸습니다
error-counts = X가 { $x }개, O가 { $o }개인데, X는 O와 같거나 하나 많아야 합니다
error-counts-o-first = X가 { $x }개, O가 { $o }개인데, 먼저 둔 O는 X와 같거나 하나 많아야 합니다
error-two-winners = 양쪽 모두 이기는 줄이 있습니다
error-played-on = 마지막 수 전에 { $mark }가 이미 이겼습니다
error-separate-lines = { $mark }에게 한 수로는 만들 수 없는 줄들이 있습니다
error-one-row = 행이 하나뿐입니다. 행은 “/” 기호로 이으세요
error-in-game = { $game }번 기보, { $line }번째 줄: { $cause }
error-at-line = { $line }번째 줄: { $cause }
error-in-list = { $number }수: { $cause }
error-unclosed = 파일이 기보 중간에서 끝납니다
error-malformed = “{ $text }” 부분은 여기에 올 수 없습니다
error-out-of-turn = { $mark }가 차례가 아닐 때 둡니다
error-late-set-up = 첫 수 뒤에 말이 추가되거나 제거됩니다
error-no-book-game = 정석집에는 빈 판에서 시작한 줄 잇기 대국만 담을 수 있습니다
error-renlib-board = RenLib 형식에는 15×15 오목만 담을 수 있습니다. SGF를 쓰세요
error-other-book = 판이나 규칙이 다른 정석집입니다
error-other-game = GM[{ $game }] 값은 다른 게임을 뜻합니다
error-newer = 더 새로운 버전의 Tic-Tac-Tree에서 만든 것입니다
error-too-deep = 변화도가 { $limit }단계보다 깊게 중첩되어 있습니다
error-too-many-nodes = 노드가 { $limit }개를 넘습니다
error-too-many-games = 기보가 { $limit }개를 넘습니다
error-too-large = 크기가 { $limit } MiB를 넘습니다
error-empty-file = 파일이 비어 있습니다
error-unknown-format = 지원하는 기보 파일도, 수순 목록도 아닙니다
error-at-byte = { $offset }바이트 위치: { $cause }
error-cut-short = 파일이 중간에 잘렸습니다
error-move-count = 파일에는 { $stated }수라고 적혀 있지만 실제로는 { $found }수입니다
error-link = 링크에 수순은 없고 사이트의 기보 위치만 있습니다. 그 사이트에서 기보를 내려받아 파일을 여세요
error-xml = XML이 손상되었습니다({ $cause })
error-no-games = 파일에 기보가 없습니다
error-renju-line = 렌주는 언제나 5목입니다
error-opening = 오프닝 규칙상 지금은 { $cell }에 둘 수 없습니다
error-extension = 이름은 { $choices } 중 하나로 끝나야 합니다
error-psq-k = psq에는 5목만 담을 수 있고 { $k }목은 안 됩니다. SGF를 쓰세요
error-psq-set-up = psq에는 배치한 국면을 담을 수 없습니다. SGF를 쓰세요
error-psq-turn-order = psq에는 패스나 O가 먼저 둔 대국을 담을 수 없습니다. SGF를 쓰세요
error-psq-in-place = psq에는 이 기보를 다 담을 수 없습니다. SGF를 쓰세요
error-not-utf8 = 텍스트가 UTF-8이 아닙니다
error-exists = 같은 이름의 파일이 이미 있습니다. 덮어쓰려면 이름 전체를 입력하세요
error-json = 필요한 종류의 JSON 파일이 아닙니다
error-entries = 읽을 수 없는 항목이 { $count }개 있습니다. 나머지는 그대로 반영됩니다
error-setting-values = { $names } 설정에 올바른 값이 없습니다. 다른 설정은 그대로 적용됩니다
error-several-games = 기보가 여러 개 들어 있습니다
error-at-column = { $line }번째 줄, { $column }번째 글자: { $cause }
error-no-list = 트리는 [[3,12],[2,4]]처럼 대괄호로 시작합니다
error-open-bracket = 이 괄호가 닫히지 않았습니다
error-wrong-bracket = 목록은 { $bracket } 기호로 끝나야 합니다
error-empty-list = 이 목록이 비어 있습니다
error-missing-leaf = 여기에 숫자가 빠졌습니다
error-number = “{ $text }” 부분은 7이나 -0.25처럼 정수 여섯 자리, 소수 세 자리 이내의 숫자가 아닙니다
error-trailing = 트리가 이미 끝났습니다. 괄호 한 쌍이 전체를 감싸야 합니다
error-tree-too-deep = 깊이가 { $limit }레벨을 넘습니다
error-node-name = “{ $text }” 부분은 문자로 시작하고 문자와 숫자 열두 자 이내인 이름이 아닙니다
error-odds = “{ $text }” 부분은 1/3, 0.25, 25% 같은 확률이 아닙니다
error-odds-of-a-choice = 확률은 chance[1/4: 8, 3/4: 2]처럼 확률 노드의 자식에만 붙입니다
error-missing-odds = 이 확률 노드의 자식 모두에 확률을 붙이거나 모두 빼세요
error-odds-sum = 이 확률 노드의 확률 합이 1이 아니라 { $sum }입니다
error-no-key = 채점 과제의 정답 파일이 아닙니다. 정답 파일은 이름이 -key.json으로 끝납니다
error-newer-key = 더 새로운 버전에서 만든 것입니다
error-archive = ZIP 압축 파일로 읽을 수 없습니다({ $cause })
error-code-length = 코드는 문자와 숫자 8~10자인데 이것은 { $count }자입니다.
error-code = 이 코드에 맞는 연습 문제가 없습니다. 오타가 없는지 확인하세요.
error-vectors = { $text } 부분은 여러 플레이어의 점수로 보입니다. 여기서는 단말 노드에 숫자가 하나인 2인 게임만 탐색합니다. 노드라면 대괄호로 쓰세요
error-not-text = 텍스트가 아닙니다. CSV로 저장하거나 한 줄에 이름을 하나씩 써서 저장하세요
error-no-names = 이름이 없습니다
error-too-many-names = 이름이 { $limit }개를 넘습니다
error-long-name = 이름이 { $limit }자를 넘습니다
error-broken-cell = 따옴표가 닫히지 않았거나 한 셀에 여러 줄이 들어 있습니다

## Other programs

engines = 외부 프로그램
engines-button = 외부 프로그램…
engines-button-tip = 오목 엔진이나 직접 만든 봇을 상대 또는 힌트용으로 추가합니다
engines-about = Gomocup 프로토콜을 지원하는 엔진과 Python 봇은 모두 여기서 둘 수 있습니다. 내 권한으로 실행되므로 믿을 수 있는 프로그램만 추가하세요.
engine-add = 프로그램 추가…
engine-add-tip = 프로그램 파일을 고르세요. 이름을 묻기 위해 잠깐 실행합니다.
engine-choose = 엔진이나 봇 선택
engine-trying = 이름을 묻는 중…
engine-play = 대국
engine-play-tip = 상대로 정합니다. 두 프로그램의 대국을 보려면 패널에서 둘 다 고르세요.
engine-hints = 힌트
engine-hints-tip = 이 프로그램이 아는 게임에서 힌트를 받습니다
engine-remove = 목록에서 뺍니다. 파일은 그대로 남습니다.
engine-time = 생각 시간(초)
engine-time-tip = 한 수에 쓰는 시간입니다. 1초 넘게 늦은 프로그램은 집니다. 시계를 쓰는 대국에서는 이보다 시간을 적게 받을 수 있습니다.
engine-messages = 메시지
hint-suggested = { $name }의 추천: { $mark } { $cell }.
hint-suggested-stones = { $name }의 추천: { side } { $cell }.
engine-rows-turned = 이 프로그램은 행을 위에서부터 셉니다. 칸 이름은 이 판에 맞게 바꿔 표시합니다.
engine-rows-unknown = 칸 이름은 프로그램이 쓴 그대로입니다. 행을 위에서부터 셀 수도 있습니다.
engine-not-added = { $file } 파일을 추가하지 못했습니다: { $cause }.
engine-no-program = 실행 파일도, .py 파일도 아닙니다
engine-bad-path = 경로에 저장할 수 없는 문자가 있습니다
engine-unlisted = { $player } 프로그램이 목록에 없습니다. ‘외부 프로그램…’에서 추가하거나 다른 상대를 고르세요.
engine-forfeits = { $player } 몰수패: { $cause }.
engine-no-hint = { $name } 프로그램이 힌트를 주지 않아({ $cause }) 마스터의 힌트를 보여 드립니다.
engine-silent = { $seconds }초 안에 응답하지 않았습니다
engine-ended = 오류로 멈췄거나 종료되었습니다
engine-last-words = { $cause }. 마지막 출력: “{ $words }”
engine-flooded = 한 수에 { $limit } MiB 넘게 출력했습니다
engine-no-move = 수 대신 “{ $answer }” 응답을 보냈습니다
engine-off-board = 판 밖인 { $answer }에 두었습니다
engine-taken = 이미 차 있는 { $cell }에 두었습니다
engine-forbidden = 렌주의 금수인 { $cell }에 두었습니다
engine-other-game = 외부 프로그램은 줄 잇기 게임만 둡니다
engine-refused = 이 판이나 규칙을 지원하지 않습니다. 응답: “{ $answer }”
engine-cannot-start = 실행할 수 없습니다({ $cause })

## Links and backups

do-share = 공유: 링크 복사
copied-link = 링크를 복사했습니다. 메시지에 붙여 넣으세요.
cannot-share = 링크를 만들 수 없습니다: { $cause }.
cannot-open-link = 링크를 열 수 없습니다: { $cause }.
error-link-damaged = 손상되었거나 중간에 잘렸습니다. 다시 받아서 전체를 복사하세요
error-link-newer = 더 새로운 버전의 Tic-Tac-Tree에서 만든 것입니다
error-link-too-large = 링크에는 { $limit }자까지만 담을 수 있어 파일이 필요합니다
error-link-no-game = 퍼즐, 트리, 강좌나 수업, 또는 친구 대국의 링크입니다. 링크를 복사해 ‘붙여넣기’를 쓰세요
puzzle-unproven = 이 링크의 퍼즐은 정답을 증명하지 못해 열지 않았습니다.
puzzle-linked = 링크로 받은 퍼즐입니다. 레이팅은 바뀌지 않습니다.
keep-lesson = 보관
keep-lesson-tip = 이 수업을 내 수업에 추가합니다
lesson-kept = “{ $lesson }” 수업을 내 수업에 추가했습니다.
place-aimed = { $cell } 착수
place-aimed-tip = 같은 자리를 한 번 더 탭해도 됩니다
backup-save = 백업 저장
backup-save-tip = 기보, 레이팅, 퍼즐, 강좌와 수업, 설정을 다른 브라우저나 컴퓨터로 옮길 파일 하나에 담습니다
backup-merge = 백업 합치기
backup-merge-tip = 백업의 기보와 진도를 지금 있는 것에 더합니다. 없어지는 것은 없습니다
backup-merged = { $count ->
    [0] 백업을 합쳤습니다. 기보는 모두 이미 있던 것입니다.
   *[other] 백업을 합쳤습니다. 새 기보는 { $count }개입니다.
}
backup-lacks = 백업에서 { $file } 파일이 빠지게 됩니다({ $cause })
cannot-merge = { $file } 파일을 합칠 수 없습니다: { $cause }.
error-no-backup = Tic-Tac-Tree의 백업이 아닙니다
error-unreadable = 읽을 수 없습니다
error-not-written = { $file } 파일에 쓸 수 없습니다
stored-in-browser = 기보는 이 브라우저에 보관됩니다. 사이트 데이터를 지우면 삭제되니 가끔 백업을 저장하세요.
io-browser-full = 이 브라우저의 사이트 저장 공간이 가득 찼습니다. 설정에서 백업을 저장해 데스크톱 버전에서 이어 가세요

## The browser's page shows these by itself, so each is one line without arguments.

browser-too-old = 이 브라우저는 너무 오래되었거나 WebAssembly가 꺼져 있습니다. 게임은 Chrome 109, Firefox 114, Safari 16.4 이상에서 동작합니다.
browser-no-webgl = 게임에는 WebGL 2가 필요한데 이 브라우저에서는 쓸 수 없습니다. 브라우저 설정에서 그래픽 가속을 켜거나 다른 브라우저를 써 보세요.
browser-no-storage = 이 브라우저는 사이트의 데이터 저장을 허용하지 않습니다. 둘 수는 있지만 탭을 닫으면 기보가 사라집니다. 사이트 데이터를 허용하거나 설정에서 백업을 저장하세요.
browser-not-loaded = 게임을 내려받지 못했습니다. 연결을 확인하고 새로 고치세요.
browser-crashed = Tic-Tac-Tree의 오류로 게임이 멈췄습니다. 기보는 안전하니 새로 고쳐서 계속하세요.
browser-graphics-lost = 브라우저가 게임의 그래픽 자원을 회수했습니다. 탭을 몇 개 닫고 새로 고치세요.
browser-reload = 새로 고침
browser-download = 다운로드
browser-done = 완료
browser-paste = 링크, 기보, 국면을 여기에 붙여 넣으세요
browser-copy = 이 내용을 복사하세요

## The lessons. Their English is in assets/lessons.

learn-play-classic = 클래식
learn-play-classic-1-say = X로 둡니다. 아무 빈칸에나 말을 놓으세요.
learn-play-classic-1-right = 좋습니다. X와 O가 번갈아 둡니다.
learn-play-classic-2-say = 세 개를 한 줄로 이으면 이깁니다. 줄을 완성하세요.
learn-play-classic-2-right = 이겼습니다! 가로, 세로, 대각선 모두 줄이 됩니다.
learn-play-classic-2-wrong = X 두 개와 빈칸이 한 줄에 있는 곳을 찾으세요.
learn-play-classic-3-say = O가 두 개를 이었습니다. 세 번째를 막으세요.
learn-play-classic-3-right = 막았습니다! 줄 없이 판이 가득 차면 무승부입니다.
learn-play-classic-3-wrong = 두 O 사이에 말을 놓으세요.
learn-play-classic-4-say = 이번에는 O로 둡니다. 내 줄을 찾으세요.
learn-play-classic-4-right = 대각선으로 이겼습니다!
learn-play-classic-4-wrong = 가운데를 지나는 줄을 보세요.

learn-play-ultimate = 얼티밋
learn-play-ultimate-1-say = 작은 판이 아홉 개 있습니다. X로 둡니다. 아무 칸에서나 시작하세요.
learn-play-ultimate-1-right = 내가 고른 칸이 O가 둘 판을 정합니다.
learn-play-ultimate-2-say = O가 왼쪽 위 칸에 두었습니다. 그래서 왼쪽 위 판에 두어야 합니다.
learn-play-ultimate-2-right = 좋습니다. 한 수 둘 때마다 상대를 어느 판으로 보내게 됩니다.
learn-play-ultimate-3-say = 이제 O를 오른쪽 아래 판으로 보내세요.
learn-play-ultimate-3-right = 맞습니다! 오른쪽 아래 칸에 두면 O는 오른쪽 아래 판으로 갑니다.
learn-play-ultimate-3-wrong = 작은 판의 오른쪽 아래 칸을 고르세요.
learn-play-ultimate-4-say = 세 개를 한 줄로 이으면 작은 판을 차지합니다. 이 판을 차지하세요.
learn-play-ultimate-4-right = 판을 차지했습니다. 이제 아무도 여기에 둘 수 없습니다.
learn-play-ultimate-4-wrong = X 두 개와 빈칸이 한 줄에 있는 곳을 찾으세요.
learn-play-ultimate-5-say = O가 끝난 판으로 보냈으니 어디든 둘 수 있습니다. 판을 하나 더 차지하세요.
learn-play-ultimate-5-right = 맞습니다! 승부가 났거나 가득 찬 판으로 가게 되면 열린 판 중 아무 곳이나 고르세요.
learn-play-ultimate-5-wrong = 내 말이 두 개 이어진 작은 판을 찾으세요.
learn-play-ultimate-6-say = O를 끝난 판으로 보내면 O는 어디든 둘 수 있습니다. 해 보세요.
learn-play-ultimate-6-right = O를 끝난 판으로 보냈습니다. 실전에서는 이런 선물을 함부로 주지 마세요!
learn-play-ultimate-6-wrong = 왼쪽 위 판이 끝났습니다. 어느 칸에 두면 O가 그리로 갈까요?
learn-play-ultimate-7-say = 작은 판 세 개를 한 줄로 차지하면 이깁니다. 두 개는 차지했습니다. 세 번째 판을 차지하세요!
learn-play-ultimate-7-right = 판 세 개가 한 줄이 되었습니다. 이겼습니다!
learn-play-ultimate-7-wrong = 오른쪽 아래 판에서 줄을 완성하세요.

learn-play-vanishing = 사라지는 말
learn-play-vanishing-1-say = 말은 세 개까지만 남습니다. 네 번째 말을 두고 흐린 말을 지켜보세요.
learn-play-vanishing-1-right = 가장 오래된 말이 사라졌습니다. 언제나 흐린 말이 다음에 사라집니다.
learn-play-vanishing-2-say = 세 개를 이으면 이기지만 흐린 말은 세지 않습니다. 진짜 이기는 수를 찾으세요.
learn-play-vanishing-2-right = 남아 있는 두 말로 이겼습니다.
learn-play-vanishing-2-wrong = 흐린 말은 내가 두는 순간 사라집니다. 나머지 두 말을 쓰세요.
learn-play-vanishing-3-say = O의 흐린 말도 사라집니다. O가 정말로 완성할 수 있는 줄을 막으세요.
learn-play-vanishing-3-right = 막았습니다! 흐린 O가 있는 줄은 아직 위험하지 않았습니다.
learn-play-vanishing-3-wrong = 흐리지 않은 두 O를 보세요.
learn-play-vanishing-4-say = 흐린 O는 곧 사라집니다. 그 칸과 한 줄이 되게 말 두 개를 놓은 뒤, 그 칸에서 이기세요.
learn-play-vanishing-4-right = O는 자기 말이 그 칸에 있어서 막을 수 없었습니다!
learn-play-vanishing-4-wrong = 가장 최근에 놓은 내 말과 흐린 O를 지나는 줄을 쓰세요.

learn-play-gravity = 중력
learn-play-gravity-1-say = X로 둡니다. 세로줄을 골라 말을 떨어뜨리세요.
learn-play-gravity-1-right = 말은 언제나 가장 낮은 빈칸으로 떨어집니다.
learn-play-gravity-2-say = 네 개를 한 줄로 이으면 이깁니다. 탑을 완성하세요.
learn-play-gravity-2-right = 이겼습니다! 가로, 세로, 대각선 모두 줄이 됩니다.
learn-play-gravity-2-wrong = 내 말 세 개 위에 말을 떨어뜨리세요.
learn-play-gravity-3-say = O가 바닥에 세 개를 이었습니다. 네 번째를 막으세요.
learn-play-gravity-3-right = 막았습니다! O가 무엇을 노리는지 늘 살피세요.
learn-play-gravity-3-wrong = O의 줄에서 열려 있는 끝에 말을 떨어뜨리세요.
learn-play-gravity-4-say = 대각선은 놓치기 쉽습니다. 이기는 수를 찾으세요.
learn-play-gravity-4-right = 계단처럼 대각선으로 네 개를 이었습니다. 이겼습니다!
learn-play-gravity-4-wrong = 내 말을 따라 계단을 올라가 보세요.

learn-play-misere = 미제르
learn-play-misere-1-say = 이 게임에서는 세 개를 이으면 집니다! X로 둡니다. 아무 곳에서나 시작하세요.
learn-play-misere-1-right = 좋습니다. 이제 내 말이 한 줄로 이어지지 않게 하세요.
learn-play-misere-2-say = 내 말이 두 개 이어져 있습니다. 세 개가 되지 않는 곳에 두세요.
learn-play-misere-2-right = 안전합니다! 세 개를 잇지 않았습니다.
learn-play-misere-2-wrong = 두 X의 양 끝을 피하세요.
learn-play-misere-3-say = 판이 차고 있습니다. 안전한 칸을 찾으세요.
learn-play-misere-3-right = 이번에도 안전합니다. 대각선도 줄이니 모두 확인하세요.
learn-play-misere-3-wrong = 가로, 세로, 두 대각선을 확인하세요.
learn-play-misere-4-say = O에게 안전한 칸은 하나뿐입니다. 그 칸을 차지하세요!
learn-play-misere-4-right = 이제 O는 어디에 두어도 세 개가 이어집니다. 곧 이깁니다!
learn-play-misere-4-wrong = O를 놓아도 세 개가 이어지지 않는 칸을 찾으세요.

learn-play-four = 사목
learn-play-four-1-say = X로 둡니다. 아무 칸에나 말을 놓으세요. 여기서는 말이 떨어지지 않습니다.
learn-play-four-1-right = 좋습니다. 가운데에 가까운 칸일수록 많은 줄에 걸쳐 있습니다.
learn-play-four-2-say = 네 개를 한 줄로 이으면 이깁니다. 줄을 완성하세요.
learn-play-four-2-right = 이겼습니다! 가로, 세로, 대각선 모두 줄이 됩니다.
learn-play-four-2-wrong = X 세 개의 열린 끝을 찾으세요.
learn-play-four-3-say = O가 대각선으로 세 개를 이었습니다. 네 번째를 막으세요.
learn-play-four-3-right = 막았습니다! 이제 그 줄은 양 끝이 막혔습니다.
learn-play-four-3-wrong = O 세 개를 따라 열린 끝으로 가 보세요.
learn-play-four-4-say = 양 끝이 열리게 세 개를 이으세요. 그다음 이기세요.
learn-play-four-4-right = O는 한쪽 끝만 막을 수 있었습니다. 다른 쪽 끝은 내가 차지했습니다!
learn-play-four-4-wrong = 두 X에 하나를 더 잇고 양쪽에 자리를 남기세요.

learn-play-gomoku = 오목
learn-play-gomoku-1-say = 흑으로 둡니다. 두 선이 만나는 점에 돌을 놓으세요.
learn-play-gomoku-1-right = 좋습니다. 흑과 백이 번갈아 둡니다. 놓은 돌은 움직이지 않습니다.
learn-play-gomoku-2-say = 다섯 개를 한 줄로 이으면 이깁니다. 줄을 완성하세요.
learn-play-gomoku-2-right = 이겼습니다! 가로, 세로, 대각선 모두 줄이 됩니다.
learn-play-gomoku-2-wrong = 내 돌 네 개의 열린 끝을 찾으세요.
learn-play-gomoku-3-say = 백이 대각선으로 네 개를 이었습니다. 다섯 번째를 막으세요.
learn-play-gomoku-3-right = 막았습니다! 이제 그 줄은 양 끝이 막혔습니다.
learn-play-gomoku-3-wrong = 백돌을 따라 열린 끝으로 가 보세요.
learn-play-gomoku-4-say = 양 끝이 열리게 네 개를 이으세요. 그다음 이기세요.
learn-play-gomoku-4-right = 백은 한쪽 끝만 막을 수 있었습니다. 다른 쪽 끝은 내가 차지했습니다!
learn-play-gomoku-4-wrong = 내 돌 세 개 바로 옆, 같은 줄에 돌을 놓으세요.
learn-play-gomoku-5-say = 백이 양 끝이 열린 세 개를 이었습니다. 네 개가 되기 전에 지금 막으세요.
learn-play-gomoku-5-right = 제때 막았습니다. 양 끝이 열린 세 개를 조심하세요!
learn-play-gomoku-5-wrong = 백의 줄 한쪽 끝에 돌을 놓으세요.

learn-play-renju = 렌주
learn-play-renju-1-say = 흑으로 둡니다. 다섯 개를 한 줄로 이으면 이깁니다. 줄을 완성하세요.
learn-play-renju-1-right = 이겼습니다! 흑이 먼저 두므로, 공평하도록 흑에게는 규칙이 세 가지 더 있습니다.
learn-play-renju-1-wrong = 내 돌 네 개의 열린 끝을 찾으세요.
learn-play-renju-2-say = 흑은 양 끝이 열린 세 개짜리 줄을 동시에 두 개 만들 수 없습니다. 그렇게 되는 자리를 클릭하세요.
learn-play-renju-2-right = 맞습니다. 그 수는 금수입니다. 대국에서는 그 자리에 가위표가 표시됩니다.
learn-play-renju-2-wrong = 흑돌 두 쌍이 만나게 될 자리를 찾으세요.
learn-play-renju-3-say = 흑은 네 개짜리 줄을 동시에 두 개 만들 수 없습니다. 그렇게 되는 자리를 클릭하세요.
learn-play-renju-3-right = 맞습니다. 4를 동시에 두 개 만드는 것도 금수입니다.
learn-play-renju-3-wrong = 흑의 두 줄이 만나게 될 자리를 찾으세요.
learn-play-renju-4-say = 흑은 여섯 개 이상을 이을 수 없습니다. 그렇게 되는 자리를 클릭하세요.
learn-play-renju-4-right = 맞습니다. 흑은 정확히 다섯 개여야 합니다.
learn-play-renju-4-wrong = 흑의 줄에 있는 빈틈을 보세요.
learn-play-renju-5-say = 이번에는 백으로 둡니다. 백은 금수가 없습니다. 여섯 개를 이어도 이깁니다!
learn-play-renju-5-right = 이겼습니다! 백은 빈자리 어디에나 둘 수 있습니다.
learn-play-renju-5-wrong = 백의 줄에 있는 빈틈을 메우세요.

learn-play-caro = 카로
learn-play-caro-1-say = 흑으로 둡니다. 한쪽 끝이라도 열려 있으면 다섯 개를 이어 이깁니다. 줄을 완성하세요.
learn-play-caro-1-right = 이겼습니다! 백은 한쪽 끝만 막고 있었습니다.
learn-play-caro-1-wrong = 내 돌 네 개의 열린 끝을 찾으세요.
learn-play-caro-2-say = 양 끝에 백돌이 있는 5목으로는 이기지 못합니다. 이기는 줄을 고르세요.
learn-play-caro-2-right = 맞습니다! 이 5목은 한쪽 끝이 열려 있습니다.
learn-play-caro-2-wrong = 각 줄의 끝 바로 너머를 보세요. 양쪽에 백돌이 기다리고 있나요?
learn-play-caro-3-say = 백이 네 개를 이었습니다. 바로 막거나, 5목이 되어도 소용없게 그 너머를 막으세요.
learn-play-caro-3-right = 좋습니다. 카로에서는 여기서 두 가지 방법 모두 통합니다.
learn-play-caro-3-wrong = 백돌과 같은 줄, 열린 끝 가까이에 두세요.
learn-play-caro-4-say = 여섯 개를 이으면 양 끝이 막혀도 언제나 이깁니다. 여섯 개를 이으세요.
learn-play-caro-4-right = 여섯 개를 이었습니다. 이겼습니다!
learn-play-caro-4-wrong = 내 줄의 빈틈을 메우세요.

learn-win-or-block = 승리 먼저, 수비는 그다음
learn-win-or-block-1-say = 두기 전에 한 줄에 말이 두 개 있는지 늘 살피세요. O는 어떻게 해야 할까요?
learn-win-or-block-1-right = 맞습니다. 내가 이길 수 없다면 막아야 합니다.
learn-win-or-block-1-wrong = 맨 윗줄을 보세요.
learn-win-or-block-2-say = 양쪽 모두 한 줄에 두 개가 있습니다. 어떻게 할까요?
learn-win-or-block-2-right = 언제나 내 승리가 먼저입니다.
learn-win-or-block-2-wrong = 지금 바로 줄을 완성할 수 있나요?
learn-win-or-block-3-say = X가 맨 윗줄을 노립니다. 막기 전에 판 전체를 보세요.
learn-win-or-block-3-right = 이길 수 있을 때는 막을 필요가 없습니다.
learn-win-or-block-3-wrong = 내 말 두 개를 보세요.
learn-win-or-block-4-say = 이길 수 있으면 이기고, 아니면 막으세요.
learn-win-or-block-4-right = 맞습니다. 둘 때마다 이 두 가지를 따져 보세요.
learn-win-or-block-4-wrong = X는 다음에 어디에 둘까요?

learn-classic-forks = 양수걸이
learn-classic-forks-1-say = 양수걸이는 한 수로 위협 두 개를 만드는 것입니다. 만들어 보세요.
learn-classic-forks-1-right = 위협은 둘인데 O는 하나만 막을 수 있습니다.
learn-classic-forks-1-wrong = 두 줄에서 동시에 두 개가 되는 칸을 찾으세요.
learn-classic-forks-2-say = 양수걸이를 만든 뒤 이기세요.
learn-classic-forks-2-right = O가 한 줄을 막았고, 나는 다른 줄을 완성했습니다.
learn-classic-forks-2-wrong = O가 없는 줄에서 내 구석 두 곳을 모두 쓰세요.
learn-classic-forks-3-say = 막아야 합니다. 막는 수가 또 무슨 일을 하는지 보세요.
learn-classic-forks-3-right = 막는 수가 양수걸이도 되었습니다.
learn-classic-forks-3-wrong = 먼저 O의 맨 윗줄을 막으세요.
learn-classic-forks-4-say = O도 양수걸이를 할 수 있습니다. 두 수 만에 이기세요.
learn-classic-forks-4-right = 한 수로 X를 막고 위협 두 개를 만들었습니다.
learn-classic-forks-4-wrong = X의 맨 아랫줄을 보세요.

learn-stop-forks = 양수걸이 막기
learn-stop-forks-1-say = X가 자기 말 사이의 구석에서 양수걸이를 노립니다. 방해하세요.
learn-stop-forks-1-right = 양수걸이에는 열린 줄 두 개가 필요한데, 적어도 하나를 막았습니다.
learn-stop-forks-1-wrong = 그 구석에서 만나는 두 줄 중 하나에 두세요.
learn-stop-forks-2-say = X가 양수걸이를 할 칸을 찾아 그 계획을 막으세요.
learn-stop-forks-2-right = 안전합니다. 한 줄을 막아도 되고, 위협으로 X를 바쁘게 해도 됩니다.
learn-stop-forks-2-wrong = X의 두 줄은 오른쪽 아래 구석에서 만납니다.
learn-stop-forks-3-say = 양수걸이를 막으세요. 위협을 만든다면 X가 어디를 막게 될지 확인하세요.
learn-stop-forks-3-right = 좋습니다. 서로 최선으로 두면 무승부입니다.
learn-stop-forks-3-wrong = X의 두 줄은 왼쪽 아래 구석에서 만납니다.

learn-answer-centre = 중앙에 응수하기
learn-answer-centre-1-say = X가 중앙에 두었습니다. 안전한 칸은 한 종류뿐입니다. 구석일까요, 변일까요?
learn-answer-centre-1-right = 중앙에는 구석으로 응수하세요.
learn-answer-centre-1-wrong = 구석은 세 줄에, 변은 두 줄에만 걸쳐 있습니다.
learn-answer-centre-2-say = X는 아직 위협이 없지만 양수걸이를 준비하고 있습니다. 안전하게 두세요.
learn-answer-centre-2-right = 두 번째 구석이 위협이 되어 X는 양수걸이를 할 틈이 없습니다.
learn-answer-centre-2-wrong = 아까와 같은 종류의 칸에 두어 보세요.
learn-answer-centre-3-say = X가 막으면서 위협을 만들었습니다. 침착하세요.
learn-answer-centre-3-right = 계속 막으면 무승부입니다.
learn-answer-centre-3-wrong = 가운데 가로줄을 보세요.

learn-answer-corner-edge = 구석과 변에서 시작할 때
learn-answer-corner-edge-1-say = X가 구석에 두었습니다. 지지 않는 응수는 하나뿐입니다.
learn-answer-corner-edge-1-right = 구석에는 언제나 중앙으로 응수하세요.
learn-answer-corner-edge-1-wrong = 가장 많은 줄에 걸친 칸은 어디일까요?
learn-answer-corner-edge-2-say = 중앙을 차지했습니다. 이제 양수걸이를 조심하세요.
learn-answer-corner-edge-2-right = 좋습니다. X는 양수걸이를 못 하고, 무승부를 지켰습니다.
learn-answer-corner-edge-2-wrong = X의 두 줄은 왼쪽 아래 구석에서 만납니다.
learn-answer-corner-edge-3-say = X가 변에 두었습니다. 안전한 응수는 넷입니다. 하나를 찾으세요.
learn-answer-corner-edge-3-right = X와 같은 줄에 있는 칸은 모두 안전합니다. 중앙이 가장 기억하기 쉽습니다.
learn-answer-corner-edge-3-wrong = X와 같은 가로줄이나 세로줄에 두세요.

learn-opposite-corners = 두 구석의 함정
learn-opposite-corners-1-say = X가 마주 보는 두 구석을 차지했습니다. 대부분 이 함정에 걸립니다. 빠져나오세요.
learn-opposite-corners-1-right = 변에 두면 위협이 되고, X가 막는 수는 양수걸이가 되지 않습니다.
learn-opposite-corners-1-wrong = 위협을 만들되 X를 마지막 구석으로 몰지 마세요.
learn-opposite-corners-2-say = X는 막아야 했고, 이제 위협이 하나 생겼습니다. 응수하세요.
learn-opposite-corners-2-right = 위협 하나는 막기 쉽습니다. 함정에서 빠져나왔습니다.
learn-opposite-corners-2-wrong = 맨 아랫줄을 보세요.
learn-opposite-corners-3-say = 이번에는 내가 함정을 팠고 O가 걸려들었습니다. 이기세요.
learn-opposite-corners-3-right = O가 막으라고 강요한 칸이 바로 양수걸이 칸이었습니다.
learn-opposite-corners-3-wrong = O의 대각선을 막으세요.

learn-punish-mistakes = 실수 응징하기
learn-punish-mistakes-1-say = O가 중앙에 변으로 응수했습니다. 지는 수입니다. 세 수 만에 이기세요.
learn-punish-mistakes-1-right = 위협, 양수걸이, 그리고 승리입니다.
learn-punish-mistakes-1-wrong = 먼저 위협을 만든 뒤 양수걸이를 찾으세요.
learn-punish-mistakes-2-say = O가 내 구석에 중앙으로 응수하지 않았습니다. 세 수 만에 이기세요.
learn-punish-mistakes-2-right = 내 위협이 O의 수를 정했고, 양수걸이가 뒤따랐습니다.
learn-punish-mistakes-2-wrong = 막아도 O에게 도움이 되지 않는 위협을 만드세요.
learn-punish-mistakes-3-say = O가 맞은편 구석에 두었습니다. 이것도 지는 수입니다. 이유를 보여 주세요.
learn-punish-mistakes-3-right = 구석 세 곳으로 양수걸이를 만들었습니다.
learn-punish-mistakes-3-wrong = 여기서는 구석이 내 편입니다.
learn-punish-mistakes-4-say = 변에서 시작해도 이길 수 있습니다. 이 응수를 응징하세요.
learn-punish-mistakes-4-right = 이제 어떤 첫 수에도 버티고 실수를 응징하는 법을 익혔습니다.
learn-punish-mistakes-4-wrong = 다음 수로 양수걸이를 할 수 있게 먼저 위협하세요.

learn-gravity-threats = 위협
learn-gravity-threats-1-say = 위협은 네 번째 말을 바로 놓을 수 있는 말 세 개입니다. 만들어 보세요.
learn-gravity-threats-1-right = 이제 O는 막아야 합니다.
learn-gravity-threats-1-wrong = 내 말 두 개에 이어 두세요.
learn-gravity-threats-2-say = O로 둡니다. 위협에는 빈틈이 있을 수도 있습니다. 이 위협을 막으세요.
learn-gravity-threats-2-right = 맞습니다. 끝뿐 아니라 빈틈도 살피세요.
learn-gravity-threats-2-wrong = 바닥을 따라 보세요.
learn-gravity-threats-3-say = 대각선의 위협이 가장 보기 어렵습니다. X를 막으세요.
learn-gravity-threats-3-right = 막았습니다. 한 수마다 두 대각선을 확인하세요.
learn-gravity-threats-3-wrong = X의 말을 따라 계단을 올라가 보세요.
learn-gravity-threats-4-say = O가 승리를 노립니다. 막는 것이 최선일까요?
learn-gravity-threats-4-right = 언제나 내 승리가 먼저입니다.
learn-gravity-threats-4-wrong = 내 말을 세어 보세요.

learn-open-floor = 열린 바닥
learn-open-floor-1-say = 바닥에서 양 끝이 열린 세 개는 막을 수 없습니다. 두 수 만에 이기세요.
learn-open-floor-1-right = O는 한쪽 끝만 막을 수 있었습니다.
learn-open-floor-1-wrong = 내 말 두 개 바로 옆에 세 번째 말을 놓으세요.
learn-open-floor-2-say = 같은 함정인데 빈틈이 있습니다. 두 수 만에 이기세요.
learn-open-floor-2-right = 빈틈을 메우니 양 끝이 열렸습니다.
learn-open-floor-2-wrong = 내 말 두 개를 이으세요.
learn-open-floor-3-say = 이번에는 O로 둡니다. X가 바닥에 두 개를 놓았습니다. 함정을 막으세요.
learn-open-floor-3-right = 한쪽 끝이 막히면 세 개를 이어도 위협은 하나뿐입니다.
learn-open-floor-3-wrong = X의 말 바로 옆에 두세요.
learn-open-floor-4-say = X가 빈틈을 남겼습니다. 함정을 막으세요.
learn-open-floor-4-right = 좋습니다. 빈틈이나 양 끝 어디든 됩니다.
learn-open-floor-4-wrong = 바닥에서 X 옆에 두세요.

learn-under-a-threat = 위 칸 조심하기
learn-under-a-threat-1-say = O가 2층에 세 개를 이었습니다. O가 완성하도록 돕지 않는 수를 찾으세요.
learn-under-a-threat-1-right = 좋습니다. 아래 칸이 비어 있는 동안 O는 그 칸에 둘 수 없습니다.
learn-under-a-threat-1-wrong = 내 말이 O의 발판이 됩니다. 바로 위 칸을 확인하세요.
learn-under-a-threat-2-say = O로 둡니다. 세로줄 두 개에 독이 들었습니다. 다른 곳에 두세요.
learn-under-a-threat-2-right = 맞습니다. 상대가 이기는 칸 바로 아래에는 절대 두지 마세요.
learn-under-a-threat-2-wrong = X의 세 개 양 끝을 보세요.
learn-under-a-threat-3-say = 두자마자 지는 세로줄이 하나 있습니다. 피하세요.
learn-under-a-threat-3-right = 맞습니다. X가 이기는 칸은 빈틈에 있고, 아직 닿지 않습니다.
learn-under-a-threat-3-wrong = 2층에 있는 X의 줄에서 빈틈을 찾으세요.

learn-gravity-forks = 양수걸이
learn-gravity-forks-1-say = 양수걸이는 서로 다른 세로줄에 위협 두 개를 만드는 것입니다. 만들어서 이기세요.
learn-gravity-forks-1-right = O는 세로줄 하나만 막을 수 있었습니다.
learn-gravity-forks-1-wrong = 2층을 보세요. 양 끝에 모두 둘 수 있습니다.
learn-gravity-forks-2-say = O로 둡니다. 두 수 만에 이기세요.
learn-gravity-forks-2-right = 내 줄의 양 끝 아래에 모두 말이 있었습니다.
learn-gravity-forks-2-wrong = 양 끝에 바로 둘 수 있는 칸이 오게 세 개를 이으세요.
learn-gravity-forks-3-say = 내 말 두 개의 한쪽에서만 양수걸이가 됩니다. 어느 쪽일까요?
learn-gravity-forks-3-right = 이기는 칸 두 곳 아래에 모두 말이 있었습니다.
learn-gravity-forks-3-wrong = 아래 칸이 차 있어야 당장의 위협이 됩니다.
learn-gravity-forks-4-say = O가 곧 양수걸이를 합니다. 막는 수는 하나뿐입니다.
learn-gravity-forks-4-right = O에게 필요한 칸을 차지했습니다.
learn-gravity-forks-4-wrong = O는 2층 어디에서 세 개를 이을까요?

learn-stacked-threats = 겹친 위협
learn-stacked-threats-1-say = O로 둡니다. 위협 두 개를 위아래로 겹쳐 만드세요. 숫자 7처럼 생긴 모양입니다.
learn-stacked-threats-1-right = X가 아래 칸을 막으면 위 칸에서 이깁니다.
learn-stacked-threats-1-wrong = 내 가로줄과 대각선에 모두 속하는 칸을 찾으세요.
learn-stacked-threats-2-say = 한 세로줄에 위협 두 개를 겹쳐서 이기세요.
learn-stacked-threats-2-right = O가 막은 말이 승리의 발판이 되었습니다.
learn-stacked-threats-2-wrong = 가로줄과 대각선이 같은 세로줄을 겨누게 하세요.
learn-stacked-threats-3-say = 이번에는 O로 둡니다. X는 한 수만 더 두면 7 모양입니다. 막으세요.
learn-stacked-threats-3-right = 좋습니다. 겹친 위협은 만들어지기 전에 막아야 합니다.
learn-stacked-threats-3-wrong = X의 줄이 만나는 칸이나, 이기는 칸 중 아래쪽을 차지하세요.

learn-forcing-chains = 연속 위협
learn-forcing-chains-1-say = 위협은 O가 둘 수를 정해 줍니다. 위협으로 양수걸이를 준비해 세 수 만에 이기세요.
learn-forcing-chains-1-right = 위협과 그것을 막은 말이 양수걸이의 받침이 되었습니다.
learn-forcing-chains-1-wrong = 바닥의 위협으로 시작하세요.
learn-forcing-chains-2-say = 한 수마다 위협해서 세 수 만에 이기세요.
learn-forcing-chains-2-right = O는 한 번도 마음대로 두지 못했습니다.
learn-forcing-chains-2-wrong = 내 세로줄과 2층을 보세요.
learn-forcing-chains-3-say = 더 긴 수순입니다. 두기 전에 막는 수를 하나씩 그려 보세요. 네 수 만에 이기세요.
learn-forcing-chains-3-right = 순서가 중요했습니다. 위협마다 다음 위협을 준비했습니다.
learn-forcing-chains-3-wrong = 바닥에서 시작하고, O가 막는 말이 어디에 떨어질지 생각하세요.
learn-forcing-chains-4-say = 수순 전체를 찾으세요. 네 수 만에 이기세요.
learn-forcing-chains-4-right = 한 수로는 다 막을 수 없을 때까지 위협을 이어 갔습니다.
learn-forcing-chains-4-wrong = O가 반드시 받아야 하는 수로 시작하세요.

learn-zugzwang = 추크츠방
learn-zugzwang-1-say = 아무도 패스할 수 없습니다. O에게 나쁜 수만 남겨서 이기세요.
learn-zugzwang-1-right = 이것이 추크츠방입니다. O는 내가 이기는 칸 아래에 둘 수밖에 없었습니다.
learn-zugzwang-1-wrong = 마지막 안전한 칸을 써 버리세요.
learn-zugzwang-2-say = 세로줄이 두 개 남았습니다. 내게 필요한 줄을 O가 열게 하세요.
learn-zugzwang-2-right = 기다렸더니 O가 길을 내줄 수밖에 없었습니다.
learn-zugzwang-2-wrong = 내가 이기는 칸 아래에는 두지 마세요.
learn-zugzwang-3-say = O로 둡니다. X가 어느 세로줄에 두어도 지게 되는 수를 찾으세요.
learn-zugzwang-3-right = 남은 세로줄마다 한 칸 위에 내가 이기는 칸이 있었습니다.
learn-zugzwang-3-wrong = X에게 아직 안전한 세로줄은 어디일까요? 그곳을 채우세요.

learn-odd-threats = 홀수 위협
learn-odd-threats-1-say = 홀수 층인 5층에 내가 이기는 칸이 있습니다. 기다렸다가 세 수 만에 이기세요.
learn-odd-threats-1-right = 다른 세로줄이 다 차면, 하나뿐인 홀수 위협의 칸은 먼저 둔 X에게 돌아갑니다.
learn-odd-threats-1-wrong = 내 위협 아래 칸은 O에게 남겨 두세요.
learn-odd-threats-2-say = X에게는 3층과 5층의 위협이 좋습니다. 그곳에서 기다리는 위협을 만드세요.
learn-odd-threats-2-right = 3층의 위협입니다. 최선으로 두면 이깁니다.
learn-odd-threats-2-wrong = 비어 있는 이기는 칸이 바닥에서 몇 층인지 세어 보세요.
learn-odd-threats-3-say = 홀수 위협도, 짝수 위협도 만들 수 있습니다. 하나만 이깁니다.
learn-odd-threats-3-right = 이기는 칸이 5층에 있으니 최선으로 두면 이깁니다.
learn-odd-threats-3-wrong = 빈칸이 5층에 오는 대각선을 찾으세요.
learn-odd-threats-4-say = 승리로 이어지는 홀수 위협을 찾으세요.
learn-odd-threats-4-right = 맞습니다. 홀수 위협은 판이 차기 훨씬 전부터 준비하세요.
learn-odd-threats-4-wrong = 내 줄의 빈칸이 3층이나 5층에 와야 합니다.

learn-even-threats = 짝수 위협
learn-even-threats-1-say = O로 둡니다. 짝수 층인 4층에 내가 이기는 칸이 있습니다. 기다렸다가 네 수 만에 이기세요.
learn-even-threats-1-right = 다른 세로줄이 다 차면, 하나뿐인 짝수 위협의 칸은 나중에 둔 O에게 돌아갑니다.
learn-even-threats-1-wrong = 내 위협 아래 칸은 X에게 남겨 두세요.
learn-even-threats-2-say = O에게는 2층, 4층, 6층의 위협이 좋습니다. 이기는 위협을 만드세요.
learn-even-threats-2-right = 4층에 이기는 칸이 둘입니다. 최선으로 두면 이깁니다.
learn-even-threats-2-wrong = 4층에 있는 내 말을 보세요.
learn-even-threats-3-say = 이기는 수는 하나뿐입니다. 짝수 층을 생각하세요.
learn-even-threats-3-right = 내 위협이 O에게 유리한 4층에서 기다립니다.
learn-even-threats-3-wrong = 4층에 세 개를 만드세요.
learn-even-threats-4-say = 짝수 위협을 만들고 그 아래에는 두지 마세요.
learn-even-threats-4-right = 이기는 칸이 4층에 있으니 최선으로 두면 이깁니다.
learn-even-threats-4-wrong = 대각선이 가운데 세로줄의 4층을 겨누게 하세요.

learn-the-four = 4 만들기
learn-the-four-1-say = 4는 5목에서 돌 하나가 모자란 모양입니다. 만들어 보세요.
learn-the-four-1-right = 백은 바로 막아야 합니다. 4에는 빈틈이 있어도 됩니다.
learn-the-four-1-wrong = 내 돌 세 개와 같은 줄에 하나를 더하세요.
learn-the-four-2-say = 대각선의 4를 찾으세요.
learn-the-four-2-right = 다섯 자리 안에 돌 네 개, 이것이 4입니다.
learn-the-four-2-wrong = 내 돌 세 개가 한 대각선에 있습니다.
learn-the-four-3-say = 백으로 둡니다. 흑에게 4가 있습니다. 찾아서 막으세요.
learn-the-four-3-right = 빈틈이 있는 4도 똑같이 위험합니다.
learn-the-four-3-wrong = 흑의 줄에서 빈틈을 찾으세요.
learn-the-four-4-say = 백으로 둡니다. 이번에는 내게 4가 있습니다. 완성하세요.
learn-the-four-4-right = 5목입니다.
learn-the-four-4-wrong = 내 대각선을 따라가며 빈틈을 찾으세요.

learn-open-four = 열린 4
learn-open-four-1-say = 열린 4는 양 끝이 모두 비어 있는 4입니다. 만들어 보세요.
learn-open-four-1-right = 5목을 만드는 길은 둘인데 백은 하나만 막을 수 있습니다.
learn-open-four-1-wrong = 빈틈없이 네 개를 이으세요.
learn-open-four-2-say = 열린 4를 만든 뒤 이기세요.
learn-open-four-2-right = 빈틈을 메우니 양 끝이 열렸습니다.
learn-open-four-2-wrong = 내 돌을 한 줄로 이으세요.
learn-open-four-3-say = 백으로 둡니다. 한쪽 끝에서만 열린 4가 됩니다. 두 수 만에 이기세요.
learn-open-four-3-right = 흑돌 반대쪽으로 뻗어 양 끝을 열어 두었습니다.
learn-open-four-3-wrong = 4의 양 끝이 모두 열리는지 확인하세요.

learn-open-three = 열린 3
learn-open-three-1-say = 열린 3은 열린 4에서 돌 하나가 모자란 모양입니다. 만들어 보세요.
learn-open-three-1-right = 백이 받지 않으면 열린 4가 됩니다.
learn-open-three-1-wrong = 내 돌 두 개와 같은 줄에 하나를 더하세요.
learn-open-three-2-say = 3에는 빈틈이 하나 있어도 됩니다. 이것을 띈 3이라고 합니다. 어느 쪽이든 3을 만드세요.
learn-open-three-2-right = 붙은 3이든 띈 3이든 열린 4를 노립니다.
learn-open-three-2-wrong = 내 돌 두 개가 있는 대각선에서 그 가까이에 두세요.
learn-open-three-3-say = 돌 두 개짜리 줄(2)이 셋 있는데 둘은 막혀 있습니다. 나머지 하나로 열린 3을 만드세요.
learn-open-three-3-right = 양 끝에 자리가 있어야 열린 3입니다.
learn-open-three-3-wrong = 같은 줄에 백돌이 붙어 있지 않은 2를 찾으세요.
learn-open-three-4-say = 백으로 둡니다. 흑이 내 띈 3을 무시했습니다. 응징하세요.
learn-open-three-4-right = 열린 3을 내버려 두면 열린 4가 됩니다.
learn-open-three-4-wrong = 빈틈을 메우세요.

learn-stop-a-three = 3 막기
learn-stop-a-three-1-say = 백으로 둡니다. 흑의 열린 3을 막으세요.
learn-stop-a-three-1-right = 붙은 3은 한쪽 끝에 바짝 붙여 막으세요.
learn-stop-a-three-1-wrong = 내 돌과 3 사이를 띄우지 마세요.
learn-stop-a-three-2-say = 백에게 띈 3이 있습니다. 막으세요.
learn-stop-a-three-2-right = 띈 3을 막는 자리는 셋입니다. 빈틈과 양 끝입니다.
learn-stop-a-three-2-wrong = 백의 대각선을 따라가 보세요.
learn-stop-a-three-3-say = 이 3 가까이에 내 백돌이 이미 하나 있습니다. 3을 막으세요.
learn-stop-a-three-3-right = 한쪽 끝 가까이에 내 돌이 있으면 반대쪽은 한 칸 띄워 막아도 됩니다.
learn-stop-a-three-3-wrong = 흑의 대각선에서 3 가까이에 두세요.
learn-stop-a-three-4-say = 양쪽 모두 3이 있지만 열린 것은 하나뿐입니다. 흑은 어떻게 해야 할까요?
learn-stop-a-three-4-right = 맞습니다. 내 닫힌 3은 열린 4가 될 수 없었습니다.
learn-stop-a-three-4-wrong = 양 끝이 열린 3은 어느 쪽인가요?

learn-four-beats-three = 4는 3보다 빠르다
learn-four-beats-three-1-say = 양쪽 모두 열린 3이 있고 내 차례입니다. 공격할까요, 막을까요?
learn-four-beats-three-1-right = 4는 바로 받아야 하므로 백의 3은 너무 느렸습니다.
learn-four-beats-three-1-wrong = 누가 먼저 열린 4를 만들까요?
learn-four-beats-three-2-say = 내게 열린 3이 있지만 먼저 백을 보세요.
learn-four-beats-three-2-right = 상대의 4 앞에서는 열린 4도 늦습니다.
learn-four-beats-three-2-wrong = 한 줄에 있는 백돌을 세어 보세요.
learn-four-beats-three-3-say = 백이 내 3에 4로 맞섰습니다. 받아 주고도 세 수 만에 이기세요.
learn-four-beats-three-3-right = 4는 시간만 끌었을 뿐입니다. 내 3은 그대로 있었습니다.
learn-four-beats-three-3-wrong = 먼저 4를 막으세요.

learn-four-three = 4-3
learn-four-three-1-say = 돌 하나로 4와 열린 3을 동시에 만드세요.
learn-four-three-1-right = 백은 4를 막아야 합니다. 그러면 내 3이 열린 4가 됩니다.
learn-four-three-1-wrong = 내 3과 2가 교차하는 자리를 찾으세요.
learn-four-three-2-say = 4에는 빈틈이 있어도 됩니다. 4-3을 찾으세요.
learn-four-three-2-right = 띈 4도 똑같이 막을 수밖에 없습니다.
learn-four-three-2-wrong = 대각선의 내 2를 따라 내 세로줄까지 가 보세요.
learn-four-three-3-say = 백에게 열린 3이 있지만 4-3이 더 빠릅니다. 세 수 만에 이기세요.
learn-four-three-3-right = 4, 열린 4, 5목. 백은 마음대로 둘 틈이 없었습니다.
learn-four-three-3-wrong = 대각선의 2도 함께 늘어나는 4를 만드세요.
learn-four-three-4-say = 백으로 둡니다. 4-3을 찾아 이기세요.
learn-four-three-4-right = 붙은 4와 띈 3으로 해냈습니다.
learn-four-three-4-wrong = 내 대각선을 늘이고 가로줄을 살펴보세요.

learn-double-three = 3-3
learn-double-three-1-say = 돌 하나로 열린 3 두 개를 만드세요.
learn-double-three-1-right = 백돌 하나로는 둘 다 막을 수 없습니다.
learn-double-three-1-wrong = 내 2 두 개가 교차하는 자리를 찾으세요.
learn-double-three-2-say = 백으로 둡니다. 3-3을 찾으세요.
learn-double-three-2-right = 두 대각선이 돌 하나에서 교차합니다.
learn-double-three-2-wrong = 두 대각선을 모두 보세요.
learn-double-three-3-say = 띈 3도 3입니다. 동시에 두 개를 만드세요.
learn-double-three-3-right = 잘 보았습니다. 3-3을 두기 전에는 상대에게 둘 4가 없는지 확인하세요.
learn-double-three-3-wrong = 내 가로줄과 세로줄이 만나는 자리를 찾으세요.

learn-double-four = 4-4
learn-double-four-1-say = 내 3 두 개는 모두 한쪽 끝이 막혀 있습니다. 돌 하나로 4 두 개를 만드세요.
learn-double-four-1-right = 5목을 만드는 길은 둘인데 막는 수는 하나뿐입니다.
learn-double-four-1-wrong = 내 두 줄이 교차하는 자리를 찾으세요.
learn-double-four-2-say = 백으로 둡니다. 흑에게 열린 3이 있습니다. 더 빨리, 두 수 만에 이기세요.
learn-double-four-2-right = 4-4는 열린 4만큼 빠릅니다.
learn-double-four-2-wrong = 내 가로줄과 대각선에 모두 속하는 자리를 찾으세요.
learn-double-four-3-say = 4 두 개가 한 줄에 생길 수도 있습니다. 찾아보세요.
learn-double-four-3-right = 이제 어느 빈틈을 메워도 5목입니다.
learn-double-four-3-wrong = 내 가로줄의 한가운데에 두어 보세요.

learn-stop-four-three = 4-3 막기
learn-stop-four-three-1-say = 백으로 둡니다. 흑은 한 수만 더 두면 4-3입니다. 지금 막으세요.
learn-stop-four-three-1-right = 교차하는 자리를 차지하거나 두 줄 중 하나를 망가뜨리세요.
learn-stop-four-three-1-wrong = 흑의 3과 2가 교차하는 자리를 찾으세요.
learn-stop-four-three-2-say = 백은 열린 3이 없는데도 승리를 노리고 있습니다. 막으세요.
learn-stop-four-three-2-right = 좋습니다. 2 가까이에 닫힌 3이 있으면 위험 신호입니다.
learn-stop-four-three-2-wrong = 백의 대각선을 따라 백의 2가 있는 세로줄까지 가 보세요.
learn-stop-four-three-3-say = 흑의 4에는 빈틈이 생길 것입니다. 4-3을 막으세요.
learn-stop-four-three-3-right = 맞습니다. 띈 4까지 포함해 상대가 어디에 4를 둘 수 있는지 따져 보세요.
learn-stop-four-three-3-wrong = 대각선에 있는 흑의 2를 따라 흑의 세로줄까지 가 보세요.

learn-win-by-fours = 연속 4로 이기기
learn-win-by-fours-1-say = 4를 둘 때마다 상대는 막아야 하고 내게는 새 돌이 남습니다. 4만 두어 네 수 만에 이기세요.
learn-win-by-fours-1-right = 4를 연속으로 두어 이겼습니다. 이것을 VCF라고 합니다.
learn-win-by-fours-1-wrong = 새로 놓는 돌이 한 줄에 오는 4 두 개를 찾으세요.
learn-win-by-fours-2-say = 백에게 열린 3이 있으니 틈을 주지 마세요. 네 수 만에 이기세요.
learn-win-by-fours-2-right = 첫 4가 4-3을 준비했습니다.
learn-win-by-fours-2-wrong = 내 가로줄과 세로줄에서 나오는 4를 보세요.
learn-win-by-fours-3-say = 백으로 둡니다. 연속 4로 네 수 만에 이기세요.
learn-win-by-fours-3-right = 흑은 막는 것밖에 할 수 없었습니다.
learn-win-by-fours-3-wrong = 새로 쓸 줄이 생기는 4를 만드세요.

learn-long-fours = 긴 연속 4
learn-long-fours-1-say = 시작하기 전에 수순을 끝까지 읽으세요. 다섯 수 만에 이기세요.
learn-long-fours-1-right = 4 두 개가 4-3의 발판이 되었습니다.
learn-long-fours-1-wrong = 대각선의 4로 시작하세요.
learn-long-fours-2-say = 백으로 둡니다. 다섯 수 만에 이기세요.
learn-long-fours-2-right = 새 돌마다 다음 4를 만드는 데 쓰였습니다.
learn-long-fours-2-wrong = 내 돌 위쪽의 빈 곳을 향해 4를 두세요.
learn-long-fours-3-say = 판이 복잡하고 시작하는 길은 하나뿐입니다. 백이 다섯 수 만에 이깁니다.
learn-long-fours-3-right = 복잡해도 4는 읽기 쉽습니다. 응수가 모두 정해져 있기 때문입니다.
learn-long-fours-3-wrong = 오른쪽 아래로 뻗는 띈 4를 찾으세요.

learn-win-by-threats = 연속 위협으로 이기기
learn-win-by-threats-1-say = 3도 응수를 강요합니다. 내 3을 만들면서 백을 막고 네 수 만에 이기세요.
learn-win-by-threats-1-right = 3과 4를 이어 두어 이겼습니다. 이것을 VCT라고 합니다.
learn-win-by-threats-1-wrong = 내게 도움이 되는 자리에서 백의 띈 3을 막으세요.
learn-win-by-threats-2-say = 백으로 둡니다. 공격권을 빼앗아 네 수 만에 이기세요.
learn-win-by-threats-2-right = 막는 수가 위협이 되어 흑은 주도권을 잃었습니다.
learn-win-by-threats-2-wrong = 막으면서 열린 3도 되는 수를 찾으세요.
learn-win-by-threats-3-say = 계속 위협해서 백에게 기회를 주지 마세요. 다섯 수 만에 이기세요.
learn-win-by-threats-3-right = 3이 다음 3으로 이어져 끝내 위협이 너무 많아졌습니다.
learn-win-by-threats-3-wrong = 열린 3으로 시작하고 다음 3을 준비해 두세요.

learn-quiet-move = 조용한 수
learn-quiet-move-1-say = 여기서 최선의 수는 3도 4도 아닙니다. 4-3을 준비해 네 수 만에 이기세요.
learn-quiet-move-1-right = 조용한 돌 하나가 백이 다 받을 수 없는 위협을 만들었습니다.
learn-quiet-move-1-wrong = 4는 아껴 두세요. 그 줄들을 가로질러 새로운 2가 생기는 돌을 놓으세요.
learn-quiet-move-2-say = 백으로 둡니다. 몰아붙이기 전에 모양을 갖추고 다섯 수 만에 이기세요.
learn-quiet-move-2-right = 조용한 돌이 내 줄들을 하나로 이었습니다.
learn-quiet-move-2-wrong = 내 돌 무리의 위쪽에서 여러 줄에 걸친 자리를 찾으세요.
learn-quiet-move-3-say = 4는 참으세요. 4를 준비하는 자리에서 수비하고 여섯 수 만에 이기세요.
learn-quiet-move-3-right = 소박하게 막은 수가 공격에 모자라던 바로 그 돌이었습니다.
learn-quiet-move-3-wrong = 백의 띈 3을 안쪽에서 막으세요.

learn-foul-double-three = 금수: 3-3
learn-foul-double-three-1-say = 흑은 열린 3을 동시에 두 개 만들 수 없습니다. 금수 자리를 클릭하세요.
learn-foul-double-three-1-right = 두 대각선이 모두 열린 3이 됩니다.
learn-foul-double-three-1-wrong = 대각선이 교차하는 곳을 보세요.
learn-foul-double-three-2-say = 띈 3도 3입니다. 금수 자리를 클릭하세요.
learn-foul-double-three-2-right = 띈 3 두 개도 3-3입니다.
learn-foul-double-three-2-wrong = 흑의 가로줄과 세로줄이 만나는 자리를 찾으세요.
learn-foul-double-three-3-say = 3을 한 번에 하나씩 만드는 것은 괜찮습니다. 만들어 보세요.
learn-foul-double-three-3-right = 규칙에 맞는 수입니다. 흑은 3을 하나씩 만들며 공격합니다.
learn-foul-double-three-3-wrong = 가위표를 피해서 2 하나를 늘이세요.
learn-foul-double-three-4-say = 백으로 둡니다. 백은 금수가 없습니다. 3-3을 만드세요.
learn-foul-double-three-4-right = 흑에게는 금수인 것이 백에게는 무기입니다.
learn-foul-double-three-4-wrong = 내 대각선이 교차하는 곳을 보세요.

learn-foul-double-four = 금수: 4-4
learn-foul-double-four-1-say = 흑은 4를 동시에 두 개 만들 수 없습니다. 금수 자리를 클릭하세요.
learn-foul-double-four-1-right = 맞습니다. 닫힌 4도 열린 4와 똑같이 셉니다.
learn-foul-double-four-1-wrong = 흑의 가로줄과 대각선이 만나는 자리를 찾으세요.
learn-foul-double-four-2-say = 4 두 개가 한 줄에 생길 수도 있습니다. 금수 자리를 클릭하세요.
learn-foul-double-four-2-right = 그러면 어느 빈틈을 메워도 5목이 되므로 4-4입니다.
learn-foul-double-four-2-wrong = 가로줄의 한가운데를 눌러 보세요.
learn-foul-double-four-3-say = 백으로 두니 괜찮습니다. 4-4를 만드세요.
learn-foul-double-four-3-right = 흑은 둘 중 하나만 막을 수 있습니다.
learn-foul-double-four-3-wrong = 내 가로줄과 대각선이 만나는 자리를 찾으세요.

learn-foul-overline = 금수: 장목
learn-foul-overline-1-say = 여섯 개 이상 이어진 줄은 장목이고, 흑에게는 금수입니다. 금수 자리를 클릭하세요.
learn-foul-overline-1-right = 그곳에 두면 여섯 개가 됩니다. 흑은 정확히 5목이어야 이깁니다.
learn-foul-overline-1-wrong = 대각선에서 빈틈을 찾으세요.
learn-foul-overline-2-say = 한 줄은 여섯 개, 다른 줄은 다섯 개가 됩니다. 이기세요.
learn-foul-overline-2-right = 정확히 5목이면 이깁니다.
learn-foul-overline-2-wrong = 내 세로줄의 돌을 세어 보세요.
learn-foul-overline-3-say = 백으로 둡니다. 바로 이기세요.
learn-foul-overline-3-right = 백은 양 끝이 막혀 있어도 장목으로 이깁니다.
learn-foul-overline-3-wrong = 백은 여섯 개를 이어도 됩니다.

learn-false-fouls = 거짓 금수
learn-false-fouls-1-say = 두 자리가 3-3처럼 보이지만 막힌 3은 세지 않습니다. 진짜 금수를 클릭하세요.
learn-false-fouls-1-right = 여기서는 두 3이 모두 열립니다.
learn-false-fouls-1-wrong = 두 줄 모두 끝이 열려 있는지 확인하세요.
learn-false-fouls-2-say = 열린 4가 될 자리가 없는 3은 거짓 3입니다. 진짜 금수를 클릭하세요.
learn-false-fouls-2-right = 맞습니다. 다른 쪽 줄은 백돌 두 개 사이에 끼어 있습니다.
learn-false-fouls-2-wrong = 각각의 3이 정말 열린 4가 될 수 있나요?
learn-false-fouls-3-say = 열린 3 두 개와 5목이 동시에 되는 자리가 있습니다. 흑은 어떻게 해야 할까요?
learn-false-fouls-3-right = 정확히 5목이면 그 수로 무엇이 더 생기든 이깁니다.
learn-false-fouls-3-wrong = 5목은 금수가 되지 않습니다.

learn-black-four-three = 흑의 4-3
learn-black-four-three-1-say = 흑이 둘 수 있는 양수걸이는 4-3뿐입니다. 만들어 보세요.
learn-black-four-three-1-right = 4 하나와 3 하나이니 금수가 아닙니다.
learn-black-four-three-1-wrong = 내 3과 2가 교차하는 자리를 찾으세요.
learn-black-four-three-2-say = 백에게 열린 3이 있습니다. 세 수 만에 먼저 이기세요.
learn-black-four-three-2-right = 4-3, 열린 4, 5목. 흑이 이기는 흔한 길입니다.
learn-black-four-three-2-wrong = 내 대각선을 2가 있는 세로줄까지 늘이세요.
learn-black-four-three-3-say = 빈틈이 있는 4-3을 찾아 이기세요.
learn-black-four-three-3-right = 백은 빈틈을 막아야 했고, 내 3은 마음껏 뻗을 수 있었습니다.
learn-black-four-three-3-wrong = 대각선의 내 2를 따라 내 세로줄까지 가 보세요.

learn-foul-trap = 백의 금수 유도
learn-foul-trap-1-say = 백으로 둡니다. 흑이 금수 자리에서만 막을 수 있는 4를 만드세요.
learn-foul-trap-1-right = 흑이 막을 유일한 자리는 3-3입니다. 그곳에서 내가 5목을 만듭니다.
learn-foul-trap-1-wrong = 가위표 자리를 4의 빈틈으로 비워 두세요.
learn-foul-trap-2-say = 이번 가위표는 4-4입니다. 그곳을 겨누는 4를 만드세요.
learn-foul-trap-2-right = 흑이 막을 수 없으니 5목은 확실합니다.
learn-foul-trap-2-wrong = 내 대각선에 돌을 더하고 가위표는 비워 두세요.
learn-foul-trap-3-say = 흑에게 열린 3이 있지만 장목 자리도 있습니다. 두 수 만에 이기세요.
learn-foul-trap-3-right = 막으면 여섯 개가 되므로 흑은 막을 수 없었습니다.
learn-foul-trap-3-wrong = 가위표가 빈틈이 되는 4를 만드세요.

learn-prepare-the-trap = 금수 유도 준비하기
learn-prepare-the-trap-1-say = 백의 대각선이 가위표를 향하지만 돌이 하나 모자랍니다. 4로 그 돌을 얻어 세 수 만에 이기세요.
learn-prepare-the-trap-1-right = 첫 4로 돌을 얻고, 두 번째 4로 함정에 빠뜨렸습니다.
learn-prepare-the-trap-1-wrong = 새 돌이 내 대각선에 놓이는 4를 만드세요.
learn-prepare-the-trap-2-say = 흑의 장목 자리를 이용하세요. 백이 세 수 만에 이깁니다.
learn-prepare-the-trap-2-right = 4 하나로 세로줄을 갖추었고, 다음 4는 막을 수 없었습니다.
learn-prepare-the-trap-2-wrong = 어느 4가 가위표의 세로줄에 돌을 더해 줄까요?
learn-prepare-the-trap-3-say = 가위표를 지나는 줄을 찾아 준비하세요. 백이 세 수 만에 이깁니다.
learn-prepare-the-trap-3-right = 흑은 자신의 강한 모양 때문에 졌습니다.
learn-prepare-the-trap-3-wrong = 오른쪽의 내 가로줄이 내 대각선에 닿을 수 있습니다.

learn-swap-procedure = 스왑2 진행 방법
learn-swap-procedure-1-say = 스왑2에서는 첫 번째 사람이 돌 세 개를 놓습니다. 흑돌부터 놓으세요.
learn-swap-procedure-1-right = 내가 흑일지 백일지는 아직 모릅니다.
learn-swap-procedure-2-say = 같은 사람이 이번에는 백돌을 놓습니다.
learn-swap-procedure-2-right = 하나 남았습니다.
learn-swap-procedure-3-say = 이제 두 번째 흑돌입니다. 양쪽의 균형을 맞춰 보세요.
learn-swap-procedure-3-right = 이제 상대는 흑을 고르거나, 백을 고르거나, 돌 두 개를 더 놓을 수 있습니다.
learn-swap-procedure-4-say = 이번에는 두 번째 사람이 되어 두 개를 더 놓기로 합니다. 백돌을 놓으세요.
learn-swap-procedure-4-right = 다음은 흑돌입니다.
learn-swap-procedure-5-say = 마지막 흑돌을 놓으세요.
learn-swap-procedure-5-right = 이제 첫 번째 사람이 흑백을 고릅니다. 다음은 백 차례이고, 대국은 평소처럼 이어집니다.

learn-choose-a-colour = 흑백 고르기
learn-choose-a-colour-1-say = 돌 다섯 개가 놓였고 내가 고를 차례입니다. 이기는 쪽의 돌을 클릭하세요.
learn-choose-a-colour-1-right = 흑의 필승입니다. 백돌은 너무 멀어 도움이 되지 않습니다.
learn-choose-a-colour-1-wrong = 어느 돌들이 서로 힘을 합치나요?
learn-choose-a-colour-2-say = 흑돌이 더 많지만 다음은 백 차례입니다. 어느 쪽이 이길까요?
learn-choose-a-colour-2-right = 백의 필승입니다. 구석의 돌은 거의 쓸모가 없습니다.
learn-choose-a-colour-2-wrong = 싸움에 낄 수 있는 돌만 세어 보세요.
learn-choose-a-colour-3-say = 다음은 백 차례이고 3을 막을 수 있습니다. 어느 쪽이 이길까요?
learn-choose-a-colour-3-right = 막아도 흑이 이깁니다. 백돌 하나로는 셋을 당할 수 없습니다.
learn-choose-a-colour-3-wrong = 백이 막은 뒤의 판을 그려 보세요. 어느 쪽이 더 강한가요?

learn-room-to-grow = 뻗어 나갈 공간
learn-room-to-grow-1-say = 흑백 모두 돌이 모여 있습니다. 다음은 백 차례입니다. 이기는 쪽을 클릭하세요.
learn-room-to-grow-1-right = 백의 필승입니다. 구석에서 시작하는 줄은 열린 줄이 될 수 없습니다.
learn-room-to-grow-1-wrong = 어느 돌이 사방에 공간이 있나요?
learn-room-to-grow-2-say = 백은 2가 있고 다음 차례입니다. 어느 쪽이 이길까요?
learn-room-to-grow-2-right = 흑의 필승입니다. 백의 2는 판의 가장자리에 막혀 있습니다.
learn-room-to-grow-2-wrong = 백의 2가 열린 3이 될 수 있나요?
learn-room-to-grow-3-say = 백돌은 서로 붙어 있지도 않습니다. 다음은 백 차례입니다. 어느 쪽이 이길까요?
learn-room-to-grow-3-right = 백의 필승입니다. 띈 2도 2입니다.
learn-room-to-grow-3-wrong = 누가 먼저 열린 3을 만들 수 있나요?

learn-lopsided-opening = 치우친 오프닝
learn-lopsided-opening-1-say = 흑돌이 헛되이 놓여서 백을 골랐습니다. 열린 3으로 공격을 시작하세요.
learn-lopsided-opening-1-right = 흑은 받아야 하고, 주도권은 계속 내게 있습니다.
learn-lopsided-opening-1-wrong = 내 돌 두 개와 같은 줄에 하나를 더하세요.
learn-lopsided-opening-2-say = 몇 수 뒤에도 흑은 중앙에 돌이 모자랍니다. 3-3을 만드세요.
learn-lopsided-opening-2-right = 흑은 둘 다 막을 수 없습니다. 구석의 돌은 끝내 도움이 되지 않았습니다.
learn-lopsided-opening-2-wrong = 내 열린 2 두 개가 교차하는 자리를 찾으세요.
learn-lopsided-opening-3-say = 이번에는 흑을 골랐고 백은 구석에 머물러 있습니다. 네 수 만에 이기세요.
learn-lopsided-opening-3-right = 그래서 오프닝은 균형 있게 놓아야 합니다. 상대가 먼저 고르기 때문입니다.
learn-lopsided-opening-3-wrong = 3-3을 준비하는 열린 3을 만드세요.
