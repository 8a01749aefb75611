## Commands

command-tournament = Tournaments: a knockout, a league or a Swiss
command-tournament-create = Open a tournament in this channel (needs Manage Server)
command-tournament-show = See a tournament's bracket or table
command-tournament-list = See this server's tournaments
command-tournament-cancel = Cancel a tournament (needs Manage Server; asks first)
command-tournament-move = Bring a tournament's card and its coming matches here (needs Manage Server)

option-tournament-name = What the tournament is called
option-tournament-format = Who plays whom; a knockout unless you choose
option-tournament-game = Which game; the server's usual one unless you choose
option-tournament-start = Such as “in 2h”, “Friday 20:30 Athens” or “2026-12-31 20:30 +2”. UTC if you name no zone
option-tournament-role = A role for the champion
option-tournament-which = Which tournament, by name or number

choice-knockout = knockout: lose and you are out (up to 64 players)
choice-league = league: everyone plays everyone (up to 16)
choice-swiss = swiss: a few rounds against people on your score (up to 64)

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-check-in = Check in
button-start-now = Start now
button-my-match = My match
button-come-back = I’m back
button-as-text = As text
button-leave-for-good = Leave the tournament
button-cancel-tournament = Cancel the tournament
button-keep-tournament = Keep it
button-demo-tournament = Enter a tournament
demo-tournament = Kafeneio Cup

## The card

format-knockout = Knockout
format-league = League
format-swiss = Swiss
stage-open = open to join
stage-check-in = checking in
stage-running = under way
stage-finished = finished
stage-cancelled = cancelled
tournament-number = Tournament #{ $id }
tournament-players = Players: { $count } of at most { $most }
tournament-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-role = The champion gets the role { $role }.
tournament-by-hand = It starts when a manager taps Start.
tournament-starts = It starts { $date } ({ $when }).
tournament-too-few = Fewer than two players were ready at the start, so it waits for a manager to tap Start.
tournament-cancelled = The tournament is cancelled.
tournament-unshown = The tournament is cancelled, as its matches could not be posted for a week.
tournament-ended = 🏆 { $name } is over!
tournament-no-champion = Nobody was left to win it, so it has no champion.
tournament-alt = The bracket or table of { $name }. The button “As text” has the same in words.
check-in-at-start = You will be called to check in first.
check-in-before = You will be called to check in { $minutes } minutes before.
check-in-until = Check-in closes { $when }. Only those with a ✅ will play. Newcomers can check in too.
check-in-call = ⏰ { $name }: time to check in! It starts { $when } at the latest, without anyone who has not.

## Rounds and tables

round-of = Round { $number } of { $rounds }
round-last = Round of { $count }
round-quarter-finals = Quarter-finals
round-semi-finals = Semi-finals
round-final = Final
fixture-bye = bye
fixture-rests = rests
fixture-walkover = walkover
fixture-stopped = stopped
fixture-nobody = not played
entrant-out = out
ties-league = A win is 1 point. Tie-breaks, in brackets: wins over those level with you (H2H), points of those you beat (SB), score difference. Then the seed.
ties-swiss = A win or a bye is 1 point. Tie-breaks, in brackets: your opponents’ points (BH), points of those you beat (SB), score difference. Then the seed.
heading-points = Pts
heading-mutual = H2H
heading-buchholz = BH
heading-sonneborn = SB

## Answers

link-to-card = [its card]({ $link })
which-tournament = Which tournament?
entered-open = You are in { $name }.
entered-check-in = You are checked in. Stay close: you will be pinged for your match.
entered-again = You are in for the rounds that are still to be drawn.
entry-withdrawn = You have left the tournament.
check-in-begun = Check-in is open. The tournament starts as soon as everyone has checked in, or in five minutes.
tournament-early-ask = { $name } is announced for { $date }. Start it now instead? That time is then dropped.
tournament-is-slow = Each turn may take 2 days, so this will take days or weeks. For one evening, cancel it and create it with `clock:rapid`.
tournament-no-match = You have no match in it just now. If you are still in, you will be pinged for your next.
board-awaited-in-tournament = 👋 Waiting for { $names }: tap **{ $how }**. Whoever has not come { $when } is out of the tournament.
aborted-by-absence-in-tournament = The match is not played, as { $names } did not come. Whoever came has a walkover, and whoever did not is out. In a league or a Swiss, **I’m back** on the tournament’s card lets them play later rounds.
tournament-begun = The tournament has started. Its matches appear a few seconds apart.
tournament-moved = The tournament goes on in this channel. Running matches stay where they are, and their players can fetch them with /board.
tournament-leave-ask = Leave { $name }? You resign any match that you are playing in it, and cannot come back.
tournament-cancel-ask = Cancel { $name }? Its running matches stop with no result, and nobody wins it. This cannot be undone.
start-in-utc = You named no time zone, so I took UTC. By your clock it starts { $date }. If that is wrong, use `/tournament cancel`, and create it again with a zone, as in `20:30 Athens` or `20:30 +2`.

role-given = The champion now has the role { $role }.
role-gone = The champion’s role no longer exists, so I cannot give it.
role-grown = I will not give { $role }, as it has gained permissions since it was offered. A manager can give it by hand.
role-needs-permission = I cannot give the champion { $role } without the Manage Roles permission. A manager can give it by hand.
role-too-high = I cannot give the champion { $role } unless my own role is above it, under Server Settings → Roles. A manager can give it by hand.
role-left = The champion has left the server, so nobody gets { $role }.
role-refused = Discord did not let me give the champion { $role }. A manager can give it by hand.

refused-no-such-tournament = This server has no such tournament. `/tournament list` shows those that it has.
refused-no-tournaments = This server has had no tournament yet. Someone with Manage Server can open one with `/tournament create`.
refused-too-many-tournaments = A server can have { $most } tournaments at once. Let one finish, or use `/tournament cancel`.
refused-tournament-name = A tournament needs a name of up to { $most } visible characters.
refused-tournament-cannot-post = I could not post a tournament’s matches here. I need to be a member of the server, with View Channel and Send Messages in this channel.
refused-tournament-full = The tournament is full: it takes { $most } players.
refused-tournament-started = The tournament has already started.
refused-tournament-over = That tournament is over.
refused-not-entered = You are not in this tournament.
refused-too-few-entrants = A tournament needs at least two players.
refused-too-few-checked-in = At least two players must check in first.
refused-check-in-open = Check-in is already open.
refused-check-in-closed = Check-in is not open now.
refused-role-fixed = That role belongs to everyone or to an app, so nobody can give it. Choose another.
refused-role-not-yours = You can offer only a role that you could give yourself. That takes Manage Roles, and a role of yours above it.
refused-start-unreadable = I cannot read that start time. Write it like `in 2h`, `20:30 Athens`, `Friday 8pm New York` or `2026-12-31 20:30 +2`, or paste a Discord timestamp.
refused-start-impossible = There is no such date or time of day. A date goes year-month-day, as in `2026-12-31 20:30`.
refused-start-zone = I do not know the time zone “{ $zone }”. Give a large city, such as `Athens`, or an offset from UTC, such as `+2`.
refused-start-past = That start time has passed. With no time zone, such as `Athens` or `+2`, a time is taken as UTC.
refused-start-far = A tournament can start at most { $days } days from now.

## Words that may be typed in a start time, with spaces between them

start-fillers = in at on and next time
start-today = today tonight
start-evening = tonight evening
start-one = a an one
start-tomorrow = tomorrow
start-minutes = m min mins minute minutes
start-hours = h hr hrs hour hours
start-days = d day days
