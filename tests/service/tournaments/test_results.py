"""How fixtures are decided, and how a tournament goes on to its end."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.service import clocks, privacy, turns
from bot.service.club import days_off, managing
from bot.service.ratings import standings
from bot.service.tournaments import organising
from tests.support.asking import CAFE, CROWD, LOUNGE, refused

HERE = CAFE.guild_id


async def test_a_knockout_runs_to_a_podium_and_a_title(world, cup):
    await cup.run(players=5)
    await cup.resign(4, 2, 5, 1)
    assert (await cup.now()).status == "finished"
    assert await cup.places() == {3: 1, 1: 2, 2: 3, 5: 3}
    stats = await world.do(standings.stats, HERE, CROWD[3].user_id, None, asker=1)
    assert stats.titles == (1, ["Cup"])


async def test_a_league_has_a_rest_for_each_which_scores_nothing(cup):
    await cup.run("league", 3)
    await cup.resign(2, 1, 1)
    assert (await cup.outcomes()).count(("bye", None)) == 3
    assert await cup.places() == {3: 1, 2: 2}


async def test_a_swiss_bye_scores_and_winners_meet(cup):
    await cup.run("swiss", 3)
    await cup.resign(1)
    assert [fixture.seeds for fixture in (await cup.now()).fixtures] == [[1, 2], [3], [2, 3], [1]]
    await cup.resign(2)
    assert await cup.places() == {3: 1, 2: 2, 1: 3}


async def test_a_swiss_that_cannot_be_paired_again_is_over(cup):
    await cup.run("swiss", 4)
    for seed in 2, 4:
        await cup.leave(seed)
    await cup.resign(3)
    assert ((await cup.now()).status, len(await cup.outcomes())) == ("finished", 2)


async def test_its_matches_cannot_be_aborted(world, cup):
    await cup.run(players=2)
    with refused("no-abort"):
        await world.do(turns.abort, 1, CROWD[1].user_id)


async def test_both_players_are_pinged_by_the_first_board_alone(world, cup):
    await cup.run(players=2)
    first = world.shown[0]
    assert (first.to_notify, first.also_to_notify) == (CROWD[1].user_id, CROWD[2].user_id)
    await world.wait(HOUR)
    await cup.resign(1, game=1)
    await world.wait(HOUR)
    await cup.resign(2, game=2)
    assert (world.shown[-1].to_notify, world.shown[-1].also_to_notify) == (CROWD[1].user_id, None)


@pytest.mark.parametrize("taken", ["before", "during"])
async def test_days_off_do_not_stop_its_clocks(world, cup, taken):
    if taken == "before":
        await world.do(days_off.take, CROWD[1].user_id, 10)
    await cup.run(players=2)
    if taken == "during":
        await world.do(days_off.take, CROWD[1].user_id, 10)
    await world.wait(2 * DAY)
    assert (await world.match()).score == (0, 2)


@pytest.mark.parametrize(
    ("kind", "behind", "through"),
    [("knockout", 1, 2), ("knockout", 2, 1), ("knockout", None, 1), ("league", 1, None)],
)
async def test_a_stopped_knockout_match_goes_to_whoever_led_or_else_the_better_seed(
    world, cup, kind, behind, through
):
    await cup.run(kind, 2)
    if behind:
        await cup.resign(behind, game=1)
    await world.do(managing.end, HERE, 1)
    assert await cup.outcomes() == [("stopped", through)]
    assert await cup.places() == ({through: 1} if through else {})


@pytest.mark.parametrize(("winner", "loser"), [(1, 2), (2, 1)])
async def test_the_losers_score_is_kept(cup, winner, loser):
    await cup.run(players=2)
    for game in 1, 2:
        await cup.resign(winner, game=game)
    await cup.resign(loser)
    assert (await cup.now()).fixtures[0][-3:] == ("played", winner, 4)


async def run_live(cup, kind, players):
    await cup.run(kind, players, clock="live")
    await cup.join(*range(2, players + 1))


async def test_one_no_show_is_a_walkover_and_two_leave_a_bye(world, cup):
    await run_live(cup, "knockout", 4)
    await world.do(clocks.arrive, 1, CROWD[4].user_id)
    await world.wait(10 * MINUTE)
    assert await cup.outcomes() == [("walkover", 4), ("nobody", None), ("bye", 4)]
    assert (await cup.out(), await cup.places()) == (["absent"] * 3 + [None], {4: 1})


async def test_if_nobody_comes_there_is_no_champion(world, cup):
    await run_live(cup, "knockout", 3)
    await cup.leave(1)
    await world.wait(10 * MINUTE)
    assert ((await cup.now()).status, await cup.places()) == ("finished", {})


@pytest.mark.parametrize(
    ("plays", "outcome", "out"),
    [
        (0, ("walkover", 2), ["absent", None]),
        (1, ("walkover", 1), [None, "absent"]),
        (2, ("played", 2), [None, None]),
    ],
)
async def test_losing_on_time_is_a_no_show_only_without_a_play(world, cup, plays, outcome, out):
    await cup.run(players=2, clock="none")
    await world.play(turns_in_all=plays)
    await world.wait(10 * DAY)
    assert (await cup.outcomes(), await cup.out()) == ([outcome], out)
    assert not any(view.also_to_notify for view in world.shown if view.match.timer.reminded)


async def test_a_no_show_can_come_back_for_later_rounds_but_not_a_leaver(world, cup):
    await run_live(cup, "league", 4)
    await world.wait(5 * MINUTE)
    for seed in 1, 2, 3:
        await world.do(clocks.arrive, await cup.match_of(seed), CROWD[seed].user_id)
    await world.wait(5 * MINUTE)
    assert await cup.out() == [None, None, None, "absent"]
    await cup.join(4)
    await cup.leave(2)
    for latecomer in 2, 5:
        with refused("tournament-started"):
            await cup.join(latecomer)
    with refused("not-entered"):
        await cup.leave(2)
    assert await cup.out() == [None, "left", None, None]


@pytest.mark.parametrize("how", ["leave", "forget"])
async def test_leaving_resigns_the_match_and_later_opponents_have_walkovers(world, cup, how):
    await cup.run("league", 3)
    await cup.leave(3, for_good=False)
    assert await cup.out() == [None] * 3
    await (cup.leave(3) if how == "leave" else world.do(privacy.forget, CROWD[3].user_id))
    decided = [each for each in await cup.outcomes() if each[1]]
    assert decided == [("played", 2), ("walkover", 1)]


async def test_matches_are_made_seven_seconds_apart_after_the_first_three(world, cup):
    await cup.run("league", 10)
    for seconds, made in (6, 3), (1, 4), (6, 4), (1, 5):
        await world.wait(seconds)
        assert world.sql("SELECT count(*) FROM matches") == [(made,)]


async def test_no_more_are_made_while_three_are_unshown_and_they_follow_a_move(world, cup):
    world.lost.add(CAFE.channel_id)
    await cup.run("league", 8)
    for seconds, next_look in (7, 7), (100, 25), (HOUR, 10 * MINUTE):
        [(made_at,)] = world.sql("SELECT min(changed_at) FROM matches")
        world.sql("UPDATE jobs SET due_at = ? WHERE kind = 'tournament'", made_at + seconds)
        await world.wait(made_at + seconds - world.time)
        [(due_at,)] = world.sql("SELECT due_at FROM jobs WHERE kind = 'tournament'")
        assert due_at == world.time + next_look
    assert world.sql("SELECT status FROM matches") == [("paired",)] * 3
    await world.do(organising.move, LOUNGE, 1)
    await world.wait(7)
    made = world.sql("SELECT status, channel_id FROM matches ORDER BY id")
    assert made == [("withdrawn", CAFE.channel_id)] * 3 + [("playing", LOUNGE.channel_id)] * 4


async def test_a_move_leaves_running_matches_where_they_are(world, cup):
    await cup.run(players=2)
    await world.do(organising.move, LOUNGE, 1)
    assert world.sql("SELECT status, channel_id FROM matches") == [("playing", CAFE.channel_id)]


async def test_it_is_cancelled_a_week_after_a_match_first_expired_unshown(world, cup):
    world.lost.add(CAFE.channel_id)
    await cup.run(players=2)
    await world.wait(8 * DAY - 1)
    assert (await cup.now()).status == "running"
    await world.wait(1)
    now = await cup.now()
    assert (now.status, now.remark, now.ended_at) == ("cancelled", "unshown", world.time)
