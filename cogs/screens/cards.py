"""The short messages about a match: its challenge, a line in a list, a picker, a retired board."""

from math import ceil

from discord import ButtonStyle

from bot import records
from bot.locales import Words
from bot.rules.match import MatchState
from bot.store.matches import Match
from bot.store.postings import Posting
from bot.telling import stakes
from bot.telling.labels import label
from bot.telling.names import plain_names, short
from cogs.screens.names import bold_names, escape
from cogs.screens.post import MESSAGE_LIMIT, Button, Post

_PICKER_PAGE = 4


def card(words: Words, match: Match, role_id: int | None = None) -> Post:
    """The challenge as it stands. It shows the dice hash before anything is rolled."""
    white, black = bold_names(words, match)
    if match.status == "damaged":
        return Post(words("refused-match-damaged"))
    if match.status in ("declined", "withdrawn", "expired"):
        whom = "someone" if match.black else "nobody"
        return Post(words(f"card-{match.status}", white=white, black=black, whom=whom))

    terms = [words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)]
    if not match.level:
        terms.append(words(f"clock-{match.clock}"))
    if match.terms.opening == "keep":
        terms.append(words("opening-keep"))
    if match.unrated and not match.level:
        terms.append(words("lobby-unrated"))
    if match.tournament_id:
        terms.append(words("tournament-number", id=str(match.tournament_id)).lower())
    footer = "-# " + words("dice-hash", id=str(match.id), hash=match.dice_hash)
    if match.timer.control.needs_page:
        footer = f"-# {words('board-needs-page')}\n{footer}"
    if match.private:
        footer = f"-# 🔒 {words('card-private')}\n{footer}"
    more = Button(words("button-details"), "details", (match.id,))
    if match.status != "offered":
        lines = [words("card-on", white=white, black=black), " · ".join(terms), footer]
        return Post("\n".join(lines), [[more]])

    invited = match.black.user_id if match.black and match.pings == "invited" else None
    role = role_id if match.pings == "role" else None
    if invited:
        black = f"<@{invited}>"
    lines = [
        words("card-offered" if match.black else "card-open", white=white, black=black),
        " · ".join(terms),
        words("card-expires", when=timestamp(match.timer.deadline)),
        footer,
    ]
    if role:
        lines[0] += f" <@&{role}>"
    buttons = [Button(words("button-accept"), "accept", (match.id,), ButtonStyle.success)]
    if match.black:
        buttons.append(Button(words("button-decline"), "decline", (match.id,)))
    buttons.append(Button(words("button-withdraw"), "withdraw", (match.id,)))
    return Post("\n".join(lines), [buttons, [more]], ping=invited, role=role)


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
        to = "`/board`" if match.private else words("link", link=link(match, posting))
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
    white, black = (short(name, 24) for name in plain_names(words, match))
    return f"#{match.id} {white} – {black} · {words(f'game-{match.terms.game}')}"


def link(match: Match, posting: Posting) -> str:
    message = posting.board_id or (posting.card_id if match.status == "offered" else None)
    parts = match.server_id or "@me", match.place, message
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def timestamp(when: float | None) -> str:
    """Discord shows it as "in 2 days", in each reader's language."""
    return f"<t:{int(when or 0)}:R>"
