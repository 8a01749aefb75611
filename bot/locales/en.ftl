# English. The format is Fluent (https://projectfluent.org); docs/contributing.md says how to add a
# language. Keys that start with command- or option- take at most 100 characters, and button- 80.

language-name = English
language-automatic = The server's own language

demo-welcome =
    🧪 This is a simulated Discord. Above is the welcome that a new server gets: try **My panel** and **Set up**, or a shortcut below.
    After a challenge, change **Viewing as** to accept it.

## Commands

command-challenge = Challenge a friend, or anyone here, to a match
command-play = Play the house bot now
command-move = Type your play instead of tapping it
command-board = Post your board again, as a picture or as text
command-resign = Give up this game or the whole match (asks first)
command-matches = List your matches, your turn first
command-leaderboard = See who leads this server
command-stats = See a player's record, rating and dice
command-hint = See the best plays, against the house only
command-review = See the mistakes and the luck of a finished match
command-export = Get a finished match as a .mat file, with its dice secret
command-rules = Learn the game and the buttons
command-settings = Set how matches are played in this server
command-forget = Remove your name and id from all records (asks first)

option-opponent = Whom to challenge; leave it out and anyone may accept
option-length = Points needed to win the match
option-opening = What happens to the two dice that decide who starts
option-clock = How much time the players have
option-game = Which game; the server's usual one unless you choose
option-level = How well the house plays; casual unless you choose
option-private = True shows the match only to you, and counts it in no standings
option-play = Such as 13/7 8/7, bar/22 or 6/off
option-style = Picture or text; your choice is remembered
option-mirror = Put your home on the left; your choice is remembered
option-confirm = False plays your turn on its last move, with no Confirm; your choice is remembered
option-ladder-game = Count only matches of this game
option-ladder-house = Show results against this level of the house instead
option-season = An earlier season
option-member = Whose figures; yours unless you choose
option-versus = Add the head-to-head record against this player
option-match = Which match; the last one unless you choose
option-rules-game = Which game to explain
option-threads = Give each match its own thread
option-default-length = Points to win a match, unless the players choose
option-default-clock = The clock, unless the players choose
option-language = The language of boards and leaderboards
option-new-season = Start everyone afresh; the old season stays readable (asks first)

## Names of things

game-portes = Portes
game-plakoto = Plakoto
game-fevga = Fevga
game-tavla = Tavla
game-tavli = Tavli
choice-portes = Portes: backgammon, the Greek way
choice-plakoto = Plakoto: pin instead of hitting
choice-fevga = Fevga: run and block
choice-tavla = Tavla: Portes with no hit-and-run at home
choice-tavli = Tavli: Portes, Plakoto and Fevga in turn
choice-live = live: 2 minutes a turn
choice-rapid = rapid: 12 seconds a turn, and a reserve of 2 minutes a point
choice-blitz = blitz: 8 seconds a turn, and 20 seconds a point (touch board)
choice-daily = daily: 2 days a turn
choice-none = none: no clock
choice-reroll = reroll: the starter rolls afresh
choice-keep = keep: the starter plays the opening dice
level-beginner = beginner
level-casual = casual
level-strong = strong
level-expert = expert
clock-live = 2 minutes a turn
clock-rapid = rapid (12 s a turn + 2 min a point)
clock-blitz = blitz (8 s a turn + 20 s a point)
clock-daily = 2 days a turn
clock-none = no clock
opening-keep = the starter plays the opening dice
style-picture = Picture
style-text = Text
on = on
off = off
house = House ({ $level })
anyone = anyone here
forgotten = Former player
notation-bar = bar
notation-off = off
mother = mother
terms = { $game } · first to { $length }
pips = { $count ->
        [one] { $count } pip
       *[other] { $count } pips
    }
record = { $wins } won, { $losses } lost
page = Page { $page } of { $pages }
roll = { $key ->
        [r11] double 1
        [r22] double 2
        [r33] double 3
        [r44] double 4
        [r55] double 5
        [r66] double 6
       *[other] { $high }-{ $low }
    }

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-undo = Undo
button-confirm = Confirm
button-more = More moves
button-more-matches = More matches
button-rematch = Rematch
button-review = Review
button-check-dice = Check dice
button-details = Details
button-resign-game = Resign game
button-resign-match = Resign match
button-play-on = Keep playing
button-previous = Previous
button-next = Next
button-mistakes = Worst decisions
button-cancel = Cancel
button-forget = Forget me
button-new-season = Start the new season
button-privacy = Your data
button-open = Open board
button-go-to-board = Play on the board
button-launch = Open inside Discord
button-watch = Watch
button-go-there = Go there
button-hint = Show the hint
button-demo-touch = Play on the touch board
button-demo-buttons = Play by buttons
button-demo-friend = Challenge a friend

## Challenges

card-offered = 🎲 { $white } challenges { $black }!
card-open = 🎲 { $white } challenges { $black }!
card-on = 🎲 { $white } plays { $black }.
card-expires = The challenge expires { $when }.
card-private = Only you see this match. `/board` brings it back.
card-elsewhere = The match is in { $channel }, as none may start here now.
card-declined = { $black } declined the challenge from { $white }.
card-withdrawn = { $whom ->
        [nobody] { $white } withdrew an open challenge.
       *[someone] { $white } withdrew the challenge to { $black }.
    }
card-expired = { $whom ->
        [nobody] Nobody took up the challenge from { $white }.
       *[someone] The challenge from { $white } to { $black } expired.
    }
dice-hash = Match #{ $id } · the dice are sealed: `{ $hash }`

## The board

board-to-play = { $name } to play **{ $roll }**
board-reserves = ⏱️ Reserves: { $white } · { $black }
board-needs-page = Blitz is played on the touch board.
refused-needs-touch-board = Blitz needs the touch board, which this bot's host has not turned on. Choose `clock:rapid` instead.
board-deadline = ⏳ Time runs out { $when }.
board-reminder = ⏰ **Time runs out { $when }**, and with it { $stake ->
        [match] **the whole match**.
       *[game] this game.
    }
board-draft = So far: **{ $play }**. Tap your next move.
board-turned = The board has turned round for { $name }. The last play uses the numbers that you see now.
board-score-stood = The score when it stopped:
board-is-in-thread = It is played in a thread. [Go to the board]({ $link })
board-draft-complete = Your play: **{ $play }**. Now tap Confirm.
board-help = Your checkers are { $mine } and go from 24 down to 1. { $finish ->
        [nothing] Tap your moves
       *[confirm] Tap your moves, then Confirm
    }: `{ $source }/{ $target }` moves a checker from { $source } to { $target }.
gist-portes = Land on a lone checker to send it back.
gist-tavla = Land on a lone checker to send it back; if that is in your home, stay there.
gist-plakoto = Land on a lone checker to pin it. Guard your last one on 24.
gist-fevga = One checker closes a point. Your first must reach 11 before another leaves.
board-more-rules = More in /rules.
board-house-thinking = The house is taking longer than usual. It will play by itself.
board-abandoned = Nobody has moved for 30 days, so this match is over, unrated.
board-retired = See [the newer board]({ $link }).
board-retired-in-private = There is a newer board.
board-is-at = Done. [Go to the board]({ $link })
link = [open]({ $link })
board-bar = bar
board-off = off
board-alt = { $game } board, each side in its own numbers. White, { $white }: { $mine }. Black, { $black }: { $theirs }. Dice: { $dice }.
board-key = + arrived here, - left here
banner-to-play = to play
banner-winner = wins
banner-winner-by-forfeit = wins by forfeit
preferences-saved = Saved for your next board.
link-to-play =
    🎲 Here is your board for match { $id }. Touch or drag your checkers there; the buttons here keep working too.
    -# The link plays as you for { $hours } hours, so keep it to yourself. Others can tap Open board to watch.
link-to-play-there =
    🎲 Here is your board for match { $id }. Touch or drag your checkers there.
    -# The link plays as you for { $hours } hours, so keep it to yourself.
link-to-watch =
    👀 You can watch match { $id } on the board.
    -# The link also opens your own matches for { $hours } hours, so keep it to yourself.

story-opened = Opening dice ⚪ { $white } – { $black } ⚫: { $starter } starts.
story-played = { $name } rolled { $roll } and played { $play }.
story-forced = { $name } rolled { $roll } and had only one play: { $play }.
story-no-move = { $name } rolled { $roll } and could not move.
story-to-play = { $name } to play { $roll }.
story-your-turn = Your turn: { $roll }.
story-rating = { $name }: { $old } → { $new }
story-hit = { $count ->
        [one] A hit!
       *[other] { $count } hits!
    }
story-pin = { $count ->
        [one] A pin!
       *[other] { $count } pins!
    }
story-headline = { $game } · game { $number } · first to { $length }
story-rotation = { $rotation }: { $game }
story-rotation-next = { $rotation }: { $game }, then { $following }
story-run-stuck = { $name } could not move for { $count ->
        [one] one turn.
       *[other] { $count } turns.
    }
story-run-forced = { $name } had no choice for { $count ->
        [one] one turn.
       *[other] { $count } turns.
    }
story-run-played = { $name } played { $count ->
        [one] one turn.
       *[other] { $count } turns.
    }
story-mother-alone = The mother of { $name } is alone, and can be pinned.
story-mother-pinned = The mother of { $name } is pinned! That loses 2 points once { $rival } has no checker left at the start.
story-one-die = Start with the { $die }.
story-one-die-blocked = Start with the { $die }: no checker has an open point for the { $idle } yet.
story-one-die-bar = Start with the { $die }: your checker on the bar cannot enter with the { $idle }, as that point is closed.
story-one-die-incomplete = Start with the { $die }: after the { $idle }, the rest of the roll could not be played.
story-ended-in = In game { $number }, { $how }.
story-worth-the-match = That game was worth the match.
story-won = { $winner } wins game { $number } ({ $game }) for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }: { $how }.
story-draw = Game { $number } ({ $game }) is a draw: { $how }.
ended-borne-off = { $margin ->
        [single] first to bear off
        [backgammon] a triple, as { $loser } had none off and one still far back
       *[other] a gammon, as { $loser } had borne off nothing
    }
ended-mother = the mother of { $loser } is pinned
ended-both-mothers = both mothers are pinned
ended-deadlock = neither side can move
ended-resigned = { $loser } resigned
ended-resigned-match = { $loser } resigned the match
ended-clock = { $loser } ran out of time
ended-reserve = { $loser } used up their reserve of time
ended-clock-twice = { $loser } ran out of time twice in a row, which loses the match

match-won = { $winner } wins the match against { $loser }, { $won }–{ $lost }.
match-won-on-time = { $winner } wins the match against { $loser } on time.
match-won-by-resignation = { $winner } wins the match against { $loser } by resignation.
match-rating = { $name } { $old } → **{ $new }** ({ $change })
match-unrated = Matches against the house never move a rating.
practice-uncounted = Private practice counts in no standings.
result-unrated = Unrated.
match-assisted = This match had a hint, so the win stays off the leaderboard.
match-digest = Digest of the plays: `{ $digest }`

## Why a play was refused or cut short

cause-unreadable = I cannot read { $text } as a play. Write it like `13/7 8/7`, `bar/22` or `6/off`.
cause-backwards = { $move } does not go forward. Checkers move from high numbers to low.
cause-no-checker = You have no checker to move for { $move }.
cause-closed = The way for { $move } is closed by your opponent.
cause-not-home = { $pins ->
        [yes] Bearing off needs every checker home, on 6 to 1, and none pinned.
       *[no] Bearing off needs every checker home, on 6 to 1.
    }
cause-higher-first = Higher checkers go first: a die that is too high bears off only from your highest point.
cause-wrong-dice = Those moves do not fit a roll of { $dice }.
cause-other-roll = That play is for a roll of { $stated }, but you rolled { $dice }.
cause-incomplete = More of the roll can be played, so it must be.
cause-higher-die = Only one die can be played, so it must be the higher.
cause-blocked = No checker has an open point for the rest of the roll.
cause-bar = A checker on the bar must enter on an open point before anything else moves.
cause-hit-and-run = A checker that hits in its own home goes no further that turn.
cause-wasted-pips = Bearing off may not waste pips.
cause-pinned = A pinned checker cannot move, and stops its side bearing off.
cause-first-checker = No second checker may leave 24 until the first has reached 11 or lower.
cause-first-six = A turn may not end holding all of 24 to 19.
cause-full-block = A turn may not end with six points in a row in front of all the opponent's checkers.
cause-two-routes = That could mean { $first } or { $second }. Type the one you want.

## Refusals and apologies

refused-yourself = You cannot challenge yourself. Use /play for a match against the house.
refused-bot-opponent = Bots do not take challenges. Use /play for a match against the house.
refused-own-challenge = This is your own challenge. Wait for an answer, or withdraw it.
refused-not-challenged = This challenge is for someone else. Use /challenge to make your own.
refused-not-your-challenge = Only the challenger can withdraw a challenge.
refused-challenge-closed = This challenge is no longer open.
refused-too-many = You already have { $most } matches or challenges open here, which is the limit. See /matches.
refused-opponent-gone = That opponent asked to be forgotten, so there can be no rematch.
refused-rematch-exists = There is already a rematch: { $link }
refused-practice-exists = The rematch has already begun. `/board` shows it.
refused-not-playing = You are not playing in this match. Use /challenge or /play to start your own.
refused-not-your-turn = It is not your turn yet.
refused-old-board = That board is out of date, so the tap changed nothing. Use the latest one, or /board to post it again.
refused-match-over = This match is over.
refused-game-over = That game has already ended, so nothing was resigned.
refused-stakes-changed = ⚠️ The cost has changed, so you have not resigned.
refused-no-match = You have no match going here. Start one with /play or /challenge.
refused-no-such-match = I have no such match here. Pick one from the suggestions.
refused-none-finished = You have no finished match yet.
refused-not-finished = That match has not been played to its end.
refused-no-hints = Hints are only for matches against the house. Use /review when this one is over.
refused-no-such-season = There is no such season yet. This is season { $current }.
refused-season-begun = Season { $current } has already begun.
refused-never-played = { $name } has not played here yet.
refused-versus-yourself = Choose two different players to compare.
refused-managers-only = That needs the Manage Server permission.
refused-cannot-attach = I may not attach files here. Ask in a channel where I may.
refused-unknown-button = This version of the bot does not know that button.
refused-no-touch-board = The touch board is turned off on this bot. Play with the buttons.
refused-no-activity = The board cannot open inside Discord here. Use the link beside that button instead.
refused-link-dead = This link has expired or is not complete. Tap Open board on the match in Discord to get a new one.
refused-board-full = The touch board is full just now. It will try again; the buttons in Discord still work.
refused-too-many-pages = You have more than { $most } boards open, so this one has stopped. Reload it to play here.
refused-not-yours-to-open = That match cannot be opened from here. Tap Open board on its latest message in Discord.
refused-servers-only = That is for servers that have this bot. Here you can use /challenge and /play.
refused-slow-down = That is a lot at once. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
refused-reviews-pending = You are already waiting for { $most } reviews. Try again when one is ready.
refused-reviews-full = Many reviews are waiting just now. Try again in a few minutes.
refused-match-damaged = My record of this match is damaged, so I have set it aside. Whoever hosts the bot can find the details in its log.
which-match = Which match do you mean?
saved-not-shown = Everything is saved, but Discord would not take the board. { $status ->
        [playing] I will try again, or you can use /board.
       *[other] I will try again.
    }
sorry = Sorry, something went wrong on my side. Your matches are safe: try again, or use /board.
sorry-storage = Sorry, I cannot save anything just now. Nothing is lost: try again in a moment.
sorry-discord = Sorry, Discord did not take my answer. Please try again.
cancelled = Nothing was changed.

## Matches and resigning

label-your-turn = your turn
label-their-turn = their turn
label-to-play = { $name } to play
label-invited = challenges you
label-inviting = not answered yet
label-won = won
label-lost = lost
label-won-early = won by forfeit
label-lost-early = lost by forfeit
label-winner-early = { $name } won by forfeit
label-private = private
label-hours-left = { $count } h left
label-time-left = { $time } left
label-minutes-left = { $count } min left
next-match = ▶️ Another match is waiting for you: { $match }
listed-more = … and { $count } more.
resign-cost = Resigning this game gives { $points ->
        [one] **1 point** to { $rival }.
       *[other] **{ $points } points** to { $rival }, as you have borne off nothing.
    }
resign-decides = That is enough to win them the match.
resign-or-match = The match then goes on. Resigning the match ends it now, as a loss.
resign-rated = **This match is rated**: losing it costs you rating.

## Standings

ladder-title = 🏆 **Leaderboard** · season { $season }
ladder-empty = No rated match has finished yet. Start one with /challenge.
ladder-empty-over = No match was finished in that season.
ladder-empty-house = Nobody has finished a match at this level yet. Start one with /play.
ladder-own = { $name }, you are number { $rank }: { $figures }
ladder-own-over = { $name }, you finished number { $rank }: { $figures }
ladder-unranked = { $name }, finish a rated match to join this list.
ladder-house = **Against the house** (won–lost, unrated)
stats-title = 📊 { $name } · season { $season }
stats-rating = Rating **{ $rating }**, number { $rank } here
stats-record = Rated matches: { $record }
stats-gammons = Gammons: { $won } won, { $lost } lost
stats-winning = Streak: { $count ->
        [one] won the last match
       *[other] won the last { $count }
    }
stats-losing = Streak: { $count ->
        [one] lost the last match
       *[other] lost the last { $count }
    }
stats-unrated = No match against a person in season { $season } yet. Guests do not count.
stats-versus = Against { $rival }: { $record }
stats-doubles = Doubles: { $doubles } in { $rolls ->
        [one] one roll
       *[other] { $rolls } rolls
    }; fair dice give about { $expected }
stats-errors = Error rate **{ $rate }** ({ $grade }) in { $count ->
        [one] one reviewed match
       *[other] { $count } reviewed matches
    }
stats-chart = { $name }: rating over { $count ->
        [one] the last match
       *[other] the last { $count } matches
    }

## Hints and reviews

hint-title = 💡 The best plays in match { $id }:
hint-ask = 💡 After a hint, winning this match will not count on the leaderboard. Losing it still will.
hint-assisted = Winning this match will not count on the leaderboard.
hint-wins = wins { $win }
hint-draws = draws { $draw }
hint-gammons = gammon: { $gammon } for, { $lose } against
review-progress = 🔍 Going over every turn… { $bar } { $share }
review-queued = 🔍 Your review is waiting for its turn.
review-late = 🔍 This review is taking a while. I will tell you in this channel when it is ready.
review-late-in-private = 🔍 This review is taking a while. Ask again with /review in a few minutes.
review-ready = 🔍 { $name }, your review of match { $id } is ready.
review-nothing = Nobody moved in this match, so there is nothing to review.
review-title = 🔍 **Review of match { $id }**
review-errors = Error rate **{ $rate }** ({ $grade }) in { $count ->
        [one] one decision
       *[other] { $count } decisions
    }
review-luck = Luck **{ $luck }** · given away by errors { $lost }
review-flawless = There were no serious mistakes.
review-scale = Error rate: thousandths of a point lost per decision; lower is better. Luck and errors: chance to win the match, added up.
review-chart = Chance that { $name } wins the match
review-game = Game { $number }
review-mistake = 🔍 **Mistake { $page } of { $pages }**
review-cost = Cost: { $loss } points, or { $cost } of the chance to win the match.
grade-expert = expert
grade-strong = strong
grade-good = good
grade-casual = casual
grade-beginner = beginner
verdict-forfeit = { $winner } won by forfeit, more than by dice or skill.
verdict-skill = { $winner } won on skill, against the dice.
verdict-both = { $winner } played better and had the better dice too.
verdict-dice = { $winner } won on the dice, despite the costlier mistakes.
judge-bgsage = { $games }: judged by the bgsage engine.
judge-network = { $games }: judged by our own network, which can be wrong.

## Records

exported = Here is match { $id }. To check it without me, install Portes and run:
exported-compare = First see that this hash is the one on the match's card.
dice-passed =
    ✅ I replayed the match: every play is legal, and { $count ->
        [one] the one roll follows
       *[other] all { $count } rolls follow
    } from the secret, whose hash is `{ $hash }`.
    Compare that with the hash on the challenge. To check without me, use /export.
    -# This shows that the dice were fixed from the start. It cannot show that the host never looked at the secret.
dice-failed = ❌ Match { $id }, as it is stored, does not pass the check. Please tell whoever hosts the bot; the cause is in its log.
details-title = Match #{ $id }
details-sealed = Every roll follows from a sealed secret, which shows here when the match ends.
details-revealed = Every roll followed from this secret.
details-hash = Dice hash: `{ $hash }`
details-secret = Secret: `{ $secret }`
details-salt = Salt: `{ $salt }`
details-how = To check them yourself, use /export.

## Settings and privacy

season-ask = Start season { $season }? Everyone begins again at 1500. Earlier seasons stay readable with /leaderboard.
season-started = Season { $season } has begun.
forget-ask =
    This removes your name and your Discord id from all my records, in every server. Your ratings are lost for good; your opponents keep their results. { $count ->
        [0] It cannot be undone.
        [one] Your open match or challenge is given up. It cannot be undone.
       *[other] Your { $count } open matches and challenges are given up. It cannot be undone.
    }
forget-done = Done: I no longer know you. Messages already posted in Discord stay as they are.
privacy =
    🔒 **Your data**
    I keep your Discord id and display name, your preferences and days off, your place in a queue or a tournament, any limit that a manager set for you, and your matches: moves, dice, results, reviews, and where the board is. I also keep any match that you bring as a file, with its two names, and which puzzles you solved or missed, and your daily streak. I cannot read your messages; I only count how many have covered a board.
    When you open the touch board, I keep for a day who opened it, where, and for which match. Your browser keeps its key.
    /forget removes your name and id at any time. A server's records go 30 days after it removes me.
    The full account is `docs/hosting.md` in the bot's source. For anything else, ask whoever hosts this bot.

## Rules

rules-portes =
    🎲 **Portes**
    Move your 15 checkers from 24 down to your **home**, 6 to 1, and then off the board. The first to bear them all off wins 1 point, or 2 if the other has none off.
    • Each die moves one checker; a double plays four times. Play all you can.
    • Two or more checkers close a point.
    • Land on a lone checker to **hit** it. It goes to the **bar**, and must come in again before its side moves anything else.
    • Bear off once all your checkers are home.
rules-tavla =
    🎲 **Tavla**
    Move your 15 checkers from 24 down to your **home**, 6 to 1, and then off, as in Portes: two checkers close a point, and a lone one can be hit. There are two more limits.
    • A checker that hits in your home goes no further that turn.
    • When bearing off, you may not waste pips.
rules-plakoto =
    🎲 **Plakoto**
    Move your 15 checkers from 24 down to your **home**, 6 to 1, and then off. The first to finish wins 1 point, or 2 if the other has none off.
    • Each die moves one checker; a double plays four times. Play all you can.
    • Land on a lone checker to **pin** it 🔒 until you leave.
    • Two checkers, or a pin, close a point. You cannot bear off while pinned.
    • Your last checker on 24 is your **mother**. If she is pinned, you lose 2 points once the pinner has left their own 24. If both are pinned, it is a draw.
rules-fevga =
    🎲 **Fevga**
    Both sides run the same way round, from 24 down to their **home**, 6 to 1, and then off. The first to finish wins 1 point, or 2 if the other has none off.
    • Each die moves one checker; a double plays four times. Play all you can.
    • One checker closes a point. Nothing is hit.
    • Your first checker must reach 11 before a second leaves 24.
    • You may not hold all of 24 to 19, or six points in a row right in front of a stack of all your opponent's checkers.
rules-tavli =
    🎲 **Tavli**
    The full Greek match: **Portes**, **Plakoto** and **Fevga** in turn, on one score.
    A game is worth 1 point, or 2 if the loser has borne off nothing, and its winner starts the next. A draw scores nothing. There is no doubling cube.
rules-buttons = **The buttons**
    The dice roll by themselves. `13/7` moves a checker from 13 to 7; `*` is a hit or a pin, `(2)` means twice, and `off` bears off. **Undo** works until you **Confirm**.
    Whoever is to play has their home at the bottom, and every play is told in the numbers on the picture. Arrows show the last play. /board can put your home on the left, or turn Confirm off.
