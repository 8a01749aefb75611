"""Messages for playing outside a server: an invitation, a chat's options, a DM, a replay's link."""

from discord import ButtonStyle

from bot.clock import DAY
from bot.locales import Words
from bot.service import guests
from bot.service.sharing import Sharing
from bot.service.views import MatchView
from bot.store.matches import Match
from bot.store.players import Preferences
from bot.store.postings import Posting
from cogs.screens import cards
from cogs.screens.names import bold_names
from cogs.screens.post import Button, Post


def invitation(words: Words, match: Match, url: str) -> Post:
    """For the inviter alone. The address is text, to be copied."""
    when, days = cards.timestamp(match.timer.deadline), guests.KEPT_FOR // DAY
    lines = [
        words("invitation"),
        f"<{url}>",
        "-# " + words("invitation-terms", when=when, days=days),
    ]
    return Post("\n".join(lines), [[cards.dms_button(words)] if match.in_chat else []])


def options(words: Words, match: Match, liked: Preferences, user_id: int, now: float) -> Post:
    is_playing = match.status == "playing" and match.side_of(user_id) is not None
    resign = Button(words("button-resign"), "resign", (match.id,), ButtonStyle.danger)
    rows = [
        [cards.dms_button(words, is_on=liked.turn_dms), *([resign] if is_playing else [])],
        [
            Button(words("button-rules"), "rules", (match.terms.game,)),
            Button(words("button-preferences"), "preferences"),
        ],
        [Button(words("button-privacy"), "privacy"), Button(words("button-forget"), "forget-ask")],
    ]
    return Post(cards.named(words, match, user_id, now), rows)


def turn_dms(words: Words, *, is_on: bool) -> Post:
    text = words("dms-on" if is_on else "dms-off")
    return Post(text, [[cards.dms_button(words, is_on=is_on)]])


def turn_message(
    words: Words, view: MatchView, posting: Posting, user_id: int, has_touch_board: bool
) -> Post:
    match, when = view.match, cards.timestamp(view.deadline)
    rival = bold_names(words, match)[1 - (match.side_of(user_id) or 0)]
    if match.timer.awaited:
        lines = [words("dm-awaited", rival=rival, id=str(match.id), when=when)]
    elif match.mover != match.side_of(user_id):
        lines = [words("dm-look", rival=rival, id=str(match.id))]
    else:
        lines = [words("dm-turn", rival=rival, id=str(match.id))]
        if view.board.state.doubled:
            lines.append(words("dm-doubled", value=2 * view.board.state.cube.value))
        if view.claim_at:
            lines.append(words("board-stalled", rival=rival, when=cards.timestamp(view.claim_at)))
        elif match.timer.counts_down:
            lines.append(words("board-deadline", when=when))
    buttons = [Button(words("button-go-there"), url=cards.link(match, posting))]
    if has_touch_board:
        buttons.append(Button(words("button-open"), "open", (match.id,)))
    return Post("\n".join(lines), [buttons, [cards.dms_button(words, is_on=True)]])


def sharing(words: Words, found: Sharing, url: str | None) -> Post:
    match, own = found.match, found.own
    rival = bold_names(words, match)[1 - own.side]
    if url:
        lines = [words("share-link", id=str(match.id)), f"<{url}>"]
        rows = [[Button(words("button-share-withdraw"), "share-withdraw", (match.id,))]]
    else:
        lines = [words("share-withdrawn", id=str(match.id))]
        rows = [[Button(words("button-share-replay"), "share-replay", (match.id,))]]
    if not match.level:
        if url:
            lines.append(
                words("share-named" if found.names_rival else "share-unnamed", rival=rival)
            )
        lines.append("-# " + words("share-consents" if own.consents else "share-withholds"))
        label = words("button-share-withhold" if own.consents else "button-share-consent")
        rows.append([Button(label, "share-consent", (match.id, int(not own.consents)))])
    return Post("\n".join(lines), rows)
