"""The short messages about a match: its challenge, a line in a list, a picker, a retired board."""

from math import ceil

from discord import ButtonStyle

from bot.locales import Words
from bot.store.matches import Match
from bot.store.postings import Posting
from bot.telling.names import plain_names
from cogs.screens.names import bold, bold_names
from cogs.screens.post import MESSAGE_LIMIT, Button, Post

_PICKER_PAGE = 8


def card(words: Words, match: Match) -> Post:
    """The challenge as it stands. It shows the dice hash before anything is rolled."""
    white, black = bold_names(words, match)
    if match.status == "damaged":
        return Post(words("refused-match-damaged"))
    if match.status in ("declined", "withdrawn", "expired"):
        return Post(words(f"card-{match.status}", white=white, black=black))

    terms = [words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)]
    if not match.level:
        terms.append(words(f"clock-{match.clock}"))
    if match.terms.opening == "keep":
        terms.append(words("opening-keep"))
    footer = "-# " + words("dice-hash", id=str(match.id), hash=match.dice_hash)
    if match.status != "offered":
        return Post(
            "\n".join([words("card-on", white=white, black=black), " · ".join(terms), footer])
        )

    lines = [
        words("card-offered", white=white, black=black),
        " · ".join(terms),
        words("card-expires", when=timestamp(match.deadline)),
        footer,
    ]
    buttons = [Button(words("button-accept"), "accept", (match.id,), ButtonStyle.success)]
    if match.black:
        buttons.append(Button(words("button-decline"), "decline", (match.id,)))
    buttons.append(Button(words("button-withdraw"), "withdraw", (match.id,)))
    return Post("\n".join(lines), [buttons])


def retired(words: Words, match: Match, posting: Posting) -> Post:
    return Post("-# " + words("board-retired", link=link(match, posting)))


def listing(words: Words, listed: list[tuple[Match, Posting]], user_id: int) -> Post:
    """As many as fit in a message, and a count of the rest."""
    lines: list[str] = []
    for match, posting in listed:
        side = match.side_of(user_id) or 0
        if match.status == "offered":
            state = "invited" if side else "inviting"
        else:
            state = "your-turn" if match.mover == side else "their-turn"
        rival = bold(plain_names(words, match)[1 - side][:20])
        game, to = words(f"game-{match.terms.game}"), words("link", link=link(match, posting))
        line = words(f"listed-{state}", rival=rival, game=game, link=to)
        rest = words("listed-more", count=len(listed) - len(lines))
        if len("\n".join([*lines, line, rest])) > MESSAGE_LIMIT:
            return Post("\n".join([*lines, rest]))
        lines.append(line)
    return Post("\n".join(lines) or words("refused-no-match"))


def picker(
    words: Words,
    options: list[tuple[Match, tuple[int | str, ...]]],
    action: str,
    page: int,
    text: str,
) -> Post:
    """A button for each match, with its arguments for `action`, a page at a time."""
    pages = ceil(len(options) / _PICKER_PAGE)
    first = page % pages * _PICKER_PAGE
    buttons = [
        Button(label(words, match), action, arguments)
        for match, arguments in options[first : first + _PICKER_PAGE]
    ]
    rows = [buttons[start : start + 2] for start in range(0, len(buttons), 2)]
    if pages > 1:
        following = action, (page + 1) % pages, text
        rows.append([Button(words("button-more-matches"), "pick", following, ButtonStyle.primary)])
    return Post(words("which-match"), rows)


def label(words: Words, match: Match) -> str:
    """For a button, a suggestion or a thread: plain text of at most 80 characters."""
    white, black = (name[:24] for name in plain_names(words, match))
    return f"#{match.id} {white} – {black} · {words(f'game-{match.terms.game}')}"[:80]


def link(match: Match, posting: Posting) -> str:
    message = posting.board_id or (posting.card_id if match.status == "offered" else None)
    parts = "@me" if match.direct else match.guild_id, match.place, message
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def timestamp(when: float | None) -> str:
    """Discord shows it as "in 2 days", in each reader's language."""
    return f"<t:{int(when or 0)}:R>"
