"""Who meets whom in a knockout and in a league, and how long each format lasts."""

from bot.store.tournaments import Fixture, Tournament

KNOCKOUT, LEAGUE, SWISS = "knockout", "league", "swiss"
MOST_PLAYERS = {KNOCKOUT: 64, LEAGUE: 16, SWISS: 64}
FEWEST_PLAYERS = 2

Pairing = tuple[int | None, int | None]
"""Two seeds. Someone who is paired with None has a bye."""


def rounds_for(kind: str, players: int) -> int:
    """A Swiss has as many as a knockout, which leaves at most one player unbeaten."""
    if kind == LEAGUE:
        return players if players % 2 else players - 1
    return (players - 1).bit_length()


def as_round(number: int, pairings: list[Pairing]) -> list[Fixture]:
    return [Fixture(number, slot, *pairing) for slot, pairing in enumerate(pairings)]


def next_round(tournament: Tournament) -> int | None:
    """The round to draw now. None while one is being played, and after the last."""
    if not tournament.fixtures:
        return 1
    is_over = all(fixture.outcome for fixture in tournament.fixtures)
    return tournament.round + 1 if is_over and tournament.round < tournament.rounds else None


def first_knockout_round(players: int) -> list[Pairing]:
    """The top seeds get the byes, and any two of them can meet only as late as possible."""
    order = [1]
    while len(order) < players:
        total = 2 * len(order) + 1
        order = [seed for high in order for seed in (high, total - high)]
    return [
        (high, low if low <= players else None)
        for high, low in zip(order[::2], order[1::2], strict=True)
    ]


def knockout_fixtures(tournament: Tournament) -> list[Fixture]:
    """Those that can now be drawn. Each waits only for the two that lead to it."""
    if not tournament.fixtures:
        return as_round(1, first_knockout_round(len(tournament.entrants)))
    drawn = {(fixture.round, fixture.slot): fixture for fixture in tournament.fixtures}
    return [
        Fixture(number + 1, slot // 2, upper.winner, lower.winner)
        for (number, slot), upper in drawn.items()
        if slot % 2 == 0 and (number + 1, slot // 2) not in drawn
        if (lower := drawn.get((number, slot + 1))) and upper.outcome and lower.outcome
    ]


def league_round(players: int, number: int) -> list[Pairing]:
    """By the circle method: one seat stays, and the others move round it by one each round.

    With an odd number that seat is empty, so everyone rests once, the top seed first.
    """
    moving: list[int | None] = list(range(1, rounds_for(LEAGUE, players) + 1))
    moving = moving[number - 1 :] + moving[: number - 1]
    seats = [*moving, None if players % 2 else players]
    return [(seats[index], seats[-1 - index]) for index in range(len(seats) // 2)]
