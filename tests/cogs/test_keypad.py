import pytest

from bot.locales import words_for
from bot.rules import GAMES, Turn
from cogs.screens.keypad import Draft, Route, keypad
from tests.support.games import random_turns
from tools.taps import drafted


def confirmable(turn):
    """Tap every button in every order, and return the results that can be confirmed."""
    results, seen, queue = set(), set(), [Draft()]
    for draft in queue:
        if (key := (turn.follow(draft.steps), draft.page)) in seen:
            continue
        seen.add(key)
        rows = keypad(words_for("en"), Route.to_match(10**9, 10**4), turn, draft)
        buttons = [button for row in rows for button in row]
        assert max(len(rows), *map(len, rows)) <= 5
        assert (
            len({b.custom_id for b in buttons}) == len({b.label for b in buttons}) == len(buttons)
        )
        assert all(len(b.custom_id) <= 100 and len(b.label) <= 80 for b in buttons)
        assert [button.label for button in buttons] != ["Undo"], "a dead end"
        for button in buttons:
            if button.action == "confirm":
                results.add(turn.play(drafted(turn, button.arguments[2]).steps).result)
            elif button.label != "Undo":
                queue.append(drafted(turn, *button.arguments[2:]))
    return results


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_buttons_reach_every_legal_play_and_nothing_else(game):
    for position, dice, plays, _ in random_turns(game, seed=6):
        if len(plays) < 100:
            assert confirmable(Turn(game, position, dice)) == {play.result for play in plays}


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        ("18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 | 1x15", (2, 1)),
        ("20 17 14 11 8 6x10 | 1x15", (1, 1)),
    ],
)
def test_so_they_do_with_a_great_many_plays(position, dice):
    turn = Turn(GAMES["portes"], GAMES["portes"].parse_position(position), dice)
    assert confirmable(turn) == set(turn.results)
    assert len(turn.results) > 100
