"""Whether a match counts, and why one ended with no result."""

from bot.locales import Words
from bot.policy import FEWEST_PLAYS
from bot.service.ratings import rated
from bot.store.matches import Match
from bot.telling.story import Names

_RULES = {"plays": FEWEST_PLAYS, "most": rated.MOST_A_DAY}


def rating_rule(words: Words, match: Match) -> str:
    """Whether it counts, or counted, and by which rule."""
    if match.level:
        return words("practice-uncounted" if match.private else "match-unrated")
    if match.unrated:
        return why_unrated(words, match)
    return words("rated" if match.black else "rated-open", **_RULES)


def why_unrated(words: Words, match: Match) -> str:
    return words(f"unrated-{match.unrated}", **_RULES)


def running_score(words: Words, wins: tuple[int, int] | None, names: Names) -> list[str]:
    """A line once two friends have played more than one match."""
    if wins is None or sum(wins) < 2:
        return []
    return [words("running-score", white=names[0], won=wins[0], lost=wins[1], black=names[1])]


def why_no_result(words: Words, match: Match, names: Names) -> str:
    if match.status == "abandoned":
        return words("board-abandoned")
    if match.aborted_by is not None:
        return words("aborted-by-player", name=names[match.aborted_by])
    if match.timer.awaited:
        key = (
            "aborted-by-absence-in-tournament"
            if match.policy.silence_loses
            else "aborted-by-absence"
        )
        return words(key, names=words.listed(names[s] for s in match.timer.awaited))
    return words("aborted-by-manager")
