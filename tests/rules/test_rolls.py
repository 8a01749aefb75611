from bot.rules.position import ROLLS


def test_there_are_twenty_one_different_rolls():
    assert len({frozenset(dice) for dice in ROLLS}) == len(ROLLS) == 21
