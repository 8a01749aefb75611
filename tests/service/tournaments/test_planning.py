"""Making, changing and repeating a tournament's plan."""

from dataclasses import replace
from datetime import datetime

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import settings
from bot.service.tournaments import organising, planning, questions, showing
from bot.service.tournaments.organising import Plan
from bot.store.proposals import Proposal
from tests.support.asking import ALICE, CAFE, CROWD, TAVERN, refused

HERE = CAFE.guild_id


async def edit(cup, **choices):
    return (await cup.world.do(planning.carry_out, CAFE, Proposal(choices, cup.id), ALICE))[1]


async def test_a_proposal_has_the_servers_terms_and_is_accepted_once_as_it_was_shown(world, cup):
    await world.do(settings.change_circle, HERE, {"game": "fevga", "length": 7, "clock": "none"})
    proposal = Proposal({"name": "Cup"}, zone="Europe/Athens")
    number = await world.do(planning.propose, CAFE, proposal)
    assert await world.do(planning.proposed, HERE, number) == proposal
    shown = await world.do(planning.preview, CAFE, proposal)
    assert shown == (Plan("Cup", "knockout", Terms("fevga", 7), "none", None, None, 0), None, False)
    with refused("proposal-gone"):
        await world.do(planning.accept, TAVERN, number, ALICE)
    with refused("question-outdated"):
        await world.do(planning.accept, CAFE, number, ALICE, questions.stamp("another plan"))
    assert await world.do(planning.accept, CAFE, number, ALICE, questions.stamp(shown)) == (
        1,
        shown,
    )
    made = await world.do(showing.of, 1)
    assert (made.terms, made.organiser.name, made.scheduled) == (Terms("fevga", 7), "alice", False)
    assert (await world.do(settings.of_circle, HERE)).zone == "Europe/Athens"
    with refused("proposal-gone"):
        await world.do(planning.accept, CAFE, number, ALICE)
    with refused("tournament-name"):
        await world.do(planning.propose, CAFE, Proposal({}))


async def test_an_edit_changes_only_what_it_names_and_is_shown_at_once(world, cup):
    await cup.create(players=2, starts_in=DAY)
    await world.wait(HOUR + 1)
    before = await cup.now()
    assert not (await edit(cup, name="Bowl", length=7, role_id=9, role_rights=4)).ends_check_in
    changes = {"name": "Bowl", "terms": Terms(length=7), "role_id": 9, "role_rights": 4}
    assert (await cup.now(), cup.shown_at[-1]) == (replace(before, **changes), world.time)
    with refused("no-change"):
        await edit(cup, name="Bowl")
    with refused("start-past"):
        await edit(cup, starts_at=world.time)


async def test_its_start_can_be_dropped_set_and_moved_until_it_has_begun(world, cup):
    await cup.create(players=2, starts_in=HOUR)
    for starts_at in None, world.time + HOUR, world.time + DAY, world.time + MINUTE:
        await edit(cup, starts_at=starts_at)
        now = await cup.now()
        assert (now.starts_at, now.announced_for) == (starts_at, starts_at)
        assert now.scheduled == bool(starts_at)
    await world.wait(MINUTE)
    with refused("tournament-started"):
        await edit(cup, name="Bowl")


async def test_a_new_format_must_have_room_for_those_who_have_entered(world, cup):
    await cup.create(players=17)
    with refused("format-too-small", most=16, count=17):
        await edit(cup, format="league")
    await cup.leave(17)
    assert (await edit(cup, format="league")).before.format == "knockout"


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_check_in_outlasts_an_edit_but_not_a_slow_clock(world, cup, is_announced):
    await cup.create(players=3, clock="live", starts_in=MINUTE if is_announced else None)
    if not is_announced:
        await cup.do(organising.start, CROWD[1])
    await cup.join(1)
    await world.wait(2 * MINUTE)
    before = await cup.now()
    assert not (await edit(cup, clock="rapid")).ends_check_in
    assert await cup.now() == replace(before, clock="rapid")
    assert (await edit(cup, clock="daily")).ends_check_in
    now = await cup.now()
    assert now.status == ("running" if is_announced else "open")
    assert not any(entrant.checked_in for entrant in now.entrants)


async def test_a_new_start_ends_a_check_in(world, cup):
    await cup.run(players=3, clock="live")
    assert (await edit(cup, starts_at=world.time + DAY)).ends_check_in
    assert ((await cup.now()).status, (await cup.now()).scheduled) == ("open", True)


async def test_a_repeat_keeps_the_weekday_and_the_local_time_of_day(world, cup):
    await cup.create("swiss")
    old = await cup.now()
    same = {"name": "Cup", "format": "swiss", "game": "portes", "length": 5, "clock": "daily"}
    assert await world.do(planning.again, old) == {**same, "starts_at": None}

    async def after(announced_for):
        repeat = await world.do(planning.again, replace(old, announced_for=announced_for))
        return repeat["starts_at"]

    for days, following in (1, 8), (-1, 6), (-7, 7), (-20, 1):
        assert await after(world.time + days * DAY) == world.time + following * DAY
    await world.do(settings.change_circle, HERE, {"zone": "Europe/Athens"})
    summer, winter = "2025-10-03T20:00+03:00", "2026-01-02T20:00+02:00"
    following = await after(datetime.fromisoformat(summer).timestamp())
    assert following == datetime.fromisoformat(winter).timestamp()
