"""Which puzzle a person gets next: one that they missed, one of their mistakes, or a stock one."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.clock import HOUR
from bot.house import Score
from bot.house.stock import stock
from bot.rules import GAMES, ROTATIONS, Game
from bot.rules.pasted import read_dice
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person, Venue
from bot.service.practice import exercises
from bot.service.practice.exercises import ANSWERS, OWN, STOCK, Exercise
from bot.store import circles, decisions, players, puzzles
from bot.store.decisions import Decision
from bot.store.players import Player
from bot.store.puzzles import Answered

AGAIN_AFTER = 20 * HOUR
"""Short of a day, so that it is there for someone who comes each evening."""
_LATEST_MISTAKES = 300


async def next_for(service: Kernel, circle_id: int, user_id: int, game: str) -> Exercise:
    """With a blank `game`, their own are of any game, and the stock is of the server's."""
    service.limits.spend(user_id, "review")
    db, now = service.db, service.now()
    wanted = {each.key for each in ROTATIONS[game]} if game else set(GAMES)
    answered = await puzzles.answered(db, user_id)
    for earlier in answered.values():
        if earlier.game in wanted and earlier.due_at is not None and earlier.due_at <= now:
            return await exercises.of(service, earlier.code)
    questions = set(map(_question, answered))
    player_ids = (await players.everywhere(db, user_id)).values()
    for row in await decisions.puzzles_of(db, player_ids, _LATEST_MISTAKES):
        own = _own(row)
        if row.game in wanted and _question(own.code) not in questions:
            return own
    games = ROTATIONS[game or (await circles.get(db, circle_id)).game]
    shuffled = {each.code: each for each in from_stock(STOCK, 0, games, seed=user_id)}
    unseen = (code for code in shuffled if code not in answered)
    longest_ago = (code for code in answered if code in shuffled)
    return shuffled[next(unseen, None) or next(longest_ago)]


def _own(row: Decision) -> Exercise:
    """A row is seen by the side on roll, but a take or a pass is asked of the other."""
    game, dice = GAMES[row.game], read_dice(row.dice) if row.dice else None
    position, side, doubled = game.parse_position(row.position), row.side, row.best in ANSWERS
    needs, owned = (row.my_need, row.their_need), row.owned
    if doubled:
        position, side = position.flipped(), 1 - side
        needs, owned = needs[::-1], None if owned is None else not owned
    score = Score(*needs, (), row.cube, owned, row.crawford) if game.has_cube else None
    return exercises.puzzle(OWN, row.match_id, game, position, dice, score, side, doubled=doubled)


def _question(code: str) -> str:
    """Without where it came from, as one mistake can be made in many matches."""
    return code.split(".", 2)[2]


def from_stock(kind: str, number: int, games: Sequence[Game], seed: int) -> Iterator[Exercise]:
    """All of it, in an order of the seed's own, with the games in turn."""
    shuffled = [Random(seed).sample(stock(game), len(stock(game))) for game in games]
    for one_of_each in zip(*shuffled, strict=False):
        for game, (position, dice, answer, score) in zip(games, one_of_each, strict=True):
            doubled = answer in ANSWERS
            yield exercises.puzzle(kind, number, game, position, dice, score, doubled=doubled)


async def note(
    service: Kernel, venue: Venue, person: Person, exercise: Exercise, *, solved: bool
) -> None:
    """Solving one whose answer has just been shown does not keep it from coming again."""
    async with service.change(durable=False) as change:
        player, now = await enrol(change, venue, person), change.now
        earlier = (await puzzles.answered(change.tx, person.user_id)).get(exercise.code)
        if not (earlier and (earlier.due_at or 0) > now):
            due_at = None if solved else now + AGAIN_AFTER
            answer = Answered(exercise.code, exercise.game.key, now, due_at)
            await puzzles.save_answer(change.tx, player.id, answer)


async def enrol(change: Change, venue: Venue, person: Person) -> Player:
    """A person with no name is on the touch board, whose link has enrolled them."""
    await circles.add(change.tx, venue.circle)
    if person.name:
        return await players.enrol(change.tx, venue.circle.id, *person)
    if player := await players.find(change.tx, venue.circle.id, person.user_id):
        return player
    raise Refusal("link-dead")
