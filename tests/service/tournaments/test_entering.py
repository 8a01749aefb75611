"""Where someone stands in a tournament, and coming into it or going out of it late."""

from dataclasses import replace

import pytest

from bot.rules.match import Terms
from bot.service import privacy
from bot.service.club import managing
from bot.service.tournaments import entering, organising, questions, situations, swiss
from bot.service.tournaments.entering import NothingToDoError, Parting
from bot.service.tournaments.swiss import Contender
from bot.store.tournaments import Fixture
from tests.support.asking import CAFE, CROWD, refused
from tests.support.tournament import on_paper


def running(kind, players, rounds, *fixtures, out=()):
    """Each fixture is a round, two seeds, an outcome and a winner. A seed is its user's id."""
    played = tuple(
        Fixture(number, slot, white, black, None, *result)
        for slot, (number, white, black, *result) in enumerate(fixtures)
    )
    return on_paper(
        kind, players, out=out, terms=Terms(), status="running", rounds=rounds, fixtures=played
    )


def standing(tournament):
    """Of each entrant, and then of someone else."""
    return " ".join(situations.of(tournament, n + 1) for n in range(len(tournament.entrants) + 1))


def test_in_a_knockout_ones_last_match_decides():
    first = (1, 1, 4, "played", 1), (1, 2, 3)
    assert standing(running("knockout", 4, 2, *first)) == "through paired paired beaten outside"
    both = (1, 1, 4, "played", 1), (1, 2, 3, "played", 3), (2, 1, 3, "played", 3)
    cup = running("knockout", 4, 3, *both, out={2: "absent", 4: "left"})
    assert standing(replace(cup, clock="live")) == "beaten dropped through left unchecked"


def test_a_swiss_takes_anyone_until_its_last_round_is_drawn_or_it_is_full():
    first = (1, 1, 3, "played", 1), (1, 2, 4, "walkover", 2), (1, 5, None, "bye", 5)

    def swiss_of(rounds, *more):
        return running("swiss", 5, rounds, *first, *more, out={4: "absent"})

    assert standing(swiss_of(2)) == "waiting waiting waiting absent resting late"
    assert standing(swiss_of(1)) == "done done done dropped done outside"
    assert standing(swiss_of(3, (2, 1, 2))) == "paired paired waiting absent waiting late"
    second = (2, 1, 5, "played", 1), (2, 3, None, "bye", 3)
    assert standing(swiss_of(3, *second)) == "waiting waiting resting absent waiting late"
    assert [situations.takes_latecomers(running("swiss", n, 1)) for n in (63, 64)] == [True, False]


def test_a_league_has_rounds_left_only_against_those_who_stay():
    played = (
        (1, 1, None, "bye"),
        (1, 2, 3, "played", 2),
        (2, 2, None, "bye"),
        (2, 3, 1, "played", 3),
    )
    assert standing(running("league", 3, 3, *played)) == "waiting resting done outside"
    left, absent = (running("league", 3, 3, *played, out={1: why}) for why in ("left", "absent"))
    assert (standing(left), standing(absent)) == (
        "left done done outside",
        "absent resting done outside",
    )


def test_a_latecomer_is_spared_the_bye_and_one_alone_is_not_paired():
    ranked = [Contender(1, 1, frozenset({8})), Contender(2, 0, frozenset({9}))]
    assert swiss.pair([*ranked, Contender(3, 0, frozenset())]) == [(1, 3), (2, None)]
    assert (swiss.pair(ranked), swiss.pair(ranked[:1])) == ([(1, 2)], [])


async def test_a_latecomer_has_the_last_seed(cup):
    await cup.run("swiss", players=4)
    await cup.join(5)
    assert [entrant.seed for entrant in (await cup.now()).entrants] == [1, 2, 3, 4, 5]
    with pytest.raises(NothingToDoError):
        await cup.join(5)
    with pytest.raises(NothingToDoError):
        await cup.leave(6)


async def test_whoever_is_removed_cannot_join_again_and_that_outlasts_forgetting(world, cup):
    await cup.create(players=3)
    assert await world.do(privacy.consequences, CROWD[2].user_id) == (0, 1, False, 0, 0)
    after = await cup.do(entering.remove, CROWD[2].user_id)
    assert (len(after.entrants), situations.of(after, CROWD[2].user_id)) == (2, "removed")
    assert await world.do(privacy.consequences, CROWD[2].user_id) == (0, 0, True, 0, 0)
    with refused("no-such-entrant"):
        await cup.do(entering.remove, CROWD[2].user_id)
    for leaver in 1, 2:
        await world.do(privacy.forget, CROWD[leaver].user_id)
    with refused("entrant-removed"):
        await cup.join(2)
    assert [entrant.player.name for entrant in (await cup.now()).entrants] == [CROWD[3].name]


@pytest.mark.parametrize(("is_removed", "cause"), [(True, "awarded"), (False, "resigned-match")])
async def test_only_someone_who_chose_to_leave_is_said_to_have_resigned(
    world, cup, is_removed, cause
):
    await cup.run("league", players=2)
    match_id = await cup.match_of(2)
    await (cup.do(entering.remove, CROWD[2].user_id) if is_removed else cup.leave(2))
    assert (await world.view(match_id)).board.state.results[-1].cause == cause
    assert await cup.places() == {1: 1}


async def test_going_out_is_asked_again_if_it_has_come_to_cost_more(world, cup):
    async def cost(seed):
        now = await cup.now()
        return await world.do(entering.parting, now, now.entry_of(CROWD[seed].user_id))

    await cup.create("league", players=3)
    assert await cost(2) == (False, None, False)
    await cup.do(organising.start, CROWD[1])
    assert situations.of(await cup.now(), CROWD[1].user_id) == "resting"
    assert [await cost(1), await cost(2)] == [(True, None, False), (True, 1, False)]
    await world.play_until(1, each_has_chosen=3)
    leaver, old, new = CROWD[2].user_id, Parting(True, 1), Parting(True, 1, True)
    assert await world.do(privacy.consequences, leaver) == (1, 1, False, 0, 0)
    with refused("question-outdated"):
        await cup.do(entering.remove, leaver, questions.stamp(old))
    await cup.do(entering.leave, leaver, for_good=True, seen=questions.stamp(new))
    assert await world.do(privacy.consequences, leaver) == (0, 0, False, 0, 0)
    with refused("no-such-entrant"):
        await cup.do(entering.remove, leaver)


async def test_a_manager_is_told_who_would_go_through_and_whether_it_is_the_final(world, cup):
    async def stakes(seed):
        return await world.do(managing.stakes, await world.match(await cup.match_of(seed)))

    await cup.run(players=4)
    await cup.resign(2, game=1)
    assert await stakes(1) == ((0, 0), False, False, 0, False)
    assert await stakes(2) == ((0, 2), False, False, 1, False)
    for seed in 1, 2:
        await world.do(managing.end, CAFE.guild_id, await cup.match_of(seed))
    assert (await stakes(3))[3:] == (0, True)
