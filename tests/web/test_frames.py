"""What the page is given in place of the rules, checked over seeded random games."""

import pytest

from bot.locales import words_for
from bot.rules import BAR, GAMES, Turn
from bot.rules.match import Terms, TurnTaken, history
from bot.web import frames
from tests.support.games import random_match, random_turns


def hopped(board, hops):
    board = list(board)
    for source, target in hops:
        assert board[source]
        board[target] += board[source][-1]
        board[source] = board[source][:-1]
    return board


def ends(graph, node, board, dice):
    """Each board on which a page can confirm, found as the page finds it."""
    if node == frames.DONE:
        yield tuple(board)
        return
    assert graph[node], "a page would be stuck here"
    for source, target, die, following, hits in graph[node]:
        assert die == source - target or (target == 0 and die > source)
        left = list(dice)
        left.remove(die)
        hops = [(target, frames.FAR_BAR), (source, target)] if hits else [(source, target)]
        yield from ends(graph, following, hopped(board, hops), left)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_graph_reaches_every_legal_play_and_nothing_else(game):
    for position, roll, plays, _ in random_turns(game, seed=1, games=2):
        if plays[0].steps:
            turn = Turn(game, position, roll)
            reached = ends(frames.choices(turn), 0, frames.board(game, position, 0), turn.root[1])
            legal = {tuple(frames.board(game, play.result, 0)) for play in plays}
            assert set(reached) == legal, (position, roll)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("key", GAMES)
def test_the_hops_of_a_turn_lead_to_the_next_position_from_either_seat(key, side):
    terms, viewer = Terms(key, 2), frames.Viewer(side, words_for("en"), ("alice", "bob"))
    events, _ = random_match(terms, seed=2)
    for _, taken in history(terms, events):
        if isinstance(taken, TurnTaken):
            told = frames.entry(viewer, taken)
            after = frames.board(taken.game, viewer.sees(taken.play.result, taken.side), side)
            assert hopped(told["board"], [hop for step in told["steps"] for hop in step]) == after
            assert sorted("".join(after)) == ["b"] * 15 + ["w"] * 15


@pytest.mark.parametrize(
    ("key", "position", "places"),
    [
        ("portes", "bar 6x14 | bar 24x14", {BAR: "w", 26: "b", 6: "w" * 14, 1: "b" * 14}),
        ("plakoto", "20p 6x14 | 5x2", {20: "wbb", 6: "w" * 14, 27: "b" * 13}),
        ("plakoto", "20x2 | 24x14 5p", {20: "bww", 0: "w" * 13, 1: "b" * 14}),
        ("fevga", "24x15 | 24x15", {24: "w" * 15, 12: "b" * 15}),
    ],
)
def test_a_board_lists_each_places_checkers_from_the_bottom_up(key, position, places):
    board = frames.board(GAMES[key], GAMES[key].parse_position(position), 0)
    assert {place: stack for place, stack in enumerate(board) if stack} == places
