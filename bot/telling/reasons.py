"""Why one play is better than another, in a sentence or two."""

from collections.abc import Sequence

from bot.house.reasons.reason import Kind, Reason
from bot.locales import Words
from bot.rules import Game

_CLAUSES = {
    Kind.WINS: "why-wins",
    Kind.WINS_BY_MOTHER: "why-wins-by-mother",
    Kind.WINS_BY_LEAVING: "why-wins-by-leaving",
    Kind.DRAWS: "why-draws",
    Kind.PLAYS_ON: "why-plays-on",
    Kind.STOPS_WIN: "why-stops-win",
    Kind.PINS_MOTHER: "why-pins-mother",
    Kind.KEEPS_MOTHER_PINNED: "why-keeps-mother-pinned",
    Kind.GUARDS_MOTHER: "why-guards-mother",
    Kind.STAYS_WITH_MOTHER: "why-stays-with-mother",
    Kind.MOVES_MOTHER: "why-moves-mother",
    Kind.HITS: "why-hits",
    Kind.HITS_MORE: "why-hits-more",
    Kind.HITS_FURTHER: "why-hits-further",
    Kind.PINS: "why-pins",
    Kind.PINS_MORE: "why-pins-more",
    Kind.PINS_FURTHER: "why-pins-further",
    Kind.KEEPS_PIN: "why-keeps-pin",
    Kind.SAFER: "why-safer",
    Kind.AVOIDS_BLOT: "why-avoids-blot",
    Kind.MAKES: "why-makes",
    Kind.MAKES_INSTEAD: "why-makes-instead",
    Kind.KEEPS: "why-keeps",
    Kind.KEEPS_INSTEAD: "why-keeps-instead",
    Kind.MAKES_ANCHOR: "why-makes-anchor",
    Kind.KEEPS_ANCHOR: "why-keeps-anchor",
    Kind.BUILDS_WALL: "why-builds-wall",
    Kind.KEEPS_WALL: "why-keeps-wall",
    Kind.ESCAPES: "why-escapes",
    Kind.RUNS: "why-runs",
    Kind.STEPS_UP: "why-steps-up",
    Kind.PASSES_WALL: "why-passes-wall",
    Kind.BREAKS_CONTACT: "why-breaks-contact",
    Kind.KEEPS_CONTACT: "why-keeps-contact",
    Kind.CLEARS: "why-clears",
    Kind.STAYS_IN_PLAY: "why-stays-in-play",
    Kind.UNSTACKS: "why-unstacks",
    Kind.FEWER_BLOTS: "why-fewer-blots",
    Kind.STARTS_POINT: "why-starts-point",
    Kind.FREES_START: "why-frees-start",
    Kind.TAKES: "why-takes",
    Kind.TAKES_INSTEAD: "why-takes-instead",
    Kind.SPLITS_WALL: "why-splits-wall",
    Kind.BLOCKS_ROLLS: "why-blocks-rolls",
    Kind.KEEPS_ROOM: "why-keeps-room",
    Kind.LEAVES_START: "why-leaves-start",
    Kind.SAVES_TRIPLE: "why-saves-triple",
    Kind.BEARS_OFF: "why-bears-off",
    Kind.FINISHES_SOONER: "why-finishes-sooner",
    Kind.STARTS_OFF_SOONER: "why-starts-off-sooner",
    Kind.BRINGS_HOME: "why-brings-home",
    Kind.NEARS_HOME: "why-nears-home",
    Kind.CROSSES: "why-crosses",
    Kind.FILLS_GAP: "why-fills-gap",
    Kind.PLACEMENT: "why-placement",
}


def explain(words: Words, game: Game, reasons: Sequence[Reason], *, own: bool = True) -> str:
    """Plain text, which never says "you". Unless `own`, points are in the opponent's numbers."""
    if reasons[0].kind is Kind.SAVES_GAMMON:
        return words("why-saves-gammon", first=_clause(words, game, reasons[1], own))
    first, *rest = (_clause(words, game, reason, own) for reason in reasons)
    return words("why-two", first=first, second=rest[0]) if rest else words("why-one", first=first)


def _clause(words: Words, game: Game, reason: Reason, own: bool) -> str:
    """One reason, worded to follow "The better play"."""
    points, instead = (
        [point if own else game.facing(point) for point in named]
        for named in (reason.points, reason.instead)
    )
    ends = {"from": points[0], "to": points[-1]} if points else {}
    return words(
        _CLAUSES[reason.kind],
        points=words.listed(points),
        count=len(points),
        instead=words.listed(instead),
        best=reason.best,
        played=reason.played,
        danger="pin" if game.has_pins else "hit",
        **ends,
    )
