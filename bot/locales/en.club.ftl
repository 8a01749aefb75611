# Finding an opponent, what is rated, and a manager's acts.

## Commands

command-lobby = Find an opponent: open challenges, a queue, and matches to watch
command-pings = Choose whether a challenge pings you
command-away = Take days off, in which your slow matches wait for you
command-manage = Look after this server's matches and ratings
command-manage-matches = List the running matches
command-manage-end = End a running match, or award it to a player (asks first)
command-manage-void = Strike a result off, and work the ratings out again (asks first)
command-manage-member = Keep a member out of rated play or off the leaderboard, or let them back

option-rated = False plays for fun, with no rating at stake
option-queue = True waits for an opponent whose terms fit yours; False stops waiting
option-queue-game = The game to queue for; any unless you choose
option-queue-length = The points to queue for; any unless you choose
option-challenge-pings = Whether to be pinged when someone challenges you
option-days = How many days from now; 0 ends them early
option-default-game = The game, unless the players choose
option-channel = Add a channel to those in which matches may start, or take it off
option-all-channels = Let matches start in every channel again
option-role = A role that members opt in to, which open challenges ping
option-no-role = Stop pinging a role
option-running-match = Which running match
option-finished-match = Which finished match
option-managed-member = Whom; leave it out to see who is kept out now
option-may-be-rated = False makes all their matches unrated
option-is-listed = False keeps them off the leaderboard

## Buttons

button-abort = Abort
button-here = I'm here
button-claim = Claim the win
button-queue = Find me an opponent
button-unqueue = Leave the queue
button-take = Play { $name }
button-refresh = Refresh
button-award = Award to { $name }
button-end-match = End with no result
button-void = Void the result

## The lobby

lobby-challenges = ☕ **Open challenges**
lobby-no-challenges = ☕ No challenge is open just now. Make one with /challenge, or queue below.
lobby-waiting = **In the queue**
lobby-running = **Playing now**
lobby-own-busy = ⚠️ Nobody is paired with you while you are away or busy with other matches.
lobby-watch = [watch]({ $link })
lobby-any-game = any game
lobby-unrated = unrated
lobby-busy = busy
lobby-offer = The button queues you for: { $terms }. The options of /lobby change that.
lobby-queued = ⏳ You are in the queue: { $terms }. I will ping you when someone fits. Your place ends { $when }.
lobby-paired = 🎲 Your match is on: { $match }
pings-on = A challenge will ping you, at most once an hour from each person.
pings-off = Challenges will not ping you. You can find them in /lobby and /matches.

## What counts

rated = Rated, once each side has chosen { $plays } plays.
rated-open = Rated, once each side has chosen { $plays } plays, unless the two have had { $most } rated matches within a day.
unrated-chosen = Unrated: played for fun.
unrated-repeat = Unrated: these two had { $most } rated matches within a day already.
unrated-barred = Unrated: a manager keeps one of the players out of rated play.
unrated-short = Unrated: it ended before each side had chosen { $plays } plays.
unrated-void = A manager has voided this result.
label-void = void
label-tournament = tournament
label-winner = { $name } won
resign-unrated = If the match ends now, it moves no rating.
forget-restricted = A manager's restriction on you stays, under a hash of your id, so that it still applies if you play in that server again.

## Waiting, and ending early

board-awaited = 👋 Waiting for { $names }: tap **{ $how }**. The clock starts when both are here, or else the match is called off { $when }.
board-paired = { $name }, this is your new match.
board-away = 🏖️ { $name } has days off, which end { $when }.
board-stalled = ⏰ This turn has waited for a week. Unless it is played, { $rival } may claim the match { $when }.
board-stalled-in-tournament = ⏰ This turn has waited for a week. Unless it is played, { $rival } wins the match { $when }.
story-awaited = The clock starts when both players are here.
abort-offer = Or **Abort**, which is free until you have both played: the match ends with no result.
board-excused = { $name } may be unable to see this channel, so their clock waits until they play or use `/board`.
board-excused-in-tournament = { $name } may be unable to see this channel. Unless they play or use `/board` { $when }, they are out of the tournament.
turn-elsewhere = { $name }, it is your turn in match #{ $id }. `/board` brings it here.
aborted-by-player = { $name } aborted the match, so it has no result.
aborted-by-absence = The match is called off, as I waited for { $names } in vain.
aborted-by-manager = A manager ended this match, with no result.
ended-stalled = { $loser } stayed away too long
ended-awarded = a ruling went against { $loser }
match-won-by-claim = { $winner } wins the match against { $loser } by default.
match-won-by-award = { $winner } wins the match against { $loser } by a ruling.
away-until = 🏖️ Your days off end { $when }. Until then your turns do not run out, except in live matches and tournaments. `/away days:0` ends them early.
away-not = You are not away. After `/away days:3`, say, your turns do not run out for 3 days, except in live matches and tournaments.
away-left = You have { $count } of this year's { $most } days left.

## Standings and settings

ladder-provisional = ? is provisional: fewer than { $count } different opponents so far.
ladder-unlisted = { $name }, a manager keeps you off this list.
stats-provisional = Provisional, until a rated match against { $count ->
        [one] one more opponent.
       *[other] { $count } more opponents.
    }
stats-unlisted = Rating **{ $rating }**, kept off the leaderboard
stats-titles = 🏆 { $count ->
        [one] One title
       *[other] { $count } titles
    }: { $names }
stats-friendly = Unrated matches: { $record }
ladder-medals-stand = The medals stay as they were won, even if a result is voided later.
season-ended = 🏁 **Season { $season } is over.**
season-onward = Season { $season } starts now, with everyone at 1500.
settings-anywhere = any channel
settings-no-role = nobody
settings-role-silent = ⚠️ That role cannot be pinged yet. In Server Settings → Roles, allow anyone to mention it.

## Managers

manage-none-running = No match between people is running here.
manage-running = { $count ->
        [one] One match is running. Tap it to end or award it.
       *[other] { $count } matches are running, the longest idle first. Tap one to end or award it.
    }
manage-end-ask = Its last move was { $when }. An award counts as if the other player had resigned. Whichever you choose is said in public, and cannot be undone.
manage-void-ask = It ended { $when }. Voiding takes this result off every standing, and works that season's ratings out again. In a tournament it is marked void but still counts, and a past season's medals stay. It is said in public, and cannot be undone.
manage-nobody = Nobody is kept out of anything here.
manage-how = To change that, choose a `member`, and `rated` or `listed`.
managed-done = Done.
managed-ended = ⚖️ { $manager } ended match #{ $id } ({ $players }) with no result.
managed-awarded = ⚖️ { $manager } awarded match #{ $id } ({ $players }) to { $winner }.
managed-void = ⚖️ { $manager } voided the result of match #{ $id } ({ $players }). The ratings have been worked out again.
managed-member = ⚖️ { $manager } has decided that { $name } { $state }.
member-barred = plays only unrated matches
member-rated = may play rated matches
member-unlisted = stays off the leaderboard
member-listed = shows on the leaderboard

## Refusals

refused-wrong-channel = In this server, matches start in { $channels }.
refused-too-many-channels = The list holds at most { $most } channels.
refused-role-everyone = I do not ping everyone. Choose a role that members opt in to.
refused-practice-just-made = That match has just begun. `/board` shows it.
refused-no-abort = This match cannot be aborted: you have both played, or it is in a tournament. Use /resign to give it up.
refused-no-aborts-left = You have aborted { $most } matches within a day, which is the limit. Play on, or resign.
refused-walked-out = You have left more than { $most } matches at their start within a day, so the queue is closed to you for now. You can still use /challenge.
refused-seek-gone = They no longer wait on those terms. Tap Refresh.
refused-seek-busy = They are busy just now. Queue on the same terms to be paired once they are free.
refused-seek-rated = They want a rated match, and a manager keeps you out of those.
refused-seek-nowhere = I know of no channel for matches that you can both see. Use /challenge in one.
refused-claim-own-turn = It is your turn. Play it, and the match goes on.
refused-nothing-to-claim = There is nothing to claim: the match has moved on.
refused-claim-too-early = Your opponent has been warned. You can claim the match { $when }.
refused-no-days-left = { $count ->
        [0] You have no days off left this year.
        [one] You can take only one more day off this year.
       *[other] You can take only { $count } more days off this year.
    }
refused-not-running = That match is not being played.
refused-void-already = That result is void already.
refused-award-house = A match against the house cannot be awarded.
refused-no-change = That is how it is already, so nothing was changed.
refused-recounting = The ratings are being worked out again. Try again in a minute.
refused-see-discord = That cannot be done from here just now. Try it in Discord, which says why.
