"""The lobby's one message."""

from discord import ButtonStyle

from bot.locales import Words
from bot.service.club import matchmaking
from bot.service.club.lobby import Lobby
from bot.store.matches import Match
from bot.store.postings import Posting
from bot.store.seeks import Seek, Wish
from bot.telling.names import clean, plain_names, short
from cogs.screens import cards
from cogs.screens.names import bold
from cogs.screens.post import MESSAGE_LIMIT, Button, Post

MOST_CHALLENGES, MOST_WAITING, MOST_RUNNING = 5, 3, 8
_NAME_LENGTH = 20


def arguments(wish: Wish) -> tuple[str, int, str, int]:
    """A wish as a button carries it."""
    return wish.game or "", wish.length or 0, wish.clock, int(wish.rated)


def wish_of(game: str, length: int, clock: str, rated: int) -> Wish:
    return Wish(game or None, length or None, clock, bool(rated))


def lobby(words: Words, found: Lobby, postings: dict[int, Posting], wish: Wish) -> Post:
    """`wish` is what its button would queue for."""
    challenges, waiting = found.challenges[:MOST_CHALLENGES], found.waiting[:MOST_WAITING]
    lines = [words("lobby-challenges" if challenges else "lobby-no-challenges")]
    lines += [_challenge(words, match) for match in challenges]
    lines += _rest(words, len(found.challenges) - len(challenges))
    if waiting:
        lines += ["", words("lobby-waiting"), *(_seek(words, seek, found) for seek in waiting)]
        lines += _rest(words, len(found.waiting) - len(waiting))

    if found.own:
        when = cards.timestamp(found.own.expires_at)
        ending = words("lobby-queued", terms=_terms(words, found.own.wish), when=when)
        if found.own.player.id in found.busy:
            ending += "\n" + words("lobby-own-busy")
        queue = Button(words("button-unqueue"), "unqueue", arguments(wish))
    else:
        ending = "-# " + words("lobby-offer", terms=_terms(words, wish))
        queue = Button(words("button-queue"), "queue", arguments(wish), ButtonStyle.primary)

    running = [_running(words, match, postings[match.id]) for match in found.running[:MOST_RUNNING]]
    while True:
        watch = ["", words("lobby-running"), *running] if found.running else []
        watch += _rest(words, len(found.running) - len(running))
        text = "\n".join([*lines, *watch, "", ending])
        if len(text) <= MESSAGE_LIMIT or not running:
            break
        running.pop()

    accepts = [
        Button(f"{words('button-accept')} #{m.id}", "lobby-accept", (m.id,), ButtonStyle.success)
        for m in challenges
    ]
    takes = [_take(words, seek) for seek in waiting if seek.player.id not in found.busy]
    refresh = Button(words("button-refresh"), "lobby", arguments(wish))
    return Post(text, [accepts[:3], accepts[3:], takes, [queue, refresh]])


def _challenge(words: Words, match: Match) -> str:
    terms = _terms(words, matchmaking.wish_of(match))
    line = f"#{match.id} {_short(plain_names(words, match)[0])} · {terms}"
    return f"{line} · {words('label-invited')}" if match.black else line


def _seek(words: Words, seek: Seek, found: Lobby) -> str:
    line = f"{_short(seek.player.name or '')} · {_terms(words, seek.wish)}"
    return f"{line} · {words('lobby-busy')}" if seek.player.id in found.busy else line


def _take(words: Words, seek: Seek) -> Button:
    """It carries the terms on show, so that it cannot take any others."""
    label = words("button-take", name=short(clean(seek.player.name or ""), _NAME_LENGTH))
    return Button(label, "lobby-take", (seek.player.id, *arguments(seek.wish)), ButtonStyle.success)


def _running(words: Words, match: Match, posting: Posting) -> str:
    white, black = map(bold, plain_names(words, match, _NAME_LENGTH))
    score, game = "{}–{}".format(*match.score or ("", "")), words(f"game-{match.terms.game}")
    watch = words("lobby-watch", link=cards.link(match, posting))
    return f"{white} {score} {black} · {game} · {watch}"


def _terms(words: Words, wish: Wish) -> str:
    game = words(f"game-{wish.game}") if wish.game else words("lobby-any-game")
    parts = [words("terms", game=game, length=wish.length) if wish.length else game]
    parts.append(words(f"clock-{wish.clock}"))
    if not wish.rated:
        parts.append(words("lobby-unrated"))
    return " · ".join(parts)


def _short(name: str) -> str:
    return bold(short(name, _NAME_LENGTH))


def _rest(words: Words, count: int) -> list[str]:
    return [words("listed-more", count=count)] if count else []
