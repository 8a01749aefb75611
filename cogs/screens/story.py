"""What a player has missed, as the lines of a message."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules.events import SIDES, Opened
from bot.rules.match import CubeTurned, Entry, TurnTaken
from bot.store.matches import Match
from bot.telling import cube, story
from cogs.screens.names import DISCS, escape

_MOST_TURNS, _TOLD_OF_A_RUN = 4, 2
"""With more turns than the first, only so many of the latest are told, and the rest summed up."""


def tell(words: Words, entries: Sequence[Entry], names: story.Names, viewer: int) -> list[str]:
    """A game's opening and turns, with plays in the numbers of `viewer`. Results are left out."""
    lines = [story.opening_line(words, e, names) for e in entries if isinstance(e, Opened)]
    turns = [entry for entry in entries if isinstance(entry, TurnTaken)]
    summed = turns[:-_TOLD_OF_A_RUN] if len(turns) > _MOST_TURNS else []
    told = [e for e in entries if isinstance(e, TurnTaken | CubeTurned)]
    causes = [story.limit_of(e) if isinstance(e, TurnTaken) else None for e in told]
    for index, taken in enumerate(told):
        if isinstance(taken, CubeTurned):
            lines.append(f"{DISCS[taken.side]} {cube.turned_line(words, taken, names[taken.side])}")
            continue
        if summed and taken is summed[0]:
            lines.append("⏩ " + _run(words, summed, names))
        if any(taken is each for each in summed):
            continue
        play = escape(story.play_text(words, taken, viewer))
        line = f"{DISCS[taken.side]} {story.turn_line(words, taken, names[taken.side], play)}"
        if (cause := causes[index]) and cause not in causes[index + 1 :]:
            line += " " + words(f"cause-{cause}")
        lines.append(line)
    return lines


def void_lines(words: Words, match: Match) -> list[str]:
    """To stand above whatever is told of a finished match."""
    return [f"🚫 **{words('unrated-void')}**"] if match.unrated == "void" else []


def verdict_lines(words: Words, match: Match, verdict: str, *how: str) -> list[str]:
    """Who won the match, and how. A voided win is struck out."""
    if void := void_lines(words, match):
        return [*void, f"~~{verdict}~~"]
    return [f"🏆 {verdict}", *how]


def score_line(names: story.Names, score: tuple[int, int]) -> str:
    return f"{DISCS[0]} {names[0]} {score[0]} – {score[1]} {names[1]} {DISCS[1]}"


def _run(words: Words, turns: list[TurnTaken], names: story.Names) -> str:
    """One line for many turns: what became of each side's."""
    parts = []
    for side in SIDES:
        own = [taken for taken in turns if taken.side == side]
        if not any(taken.play.steps for taken in own):
            key = "story-run-stuck"
        else:
            key = "story-run-forced" if all(taken.forced for taken in own) else "story-run-played"
        if own:
            parts.append(words(key, name=names[side], count=len(own)))
        if strikes := sum(str(taken.play).count("*") for taken in own):
            parts.append(story.strikes_line(words, own[0].game, strikes))
    return " ".join(parts)
