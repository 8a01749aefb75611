"""Opening, entering, cancelling and moving a tournament."""

from dataclasses import replace

from bot.clock import DAY
from bot.service import settings
from bot.service.tournaments import entering, formats, organising, showing
from tests.support.asking import ALICE, BOB, CAFE, CROWD, LOUNGE, TAVERN, refused

HERE = CAFE.guild_id


async def test_the_name_and_the_start_have_their_bounds(cup):
    for plan, reason in [
        ({"name": ""}, "tournament-name"),
        ({"name": "x" * 51}, "tournament-name"),
        ({"starts_in": 0}, "start-past"),
        ({"starts_in": -5}, "start-past"),
        ({"starts_in": 60 * DAY + 1}, "start-far"),
    ]:
        with refused(reason):
            await cup.create(**plan)
    await cup.create(name="x" * 50, starts_in=60 * DAY)
    await cup.create(name="x", starts_in=1)


async def test_a_server_has_five_at_once(cup):
    for _ in range(5):
        await cup.create()
    with refused("too-many-tournaments", most=5):
        await cup.create()
    await cup.do(organising.cancel)
    await cup.create()


async def test_a_league_takes_sixteen_and_the_others_sixty_four(cup):
    await cup.create("league", 16)
    await cup.join(16)
    with refused("tournament-full", most=16):
        await cup.join(17)
    assert formats.MOST_PLAYERS["knockout"] == formats.MOST_PLAYERS["swiss"] == 64


async def test_it_starts_once_with_two_or_more_and_then_takes_nobody_new(cup):
    await cup.create(players=3)
    for seed in 1, 3:
        await cup.leave(seed, for_good=False)
    with refused("not-entered"):
        await cup.leave(1)
    with refused("too-few-entrants"):
        await cup.do(organising.start, ALICE)
    with refused("check-in-closed"):
        await cup.do(organising.close_check_in)
    await cup.join(4)
    assert (await cup.do(organising.start, ALICE)).status == "running"
    for act, argument in (
        (organising.start, ALICE),
        (entering.join, ALICE),
        (entering.join, CROWD[2]),
    ):
        with refused("tournament-started"):
            await cup.do(act, argument)


async def test_seeds_go_by_rating_and_then_by_joining(world, cup):
    await world.win(CROWD[4], CROWD[1])
    await cup.run(players=4)
    seeds = [(entrant.seed, entrant.player.name[-1]) for entrant in (await cup.now()).entrants]
    assert seeds == [(1, "4"), (2, "2"), (3, "3"), (4, "1")]


async def test_cancelling_stops_its_matches_with_no_result_and_nothing_more_can_be_done(world, cup):
    await cup.run(players=4)
    await cup.resign(4)
    await cup.do(organising.cancel)
    assert world.sql("SELECT status FROM matches ORDER BY id") == [("finished",), ("aborted",)]
    assert (await cup.outcomes(), await cup.places()) == ([("played", 1), (None, None)], {})
    for act in (
        cup.join(5),
        cup.leave(1),
        cup.do(organising.cancel),
        cup.do(organising.start, ALICE),
        world.do(organising.move, LOUNGE, 1),
    ):
        with refused("tournament-over"):
            await act


async def test_it_is_made_and_moved_only_where_matches_may_start(world, cup):
    await cup.create()
    await world.do(settings.change_circle, HERE, {}, toggled=999)
    for act in cup.create(), world.do(organising.move, LOUNGE, 1):
        with refused("wrong-channel"):
            await act


async def test_another_server_cannot_reach_it(world, cup):
    await cup.create()
    for act, *arguments in (organising.cancel,), (entering.join, BOB), (showing.look_at, 1):
        with refused("no-such-tournament"):
            await world.do(act, TAVERN.guild_id, 1, *arguments)


async def test_starting_or_cancelling_is_asked_again_if_it_has_moved_on(cup):
    await cup.create("swiss", players=3, starts_in=600)
    planned = await cup.now()
    with refused("check-in-closed"):
        await cup.do(organising.close_check_in)
    with refused("question-outdated"):
        await cup.do(
            organising.start, CROWD[1], organising.start_stamp(replace(planned, starts_at=None))
        )
    await cup.do(organising.start, CROWD[1], organising.start_stamp(planned))
    first_round = await cup.now()
    with refused("question-outdated"):
        await cup.do(organising.cancel, organising.cancel_stamp(planned))
    await cup.resign(1)
    with refused("question-outdated"):
        await cup.do(organising.cancel, organising.cancel_stamp(first_round))
    await cup.do(organising.cancel, organising.cancel_stamp(await cup.now()))
    assert organising.cancel_stamp(replace(planned, status="check-in")) == organising.cancel_stamp(
        planned
    )
