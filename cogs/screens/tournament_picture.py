"""A tournament as its bracket or its table."""

from bot.locales import Words
from bot.render import Entry, Round, draw_bracket, draw_table
from bot.render.paint import drawable
from bot.service.tournaments import table
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE
from bot.store.tournaments import Entrant, Fixture, Tournament
from bot.telling.names import clean
from cogs.screens.post import Upload
from cogs.screens.tournament_text import plain_name, round_name

_WHOLE_BRACKET = 4
"""Rounds. A larger bracket drops each round when it is over, down to the quarter-finals."""


def picture(words: Words, tournament: Tournament) -> Upload | None:
    """None until a round is drawn. This is too slow for the event loop."""
    if not tournament.fixtures:
        return None
    title = drawable(tournament.name) or words("tournament-number", id=str(tournament.id))
    if tournament.format == KNOCKOUT:
        data = draw_bracket(title, _rounds(words, tournament))
    else:
        first = words("heading-mutual" if tournament.format == LEAGUE else "heading-buchholz")
        headings = words("heading-points"), first, words("heading-sonneborn"), "+/−"
        data = draw_table(title, headings, _rows(words, tournament))
    return Upload("tournament.png", data, words("tournament-alt", name=clean(tournament.name)))


def _rounds(words: Words, tournament: Tournament) -> list[Round]:
    last = tournament.rounds
    first = 1 if last <= _WHOLE_BRACKET else min(tournament.round, last - 2)
    drawn = {(fixture.round, fixture.slot): fixture for fixture in tournament.fixtures}

    def pair(number: int, slot: int) -> tuple[Entry, Entry]:
        fixture = drawn.get((number, slot))
        if fixture is None:
            before = (drawn.get((number - 1, 2 * slot + half)) for half in (0, 1))
            white, black = (earlier.winner if earlier else None for earlier in before)
            fixture = Fixture(number, slot, white, black)
        return (
            _seat(words, tournament, fixture, fixture.white),
            _seat(words, tournament, fixture, fixture.black),
        )

    return [
        Round(
            round_name(words, tournament, number),
            [pair(number, slot) for slot in range(1 << (last - number))],
        )
        for number in range(first, last + 1)
    ]


def _seat(words: Words, tournament: Tournament, fixture: Fixture, seed: int | None) -> Entry:
    if seed is None:
        return Entry("–" if fixture.outcome else "", faded=True)
    won, figures = seed == fixture.winner, []
    if fixture.outcome == "played":
        figures.append(str(tournament.terms.length if won else fixture.loser_score))
    elif fixture.outcome == "walkover":
        figures.append("+" if won else "–")
    name = _name(words, tournament.seeded(seed))
    return Entry(name, figures, bright=won, faded=bool(fixture.outcome))


def _rows(words: Words, tournament: Tournament) -> list[Entry]:
    return [
        Entry(
            _name(words, line.entrant),
            [*map(str, line[1:-1]), words.number(line.margin, signed=bool(line.margin))],
            bright=line.entrant.place == 1,
            faded=bool(line.entrant.out),
        )
        for line in table.lines(tournament)
    ]


def _name(words: Words, entrant: Entrant) -> str:
    """A name that the font lacks is shown by its seed, which the text has too."""
    return drawable(plain_name(words, entrant)) or f"#{entrant.seed}"
