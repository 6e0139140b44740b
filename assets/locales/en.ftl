language-name = English

## Tabs

tab-play = Play
tab-play-tip = The game and your opponent
tab-learn = Learn
tab-learn-tip = Lessons, puzzles and your progress
tab-study = Study
tab-study-tip = Step through the game and learn from it
tab-lab = Lab
tab-lab-tip = Watch minimax and alpha-beta think, and measure them
tab-games = Games
tab-games-tip = Your games and results, and files
tab-options = Options
tab-options-tip = Theme, language, size and sound
page-tree = Tree
page-tree-tip = Watch minimax and alpha-beta think
page-practice = Practice
page-practice-tip = Search a tree by hand and have it checked, or set homework
page-timing = Timing
page-timing-tip = Measure the algorithms against each other
page-review = Review
page-review-tip = The game’s mistakes, and why each was one
page-engine = Engine
page-engine-tip = The best lines in this position, and proofs
page-notes = Notes
page-notes-tip = Write a comment, and put labels and signs on the board
page-games = Games
page-games-tip = What was played here, in a database or in your own games
page-moves = Moves
page-moves-tip = The game’s moves and variations
page-lessons = Lessons
page-lessons-tip = Learn a game by playing it, step by step
page-puzzles = Puzzles
page-puzzles-tip = Training, the daily puzzle and your own mistakes
page-progress = Progress
page-progress-tip = Your ratings, stars, lessons and themes

## Status

your-turn = Your turn
mark-to-move = { $mark } to move
thinking = { $player } is thinking…
paused = Paused
you-win = You win!
player-wins = { $player } wins
mark-wins = { $mark } wins
name-to-move = { $name } to move
name-wins = { $name } wins
dealing = Finding a fair opening…
variation-won = { $mark } wins this variation
variation-drawn = This variation is drawn
pair = { $first } – { $second }
draw = Draw
ending-line = { $k } in a row
ending-boards = Three boards in a row
ending-own-line = { $loser } made a line, and so lost
ending-full-board = Nobody made a line
ending-dead-board = Nobody can make a line any more
ending-repetition = The same position for the third time
ending-resignation = { $loser } resigned
ending-time = { $loser } ran out of time
ending-foul = { $loser } lost by a foul
ending-forfeit = { $player } forfeited the game
ending-agreement = By agreement
ending-abandonment = { $loser } stayed away
ending-both-claimed = Each player claimed the win while the other was away
ending-unstated = The result that the file gives
result-stands = The game’s own result stands: { $outcome }.
players-changed = The players changed during the game, so it does not count.
unfinished = Unfinished
progress = Positions: { $nodes }
progress-depth = Depth { $depth } · { $nodes } nodes
rule-plain = { $k } in a row wins.
rule-or-more = { $k } or more in a row wins.
rule-exact = Exactly { $k } in a row wins.
rule-ultimate = Win three small boards in a row. Your cell picks the opponent’s board.
rule-vanishing = Three in a row wins, but your fourth mark erases your oldest.
rule-gravity = Marks fall to the bottom. { $k } in a row wins.
rule-misere = Whoever makes { $k } in a row loses.
rule-renju = Five in a row wins. Black may not make two threes, two fours or six.
rule-caro = { $k } in a row wins unless both ends are blocked. A longer line always wins.
rule-caro-exact = Exactly { $k } in a row wins, unless both ends are blocked.
named-freestyle = Freestyle
named-standard = Standard
named-renju = Renju
named-caro = Caro
named-caro-exact = Exact Caro
which-rule = The rule in force
rule-assumed = No rule is stated, so { $rule } is assumed. Which was played?
assumed = { $rule } (assumed)
cannot-change-rule = This game cannot have been played as { $rule }: { $cause }.
move-number = Move { $number }
is-rated = Rated, unless you take a hint or undo
is-conceded = Counts as lost, unless you finish it without help
unrated-helped = Not rated: help or an undo was used
unrated-changed = Not rated: the players have changed
unrated-elsewhere = Not rated: it began from a set position
unrated-dealt = Not rated: the opening was chosen at random
unrated-earlier = Not rated: begun in an earlier version
unrated-conceded = This game counted as a loss when you left it, and still does
no-longer-rated = Your game in Play is no longer rated, since its position was studied.
looking-back = Looking back. Click the board to return
clock-stopped = The clock is stopped
wrong-board = Play on a board that is lit. The last move has sent you there.
refused-inside = This stone must go outside the red square.
refused-outside = This stone must go inside the frame.
refused-offer = That move, or its mirror image, has been offered already.
refused-pick = Pick one of the offered stones.
refused-choose = Pick a colour first.
foul-overline = { $cell } is forbidden to Black: it would make six or more in a row.
foul-double-four = { $cell } is forbidden to Black: it would make two fours at once.
foul-double-three = { $cell } is forbidden to Black: it would make two open threes at once.
unrates = The game is then not rated.
mood-calm = Your opponent is calm
mood-thinking = Your opponent is thinking
mood-pleased = Your opponent is pleased
mood-worried = Your opponent is worried

## Stones. While the board has stones, the message KEY-stones is used in place of KEY.
## The side-… messages are for languages with cases: inside a sentence, after "of", before "stone", after "play as".

side = { $mark ->
    [X] Black
   *[O] White
}
side-inside = { $mark ->
    [X] Black
   *[O] White
}
side-of = { $mark ->
    [X] Black
   *[O] White
}
side-stone = { $mark ->
    [X] black
   *[O] white
}
mark = { $mark }
mark-stones = { side }
mark-to-move-stones = { side } to move
mark-wins-stones = { side } wins
variation-won-stones = { side } wins this variation
who-plays-stones = Who plays { side }
name-of-stones = Name for { side }
play-as-stones = Play as { side }
puzzle-prompt-stones = You play { side }
task-stop-stones = { $moves ->
    [one] As { side }, stop a win in one move
   *[other] As { side }, stop a win in { $moves } moves
}
miss-loses-stones = { $moves ->
    [one] { side } then wins at once
   *[other] { side } then wins in { $moves } moves
}
played-move-stones = Move { $number }: { side } played { $cell }.
retry-prompt-stones = Find a better move for { side }
flaw-missed-win-stones = { $cell } misses a chance to make five.
flaw-missed-block-stones = { $cell } overlooks a four, which becomes five at { $reply }.
mark-counts-stones = Black: { $x }. White: { $o }.
games-legend-stones = Each move played here, its number of games, and { side }’s score.
own-games-legend-stones = Moves in your games, and { side }’s score.

## A game of gomoku

opening = Opening
game-settings = Game settings
settings-done = Done
settings-done-tip = Go on with the game
players = Players
own-side = Your side, and the first move
sides = Sides, and the first move
swap-sides = Exchange sides
rule-and-opening = Rule and opening
time = Time
no-clock = No clock
you-play = You play { side }
opening-free = Free
opening-free-tip = Any first moves. Black then has a great advantage.
opening-fair = Fair opening
opening-fair-tip = The game begins with a few random stones that favour neither side. The rematch uses them again, with the colours exchanged.
opening-swap2 = Swap2
opening-swap2-tip = One player places three stones. The other picks a colour, or adds two stones and lets the first player pick.
opening-swap = Swap
opening-swap-tip = One player places three stones, and the other picks a colour.
opening-pro = Pro
opening-pro-tip = Black begins in the centre, and plays next outside the central 5 × 5.
opening-long-pro = Long Pro
opening-long-pro-tip = Black begins in the centre, and plays next outside the central 7 × 7.
opening-taraguchi-10 = Taraguchi-10
opening-taraguchi-10-tip = The first five stones go in ever larger squares around the centre, and the players may swap after each. Or Black offers ten fifth moves, and White picks one.
opening-soosyrv-8 = Soosyrv-8
opening-soosyrv-8-tip = After three stones the players may swap. White plays the fourth, and says how many fifth moves Black must offer, up to eight. Then they may swap again.
opening-yamaguchi = Yamaguchi
opening-yamaguchi-tip = One player places three stones and says how many fifth moves Black must offer. The other picks a colour.
opening-rif = Classic (RIF)
opening-rif-tip = One player places three stones, and the other picks a colour. Black later offers two fifth moves.
announce-offers = Say how many fifth moves Black must offer. A higher number favours White.
offers-ahead = Fifth moves that Black must offer: { $count }.
computer-announces = The computer is choosing the number of offers.
strict = Tournament conditions
strict-tip = You may pass, and two passes in a row are a draw. Forbidden points are not marked, and playing one loses.
pass-turn = Pass
pass-turn-tip = Make no move. If your opponent passes too, it is a draw.
clock = Clock
clock-tip = Whoever runs out of time loses. It starts after the first move.
minutes = Minutes per player
minutes-tip = Each player’s time for the whole game
increment = Seconds added per move
increment-tip = Each move adds this to its player’s clock
thinking-time = Master’s seconds per move
thinking-time-tip = Master never thinks longer than this, even when its clock has more time.
colours-stay = Keep the colours
colours-alternate = Alternate colours
rematch = Rematch
place-anywhere = Place a { side-stone } stone anywhere.
place-in-centre = Place a { side-stone } stone in the centre.
place-within = Place a { side-stone } stone inside the central { $side }×{ $side }.
place-outside = Place a { side-stone } stone outside the central { $side }×{ $side }.
then-other-picks = { $more ->
    [0] Your opponent then picks a colour, so keep it even.
    [1] After one more, your opponent picks a colour.
   *[other] After two more, your opponent picks a colour.
}
offer-stones = Offer fifth moves for Black. No two may be mirror images. Click an offer again to withdraw it. Still to offer: { $left }.
pick-offer = You play White. Click the offered stone that you want Black to keep, and then make your move.
pick-colour = Pick your colour. { side } moves next.
side-with = { $mark ->
    [X] Black
   *[O] White
}
computer-places = The computer is placing a stone.
computer-offers = The computer is offering fifth moves.
computer-picks-offer = The computer is picking one of the offers.
computer-picks-colour = The computer is picking its colour.
computer-took = { $player } takes { side }.
take-colour = Take { side }
choice-keep-tip = Each player keeps their colour
choice-swap-tip = The players exchange colours. The stones stay.
choice-add-two = Add two stones
choice-add-two-tip = Place a white and a black stone, and let your opponent pick a colour
choice-offer-ten = Stay Black, and offer ten moves
choice-offer-ten-tip = Offer ten fifth moves anywhere. White picks one, and no swap follows.
resign = Resign
resign-tip = End the game as a loss
resign-title = Resign?
resign-text = { $player } loses the game.
resign-own-text = You lose the game.
offer-draw = Offer a draw, on your turn
draw-title = A draw?
draw-text = { $player } offers a draw.
accept-draw = Accept
accept-draw-tip = End the game as a draw
draw-declined = { $player } declines the draw.

## Players

who-plays = Who plays { $mark }
company-two = Two players
company-two-short = Two
company-two-tip = Two people take turns at this screen
you = You
unnamed-player = Player { $mark }
unnamed-player-stones = { side }
add-name = Add a name
plays = Plays { $mark }
plays-stones = Plays { side }
rating-of = Rating { $rating }
rating-guess = about { $text }
level-and-rating = { $level } · rating { $rating }
your-name = Your name
name-of = Name for { $mark }
play-as = Play as { $mark }
first-move = Who makes the first move
first-you = You start
first-computer = The computer starts
first-named = { $name } starts
first-in-turn = Take turns to start
strength = Strength
strength-tip = The opponent’s rating. A player who is 200 points stronger scores about 75%.
level-tip = Rating { $rating }. { $sight }
match-me = Match me
match-me-tip = Before each game, pick an opponent as strong as you are
own-rating = Your rating
own-rating-tip = Your rating says how strong you are at this game. It rises when you beat the computer, and is only a guess until you have played a few rated games.
rating-change = Your rating is { $rating } ({ $change })
player-human = Person
player-beginner = Beginner
player-easy = Easy
player-medium = Medium
player-hard = Hard
player-master = Master
player-rated = { $level } ({ $rating })
player-minimax = Minimax
player-alpha-beta = Alpha-beta
player-expectimax = Expectimax
player-mcts = Monte Carlo
player-deepening = Iterative deepening
character-chick = The chick
character-rabbit = The rabbit
character-cat = The cat
character-fox = The fox
character-owl = The owl
character-mouse = The mouse
character-frog = The frog
character-bear = The bear
character-panda = The panda
character-wolf = The wolf
character-monkey = The monkey
character-tiger = The tiger
style-mouse = Has only just learnt, and keeps its marks together.
style-frog = Likes to jump away from the crowd.
style-bear = Likes to stay close to your marks.
style-panda = Is in no hurry to threaten.
style-wolf = Makes a threat whenever it can afford to.
style-monkey = Lays traps, and springs them later.
style-tiger = Wants the centre.
style-unbeatable = Never loses this game, so a draw earns a star.
ladder = Choose an opponent
ladder-text = { $game }: each rated win earns a star, up to three from each opponent.
stars-earned = Stars: { $count } of 3
next-opponent = Next: { $player }
perfect-draw = A draw against perfect play!
handicap = Head start
handicap-tip = Marks that one player has on the board before the first move
no-handicap = No head start
handicap-for = { $name } +{ $count }
sees-beginner = Sees its own lines, and often misses yours.
sees-easy = Blocks one line, but can miss two at once.
sees-medium = Sees forks, and some double threats.
sees-hard = Plans ahead, with a rare slip.
sees-master = Perfect on small boards, strong on all.
looks-beginner = Often misses what you threaten.
looks-easy = Sees your next move, and little more.
looks-medium = Looks a few moves ahead.
looks-hard = Plans ahead, with a rare slip.
looks-master = Searches as deep as it can in a second.
sees-minimax = Tries every move and every reply.
sees-alpha-beta = Minimax that skips what cannot matter.
sees-expectimax = Takes the average wherever chance decides. In a game, it assumes that you reply at random.
sees-mcts = Plays many random games, and spends most of them on the moves that have done best.
sees-deepening = Alpha-beta that looks a move deeper each time, until its time is up.
score-line = Won { $wins }, drawn { $draws }, lost { $losses }
reset-score = Reset the score
reset-score-tip = Count from 0–0 again
score-was-reset = The score is 0–0 again.
depth = Depth limit
depth-tip = How many moves the search looks ahead, counting both sides’, before it guesses
less = less
more = more

## Profiles

add-profile = Add a player
add-profile-tip = Give another person their own ratings, progress and games
change-profile = Players
change-profile-tip = Choose who is playing, or add someone
who-is-playing = Who is playing?
playing-as = Playing as { $name }. Click to change.
profile = Player
profile-first = First, choose your own name. All games played here so far stay yours.
profile-new = Now the new player, who starts afresh.
profile-name = Name
profile-name-taken = Someone else has that name.
profile-save = Save
profile-save-tip = Keep this name and this face
profile-is-open = Playing now
now-playing = { $name } is playing now. Each player has their own games.
profile-never-played = You have not played each other yet.
profile-record = Your games against them: { $score }
profile-open-tip = Go on with this player’s games and progress
profile-edit = Change the name or the face of { $name }
profile-remove = Remove this player
profile-remove-tip = Take the player off the list. Their files are not deleted.
profile-removed = { $name } is off the list.
seat-profile = Who plays this side
profile-first-title = Your own name
profile-new-title = The new player
seat-visitor = Someone else
help-heading = Help
stop-rush = Stop
stop-rush-tip = End the rush now

## A friend

company-friend = Friend
company-friend-short = Friend
company-friend-tip = Play a friend who is somewhere else
player-friend = Friend
waiting-title = With a friend
waiting-detail = The game begins when your friend is here
first-friend = Your friend begins
own-mark = You play { $mark }
own-mark-stones = You play { side }
invite = Invite
invite-tip = Get a link for your friend, and play now
invite-text = Choose the game, the side and the clock first. Nothing is sent until you invite.
by-post = By post
by-post-tip = Send each other a link after each move. There is no clock, and you need not be online together.
paste-invitation = Join
paste-invitation-tip = Paste the link or the code that your friend has sent
invitation = Invitation
invitation-coming = Getting the invitation ready…
invitation-text = Send the link to one friend, or let them scan it. Keep the game open until they join.
invitation-picture = The invitation as a QR code
copy-invitation = Copy link
copy-invitation-tip = Copy the invitation as a link
copy-code = Copy code
copy-code-tip = Copy the invitation without an address, for pasting into the game
copied-invitation = The invitation is copied. Paste it into a message.
show-invitation = Show the invitation
show-invitation-tip = The link, the code and the QR picture
invitation-is-open = Waiting for your friend to open the invitation.
invitation-is-taken = Someone else has used this invitation. Ask for a new one.
unnamed-inviter = A friend
friend-invites = { $player } invites you to a game.
friend-writes = { $player } invites you to a game by post.
accept-invitation = Accept
accept-invitation-tip = Accept the game on these terms
joins-by-relay = This connects to your friend, directly or through the relay { $relay }
joins-directly = You and your friend have no relay in common, so this works only on the same network.
joins-by-post = { $count ->
    [0] You will send each other a link after each move.
    [one] It has one move so far. You will send each other a link after each move.
   *[other] It has { $count } moves so far, and is not among your games here. You will send each other a link after each move.
}
link-is-own = This link is your own. Send it to your friend.
link-is-from-here = This link was made on this computer. If it is your own, send it to your friend instead.
friend-game-is-over = That game is over. You will find it on the Games tab.
friend-is-called = { $player } has not answered yet. The game must be open and in sight on both screens.
friend-is-lost = { $player } is not connected. The game goes on when you are both back.
friend-has-left = { $player } has closed the game. It goes on if they come back.
friend-is-away = { $player } is not connected.
friend-has-gone = { $player } has left.
friend-has-moved = { $player } has moved.
friend-has-offered = { $player } has made an offer. See the Play tab.
offer-is-agreed = You both agree. It takes effect when you are both connected.
friend-opens = It is your friend’s turn in the opening.
friend-broke = The connection is closed, since the other program sent { $breach }. Your game is kept.
friend-accuses = The other program has closed the connection, and reports { $breach }. Your game is kept.
breach-illegal-move = an illegal move
breach-repeated = the same message twice
breach-out-of-turn = a message out of turn
breach-false-clock = a false clock time
breach-false-claim = a claim of the win before the wait was over
breach-no-consent = a change that you had not agreed to
breach-oversized = a message that is too long
breach-flood = too many messages
breach-other-version = another version’s messages; both of you need the latest Tic-Tac-Tree
breach-garbled = a message that makes no sense
breach-out-of-step = a different record of the game
relay-is-down = The relay cannot be reached, so only a friend on the same network can connect.
line-failed = The network cannot be used: { $cause }
live-is-off = Live games with a friend are turned off here. Games by post still work.
bad-relay = TICTACTREE_RELAY is “{ $text }”. It must be an address such as https://relay.example.org, or none, or off.
reconnect = Connect again
reconnect-tip = Try to go on with the game
claim = Claim the win
claim-in = You can claim the win in { $seconds } s
claim-tip = End the game as your win, since your friend has stayed away for a minute
accept = Accept
accept-tip = Agree to it
decline = Decline
decline-tip = Say no
ask-take-back = Ask to take your last move back
offer-friend-draw = Offer a draw. It stands until the next move.
friend-offers-draw = { $player } offers a draw.
friend-offers-take-back = { $player } asks to take a move back.
friend-offers-rematch = { $player } offers a rematch.
friend-offers-game = { $player } offers another game: { $game } · { $terms }
own-offers-draw = You have offered a draw.
own-offers-take-back = You have asked to take a move back.
own-offers-rematch = You have offered a rematch.
own-offers-game = You have offered another game: { $game } · { $terms }
friend-declines = { $player } says no.
greet = Say
greet-tip = Send your friend a greeting
greeting-hello = Hello!
greeting-good-luck = Good luck!
greeting-nice-move = Nice move!
greeting-oops = Oops!
greeting-good-game = Good game!
greeting-goodbye = Goodbye!
friend-says = { $player }: { $words }
you-say = You: { $words }
letter-is-due = Now send your friend the link.
letter-is-awaited = When your friend’s link arrives, open it or paste it here.
letter-is-last = Send this last link, so that your friend learns the result.
copy-letter = Copy link
copy-letter-tip = Copy the game as a link for your friend. After that you cannot take your move back.
copied-letter = The link is copied. Send it to your friend.
paste-letter = Paste reply
paste-letter-tip = Paste the link that your friend has sent back
letter-is-old = You have this move already.
letter-rewrites = it changes earlier moves or the terms of your game. Your game stays as it is
letter-has = it holds { $breach }. Your game stays as it is
leave-friend-text = Your friend is told that you have left, and can claim the win after a minute. The game is kept on the Games tab.
leave-invitation-text = The invitation will not work while you are away. It is kept on the Games tab.
leave-letter-text = You have not copied the last link, so your friend will not learn the result.
leave-friend-waiting-text = Your connection to your friend ends.
help-is-off = Hints and analysis on a board of this size are off until your game with your friend ends.
use-abstract-tree = Search an abstract tree
use-abstract-tree-tip = A tree of numbers, with no board

## Boards

board-name = { $width } × { $height }, { $k } in a row
choose-game = Choose a game
game-classic = Classic
game-ultimate = Ultimate
game-vanishing = Vanishing
game-gravity = Gravity
game-misere = Misère
game-four = Four in a row
game-gomoku = Gomoku
game-standard = Standard gomoku
game-renju = Renju
game-caro = Caro
game-caro-exact = Exact Caro
game-on-board = { $game } { $width } × { $height }
custom-board-line = Any board up to 22 × 22, and a line of your own length.
kind-in-a-row = In a row
kind-in-a-row-tip = Whoever makes the line wins
kind-gravity = Gravity
kind-gravity-tip = Marks fall to the bottom of their column
kind-misere = Misère
kind-misere-tip = Whoever makes the line loses
custom-board = Custom…
custom-board-title = Custom board
width = Width
width-tip = From 3 to 22 columns
height = Height
height-tip = From 3 to 22 rows
line-length = Marks in a row
line-length-tip = From 3 to 8, and no more than the longer side
keep-playing = Keep playing
leave-title = Leave this game?
leave = Leave
leave-tip = Put the game aside. You can go on with it from the Games tab.
leave-text = Your current game is put aside. You can go on with it from the Games tab.
leave-rated-text = Your current game is rated, and counts as lost until you finish it. You can go on with it from the Games tab.
switch-title = Change the opponent?
switch = Change
switch-tip = Go on from this position against the other opponent
switch-text = This game is rated. If you go on against another opponent, it counts as lost.
go-on-title = Go on with that game?
go-on = Go on
go-on-tip = Go on with this game where it was left
lost-for-now = Lost for now · Go on
only-look = Only look at it in Study
only-look-tip = Open a copy. Both games stay as they are.
game-put-aside = Your last game is kept on the Games tab.
rated-game-put-aside = Your last game is kept on the Games tab. It counts as lost until you finish it.
undo-notice = Undo
undo-notice-tip = Bring it back
start-game = Start
start-game-tip = Start the new game
cancel = Cancel
close = Close
close-tip = Close this window  (Esc)
cell-empty = empty
cell-last = last move
cell-cursor = cursor
cell-fading = about to vanish
cell-closed = closed
cell-offered = offered

## Playing

new-game = New game
best-play-draws = With best play, Classic is always a draw. Other games are not.
try-game = Try { $game }
hint = Hint
review = Review
review-tip = Step through the game and see its mistakes
resume = Play on
move-now = Move now
hint-coming = Looking for a good move…
hint-builds = { $cell } keeps the best chances.
hint-value = With best play: { $value }.
value-win = Win
value-draw = Draw
value-loss = Loss
value-win-in = Win in { $moves }
value-loss-in = Loss in { $moves }
value-estimate = chances about { $percent }%

## Ideas. In a language with cases, idea-… is the object of "makes" and of "look for".

idea-threat = a threat
idea-fork = a fork
idea-prepare-fork = the start of a fork
idea-double-threat = a double threat
idea-four = a four
idea-open-four = an open four
idea-open-three = an open three
idea-four-three = a four-three
idea-double-three = a double three
idea-double-four = a double four
idea-vcf = a win by fours
idea-forbidden-point = a trap on a forbidden point
idea-stacked-threat = a stacked threat
idea-waiting-threat = a waiting threat
idea-zugzwang = a zugzwang
idea-vanishing-trap = a threat on a vanishing mark
idea-quiet = a strong position
does-make = makes { $idea }
does-vcf = begins a win by fours
does-win = wins the game
does-block = blocks the opponent’s line
does-stop-fork = stops a double threat
does-stop-three = stops an open three
does-win-board = wins a small board
does-save-board = saves a small board
does-free-move = lets the opponent play anywhere
does-corner = leaves the opponent only cells that make a line
does-safe = makes no line
does-own-line = makes a line, and loses
does-quiet = makes no threat yet
move-does = { $cell } { $does }.
seek-attack = Look for { $idea }.
seek-win = You can win at once.
seek-block = Your opponent is about to win: block the line.
seek-stop-fork = Your opponent is preparing a double threat: stop it.
seek-stop-three = Your opponent has an open three: stop it.
seek-win-board = You can win a small board.
seek-save-board = A small board is in danger: save it.
seek-corner = You can leave your opponent without a safe cell.
seek-safe = Look for a cell that makes no line.
seek-own-line = There is no way out any more.
seek-quiet = No threat is needed now. Look for a move that will help later.
seek-too-late = Your opponent can win with the next move, and it is too late to stop that.
seek-block-and-attack = Block your opponent’s line, and make { $idea } with the same move.
hint-idea = { $sought } Ask again to see where.
hint-area = { $sought } It is in the marked area.
hint-play = Play { $cell }.
show-threats = Show threats

## Learn. A lesson is translated by messages learn-ID and learn-ID-STEP-say, -right and -wrong.

course = Course
course-how-to-play = How to play
course-classic = Never lose at Classic
course-gravity = Gravity
course-gomoku = Gomoku
course-renju = Renju’s fouls
course-swap2 = Swap2
course-progress = { $course } · { $done } of { $count }
course-open-tip = Go on with this course
lesson-step = { $title }, step { $step } of { $steps }
lesson-open-tip = Begin this lesson
lesson-done-tip = You have done this lesson. Do it again.
lesson-unknown = This version has no such lesson. Update the game to open the link.
next-step = Next step
next-step-tip = Go on once this step is done
next-lesson = Next lesson
next-lesson-tip = Go on once this step is done
play-it = Play it
play-it-tip = Play this game
how-to-play = How to play
how-to-play-tip = Learn { $game } in a minute
not-now = Not now. The lesson stays on the Learn tab.
progress-games = Ratings and stars
progress-no-games = Play the computer without hints or undo to get a rating. Each win earns a star.
progress-no-themes = Solve some puzzles to see your strong and weak themes.
stars-in-all = Stars: { $count } of { $most }
theme-is-strong = Strong
theme-is-weak = Weak
theme-record = { $solved } of { $tried } at the first try
theme-train-tip = Train this theme

## Opening books

page-book = Book
page-book-tip = The open book’s moves, the engine’s verdicts on them, and a drill
format-books = Opening books
format-lib = RenLib library
open-book = Open a book…
open-book-tip = A RenLib library, an SGF file or a database, looked up by position
new-book = New book…
new-book-tip = Begin an empty opening book for this board and rule
book-size = Moves: { $count }
book-added = New moves in { $file }: { $count }.
book-add = Add the line on the board to the book, with its comments and labels
book-merge = Add another book or a file of games to this one…
book-copy = Save a copy with the engine’s verdicts, turned to match the board…
book-close = Close the book
book-branches = Lines
book-branches-tip = The book’s moves in this position, however the position is reached, turned or mirrored
book-search = Search
book-search-tip = Words in a comment or a label
book-errands = Analyse
book-errands-tip = Let the engine deepen the book, or check its claims
book-drill = Drill
book-drill-tip = Play one side of the book from memory
book-node = Go to { $move }
book-ends = The book ends here.
not-in-book = The book does not have this position. The + button adds the line.
book-other-game = This book is for another game: { $game }.
book-found = Shown: { $shown } of { $count }
book-is-gone = The book { $file } is no longer where it was. Open it again.
book-is-database = this book was made from a file of games, which is never changed; save a copy of the book, and open that
book-is-garbled = its comments are garbled, and would be lost; pick the right charset first
book-left-out = Games left out because they are illegal, begin from a set position, or have other rules: { $count }.
cannot-add-to-book = Nothing was added to the book: { $cause }.
branch-estimate = Estimate: { $worth }, at depth { $depth }
branch-label = The file’s label: { $text }
branch-transposes = The book reaches this by another order of moves
branch-analysed = The engine found this move. The book does not have it
same-as = Mirror images: { $cells }
book-deepen = Deepen
book-deepen-tip = Analyse the most important lines from this position, until you stop it
book-check = Check claims
book-check-tip = Try to prove the wins and losses that the file’s labels and comments claim
book-errands-intro = The engine’s findings are shown next to the book’s moves, and kept in a file beside the book.
book-deepening = Deepening. It goes on while you do other things.
book-checking = Checking. It goes on while you do other things.
book-deepened = Searches: { $searches } · Positions with a verdict: { $verdicts }
book-checked = Refuted: { $refuted } · Confirmed: { $confirmed } · Undecided: { $open } · Left: { $left }
book-no-claims = No label or comment claims a result. A claim looks like W, L or “Black wins”.
claim-of-win = “{ $text }” claims a win
claim-of-loss = “{ $text }” claims a loss
drill-intro = Go to a branch and choose your side. The computer plays the other side’s lines.
drill-as = As { side }
drill-as-tip = Drill the lines after this position
drill-repeat = Missed lines for today: { $count }
drill-repeat-tip = A missed line comes back after 1, 3, 7 and 21 days
drill-asks = Play the book’s move for { side }.
drill-done = That is the end of this line.
drill-away = The board has left the drill’s line.
drill-wrong = The book plays { $answers }, not { $move }.
drill-refuted = { $cell } refutes it: { $worth }.
drill-reply = The engine answers { $cell }. For { side }: { $worth }.
drill-score = Right: { $right } · Missed: { $missed }
drill-again = Another line
drill-again-tip = Begin again from the same position
drill-return = Try again
drill-return-tip = Go back to the position that asks for a move
drill-stop = Stop
drill-stop-tip = End the drill
renju-openings = Start from a Renju opening…
renju-openings-tip = The 26 Renju openings
renju-opening = Opening: { $name }
renju-opening-name = { $code } { $name }
even-move = Even move
even-move-tip = Find the move after which neither side is better
even-pair = Even pair
even-pair-tip = Find two stones after which neither side is better, for use in Swap2
most-even = the most even first
no-opinion = No second opinion
opinion-of = The opinion of { $name }
opinion-tip = Ask another program too. Its move is marked on the board with its initial, and is not a proof.
no-opinion-given = It gave no move: { $cause }.
game-details = Players, event and result
game-details-tip = See and change what the game’s record says
details-player = Who played { side }
details-event = Event
details-round = Round
details-date = Date
details-result = The result. It cannot be changed if the game ended on the board, or was played here
in-round = round { $round }

## Puzzles

source-training = Training
source-training-tip = Puzzles that suit your rating
source-daily = Daily
source-daily-tip = One puzzle a day, the same for everyone
source-mistakes = Mistakes
source-mistakes-tip = Your mistakes: wins and defences that you missed in your own games
task-win = { $moves ->
    [one] Win in one move
   *[other] Win in { $moves } moves
    }
task-defend = Find the only defence
task-stop = { $moves ->
    [one] As { $mark }, stop a win in one move
   *[other] As { $mark }, stop a win in { $moves } moves
    }
puzzle-prompt = You play { $mark }
puzzle-right = Right!
puzzle-go-on = { $moves ->
    [one] Right! Now finish it
   *[other] Right! { $moves } moves to go
    }
puzzle-wrong = Not { $cell }
miss-loses = { $moves ->
    [one] { $mark } then wins at once
   *[other] { $mark } then wins in { $moves } moves
    }
miss-own-line = That makes a line, and loses
miss-slower = { $moves ->
    [one] It wins, but takes { $moves } move
   *[other] It wins, but takes { $moves } moves
    }
miss-win-gone = The win is then gone
miss-not-in-time = It does not win in time
puzzle-solved = Solved!
puzzle-with-help = With a hint or a second try
puzzle-solution = The solution
puzzle-game = { $game }: { $rule }
puzzle-rated-at = This puzzle’s rating: { $rating }
puzzle-rating = Puzzle rating
puzzle-rating-tip = It rises when you solve a new puzzle at the first try, with no hint.
puzzle-hint-tip = First the idea, then the area, then the move.
show-solution = Solution
show-solution-tip = Play out the solution.
puzzle-again = Try again
puzzle-again-tip = Take the wrong move back. A click on the board does the same.
puzzle-next = Next puzzle
puzzle-left = The puzzle is left unsolved.
puzzle-next-tip = Go to another puzzle
puzzle-more = More puzzles
puzzle-more-tip = Go on with training
study-puzzle = Study it
study-puzzle-tip = Try other moves on the Study tab
boards-tip = Which boards the puzzles are on
boards-all = All boards
boards-small = Small boards
boards-gravity = Gravity
boards-gomoku = Gomoku
streak = { $days ->
    [one] A streak of { $days } day
   *[other] A streak of { $days } days
    }
no-streak = No daily streak
streak-tip = The days in a row on which you solved the daily puzzle
mistakes-searching = Looking through your games…
mistakes-none = Nothing to correct. When you miss a forced win or a defence in a game, it comes back here as a puzzle.
daily-solved = You have solved today’s puzzle. A new one comes tomorrow.
daily-unsolved = A hint or a second try lowers your rating, but keeps your streak.
mistakes-left = From your own games. For today: { $count }.
source-rush = Rush
source-rush-tip = As many puzzles as you can solve in three minutes
source-file = My file
source-file-tip = Problems from a file of your own
task-any-defence = Find a defence
task-any-win = Find the win
puzzle-unsure = { $cell } is not proven
miss-lost = { $mark } can then force a win
miss-lost-stones = { side } can then force a win
miss-unproven = No win was found after it in a few seconds
miss-other-aim = Not that one. Try again.
counts-as-missed = The puzzle then counts as missed.
boards-standard = Standard: exactly five
boards-renju = Renju
puzzle-theme-tip = What the puzzles are about
puzzle-theme-all = All themes
puzzle-theme-finish = Win in one
puzzle-theme-defence = Defence
puzzle-theme-fork = Fork
puzzle-theme-open-three = Open three
puzzle-theme-open-four = Open four
puzzle-theme-four-three = Four-three
puzzle-theme-double-three = Double three
puzzle-theme-double-four = Double four
puzzle-theme-vcf = Win by fours
puzzle-theme-forbidden-point = Forbidden point
puzzle-theme-stacked-threat = Stacked threat
puzzle-theme-chain = Chain of threats
puzzle-theme-quiet-move = Quiet move
puzzle-theme-attack = Long attack
difficulty-tip = How hard the puzzles are
difficulty-matched = At my level
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
today = Today
daily-day = Day
daily-day-tip = Go back to the puzzles of earlier days
past-daily-solved = You have solved the puzzle of { $day }.
past-daily-unsolved = The puzzle of { $day }. It adds nothing to your streak.
mistakes-later = Coming back later: { $count }, the first { $days ->
    [one] tomorrow
   *[other] in { $days } days
    }.
start-rush = Start
start-rush-tip = Start the clock
rush-text = Three minutes, and each puzzle is a little harder. Three misses end it. Your rating does not change.
rush-score = Solved: { $solved } · Missed: { $misses }/{ $most }
rush-over = Over
rush-best = Your best rush: { $count }
open-problems = Open problems…
open-problems-tip = Choose a file of positions in which the side to move wins
problems-text = Open a file of positions in which the side to move wins, such as an SGF collection. Each of your moves is checked by proof.
problem = Problem
problem-tip = Go to another problem of the file
problem-from = From { $file }
problem-solved = From { $file }. You have solved this one.
problem-unproven = No solution for { $mark } was proven here
problem-unproven-stones = No solution for { side } was proven here
problems-rule = The file does not name its rule. Choose it:
problems-none = it has no position that is still to be played
problems-too-many = it has more than { $limit } problems
problems-left-out = Left out as finished, empty or unreadable: { $count }.

## Review

review-game = Review this game
review-line = Review this line
find-game = Find a game…
find-game-tip = Open a file or an earlier game
variation-from = A variation from move { $number }
reviewing = Reviewing the game…
move-values = Values of moves
move-values-legend = Filled cells are proven: a win (+) or a loss (−) within that many moves, or a draw (=). Percentages are estimates. A large board shows only the best moves. Point at a move to see its line.
values-few-hold = { $count ->
    [one] Only the marked move is not a proven loss. All others lose.
   *[other] Only the { $count } marked moves are not proven losses. All others lose.
}
values-all-lose = Every move loses. The marked ones hold out longest.
move-numbers = Move numbers
other-lines-tip = Follow this line. The one on the board is kept.
rejoin = Back to the game
rejoin-tip = Return to the main line. The one on the board is kept as a variation.
moves = Moves
no-moves = No moves yet.
move-tip = Show the position after this move
move-with-others-tip = Show the position after this move. There are other moves in its place.
move-pass = pass
move-swap = swap
move-keep = keep
move-add-two = two more
move-offer-ten = ten offers
move-offer = offer { $cell }
choice-by = { $player }: { $choice }
move-withdraw = offer { $cell } withdrawn
move-announce = { $count } to offer
moves-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
    }
graph-tip = Who stood better after each move. Click to go there.
decisive-move = The move that decided the game
no-decisive-move = No single move decided the game.
no-mistakes = No mistakes found.
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
played-move = Move { $number }: { $mark } played { $cell }.
move-by = Move { $number }, { $player }:
show-move = Show
show-move-tip = Go to this move
try-again = Try again
try-again-tip = Look for a better move from here, and have it checked
retry-prompt = Find a better move for { $mark }
retry-help = Try any cell. The game stays as it was.
retry-checking = Checking…
retry-right = Yes, { $cell } is a good move
retry-closer = { $cell } is better than the move played, but is not the best
retry-same = { $cell } is the move that was played. Try another
retry-offered = { $cell } was offered already. Try another
retry-offer-prompt = Find a better offer than { $cell }
retry-value = After { $cell }: { $value }.
retry-wrong = Not { $cell }. Try another cell
back-to-review = Back
back-to-review-tip = Return to the game as it was played
keep-attempt = Keep it
keep-attempt-tip = Add this move as a variation
refutation = Refutation
refutation-tip = Step into the line that punishes this move
flaw-missed-win = { $cell } misses a win in one move.
flaw-missed-block = { $cell } leaves a line open, which the opponent completes at { $reply }.
flaw-allowed-win = { $cell } lets the opponent win at once, at { $reply }.
flaw-made-line = { $cell } makes a line, though there was still a safe cell.
flaw-allowed-double-threat = { $cell } allows { $idea } at { $reply }.
flaw-allowed-foul = { $cell } allows a four at { $reply }.
flaw-allowed-forced-win = { $cell } allows a forced win, which begins at { $reply }.
flaw-missed-double-threat = { $cell } misses { $idea }.
flaw-missed-forced-win = { $cell } misses a forced win.
flaw-wasted-threat = { $cell } wastes a threat, and the block at { $reply } helps the opponent.
flaw-allowed-board = { $cell } gives away a small board, at { $reply }.
flaw-allowed-attack = { $cell } hands over the initiative: the opponent makes { $idea } at { $reply }.
flaw-missed-attack = { $cell } lets the attack drop. There was a chance to make { $idea }.
flaw-foul = { $cell } is a forbidden move.
flaw-ends-game = { $cell } ends the game in a draw.
flaw-leaves-key-cell = { $cell } leaves the key cell, { $reply }, to the opponent.
flaw-leaves-key-cell-stones = { $cell } leaves the key point, { $reply }, to the opponent.
flaw-weak-defence = { $cell } is the weaker defence: the opponent goes on at { $reply }.
flaw-early-attack = { $cell } attacks, but the answer { $reply } suits the opponent.
flaw-slow = { $cell } makes no threat, and gives the opponent time for { $reply }.
flaw-weaker = { $cell } allows the strong reply { $reply }.
chances-fall = The chances fall from about { $before }% to { $after }%.
little-to-lose = The chances were only about { $before }% before { $cell }.
better-wins-by-force = Better was { $better }, which wins by force.
better-draws = Better was { $better }, which holds the draw.
flaw-allowed-winning-attack = { $cell } allows a forced win, which begins with { $idea } at { $reply }.
better-does = Better was { $better }, which { $does }.
better-does-and-wins = Better was { $better }, which { $does } and wins by force.
better-forces-foul = Better was { $better }, a four that Black can block only at { $point }, with a forbidden { $foul }.
better-chances = Better was { $better }, with chances of about { $percent }%.
foul-kind-overline = overline
foul-kind-double-four = double four
foul-kind-double-three = double three
foul-played = Black’s { $point } is a foul: a forbidden { $foul }.
foul-played-forced = Black’s { $point } was the only block of a four, but is a foul: a forbidden { $foul }.
foul-forced = In the end Black’s only defence is { $point }, a forbidden { $foul }.
foul-at-end = The game ended with a forced foul: Black’s only defence was { $point }, a forbidden { $foul }.
where-lost = Where the game was lost
where-losing = Why the position is lost
defeat-move = Move { $number }: { $mark } played { $cell }.
defeat-move-stones = Move { $number }: { side } played { $cell }.
defeat-offer = Move { $number }: Black offered { $cell }, and White picked that offer.
defeat-colour = The choice of colour: after move { $number }, { $mark } was the wrong side to take.
defeat-colour-stones = The choice of colour: after move { $number }, { side } was the wrong side to take.
defeat-uneven-opening = An uneven opening: stone { $number } left { $mark } badly placed, and the opponent, who had the choice, took the other side.
defeat-uneven-opening-stones = An uneven opening: stone { $number } left { side } badly placed, and the opponent, who had the choice, took the other colour.
defeat-opening = The opening, up to move { $number }, left { $mark } in a bad position.
defeat-opening-stones = The opening, up to move { $number }, left { side } in a bad position.
defeat-set-up = The position that was set up was already bad for { $mark }.
defeat-set-up-stones = The position that was set up was already bad for { side }.
defeat-start = On this board { $mark } is worse off before the first move.
defeat-start-stones = On this board { side } is worse off before the first move.
defeat-before-pass = { $mark } stood badly after the pass at move { $number }, where this review begins.
defeat-before-pass-stones = { side } stood badly after the pass at move { $number }, where this review begins.
defeat-small-steps = No single move lost: the game slipped away from { $mark } in small steps, from move { $since } to move { $number }.
defeat-small-steps-stones = No single move lost: the game slipped away from { side } in small steps, from move { $since } to move { $number }.
defeat-off-board = Off the board: { $mark } { $ending ->
    [resignation] resigned
    [time] ran out of time
    [foul] forfeited the game
   *[other] is given as the loser
} after move { $number }.
defeat-off-board-stones = Off the board: { side } { $ending ->
    [resignation] resigned
    [time] ran out of time
    [foul] forfeited the game
   *[other] is given as the loser
} after move { $number }.
standing-unknown = { $mark }’s chances were then about { $percent }%.
standing-unknown-stones = { side }’s chances were then about { $percent }%.
standing-loss = From there { $mark } loses against best play.
standing-loss-stones = From there { side } loses against best play.
standing-draw = { $mark } could then still hold the draw.
standing-draw-stones = { side } could then still hold the draw.
standing-win = { $mark } had a forced win then.
standing-win-stones = { side } had a forced win then.
loss-proven = After move { $number } the loss was proven.
worst-step = The largest step was move { $number }, { $cell }.
view-played = Played: { $cell }
view-played-tip = Show the move that was played, and what follows
view-better = Better: { $cell }
view-better-tip = Show the better move in its place

## Analysis

analysis = Analysis
lines-tip = { $count ->
    [one] Show the best line
   *[other] Show the best { $count } lines
    }
line-tip = Click to step into this line.
prove = Prove
prove-tip = Look for a proof of a win, a draw or a loss, however long that takes
analysis-state = { $turn } · { $detail }
analysis-depth = depth { $depth } · { $speed }k/s
analysis-waits = the computer is thinking
proving = proving, { $nodes } nodes
proven = proven: { $value }
not-proven = no proof was found
answer-defences = Answer my defences
answer-defences-tip = Try any move for the losing side, and the computer plays the winning reply
comment = A comment on this position
pen-move = A click makes a move
pen-label = A click puts a label on a cell, or takes it off
pen-triangle = A click puts a triangle on a cell, or takes it off
pen-square = A click puts a square on a cell, or takes it off
pen-circle = A click puts a circle on a cell, or takes it off
pen-cross = A click puts a cross on a cell, or takes it off
label-text = The label’s text. Leave it empty for A, B, C…
undo-edit = Undo the last deletion or promotion
now-a-copy = This is now a copy. The game as it was played stays on the Games tab.
deleted-moves = { $count ->
    [one] Deleted { $count } move.
   *[other] Deleted { $count } moves.
    }
deleted-in-copy = { $deleted } { now-a-copy }
study-put-aside = Your changes to the last game are kept on the Games tab.
unsaved-tip = Your changes are not saved to a file. They stay here, and move to the Games tab when you open another game.
study-live = Study your game
study-live-tip = Open a copy of the game from Play
play-from-here = Play it
play-from-here-tip = Play on from this position in Play. You take the side that is to move.
from-database = Database
from-database-tip = The games of the file that is open
from-own-games = Your games
from-own-games-tip = The games that were played here
open-database = Open a database…
games-legend = Each move played here, its number of games, and { $mark }’s score.
own-games-legend = Moves in your games, and { $mark }’s score.
no-games-here = No game in the database reaches this position.
no-own-games-here = None of your games reaches this position.
games-rule-assumed = Some of these games state no rule, so this one is assumed.
under-other-rules = Games under another rule, which are left out: { $count }.
games-end = end
continuation = { $move }. Games: { $count }. Won: { $wins }, drawn: { $draws }, lost: { $losses }.
list-games = Open one of these games ({ $count })…
list-games-tip = List the games that reach this position, even turned or mirrored
explore-games = Explore the openings
explore-games-tip = See which moves these games made, from the empty board on
explore-from-start = Start from the empty board
explore-from-start-tip = Go to an empty board of the size and rule that the database’s games have

## The editor

set-up = Set up…
editor-title = Set up a position
close-editor = Close the editor
tool-in-turn = Place for each side in turn. A second click erases.
tool-place = Place for { $side } only
tool-erase = Erase
set-turn-tip = Who moves next
turn-board = Turn the position
mirror-columns = Mirror left and right
mirror-rows = Mirror top and bottom
shift-left = Shift to the left
shift-up = Shift up
shift-down = Shift down
shift-right = Shift to the right
undo-change = Undo the last change
redo-change = Redo the change
paste-diagram = Paste a text diagram, a position or moves
mark-counts = X: { $x }. O: { $o }.
set-up-is-over = The game is already over in this position.
board-and-rule = Board and rule
analyse = Analyse
analyse-tip = Show the engine’s best lines  (A)
play-set-up = Play it
play-set-up-tip = You take the side that is to move

## Diagrams

diagram-title = Diagram
diagram-look-clean = Clean
diagram-look-clean-tip = X and O on white
diagram-look-paper = Pencil
diagram-look-paper-tip = X and O drawn by hand
diagram-look-wood = Stones
diagram-look-wood-tip = Black and white stones on wood
diagram-caption = A caption
diagram-crop = Crop to the marks
diagram-crop-tip = Leave out the empty part of the board
diagram-fouls = Forbidden points
diagram-fouls-tip = Mark where Black may not play
diagram-numbers-tip = Number the moves
diagram-from = first number
diagram-from-tip = Earlier moves have no number, and an animation begins here
diagram-to = last move
diagram-to-tip = The last move that is shown
copy-picture = Copy picture
copy-picture-tip = Copy the picture, to paste into a document or a chat
copy-text = Copy as text
copy-text-tip = Copy a diagram of letters and dots, for a forum
save-picture = Save…
save-picture-tip = Save the picture as PNG or SVG
save-animation = Animation…
save-animation-tip = Save the moves as an animated GIF
copied-picture = The picture is copied.
copied-diagram = The diagram is copied as text.

## The tree

position = Position
position-tip = Search a position of the game
any-tree = Any tree
any-tree-tip = Search a tree of numbers, as in a textbook
tree-text-tip = The tree as nested lists of numbers. A leaf may also be inf, ? or a letter. Name a node with Left=[3,5]. Write a chance node as chance[1/4: 8, 3/4: 2].
not-a-tree = Not a tree yet: { $cause }.
root-max = MAX at the root
root-max-tip = The root takes the highest value
root-min = MIN at the root
root-min-tip = The root takes the lowest value
selected-node = Node { $node }. Click another in the tree to edit it.
leaf-tip = The leaf’s number
add-child = Add a child
remove-node = Remove the node and all below it
move-left = Move it left among its siblings
move-right = Move it right among its siblings
random-tree = Random tree
tree-depth = Depth
tree-depth-tip = Levels below the root
branching = Branching
branching-tip = Children of each node
seed = Seed
seed-tip = The same seed gives the same trees
new-seed = Take a random seed
not-a-whole-number = That is not a whole number that fits here, so { $number } is used.
exercise-code = The code of this exercise is { $code }.
editor-tip = Click for X, again for O, and again to clear
editor-play-tip = Click to make a move
impossible = Not a possible position: { $cause }.
example-paper = Win in one
example-ordering = Good moves first
example-table = Table hits
example-deepening = Pass by pass
example-pruning = Cut branches
examples = Examples
examples-tip = Small searches that each show one thing
example-horizon = A hidden fork
example-weights = Other weights
example-random = A random opponent
example-mcts = Monte Carlo
example-textbook = The textbook’s tree
example-negamax = The same as negamax
example-unknown = Names, ∞ and unknowns
example-chance = Chance nodes
toggle-chance = Switch between a chance node and a player’s node
chance-note = Only expectimax and Monte Carlo can search chance nodes.
negamax = Negamax
negamax-tip = The same search, with each score given for the side that is to move
random-games = Random games
playouts = Playouts
playouts-tip = How many random games the search plays
weights = Evaluation weights
weight-line-1 = Line of 1
weight-line-1-tip = A line that a side can still complete, with one of its marks
weight-line-2 = Line of 2
weight-line-2-tip = A line that a side can still complete, with two of its marks
weight-line-3 = Line of 3
weight-line-3-tip = A line that a side can still complete, with three of its marks
weight-line-4 = Line of 4
weight-line-4-tip = The same with four marks. Each further one counts four times as much.
weight-centre = Centre
weight-centre-tip = A mark that is not on the rim of the board
weight-corner = Corner
weight-corner-tip = A mark in a corner
usual-weight = Back to the default weight
usual-weights = Default weights
own-weights = Your weights
duel-weights = Play against the defaults
duel-weights-tip = Alpha-beta plays 40 games at this depth: your weights against the default ones
duel-weights-result = Your weights: { $wins } won, { $draws } drawn, { $losses } lost. That is { $score }% ± { $error }.
duel-time = Play against alpha-beta
duel-time-tip = 40 games of Monte Carlo against alpha-beta with iterative deepening. Each has 20 ms a move.
duel-time-result = Monte Carlo at equal time: { $wins } won, { $draws } drawn, { $losses } lost. That is { $score }% ± { $error }.
use-game = From the game
use-game-tip = Take the position from the game. A rated game is then no longer rated.
lab-spares-game = The lab has not copied your game’s position, so that the game stays rated.
clear = Clear the board
move-order = Move order
order-rows = Row by row
order-rows-tip = From the top left
order-best-first = Best first
order-best-first-tip = Wins, blocks and busy cells first. It is a guess: it usually cuts more, but not in every position
order-worst-first = Worst first
order-worst-first-tip = The reverse of best first. It usually cuts less, but not in every position
tree-order-rows = As written
tree-order-rows-tip = From the left
tree-order-best-first = Best first
tree-order-best-first-tip = Sorts the children by their true values, which no real search knows beforehand
tree-order-worst-first = Worst first
tree-order-worst-first-tip = The reverse of best first
ties-cut = Cut at α ≥ β
ties-cut-tip = A tie cuts, as in the paper
ties-search = Cut at α > β
ties-search-tip = A tie does not cut, as in some courses
use-table = Transposition table
use-table-tip = Remember each position’s score, and look it up when other moves lead there again
deepen = Iterative deepening
deepen-tip = Search one ply deep, then two, and so on, with the last best move first
with-table = With a table
without-table = Without a table
with-passes = Pass by pass
without-passes = In one pass
beside = Beside it: { $search }
beside-nothing = Compare with…
beside-tip = Show a second search of the same tree beside this one
search-count = { $search }: { $nodes }
pass = Depth { $depth }
pass-done = Depth { $depth }: { $cell }, { $nodes }
pass-tip = Go to the end of this pass
scoring = Score of a win
scoring-paper = ±1
scoring-paper-tip = +1 if X wins and −1 if O does
scoring-distance = Sooner is better
scoring-distance-tip = One more point for each cell left free
levels = Levels shown
levels-tip = Folds or unfolds the whole tree. Click a node to fold just that one.
export-tree = Export the tree…
caption-depth = depth { $depth }
caption-game = { $game } { $width } × { $height }, { $k } in a row
caption-step = step { $step } of { $steps }
caption-score = score { $score }
caption-unfinished = unfinished
caption-scores = Scores are from X’s side.
caption-triangles = MAX nodes point up, and MIN nodes down.
caption-playouts = playouts: { $count }
caption-tallies = Each node has wins/visits for the side that chose it.
caption-negamax = Each score is for the side to move at its node.
caption-chance = A chance node (EXP) takes the average by the odds.
caption-chosen = Green is the chosen line.
caption-best = best move { $cell }, score { $score }
caption-truncated = only partly recorded
caption-pruning = ≤ and ≥ mark bounds; grey moves were cut because α { $sign } β.
caption-cut = cut
caption-more = { $count } more
nodes-count = { $count ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
    }
nodes-at-least = over { $nodes } nodes
cap-reached = Recording stopped at { $cap } nodes. Counting went on.
play-tip = Play or pause the search  (Space)
speed = { $steps }/s
speed-tip = Steps a second. Click to change.
scrub-tip = The step of the search
step-start-max = The search begins: { $mark } is to move and wants the highest score, so this is a { $level } level.
step-start-min = The search begins: { $mark } is to move and wants the lowest score, so this is a { $level } level.
step-root-max = The search begins at { $cell }, where MAX wants the highest value.
step-root-min = The search begins at { $cell }, where MIN wants the lowest value.
step-leaf = { $cell } is a leaf, and its value is { $score }.
step-recalled = The same position was searched after { $node }, so the table gives { $score } at once.
step-recalled-unseen = The same position was searched before, so the table gives { $score } at once.
step-pass = A new pass begins, to depth { $depth }. It tries { $cell } first, the best move of the last pass.
step-pass-done = The pass to depth { $depth } is over, and its best move is { $cell }.
step-cut = α = { $alpha } { $sign } β = { $beta }: { $level } already has a choice at least as good higher up, so { $count ->
    [1] the remaining move is
   *[other] the remaining { $count } moves are
    } cut.
step-try = { $mark } tries { $cell }, and the search goes one level down.
step-try-window = { $mark } tries { $cell }, and passes down α = { $alpha } and β = { $beta }.
step-won = { $mark } has made a line, so this position scores { $score }.
step-lost = { $mark } has made a line and so lost: this position scores { $score }.
step-drawn = No move is left and nobody has a line, so this position scores 0.
step-repeated = The same position has come for the third time, so it scores 0.
step-horizon = The depth limit is reached, so the position’s score is estimated: { $score }.
step-improve = { $cell } gives { $score }, the best for { $level } so far.
step-improve-window = { $cell } gives { $score }, the best for { $level } so far; now α = { $alpha } and β = { $beta }.
step-keep = { $cell } gives { $score }, which is no better for { $level } than { $best }.
step-return = { $level } has tried all its moves, and returns { $score }.
step-return-bound = { $level } returns { $score }: only a bound, since moves were cut here or below.
step-done = The search is over: { $mark } chooses { $choice }, which scores { $score }.
name-situation = { $cell } (situation { $number })
step-root-chance = The search begins at { $cell }, where chance decides.
step-start-negamax = The search begins with { $mark } to move. Each score is for the side to move, so every node takes the highest.
step-start-expectimax = The search begins: { $mark } is to move, and takes every reply to be equally likely.
step-try-chance = With odds of { $odds }, chance leads to { $cell }.
step-try-negamax = { $mark } tries { $cell }, and passes down −β and −α. There they are α = { $alpha } and β = { $beta }.
step-for-mover = { $leaf } That is for { $mark }, whose turn it would be.
step-improve-negamax = { $cell } returns { $score }. Negated, that is { $negated }: the best for { $mark } so far.
step-improve-negamax-window = { $cell } returns { $score }. Negated, that is { $negated }: the best for { $mark } so far. Now α = { $alpha } and β = { $beta }.
step-keep-negamax = { $cell } returns { $score }. Negated, that is { $negated }: no better for { $mark } than { $best }.
step-add = { $cell } gives { $score }. The chance node adds { $odds } of that, and its sum is now { $best }.
step-return-chance = Every outcome is counted, so the chance node returns its expected value, { $score }.
step-mcts-start = The tree has only its root. Each round will select a node, expand it, play out a random game, and back up the result.
step-select = Select: { $cell } has the highest UCB for { $side }, { $working }.
step-expand = Expand: { $cell } has not been tried yet, so it joins the tree.
step-play-out = Play out: the random moves { $moves } end in { $result }.
step-play-out-over = Play out: the game is already over here, with { $result }.
step-back-up = Back up: each node on the path counts a visit, and the result for the side that chose it. { $cell } now has { $tally } for { $side }.
step-mcts-done = Playouts made: { $count }. { $side } chooses the most visited move, { $choice }, with { $tally }. That is an estimate, not a proof.
step-mcts-done-chance = Playouts made: { $count }. The root has { $tally } for { $side }. That is an estimate, not a proof.
playout-won = a win for { $side }
playout-drawn = a draw, which is half a win
playout-shared = { $share } of a win for MAX, on a scale from the lowest leaf to the highest
obstacle-unknown = The search stops: it needs the leaf { $node }, whose value is unknown ({ $symbol }). Give it a number.
obstacle-average = The search stops: the chance node { $node } leads to both +∞ and −∞, which have no average.
node-tally = Wins for { $side }, and visits: { $tally }.
node-expected = Its expected score is { $score }.
guess-centre = { $lines } × { $worth } for the centre
guess-corner = { $lines } × { $worth } for a corner
node-root = The root
node-ahead = The search has not come this far yet.
node-open = The search is inside this node.
node-exact = Its score is exactly { $score }.
node-bound = Its score is { $score }. The exact value cannot matter.
node-tip = Nodes below: { $nodes }. Click to fold or unfold; right-click to go to its step.
node-guess = { $score } is an estimate. Click to see how it was worked out.
node-edit-tip = Click to edit it; right-click to go to its step.
left-out-tip = Moves that are not drawn. Click to show them all.
thousands = { $count }k
copied-tree = The tree is copied.
guess-title = How the position is evaluated
guess-method = A line counts if one side has begun it and can still complete it. Each side’s total is the sum of its features times their weights.
guess-total = { $mark }: { $total }
guess-lines = { $lines } × { $worth } for { $marks ->
    [one] one mark
   *[other] { $marks } marks
    }
guess-sum = { $x } − { $o } = { $balance }. That counts in hundredths, so that any real win outweighs it: { $score }.
guess-sum-large = { $x } − { $o } = { $balance }. The first 50 points count in hundredths, and the rest for less and less, so that any real win outweighs it: { $score }.
guess-misere = This game has its own evaluation: the cells that each side can still play safely, minus the lines that it has begun. It gives { $score }.
guess-gravity = This game has its own evaluation: open lines count by their marks, and threats by their row. It gives { $score }.
guess-vanishing = This game has its own evaluation: it counts the open lines of the marks that will still be there after the next move. It gives { $score }.
guess-ultimate = This game has its own evaluation: along each of the eight lines, it multiplies a side’s chances of winning the small boards. It gives { $score }.

## Practice

name-root = the root
name-line = “{ $moves }”
fault-empty = Nothing is wrong so far. Next comes the value of { $node }.
fault-empty-window = Nothing is wrong so far. Next come α and β as they stand when { $node } returns.
fault-unreadable = An entry at { $node } is not a number. Write 3, <=3, >=3, inf or -inf.
fault-value-max = At { $node }, MAX chooses, so it takes the highest of { $seen }. That is { $score }, not { $given }.
fault-value-min = At { $node }, MIN chooses, so it takes the lowest of { $seen }. That is { $score }, not { $given }.
fault-value-cut-max = At { $node }, MAX has seen only { $seen } when the rest is cut. It returns the highest, { $score }, not { $given }.
fault-value-cut-min = At { $node }, MIN has seen only { $seen } when the rest is cut. It returns the lowest, { $score }, not { $given }.
fault-value-hard = So far you return α or β in place of a value beyond them (fail-hard). { $node } is entered with α = { $alpha } and β = { $beta }, and sees { $seen }. So it returns { $score }, not { $given }.
fault-value-soft = So far you return the best value seen, even beyond α or β (fail-soft). Keep to one way: { $node } sees { $seen }, so it returns { $score }, not { $given }.
fault-sign-at-most = The number at { $node } is right, but not its sign. The search shows only that { $gainer } gets no more there, so the value is ≤ { $score }.
fault-sign-at-least = The number at { $node } is right, but not its sign. The search shows only that { $gainer } gets no less there, so the value is ≥ { $score }.
fault-never-visited = { $node } is cut, so the search never visits it and it returns no value.
fault-sign-exact = The value of { $node } is exactly { $score }: no cut could have changed it, so it needs no sign.
fault-own-max = At { $node }, α arrives as { $first }, and MAX raises it to any higher value among { $seen }. So it ends as { $last }, not { $given }.
fault-own-min = At { $node }, β arrives as { $first }, and MIN lowers it to any lower value among { $seen }. So it ends as { $last }, not { $given }.
fault-inherited = At { $node }, { $letter } arrives as { $first }, and a { $level } node never changes { $letter }. So it is still { $first }, not { $given }.
fault-cut-minimax = Minimax cuts nothing, so it visits { $node } too.
fault-cut-first = The search does visit { $node }: it is the first move of { $parent }, and a node cuts only after it has seen a value.
fault-cut-tie = The search does visit { $node }: at that point α = β = { $alpha }, and here a tie does not cut.
fault-cut = The search does visit { $node }: at that point { $parent } has α = { $alpha } and β = { $beta }, and a cut needs α { $sign } β.
fault-missed-cut = The move to { $node } is cut. By then { $parent } has α = { $alpha } { $sign } β = { $beta }: { $level } has a choice at least as good higher up, so nothing more here can matter.
fault-empty-ucb = Nothing is wrong so far. Next comes the UCB of { $node }.
fault-ucb = The UCB of { $node } is { $working }, not { $given }.
fault-average = { $node } is a chance node, so it takes { $working }, not { $given }.
fault-guess = At { $node }, X’s total minus O’s is { $working }, not { $given }.
fault-selection = The next round does not select { $node }: from the root it goes each time to the child with the highest UCB.
fault-missed-selection = Mark the move that the next round selects at { $parent }. It is { $node }, which has the highest UCB there.
fault-value-negamax = At { $node }, the children’s values negated are { $seen }. It takes the highest, { $score }, not { $given }.
fault-value-cut-negamax = When the rest is cut, { $node } has seen only { $seen }, once negated. It returns the highest, { $score }, not { $given }.
fault-own-negamax = At { $node }, α arrives as { $first }, and rises to any higher value among the negated { $seen }. So it ends as { $last }, not { $given }.
fault-inherited-negamax = At { $node }, β is the parent’s α negated, and a node never changes β. So it is { $first }, not { $given }.
ask-select = All moves of { $node } are in the tree. Which does the search select, by UCB = w/n + √(2 ln N / n)?
ask-count = The playout has ended in { $result }. How many wins and visits does { $node } have now?
reason-count = { $node } counts the wins of { $side }, who chose it. So it has { $tally }.
ask-guesses = Evaluate the leaves too
ask-guesses-tip = Work out each leaf at the depth limit from the weights
box-ucb = The UCB of { $node }
box-selected = The next round selects { $node }
practice-task-negamax = Work from left to right. In each node, write what negamax returns: negate its children’s values, and take the highest. Every number is for the side to move at that node. Click the dot on each move that is cut because α { $sign } β.
practice-task-plain-negamax = Work from the leaves up. In each node, negate its children’s values, and write the highest. Every number is for the side to move at that node.
practice-task-expectimax = Work from the leaves up, and write each node’s value. A chance node takes the average of its children, weighted by the odds on its edges. Give two decimals, or a fraction such as 7/3.
practice-task-mcts = Each node shows w/n: its wins and its visits. N is its parent’s visits. In each box, write UCB = w/n + √(2 ln N / n) to two decimals. Then, from the root down, click the dot on each move that the next round selects. Stop where the boxes end.
practice-task-evaluation = At each leaf, write X’s total minus O’s, in hundredths: a balance of 7 is 0.07. Then write each node’s value. A line that a side can still complete counts { $w1 } with one of its marks, { $w2 } with two and { $w3 } with three. A mark counts { $w5 } in the centre and { $w6 } in a corner. A win is ±1.
practice-obstacle = This search cannot be finished: the Tree page shows where it stops. Change the tree, or start with one of these.
practice-no-selection = Practice needs a tree without unknown leaves, and enough playouts to try every move of the root. Add playouts, or start with one of these.
ask-go-on = What happens next at { $node }?
ask-window = Which α and β does { $node } pass down to { $child }?
ask-weigh = { $score } comes back from { $child }. What happens next at { $node }?
ask-return = Every move has been tried. What does { $node } return?
ask-return-chance = Every outcome is known. What does { $node } return?
predict-visit = It tries { $move }
predict-cut = It cuts the rest
predict-take = Its best becomes { $score }
predict-keep = Its best stays { $score }
predict-return = It returns { $score }
reason-go-on = α = { $alpha } and β = { $beta }. A cut needs α { $sign } β, so the search goes on.
drill-fill-in = Fill in
drill-fill-in-tip = Fill in the whole tree, and have it checked
drill-steps = Step by step
drill-steps-tip = Say at each step what happens next
ask-windows = Fill in α and β too
ask-windows-tip = Each node’s α and β as they stand when it returns
enter-code = Code from a sheet
enter-code-tip = The code on a homework sheet opens its exercise
practice-over = This game is over, so there is nothing to search.
practice-too-large = Practice needs a tree of up to { $limit } nodes. Make this one smaller, or start with one of these.
practise-tree = A random tree
practise-tree-tip = A tree of numbers, as on a homework sheet
practise-position = A small position
practise-position-tip = The position of the paper’s Figure 1
practice-task = Work from left to right. In each node, write the value that it returns. You may write a bound as <=3 or >=3. Click the dot on each move that is cut because α { $sign } β.
practice-task-minimax = From the leaves up, write in each node its minimax value.
practice-right = Everything is right. Well done!
practice-solution = This is the solution. Your own work is kept: press Solution again to go back to it.
check = Check
practice-answer = Solution
practice-answer-tip = Show the solution, or go back to your own work
new-tree = New tree
new-tree-tip = Another random tree
erase-work = Erase what you have filled in
work-erased = Your answers are erased.
exercise-left = Your answers are kept with the previous exercise.
earlier-exercises = Earlier exercises
earlier-exercises-tip = Go back to an exercise that you have worked on
tree-replaced = Your tree is replaced.
position-replaced = Your position is replaced.
node-removed = Node { $node } is removed.
box-value = The value of { $node }
box-alpha = α when { $node } returns
box-beta = β when { $node } returns
box-cut = Cut the move to { $node }
quiz-question = { $number } of { $total }. { $question }
quiz-choice-tip = Give this answer  ({ $key })
quiz-right = Right. { $reason }
quiz-wrong = No. { $reason }
quiz-next = Next
quiz-over = The search is over. Right answers: { $right } of { $total }.
quiz-again = Once more
quiz-again-tip = Go through the same tree again

## Homework

sheet-title-alpha-beta = Alpha-beta pruning
sheet-mark = Sheet { $number } · { $code }
sheet-name = Name
sheet-task-alpha-beta = Search this tree with alpha-beta, from left to right. The root is a { $level } node; MAX nodes point up and MIN nodes down. Cut when α { $sign } β. In each node that you visit, write the value that it returns, and under it α and β as they stand then. Cross out every branch that is cut.
sheet-value = Value of the root
sheet-best = The root’s choice
sheet-pruned = Leaves never looked at
sheet-check = To check your work, open Tic-Tac-Tree, go to Lab, Practice, and enter the code { $code }.
key-title = { $title }: answer key
key-legend = Two strokes mark a branch that is cut because α { $sign } β. The thick line is the best play. ≤ and ≥ mark a value that is only a bound, and the number alone is right too. At a cut, α and β from before the last update are also right. So are fail-hard values, which never go beyond α and β, if they are used throughout.
key-number = No.
key-code = Code
key-value = Value
key-recipe = To make these sheets again, use the same names and: { $command }
class-repeats = More than one student is called: { $names }. Each gets a different tree. Add something to their names, so that you can tell their sheets apart.
homework = Homework…
homework-tip = Make a different sheet for each student, and the answer key
homework-title = Homework
homework-intro = Each student gets a different tree of the same difficulty. The answer key goes into a second file.
class = Students
class-tip = One name a line, or rows from a gradebook
open-class = Open a class list…
open-class-tip = A text file with one name a line, or a gradebook as CSV. Only the names are printed
format-class = Class lists (text, CSV)
sheet-count = Sheets
sheet-count-tip = How many sheets to make without names
class-size-from = Sheets: { $count }. The first is for { $name }.
class-left-out = Left out, as they look like headings or totals: { $rows }.
class-replaced = Your class list is replaced.
seed-replaced = The seed was { $seed }.
class-columns = Columns with the name
class-columns-unclear = Which columns hold the names? Nothing else is printed.
class-column-tip = Print this column on the sheets
homework-backup = The file that was there is kept as { $backup }.
class-charset = Read as { $charset }
class-charset-tip = If the names look wrong, choose another charset
not-a-class = This list cannot be used: { $cause }.
homework-trees = Trees
sheet-language = The language of the sheets
homework-save = Save as PDF…
homework-save-tip = Write the sheets, and the answer key beside them
homework-busy = Working…
homework-saved = The sheets are in { $file }, and the answer key is in { $key }.
sheet-title-minimax = Minimax
sheet-title-negamax = Negamax
sheet-title-expectimax = Expectimax
sheet-title-mcts = Monte Carlo tree search
sheet-title-evaluation = An evaluation function
sheet-task-minimax = The root is a { $level } node; MAX nodes point up and MIN nodes down. Write in each node its minimax value.
sheet-task-negamax = Search this tree with negamax and pruning, from left to right. Every number, a leaf’s too, is for the side to move at its node. A child gets −β and −α, and its value is negated. Cut when α { $sign } β. In each node that you visit, write the value that it returns, and under it α and β as they stand then. Cross out every branch that is cut.
sheet-task-expectimax = The root is a { $level } node; MAX nodes point up and MIN nodes down. A round node is a chance node, and its edges have their odds. Write in each node its expectimax value.
sheet-task-mcts = A Monte Carlo search has grown this tree. A node shows w/n: the wins of the side that chose it, and its visits. N is its parent’s visits. Where all of a node’s moves are in the tree, each has a line under it: write UCB = w/n + √(2 ln N / n) there, to two decimals. Then say which nodes the next round selects, from the root down.
sheet-task-evaluation = { $mark } is to move, and looks two moves ahead. Score each leaf as X’s total minus O’s, in hundredths: a balance of 7 is +0.07. A line that a side can still complete counts { $w1 } with one of its marks and { $w2 } with two. A mark counts { $w5 } in the centre and { $w6 } in a corner. A win for X is +1, and a win for O is −1. Then write each node’s minimax value.
sheet-selected = The next round selects
sheet-hand-in = To hand in your work, open the link or the file that you were given in Tic-Tac-Tree, and enter your answers there.
topic-tip = What the homework is about
graded = To be handed in and marked
graded-tip = Each student gets a link and a file, with no check and no solution
graded-limits = Each student gets a link and a file of their own, and hands in one small file. Marking detects a copied file. It cannot detect a friend’s help, or a student who types the tree into the lab to see its solution.
graded-needs-names = A graded homework needs the students’ names.
graded-save = Save the files…
graded-saved = The students’ links are in { $links }, and their files in { $tasks }. Keep the two keys to yourself.
graded-intro = This is graded, so it has no check and no solution. Your answers are kept here as you type. When you are done, save them and send that file to your teacher.
answers-kept = The answers here are newer than the ones that you opened, so they are kept. Press Undo to use the older ones.
answers-changed = Changed since you saved
saved-unfinished = Boxes without a number: { $count }. You can fill them in and save again.
seed-kept = A key with the seed { $seed } is already there. That seed is used again, so that its students keep their tasks. For other trees, take a new seed.
remark-unknown-sender = “{ $file }” was handed in under a name that is not in the class list.
practice-task-windows = { $task } Under a node write α and β as they stand when it returns, with inf for ∞.
leaves-as-shares = A leaf counts as part of a win: the tree’s lowest leaf is 0, and its highest is 1.
close-graded = Put it aside
close-graded-tip = Go back to Practice. Your answers stay under My homework.
my-homework = My homework
my-homework-tip = The graded tasks that have been opened here
hand-in = Save to hand in…
hand-in-tip = Write the file that you send to your teacher
empty-boxes = Boxes without a number: { $count }
answers-name = { $task } - answers
answers-replaced = The answers that you have opened are newer, and have replaced those that were here.
task-file = This is your homework. Open this file in Tic-Tac-Tree (Ctrl+O), or follow the link.
answers-file = These are your answers. Hand in this file as it is.
mark-answers = Mark…
mark-answers-tip = Mark the answers that a class has handed in
marking-title = Marking
marking-intro = Choose the homework’s key, whose name ends in -key.json, and the students’ files as your course system exports them.
marking-sources = Key: { $key } · Answers: { $answers }
choose-key = The key…
choose-key-tip = The file whose name ends in -key.json
choose-archive = Answers in a ZIP…
choose-archive-tip = The archive that the course system gives you
choose-folder = Answers in a folder…
choose-folder-tip = A folder with the students’ files, or with a folder for each
save-grades = Save as CSV…
save-grades-tip = A table for the gradebook
grades-summary = { $title }: { $marked } of { $students } marked{ $marked ->
    [0] .
   *[other] , with a mean of { $mean }.
}
grades-errors = The most common first errors
grades-unmatched = Files that match no student
grades-doubtful = To look into
grades-marked = Marked
sent-missing = nothing is handed in
sent-damaged = no answers can be read
sent-blank = no answers are filled in
sent-other-homework = answers to another homework
sent-somebody-elses = somebody else’s answers
remark-damaged = “{ $file }” is damaged, or is not a file of answers.
remark-blank = “{ $file }” is the task, with no answers in it.
remark-other-homework = “{ $file }” is for “{ $title }”, but its trees are not this key’s. Mark it with the key that it was made from.
remark-stranger = “{ $file }” is from { $owner }, who is not in this key. If they joined the class late, make the key again.
remark-somebody-elses = “{ $file }” holds the answers of { $owner }.
remark-other-tree = “{ $file }” has been altered: its tree is that of { $owner }.
remark-doubled = Handed in more than once. The answers that were saved last count, and “{ $file }” does not.
remark-same-answers = The answers are the same as those of { $other }, who has another tree.
note-unfinished = All is right up to { $node }, which is left empty.
slip-unfinished = The work is unfinished
slip-unreadable = An entry is not a number
slip-wrong-side = The highest is taken for the lowest, or the reverse
slip-past-cut = A node that cuts returns a wrong value
slip-mixed-styles = Fail-soft and fail-hard are mixed
slip-negation = A value is not negated
slip-average = An expected value is wrong
slip-guess = A leaf is evaluated wrongly
slip-ucb = A UCB is wrong
slip-selection = The wrong move is selected
slip-value = A node takes the wrong value
slip-sign = A bound has the wrong sign
slip-window = α or β is wrong
slip-missed-cut = A cut is missed
slip-tie = The rule for α = β is not followed
slip-needless-cut = A move is cut that must be searched
unprintable = No font on this computer has all the letters of “{ $name }”. Names that are printed with boxes: { $count }.

## Lessons

lessons = Lessons…
lessons-tip = Open a lesson, or keep this tree as a slide of one
lessons-title = Lessons
slide-place = { $number }/{ $total } · { $title }
slide-entry = { $number }. { $title }
open-slide = Open the lesson at this slide
raise-slide = Move the slide up
remove-slide = Remove the slide
close-lesson = Close the lesson
leave-projector = Leave the full screen
new-slide = New slide
new-slide-intro = It keeps the tree as it is now, with its options and its step.
which-lesson = The lesson that the slide goes into
new-lesson = A new lesson
lesson-name = The lesson’s name
slide-title = The slide’s title
slide-note = Your notes for the slide, if any
add-slide = Add the slide
add-slide-tip = It needs a lesson’s name and a title
slide-added = The slide is added to “{ $lesson }”.
slide-removed = The slide “{ $title }” is removed.
lesson-removed = The lesson “{ $lesson }” is removed with its last slide.
paper = The paper
paper-tip = A lesson that walks through the paper, from its Figure 1 to its Table 1
paper-figure = Figure 1: ten situations
paper-figure-note = The circles number the situations. In the first, X has three moves. b2 wins at once: that is situation 2. After b3 or c2, O can win: situations 5 and 7. If O misses that, X wins after all: situations 9 and 10.
paper-minimax = Minimax
paper-minimax-note = A win for X scores +1, and one for O −1. X takes the highest score below it, and O the lowest. Step on, and see situations 3 and 4 come to −1, so that X chooses situation 2.
paper-depth = The depth limit
paper-depth-note = A depth limit saves time: a guess stands in for the rest of the tree. But it can miss the best move. At depth 1, c3 looks best to O. Yet X then blocks at a1, and threatens both a2 and b1. Only an edge cell holds the draw.
paper-pruning = Alpha-beta
paper-pruning-note = α is the score that X is already sure of, and β the score that O is. Once α ≥ β, a node’s other moves are cut. After situation 2, α = +1. So O’s wins in situations 5 and 7 cut situations 6, 8, 9 and 10.
paper-gain = The same move for less work
paper-gain-note = Cuts never change the root’s score or its move. With three free cells they save a few nodes. On the empty board they save 97 in every 100.
paper-table = Table 1: the time to find the best move
paper-table-note = The paper times minimax and alpha-beta: the first two rows, measured now on the empty 3×3. The other three rows go beyond the paper.
paper-source = From the paper “Анализ алгоритмов «Minimax» и «Alpha Beta»” (Analysis of the Minimax and Alpha Beta algorithms), which builds a tic-tac-toe program on each and times them.
paper-claims = The paper’s two claims
paper-claims-note = “On 4×4, alpha-beta is several times faster”: yes, and the gap grows with the free cells. “From 18 free cells on, it is a necessity”: minimax gives out far sooner, and there alpha-beta alone is too slow as well.
paper-copy = The paper, my copy
copy-paper = Make a copy of this lesson, which you can edit
share-lesson = Copy a link to this lesson
edit-slide = Edit the slide
take-tree = Take the tree as it is now
take-tree-tip = The slide gets the lab’s tree, with its options and its step
change-slide = Change the slide
change-slide-tip = It needs a title
leave-slide = Leave it as it was
leave-slide-tip = Go back to adding slides
slide-edited = The slide “{ $title }” is changed.

## The experiment

experiment-intro = How long does each algorithm take to find the best move?
time-limit = Time limit
time-limit-tip = A run that takes longer is shown as unfinished
table-title = This position
sweep-title = By free cells
run-table = Measure
run-table-tip = Run each algorithm on this position again
run-sweep = Run
run-sweep-tip = Measure again with the time limit, on 3×3, 4×4 and 5×5. It takes about a minute
stop = Stop
stop-tip = Cancel the run, and keep what has been measured
copy-table = Copy as a table, to paste into a document
copied-table = The table is copied.
export-table = Export as CSV or JSON
export-sweep = Export the plot as a picture, or every run as CSV or JSON
table-answer = Value: { $value }. Best move: { $cell }.
plot-title = { $measure } by free cells: { $board }
sweep-legend = Each point is the median of five random positions, shown with their range on a log scale. A line ends where most runs took over { $limit }.
free-cells = Free cells
plot-point = { $method }, { $free } free: { $figure }
column-algorithm = Algorithm
column-value = Value
column-move = Move
column-nodes = Nodes
column-nodes-tip = Plot the positions visited
column-time = Time
column-time-tip = Plot the time taken
column-speedup = Speed-up
column-milliseconds = Time, ms
column-in-milliseconds = { $method }, ms
column-in-nodes = { $method }, nodes
column-pruning-speedup = Speed-up of alpha-beta
series-tip = Show or hide this line, here and in what is exported
method-minimax = Minimax
method-minimax-tip = Visits every position
method-alpha-beta = Alpha-beta
method-alpha-beta-tip = Cuts the branches that cannot matter
method-alpha-beta-ordered = α-β, ordered
method-alpha-beta-ordered-tip = Alpha-beta that tries promising moves first
method-alpha-beta-table = α-β with a table
method-alpha-beta-table-tip = The same, and it remembers positions in a transposition table
method-solver = Solver
method-solver-tip = The prover that Master uses
unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount } s

## Games and files

open = Open…
save = Save
save-as = Save as…
paste = Paste
image = Diagram…
copy-moves = Copy the moves
copy-position = Copy the position
copy-position-tip = Copy the position
copied-moves = The moves are copied.
copied-game = The game is copied as SGF, since its moves alone would not describe it.
copied-position = The position is copied.
results = Results
own-games = Your games
own-games-tip = The games that were played and studied here
no-results = Finish a game against the computer, and it is counted here.
copy-of = Copy: { $title }
from-position = From a position: { $title }
own-analysis = Your analysis
results-won = W
results-drawn = D
results-lost = L
results-tip = Wins, draws and losses
no-games = Your games will appear here.
drop-a-file = You can also drop a game file on the window.
mixed-players = The players changed
origin-set-up = From a position
origin-file = From a file
reopen-tip = Open this game
damaged = Damaged
pick-game = Which game?
pick-again = Another of the { $count } games…
search-games = Search by player, event or year
any-result = Any result
any-result-tip = Unfinished games too
games-found = { $count } of { $total } games
games-found-many = { $count } of { $total } games. The first { $shown } are listed; search to see others.
reading-file = Reading the games…
untitled = Game { $number }
saved = { $file } is saved.
saved-without = { $file } is saved, but without { $what }. Only SGF can hold that.
saved-with-backup = { $file } is saved. What it held before is kept as { $backup }.
save-as-sgf = { $file } cannot hold all of this game, so it is left as it is. Save the game as SGF.
saved-beside = This game had been changed in { $file } by another program, so the file now holds both versions.
listed = { $first }, { $next }
sentences = { $first } { $next }
omission-variations = the variations
omission-comments = the comments
omission-exact-rule = the rule of exactly five
omission-details = the date, event or stated result
omission-undone = the moves that were taken back
omission-caro-rule = the rule of Caro in which six wins
dismiss = Dismiss
choose-open = Open a game
choose-save = Save as
format-games = Games and databases
format-any = All files
format-zip = ZIP archive
format-sgf = SGF: any board, with variations and comments
format-psq = psq: only the moves of five in a row
format-png = PNG picture
format-svg = SVG picture, sharp at any size
format-gif = Animated GIF
format-dot = Graph for Graphviz
format-json = JSON, for programs
format-csv = CSV, for spreadsheets
format-pdf = PDF, for printing
format-txt = Text

## Options

theme = Theme
theme-light = Light
theme-dark = Dark
look = Board
look-clean = Clean
look-clean-tip = Even lines and solid marks
look-paper = Pencil and paper
look-paper-tip = Drawn by hand on squared paper
stones = Stones for gomoku
stones-tip = Five in a row is played with black and white stones on a wooden board
as-system = System
as-system-tip = Follow the system’s setting
language = Language
translation-note = This text was translated by a language model. To correct it, edit { $file } in the game’s source.
scale = Size
scale-tip = The size of text and controls  (Ctrl +, Ctrl −)
sound = Sound
reduced-motion = Reduced motion
reduced-motion-tip = Marks appear at once, and nothing falls, jumps or flies
shortcuts = Keyboard shortcuts
about = Tic-Tac-Tree { $version }
stored-in = Games are kept in { $folder }

## Shortcuts

key-space = Space
keys-cursor = Move the cursor on the board
keys-place = Place a mark at the cursor
keys-level = Set the difficulty
keys-tabs = Switch tabs
keys-focus = Go through the controls, and back to the board
keys-step = In Study and the tree: step back and forward. With Shift: move the cursor or the view
keys-branch = In Study: switch to another variation
do-new-game = Start a new game
do-gallery = Choose a game
do-undo = Take back your last move
do-redo = Redo the move
do-hint = A hint: first the idea, then the area, then the move
do-threats = Show both sides’ threats, or hide them
do-ladder = Choose from all twelve opponents
do-move-now = Make the computer move now
do-pause = Pause the computer, or let it play on
do-swap = Swap marks and start a new game
do-quit = Quit. Every game is kept.
do-game-settings = Players, sides, clock and opening
do-review = Review the game
do-analyse = Start or stop the engine’s analysis
do-edit = Set up a position
do-rejoin = Return from a variation to the main line
do-promote = Promote this variation by one level
do-delete = Delete this move and all that follows it
do-values = Show the value of each move
do-numbers = Show move numbers on the board
do-first = Go to the start
do-back = Step back
do-forward = Step forward
do-last = Go to the end
do-play-search = In the tree: play or pause the search
do-fold = In the tree: fold or unfold the current node, or show its evaluation
do-project = In the lab: fill the screen, for a projector
do-last-slide = In a lesson: the slide before
do-next-slide = In a lesson: the next slide
do-check = In practice: check, or go to the next question
do-zoom = In the tree: zoom
do-next-cut = Jump to the tree’s next cut-off or table hit
do-fit = Fit the tree to the window
do-open = Open a game or a database
do-save = Save the game to its file
do-save-as = Save the game to another file, as SGF or psq
do-image = Export a diagram of the board, or a picture of the tree
do-copy = Copy the moves
do-paste = Paste a position, a text diagram, moves or a game
do-larger = Make the interface larger
do-smaller = Make the interface smaller
do-theme = Switch between light and dark
do-mute = Turn the sound on or off
do-help = List the shortcuts

## Problems

verbatim = { $text }
cannot-open = Cannot open { $file }: { $cause }.
opened-without = Games that cannot be read: { $count }. The first is { $cause }.
which-charset = The charset of the file. Pick another if names or comments look wrong
charset-name = { $charset ->
    [UTF-8] Unicode: UTF-8
    [GBK] Simplified Chinese: GBK
    [Big5] Traditional Chinese: Big5
    [Shift_JIS] Japanese: Shift_JIS
    [EUC-KR] Korean: EUC-KR
    [windows-1250] Central European: windows-1250
    [windows-1251] Cyrillic: windows-1251
    [windows-1252] Western European: windows-1252
    [windows-1254] Turkish: windows-1254
    [windows-1257] Baltic: windows-1257
    [windows-1258] Vietnamese: windows-1258
    [KOI8-R] Cyrillic: KOI8-R
   *[other] Charset: { $charset }
}
opened-garbled = Some text is not in the file’s charset, so names or comments may be garbled. The moves are intact. Study lets you pick another charset.
cannot-save = Cannot save { $file }: { $cause }.
cannot-paste = The clipboard holds no link, game, position or moves ({ $cause }). Copy one first.
cannot-keep = Cannot write { $file }: { $cause }. You can play on, but your changes are not being saved.
set-aside = { $file } is damaged ({ $cause }). It is kept as { $backup }.
left-alone = { $file } cannot be used, and is left unchanged: { $cause }.
no-home = There is no folder for your games, so nothing is kept. Set TICTACTREE_HOME to name one.
not-copied = Nothing was copied, because this desktop does not let the game use the clipboard. Save to a file instead.
no-font = Some characters show as boxes, because this system has no font for them. For Chinese, Japanese and Korean, install one such as Noto Sans CJK, and restart the game.
no-file-dialog = This desktop has no file dialog. Install zenity or xdg-desktop-portal. Until then, you can paste a game, or name a file on the command line.
job-panicked = Some background work stopped because of a fault in Tic-Tac-Tree. Your game is safe.
opponent-refused = The opponent made no move: { $cause }. Choose another game or another opponent.
opponent-failed = The opponent made no move: { $cause }. “Play on” asks it again.
no-display = Tic-Tac-Tree needs a graphical desktop, and found none. Start it from an X11 or Wayland session; on a server, install xvfb and use xvfb-run. If there is a desktop, install libx11-6, libxcursor1, libxi6 and libxkbcommon-x11-0. tictactree-cli works without a window.
no-keyboard-library = Tic-Tac-Tree cannot load the keyboard library. Install libxkbcommon-x11-0 (libxkbcommon-x11 on Fedora and Arch).
no-graphics = Tic-Tac-Tree found no usable graphics adapter. Update the graphics driver, and try again.
no-vulkan = Tic-Tac-Tree found no usable graphics adapter. Install mesa-vulkan-drivers and libvulkan1, which work even without a graphics card.
graphics-lost = The graphics adapter stopped working, so Tic-Tac-Tree had to close. Start it again to go on with your game. If this keeps happening, update the graphics driver.
io-not-found = there is no such file or folder
io-denied = access is denied, or the folder is read-only
io-full = the disk is full
io-folder = it is a folder
io-not-folder = part of its path is a file, not a folder
error-side = a side of { $side } is outside 3 to 22
error-line-length = a line of { $k } is outside 3 to 8
error-line-too-long = a line of { $k } does not fit a side of { $side }
error-off-board = { $cell } is off the board
error-taken = { $cell } is already taken
error-game-over = { $cell } comes after the end of the game
error-floating-move = { $cell } has a free cell below it
error-closed-board = { $cell } is on a small board that has been won
error-wrong-board = { $cell } is on the wrong small board
error-no-pass = this game allows no pass
error-fixed-board = this game is not played on { $board }
error-played-on-after-loss = { $mark } had already lost before the last move
error-too-many-marks = { $mark } has more than three marks
error-ages = list the marks after @, oldest first, as in x../.o./..x@a3,b2,c1
error-next-board = end the rows with the small board to play in: @a1 to @c3, or @any
error-two-owners = both sides have a line on the small board { $cell }
error-suffix = in this game a position has no @ after its rows
error-psq-rule = psq holds only five in a row; use SGF
error-cell = “{ $text }” is not a cell such as b2
error-empty-position = there is no text
error-symbol = row { $row } has “{ $symbol }” instead of x, o or a dot
error-ragged = row { $row } has { $found } cells, but row 1 has { $expected }
error-row-numbers = row { $before } is followed by row { $after }, so one is missing or out of order
error-counts = X has { $x } and O has { $o }, but X must have as many or one more
error-counts-o-first = X has { $x } and O has { $o }, but O began, and must have as many or one more
error-two-winners = both sides have a winning line
error-played-on = { $mark } had already won before the last move
error-separate-lines = { $mark } has lines that no single move could have made
error-one-row = it has only one row; join rows with “/”
error-in-game = game { $game }, line { $line }: { $cause }
error-at-line = line { $line }: { $cause }
error-in-list = move { $number }: { $cause }
error-unclosed = the file ends in the middle of a game
error-malformed = “{ $text }” is not valid here
error-out-of-turn = { $mark } moves out of turn
error-late-set-up = marks are added or removed after the first move
error-no-book-game = a book holds only games of several in a row, played from the empty board
error-renlib-board = RenLib’s format holds only five in a row on 15×15; use SGF
error-other-book = the book is for another board or rule
error-other-game = GM[{ $game }] is another game
error-newer = it is from a newer version of Tic-Tac-Tree
error-too-deep = variations nest deeper than { $limit }
error-too-many-nodes = it has more than { $limit } nodes
error-too-many-games = it has more than { $limit } games
error-too-large = it is larger than { $limit } MiB
error-empty-file = the file is empty
error-unknown-format = it is neither a game file that we know nor a list of moves
error-at-byte = byte { $offset }: { $cause }
error-cut-short = the file is cut short
error-move-count = the file announces { $stated } moves, but has { $found }
error-link = the link holds no moves, only the place of a game on its site; download the game there, and open that file
error-xml = the XML is damaged ({ $cause })
error-no-games = the file holds no game
error-renju-line = Renju is always five in a row
error-opening = the opening rule does not allow { $cell } now
error-extension = the name must end in one of { $choices }
error-psq-k = psq holds only five in a row, not { $k }; use SGF
error-psq-set-up = psq cannot hold a set-up position; use SGF
error-psq-turn-order = psq cannot hold a pass, or a game that O begins; use SGF
error-psq-in-place = psq cannot hold all of this game; use SGF
error-not-utf8 = its text is not in UTF-8
error-exists = a file of that name already exists; type the whole name to replace it
error-json = it is not the kind of JSON file that was expected
error-entries = entries that cannot be read: { $count }; the others still count
error-setting-values = no valid value for { $names }; the other settings still apply
error-several-games = it holds several games
error-at-column = line { $line }, column { $column }: { $cause }
error-no-list = a tree begins with a bracket, as in [[3,12],[2,4]]
error-open-bracket = this bracket is never closed
error-wrong-bracket = the list must end with { $bracket }
error-empty-list = this list is empty
error-missing-leaf = a number is missing here
error-number = “{ $text }” is not a number of up to six digits and three decimals, such as 7 or -0.25
error-trailing = the tree has already ended; one pair of brackets must enclose it all
error-tree-too-deep = it is more than { $limit } levels deep
error-node-name = “{ $text }” is not a name of up to twelve letters and digits that begins with a letter
error-odds = “{ $text }” is not a probability such as 1/3, 0.25 or 25%
error-odds-of-a-choice = only the children of a chance node have odds, as in chance[1/4: 8, 3/4: 2]
error-missing-odds = give odds to all the children of this chance node, or to none
error-odds-sum = the odds of this chance node add up to { $sum }, not to 1
error-no-key = it is not the key of a graded homework, whose name ends in -key.json
error-newer-key = it is from a newer release
error-archive = it cannot be read as a ZIP archive ({ $cause })
error-code-length = A code has eight to ten letters and digits, and this has { $count }.
error-code = No exercise has this code. Check it for a typing mistake.
error-vectors = { $text } looks like the scores of several players. Only games of two are searched here, with one number for a leaf. If it is a node, write it in square brackets
error-not-text = it is not text; save it as CSV, or with one name a line
error-no-names = it has no names
error-too-many-names = it has more than { $limit } names
error-long-name = the name has more than { $limit } characters
error-broken-cell = a quotation mark is never closed, or a cell holds several lines

## Other programs

engines = Other programs
engines-button = Other programs…
engines-button-tip = Add a gomoku engine or a bot of your own, as an opponent or for hints
engines-about = Any engine that speaks the Gomocup protocol can play here, and so can a bot in Python. It runs with your rights, so add only programs that you trust.
engine-add = Add a program…
engine-add-tip = Choose its file. It is started for a moment, to ask its name.
engine-choose = Choose an engine or a bot
engine-trying = Asking its name…
engine-play = Play
engine-play-tip = Make it your opponent. To watch two programs, pick both in the panel.
engine-hints = Hints
engine-hints-tip = Take hints from it, in the games that it knows
engine-remove = Take it off the list. Its file stays.
engine-time = Seconds per move
engine-time-tip = A program loses if it is more than a second late. In a game with a clock, it may get less time than this.
engine-messages = Messages
hint-suggested = { $name } suggests { $cell } for { $mark }.
hint-suggested-stones = { $name } suggests { $cell } for { side }.
engine-rows-turned = This program counts rows from the top. Its cell names are converted to match this board.
engine-rows-unknown = Cells are named as the program names them. It may count rows from the top.
engine-not-added = { $file } was not added: { $cause }.
engine-no-program = it is neither an executable program nor a .py file
engine-bad-path = its path has characters that cannot be stored
engine-unlisted = { $player } is not among your programs. Add it under “Other programs…”, or pick another opponent.
engine-forfeits = { $player } forfeits: { $cause }.
engine-no-hint = { $name } gave no hint ({ $cause }), so this one is from Master.
engine-silent = it gave no answer within { $seconds } s
engine-ended = it crashed or quit
engine-last-words = { $cause }; it last printed “{ $words }”
engine-flooded = it printed more than { $limit } MiB for one move
engine-no-move = it answered “{ $answer }” instead of a move
engine-off-board = it played { $answer }, which is off the board
engine-taken = it played { $cell }, which is taken
engine-forbidden = it played { $cell }, which Renju forbids
engine-other-game = other programs play only games of several in a row
engine-refused = it does not play this board or rule, and said “{ $answer }”
engine-cannot-start = it cannot be started ({ $cause })

## Links and backups

do-share = Share: copy a link to this
copied-link = The link is copied. Paste it into a message.
cannot-share = There is no link to this: { $cause }.
cannot-open-link = Cannot open the link: { $cause }.
error-link-damaged = it is damaged or cut short. Ask for it again, and copy all of it
error-link-newer = it was made by a newer version of Tic-Tac-Tree
error-link-too-large = a link holds at most { $limit } characters, so this needs a file
error-link-no-game = it is a link to a puzzle, a tree, a lesson or a friend’s game. Copy the link, and use Paste
puzzle-unproven = The puzzle in this link has no solution that could be proven, so it is not opened.
puzzle-linked = This puzzle came from a link. It does not change your rating.
keep-lesson = Keep
keep-lesson-tip = Add this lesson to your own
lesson-kept = “{ $lesson }” is now among your lessons.
place-aimed = Play { $cell }
place-aimed-tip = Or tap the same point again
backup-save = Save a backup
backup-save-tip = One file with your games, ratings, puzzles, lessons and settings, for another browser or computer
backup-merge = Add a backup
backup-merge-tip = Add the games and progress in a backup to what is here. Nothing is lost
backup-merged = { $count ->
    [0] The backup is added. Its games were all here already.
    [one] The backup is added, with one new game.
   *[other] The backup is added, with { $count } new games.
}
backup-lacks = { $file } would be missing from it, because { $cause }
cannot-merge = Cannot add { $file }: { $cause }.
error-no-backup = it is not a backup of Tic-Tac-Tree
error-unreadable = that cannot be read
error-not-written = { $file } cannot be written
stored-in-browser = Games are kept in this browser. Clearing its site data deletes them, so save a backup now and then.
io-browser-full = this browser’s storage for the site is full. Save a backup in Options, and go on with it in the desktop version

## The browser's page shows these by itself, so each is one line without arguments.

browser-too-old = This browser is too old for the game, or has WebAssembly turned off. It works in Chrome 109, Firefox 114, Safari 16.4 and later.
browser-no-webgl = The game needs WebGL 2, and this browser does not offer it. Turn on graphics acceleration in the browser’s settings, or try another browser.
browser-no-storage = This browser does not let the site store anything. You can play, but your games are lost when the tab closes. Allow site data, or save a backup in Options.
browser-not-loaded = The game could not be downloaded. Check the connection, and reload.
browser-crashed = The game has stopped because of a fault in Tic-Tac-Tree. Your games are safe: reload to go on.
browser-graphics-lost = The browser has taken the graphics away from the game. Close some tabs, and reload.
browser-reload = Reload
browser-download = Download
browser-done = Done
browser-paste = Paste a link, a game or a position here
browser-copy = Copy this
