## Commands

command-tournament = Tournaments: a knockout, a league or a Swiss
command-tournament-create = Open a tournament in this channel (for organisers)
command-tournament-show = See a tournament's bracket or table
command-tournament-list = See this server's tournaments
command-tournament-cancel = Cancel a tournament (for organisers; asks first)
command-tournament-move = Bring a tournament's card and its coming matches here (for organisers)
command-tournament-edit = Change a tournament before it starts (for organisers)
command-tournament-remove = Take a player out of a tournament (for organisers; asks first)

option-tournament-name = What the tournament is called
option-tournament-format = Who plays whom; a knockout unless you choose
option-tournament-game = Which game; the server's usual one unless you choose
option-tournament-start = Such as “in 2h”, “8pm tomorrow” or “25/7 20:30 Athens”. You see it before anyone else does
option-new-format = Who plays whom
option-new-game = Which game
option-new-length = Points to win a match
option-new-clock = How long a turn may take
option-no-start = True drops the start time, so that it waits for Start
option-no-prize = True drops the champion's role
option-removed-player = Whom to take out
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
button-join-late = Join late
button-run-again = Run it again
button-open-tournament = Open it
button-change-tournament = Change it
button-remove-entrant = Remove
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
tournament-by-hand = It starts when an organiser taps Start.
tournament-starts = It starts { $date } ({ $when }).
tournament-too-few = Fewer than two players were ready, so it waits for an organiser to tap Start.
tournament-missed = ⏰ { $name } has not started: fewer than two players were ready. Entries stay. An organiser can tap **Start** later, or set a new time with `/tournament edit`.
tournament-changed = 📣 A change of plan:
check-in-called-off = The check-in is called off. Entries stay.
entrant-was-removed = ⚖️ { $organiser } has taken { $player } out of { $name }.
tournament-cancelled = The tournament is cancelled.
tournament-unshown = The tournament is cancelled, as its matches could not be posted for a week.
tournament-ended = 🏆 { $name } is over!
tournament-no-champion = Nobody was left to win it, so it has no champion.
tournament-alt = The bracket or table of { $name }. The button “As text” has the same in words.
check-in-at-start = You will be called to check in first.
check-in-before = You will be called to check in { $minutes } minutes before.
check-in-until = Check-in closes { $when }. Only those with a ✅ will play. Newcomers can check in too.
check-in-call = ⏰ { $name }: time to check in! You have until it closes, { $when } at the latest. It takes two to start.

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
entrant-left = left
entrant-void = has a void result
fixture-forfeit = forfeit
mark-forfeit = F
key-struck = struck out: left
void-in-tournament = A void result moves no rating, but still counts in this tournament.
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
entered-again = You are back in, from the next round.
entered-late = You are in from the next round, with 0 points.
entered-too-few = You are on the list, but { $name } did not start: fewer than two were ready. It waits for an organiser.
situation-paired = Your match is being set up. You will be pinged.
situation-through = You are through. You will be pinged for your next match.
situation-resting = You sit this round out. You will be pinged when you have a match.
situation-waiting = You are in, and waiting for the next round. You will be pinged when you have a match.
situation-done = You have no more matches. The podium comes when the others finish.
situation-beaten = You are knocked out, so you have no more matches here. `/lobby` finds you another.
situation-absent = You missed a match, so you are out. You can come back for the next round.
situation-dropped = You missed a match, so you are out, and there is none left to come back for.
situation-left = You left this tournament, and cannot come back.
situation-removed = An organiser took you out of this tournament.
situation-late = You are not in this tournament. You can still join from the next round, with 0 points.
situation-unchecked = It started without you: only those who checked in play. `/tournament list` shows any others.
situation-outside = It started without you. `/tournament list` shows any others.
entry-withdrawn = You have left the tournament.
check-in-begun = Check-in is open. It starts once everyone has checked in, or in five minutes if at least two have.
tournament-start-ask = Start { $name } now?
asked-anew = ⚠️ Things have changed since I asked, so I did nothing.
plan-open-ask = Open this tournament? Only you can see it so far.
plan-edit-ask = Change it to this? Only you can see it so far.
plan-own-time = That is by your own clock.
again-note = Everyone joins afresh. `/tournament edit` can change it afterwards.
again-without-role = The champion's role is left out, as it is not one that you can give.
tournament-opened = It is open.
tournament-edited = It is changed.
tournament-unannounced = I could not say so in the tournament's channel, so tell the players yourself.
remove-ask = Take { $player } out of { $name }? It is said in public, and they cannot join it again.
remove-no-medal = They get no medal.
remove-resigns = They forfeit match #{ $id }.
leave-resigns = You resign match #{ $id }.
stakes-rated = That moves ratings.
stakes-unrated = That moves no rating.
award-rated = An award moves ratings.
award-unrated = An award moves no rating.
end-sends = With no result: { $outcome }, { $reason }.
goes-through = { $name } goes through
wins-the-final = { $name } wins the tournament
through-by-score = as the one ahead
through-by-seed = as the better seed
tournament-early-ask = { $name } is announced for { $date }. Start it now instead? That time is then dropped.
tournament-is-slow = Each turn may take 2 days, so this will take days or weeks. For one evening, add `clock:rapid`.
board-awaited-in-tournament = 👋 Waiting for { $names }: tap **{ $how }**. Whoever has not come { $when } is out of the tournament.
aborted-by-absence-in-tournament = The match is not played, as I waited for { $names } in vain. Whoever was here has a walkover, and whoever was not is out. In a league or a Swiss, **I’m back** on the tournament’s card lets them play later rounds.
tournament-begun = The tournament has started. Its matches appear a few seconds apart.
tournament-moved = The tournament goes on in this channel. Running matches stay where they are, and their players can fetch them with /board.
tournament-leave-ask = Leave { $name }? You get no medal, and cannot come back.
tournament-cancel-ask = Cancel { $name } ({ $stage })? Its running matches stop with no result, and nobody wins it. This cannot be undone.
tournament-cancel-early-ask = Cancel { $name }? It has not started. This cannot be undone.
start-in-utc = You named no time zone, so I took UTC. Add a city, as in `20:30 Athens`, and I will remember it.
start-in-zone = Read in this server's time zone, `{ $zone }`.
start-zone-kept = If you go ahead, `{ $zone }` becomes this server's time zone.

role-given = The champion now has the role { $role }.
role-gone = The champion’s role no longer exists, so I cannot give it.
role-grown = I will not give { $role }, as it has gained permissions since it was offered. A manager can give it by hand.
role-needs-permission = I cannot give the champion { $role } without the Manage Roles permission. A manager can give it by hand.
role-too-high = I cannot give the champion { $role } unless my own role is above it, under Server Settings → Roles. A manager can give it by hand.
role-left = The champion has left the server, so nobody gets { $role }.
role-refused = Discord did not let me give the champion { $role }. A manager can give it by hand.

refused-no-such-tournament = This server has no such tournament. `/tournament list` shows those that it has.
refused-no-tournaments = This server has had no tournament yet. An organiser can open one with `/tournament create`.
refused-organisers-only = That needs the role { $role }, or the Manage Server permission.
refused-question-outdated = Things have changed since I asked, so I did nothing.
refused-proposal-gone = That question has been answered, or is too old.
refused-edit-what = Say what to change, such as `start` or `clock`.
refused-edit-which = Several tournaments are open. Choose one with `tournament`.
refused-edit-contradicts = You asked both to set and to drop the same thing. Choose one.
refused-format-too-small = That format takes { $most } players, and { $count } have joined.
refused-no-such-entrant = They are not in that tournament.
refused-entrant-removed = An organiser took you out of this tournament, so you cannot join it again.
refused-role-deleted = That role no longer exists.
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
refused-start-unreadable = I cannot read that start time. Write it like `in 2h`, `8pm tomorrow` or `25/7 20:30 Athens`, or paste a Discord timestamp.
refused-start-no-hour = At what time? Add one, such as `20:30`.
refused-start-which-half = { $hour } in the morning or the evening? Add `am` or `pm`.
refused-start-span = That looks like two times. Give only the start. For an offset, write `UTC-10`.
refused-start-impossible = I find no such date or time of day. Check the date and any weekday, as in `25/7 20:30`.
refused-start-zone = I do not know “{ $zone }” as a day or a time zone. A zone is a large city, such as `Athens`, or an offset, such as `+2`.
refused-start-past = That start time has passed. If you meant another time zone, add it, as in `Athens` or `+2`.
refused-start-far = A tournament can start at most { $days } days from now.

## What dateparser lacks in a start time. Each line has spellings, and what they are read as.

start-words =
    on, and, the, this, coming, oclock →
    a, an, one → 1
    half an hour → 30 minutes
    an hour and a half → 90 minutes
    next week → 7 days
    day after tomorrow → 2 days
    tonight → today night
    this morning → today morning
    this afternoon → today afternoon
    this evening → today evening
    midnight, 12 midnight → 12 night
    midday → noon
    tmrw, tmr → tomorrow
    thur, thurs → thursday
    weds → wednesday
    until, till → to
    @ → at
