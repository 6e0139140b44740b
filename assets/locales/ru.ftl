## Tabs

tab-play = Игра
tab-play-tip = Игра и соперник
tab-puzzles = Задачи
tab-puzzles-tip = Тренировка, задача дня и ваши ошибки
tab-study = Разбор
tab-study-tip = Просмотр партии и разбор ошибок
tab-lab = Опыты
tab-lab-tip = Как думают минимакс и альфа-бета и кто из них быстрее
tab-games = Партии
tab-games-tip = Ваши партии, результаты и файлы
tab-options = Настройки
tab-options-tip = Тема, язык, масштаб и звук
page-tree = Дерево
page-tree-tip = Как думают минимакс и альфа-бета
page-practice = Практика
page-practice-tip = Обойти дерево вручную и проверить себя или задать домашнюю работу
page-timing = Замеры
page-timing-tip = Сравнение скорости алгоритмов
page-review = Ошибки
page-review-tip = Ошибки партии и их причины
page-engine = Движок
page-engine-tip = Лучшие варианты в этой позиции и доказательства
page-notes = Заметки
page-notes-tip = Комментарий, подписи и значки на доске
page-games = База
page-games-tip = Что здесь играли в базе или в ваших партиях
page-moves = Ходы
page-moves-tip = Ходы и варианты партии

## Status

your-turn = Ваш ход
mark-to-move = Ходит { $mark }
thinking = { $player } думает…
paused = Пауза
you-win = Вы победили!
player-wins = Побеждает { $player }
mark-wins = Победа { $mark }
name-to-move = Ходит { $name }
name-wins = Побеждает { $name }
dealing = Ищем равный дебют…
variation-won = В этом варианте победа { $mark }
variation-drawn = В этом варианте ничья
pair = { $first } – { $second }
draw = Ничья
ending-line = { $k } в ряд
ending-boards = Три доски в ряд
ending-own-line = { $loser }: своя линия, а это поражение
ending-full-board = Никто не собрал линию
ending-dead-board = Линию уже никому не собрать
ending-repetition = Позиция повторилась трижды
ending-resignation = { $loser }: сдача партии
ending-time = { $loser }: вышло время
ending-foul = { $loser }: поражение за фол
ending-forfeit = { $player }: техническое поражение
ending-agreement = По соглашению
ending-abandonment = { $loser }: партия покинута
ending-both-claimed = Каждый напрасно ждал другого
ending-unstated = Так записано в файле
result-stands = Результат самой партии прежний: { $outcome }.
players-changed = Игроки менялись по ходу партии, поэтому она не засчитана.
unfinished = Не окончено
progress = Просмотрено позиций: { $nodes }
progress-depth = Глубина { $depth } · узлов: { $nodes }
rule-plain = Соберите { $k } в ряд.
rule-or-more = Соберите { $k } или больше в ряд.
rule-exact = Соберите ровно { $k } в ряд.
rule-ultimate = Выиграйте три малые доски в ряд. Ваша клетка задаёт доску соперника.
rule-vanishing = Соберите 3 в ряд, но четвёртый знак стирает ваш самый старый.
rule-gravity = Знаки падают вниз. Соберите { $k } в ряд.
rule-misere = Кто соберёт { $k } в ряд, тот проиграл.
rule-renju = Соберите 5 в ряд. Чёрным запрещены вилки 3×3, 4×4 и длинный ряд.
rule-caro = Соберите { $k } в ряд, не закрытые с обеих сторон, или ряд длиннее.
rule-caro-exact = Соберите ровно { $k } в ряд, не закрытые с обеих сторон.
named-freestyle = Свободное
named-standard = Стандарт
named-renju = Рэндзю
named-caro = Каро
named-caro-exact = Точное каро
which-rule = Действующее правило
rule-assumed = Правило не указано, принято «{ $rule }». По какому играли?
assumed = { $rule } (предположительно)
cannot-change-rule = По правилу «{ $rule }» эта партия невозможна: { $cause }.
move-number = Ход { $number }
is-rated = На рейтинг, если без подсказок и отмен
unrated-helped = Не на рейтинг: была помощь или отмена хода
unrated-changed = Не на рейтинг: игроки сменились
unrated-elsewhere = Без рейтинга: начата с готовой позиции
unrated-dealt = Без рейтинга: дебют задан
unrated-earlier = Без рейтинга: начата в прежней версии
unrated-conceded = Партия засчитана как поражение, когда её оставили
no-longer-rated = Ваша партия на вкладке «Игра» больше не рейтинговая: её позицию изучали.
looking-back = Просмотр ходов. Нажмите на доску, чтобы вернуться
clock-stopped = Часы остановлены
wrong-board = Ходите на освещённой доске. Её задаёт место последнего хода на его малой доске.
refused-inside = Этот камень нужно поставить вне красного квадрата.
refused-outside = Этот камень нужно поставить внутри рамки.
refused-offer = Этот или симметричный ему ход уже предложен.
refused-pick = Выберите один из предложенных камней.
refused-choose = Сначала выберите цвет.
foul-overline = Чёрным нельзя на { $cell }: получится ряд из шести или больше.
foul-double-four = Чёрным нельзя на { $cell }: получатся сразу две четвёрки.
foul-double-three = Чёрным нельзя на { $cell }: получатся сразу две открытые тройки.
unrates = Партия станет нерейтинговой.
mood-calm = Соперник спокоен
mood-thinking = Соперник думает
mood-pleased = Соперник доволен
mood-worried = Соперник встревожен

## Stones. While the board has them, a message that ends in -stones replaces its namesake.

side = { $mark ->
    [X] Чёрные
   *[O] Белые
}
side-inside = { $mark ->
    [X] чёрные
   *[O] белые
}
side-of = { $mark ->
    [X] чёрных
   *[O] белых
}
side-stone = { $mark ->
    [X] чёрный
   *[O] белый
}
mark = { $mark }
mark-stones = { side }
mark-to-move-stones = Ход { side-of }
mark-wins-stones = Победа { side-of }
variation-won-stones = В этом варианте победа { side-of }
who-plays-stones = Кто играет за { side-of }
name-of-stones = Имя играющего за { side-of }
play-as-stones = Играть за { side-of }
puzzle-prompt-stones = Вы играете за { side-of }
task-stop-stones = За { side-of }: отразите угрозу победы в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
miss-loses-stones = Тогда { side-inside } побеждают в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
played-move-stones = Ход { $number }: { side-inside } сыграли { $cell }.
retry-prompt-stones = Найдите ход получше за { side-of }
flaw-missed-win-stones = Ход { $cell } упускает пятёрку.
flaw-missed-block-stones = Ход { $cell } не закрывает четвёрку: на { $reply } она станет пятёркой.
mark-counts-stones = Чёрных: { $x }. Белых: { $o }.
games-legend-stones = Ходы, число партий и очки { side-of }.
own-games-legend-stones = Ходы в ваших партиях и очки { side-of }.

## A game of gomoku

opening = Дебют
game-settings = Настройки партии
settings-done = Готово
settings-done-tip = Продолжить партию
players = Игроки
own-side = Ваша сторона и первый ход
sides = Стороны и первый ход
swap-sides = Поменяться сторонами
rule-and-opening = Правило и дебют
time = Время
no-clock = Без часов
you-play = Вы играете за { side-of }
opening-free = Свободный
opening-free-tip = Любые первые ходы. У чёрных при этом большой перевес.
opening-fair = Равный дебют
opening-fair-tip = На доску ставятся несколько камней с равными шансами. В реванше они те же, а цвета меняются.
opening-swap2 = Swap2
opening-swap2-tip = Один ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор первому.
opening-swap = Swap
opening-swap-tip = Один ставит три камня, другой выбирает цвет.
opening-pro = Pro
opening-pro-tip = Чёрные начинают в центре, а второй свой ход делают вне квадрата 5 × 5.
opening-long-pro = Long Pro
opening-long-pro-tip = Чёрные начинают в центре, а второй свой ход делают вне квадрата 7 × 7.
opening-taraguchi-10 = Тарагучи-10
opening-taraguchi-10-tip = Пять камней в растущих квадратах, и после каждого возможен обмен. Или чёрные предлагают десять пятых ходов, а белые выбирают один.
clock = Часы
clock-tip = У кого вышло время, тот проиграл. Часы идут после первого хода.
minutes = Минут каждому
minutes-tip = Время каждого игрока на всю партию
increment = Добавка за ход, секунд
increment-tip = Столько прибавляется на часах за каждый ход
thinking-time = Секунд на ход Мастеру
thinking-time-tip = Дольше Мастер не думает, даже с часами.
colours-stay = Не менять цвета
colours-alternate = Чередовать цвета
rematch = Реванш
place-anywhere = Поставьте { side-stone } камень куда угодно.
place-in-centre = Поставьте { side-stone } камень в центр.
place-within = Поставьте { side-stone } камень в центральном квадрате { $side }×{ $side }.
place-outside = Поставьте { side-stone } камень вне центрального квадрата { $side }×{ $side }.
then-other-picks = { $more ->
    [0] Затем соперник выберет цвет, так что сохраните равенство.
    [1] Ещё один камень, и соперник выберет цвет.
   *[other] Ещё два камня, и соперник выберет цвет.
}
offer-stones = Предложите пятые ходы за чёрных, без симметричных. Осталось: { $left }.
pick-offer = Вы играете белыми. Щёлкните камень, который оставите чёрным, а затем сделайте свой ход.
pick-colour = Выберите цвет. Следующий ход за { side-with }.
side-with = { $mark ->
    [X] чёрными
   *[O] белыми
}
computer-places = Компьютер ставит камень.
computer-offers = Компьютер предлагает десять пятых ходов.
computer-picks-offer = Компьютер выбирает один из предложенных ходов.
computer-picks-colour = Компьютер выбирает цвет.
computer-took = { $player } играет за { side-of }.
take-colour = За { side-of }
choice-keep-tip = Каждый остаётся со своим цветом
choice-swap-tip = Игроки меняются цветами. Камни остаются на месте.
choice-add-two = Добавить два камня
choice-add-two-tip = Поставьте белый и чёрный камни, а цвет выберет соперник
choice-offer-ten = За чёрных, предложить десять ходов
choice-offer-ten-tip = Предложите десять любых пятых ходов. Белые выберут один, и обмена больше не будет.
resign = Сдаться
resign-tip = Закончить партию поражением
resign-title = Сдаться?
resign-text = { $player }: партия будет проиграна.
resign-own-text = Вы проиграете эту партию.
offer-draw = Предложить ничью (на своём ходу)
draw-title = Ничья?
draw-text = { $player }: предложение ничьей.
accept-draw = Согласиться
accept-draw-tip = Закончить партию вничью
draw-declined = { $player } отклоняет ничью.

## Players

who-plays = Кто играет за { $mark }
company-two = Вдвоём
company-two-short = Вдвоём
company-two-tip = Два человека ходят по очереди
you = Вы
unnamed-player = Игрок { $mark }
unnamed-player-stones = { side }
add-name = Нажмите, чтобы назвать
plays = Играет за { $mark }
plays-stones = Играет за { side-of }
rating-of = Рейтинг { $rating }
rating-guess = около { $text }
level-and-rating = { $level } · рейтинг { $rating }
your-name = Ваше имя
name-of = Имя игрока { $mark }
play-as = Играть за { $mark }
first-move = Кто ходит первым
first-you = Начинаете вы
first-computer = Начинает компьютер
first-named = Начинает { $name }
first-in-turn = Начинать по очереди
strength = Сила
strength-tip = Рейтинг соперника. Кто сильнее на 200 пунктов, набирает примерно три очка из четырёх.
level-tip = Рейтинг { $rating }. { $sight }
match-me = По силам
match-me-tip = Перед каждой партией подбирать соперника вашей силы
own-rating = Ваш рейтинг
own-rating-tip = Рейтинг показывает вашу силу в этой игре. Он растёт с победами над компьютером и остаётся приблизительным, пока не сыграно несколько рейтинговых партий.
rating-change = Ваш рейтинг: { $rating } ({ $change })
player-human = Человек
player-beginner = Новичок
player-easy = Ученик
player-medium = Знаток
player-hard = Эксперт
player-master = Мастер
player-rated = { $level } ({ $rating })
player-minimax = Минимакс
player-alpha-beta = Альфа-бета
character-beginner = Цыплёнок
character-easy = Кролик
character-medium = Кот
character-hard = Лиса
character-master = Сова
sees-beginner = Видит свои линии, а ваши — не всегда.
sees-easy = Закрывает линии, но зевает вилки.
sees-medium = Видит вилки и часть двойных угроз.
sees-hard = Считает вперёд и ошибается редко.
sees-master = На малых досках не ошибается.
looks-beginner = Часто не замечает ваших угроз.
looks-easy = Видит ваш следующий ход, но не дальше.
looks-medium = Считает на несколько ходов вперёд.
looks-hard = Строит планы и редко ошибается.
looks-master = Считает так глубоко, как успеет за секунду.
sees-minimax = Перебирает все ходы и все ответы.
sees-alpha-beta = Минимакс без лишних ветвей.
score-line = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
reset-score = Обнулить счёт
reset-score-tip = Начать счёт с 0–0
score-was-reset = Счёт снова 0–0.
depth = Глубина
depth-tip = На сколько полуходов вперёд идёт перебор, прежде чем оценить позицию
less = меньше
more = больше

## A friend

company-friend = С другом
company-friend-short = Друг
company-friend-tip = Игра с другом, который далеко
player-friend = Друг
waiting-detail = Партия начнётся, когда придёт друг
first-friend = Начинает друг
own-mark = Вы играете за { $mark }
own-mark-stones = Вы играете за { side-of }
invite = Пригласить
invite-tip = Получить ссылку для друга и сыграть сейчас
invite-text = Сначала выберите игру, сторону и часы. До приглашения ничего не отправляется.
by-post = Письмами
by-post-tip = После каждого хода вы посылаете друг другу ссылку. Без часов и без соединения.
paste-invitation = Войти
paste-invitation-tip = Вставить ссылку или код, которые прислал друг
invitation = Приглашение
invitation-coming = Готовим приглашение…
invitation-text = Отправьте ссылку одному другу или дайте её отсканировать. Не закрывайте игру, пока друг не войдёт.
invitation-picture = Приглашение в виде QR-кода
copy-invitation = Ссылка
copy-invitation-tip = Скопировать приглашение как ссылку
copy-code = Код
copy-code-tip = Скопировать приглашение без адреса, чтобы вставить его в игру
copied-invitation = Приглашение скопировано. Вставьте его в сообщение.
show-invitation = Показать приглашение
show-invitation-tip = Ссылка, код и QR-код
invitation-is-open = Ждём, когда друг откроет приглашение.
invitation-is-taken = Этим приглашением уже воспользовались. Попросите новое.
friend-invites = { $player } приглашает вас сыграть.
friend-writes = { $player } приглашает вас сыграть по переписке.
accept-invitation = Принять
accept-invitation-tip = Принять партию на этих условиях
joins-by-relay = Игра соединится с другом напрямую или через ретранслятор { $relay }
joins-directly = У вас с другом нет общего ретранслятора, поэтому нужно быть в одной сети.
joins-by-post = { $count ->
    [0] После каждого хода вы будете посылать друг другу ссылку.
    [1] Сделан один ход. После каждого хода вы будете посылать друг другу ссылку.
   *[other] Сделано ходов: { $count }, а среди ваших партий её нет. После каждого хода вы будете посылать друг другу ссылку.
}
link-is-own = Это ваша ссылка. Отправьте её другу.
link-is-from-here = Эта ссылка создана на этом компьютере. Если она ваша, отправьте её другу.
friend-game-is-over = Эта партия окончена. Она в разделе «Партии».
friend-is-called = { $player } пока не отвечает. Игра должна быть открыта и видна на обоих экранах.
friend-is-lost = { $player } не на связи. Партия продолжится, когда вернётесь вы оба.
friend-has-left = { $player } больше не в игре. Партия продолжится, если друг вернётся.
friend-is-away = { $player } не на связи.
friend-has-gone = { $player } больше не в игре.
friend-has-moved = { $player }: ход сделан.
friend-opens = В дебюте очередь друга.
friend-broke = Соединение закрыто: другая программа прислала { $breach }. Партия сохранена.
friend-accuses = Другая программа закрыла соединение: по её словам, она получила { $breach }. Партия сохранена.
breach-illegal-move = невозможный ход
breach-repeated = одно и то же дважды
breach-out-of-turn = действие вне очереди
breach-false-clock = неверное время
breach-false-claim = требование победы без ожидания
breach-no-consent = то, о чём не договаривались
breach-oversized = слишком длинное сообщение
breach-flood = слишком много сообщений
breach-other-version = сообщения другой версии; вам обоим нужна последняя Tic-Tac-Tree
breach-garbled = непонятное сообщение
breach-out-of-step = другую запись партии
relay-is-down = Ретранслятор недоступен, поэтому соединиться можно только с другом в той же сети.
line-failed = Сеть недоступна: { $cause }
live-is-off = Игра с другом по сети здесь отключена. По переписке играть можно.
bad-relay = В TICTACTREE_RELAY указано «{ $text }». Нужен адрес вроде https://relay.example.org, либо none, либо off.
reconnect = Соединиться снова
reconnect-tip = Попробовать продолжить партию
claim = Засчитать победу
claim-in = Победу можно засчитать через { $seconds } с
claim-tip = Закончить партию своей победой: друга нет уже минуту
accept = Принять
accept-tip = Согласиться
decline = Отклонить
decline-tip = Отказаться
ask-take-back = Попросить вернуть свой последний ход
offer-friend-draw = Предложить ничью. Предложение действует до следующего хода.
friend-offers-draw = { $player } предлагает ничью.
friend-offers-take-back = { $player } просит вернуть ход.
friend-offers-rematch = { $player } предлагает реванш.
friend-offers-game = { $player } предлагает другую партию: { $game } · { $terms }
own-offers-draw = Вы предложили ничью.
own-offers-take-back = Вы попросили вернуть ход.
own-offers-rematch = Вы предложили реванш.
own-offers-game = Вы предложили другую партию: { $game } · { $terms }
friend-declines = { $player } отвечает отказом.
greet = Сказать
greet-tip = Послать другу приветствие
greeting-hello = Привет!
greeting-good-luck = Удачи!
greeting-nice-move = Хороший ход!
greeting-oops = Ой!
greeting-good-game = Спасибо за игру!
greeting-goodbye = Пока!
friend-says = { $player }: { $words }
you-say = Вы: { $words }
letter-is-due = Теперь отправьте другу ссылку.
letter-is-awaited = Когда придёт ссылка от друга, откройте её или вставьте сюда.
letter-is-last = Друг узнает результат из вашей последней ссылки.
copy-letter = Ссылка
copy-letter-tip = Скопировать партию как ссылку для друга. После этого ход не вернуть.
copied-letter = Ссылка скопирована. Отправьте её другу.
paste-letter = Ответ
paste-letter-tip = Вставить ссылку, которую друг прислал в ответ
letter-is-old = Этот ход у вас уже есть.
letter-rewrites = она меняет прежние ходы или условия партии. Ваша партия осталась как была
letter-has = она содержит { $breach }. Ваша партия осталась как была
leave-friend-text = Друг узнает, что вы ушли, и через минуту сможет засчитать себе победу. Партия ждёт вас в разделе «Партии».
leave-invitation-text = Пока вас нет, приглашение не сработает. Оно ждёт вас в разделе «Партии».
leave-letter-text = Вы не скопировали последнюю ссылку, и друг не узнает результата.
leave-friend-waiting-text = Соединение с другом закроется.
help-is-off = Подсказки и анализ на доске такого размера отключены до конца партии с другом.
use-abstract-tree = Взять абстрактное дерево
use-abstract-tree-tip = Дерево из чисел, без доски

## Boards

board-name = { $width } × { $height }, { $k } в ряд
choose-game = Выберите игру
game-classic = Классика
game-ultimate = Девять досок
game-vanishing = Исчезающие
game-gravity = Гравитация
game-misere = Поддавки
game-four = Четыре в ряд
game-gomoku = Гомоку
game-standard = Стандартное гомоку
game-renju = Рэндзю
game-caro = Каро
game-caro-exact = Точное каро
game-on-board = { $game } { $width } × { $height }
custom-board-line = Любая доска до 22 × 22 и своя длина линии.
kind-in-a-row = В ряд
kind-in-a-row-tip = Побеждает тот, кто соберёт линию
kind-gravity = Гравитация
kind-gravity-tip = Знаки падают на дно столбца
kind-misere = Поддавки
kind-misere-tip = Кто соберёт линию, тот проиграл
custom-board = Своя доска…
custom-board-title = Своя доска
width = Ширина
width-tip = От 3 до 22 столбцов
height = Высота
height-tip = От 3 до 22 строк
line-length = Знаков в ряд
line-length-tip = От 3 до 8, но не больше длинной стороны
keep-playing = Доиграть
leave-title = Оставить эту партию?
leave = Оставить
leave-tip = Отложить партию. Её можно продолжить на вкладке «Партии».
leave-text = Партия, которую вы сейчас играете, будет отложена. Она ждёт вас на вкладке «Партии».
leave-rated-text = Партия, которую вы сейчас играете, рейтинговая. Она ждёт вас на вкладке «Партии» и считается проигранной, пока вы её не доиграете.
switch-title = Сменить соперника?
switch = Сменить
switch-tip = Продолжить с этой позиции против другого соперника
switch-text = Эта партия рейтинговая. Если продолжить её с другим соперником, она будет засчитана как поражение.
go-on-title = Продолжить ту партию?
go-on = Продолжить
go-on-tip = Продолжить эту партию с того же места
lost-for-now = Пока поражение · Продолжить
only-look = Только посмотреть в разборе
only-look-tip = Открыть копию. Обе партии останутся как есть.
game-put-aside = Прошлая партия ждёт на вкладке «Партии».
rated-game-put-aside = Прошлая партия ждёт на вкладке «Партии» и пока считается проигранной.
undo-notice = Отменить
undo-notice-tip = Вернуть как было
start-game = Начать
start-game-tip = Начать новую игру
cancel = Отмена
close = Закрыть
close-tip = Закрыть это окно  (Esc)
cell-empty = пусто
cell-last = последний ход
cell-cursor = курсор
cell-fading = скоро исчезнет
cell-closed = закрыта
cell-offered = предложен

## Playing

new-game = Новая партия
best-play-draws = При верной игре в классике всегда ничья. В других играх — нет.
try-game = Сыграть в «{ $game }»
hint = Подсказка
review = Разбор
review-tip = Просмотреть партию и её ошибки
resume = Продолжить
move-now = Поторопить
hint-coming = Ищем хороший ход…
hint-wins = Ход { $cell } выигрывает.
hint-blocks = Ход { $cell } закрывает линию соперника.
hint-double-threat = Ход { $cell } создаёт двойную угрозу.
hint-stops-double-threat = Ход { $cell } не даёт создать двойную угрозу.
hint-threatens = Ход { $cell } угрожает победой.
hint-prepares = Ход { $cell } готовит двойную угрозу.
hint-builds = Ход { $cell } даёт лучшие шансы.
hint-proven = Сыграйте { $cell }.
hint-wins-board = Ход { $cell } выигрывает малую доску.
hint-saves-board = Ход { $cell } спасает малую доску.
hint-corners = После { $cell } любой ход соперника соберёт линию.
hint-stays-safe = Ход { $cell } не собирает линию и оставляет лучшие шансы.
hint-loses = Теперь любой ход собирает линию, и { $cell } тоже.
hint-forces-foul = { $cell } даёт четвёрку, а закрыть её чёрные могут только запрещённым ходом.
hint-value = При лучшей игре: { $value }.
value-win = Победа
value-draw = Ничья
value-loss = Поражение
value-win-in = Победа в { $moves ->
    [1] один ход
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
    }
value-loss-in = Поражение через { $moves ->
    [1] один ход
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
    }
value-estimate = шансы около { $percent }%

## Puzzles

source-training = Тренировка
source-training-tip = Задачи по вашему рейтингу
source-daily = Задача дня
source-daily-tip = Каждый день новая задача, одна на всех
source-mistakes = Ошибки
source-mistakes-tip = Ваши ошибки: выигрыши и защиты, упущенные в ваших партиях
task-win = { $moves ->
    [1] Победа в один ход
    [one] Победа в { $moves } ход
    [few] Победа в { $moves } хода
   *[many] Победа в { $moves } ходов
    }
task-defend = Найдите единственную защиту
task-stop = { $moves ->
    [one] За { $mark }: отразите угрозу победы в { $moves } ход
    [few] За { $mark }: отразите угрозу победы в { $moves } хода
   *[many] За { $mark }: отразите угрозу победы в { $moves } ходов
    }
puzzle-prompt = Вы играете за { $mark }
puzzle-right = Верно!
puzzle-go-on = { $moves ->
    [one] Верно! Остался { $moves } ход
    [few] Верно! Осталось { $moves } хода
   *[many] Верно! Осталось { $moves } ходов
    }
puzzle-wrong = Не { $cell }
miss-loses = { $moves ->
    [one] Тогда { $mark } побеждает в { $moves } ход
    [few] Тогда { $mark } побеждает в { $moves } хода
   *[many] Тогда { $mark } побеждает в { $moves } ходов
    }
miss-own-line = Так выходит линия, а это поражение
miss-slower = { $moves ->
    [one] Это победа, но в { $moves } ход
    [few] Это победа, но в { $moves } хода
   *[many] Это победа, но в { $moves } ходов
    }
miss-win-gone = Так победа упущена
miss-not-in-time = Так не выиграть за нужное число ходов
puzzle-solved = Решено!
puzzle-with-help = С подсказкой или не с первой попытки
puzzle-solution = Решение
puzzle-game = { $game }: { $rule }
puzzle-rated-at = Рейтинг задачи: { $rating }
puzzle-rating = Рейтинг в задачах
puzzle-rating-tip = Растёт, когда вы решаете новую задачу с первой попытки и без подсказки.
puzzle-hint-tip = Показать следующий ход. Задача будет считаться нерешённой.
show-solution = Решение
show-solution-tip = Показать всё решение. Задача будет считаться нерешённой.
puzzle-again = Ещё попытка
puzzle-again-tip = Отменить неверный ход. Можно и щёлкнуть по доске.
puzzle-next = Следующая задача
puzzle-left = Задача осталась нерешённой.
puzzle-next-tip = Перейти к другой задаче
puzzle-more = Ещё задачи
puzzle-more-tip = Перейти к тренировке
study-puzzle = Разобрать
study-puzzle-tip = Попробовать другие ходы на вкладке разбора
boards-tip = На каких досках задачи
boards-all = Все доски
boards-small = Малые доски
boards-gravity = Гравитация
boards-gomoku = Гомоку
streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
    }
no-streak = Серии дней нет
streak-tip = Сколько дней подряд вы решали задачу дня
mistakes-searching = Просматриваем ваши партии…
mistakes-none = Исправлять нечего. Если в партии с компьютером вы упустите выигрыш или единственную защиту, здесь появится такая задача.
mistakes-done = Это была последняя из ваших ошибок.
daily-solved = Сегодняшняя задача решена. Завтра будет новая.
daily-unsolved = Подсказка или вторая попытка снизит рейтинг, но серию не прервёт.
mistakes-left = Из ваших партий. Осталось решить с первой попытки: { $count }.

## Review

review-game = Разобрать партию
review-line = Разобрать этот вариант
find-game = Выбрать партию…
find-game-tip = Открыть файл или прошлую партию
variation-from = Вариант с хода { $number }
reviewing = Идёт разбор партии…
move-values = Оценки ходов
move-values-legend = Закрашенные клетки доказаны: победа (+) или поражение (−) не позже этого хода либо ничья (=). Проценты — оценка движка. На большой доске показаны лучшие ходы. Наведите, чтобы увидеть вариант.
values-few-hold = Проигрыш не доказан только для отмеченных ходов ({ $count }). Все остальные проигрывают.
values-all-lose = Проигрывает любой ход. Отмечены самые долгие из найденных защит.
move-numbers = Номера ходов
other-lines-tip = Перейти к этому варианту. Нынешний сохранится.
rejoin = К самой партии
rejoin-tip = Вернуться к главной линии. Нынешняя сохранится как вариант.
moves = Ходы
no-moves = Ходов пока нет.
move-tip = Показать позицию после этого хода
move-with-others-tip = Показать позицию после этого хода. У него есть варианты.
move-pass = пас
move-swap = обмен
move-keep = без обмена
move-add-two = ещё два
move-offer-ten = десять ходов
move-offer = вариант { $cell }
moves-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
    }
graph-tip = Чей перевес был после каждого хода. Щёлкните, чтобы перейти.
decisive-move = Ход, решивший партию
no-decisive-move = Решающего хода в партии не было.
no-mistakes = Ошибок не найдено.
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Грубая ошибка
played-move = Ход { $number }: { $mark } на { $cell }.
move-by = Ход { $number }, { $player }:
show-move = Показать
show-move-tip = Перейти к этому ходу
try-again = Переиграть
try-again-tip = Найти ход лучше и проверить его
retry-prompt = Найдите ход получше за { $mark }
retry-help = Пробуйте любую клетку: партия не изменится.
retry-checking = Проверяем…
retry-right = Да, { $cell } — хороший ход
retry-closer = { $cell } лучше хода в партии, но есть ход сильнее
retry-same = { $cell } сыграно в партии. Попробуйте другой ход
retry-offered = { $cell } уже предложено. Попробуйте другой ход
retry-offer-prompt = Найдите предложение лучше, чем { $cell }
retry-value = После { $cell }: { $value }.
retry-wrong = Не { $cell }. Попробуйте ещё
back-to-review = Назад
back-to-review-tip = Вернуться к сыгранной партии
keep-attempt = Оставить
keep-attempt-tip = Добавить этот ход как вариант
refutation = Наказание
refutation-tip = Перейти к варианту, который опровергает этот ход
flaw-missed-win = Ход { $cell } упускает выигрыш в один ход.
flaw-missed-block = Ход { $cell } не закрывает линию, и соперник достраивает её на { $reply }.
flaw-allowed-win = После { $cell } соперник выигрывает сразу, ходом { $reply }.
flaw-made-line = Ход { $cell } строит линию, хотя была безопасная клетка.
flaw-allowed-double-threat = После { $cell } ход { $reply } создаёт двойную угрозу.
flaw-allowed-foul = После { $cell } ход { $reply } строит четвёрку.
flaw-allowed-forced-win = После { $cell } у соперника форсированный выигрыш, начиная с { $reply }.
flaw-missed-double-threat = Ход { $cell } упускает двойную угрозу.
flaw-missed-forced-win = Ход { $cell } упускает форсированный выигрыш.
flaw-wasted-threat = Ход { $cell } зря тратит угрозу, а защита на { $reply } помогает сопернику.
flaw-allowed-board = После { $cell } соперник берёт малую доску ходом { $reply }.
flaw-allowed-attack = Ход { $cell } отдаёт инициативу: соперник атакует ходом { $reply }.
flaw-missed-attack = Ход { $cell } прерывает атаку.
flaw-foul = Ход { $cell } запрещён.
flaw-ends-game = Ход { $cell } заканчивает партию вничью.
flaw-leaves-key-cell = Ход { $cell } оставляет сопернику ключевую клетку { $reply }.
flaw-leaves-key-cell-stones = Ход { $cell } оставляет сопернику ключевой пункт { $reply }.
flaw-weak-defence = Защита { $cell } слабее: соперник продолжает ходом { $reply }.
flaw-early-attack = Ход { $cell } атакует, но ответ { $reply } выгоден сопернику.
flaw-slow = Ход { $cell } ничем не грозит и даёт сопернику время на { $reply }.
flaw-weaker = Ход { $cell } допускает сильный ответ { $reply }.
chances-fall = Шансы падают примерно с { $before }% до { $after }%.
little-to-lose = Но шансов и до { $cell } было лишь около { $before }%.
better-wins = Лучше было { $better }, с выигрышем сразу.
better-wins-by-force = Лучше было { $better }, с форсированным выигрышем.
better-draws = Лучше было { $better }, сохраняя ничью.
better-blocks = Лучше было { $better }, закрывая линию соперника.
better-double-threat = Лучше было { $better }, с двойной угрозой.
better-stops-double-threat = Лучше было { $better }, не допуская двойной угрозы.
better-threatens = Лучше было { $better }, с угрозой выигрыша.
better-prepares = Лучше было { $better }, готовя двойную угрозу.
better-wins-board = Лучше было { $better }, забирая малую доску.
better-saves-board = Лучше было { $better }, спасая малую доску.
better-corners = Лучше было { $better }, оставляя сопернику лишь клетки, которые строят линию.
better-forces-foul = Лучше было { $better }, с четвёркой, которую чёрные могут закрыть только на { $point }, а это фол: { $foul }.
better-chances = Лучше было { $better }, с шансами около { $percent }%.
foul-kind-overline = длинный ряд
foul-kind-double-four = вилка 4×4
foul-kind-double-three = вилка 3×3
foul-played = Ход чёрных { $point } — фол: { $foul }.
foul-played-forced = Только ход { $point } закрывал четвёрку, но для чёрных это фол: { $foul }.
foul-forced = В итоге у чёрных остаётся только защита { $point }, а это фол: { $foul }.
foul-at-end = Партию закончил вынужденный фол: у чёрных оставалась только защита { $point }, а это { $foul }.
where-lost = Где была проиграна партия
where-losing = Почему позиция проиграна
defeat-move = Ход { $number }: { $mark } на { $cell }.
defeat-move-stones = Ход { $number }: { side-inside } сыграли { $cell }.
defeat-offer = Ход { $number }: чёрные предложили { $cell }, и белые выбрали этот ход.
defeat-colour = Выбор цвета: после хода { $number } не стоило играть за { $mark }.
defeat-colour-stones = Выбор цвета: после хода { $number } не стоило играть за { side-of }.
defeat-uneven-opening = Неравный дебют: после камня { $number } у { $mark } плохая позиция, а цвет выбирал соперник.
defeat-uneven-opening-stones = Неравный дебют: после камня { $number } у { side-of } плохая позиция, а цвет выбирал соперник.
defeat-opening = Уже после дебюта, по ход { $number }, позиция { $mark } была плохой.
defeat-opening-stones = Уже после дебюта, по ход { $number }, позиция { side-of } была плохой.
defeat-set-up = Уже начальная расстановка была плохой для { $mark }.
defeat-set-up-stones = Уже начальная расстановка была плохой для { side-of }.
defeat-start = На этой доске положение { $mark } хуже ещё до первого хода.
defeat-start-stones = На этой доске положение { side-of } хуже ещё до первого хода.
defeat-before-pass = Позиция { $mark } была плохой уже после паса на ходу { $number }, с которого начат разбор.
defeat-before-pass-stones = Позиция { side-of } была плохой уже после паса на ходу { $number }, с которого начат разбор.
defeat-small-steps = Решающего хода не было: шансы { $mark } таяли понемногу, с хода { $since } по ход { $number }.
defeat-small-steps-stones = Решающего хода не было: шансы { side-of } таяли понемногу, с хода { $since } по ход { $number }.
defeat-off-board = Поражение { $mark } не на доске: { $ending ->
    [resignation] сдача
    [time] просрочка времени
    [foul] нарушение
   *[other] результат из файла
} после хода { $number }.
defeat-off-board-stones = Поражение { side-of } не на доске: { $ending ->
    [resignation] сдача
    [time] просрочка времени
    [foul] нарушение
   *[other] результат из файла
} после хода { $number }.
standing-unknown = Шансы { $mark } были тогда около { $percent }%.
standing-unknown-stones = Шансы { side-of } были тогда около { $percent }%.
standing-loss = Отсюда { $mark } проигрывает при лучшей игре соперника.
standing-loss-stones = Отсюда { side-inside } проигрывают при лучшей игре соперника.
standing-draw = У { $mark } тогда ещё была ничья.
standing-draw-stones = У { side-of } тогда ещё была ничья.
standing-win = У { $mark } тогда был форсированный выигрыш.
standing-win-stones = У { side-of } тогда был форсированный выигрыш.
loss-proven = После хода { $number } проигрыш доказан.
worst-step = Больше всего стоил ход { $number }, { $cell }.
view-played = Сыграно: { $cell }
view-played-tip = Показать сыгранный ход и его последствия
view-better = Лучше: { $cell }
view-better-tip = Показать вместо него лучший ход

## Analysis

analysis = Анализ
lines-tip = { $count ->
    [one] Показать лучший вариант
    [few] Показать { $count } лучших варианта
   *[other] Показать { $count } лучших вариантов
    }
line-tip = Щёлкните, чтобы войти в этот вариант.
prove = Доказать
prove-tip = Искать доказательство победы, ничьей или поражения, сколько бы это ни заняло
analysis-state = { $turn } · { $detail }
analysis-depth = глубина { $depth } · { $speed } тыс./с
analysis-waits = думает компьютер
proving = доказываем, узлов: { $nodes }
proven = доказано: { $value }
not-proven = доказательство не найдено
answer-defences = Отвечать на мои защиты
answer-defences-tip = Сделайте любой ход за проигрывающую сторону, и на него будет дан выигрывающий ответ
comment = Комментарий к этой позиции
pen-move = Щелчок делает ход
pen-label = Щелчок ставит или убирает подпись
pen-triangle = Щелчок ставит или убирает треугольник
pen-square = Щелчок ставит или убирает квадрат
pen-circle = Щелчок ставит или убирает круг
pen-cross = Щелчок ставит или убирает крестик
label-text = Текст подписи, иначе A, B, C…
undo-edit = Отменить последнее удаление или подъём
now-a-copy = Теперь это копия. Сыгранная партия остаётся на вкладке «Партии».
deleted-moves = Удалено ходов: { $count }.
deleted-in-copy = { $deleted } { now-a-copy }
study-put-aside = Ваши правки прошлой партии сохранены на вкладке «Партии».
unsaved-tip = Правки не сохранены в файл. Они остаются здесь, а когда вы откроете другую партию, попадут на вкладку «Партии».
study-live = Разобрать вашу партию
study-live-tip = Открыть копию партии с вкладки «Игра»
play-from-here = Играть
play-from-here-tip = Играть с этой позиции на вкладке «Игра». Вы берёте сторону, чей ход.
from-database = База
from-database-tip = Партии из открытого файла
from-own-games = Ваши партии
from-own-games-tip = Партии, сыгранные здесь
open-database = Открыть базу…
games-legend = Ходы, число партий и очки { $mark }.
own-games-legend = Ходы в ваших партиях и очки { $mark }.
no-games-here = В базе нет партий с этой позицией.
no-own-games-here = В ваших партиях такой позиции не было.
games-rule-assumed = В части этих партий правило не указано, для них принято текущее.
under-other-rules = Не учтены партии по другим правилам: { $count }.
games-end = конец
continuation = { $move }. Партий: { $count }. Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
list-games = Открыть одну из партий ({ $count })…
list-games-tip = Список партий с этой позицией, в том числе повёрнутой или отражённой
explore-games = Изучить дебюты
explore-games-tip = Посмотреть ходы этих партий, начиная с пустой доски
explore-from-start = Начать с пустой доски
explore-from-start-tip = Поставить доску, на которой сыграны партии базы

## The editor

set-up = Расставить…
editor-title = Расстановка позиции
close-editor = Закрыть редактор
tool-in-turn = Ставить за обе стороны по очереди. Второй щелчок стирает.
tool-place = Ставить только за одну сторону: { $side }
tool-erase = Стирать
set-turn-tip = Чей сейчас ход
turn-board = Повернуть позицию
mirror-columns = Отразить слева направо
mirror-rows = Отразить сверху вниз
shift-left = Сдвинуть влево
shift-up = Сдвинуть вверх
shift-down = Сдвинуть вниз
shift-right = Сдвинуть вправо
undo-change = Отменить последнее изменение
redo-change = Вернуть изменение
paste-diagram = Вставить текстовую диаграмму, позицию или ходы
mark-counts = X: { $x }. O: { $o }.
set-up-is-over = В этой позиции партия уже окончена.
board-and-rule = Доска и правила
analyse = Анализ
analyse-tip = Показать лучшие варианты движка  (A)
play-set-up = Сыграть её
play-set-up-tip = Вы играете за сторону, чей сейчас ход

## Diagrams

diagram-title = Диаграмма
diagram-look-clean = Чисто
diagram-look-clean-tip = X и O на белом
diagram-look-paper = Карандаш
diagram-look-paper-tip = X и O от руки
diagram-look-wood = Камни
diagram-look-wood-tip = Чёрные и белые камни на дереве
diagram-caption = Подпись
diagram-crop = Обрезать пустое
diagram-crop-tip = Не показывать пустую часть доски
diagram-numbers-tip = Пронумеровать ходы
diagram-from = с номера
diagram-from-tip = Более ранние ходы без номеров; отсюда же начинается анимация
diagram-to = до хода
diagram-to-tip = Последний показанный ход
copy-picture = Картинка
copy-picture-tip = Скопировать картинку для документа или чата
copy-text = Текст
copy-text-tip = Скопировать диаграмму из букв и точек для форума
save-picture = Сохранить…
save-picture-tip = Сохранить картинку в PNG или SVG
save-animation = Анимация…
save-animation-tip = Сохранить ходы как анимацию GIF
copied-picture = Картинка скопирована.
copied-diagram = Диаграмма скопирована как текст.

## The tree

position = Позиция
position-tip = Перебор из игровой позиции
any-tree = Любое дерево
any-tree-tip = Перебор дерева с числами в листьях, как в учебнике
tree-text-tip = Дерево в виде вложенных списков его листьев
not-a-tree = Это пока не дерево: { $cause }.
root-max = В корне MAX
root-max-tip = Корень выбирает наибольшую оценку
root-min = В корне MIN
root-min-tip = Корень выбирает наименьшую оценку
selected-node = Узел { $node }. Чтобы изменить другой, щёлкните по нему.
leaf-tip = Число в листе
add-child = Добавить потомка
remove-node = Удалить узел со всеми потомками
move-left = Сдвинуть узел влево
move-right = Сдвинуть узел вправо
random-tree = Случайное дерево
tree-depth = Глубина
tree-depth-tip = Число уровней под корнем
branching = Ветвление
branching-tip = Число потомков у каждого узла
seed = Зерно
seed-tip = Одно и то же зерно даёт одни и те же деревья
new-seed = Взять случайное зерно
exercise-code = Код этого задания: { $code }.
editor-tip = Щелчок ставит X, второй — O, третий стирает
editor-play-tip = Щелчок делает ход
impossible = Такой позиции не бывает: { $cause }.
example-paper = Победа в один ход
example-ordering = Порядок ходов
example-table = Повторы позиций
example-deepening = Углубление
example-pruning = Отсечения
examples = Примеры
examples-tip = Небольшие учебные позиции
example-horizon = Скрытая вилка
use-game = Из партии
use-game-tip = Взять позицию из партии. Рейтинговая партия перестанет быть рейтинговой.
lab-spares-game = Ваша партия рейтинговая, поэтому её позиция сюда не перенесена.
clear = Очистить доску
move-order = Порядок ходов
order-rows = По строкам
order-rows-tip = С левого верхнего угла
order-best-first = С лучших
order-best-first-tip = Сначала победы, защиты и сильные клетки. Это догадка: обычно отсечений больше, но не в каждой позиции
order-worst-first = С худших
order-worst-first-tip = В обратном порядке. Обычно отсечений меньше, но не в каждой позиции
tree-order-rows = Как записано
tree-order-rows-tip = Слева направо
tree-order-best-first = С лучших
tree-order-best-first-tip = Потомки упорядочены по точным оценкам, которых настоящий перебор заранее не знает
tree-order-worst-first = С худших
tree-order-worst-first-tip = В обратном порядке
ties-cut = Отсекать при α ≥ β
ties-cut-tip = Равенство тоже отсекает, как в статье
ties-search = Отсекать при α > β
ties-search-tip = Равенство не отсекает, как в некоторых курсах
use-table = Таблица транспозиций
use-table-tip = Запоминать оценки позиций и не считать заново, когда к ним приводит другой порядок ходов
deepen = Итеративное углубление
deepen-tip = Перебирать на один полуход, затем на два и так далее, начиная с лучшего хода прошлого прохода
with-table = С таблицей транспозиций
without-table = Без таблицы
with-passes = Проход за проходом
without-passes = За один проход
beside = Рядом: { $search }
beside-nothing = Сравнить с…
beside-tip = Показать рядом другой перебор того же дерева
search-count = { $search }: { $nodes }
pass = Глубина { $depth }
pass-done = Глубина { $depth }: { $cell }, { $nodes }
pass-tip = Перейти к концу этого прохода
scoring = Оценка победы
scoring-paper = ±1
scoring-paper-tip = +1 за победу X и −1 за победу O
scoring-distance = Раньше — лучше
scoring-distance-tip = Ещё по очку за каждую свободную клетку
levels = Видно уровней
levels-tip = Сворачивает и разворачивает всё дерево. Щелчок по узлу — только его.
export-tree = Сохранить дерево…
caption-depth = глубина { $depth }
caption-game = { $game } { $width } × { $height }, { $k } в ряд
caption-step = шаг { $step } из { $steps }
caption-score = оценка { $score }
caption-unfinished = не окончено
caption-scores = Оценки даны за X.
caption-triangles = Узлы MAX смотрят вверх, узлы MIN — вниз.
caption-chosen = Зелёным выделен выбранный вариант.
caption-best = лучший ход { $cell }, оценка { $score }
caption-truncated = записано не всё
caption-pruning = ≤ и ≥ обозначают границы; серые ходы отсечены, так как α { $sign } β.
caption-cut = отсечён
caption-more = скрыто
nodes-count = { $count ->
    [one] { $nodes } узел
    [few] { $nodes } узла
   *[other] { $nodes } узлов
    }
nodes-at-least = узлов: более { $nodes }
cap-reached = Запись остановлена (узлов: { $cap }), а подсчёт шёл дальше.
play-tip = Запустить или остановить показ  (Пробел)
speed = { $steps }/с
speed-tip = Шагов в секунду. Щёлкните, чтобы изменить.
scrub-tip = Шаг перебора
step-start-max = Перебор начинается: ходит { $mark }, ему нужна наибольшая оценка, поэтому это уровень { $level }.
step-start-min = Перебор начинается: ходит { $mark }, ему нужна наименьшая оценка, поэтому это уровень { $level }.
step-root-max = Перебор начинается с узла A, где MAX ищет наибольшую оценку.
step-root-min = Перебор начинается с узла A, где MIN ищет наименьшую оценку.
step-leaf = Узел { $cell } — лист, его оценка равна { $score }.
step-recalled = Эта позиция уже встречалась после ходов { $node }, поэтому таблица сразу даёт { $score }.
step-recalled-unseen = Эта позиция уже встречалась, поэтому таблица сразу даёт { $score }.
step-pass = Начинается проход на глубину { $depth }. Первым идёт { $cell } — лучший ход прошлого прохода.
step-pass-done = Проход на глубину { $depth } окончен, его лучший ход — { $cell }.
step-cut = α = { $alpha } { $sign } β = { $beta }: у { $level } выше уже есть выбор не хуже, поэтому { $count ->
    [1] оставшийся ход отсекается
    [one] отсекается оставшийся { $count } ход
    [few] отсекаются оставшиеся { $count } хода
   *[many] отсекаются оставшиеся { $count } ходов
    }.
step-try = { $mark } пробует ход { $cell }, и перебор спускается на уровень ниже.
step-try-window = { $mark } пробует ход { $cell } и передаёт вниз α = { $alpha } и β = { $beta }.
step-won = { $mark } собрал линию, поэтому оценка позиции равна { $score }.
step-lost = { $mark } собрал линию и проиграл, поэтому оценка позиции равна { $score }.
step-drawn = Ходов больше нет, а линию никто не собрал: оценка позиции 0.
step-repeated = Позиция повторилась в третий раз, поэтому её оценка 0.
step-horizon = Достигнут предел глубины, поэтому вместо перебора берётся приблизительная оценка: { $score }.
step-improve = Ход { $cell } даёт { $score } — пока это лучшее для { $level }.
step-improve-window = Ход { $cell } даёт { $score } — пока это лучшее для { $level }; теперь α = { $alpha }, β = { $beta }.
step-keep = Ход { $cell } даёт { $score }, а это для { $level } не лучше, чем { $best }.
step-return = { $level } сравнил свои ходы и возвращает { $score }.
step-return-bound = { $level } возвращает { $score }: это лишь граница, потому что здесь или ниже были отсечения.
step-done = Перебор окончен: { $mark } выбирает ход { $choice } с оценкой { $score }.
node-root = Корень
node-ahead = Перебор сюда ещё не дошёл.
node-open = Перебор сейчас внутри этого узла.
node-exact = Точная оценка: { $score }.
node-bound = Оценка { $score }. Точное значение ни на что не влияет.
node-tip = Узлов ниже: { $nodes }. Щелчок сворачивает и разворачивает, правый щелчок — переход к этому шагу.
node-guess = Оценка { $score } приблизительная. Щёлкните, чтобы увидеть, из чего она сложилась.
node-edit-tip = Щелчок выбирает узел для правки, правый щелчок переходит к его шагу.
left-out-tip = Скрытые ходы. Щёлкните, чтобы показать все.
thousands = { $count } тыс.
copied-tree = Дерево скопировано.
guess-title = Из чего сложилась оценка
guess-method = Считаются линии, которые сторона начала и ещё может достроить: 1 за один знак, 4 за два, 16 за три и так далее.
guess-total = { $mark }: { $total }
guess-lines = { $lines } × { $worth } за { $marks ->
    [one] один знак
    [few] { $marks } знака
   *[many] { $marks } знаков
    }
guess-sum = { $x } − { $o } = { $balance }. В сотых долях это { $score }, так что любая настоящая победа весит больше.
guess-sum-large = { $x } − { $o } = { $balance }. До 50 счёт идёт в сотых долях, а дальше растёт всё медленнее, чтобы настоящая победа весила больше: { $score }.
guess-misere = В этой игре считаются клетки, куда сторона ещё может безопасно пойти, за вычетом начатых ею линий. Выходит { $score }.
guess-gravity = В этой игре считаются открытые линии по числу знаков и угрозы с учётом их строки. Выходит { $score }.
guess-vanishing = В этой игре считаются открытые линии из знаков, которые переживут следующий ход. Выходит { $score }.
guess-ultimate = В этой игре шансы сторон на малых досках перемножаются вдоль восьми линий. Выходит { $score }.

## Practice

name-root = «корень»
name-line = «{ $moves }»
fault-empty = Ошибок пока нет. Дальше — оценка узла { $node }.
fault-empty-window = Ошибок пока нет. Дальше — α и β на выходе из узла { $node }.
fault-unreadable = Запись в узле { $node } — не число. Пишите так: 3, <=3, >=3, inf или -inf.
fault-value-max = В узле { $node } выбирает MAX и берёт наибольшее из чисел { $seen }. Это { $score }, а не { $given }.
fault-value-min = В узле { $node } выбирает MIN и берёт наименьшее из чисел { $seen }. Это { $score }, а не { $given }.
fault-value-cut-max = В узле { $node } MAX до отсечения видит только { $seen }. Он возвращает наибольшее, { $score }, а не { $given }.
fault-value-cut-min = В узле { $node } MIN до отсечения видит только { $seen }. Он возвращает наименьшее, { $score }, а не { $given }.
fault-value-hard = До сих пор вместо оценки за пределами окна вы возвращали α или β (fail-hard). В узел { $node } приходят α = { $alpha } и β = { $beta }, а видит он { $seen }. Поэтому он возвращает { $score }, а не { $given }.
fault-value-soft = До сих пор вы возвращали лучшую из увиденных оценок, даже за пределами окна (fail-soft). Держитесь одного способа: узел { $node } видит { $seen } и возвращает { $score }, а не { $given }.
fault-sign-at-most = Число в узле { $node } верное, а знак — нет. Перебор показывает лишь, что MAX не получит здесь больше, поэтому оценка ≤ { $score }.
fault-sign-at-least = Число в узле { $node } верное, а знак — нет. Перебор показывает лишь, что MAX не получит здесь меньше, поэтому оценка ≥ { $score }.
fault-never-visited = Узел { $node } отсечён: перебор в него не заходит, и оценки у него нет.
fault-sign-exact = Оценка узла { $node } равна ровно { $score }: отсечения на неё не влияют, и знак не нужен.
fault-own-max = В узел { $node } приходит α = { $first }, и MAX повышает её, если среди чисел { $seen } есть большее. В конце α = { $last }, а не { $given }.
fault-own-min = В узел { $node } приходит β = { $first }, и MIN понижает её, если среди чисел { $seen } есть меньшее. В конце β = { $last }, а не { $given }.
fault-inherited = В узел { $node } приходит { $letter } = { $first }, а узел { $level } никогда не меняет { $letter }. Поэтому остаётся { $first }, а не { $given }.
fault-cut-minimax = Минимакс ничего не отсекает и заходит в узел { $node } тоже.
fault-cut-first = Перебор заходит в узел { $node }: это первый ход из узла { $parent }, а отсекать можно, только увидев хотя бы одну оценку.
fault-cut-tie = Перебор заходит в узел { $node }: в этот момент α = β = { $alpha }, а равенство здесь не отсекает.
fault-cut = Перебор заходит в узел { $node }: в этот момент в узле { $parent } α = { $alpha } и β = { $beta }, а для отсечения нужно α { $sign } β.
fault-missed-cut = Ход в узел { $node } отсекается. К этому моменту в узле { $parent } α = { $alpha } { $sign } β = { $beta }: у { $level } выше уже есть выбор не хуже, и остальное здесь ничего не изменит.
ask-go-on = Что произойдёт дальше в узле { $node }?
ask-window = Какие α и β узел { $node } передаст в узел { $child }?
ask-weigh = Из узла { $child } вернулось { $score }. Что произойдёт в узле { $node }?
ask-return = Все ходы рассмотрены. Что вернёт узел { $node }?
predict-visit = Попробует { $move }
predict-cut = Отсечёт остальное
predict-take = Лучшая оценка станет { $score }
predict-keep = Лучшая оценка останется { $score }
predict-return = Вернёт { $score }
reason-go-on = α = { $alpha }, β = { $beta }. Для отсечения нужно α { $sign } β, поэтому перебор продолжается.
drill-fill-in = Заполнить
drill-fill-in-tip = Заполнить всё дерево и проверить
drill-steps = По шагам
drill-steps-tip = На каждом шаге отвечать, что будет дальше
ask-windows = Вписывать также α и β
ask-windows-tip = Значения α и β на выходе из каждого узла
enter-code = Код с листа задания
enter-code-tip = Код с листа открывает то же задание
practice-over = Партия окончена, перебирать нечего.
practice-too-large = Для практики нужно дерево не больше { $limit } узлов. Уменьшите дерево или возьмите готовое.
practise-tree = Случайное дерево
practise-tree-tip = Дерево с числами, как на листе задания
practise-position = Небольшая позиция
practise-position-tip = Позиция с рисунка 1 статьи
practice-task = Слева направо впишите в каждый узел оценку, которую он возвращает; границу можно записать как <=3 или >=3. Отметьте точки на ходах, отсечённых при α { $sign } β.
practice-task-minimax = Впишите в каждый узел его минимаксную оценку, от листьев к корню.
practice-right = Всё верно. Отлично!
practice-solution = Это решение. Ваша работа сохранена: чтобы вернуться к ней, нажмите «Решение» ещё раз.
check = Проверить
practice-answer = Решение
practice-answer-tip = Показать решение или вернуться к своей работе
new-tree = Новое дерево
new-tree-tip = Другое случайное дерево
erase-work = Стереть всё вписанное
work-erased = Ваши ответы стёрты.
exercise-left = Ваши ответы остались в предыдущем упражнении.
earlier-exercises = Прежние упражнения
earlier-exercises-tip = Вернуться к упражнению, которое вы уже решали
tree-replaced = Ваше дерево заменено.
position-replaced = Ваша позиция заменена.
node-removed = Узел { $node } удалён.
box-value = Оценка узла { $node }
box-alpha = α на выходе из узла { $node }
box-beta = β на выходе из узла { $node }
box-cut = Отсечь ход в узел { $node }
quiz-question = { $number } из { $total }. { $question }
quiz-choice-tip = Выбрать этот ответ  ({ $key })
quiz-right = Верно. { $reason }
quiz-wrong = Нет. { $reason }
quiz-next = Дальше
quiz-over = Перебор окончен. Верных ответов: { $right } из { $total }.
quiz-again = Ещё раз
quiz-again-tip = Пройти то же дерево заново

## Homework

sheet-title = Альфа-бета-отсечение
sheet-mark = Вариант { $number } · { $code }
sheet-name = Имя
sheet-task = Обойдите дерево алгоритмом альфа-бета слева направо. Корень — узел { $level }; узлы MAX смотрят вверх, узлы MIN — вниз. Отсекайте при α { $sign } β. В каждый посещённый узел впишите оценку, которую он возвращает, а под ним — α и β на этот момент. Зачеркните все отсечённые ветви.
sheet-value = Оценка корня
sheet-best = Выбор корня
sheet-pruned = Непросмотренные листья
sheet-check = Чтобы проверить себя, откройте Tic-Tac-Tree, вкладку «Опыты», страницу «Практика» и введите код { $code }.
key-title = Альфа-бета-отсечение: ответы
key-legend = Двумя штрихами отмечены ветви, отсечённые при α { $sign } β, жирной линией — лучшая игра. Знаки ≤ и ≥ стоят при оценках-границах; число без знака тоже верно. При отсечении засчитываются также α и β до последнего обновления. Оценки, ограниченные α и β (fail-hard), тоже верны, если так во всём дереве.
key-number = №
key-code = Код
key-value = Оценка
homework = Домашняя работа…
homework-tip = Составить свой вариант для каждого и ответы для преподавателя
homework-title = Домашняя работа
homework-intro = Каждый получит своё дерево одной и той же сложности. Ответы сохраняются в отдельный файл.
class = Список группы
class-tip = По одному имени в строке или строки из журнала; можно оставить пустым
open-class = Открыть список…
open-class-tip = Текстовый файл с именами или журнал в CSV. Печатаются только имена
format-class = Списки (текст, CSV)
sheet-count = Вариантов
sheet-count-tip = Сколько вариантов составить без имён
class-size-from = Вариантов: { $count }. На первом — { $name }.
class-left-out = Считается заголовком или итогом: { $rows }.
class-replaced = Ваш список класса заменён.
seed-replaced = Прежнее значение: { $seed }.
class-columns = Столбцы с именем
class-columns-unclear = В каких столбцах имена? Остальное не печатается.
class-column-tip = Печатать этот столбец на листах
homework-backup = Прежний файл сохранён как { $backup }.
class-charset = Кодировка: { $charset }
class-charset-tip = Если имена выглядят неверно, выберите другую кодировку
not-a-class = Список не подходит: { $cause }.
homework-trees = Деревья
sheet-language = Язык листов
homework-save = Сохранить в PDF…
homework-save-tip = Сохранить варианты, а рядом с ними — ответы
homework-busy = Подождите…
homework-saved = Варианты сохранены в { $file }, ответы — в { $key }.
unprintable = Ни в одном шрифте на этом компьютере нет всех букв имени «{ $name }». Имён с пропусками: { $count }.

## Lessons

lessons = Уроки…
lessons-tip = Открыть урок или сохранить это дерево как слайд
lessons-title = Уроки
slide-place = { $number }/{ $total } · { $title }
slide-entry = { $number }. { $title }
open-slide = Открыть урок с этого слайда
raise-slide = Поднять слайд выше
remove-slide = Удалить слайд
close-lesson = Закрыть урок
leave-projector = Выйти из полноэкранного режима
new-slide = Новый слайд
new-slide-intro = Он сохранит дерево как есть, с настройками и текущим шагом.
which-lesson = Урок, в который попадёт слайд
new-lesson = Новый урок
lesson-name = Название урока
slide-title = Заголовок слайда
slide-note = Пояснение, если нужно
add-slide = Добавить слайд
add-slide-tip = Нужны название урока и заголовок
slide-added = Слайд добавлен в урок «{ $lesson }».
slide-removed = Слайд «{ $title }» удалён.
lesson-removed = Урок «{ $lesson }» удалён вместе с последним слайдом.
paper = Статья
paper-tip = Урок по статье: от рисунка 1 до таблицы 1
paper-figure = Рисунок 1: десять ситуаций
paper-figure-note = В ситуации 1 у X три хода. Первый сразу побеждает: это ситуация 2. После двух других, 3 и 4, O выигрывает в 5 и 7. Если же O выберет 6 или 8, X победит в 9 и 10.
paper-minimax = Минимакс
paper-minimax-note = Победа X стоит +1, победа O — −1. X выбирает наибольшую оценку, O — наименьшую. Пройдите по шагам: ситуации 3 и 4 получат −1, и X выберет 2.
paper-depth = Ограничение глубины
paper-depth-note = Ограничение глубины экономит время: остаток дерева заменяет приблизительная оценка. Но так можно упустить лучший ход. На глубине 1 O выбирает c3, а X закрывается на a1 и грозит сразу a2 и b1. Ничью даёт только ход на сторону.
paper-pruning = Альфа-бета-отсечение
paper-pruning-note = α — оценка, которую уже обеспечил себе X, β — та, которую обеспечил O. Вначале это −∞ и +∞. При α ≥ β остальные ходы отсекаются. После ситуации 2 α = +1, и хватает взгляда на 5 и 7, чтобы отсечь 6, 8, 9 и 10.
paper-gain = Тот же ход с меньшими затратами
paper-gain-note = Отсечения не меняют ни оценку корня, ни выбранный ход. Уже при четырёх свободных клетках они экономят большую часть узлов, и чем больше дерево, тем обычно больше выигрыш.
paper-table = Таблица 1: время поиска лучшего хода
paper-table-note = В статье оба алгоритма сравниваются по времени. Здесь они замерены на этом компьютере: в таблице — на пустой доске 3×3, на графике — по числу свободных клеток.

## The experiment

experiment-intro = За какое время каждый алгоритм находит лучший ход?
time-limit = Лимит времени
time-limit-tip = Более долгий запуск считается незавершённым
table-title = Эта позиция
sweep-title = По числу клеток
run-table = Замерить
run-table-tip = Запустить все алгоритмы на этой позиции ещё раз
run-sweep = Запустить
run-sweep-tip = Замерить заново с выбранным лимитом времени на 3×3, 4×4 и 5×5. Это займёт около минуты
stop = Стоп
stop-tip = Прервать замер и оставить готовые результаты
copy-table = Скопировать таблицу, чтобы вставить её в документ
copied-table = Таблица скопирована.
export-table = Сохранить в CSV или JSON
export-sweep = Сохранить график картинкой или все замеры в CSV или JSON
table-answer = Итог: { $value }. Лучший ход: { $cell }.
plot-title = { $measure } по числу свободных клеток: { $board }
sweep-legend = Медианы и разброс по пяти случайным позициям, шкала логарифмическая. Линия обрывается там, где большинство запусков заняло больше { $limit }.
free-cells = Свободных клеток
plot-point = { $method }, свободно { $free }: { $figure }
column-algorithm = Алгоритм
column-value = Итог
column-move = Ход
column-nodes = Узлы
column-nodes-tip = График числа просмотренных позиций
column-time = Время
column-time-tip = График затраченного времени
column-speedup = Ускорение
column-milliseconds = Время, мс
column-in-milliseconds = { $method }, мс
column-in-nodes = { $method }, узлов
column-pruning-speedup = Ускорение альфа-беты
series-tip = Показать или скрыть эту линию здесь и при сохранении
method-minimax = Минимакс
method-minimax-tip = Просматривает все позиции
method-alpha-beta = Альфа-бета
method-alpha-beta-tip = Отсекает ветви, которые не влияют на выбор
method-alpha-beta-ordered = α-β с упорядочиванием
method-alpha-beta-ordered-tip = Альфа-бета, которая начинает с сильных ходов
method-alpha-beta-table = α-β с таблицей транспозиций
method-alpha-beta-table-tip = То же с таблицей уже встреченных позиций
method-solver = Решатель
method-solver-tip = Программа доказательств, которой пользуется Мастер
unit-microseconds = { $amount } мкс
unit-milliseconds = { $amount } мс
unit-seconds = { $amount } с

## Games and files

open = Открыть…
save = Сохранить
save-as = Сохранить как…
paste = Вставить
image = Диаграмма…
copy-moves = Скопировать ходы
copy-position = Скопировать позицию
copy-position-tip = Скопировать позицию
copied-moves = Ходы скопированы.
copied-game = Партия скопирована в SGF: одних ходов для неё мало.
copied-position = Позиция скопирована.
results = Результаты
own-games = Ваши партии
own-games-tip = Партии, сыгранные и разобранные здесь
no-results = Доиграйте партию с компьютером, и она будет учтена здесь.
copy-of = Копия: { $title }
from-position = С позиции: { $title }
own-analysis = Ваш разбор
results-won = В
results-drawn = Н
results-lost = П
results-tip = Победы, ничьи и поражения
no-games = Здесь появятся ваши партии.
drop-a-file = Файл с партией можно перетащить в окно.
mixed-players = Игроки менялись
origin-set-up = С заданной позиции
origin-file = Из файла
reopen-tip = Открыть эту партию
damaged = Повреждён
pick-game = Какую партию открыть?
pick-again = Другая партия из { $count }…
search-games = Поиск по игроку, турниру или году
any-result = Любой итог
any-result-tip = В том числе неоконченные партии
games-found = Партий: { $count } из { $total }
games-found-many = Партий: { $count } из { $total }. Показаны первые { $shown }; остальные найдёт поиск.
reading-file = Читаем партии…
untitled = Партия { $number }
saved = Файл { $file } сохранён.
saved-without = Файл { $file } сохранён без { $what }: для этого нужен формат SGF.
saved-with-backup = Файл { $file } сохранён. Прежнее содержимое осталось в { $backup }.
save-as-sgf = Файл { $file } не вмещает эту партию целиком и оставлен как есть. Сохраните её в SGF.
saved-beside = Эту партию в файле { $file } изменила другая программа, поэтому теперь в нём обе версии.
listed = { $first }, { $next }
omission-variations = вариантов
omission-comments = комментариев
omission-exact-rule = правила «ровно пять»
omission-details = даты, турнира или указанного результата
omission-undone = отменённых ходов
omission-caro-rule = правила каро, где длинный ряд побеждает
dismiss = Скрыть
choose-open = Открыть партию
choose-save = Сохранить как
format-games = Партии и базы
format-any = Все файлы
format-sgf = SGF: любая доска, варианты и комментарии
format-psq = psq: только ходы, пять в ряд
format-png = Картинка PNG
format-svg = Картинка SVG, чёткая при любом размере
format-gif = Анимация GIF
format-dot = Граф для Graphviz
format-json = JSON, для программ
format-csv = CSV, для электронных таблиц
format-pdf = PDF, для печати

## Options

theme = Тема
theme-light = Светлая
theme-dark = Тёмная
look = Доска
look-clean = Строгая
look-clean-tip = Ровные линии и знаки
look-paper = Карандашом
look-paper-tip = От руки, на бумаге в клетку
stones = Камни в гомоку
stones-tip = В пять в ряд играют чёрными и белыми камнями на деревянной доске
as-system = Авто
as-system-tip = Как в системе
language = Язык
scale = Масштаб
scale-tip = Размер текста и кнопок  (Ctrl +, Ctrl −)
sound = Звук
reduced-motion = Без анимации
reduced-motion-tip = Знаки появляются сразу, ничто не падает, не прыгает и не летает
shortcuts = Горячие клавиши
about = Tic-Tac-Tree { $version }
stored-in = Партии хранятся в { $folder }

## Shortcuts

key-space = Пробел
keys-cursor = Двигать курсор по доске
keys-place = Поставить знак под курсором
keys-level = Выбрать сложность
keys-tabs = Переключить вкладку
keys-focus = Перебрать кнопки и вернуться к доске
keys-step = В разборе и дереве: шаг назад и вперёд. С Shift: двигать курсор или вид
keys-branch = В разборе: другой ход вместо последнего
do-new-game = Начать новую партию
do-gallery = Выбрать игру
do-undo = Отменить свой последний ход
do-redo = Вернуть отменённый ход
do-hint = Подсказать ход и объяснить его
do-move-now = Поторопить компьютер
do-pause = Приостановить компьютер или продолжить игру
do-swap = Сменить сторону и начать заново
do-quit = Выйти. Все партии сохраняются.
do-game-settings = Игроки, стороны, часы и дебют
do-review = Разобрать партию
do-analyse = Включить или выключить анализ
do-edit = Расставить позицию
do-rejoin = Вернуться из варианта на главную линию
do-promote = Поднять вариант на один уровень
do-delete = Удалить этот ход и всё после него
do-values = Показать оценку каждого хода
do-numbers = Показать номера ходов на доске
do-first = В начало
do-back = Шаг назад
do-forward = Шаг вперёд
do-last = В конец
do-play-search = В дереве: запустить или остановить показ
do-fold = В дереве: свернуть или развернуть текущий узел либо раскрыть его оценку
do-project = В опытах: на весь экран, для проектора
do-last-slide = В уроке: предыдущий слайд
do-next-slide = В уроке: следующий слайд
do-check = В практике: проверить или перейти к следующему вопросу
do-zoom = В дереве: масштаб
do-next-cut = К следующему отсечению или повтору в дереве
do-fit = Вписать дерево в окно
do-open = Открыть партию или базу
do-save = Сохранить партию в её файл
do-save-as = Сохранить партию в другой файл, SGF или psq
do-image = Экспортировать диаграмму доски или картинку дерева
do-copy = Скопировать ходы
do-paste = Вставить позицию, текстовую диаграмму, ходы или партию
do-larger = Увеличить интерфейс
do-smaller = Уменьшить интерфейс
do-theme = Переключить светлую и тёмную тему
do-mute = Включить или выключить звук
do-help = Показать горячие клавиши

## Problems

verbatim = { $text }
cannot-open = Не удалось открыть { $file }: { $cause }.
opened-without = Не прочитано партий: { $count }. Первая из них — { $cause }.
which-charset = Кодировка файла. Выберите другую, если имена или комментарии искажены
charset-name = { $charset ->
    [UTF-8] Юникод: UTF-8
    [GBK] Китайская упрощённая: GBK
    [Big5] Китайская традиционная: Big5
    [Shift_JIS] Японская: Shift_JIS
    [EUC-KR] Корейская: EUC-KR
    [windows-1250] Центральноевропейская: windows-1250
    [windows-1251] Кириллица: windows-1251
    [windows-1252] Западноевропейская: windows-1252
    [windows-1254] Турецкая: windows-1254
    [windows-1257] Балтийская: windows-1257
    [windows-1258] Вьетнамская: windows-1258
    [KOI8-R] Кириллица: KOI8-R
   *[other] Кодировка: { $charset }
}
opened-garbled = Часть текста не в той кодировке, которая указана в файле, поэтому имена и комментарии могут быть искажены. Ходы целы. При разборе можно выбрать другую кодировку.
cannot-save = Не удалось сохранить { $file }: { $cause }.
cannot-paste = В буфере обмена нет партии, позиции или ходов ({ $cause }).
cannot-keep = Не удалось записать { $file }: { $cause }. Играть можно, но изменения не сохраняются.
set-aside = Файл { $file } повреждён ({ $cause }). Его копия — { $backup }.
left-alone = Файл { $file } не используется и оставлен как есть: { $cause }.
no-home = Нет папки для партий, поэтому ничего не сохраняется. Укажите её в TICTACTREE_HOME.
not-copied = Ничего не скопировано: система не даёт игре доступа к буферу обмена. Сохраните в файл.
no-font = Некоторые знаки показаны квадратами: в системе нет шрифта для них. Для китайского, японского и корейского установите, например, Noto Sans CJK и перезапустите игру.
no-file-dialog = В этой системе нет окна выбора файла. Установите zenity или xdg-desktop-portal. А пока партию можно вставить из буфера или указать файл в командной строке.
job-panicked = Фоновая задача прервалась из-за ошибки в Tic-Tac-Tree. Партия цела.
opponent-refused = Соперник не сделал ход: { $cause }. Выберите другую игру или другого соперника.
opponent-failed = Соперник не сделал ход: { $cause }. Чтобы спросить его снова, продолжите партию.
no-display = Для Tic-Tac-Tree нужен графический рабочий стол, а он не найден. Запустите игру в сеансе X11 или Wayland; на сервере установите xvfb и используйте xvfb-run. Если рабочий стол есть, установите libx11-6, libxcursor1, libxi6 и libxkbcommon-x11-0. Без окна работает tictactree-cli.
no-keyboard-library = Tic-Tac-Tree не может загрузить библиотеку клавиатуры. Установите libxkbcommon-x11-0 (в Fedora и Arch — libxkbcommon-x11).
no-graphics = Tic-Tac-Tree не нашёл подходящий видеоадаптер. Обновите видеодрайвер и попробуйте снова.
no-vulkan = Tic-Tac-Tree не нашёл подходящий видеоадаптер. Установите mesa-vulkan-drivers и libvulkan1: они работают и без видеокарты.
graphics-lost = Видеоадаптер перестал работать, и Tic-Tac-Tree пришлось закрыть. Запустите игру снова, чтобы продолжить партию. Если это повторяется, обновите видеодрайвер.
io-not-found = нет такого файла или папки
io-denied = нет доступа или папка только для чтения
io-full = на диске нет места
io-folder = это папка
io-not-folder = часть пути к нему — файл, а не папка
error-side = сторона { $side } вне пределов от 3 до 22
error-line-length = длина ряда { $k } вне пределов от 3 до 8
error-line-too-long = ряд из { $k } не помещается на стороне { $side }
error-off-board = клетка { $cell } за пределами доски
error-taken = клетка { $cell } уже занята
error-game-over = ход { $cell } сделан после конца партии
error-floating-move = под { $cell } есть свободная клетка
error-closed-board = { $cell } — на уже выигранной малой доске
error-wrong-board = { $cell } — не на той малой доске
error-no-pass = в этой игре нельзя пропускать ход
error-fixed-board = в эту игру не играют на доске { $board }
error-played-on-after-loss = { $mark } проиграл ещё до последнего хода
error-too-many-marks = у { $mark } больше трёх знаков
error-ages = перечислите знаки после @ от старых к новым: x../.o./..x@a3,b2,c1
error-next-board = укажите в конце малую доску для хода: от @a1 до @c3 или @any
error-two-owners = на малой доске { $cell } линия есть у обеих сторон
error-suffix = в этой игре после строк позиции не ставят @
error-psq-rule = psq хранит только пять в ряд; выберите SGF
error-cell = «{ $text }» — не клетка вроде b2
error-empty-position = текста нет
error-symbol = в строке { $row } стоит «{ $symbol }» вместо x, o или точки
error-ragged = в строке { $row } клеток: { $found }, а в первой — { $expected }
error-row-numbers = за строкой { $before } идёт строка { $after }: одна пропущена или стоит не на месте
error-counts = знаков X — { $x }, O — { $o }, а X должно быть столько же или на один больше
error-counts-o-first = у X знаков: { $x }, у O: { $o }, но начинает O, и у него должно быть столько же или на один больше
error-two-winners = выигрышная линия есть у обеих сторон
error-played-on = { $mark } победил ещё до последнего хода
error-separate-lines = у { $mark } линии, которые нельзя собрать одним ходом
error-one-row = в ней одна строка; разделите строки знаком «/»
error-in-game = партия { $game }, строка { $line }: { $cause }
error-at-line = строка { $line }: { $cause }
error-in-list = ход { $number }: { $cause }
error-unclosed = файл обрывается посреди партии
error-malformed = здесь недопустимо «{ $text }»
error-out-of-turn = { $mark } ходит вне очереди
error-late-set-up = знаки ставятся или снимаются после первого хода
error-other-game = GM[{ $game }] — это другая игра
error-newer = он создан более новой версией Tic-Tac-Tree
error-too-deep = вложенность вариантов больше { $limit }
error-too-many-nodes = узлов больше, чем { $limit }
error-too-many-games = партий больше, чем { $limit }
error-too-large = он больше { $limit } МиБ
error-empty-file = файл пуст
error-unknown-format = это не файл партии известного нам формата и не список ходов
error-at-byte = байт { $offset }: { $cause }
error-cut-short = файл оборван
error-move-count = в файле заявлено ходов: { $stated }, а записано: { $found }
error-link = в ссылке нет ходов, только адрес партии на сайте; скачайте партию там и откройте файл
error-xml = XML повреждён ({ $cause })
error-no-games = в файле нет партий
error-renju-line = в рэндзю всегда собирают пять в ряд
error-opening = дебютный регламент сейчас не разрешает { $cell }
error-extension = имя должно оканчиваться на одно из: { $choices }
error-psq-k = psq хранит только пять в ряд, а не { $k }; выберите SGF
error-psq-set-up = psq не хранит расставленную позицию; выберите SGF
error-psq-turn-order = psq не хранит пропуск хода и партии, которые начинает O; выберите SGF
error-psq-in-place = psq не вмещает эту партию целиком; выберите SGF
error-not-utf8 = его текст не в кодировке UTF-8
error-exists = файл с таким именем уже есть; чтобы заменить его, введите имя полностью
error-json = здесь должен быть другой JSON
error-entries = не прочитано записей: { $count }; остальные учтены
error-setting-values = неверное значение: { $names }; остальные настройки действуют
error-several-games = в нём несколько партий
error-at-column = строка { $line }, знак { $column }: { $cause }
error-no-list = дерево начинается со скобки, например [[3,12],[2,4]]
error-open-bracket = эта скобка не закрыта
error-wrong-bracket = список должна закрывать скобка { $bracket }
error-empty-list = этот список пуст
error-missing-leaf = перед этой запятой пропущено число
error-number = «{ $text }» — не число вроде 7 или -0.25 (до шести цифр и до трёх после точки)
error-trailing = дерево уже закончилось; всё оно должно стоять в одной паре скобок
error-tree-too-deep = уровней больше, чем { $limit }
error-code-length = В коде восемь букв и цифр, а здесь их { $count }.
error-code = Задания с таким кодом нет. Проверьте, нет ли опечатки.
error-not-text = это не текст; сохраните список в CSV или по одному имени в строке
error-no-names = в нём нет имён
error-too-many-names = имён больше, чем { $limit }
error-long-name = имя длиннее { $limit } знаков
error-broken-cell = не закрыта кавычка или в ячейке несколько строк

## Other programs

engines = Другие программы
engines-button = Другие программы…
engines-button-tip = Добавить движок гомоку или своего бота — в соперники или для подсказок
engines-about = Здесь может играть любой движок с протоколом Gomocup или бот на Python. Программа работает с вашими правами, поэтому добавляйте только те, которым доверяете.
engine-add = Добавить программу…
engine-add-tip = Выберите её файл. Она ненадолго запустится, чтобы назвать своё имя.
engine-choose = Выберите движок или бота
engine-trying = Спрашиваем имя…
engine-play = Играть
engine-play-tip = Сделать соперником. Чтобы смотреть игру двух программ, выберите обе на панели.
engine-hints = Подсказки
engine-hints-tip = Брать у неё подсказки в играх, которые она знает
engine-remove = Убрать из списка. Файл останется на месте.
engine-time = Секунд на ход
engine-time-tip = Программа, опоздавшая больше чем на секунду, проигрывает. С часами времени может быть меньше.
engine-messages = Сообщения
hint-suggested = { $name } советует ход { $cell } за { $mark }.
hint-suggested-stones = { $name } советует ход { $cell } за { side-of }.
engine-rows-turned = Программа считает ряды сверху; названия клеток приведены к этой доске.
engine-rows-unknown = Клетки названы так, как в программе: ряды могут считаться сверху.
engine-not-added = Не удалось добавить { $file }: { $cause }.
engine-no-program = это не исполняемая программа и не файл .py
engine-bad-path = в пути есть символы, которые нельзя сохранить
engine-unlisted = { $player } нет среди ваших программ. Добавьте её в окне «Другие программы» или выберите другого соперника.
engine-forfeits = { $player } проигрывает: { $cause }.
engine-no-hint = Вместо { $name } подсказывает Мастер: { $cause }.
engine-silent = программа не ответила за { $seconds } с
engine-ended = программа упала или завершилась
engine-last-words = { $cause }; её последняя строка — «{ $words }»
engine-flooded = программа вывела больше { $limit } МиБ за один ход
engine-no-move = вместо хода программа ответила «{ $answer }»
engine-off-board = программа пошла на { $answer }, за пределы доски
engine-taken = программа пошла на занятое поле { $cell }
engine-forbidden = программа пошла на { $cell }, а в рэндзю это фол
engine-other-game = другие программы играют только в «несколько в ряд»
engine-refused = программа не играет на этой доске или по этим правилам и ответила «{ $answer }»
engine-cannot-start = программа не запускается ({ $cause })

## Ссылки и резервные копии

do-share = Поделиться: скопировать ссылку
copied-link = Ссылка скопирована. Вставьте её в сообщение.
cannot-share = Ссылку сделать нельзя: { $cause }.
cannot-open-link = Не удалось открыть ссылку: { $cause }.
error-link-damaged = она повреждена или обрезана. Попросите её ещё раз и скопируйте целиком
error-link-newer = она создана более новой версией Tic-Tac-Tree
error-link-too-large = в ссылке помещается не больше { $limit } знаков, так что нужен файл
error-link-no-game = это ссылка на задачу, дерево, урок или партию с другом. Скопируйте её и нажмите «Вставить»
puzzle-unproven = Задачу из ссылки не удалось доказать, поэтому она не открыта.
puzzle-linked = Эта задача открыта по ссылке. На ваш рейтинг она не влияет.
keep-lesson = Сохранить
keep-lesson-tip = Добавить этот урок к своим
lesson-kept = Урок «{ $lesson }» добавлен к вашим.
place-aimed = Сходить на { $cell }
place-aimed-tip = Или коснитесь того же пункта ещё раз
backup-save = Сделать копию
backup-save-tip = Один файл с вашими партиями, рейтингами, задачами, уроками и настройками для другого браузера или компьютера
backup-merge = Добавить копию
backup-merge-tip = Добавляет то, что есть в резервной копии. Здесь ничего не пропадёт
backup-merged = { $count ->
    [0] Копия добавлена. Все её партии здесь уже были.
   *[other] Копия добавлена. Новых партий: { $count }.
}
backup-lacks = в ней не будет { $file }: { $cause }
cannot-merge = Не удалось добавить { $file }: { $cause }.
error-no-backup = это не резервная копия Tic-Tac-Tree
error-unreadable = файл не читается
error-not-written = не удаётся записать { $file }
stored-in-browser = Партии хранятся в этом браузере. Очистка данных сайта удалит их, поэтому иногда делайте резервную копию.
io-browser-full = хранилище браузера для этого сайта заполнено. Сделайте резервную копию в настройках и продолжайте с ней в программе для компьютера

## Эти сообщения страница показывает сама, поэтому каждое занимает одну строку и не имеет аргументов.

browser-too-old = Этот браузер слишком стар для игры, или в нём отключён WebAssembly. Игра работает в Chrome 109, Firefox 114, Safari 16.4 и новее.
browser-no-webgl = Игре нужен WebGL 2, а этот браузер его не даёт. Включите аппаратное ускорение в настройках браузера или откройте игру в другом.
browser-no-storage = Браузер не разрешает сайту ничего хранить. Играть можно, но партии пропадут, когда вкладка закроется. Разрешите данные сайта или сохраните резервную копию в настройках.
browser-not-loaded = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
browser-crashed = Игра остановилась из-за ошибки в Tic-Tac-Tree. Ваши партии целы: обновите страницу, чтобы продолжить.
browser-graphics-lost = Браузер отключил игре графику. Закройте часть вкладок и обновите страницу.
browser-reload = Обновить
browser-download = Скачать
browser-done = Готово
browser-paste = Вставьте сюда ссылку, партию или позицию
browser-copy = Скопируйте это
