"""The one label by which a match is known in every list, picker and question."""

from math import ceil

from bot.clock import HOUR, MINUTE
from bot.locales import Words
from bot.rules.events import WHITE
from bot.store.matches import Match
from bot.telling.names import plain_names, short

LONGEST = 80
"""It must fit on a button."""
_LONGEST_NAME = 20


def label(words: Words, match: Match, user_id: int, now: float) -> str:
    """Such as "#12 bob · Portes 2–1 · your turn · 47 h left", with the asker's score first.

    For someone who is not playing it has both names, and White's score first.
    """
    names = plain_names(words, match, _LONGEST_NAME)
    side = match.side_of(user_id)
    who = " – ".join(names) if side is None else plain_names(words, match, 24)[1 - side]
    game = words(f"game-{match.terms.game}")
    forfeited = match.status == "finished" and match.score and max(match.score) < match.terms.length
    if match.score:
        game += "\u00a0{}–{}".format(*(match.score[::-1] if side else match.score))
    parts = [f"#{match.id} {who}", game]
    if match.status == "offered":
        parts.append(words("label-invited" if side else "label-inviting"))
    elif match.unrated == "void":
        parts.append(words("label-void"))
    elif match.is_imported and match.winner is None:
        parts.append(words("label-unfinished"))
    elif match.status == "playing" and side is None:
        parts.append(words("label-to-play", name=names[match.mover or WHITE]))
    elif match.status == "playing":
        parts.append(words("label-your-turn" if match.mover == side else "label-their-turn"))
    elif match.status == "finished" and match.winner is not None and side is not None:
        won, lost = (
            ("label-won-early", "label-lost-early") if forfeited else ("label-won", "label-lost")
        )
        parts.append(words(won if match.winner == side else lost))
    elif match.status == "finished" and match.winner is not None:
        key = "label-winner-early" if forfeited else "label-winner"
        parts.append(words(key, name=names[match.winner]))
    if deadline := match.timer.deadline_to_state(now):
        parts.append(_time_left(words, max(deadline - now, 0), bool(match.timer.bank)))
    if match.tournament_id:
        parts.append(words("label-tournament"))
    if match.private:
        parts.append(words("label-imported" if match.is_imported else "label-private"))
    return short(" · ".join(parts), LONGEST)


def terms_of(words: Words, match: Match) -> str:
    """Such as "Portes · first to 3 · 2 days a turn"."""
    terms = [words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)]
    if not (match.level or match.is_imported):
        terms.append(words(f"clock-{match.clock}"))
    if match.terms.opening == "keep":
        terms.append(words("opening-keep"))
    if match.unrated and not match.level:
        terms.append(words("lobby-unrated"))
    if match.tournament_id:
        terms.append(words("tournament-number", id=str(match.tournament_id)).lower())
    return " · ".join(terms)


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(ceil(seconds), MINUTE))


def _time_left(words: Words, seconds: float, has_reserves: bool) -> str:
    if seconds >= HOUR:
        return words("label-hours-left", count=round(seconds / HOUR))
    if has_reserves:
        return words("label-time-left", time=minutes_and_seconds(seconds))
    return words("label-minutes-left", count=ceil(seconds / MINUTE))
