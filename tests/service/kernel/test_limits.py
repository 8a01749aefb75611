"""How often a person may ask for each costly thing."""

from functools import partial

import pytest

from bot.clock import DAY
from bot.rules import GAMES
from bot.rules.match import Terms
from bot.service import boards, challenges, exports, links, opponent, pairing
from bot.service.club import days_off, lobby
from bot.service.kernel.limits import Limit, Limits
from bot.service.pairing import Offer
from bot.service.practice import analysis, exercises, marking, puzzles
from bot.service.ratings import standings
from bot.service.reviews import replays, verdicts
from bot.service.tournaments import organising, showing
from bot.store.matches import House
from bot.store.seeks import Wish
from bot.store.standings import Ladder
from tests.support.asking import ALICE, BOB, CAFE, refused

HERE, ME, PORTES = CAFE.guild_id, ALICE.user_id, GAMES["portes"]
PUZZLE = exercises.puzzle("stock", 0, PORTES, PORTES.start, (3, 1))
STATED = {
    "banter": (4, 10),
    "board": (6, 10),
    "challenge": (20, 15),
    "hint": (6, 5),
    "invitation": (10, 600),
    "link": (10, 10),
    "plays": (10, 3),
    "record": (6, 10),
    "review": (30, 1),
    "share": (3, 60),
    "standings": (15, 3),
    "step": (200, 1),
    "study": (20, 2),
}


@pytest.mark.parametrize("what", STATED)
def test_so_many_at_once_and_then_one_every_so_often(what):
    (burst, every), now = STATED[what], 1000.0
    limits = Limits(clock=lambda: now)
    for _ in range(2):
        limits.spend(ME, what, count=burst)
        with refused("slow-down", seconds=every):
            limits.spend(ME, what)
        limits.spend(BOB.user_id, what)
        now += every - 0.25
        with refused("slow-down", seconds=1):
            limits.spend(ME, what)
        now += 0.25
        limits.spend(ME, what)
        now += DAY  # which saves up no more than the burst


async def test_each_costly_request_spends_its_limit_once(world, alice_starts, fake_house):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "none", House("expert")))
    await world.do(pairing.begin, 1, 1)
    running, over = await world.match(1), await world.match(await world.win())
    anywhere = lambda channel_id: True  # noqa: E731
    requests = [
        ("board", boards.call_up, running, ME, CAFE.channel_id),
        ("board", days_off.take, ME, 0),
        ("challenge", challenges.make, CAFE, ALICE, Offer(Terms())),
        ("challenge", challenges.rematch, over.id, ALICE),
        ("challenge", lobby.join, CAFE, ALICE, Wish(None, None, "daily", True), anywhere),
        ("hint", opponent.hint, 1, ME, running.seq),
        ("hint", analysis.analyse, ME, PORTES, PORTES.start, (5, 2)),
        ("link", links.issue, ME, CAFE, 1),
        ("link", links.issue_for_exercise, ALICE, CAFE, PUZZLE.code),
        ("record", exports.record_of, over, ME, ("alice", "bob")),
        ("record", exports.check, over, ME),
        ("review", verdicts.admit, HERE, over.id, ME),
        ("review", puzzles.next_for, HERE, ME, "portes"),
        ("review", marking.answer, CAFE, ALICE, PUZZLE, None),
        ("share", replays.to_share, HERE, over.id, ME),
        ("standings", standings.leaderboard, Ladder(HERE, 1), 0, ME),
        ("standings", partial(standings.stats, asker=ME), HERE, BOB.user_id, None),
        ("standings", partial(replays.past, asker=ME), HERE, BOB.user_id, 0),
        ("standings", lobby.look, HERE, ME, anywhere),
        ("standings", showing.latest, HERE, ME),
        ("standings", showing.look_at, HERE, 1, ME),
        ("step", replays.step_through, HERE, over.id, ME),
    ]
    await world.do(organising.create, CAFE, organising.Plan("Cup", "league", Terms(), "daily"))
    for what, *request in requests:
        world.service.limits = limits = Limits({what: Limit(burst=1, every=7)})
        await world.do(*request)
        with refused("slow-down", seconds=7):
            limits.spend(ME, what)


async def test_playing_is_never_limited(world):
    await world.begin()
    world.service.limits = Limits(dict.fromkeys(STATED, Limit(burst=0, every=60)))
    await world.play(turns_in_all=2)
    assert (await world.view()).board.state.chosen == (1, 1)
