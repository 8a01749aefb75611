"""The short messages about a match: its challenge, a line in a list, a picker, a retired board."""

from math import ceil

from discord import ButtonStyle

from bot import records
from bot.locales import Words
from bot.rules.match import MatchState
from bot.store.matches import Match
from bot.store.postings import Posting
from bot.telling import stakes
from bot.telling.labels import label, terms_of
from bot.telling.names import plain_names
from cogs.screens.names import bold_names, escape
from cogs.screens.post import MESSAGE_LIMIT, Button, Post

_PICKER_PAGE = 4


def card(words: Words, match: Match, role_id: int | None = None, may_invite: bool = False) -> Post:
    """The challenge as it stands. It shows the dice hash before anything is rolled."""
    white, black = bold_names(words, match)
    if match.status == "damaged":
        return Post(words("refused-match-damaged"))
    if match.status in ("declined", "withdrawn", "expired"):
        whom = "someone" if match.black else "nobody"
        return Post(words(f"card-{match.status}", white=white, black=black, whom=whom))

    terms = terms_of(words, match)
    footer = "-# " + words("dice-hash", id=str(match.id), hash=match.dice_hash)
    if match.timer.control.needs_page:
        footer = f"-# {words('board-needs-page')}\n{footer}"
    if match.private:
        footer = f"-# 🔒 {words('card-private')}\n{footer}"
    if match.is_between_friends and match.timer.control.is_live:
        footer = f"-# {words('card-clock-live')}\n{footer}"
    elif match.is_between_friends and match.timer.control.is_timed:
        footer = (
            f"-# {words('card-clock-in-chat' if match.in_chat else 'card-clock-guest')}\n{footer}"
        )
    more = [Button(words("button-details"), "details", (match.id,))]
    if match.in_chat and not match.private:
        more.append(dms_button(words))
    if match.status != "offered":
        lines = [words("card-on", white=white, black=black), terms, footer]
        if match.in_chat and not match.private:
            more.insert(0, Button(words("button-show-board"), "board", (match.id,)))
        return Post("\n".join(lines), [more])

    invited = match.black.user_id if match.black and match.pings == "invited" else None
    role = role_id if match.pings == "role" else None
    if invited:
        black = f"<@{invited}>"
    lines = [
        words("card-offered" if match.black else "card-open", white=white, black=black),
        terms,
        words("card-expires", when=timestamp(match.timer.deadline)),
        footer,
    ]
    if role:
        lines[0] += f" <@&{role}>"
    return Post(
        "\n".join(lines), [_answers(words, match, may_invite), more], ping=invited, role=role
    )


def _answers(words: Words, match: Match, may_invite: bool) -> list[Button]:
    def button(action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(words(f"button-{action}"), action, (match.id,), style)

    accept, withdraw = button("accept", ButtonStyle.success), button("withdraw")
    if match.is_open_to_anyone:
        return [accept, withdraw, *([button("invite")] if may_invite else [])]
    if match.black is None:
        return [button("invite")._replace(label=words("button-get-link")), withdraw]
    return [withdraw] if match.black.is_guest else [accept, button("decline"), withdraw]


def dms_button(words: Words, *, is_on: bool = False) -> Button:
    """It turns the choice the other way."""
    return Button(
        words("button-dms-off" if is_on else "button-dms-on"), "turn-dms", (int(not is_on),)
    )


def for_a_newcomer(words: Words, shown: Post) -> Post:
    return shown._replace(text=f"{shown.text}\n🎓 {words('card-learn')}")


def details(words: Words, match: Match, state: MatchState) -> Post:
    """What the card and the result leave out. The secret is known only once the match is over."""
    lines = [f"**{words('details-title', id=str(match.id))}**", stakes.rating_rule(words, match)]
    lines += ["", words("details-revealed" if match.secret else "details-sealed")]
    lines.append(words("details-hash", hash=match.dice_hash))
    if match.secret:
        lines.append(words("details-secret", secret=match.secret))
        lines.append(words("details-salt", salt=match.salt))
    if match.status == "finished":
        digest = records.digest(state, match.dice_hash, match.salt)
        lines += [words("match-digest", digest=digest), "-# " + words("details-how")]
    return Post("\n".join(lines))


def sent_elsewhere(words: Words, match: Match) -> Post:
    """In place of a card whose channel was no longer allowed when it was accepted."""
    white, black = bold_names(words, match)
    where = words("card-elsewhere", channel=f"<#{match.channel_id}>")
    footer = "-# " + words("dice-hash", id=str(match.id), hash=match.dice_hash)
    return Post("\n".join([words("card-on", white=white, black=black), where, footer]))


def retired(words: Words, match: Match, posting: Posting) -> Post:
    return Post("-# " + words("board-retired", link=link(match, posting)))


def named(words: Words, match: Match, user_id: int, now: float) -> str:
    """The match's label, as a line of a message."""
    return f"**{escape(label(words, match, user_id, now))}**"


def listing(words: Words, listed: list[tuple[Match, Posting]], user_id: int, now: float) -> Post:
    """As many as fit in a message, and a count of the rest."""
    lines: list[str] = []
    for match, posting in listed:
        mark = "▶️" if match.mover == match.side_of(user_id) else "⏳"
        to = words("link", link=link(match, posting)) + (" `/board`" if match.private else "")
        text = escape(label(words, match, user_id, now))
        line = f"{'✉️' if match.status == 'offered' else mark} {text} · {to}"
        rest = words("listed-more", count=len(listed) - len(lines))
        if len("\n".join([*lines, line, rest])) > MESSAGE_LIMIT:
            return Post("\n".join([*lines, rest]))
        lines.append(line)
    return Post("\n".join(lines) or words("refused-no-match"))


def next_match(words: Words, match: Match, posting: Posting, user_id: int, now: float) -> Post:
    text = words("next-match", match=named(words, match, user_id, now))
    if match.private:
        return Post(text, [[Button(words("button-go-there"), "board", (match.id,))]])
    return Post(text, [[Button(words("button-go-there"), url=link(match, posting))]])


def auto_roll(words: Words, match_id: int) -> Post:
    return Post(
        words("auto-roll-on"), [[Button(words("button-ask-cube"), "ask-cube", (match_id,))]]
    )


def turn_elsewhere(words: Words, match: Match, user_id: int) -> Post:
    """For a channel that may be more public than the match's, so it names no opponent."""
    return Post(words("turn-elsewhere", name=f"<@{user_id}>", id=str(match.id)), ping=user_id)


def picker(words: Words, options: list[Button], more: tuple[str, int, str]) -> Post:
    """A button for each match, a page at a time. `more` is the action, this page, and any play."""
    action, page, text = more
    pages = ceil(len(options) / _PICKER_PAGE)
    first = page % pages * _PICKER_PAGE
    rows = [[button] for button in options[first : first + _PICKER_PAGE]]
    if pages > 1:
        following = action, (page + 1) % pages, text
        rows.append([Button(words("button-more-matches"), "pick", following, ButtonStyle.primary)])
    return Post(words("which-match"), rows)


def thread_name(words: Words, match: Match) -> str:
    """Threads are seldom allowed a new name, so this has only what never changes."""
    white, black = plain_names(words, match, 24)
    return f"#{match.id} {white} – {black} · {words(f'game-{match.terms.game}')}"


def link(match: Match, posting: Posting) -> str:
    message = posting.board_id or (posting.card_id if match.status == "offered" else None)
    parts = match.server_id or "@me", match.place, message
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def timestamp(when: float | None) -> str:
    """Discord shows it as "in 2 days", in each reader's language."""
    return f"<t:{int(when or 0)}:R>"
