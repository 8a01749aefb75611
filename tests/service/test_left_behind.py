"""A match whose place is lost, and which one player has brought somewhere else."""

import pytest

from bot.clock import ARRIVAL, DAY, HOUR, IDLE_LIMIT, MINUTE
from bot.locales import words_for
from bot.rules.match import Terms
from bot.service import boards, clocks, turns
from bot.service.postings import Postings
from bot.service.tournaments import entering, organising, showing
from bot.telling.labels import label
from tests.support.engine import ALICE, BOB, CAFE

LOUNGE = 555


async def bring_elsewhere(world, by):
    postings = Postings(world.service)
    world.lost.add(CAFE.channel_id)
    await postings.note_place_lost(CAFE.channel_id, None)
    await postings.note_board(1, LOUNGE, 1, None)
    await postings.note_taken_away(1, by.user_id)
    await world.settle()


async def final(world, clock):
    """Alice is the better seed, and is to move."""
    await world.do(organising.create, CAFE, organising.Plan("Cup", "knockout", Terms(), clock))
    for person in ALICE, BOB:
        await world.do(entering.join, CAFE.guild_id, 1, person)
    await world.do(organising.start, CAFE.guild_id, 1, ALICE)
    if clock == "live":
        await world.do(entering.join, CAFE.guild_id, 1, BOB)
        await world.do(organising.close_check_in, CAFE.guild_id, 1)
        for person in ALICE, BOB:
            await world.do(clocks.arrive, 1, person.user_id)


@pytest.fixture(autouse=True)
def _alice_to_move(rig):
    rig((3, 1), (4, 2), (6, 5), (2, 1))


async def test_the_other_players_clock_waits_and_the_match_ends_with_no_result(world):
    await world.begin(clock="live")
    await bring_elsewhere(world, by=BOB)
    await world.wait(IDLE_LIMIT - 1)
    assert (await world.view()).board.state.results == ()
    await world.wait(1)
    assert (await world.match()).status == "abandoned"


@pytest.mark.parametrize("act", ["play", "draft", "board", "arrive"])
async def test_any_act_ends_the_exemption(world, act):
    await world.begin(clock="live")
    await bring_elsewhere(world, by=BOB)
    await world.wait(HOUR)
    match = await world.match()
    if act == "play":
        await world.play(turns_in_all=2)
    elif act == "draft":
        await world.do(turns.draft, 1, ALICE.user_id, match.seq, [[(8, 5)]])
    elif act == "board":
        await world.do(boards.call_up, match, ALICE.user_id, place=777)
    else:
        await world.do(clocks.arrive, 1, ALICE.user_id)
    await world.wait(2 * MINUTE)
    [result] = (await world.view()).board.state.results
    assert (result.cause, result.winner) == ("clock", 1)


async def test_the_acts_of_whoever_brought_it_do_not(world):
    await world.begin(clock="live")
    await bring_elsewhere(world, by=ALICE)
    await world.play()
    await world.wait(DAY)
    assert (await world.view()).board.state.results == ()


@pytest.mark.parametrize(
    ("clock", "time"), [("live", ARRIVAL), ("daily", 2 * DAY), ("none", 10 * DAY)]
)
async def test_in_a_tournament_silence_is_a_no_show(world, clock, time):
    await final(world, clock)
    await world.play(turns_in_all=2)
    await world.wait(MINUTE)
    await bring_elsewhere(world, by=BOB)
    await world.wait(time - 1)
    assert "your turn · 1 min left" in label(words_for("en"), await world.match(), 1, world.time)
    assert (await world.match()).status == "playing"
    await world.wait(1)
    cup = await showing.of(world.service, 1)
    assert [entrant.out for entrant in cup.entrants] == ["absent", None]
    assert (cup.fixtures[0].outcome, cup.podium[0].player.name) == ("walkover", "bob")


async def test_so_it_is_where_nobody_brings_the_match_back(world):
    await final(world, "daily")
    world.lost.add(CAFE.channel_id)
    await Postings(world.service).note_place_lost(CAFE.channel_id, None)
    await world.wait(IDLE_LIMIT)
    assert [e.player.name for e in (await showing.of(world.service, 1)).podium] == ["bob"]
