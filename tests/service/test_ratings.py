import pytest

from bot.service.ratings.tally import rating_change
from bot.store.standings import Standing

FAVOURITE, UNDERDOG = Standing(1700, experience=400), Standing(1500, experience=900)


@pytest.mark.parametrize(
    ("winner", "loser", "length", "change"),
    [
        (Standing(), Standing(), 5, 22.36),
        (UNDERDOG, UNDERDOG, 5, 4.47),
        (FAVOURITE, UNDERDOG, 7, 3.73),
        (UNDERDOG, FAVOURITE, 7, 6.86),
    ],
)
def test_the_fibs_formula(winner, loser, length, change):
    assert rating_change(winner, loser, True, length) == pytest.approx(change, abs=0.005)
    assert rating_change(loser, winner, False, length) == pytest.approx(-change, abs=0.005)
