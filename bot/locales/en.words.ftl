# Private practice, what waits behind Details, and questions that are bound to what they said.

## Private practice

option-private = True shows the match only to you, and counts it in no standings
card-private = Only you see this match. `/board` brings it back.
label-private = private
practice-uncounted = Private practice counts in no standings.
board-retired-in-private = There is a newer board.
review-late-in-private = 🔍 This review is taking a while. Ask again with /review in a few minutes.
refused-practice-exists = The rematch has already begun. `/board` shows it.
link-to-play-in-private =
    🎲 Here is your board for match { $id }. Touch or drag your checkers there.
    -# The link plays as you for { $hours } hours, so keep it to yourself.

## Cards and results

button-details = Details
details-title = Match #{ $id }
details-sealed = Every roll follows from a sealed secret, which shows here when the match ends.
details-revealed = Every roll followed from this secret.
details-hash = Dice hash: `{ $hash }`
details-secret = Secret: `{ $secret }`
details-salt = Salt: `{ $salt }`
details-how = To check them yourself, use /export.
exported-compare = First see that this hash is the one on the match's card.
card-elsewhere = The match is in { $channel }, as none may start here now.
result-unrated = Unrated.
banner-winner-by-forfeit = wins by forfeit
label-winner-early = { $name } won by forfeit
board-key = + arrived here, - left here

## Resigning

resign-rated = **This match is rated**: losing it costs you rating.
refused-stakes-changed = ⚠️ The cost has changed, so you have not resigned.

## The queue

button-take = Play { $name }
lobby-busy = busy
refused-seek-gone = They no longer wait on those terms. Tap Refresh.
refused-seek-busy = They are busy just now. Queue on the same terms to be paired once they are free.
refused-seek-rated = They want a rated match, and a manager keeps you out of those.
refused-seek-nowhere = I know of no channel for matches that you can both see. Use /challenge in one.
