"""What /forget says it will do, and what the leaderboard shows."""

import pytest

from bot.clock import DAY
from bot.locales import words_for
from bot.service.ratings.standings import Leaderboard
from bot.store.standings import Ladder, Rung
from cogs.screens import standings as screens
from tests.support.cafe import answer
from tests.support.cup import Cup
from tests.support.panel import Panel, posts_in


def medals(text):
    return [line for line in text.splitlines() if line.startswith(("🥇", "🥈", "🥉"))]


async def test_forget_names_what_it_costs_and_asks_again_if_that_has_changed(cafe):
    asked = await Panel.open(cafe, cafe.alice, "forget")
    assert not any(word in asked.text for word in ("tournament", "days off", "given up"))
    await cafe.command(cafe.alice, "away", days=2)
    await cafe.env.advance_time(1.5 * DAY)
    cup = await Cup.create(cafe, [cafe.alice])
    await cafe.start()
    await asked.tap("Forget me")
    for said in "nothing is removed yet", "leave your tournament", "2 days off", "given up":
        assert said in asked.text
    assert (await cafe.match()).status == "playing"
    await asked.tap("Forget me")
    assert ((await cafe.match()).status, (await cup.read()).entrants) == ("finished", ())


async def test_the_podium_is_the_one_on_show_after_the_leader_is_forgotten_and_stays(cafe):
    async def ladder(**options):
        return medals(answer(await cafe.command(cafe.carol, "leaderboard", **options)).content)

    await cafe.rated_match(cafe.alice, cafe.carol, length=7)
    await cafe.rated_match(cafe.bob, cafe.carol)
    await (await Panel.open(cafe, cafe.alice, "forget")).tap("Forget me")
    [on_show] = await ladder()
    assert on_show.startswith("🥇 **bob**")
    panel = await Panel.open(cafe, cafe.manager, "settings")
    await panel.tap("New season")
    await panel.tap("Start the new season")
    assert medals(posts_in(cafe, cafe.channel)[-1].content) == [on_show]
    await cafe.command(cafe.manager, "manage member", member=cafe.bob, listed=False)
    assert await ladder(season=1) == [on_show]


def shown(*people, page=0):
    """The lines of a leaderboard. Those whose names end in "?" are provisional."""
    rungs = [Rung(4 + n, name, 1500, 1, 1, name.endswith("?")) for n, name in enumerate(people)]
    board = Leaderboard(Ladder(1, 1), page, 2, rungs, None, {}, True, False)
    lines = screens.leaderboard(words_for("en"), board, "asker").text.splitlines()[1:]
    return [line.split("**")[1] for line in lines if "**" in line]


@pytest.mark.parametrize(
    ("people", "page", "expected"),
    [
        (["a", "b?", "c?"], 0, ["a", "Provisional", "b?", "c?"]),
        (["b?", "c?"], 1, ["Provisional", "b?", "c?"]),
        (["b?", "c?"], 0, ["b?", "c?"]),
        (["a", "b"], 1, ["a", "b"]),
    ],
)
def test_provisional_ratings_are_listed_apart_from_any_others(people, page, expected):
    assert shown(*people, page=page) == expected


def test_a_cut_name_has_an_ellipsis_and_keeps_what_tells_it_from_another():
    assert shown("x" * 20, "Konstantinos Papadopoulos") == ["x" * 20, "Konstantinos Papado…"]
    assert shown("Konstantinos Papadopoulos", "Konstantinos Papadogiannis") == [
        "Konstantinos…poulos",
        "Konstantinos…iannis",
    ]
