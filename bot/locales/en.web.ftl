## The touch board. The page fills in the values, so only $count, from 0 to 15, can choose a form.

web-board = Board
web-terms = { $game } · game { $number } · first to { $length }
web-match = Match { $id } · { $game }
web-score = { $score } of { $length } points
web-pips = pips: { $pips }
web-here = here
web-away = away
web-your-turn = Your turn
web-first-help = Touch or drag a checker.
web-how = Your checkers go from 24 down to 1. Touch one to move it by the first die, touch the dice to swap them, or drag it where you want. Then Confirm.
web-now-confirm = Now Confirm, or Undo.
web-sending = Sending…
web-will-send = Your play will be sent when you are back online.
web-all-played = The whole roll is played. Confirm, or Undo.
web-touch-own = Touch one of your own checkers. Those with a gold ring can move.
web-cannot-move = That move is not possible with this roll.
web-offline = Offline. Trying to reconnect…
web-outdated = The bot has been updated. Close this page, and open the board again from Discord.
web-try-again = Try again
web-game-over = End of game { $number }
web-undo = { button-undo }
web-confirm = { button-confirm }
web-skip = Skip
web-next-game = Next game
web-menu = Menu
web-close = Close
web-sound = Sounds
web-dice-hash = The dice are sealed: { $hash }
web-other-matches = Your other matches
web-urgent = On the clock
web-urgent-match = A fast match needs you: { $match }
web-next-match = Next match: { $match }
web-resign = Resign…
web-resign-decides = { resign-decides }
web-resign-or-match = { resign-or-match }
web-resign-rated = Losing this match costs you rating.
web-stakes-changed = { refused-stakes-changed }
web-resign-game = { button-resign-game }
web-resign-match = { button-resign-match }
web-play-on = { button-play-on }
web-rematch = { button-rematch }
web-rematch-accept = Accept rematch
web-rematch-waiting = Rematch offered
web-rematch-go = Go to rematch
web-replay = Replay
web-scrub = Turn
web-first = First turn
web-previous = Previous turn
web-next = Next turn
web-last = Last turn
web-end-replay = End replay
web-point = Point { $point }
web-bar = Bar
web-far-bar = Opposite bar
web-off = Borne off
web-empty = empty
web-count = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
       *[other] { $count }
    }
web-yours = { $many } of yours
web-theirs = { $many } of theirs
web-named = { $name }: { $many }
web-pinning = { $top }, pinning { $under }
web-dice = Dice to play: { $dice }
web-swap-dice = Swap the dice: { $dice }
web-moved = { $source } to { $target }.
web-undone = Taken back.
web-abort = { button-abort }
web-abort-offer = Abort is free until you have both played: the match ends with no result.
web-next-mistake = { button-next-mistake }
web-reviewing = Going over every turn…
web-give-up = { button-give-up }

refused-nobody-hears = Your opponent is not on this page, so that was not sent.
refused-not-from-here = This server starts matches in other channels. Use /play in one of those.
refused-cannot-post = I could not post the sealed dice in Discord, so the match has not begun. Try again, or use /play there.
give-up-puzzle = Show the answer? This one then counts as missed.
give-up-daily = Show the answer? If this is your first try at today's puzzle, your streak ends.

web-keep-trying = Keep trying
web-waiting = Next match
web-thread = Open in Discord
web-choose-target = Now touch a lit point.
web-changed-elsewhere = Your moves were changed in another window.

web-plays = Plays
web-no-plays = Nothing has been played yet.
web-loading = Loading…
web-back = Back
web-back-your-turn = Back: your turn

web-rematch-decline = Decline
web-rematch-withdraw = Withdraw
web-rematch-asked = { $rival } wants a rematch.
web-rematch-declined = { $rival } declined the rematch.
web-rematch-off = The rematch is off.

web-no-match = You have no match going.
web-new-match = New match
web-house = Play the house
web-level = Level
web-game = Game
web-length = Points to win
web-start = Start
web-starting = Sealing the dice…
web-house-note = The match may be posted in Discord too.

web-settings = Settings
web-set-mirror = Home on the left
web-set-confirm = Confirm each turn
web-set-two-touches = Touch a checker, then its target
web-set-banter = Show banter
web-set-pace = Animation
web-pace-slow = slow
web-pace-normal = normal
web-pace-fast = fast
web-pace-none = none
web-help = Help and keys
web-key-move = Move a checker
web-key-swap = Swap the dice
web-key-step = Step through the plays
web-key-escape = Let go, or go back

web-banter = Banter
web-says = { $name }: { $phrase }
web-banter-good-dice = 🎲 Good dice to you!
web-banter-well-played = 👏 Nicely played.
web-banter-what-luck = 🍀 What luck!
web-banter-ouch = 😖 Ouch!
web-banter-sixes = 🙏 Come on, sixes!
web-banter-cursed = 🧿 These dice hate me.
web-banter-thinking = 🤔 Let me think.
web-banter-cold-coffee = ⏳ My coffee is cold…
web-banter-gammon = 👃 I smell a gammon.
web-banter-laugh = 😄 Ha, ha!
web-banter-good-game = 🤝 Good game.
web-banter-my-treat = ☕ Coffee is on me.
advice-moved = This match has moved to a channel that you may not see. To be told of your turns, type /board in Discord.
