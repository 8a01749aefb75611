"""Adding results up: FIBS ratings, and running totals on each ladder. Nothing is stored here."""

from itertools import groupby
from math import sqrt

from bot.store.results import Result
from bot.store.standings import ALL_GAMES, PEOPLE, UNRATED, Ladder, Standing


def rating_change(mine: Standing, theirs: Standing, won: bool, length: int) -> float:
    """The FIBS formula, in which longer matches and newer players move more."""
    my_chance = 1 / (1 + 10 ** ((theirs.rating - mine.rating) * sqrt(length) / 2000))
    return 4 * max(1, 5 - mine.experience / 100) * sqrt(length) * (won - my_chance)


def ladders_of(result: Result) -> list[Ladder]:
    if result.assisted or result.void:
        return []
    against = result.level or (PEOPLE if result.rated else UNRATED)
    overall = Ladder(result.circle_id, result.season, ALL_GAMES, against)
    ladders = [overall, overall._replace(game=result.game)]
    if not result.level:
        ladders.append(overall._replace(against=str(result.opponent_id)))
    return ladders


def _meeting(ladder: Ladder, row: Result) -> tuple[Ladder, int, int | None]:
    return ladder, row.player_id, None if row.opponent_forgotten else row.opponent_id


class Tally:
    def __init__(self) -> None:
        self.totals: dict[tuple[Ladder, int], Standing] = {}
        """By ladder and player's id."""
        self.met: set[tuple[Ladder, int, int | None]] = set()
        """Each player with each opponent who has moved their rating on a ladder."""

    def add(self, results: list[Result]) -> list[Result]:
        """Count matches in order, and return their rows with the overall ratings filled in."""
        counted = []
        for _, group in groupby(results, key=lambda result: result.match_id):
            # Both ratings move from where they stood before the match.
            updates = [(row, self._after(row)) for row in group]
            counted += [self._apply(row, totals) for row, totals in updates]
        return counted

    def _after(self, row: Result) -> dict[Ladder, Standing]:
        totals = {}
        for ladder in ladders_of(row):
            mine = self._of(ladder, row.player_id)
            rating, opponents = mine.rating, mine.opponents
            if ladder.against == PEOPLE:
                theirs = self._of(ladder, row.opponent_id or 0)
                rating += rating_change(mine, theirs, row.won, row.length)
                opponents += _meeting(ladder, row) not in self.met
            totals[ladder] = Standing(
                rating=rating,
                experience=mine.experience + row.length,
                wins=mine.wins + row.won,
                losses=mine.losses + (not row.won),
                streak=max(mine.streak, 0) + 1 if row.won else min(mine.streak, 0) - 1,
                gammons_won=mine.gammons_won + row.gammons_won,
                gammons_lost=mine.gammons_lost + row.gammons_lost,
                rolls=mine.rolls + row.rolls,
                doubles=mine.doubles + row.doubles,
                opponents=opponents,
            )
        return totals

    def _apply(self, row: Result, totals: dict[Ladder, Standing]) -> Result:
        old = new = None
        for ladder, standing in totals.items():
            if ladder.against == PEOPLE:
                self.met.add(_meeting(ladder, row))
                if ladder.game == ALL_GAMES:
                    old, new = self._of(ladder, row.player_id).rating, standing.rating
            self.totals[ladder, row.player_id] = standing
        return row._replace(old_rating=old, new_rating=new)

    def _of(self, ladder: Ladder, player_id: int) -> Standing:
        return self.totals.get((ladder, player_id)) or Standing()
