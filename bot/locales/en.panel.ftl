# The welcome, /portes, /help, and the panel of settings.

## The panel

command-portes = Start here: play, see what waits for you, and set your preferences
home-welcome = 👋 Hello! I have brought the boards.
home-title = 🎲 **Tavli: Portes, Plakoto, Fevga, Tavla**
home-shared =
    Play the house, find an opponent, or learn in five minutes.
    -# /portes opens this anywhere. Set up is for managers.
home-nothing = Nothing here is waiting for you.
home-check-in = 🏆 { $name } is about to start. Check in!
home-more = … and { $count } more in /matches
home-others = ⏳ { $count ->
        [one] One match waits
       *[other] { $count } matches wait
    } for someone else: /matches
home-puzzle = 🧩 You have not tried the daily puzzle.
home-queued = ☕ You are in the queue. Your place ends { $when }.
home-away = 🏖️ Your days off end { $when }.
home-practice =
    🎲 **Play the house**
    Pick a game, then how well it plays. The board is for your eyes only.
    -# /play starts a match that others can watch.
button-play = Play
button-find = Find an opponent
button-lesson = Learn
button-a-puzzle = Puzzle
button-daily-puzzle = Daily puzzle
button-my-panel = My panel
button-preferences = Preferences
button-help = Commands
button-set-up = Set up
button-post-panel = Post a copy to pin
button-go-back = Back

## Preferences

preferences =
    🎛️ **Your preferences**, in every server
    Tap one to switch it. With Confirm off, your last move ends the turn. Pings are for challenges to you.
preferences-days = Days off stop your slow clocks, except in tournaments. You have { $count } left this year.
button-board-picture = Board: picture
button-board-text = Board: text
button-home-left = Home: left
button-home-right = Home: right
button-confirm-on = Confirm: on
button-confirm-off = Confirm: off
button-pings-on = Pings: on
button-pings-off = Pings: off
pick-away = Days off
pick-days = Away for { $count ->
        [one] a day
       *[other] { $count } days
    } from now
pick-back-now = I am back

## Settings

settings-usual =
    ⚙️ **Settings**
    Game: { $game }
    Match length: { $length }
    Clock: { $clock }
    Threads: { $threads }
    Language: { $language }
    Season: { $season }
settings-zone = Time zone: { $zone }
settings-places =
    1️⃣ Matches start in: { $channels }
    2️⃣ Daily puzzle: { $puzzle }
    3️⃣ Open challenges ping: { $role }
    4️⃣ Tournaments are run by: { $organisers }
settings-how = The menus set 1 to 4, in that order, and save at once. Empty one to clear it.
settings-organisers = { $role } and managers
settings-no-organisers = managers
settings-puzzle-now = { $channel }, posting now
settings-puzzle-next = { $channel }, next { $when }
settings-saved = ✅ Saved.
settings-terms = Players can still choose their own game, length and clock. The language is for what everyone sees. Each choice saves at once.
season-in-public = The podium is announced in this channel.
season-kept = You started no new season. These are the settings now.
pick-channels = 1. Channels for matches
pick-puzzle = 2. Channel for the daily puzzle
pick-role = 3. Role that open challenges ping
pick-organisers = 4. Organisers' role
pick-game = Game
pick-length = Points to win
pick-clock = Clock
pick-language = Language
button-terms = Game, clock…
button-ask-season = New season
button-threads-on = A thread per match: on
button-threads-off = A thread per match: off
refused-organisers-everyone = That would let anyone cancel a tournament. Choose a role that you give out.

## Standings and privacy

ladder-apart = **Provisional**
forget-tournaments = You also leave { $count ->
        [one] your tournament
       *[other] your { $count } tournaments
    } for good.
forget-days = { $count ->
        [one] The one day off that you took this year stays
       *[other] The { $count } days off that you took this year stay
    } counted until New Year, under a hash of your id.
forget-again = ⚠️ Things have changed since I asked, so nothing is removed yet.
privacy-forgotten = -# Two things outlast /forget, under a hash of your id: a manager's restriction, and, until New Year, how many days off you took.

## /help. Each command in these becomes one that can be tapped.

help-start =
    🚀 **Start**
    /portes · the one to remember
    /learn · a game in five minutes
    /play · play the house
    /challenge · invite a friend, anywhere
    /lobby · find an opponent
help-match =
    🎯 **In a match**
    /board · bring the board back
    /move · type your play
    /hint · ask the house
    /resign · give up
    /matches · all of yours
    /rules · how it is played
    /away · take days off
    /pings · silence challenges
help-improve =
    📚 **Improve**
    /review · your mistakes, and why
    /puzzle · find the best play
    /history · replay past matches
    /analyse · any position
    /export · a match as a file
help-club =
    🏆 **The club**
    /tournament list · what is on
    /leaderboard · who leads
    /stats · a player's record
    /settings · set the server up
    /manage matches · for managers
    /forget · remove your data
button-help-tournament = Tournament commands
button-help-manage = Managers' commands
