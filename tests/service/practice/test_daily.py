"""The daily puzzle, and streaks at it."""

import pytest

from bot.clock import DAY, HOUR
from bot.service.practice import daily, marking
from bot.service.ratings import standings
from tests.support.asking import ALICE, CAFE, moves_of
from tests.support.world import NEW_YEAR

HERE = CAFE.guild_id


@pytest.fixture
def posted(world, small_stock):
    """Each exercise that a front end has posted, with the hour."""
    posts = []

    async def post(guild_id):
        exercise = await daily.upcoming(world.service, await daily.of_guild(world.service, HERE))
        posts.append(((world.time - NEW_YEAR) / HOUR, exercise))
        await daily.note_day(world.service, guild_id, CAFE.channel_id, exercise)

    world.service.scheduler.handlers[daily.JOB] = post
    return posts


async def turn(world, channel_id):
    await world.do(daily.set_channel, HERE, channel_id, "en")


async def test_one_is_posted_at_once_and_then_daily_and_none_twice_until_all_have_been(
    world, posted
):
    await turn(world, 101)
    await world.wait(HOUR)
    await turn(world, 555)
    await world.wait(3 * DAY)
    await turn(world, None)
    await world.wait(3 * DAY)
    assert [(hour, each.number) for hour, each in posted] == [(0, 1), (24, 2), (48, 3), (72, 4)]
    positions = [each.position for _, each in posted]
    assert (len(set(positions)), positions[3]) == (3, positions[0])


@pytest.mark.parametrize(("hours_late", "hours"), [(0.5, [0, 24.5, 48]), (1, [0, 25, 49])])
async def test_only_a_post_that_is_an_hour_late_moves_the_time_of_day(
    world, posted, hours_late, hours
):
    await turn(world, 101)
    world.sql("UPDATE jobs SET due_at = due_at + ?", hours_late * HOUR)
    await world.wait(60 * HOUR)
    assert [hour for hour, _ in posted] == hours


async def test_a_day_that_cannot_be_posted_takes_no_number(world, posted):
    await turn(world, 101)
    await world.wait(20 * HOUR)
    await world.do(daily.note_day, HERE, 101, None)
    await world.wait(DAY)
    assert [(hour, each.number) for hour, each in posted] == [(0, 1), (44, 2)]


async def test_a_streak_counts_first_answers_to_the_latest_on_days_in_a_row(world):
    async def answer(number, solved=True):
        streak, counts = await world.do(daily.note, CAFE, ALICE, number, solved=solved)
        return streak.length, streak.longest, counts

    async def shown():
        return (await world.do(standings.stats, HERE, ALICE.user_id, None, asker=1)).streak.length

    async def post(number):
        exercise = await daily.upcoming(world.service, await daily.of_guild(world.service, HERE))
        await world.do(daily.note_day, HERE, 101, exercise._replace(number=number))

    await turn(world, None)
    assert [await answer(n) for n in (1, 2, 3)] == [(n, n, True) for n in (1, 2, 3)]
    assert await answer(3, solved=False) == await answer(2) == (3, 3, False)
    await post(4)
    assert await shown() == 3
    await post(5)
    assert (await shown(), await answer(4)) == (0, (3, 3, False))
    assert await answer(5) == (1, 3, True)
    assert await shown() == 1
    assert await answer(6, solved=False) == (0, 3, True)


async def test_an_answer_to_it_is_counted_and_does_not_come_again(world, posted, fake_house):
    await turn(world, 101)
    [(_, exercise)] = posted
    best = moves_of(exercise.turn().plays()[-1])
    marked = await world.do(marking.answer, CAFE, ALICE, exercise, best)
    assert (marked.streak, world.sql("SELECT * FROM puzzles")) == (((1, 1, 1), True), [])


async def test_only_its_own_channels_deletion_turns_it_off(world, posted):
    await turn(world, 555)
    for deleted in 554, 556:
        await world.do(daily.note_channel_deleted, HERE, deleted)
    assert await world.do(daily.next_due, HERE) == world.time + DAY
    for later in DAY, 1:
        world.time += later
        assert await daily.next_due(world.service, HERE) is None
    await world.do(daily.note_channel_deleted, HERE, 555)
    assert ((await world.do(daily.of_guild, HERE)).channel_id, len(posted)) == (None, 1)


@pytest.mark.parametrize("moved_to", [554, 556])
async def test_one_that_was_refused_goes_at_once_to_a_channel_it_has_been_moved_to(world, moved_to):
    await turn(world, moved_to)
    for refused_in, wait in (moved_to, DAY), (555, 0):
        await daily.note_day(world.service, HERE, refused_in, None)
        assert world.sql("SELECT due_at FROM jobs") == [(world.time + wait,)]
