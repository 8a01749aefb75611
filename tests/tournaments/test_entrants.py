"""The rules of entering, going out and changing a plan, with no Discord."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR
from bot.rules.events import Forfeited
from bot.service import Refusal, privacy, settings
from bot.service.club import managing
from bot.service.pairing import Person
from bot.service.tournaments import entering, organising, planning, questions, showing, situations
from bot.store.proposals import Proposal
from tests.support.engine import CAFE

SERVER, OLGA = CAFE.guild_id, Person(99, "olga")


def person(number):
    return Person(number, f"p{number}")


async def opened(world, players, **choices):
    """People's ids are their seeds."""

    async def show(_):
        pass

    showing.open_outbox(world.service, show)
    choices = {"name": "Cup", "length": 1} | choices
    await world.do(planning.carry_out, CAFE, Proposal(choices), OLGA)
    for number in range(1, players + 1):
        await join(world, number)


async def started(world, players, **choices):
    await opened(world, players, **choices)
    await world.do(organising.start, SERVER, 1, OLGA)
    await world.wait(30)


async def join(world, number):
    return await world.do(entering.join, SERVER, 1, person(number))


async def leave(world, number):
    await world.do(entering.leave, SERVER, 1, number, for_good=True)


async def edit(world, **choices):
    await world.do(planning.carry_out, CAFE, Proposal(choices, 1), OLGA)


async def read(world):
    return await showing.of(world.service, 1)


async def beat(world, *winners):
    for fixture in (await read(world)).fixtures:
        for side, seed in enumerate(fixture.seeds):
            if seed in winners and not fixture.outcome:
                async with world.service.locked(fixture.match_id) as locked:
                    locked.record(Forfeited(1 - side, "resigned-match"))
    await world.wait(30)


async def standing(world, *numbers):
    return [situations.of(await read(world), number) for number in numbers]


async def podium(world):
    return [(entrant.place, entrant.seed) for entrant in (await read(world)).podium]


async def test_in_a_knockout_each_has_their_own_situation_and_the_beaten_keep_their_medal(world):
    await started(world, 4)
    await beat(world, 1)
    assert await standing(world, 1, 2, 4, 5) == ["through", "paired", "beaten", "outside"]
    with pytest.raises(entering.NothingToDoError):
        await leave(world, 4)
    await world.do(entering.remove, SERVER, 1, 3)
    assert await standing(world, 3) == ["removed"]
    await leave(world, 2)
    assert await podium(world) == [(1, 1), (3, 4)]


async def test_a_no_show_can_come_back_only_while_a_round_is_left_for_them(world):
    await started(world, 3, format="league")
    assert await standing(world, 1) == ["resting"]
    await beat(world, 2)
    cup = await read(world)
    absent = replace(cup, entrants=tuple(e._replace(out="absent") for e in cup.entrants))
    assert [situations.of(cup, number) for number in (1, 2, 3)] == ["paired", "resting", "paired"]
    assert [situations.of(absent, number) for number in (1, 3)] == ["absent", "dropped"]
    await beat(world, 1)
    assert await standing(world, 3) == ["done"]


async def test_when_six_of_eight_leave_a_swiss_only_those_who_stayed_have_medals(world):
    await started(world, 8, format="swiss")
    await beat(world, 1, 2, 3, 4)
    await beat(world, 1, 2, 7, 8)
    for number in 1, 2, 3, 4, 5, 6:
        await leave(world, number)
    await beat(world, 7)
    assert {seed for _, seed in await podium(world)} == {7, 8}


async def test_the_leader_who_leaves_a_league_has_no_medal(world):
    await started(world, 4, format="league")
    await beat(world, 1, 2)
    await beat(world, 1, 4)
    await leave(world, 1)
    assert await standing(world, 1) == ["left"]
    await beat(world, 3)
    assert await podium(world) == [(1, 2), (2, 3), (3, 4)]


async def test_a_latecomer_plays_a_swisss_next_round_but_none_joins_in_the_last(world):
    await started(world, 4, format="swiss")
    await join(world, 5)
    await beat(world, 1, 2)
    assert await standing(world, 5, 6) == ["paired", "outside"]
    with pytest.raises(entering.NothingToDoError):
        await join(world, 6)


async def test_someone_removed_cannot_join_again_even_once_forgotten(world):
    await opened(world, 2)
    await world.do(entering.remove, SERVER, 1, 2)
    assert await world.do(privacy.is_restricted, 2)
    await world.do(privacy.forget, 2)
    with pytest.raises(Refusal, match="entrant-removed"):
        await join(world, 2)
    assert len((await read(world)).entrants) == 1
    await world.do(organising.cancel, SERVER, 1)
    assert (await read(world)).removed == ()


async def test_an_edit_is_refused_if_the_field_would_not_fit_or_it_has_started(world):
    await opened(world, 17)
    with pytest.raises(Refusal, match="format-too-small"):
        await edit(world, format="league")
    await world.do(organising.start, SERVER, 1, OLGA)
    with pytest.raises(Refusal, match="tournament-started"):
        await edit(world, length=3)


async def test_a_new_time_calls_a_check_in_off_and_a_new_name_does_not(world):
    await opened(world, 3, clock="live")
    await world.do(organising.start, SERVER, 1, person(1))
    before = await read(world)
    await edit(world, name="Easter")
    assert await read(world) == replace(before, name="Easter")
    await edit(world, starts_at=world.time + HOUR, clock="daily")
    assert not any(entrant.checked_in for entrant in (await read(world)).entrants)
    await world.wait(HOUR - 1)
    assert (await read(world)).status == "open"
    await world.wait(1)
    assert (await read(world)).status == "running"


async def test_a_proposal_works_once_and_only_in_its_own_server(world):
    await opened(world, 0)
    number = await world.do(planning.propose, CAFE, Proposal({"name": "Next"}))
    with pytest.raises(Refusal, match="proposal-gone"):
        await world.do(planning.proposed, SERVER + 1, number)
    await world.do(planning.accept, CAFE, number, OLGA)
    with pytest.raises(Refusal, match="proposal-gone"):
        await world.do(planning.accept, CAFE, number, OLGA)


async def test_running_it_again_keeps_the_weekday_and_the_hour_when_the_clocks_change(world):
    def athens(month, day):
        return datetime(2026, month, day, 20, 30, tzinfo=ZoneInfo("Europe/Athens")).timestamp()

    await opened(world, 0)
    await world.do(settings.change_circle, SERVER, {"zone": "Europe/Athens"})
    past = replace(await read(world), announced_for=athens(3, 20))
    world.time = athens(3, 27) + DAY
    assert (await planning.again(world.service, past))["starts_at"] == athens(4, 3)


async def test_a_manager_is_asked_again_about_a_stuck_match_that_has_come_back_to_life(world):
    await world.begin()
    await world.wait(2 * HOUR)
    stuck = questions.stamp(await managing.stakes(world.service, await world.match()))
    await world.play()
    with pytest.raises(questions.OutdatedError):
        await world.do(managing.award, SERVER, 1, 0, stuck)
    going = questions.stamp(await managing.stakes(world.service, await world.match()))
    await world.play()
    await world.do(managing.end, SERVER, 1, going)
    assert (await world.match()).status == "aborted"
