## Matches that are brought as files

import-which = **Which side is yours?**
import-terms = Only you see it, and it moves no rating. I take { $day } a day and keep your latest { $most }, until /forget.
import-known = You have brought this one before: it is match { $id }.
import-displaced = To make room I deleted your oldest file, match { $id }.
import-kept = 📂 You are { $disc } in match { $id }, which is in your /history. Wrong side? Bring the file again.
import-unreadable = I cannot read that file, at line { $line }: { $cause }
import-formats = I read `.mat` and `.txt` matches from Backgammon Galaxy, Backgammon Studio, GNU Backgammon and /export.
import-stops = The file stops here, at { $score }, before the match is decided.
label-imported = from a file
label-unfinished = unfinished
forget-imports = { $count ->
        [one] The match that you brought as a file is deleted, with both names.
       *[other] The { $count } matches that you brought as files are deleted, with all their names.
    }

refused-import-too-large = That file is too large for a match. I take up to { $most } kB.
refused-import-too-long = That match is too long. I review up to { $most } turns.
refused-import-too-many = I take { $most } files a day from each person. Bring the next { $time }.
refused-import-not-text = That file is not text. Export the match as `.mat` or `.txt`, and bring that.
refused-import-not-fetched = Discord did not give me the file. Please send it again.
refused-import-empty = Nobody moves in that file, so there is nothing to review.
refused-import-gone = I no longer have that match. Bring the file again with /review.
refused-import-in-review = Let your review finish first, and then change sides.
refused-import-in-play = That file holds the position that is on your board in match { $id }. Bring it once that has moved on.
refused-imported-no-record = That match came from a file. I did not roll its dice, so I have no record of it to give or check.
refused-imported-is-private = That match came from a file, so it is for you alone.

## Why a file cannot be read. Each follows a colon.

file-too-large = it is far too long for a match.
file-no-match = nobody moves in it, so there is nothing to review.
file-other-format = it is another of GNU Backgammon's formats. Export the match as `.mat`.
file-unreadable = no match file has such a line.
file-several = a second match begins. Keep one to a file.
file-money = it gives no match length, like a money session. I review only matches.
file-beaver = it has a beaver or a raccoon, which matches do not allow.
file-variant = it is a game that I do not play.
file-illegal-play = that play is against the rules.
file-missing-play = a roll has no play, yet the game goes on.
file-illegal-double = the rules allow no such double or answer there.
file-out-of-turn = that cannot come next. Is a line missing?
file-score = the score or the result does not follow from the games.
file-altered = it is a record from /export that no longer holds. Export it again.
file-foreign = it is not a record from /export.
