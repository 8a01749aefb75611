"""A match runs by itself, whoever shows it."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from bot.rules import IllegalPlayError, Step
from bot.rules.events import Forfeited, Played
from bot.rules.match import Terms
from bot.service import Refusal, challenges, opponent, pairing, turns
from bot.service.pairing import Offer
from bot.store.matches import Anyone, House
from tests.support.engine import ALICE, BOB, CAFE, CAROL, Person, until


def test_a_whole_match_with_the_house_and_a_clock_needs_no_discord(tmp_path):
    command = [sys.executable, "-m", "tests.support.lone_match", str(tmp_path / "portes.db")]
    output = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2], timeout=120)
    assert output == "borne-off clock clock-twice\n2 reminders\n"


async def test_a_play_that_does_not_fit_the_roll_is_not_stored(engine, rig):
    rig((5, 1))
    await engine.begin()
    seq = (await engine.match()).seq
    for moves in ([(24, 1)], [(13, 8)], [(13, 8), (6, 5), (6, 5)]):
        with pytest.raises(IllegalPlayError):
            await turns.play(engine.service, 1, ALICE.user_id, seq, moves)
    with pytest.raises(IllegalPlayError):
        async with engine.service.table(1) as table:
            await table.commit(Played((Step(24, 1),)))
    assert engine.sql("SELECT max(seq) FROM events") == [(seq,)]


async def test_a_view_has_the_dice_secret_only_once_the_match_is_over(engine):
    await engine.begin()
    [(secret,)] = engine.sql("SELECT secret FROM matches")
    assert (await engine.match()).secret == ""
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    assert (await engine.match()).secret == secret


async def test_a_clock_starts_only_when_a_front_end_has_shown_the_turn(engine, quick_clock):
    deliver, may_show = engine.deliver, asyncio.Event()

    async def when_allowed(match_id):
        if match_id == 1:
            await may_show.wait()
        await deliver(match_id)

    engine.deliver = when_allowed
    await engine.begin(length=1)
    await engine.begin(length=1)
    await engine.reaches(2, status="finished")
    assert ((await engine.match(1)).status, (await engine.match(1)).reminded) == ("playing", False)
    may_show.set()
    await engine.reaches(1, status="finished")


async def test_news_that_was_not_delivered_is_offered_again(engine, quick_clock, errors):
    deliver, attempts = engine.deliver, []

    async def fail_twice(match_id):
        attempts.append(match_id)
        if len(attempts) < 3:
            raise RuntimeError("out of coffee")
        await deliver(match_id)

    engine.deliver = fail_twice
    await engine.begin(clock="daily")
    await until(lambda: not engine.sql("SELECT * FROM jobs WHERE kind = 'notes'"))
    assert (len(attempts), errors.take().count("notes job")) == (3, 2)


async def test_a_job_never_runs_twice_at_once_and_skips_to_the_newest_news(engine):
    deliver, may_end, busy = engine.deliver, asyncio.Event(), []

    async def slowly(match_id):
        busy.append(match_id)
        await deliver(match_id)
        await may_end.wait()

    engine.deliver = slowly
    await engine.begin(clock="daily")
    await until(lambda: engine.shown)
    for _ in range(3):
        await engine.play_any()
    assert busy == [1]
    may_end.set()
    await engine.reaches(unseen=None)
    assert [view.match.revision for view in engine.shown] == [1, 4]


async def test_a_player_can_resign_while_the_house_thinks(engine, rig, monkeypatch):
    rig((3, 1), opening=(1, 6))
    run, thinking, may_answer = engine.service.house_worker.run, asyncio.Event(), asyncio.Event()

    async def slowly(job):
        thinking.set()
        await may_answer.wait()
        return await run(job)

    monkeypatch.setattr(engine.service.house_worker, "run", slowly)
    await challenges.make(engine.service, CAFE, ALICE, Offer(Terms(), opponent=House("expert")))
    await pairing.begin(engine.service, 1, salt=1)
    await thinking.wait()
    await turns.resign(engine.service, 1, ALICE.user_id, game_number=None)
    may_answer.set()
    await opponent.replied(engine.service, 1)
    assert engine.sql("SELECT kind FROM events") == [("opened",), ("rolled",), ("forfeited",)]


async def test_others_hear_of_a_matchs_end_in_the_same_transaction(engine):
    async def next_round(change, match, state):
        await pairing.pair(change, CAFE, CAROL, Offer(match.terms, opponent=ALICE))
        if state.winner == 1:
            raise RuntimeError("out of coffee")

    engine.service.listeners.finishers.append(next_round)
    await engine.begin()
    with pytest.raises(RuntimeError):
        await turns.resign(engine.service, 1, ALICE.user_id, game_number=None)
    assert engine.sql("SELECT status FROM matches") == [("playing",)]
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    assert engine.sql("SELECT status FROM matches") == [("finished",), ("paired",)]


async def test_the_cap_holds_against_two_accepts_at_once(engine):
    for number in range(challenges.MOST_OPEN - 1):
        await engine.begin(Person(50 + number, "rival"), ALICE)
    offer = Offer(Terms(), opponent=Anyone())
    offers = [await challenges.make(engine.service, CAFE, who, offer) for who in (BOB, CAROL)]
    accepts = (challenges.accept(engine.service, match_id, ALICE, 1) for match_id in offers)
    first, second = await asyncio.gather(*accepts, return_exceptions=True)
    assert (first, second.reason) == (None, "too-many")


async def test_a_backlog_is_started_a_batch_at_a_time(engine):
    started = []

    async def note(subject):
        started.append(subject)

    engine.service.scheduler.handlers["chore"] = note
    async with engine.service.change() as change:
        for subject in range(25):
            change.plan("chore", subject, change.now)
    await asyncio.sleep(0)
    assert len(started) == 10
    await until(lambda: not engine.sql("SELECT * FROM jobs"))
    assert sorted(started) == list(range(25))


async def test_a_script_for_the_first_release_can_still_drive_a_table(engine, rig):
    rig((3, 1))
    await challenges.make(engine.service, CAFE, ALICE, Offer(Terms(), "daily", BOB))
    async with engine.service.table(1) as table:
        await table.commit(salt="7")
        await table.commit(Played(table.state.turn().plays()[0].steps), white_acted_at=5)
        await table.amend(owed=None, failures=0, board_id=9, assisted=True)
        assert (table.match.mover, table.match.unseen, table.match.assisted) == (1, None, True)
        await table.commit(Forfeited(1, "resigned-match"))
    assert (await engine.service.state_of(table.match)).winner == 0
    assert engine.sql("SELECT board_id FROM postings") == [(9,)]
    with pytest.raises(Refusal, match="no-such-match"):
        async with engine.service.table(2):
            pass
