"""A tournament's players, table and rounds as lines of text, and cutting those to fit a message."""

from collections.abc import Sequence

from bot.locales import Words
from bot.service.tournaments import table
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE
from bot.store.tournaments import ENTERING, Entrant, Fixture, Tournament
from bot.telling.names import clean
from cogs.screens.names import escape

_LONGEST_NAME = 32
_LAST_ROUNDS = "round-final", "round-semi-finals", "round-quarter-finals"
_OUTCOMES = {
    "walkover": "fixture-walkover",
    "stopped": "fixture-stopped",
    "nobody": "fixture-nobody",
}


def plain_name(words: Words, entrant: Entrant) -> str:
    name = entrant.player.name
    return words("forgotten") if name is None else clean(name)[:_LONGEST_NAME] or "?"


def name(words: Words, entrant: Entrant) -> str:
    return escape(plain_name(words, entrant))


def round_name(words: Words, tournament: Tournament, number: int) -> str:
    from_the_end = tournament.rounds - number
    if tournament.format != KNOCKOUT:
        return words("round-of", number=number, rounds=tournament.rounds)
    if from_the_end < len(_LAST_ROUNDS):
        return words(_LAST_ROUNDS[from_the_end])
    return words("round-last", count=2 << from_the_end)


def entrant_names(words: Words, tournament: Tournament) -> list[str]:
    """Marked, during a check-in, for those who have checked in."""
    return [
        f"✅ {name(words, entrant)}" if entrant.checked_in else name(words, entrant)
        for entrant in tournament.entrants
    ]


def table_lines(words: Words, tournament: Tournament) -> list[str]:
    lines = []
    for rank, line in enumerate(table.lines(tournament), start=1):
        ties = line.first_tie_break, line.sonneborn_berger, words.number(line.margin, signed=True)
        text = f"`{rank:>2}` {name(words, line.entrant)} · **{line.points}**"
        parts = [text + " ({}, {}, {})".format(*ties)]
        if has_void(tournament, line.entrant):
            parts.append(words("entrant-void"))
        if line.entrant.out:
            parts.append(words("entrant-left" if line.entrant.out == "left" else "entrant-out"))
        lines.append(" · ".join(parts))
    return lines


def has_void(tournament: Tournament, entrant: Entrant) -> bool:
    scores = (
        tournament.scores.get(f.match_id) for f in tournament.fixtures if entrant.seed in f.seeds
    )
    return any(score and score.is_void for score in scores)


def void_note(words: Words) -> str:
    return "-# " + words("void-in-tournament")


def tie_breaks(words: Words, tournament: Tournament) -> str:
    return "-# " + words("ties-league" if tournament.format == LEAGUE else "ties-swiss")


def round_lines(words: Words, tournament: Tournament, number: int) -> list[str]:
    """Matches that are still to be decided come first, and byes last."""
    fixtures = [f for f in tournament.fixtures if f.round == number and f.seeds]
    fixtures.sort(key=lambda fixture: (len(fixture.seeds) < 2, bool(fixture.outcome)))
    return [_fixture_line(words, tournament, fixture) for fixture in fixtures]


def everything(words: Words, tournament: Tournament) -> list[str]:
    """The table, if it has one, and then every round, the latest first."""
    if tournament.status in ENTERING or not tournament.rounds:
        names = entrant_names(words, tournament)
        return [f"`{number:>2}` {name}" for number, name in enumerate(names, start=1)]
    lines = [void_note(words)] if any(s.is_void for s in tournament.scores.values()) else []
    if tournament.format != KNOCKOUT:
        lines += [tie_breaks(words, tournament), *table_lines(words, tournament)]
    for number in sorted({fixture.round for fixture in tournament.fixtures}, reverse=True):
        lines.append(f"### {round_name(words, tournament, number)}")
        lines += round_lines(words, tournament, number)
    return lines


def size(text: str) -> int:
    """With an emoji as two characters, which is the most that Discord may count it as."""
    return len(text.encode("utf-16-le")) // 2


def how_many_fit(items: Sequence[str], room: int) -> int:
    """Each is given two characters more, for what parts it from the next."""
    for count, item in enumerate(items):
        room -= size(item) + 2
        if room < 0:
            return count
    return len(items)


def _fixture_line(words: Words, tournament: Tournament, fixture: Fixture) -> str:
    def seat(seed: int) -> str:
        entrant = tournament.seeded(seed)
        text = name(words, entrant)
        text = f"`{seed}` **{text}**" if seed == fixture.winner else f"`{seed}` {text}"
        return f"{text} ({words('entrant-left')})" if entrant.out == "left" else text

    seeds = sorted(fixture.seeds, key=lambda seed: seed != fixture.winner)
    parts = [" – ".join(map(seat, seeds))]
    score = tournament.scores.get(fixture.match_id)
    if fixture.outcome == "played":
        if score:
            parts.append("–".join(str(score[fixture.seeds.index(seed)]) for seed in seeds))
        if score and score.is_forfeit:
            parts.append(words("fixture-forfeit"))
    elif fixture.outcome == "bye":
        parts.append(words("fixture-bye" if fixture.winner else "fixture-rests"))
    elif fixture.outcome:
        parts.append(words(_OUTCOMES[fixture.outcome]))
    if score and score.is_void:
        parts.append(words("label-void"))
    return " · ".join(parts)
