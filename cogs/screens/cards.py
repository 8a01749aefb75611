"""The short messages about a match: its challenge, a line in a list, a retired board."""

from discord import ButtonStyle

from bot import dice
from bot.locales import Words
from bot.store.matches import Match
from cogs.plumbing.post import MESSAGE_LIMIT, Button, Post
from cogs.screens.names import bold, bold_names, plain_names


def card(words: Words, match: Match) -> Post:
    """The challenge as it stands. It shows the dice hash before anything is rolled."""
    white, black = bold_names(words, match)
    if match.status not in ("offered", "playing"):
        return Post(words(f"card-{match.status}", white=white, black=black))

    terms = [words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)]
    if not match.level:
        terms.append(words(f"clock-{match.clock}"))
    if match.terms.opening == "keep":
        terms.append(words("opening-keep"))
    footer = "-# " + words("dice-hash", id=str(match.id), hash=dice.commitment(match.secret))
    if match.level or match.status == "playing":
        return Post(
            "\n".join([words("card-on", white=white, black=black), " · ".join(terms), footer])
        )

    lines = [
        words("card-offered", white=white, black=black),
        " · ".join(terms),
        words("card-expires", when=timestamp(match.deadline)),
        footer,
    ]
    buttons = [
        Button(words("button-accept"), "accept", (match.id,), ButtonStyle.success),
        *[Button(words("button-decline"), "decline", (match.id,))] * bool(match.black),
        Button(words("button-withdraw"), "withdraw", (match.id,)),
    ]
    return Post("\n".join(lines), [buttons])


def retired(words: Words, match: Match) -> Post:
    return Post("-# " + words("board-retired", link=link(match)))


def listing(words: Words, playing: list[Match], offered: list[Match], user_id: int) -> Post:
    lines: list[str] = []
    for match in playing + offered:
        side = match.side_of(user_id) or 0
        if match.status == "offered":
            state = "invited" if side else "inviting"
        else:
            state = "your-turn" if match.mover == side else "their-turn"
        rival = bold(plain_names(words, match)[1 - side][:20])
        game = words(f"game-{match.terms.game}")
        line = words(
            f"listed-{state}", rival=rival, game=game, link=words("link", link=link(match))
        )
        if len("\n".join([*lines, line])) <= MESSAGE_LIMIT:
            lines.append(line)
    return Post("\n".join(lines) or words("refused-no-match"))


def label(words: Words, match: Match) -> str:
    """For a button, a suggestion or a thread: plain text of at most 80 characters."""
    white, black = (name[:24] for name in plain_names(words, match))
    return f"#{match.id} {white} – {black} · {words(f'game-{match.terms.game}')}"[:80]


def link(match: Match) -> str:
    message = match.board_id or (match.card_id if match.status == "offered" else None)
    parts = match.guild_id or "@me", match.place, message
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def timestamp(when: float | None) -> str:
    """Discord shows it as "in 2 days", in each reader's language."""
    return f"<t:{int(when or 0)}:R>"
