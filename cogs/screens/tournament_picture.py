"""A tournament as its bracket or its table."""

from bot.locales import Words
from bot.render import Entry, Round, draw_bracket, draw_table
from bot.render.paint import drawable
from bot.service.tournaments import table
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE
from bot.store.tournaments import Entrant, Fixture, Tournament
from bot.telling.names import clean
from cogs.screens.post import Upload
from cogs.screens.tournament_text import has_void, plain_name, round_name

_WHOLE_BRACKET = 4
"""Rounds. A larger bracket drops each round when it is over, down to the quarter-finals."""
_VOID = "*"


def picture(words: Words, tournament: Tournament) -> Upload | None:
    """None until a round is drawn. This is too slow for the event loop."""
    if not tournament.fixtures:
        return None
    title = drawable(tournament.name) or words("tournament-number", id=str(tournament.id))
    if tournament.format == KNOCKOUT:
        rounds = _rounds(words, tournament)
        shown = [entry for each in rounds for pair in each.pairs for entry in pair]
        data = draw_bracket(title, rounds, _key(words, shown))
    else:
        first = words("heading-mutual" if tournament.format == LEAGUE else "heading-buchholz")
        headings = words("heading-points"), first, words("heading-sonneborn"), "+/−"
        rows = _rows(words, tournament)
        data = draw_table(title, headings, rows, _key(words, rows))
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
    won, figure, score = seed == fixture.winner, "", tournament.scores.get(fixture.match_id)
    if fixture.outcome == "played" and score:
        figure = str(score[fixture.seeds.index(seed)])
        if score.is_forfeit and not won:
            figure += words("mark-forfeit")
    elif fixture.outcome == "walkover":
        figure = "+" if won else "–"
    if score and score.is_void:
        figure += _VOID
    entry = _entry(words, tournament.seeded(seed), [figure] if figure else [])
    return entry._replace(bright=won, faded=bool(fixture.outcome))


def _rows(words: Words, tournament: Tournament) -> list[Entry]:
    rows = []
    for line in table.lines(tournament):
        entrant = line.entrant
        figures = [*map(str, line[1:-1]), words.number(line.margin, signed=bool(line.margin))]
        figures[0] += _VOID if has_void(tournament, entrant) else ""
        entry = _entry(words, entrant, figures)
        rows.append(entry._replace(bright=entrant.place == 1, faded=bool(entrant.out)))
    return rows


def _entry(words: Words, entrant: Entrant, figures: list[str]) -> Entry:
    """A name that the font lacks is shown by its seed, which the text has too."""
    name = drawable(plain_name(words, entrant)) or f"#{entrant.seed}"
    return Entry(name, figures, struck=entrant.out == "left", number=entrant.seed)


def _key(words: Words, entries: list[Entry]) -> str:
    """To the marks that these have."""
    figures, forfeit = "".join(f for e in entries for f in e.figures), words("mark-forfeit")
    meanings = [
        (forfeit in figures, f"{forfeit} {words('fixture-forfeit')}"),
        (_VOID in figures, f"{_VOID} {words('label-void')}"),
        (any(entry.struck for entry in entries), words("key-struck")),
    ]
    return " · ".join(meaning for is_used, meaning in meanings if is_used)
