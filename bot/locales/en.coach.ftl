# Reviews, replays, analysis, puzzles and lessons.

## Commands

command-history = List past matches, and replay them
command-analyse = See the best plays in any position
command-puzzle = Find the best play: from your own mistakes first
command-learn = Learn a game in five minutes, by playing it
command-help = See what this bot can do
option-history-member = Whose matches; yours unless you choose
option-position = Copied from a replay; an XGID; a GNU Backgammon ID; “start”; or like 13x2 6x5 | 24 8x3
option-dice = The roll, such as 3-1, unless the position has one in it
option-analyse-game = Which game; Portes unless the position shows otherwise
option-puzzle-game = Only puzzles of this game
option-learn-game = Which game to learn; Portes is the place to start
option-puzzle-channel = Post a puzzle in this channel every day
option-no-puzzle = Stop the daily puzzle

## Buttons

button-mistakes-of = Mistakes: { $name }
button-summary = Summary
button-try-again = Try again
button-share = Share
button-replay = Replay
button-first = First
button-last = Last
button-next-mistake = Next mistake
button-copy = Copy position
button-share-game = Share this game
button-give-up = Show the answer
button-back-to-review = Back to the review
button-next-puzzle = Next puzzle
button-puzzle = A puzzle
button-solve = Solve it
button-next-lesson = Next
button-learn = Learn { $game }
button-play-beginner = Play the beginner house
button-rules = Rules

## Reviews and replays

review-count = { $count ->
        [0] No mistakes
        [one] One mistake
       *[other] { $count } mistakes
    }
review-rolled = { $name } rolled { $roll }.
review-played = Played: { $play }
review-best = Best: { $play }
review-both = both plays
review-slip = A mistake, which cost { $loss } points.
review-chance = { $name }: { $chance } to win the match
shared-by = Match #{ $id } · shared by { $name }
verdict-skill-alone = { $winner } won on skill, with the dice about even.
verdict-dice-alone = { $winner } won on the dice, with the play about even.
verdict-neither = { $winner } won, with no clear edge in dice or skill.
history-title = 📜 **Past matches:** { $name }. Tap a number to replay it.
history-empty = { $name } has no finished match here yet.
replay-title = ⏯️ **Replay of match { $id }** · { $step } of { $steps }
replay-alt = Game { $number } of match { $id }, turn by turn
stats-phases = By stage, in { $count ->
        [one] the last match
       *[other] the last { $count } matches
    }: { $phases }
stats-trend = { $name }: error rate by match (lower is better)
stats-trend-text = Error rate by match, oldest first: { $rates }
stats-puzzles = Daily puzzle: { $length } in a row (best: { $longest })
phase-opening = opening
phase-middle = middle game
phase-race = race
phase-bear-off = bear-off

## Analysis

analysis-no-move = no move is possible
analysis-worth = { $value } points
position-start = start opening
banner-you = You
banner-opponent = Opponent
cause-dice = I cannot read { $dice } as a roll. Write two numbers from 1 to 6, like `3-1`.
refused-unknown-game = I do not know the game named after that position. Choose one as `game`.
refused-position-over = The game is already over in that position.
refused-position-in-play = That position and roll are waiting to be played in a running match. Ask again afterwards.
fault-sides = A position needs two sides with one `|` between them, like `24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5`. I also read an XGID or a GNU Backgammon position ID.
fault-blank = One side of that position is empty. Each needs its checkers, like `13x5 8x3`.
fault-word = I cannot read { $what } in that position. Write a point from 1 to 24 like `13`, `13x5`, `7p` for a pinned checker, or `bar`.
fault-twice = Point { $what } is listed twice for one side. Write it once, like `13x2`.
fault-crowded = A side has more than 15 checkers in that position.
fault-count = Each side must have 15 checkers.
fault-both-off = Both sides have borne off everything in that position.
fault-bar = { $what } has no bar. Choose another `game`.
fault-pins = { $what } has no pins. Choose another `game`.
fault-unpinned = Nothing pins the checker on { $what }.
fault-shared = Both sides stand on point { $what }. Each side is written in its own numbers; check the `game` too.
fault-xgid = That XGID is not whole. It begins with 26 letters and dashes, and then has numbers between colons.
fault-gnu = I cannot read that as a position. A GNU Backgammon position ID has 14 characters, like `4HPwATDgc/ABMA`.

## Puzzles

exercise-again = Try again · match { $number }
exercise-own = Puzzle from your match { $number }
exercise-stock = Puzzle
exercise-daily = Daily puzzle { $number }
exercise-lesson = Lesson { $number } of { $count }
exercise-task = Find the best play for { $roll }.
exercise-roll = Your roll: { $roll }.
exercise-best = Yes, that is the best play.
exercise-as-good = Yes, that is about as good as the best play.
exercise-missed = That costs { $loss } points.
exercise-shown = Here is the answer.
exercise-tempting = Compare it with { $play }.
exercise-later = This one will come again tomorrow.
exercise-not-yet = That is a legal play, but not the task.
exercise-one-way = One way is { $play }.
exercise-not-this-time = You may, but it is the worse choice here.
exercise-one-choice = Try “{ $choice }”.
exercise-needs = You need { $mine ->
        [one] 1 point
       *[other] { $mine } points
    }, and your opponent { $theirs }.
exercise-crawford = This is the Crawford game.
exercise-double = Do you roll, or double to { $value }?
exercise-take = You are doubled to { $value }. Do you take, or pass?
exercise-right = Yes, that is right.
exercise-either = Yes, the two are about as good.
exercise-done = Well done!
exercise-ready = That is all: you are ready to play { $game }.
streak = Your streak: { $length } in a row (best: { $longest }).
streak-uncounted = Only your first answer to the latest daily puzzle counts for your streak.
daily-how = Answer in private, and keep your streak going.
settings-puzzle-silent = ⚠️ I may not post in that channel yet. Give me View Channel and Send Messages there.
link-to-practise =
    🎲 Here is this position on your own board.
    -# The link acts as you for { $hours } hours, so keep it to yourself.

## Lessons. A task must suit both the buttons and the touch board.

card-learn = New to the game? /learn teaches it in five minutes.
lesson-buttons = A button such as `13/7` moves a checker from 13 to 7. **Undo** takes it back.
lesson-move = You are White. Your checkers travel from 24 down to 1, and each die moves one that many points. Move a checker from 24 to 13, using both dice.
lesson-move-done = The checker went 11 points, using both dice. You must play both dice whenever you can, or the higher if only one fits. The aim is to bring all 15 checkers to points 6 to 1, your home, and then take them off before your opponent does. “Pips” counts how far they still have to go.
lesson-point = The dice can also move two different checkers. Put two on point 5: one from 8 and one from 6.
lesson-point-done = Two checkers close a point. Black cannot land there, and they are safe. Black travels the opposite way, from your 1 to your 24.
lesson-double = A double is played four times. Make any four moves of 5.
lesson-double-done = Your checkers on 24 could not move a 5, as Black has closed point 19.
lesson-hit = Black has a lone checker on 9. Land on it to hit it, and play the other die as you like.
lesson-hit-done = A hit is written with a star. The checker goes to the bar in the middle, and must start all over again. Your own lone checkers can be hit too.
lesson-enter = Now you have been hit. A checker on the bar must come in first: a 1 enters on 24, a 6 on 19. Point 19 is closed, so enter with the 3, and then play the 6.
lesson-enter-done = If both dice lead to closed points, you stay on the bar and miss the turn.
lesson-hit-and-stay = In Tavla, a checker that hits in your own home goes no further that turn. Hit on 5 from 8, and cover it from 6.
lesson-hit-and-stay-done = It could not have hit and run on to 4. The only other rule is for bearing off: of the ways to play a roll, you must choose one that uses the most of it.
lesson-pair = A lone checker is in danger, and two together close a point. Bring a second checker to 18, from 24, and play the 1 as you like without leaving 18.
lesson-pair-done = Black cannot land on a closed point. Black travels the opposite way, from your 1 to your 24.
lesson-pin = Black has a lone checker on 9. Land on it and stay there, to pin it. Play the other die with another checker.
lesson-pin-done = It cannot move until you leave, and your one checker closes that point. Nothing is ever sent back in Plakoto.
lesson-pinned = Now yours on 10 is pinned, so it cannot move. A double is played four times: make any four moves of 3.
lesson-pinned-done = You cannot start to take checkers off while one of yours is pinned.
lesson-guard = Your last checker on 24 is your mother. If she is pinned you nearly always lose, and Black is close. Play the roll without leaving her alone there.
lesson-guard-done = Two checkers cannot be pinned. Move the last two away together, or before Black comes near.
lesson-mother = Black has left the mother alone on your point 1. Pin her with the 6, and play the 3 as you like.
lesson-mother-done = You have no checker left on your own 24, so that wins at once, for 2 points.
lesson-first-checker = In Fevga your first checker must reach 11 or lower before another may leave 24. Move it from 13 to 9, and then bring out a second with the 3.
lesson-first-checker-done = Now all your checkers may move. Black starts on your 12, and runs the same way round as you.
lesson-closed = One checker closes a point, and nothing is ever hit. Black holds 6, so your checker on 9 cannot move a 3. A double is played four times: make any four moves.
lesson-closed-done = So spread out: each point that you hold is one that Black cannot use.
lesson-block = You hold 11, 10, 8, 7 and 6, right in front of Black’s start. Fill the gap on 9, and play the 1 without breaking the row.
lesson-block-done = No die can jump six points in a row. Two blocks are forbidden: all of your own 24 to 19, and six right in front of a stack of all 15 opposing checkers.
lesson-home = Your home is points 6 to 1. Bring your last two checkers into it, from 9 and from 8.
lesson-home-done = With all your checkers home, you may start to take them off. That is called bearing off.
lesson-bear-off = A die takes a checker off the point with its number. Bear off two, from 6 and from 4.
lesson-bear-off-done = They go to the tray. You may also use a die to move within your home, and you must if its point is empty while a higher one is not.
lesson-win = A die that is higher than all your checkers takes off the highest. Bear off your last two.
lesson-win-done = You win 1 point. Had Black borne off nothing, it would be a gammon, for 2.
lesson-cube-double = Backgammon has a doubling cube. Before you roll, you may offer to play for twice the stake. You lead this race, and will win it 3 times in 4. Double!
lesson-cube-double-done = Black must now take, and play on for 2 points, or pass, and give you 1. Double when you are clearly ahead, but not at the first small lead.
lesson-cube-take = Now Black doubles you. But any 1 leaves Black a checker short, and then you win: 11 rolls in 36. Take the double.
lesson-cube-take-done = A pass always loses 1 point. A take wins or loses 2, so it pays if you win more than about 1 game in 4.
lesson-cube-own = Whoever takes owns the cube, and only they may double next. It is yours, at 2, and 26 rolls in 36 bear off both your checkers. Double to 4.
lesson-cube-own-done = If Black takes, the cube is Black’s. When someone first comes within a point of the match, nobody may double for one game: the Crawford game.
lesson-cube-pass = Black doubles. You have two on the bar against five closed points, and will probably lose a gammon. Pass.
lesson-cube-pass-done = You lose 1 point. After a take a gammon would cost 4, and a triple 6: that is a gammon with a checker still on the bar or in Black’s home.

## The touch board

