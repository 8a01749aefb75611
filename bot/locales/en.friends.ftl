## In friends' chats

option-link = True makes a link for someone with no Discord account
option-invitations = Let members invite guests by a link

button-challenge = Challenge
button-show-board = Show board
button-resign = Resign
button-options = Options
button-dms-on = DM me my turns
button-dms-off = Stop the DMs
button-own-errors = My error rate

card-clock-in-chat = A turn's clock starts once its player has seen it, or has been told by DM.
card-clock-live = This clock runs once you have both come, so stay to the end.
card-clock-guest = A guest's clock starts once they have seen their turn.
board-clock-waits = ⏳ The clock starts once { $name } has seen this turn.
unrated-chat = Unrated: a match in a chat moves no server's rating.
running-score = All your matches: { $white } { $won } – { $lost } { $black }

dms-on = 🔔 I will tell you by DM when it is your turn in a chat. Your clock starts with that message.
dms-off = I will send you no DMs. In a chat, your clock starts once you have seen your turn.
dm-turn = 🎲 Your turn against { $rival } in match { $id }.
dm-doubled = You have been doubled to { $value }.
dm-awaited = 🎲 Your match { $id } against { $rival } is starting. It is called off { $when } unless you both come.
dm-look = 🎲 There is news in your match { $id } against { $rival }.
refused-dms-closed = Discord will not let me DM you. Add this app to your account, or allow DMs from a server that we share, and try again.
refused-dms-not-now = Discord did not take my DM just now, so nothing was changed. Try again in a minute.
refused-no-external-apps = Here only you would see the challenge, as this server keeps outside apps private. Challenge your friend in a DM instead.
refused-nobody-here = Only you and I are here. Use /challenge in a server or in a friend's DM, or /play for the house.
refused-nobody-here-but-links = Only you and I are here. Use `/challenge link:True` to invite anyone by a link, or /play for the house.
refused-played-elsewhere = That match was played somewhere else, so I will not post it here.

own-errors-title = 📊 **Your play, in your matches everywhere**
own-errors-none = None has been reviewed yet. Try /review. Matches from files do not count.

## Guests

button-invite = Invite by link
button-get-link = Get the link
button-invitations-on = Guests: on
button-invitations-off = Guests: off

guest = { $name } (guest)
a-guest = a guest
unrated-guest = Unrated: a match with a guest moves no rating.
invitation = 🔗 Send this link to your friend. They need no account, and the first to give a name takes the seat.
invitation-terms = It expires { $when }. I keep a guest's name for { $days } days after their last match.
invitation-title = { $name } invites you to tavli!
invitation-note = Your name is shown to your opponent and their Discord chat. It is erased { $days } days after your last match, or sooner from the menu.
refused-link-or-opponent = A link is for someone outside Discord. Choose an opponent or a link, not both.
refused-links-need-touch-board = A link needs the touch board, which this bot's host has not turned on.
refused-invitations-off = This server takes no guests by link.
refused-too-many-invitations = You have { $most } links waiting for a guest, which is the limit. Withdraw one: see /matches.
refused-not-your-invitation = Only the challenger can get a link to this challenge.
refused-invitation-closed = This invitation has expired, was withdrawn, or is not complete. Ask your friend for a new one.
refused-invitation-taken = Someone has already taken this seat. If that was you, open the link in the same browser as before.
refused-guest-name = Give a name of 1 to { $most } letters.
refused-guest-gone = Your name and your seat have been erased, or this link is not complete. To play again, ask your friend for a new link.

web-guest-name = Your name
web-join = Play
web-guest = My seat
web-guest-link = This link plays as you, on any device. Keep it to yourself.
web-erase = Erase my name
web-erase-cost = This erases your name and your seat for good, and resigns any match that you are playing. Messages already posted in Discord stay.
web-guest-no-match = Your match did not begin. Ask your friend for a new link.
web-outside-outdated = This page has been updated. Close it, and open your link again.

outside-moved = Your opponent has moved this match. You can play on here.
outside-board-full = Every table is taken just now. This page will try again.
outside-not-begun = The match could not begin. Ask your friend to try again.
outside-no-abort = You have both played, so this match cannot be aborted. You can resign from the menu.
outside-not-now = That cannot be done from here just now.
outside-not-yours = That match is not yours to open. Open your invitation again to return to your own.
outside-sorry = Sorry, something went wrong on my side. Nothing is lost: try again, or reload the page.

## Shared replays

button-share-replay = Share replay
button-share-withdraw = Withdraw the link
button-share-consent = Let their link name me
button-share-withhold = Take my name off their link

unnamed = Opponent
share-link = 🔗 Anyone with this link can replay match { $id }, and sees your name.
share-named = It also names { $rival }, who has agreed.
share-unnamed = It names { $rival } only if they agree, under Share replay.
share-withdrawn = You have no link to match { $id } now.
share-consents = Your opponent's own link may name you.
share-withholds = Your opponent's own link does not name you.
refused-not-yours-to-share = Only a match's players can share its replay.
refused-rival-forgotten = Your opponent asked to be forgotten, so this match cannot be shared.
refused-replay-gone = This replay is no longer shared, or its link is not complete.
refused-no-key = This address opens only in the browser that played. To show someone a match, use Share replay on its result. To play, open your own link again. Came from Discord? Tap Open board there.

web-share = { button-share-replay }
web-share-note = Anyone with this link can replay the match, and sees your name.
web-share-withdrawn = Your link no longer works.
web-share-consent = My opponent's link may name me
web-share-withdraw = { button-share-withdraw }
web-share-again = Make a new link
web-copy = Copy
web-copied = Copied.
web-copy-it = The link is selected: copy it from there.

privacy-friends = Only you see your matches from other servers and chats. A replay link ends when either player is forgotten. A guest's name is kept for { $days } days after their last match.
