"""The reason that is given when someone touches or drags a checker that cannot go."""

from itertools import accumulate, permutations
from random import Random

import pytest

from bot.locales import words_for
from bot.rules import BAR, GAMES, OFF, Step, Turn
from bot.rules.explaining import idle_die, why_not
from tests.support.games import random_turns

OPENING = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5"


@pytest.mark.parametrize(
    ("key", "position", "roll", "move", "cause"),
    [
        ("portes", OPENING, (3, 1), (20, 17), "no-checker"),
        ("portes", OPENING, (3, 1), (8, 11), "backwards"),
        ("portes", OPENING, (3, 1), (13, 7), "wrong-dice"),
        ("portes", OPENING, (3, 1), (13, 12), "closed"),
        ("portes", OPENING, (5, 5), (24, None), "closed"),
        ("portes", OPENING, (5, 5), (24, 14), "closed"),
        ("portes", OPENING, (6, 1), (6, OFF), "not-home"),
        ("portes", "6x2 2 | 6x15", (4, 3), (2, OFF), "higher-first"),
        ("portes", "6x2 1 | 6x15", (5, 3), (1, None), "higher-first"),
        ("portes", "5x2 4 | 24x2 22x2 23x2 6x9", (3, 1), (4, OFF), "closed"),
        ("portes", "bar 13x14 | 6x15", (3, 1), (13, None), "bar"),
        ("portes", "barx2 13x13 | 6x15", (3, 1), (BAR, 21), "bar"),
        ("portes", "24 1x14 | 13x13 12x2", (6, 5), (24, 19), "higher-die"),
        ("tavla", "8 13x14 | 20 18x2 6x12", (3, 1), (8, 4), "hit-and-run"),
        ("plakoto", "24x14 20p | 24x14 5", (3, 1), (20, None), "pinned"),
        ("fevga", "24x14 20 | 24x15", (3, 1), (24, None), "first-checker"),
    ],
)
def test_the_rule_that_is_named(key, position, roll, move, cause):
    turn = Turn(GAMES[key], GAMES[key].parse_position(position), roll)
    assert why_not(turn, [], *move).cause == cause


@pytest.mark.parametrize(
    ("key", "position", "speaks_of_pins"),
    [("portes", OPENING, False), ("plakoto", "6x14 5p | 24x14 20", True)],
)
def test_pins_are_spoken_of_only_when_one_is_in_the_way(key, position, speaks_of_pins):
    error = why_not(Turn(GAMES[key], GAMES[key].parse_position(position), (6, 1)), [], 6, OFF)
    assert ("pinned" in words_for("en")("cause-not-home", **error.details)) == speaks_of_pins


def test_the_moves_so_far_count():
    game = GAMES["tavla"]
    turn = Turn(game, game.parse_position("13x14 8 | 20 6x14"), (3, 1))
    assert why_not(turn, [Step(8, 5, True)], 5, None).cause == "hit-and-run"
    assert why_not(turn, [Step(8, 5, True)], 13, 10).cause == "wrong-dice"


@pytest.mark.parametrize(
    ("key", "position", "roll", "idle"),
    [
        ("portes", OPENING, (3, 1), None),
        ("portes", OPENING, (3, 3), None),
        ("portes", "bar 13x14 | 6x2 5x2 8x11", (6, 5), None),
        ("portes", "bar 13x14 | 6x15", (6, 1), (6, "bar")),
        ("portes", "24 1x14 | 13x13 12x2", (6, 5), (5, "higher-die")),
        ("portes", "24 1x14 | 7x15", (6, 1), (6, "blocked")),
        ("portes", "24 9 1x13 | 22x2 8x2 7x11", (6, 1), (6, "blocked")),
        ("plakoto", "24 10p 1x13 | 15 7x14", (6, 1), (6, "pinned")),
        ("plakoto", "24 10p 1x13 | 21x2 15 7x12", (6, 1), (6, "blocked")),
        ("plakoto", "24 7p 2x13 | 18 7x14", (6, 1), (6, "pinned")),
        ("plakoto", "24 6p 2x13 | 19 7x14", (6, 1), (6, "blocked")),
        ("plakoto", "24 4p 2x13 | 21 7x14", (6, 1), (6, "blocked")),
        ("fevga", "24x14 20 | 24x14 2", (6, 1), (6, "first-checker")),
    ],
)
def test_why_only_one_die_is_on_offer(key, position, roll, idle):
    assert idle_die(Turn(GAMES[key], GAMES[key].parse_position(position), roll), []) == idle


def landings(node, source, edges_of):
    """Each point that one checker reaches along these edges, and where the turn then stands."""
    for step, following in edges_of(node):
        if step.source == source:
            yield step.target, following
            yield from landings(following, step.target, edges_of)


def is_true(cause, turn, node, source, target):
    """Whether the sentence for `cause` holds, judged without `why_not`'s own order of tests."""
    game, (position, dice) = turn.game, node
    stops = [(source, node), *landings(node, source, turn.edges.get)]
    arrivals = [at for point, at in stops[1:] if target in (None, point)]
    if target is None:
        sums, stops = set(dice), stops[:1]
    else:
        sums = {total for order in permutations(dice) for total in accumulate(order)}
    # Each next step that the checker could try on its way, and where the turn then stands.
    tries = [
        (point, point - die, at)
        for point, (at, left) in stops
        for die in left
        if point > (target or OFF) and (not target or point - die >= target)
    ]

    if cause == "no-checker":
        return not position.mine[source]
    if cause == "backwards":
        return target >= source
    if cause == "wrong-dice":
        return not dice or (not arrivals and (target is None or source - target not in sums))
    if cause == "closed":
        fits = not target or source - target in sums
        return fits and any(to > OFF and not game.is_open(at, to) for _, to, at in tries)
    if cause == "higher-first":
        too_high = any(to < OFF and any(at.mine[point + 1 :]) for point, to, at in tries)
        return not target and game.may_bear_off(position) and too_high
    if cause == "not-home":
        return not target and not game.may_bear_off(position)
    if cause in ("bar", "pinned", "first-checker", "hit-and-run"):
        holds = ((point, *game.held(turn.position, at)) for point, (at, _) in stops)
        return any(held >> point & 1 and why == cause for point, held, why in holds)
    return any(turn.objection(end) == cause for at in arrivals for end in onward(turn, at))


def onward(turn, node):
    yield node
    for _, following in turn.edges[node]:
        yield from onward(turn, following)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_illegal_try_gets_a_cause_that_is_true(game):
    random = Random(0)
    for position, roll, _, play in random_turns(game, seed=3):
        turn = Turn(game, position, roll)
        draft = play.steps[: random.randrange(len(play.steps) or 1)]
        node = turn.follow(draft)
        for source in (point for point in range(1, BAR + 1) if node[0].mine[point]):
            legal = {point for point, _ in landings(node, source, turn.legal_edges)}
            for target in {*range(source + 1), *([] if legal else [None])} - legal:
                error = why_not(turn, draft, source, target)
                told = f"{node}: {source} to {target}: {error}"
                assert is_true(error.cause, turn, node, source, target), told
