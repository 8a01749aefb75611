"""No member can take more than their share, and nobody is kept from moving."""

import asyncio

import pytest

from bot.clock import MINUTE
from bot.rules.match import Terms
from bot.service import pairing
from bot.service.kernel.limits import LIMITS
from bot.service.reviews import judging, queueing
from cogs.screens import reviews
from tests.support.cafe import answer, labels, moves, private
from tests.support.coached import slips


async def finished_matches(cafe, count):
    for _ in range(count):
        match_id = await cafe.start()
        await cafe.tap_turn(match_id)
        await cafe.resign(cafe.bob, match_id)


async def test_board_is_limited_for_one_person_and_says_when_to_try_again(cafe):
    await cafe.start()
    mover, waiter, place = await cafe.mover(), await cafe.waiter(), await cafe.place()
    for _ in range(LIMITS["board"].burst):
        assert moves(answer(await waiter.slash(place, "board")))
    assert private(await waiter.slash(place, "board")).endswith("Try again in 10 seconds.")
    assert moves(answer(await mover.slash(place, "board")))
    await cafe.env.advance_time(10)
    assert moves(answer(await waiter.slash(place, "board")))


async def test_move_taps_are_never_limited(cafe, rig):
    rig((3, 1))
    await cafe.start()
    board = await cafe.board()
    for label in ("8/5", "Undo") * 25:
        await cafe.alice.click(board, label=label)
        assert ("So far" in cafe.now(board).content) == (label == "8/5")


@pytest.mark.parametrize(
    ("limit", "command"),
    [("hint", "hint"), ("record", "export"), ("review", "review"), ("standings", "leaderboard")],
)
async def test_each_costly_command_has_its_limit(cafe, limit, command):
    await cafe.quick_match(cafe.alice, cafe.bob)
    await cafe.command(cafe.alice, "play")
    cafe.sql("UPDATE matches SET assisted = 1 WHERE id = 2")
    await cafe.restart()
    said = [
        answer(await cafe.command(cafe.alice, command)).content
        for _ in range(LIMITS[limit].burst + 1)
    ]
    assert ["Try again in" in text for text in said] == [False] * LIMITS[limit].burst + [True]


async def test_hints_do_not_count_as_a_queue_for_the_house(cafe):
    for member in (cafe.alice, cafe.bob, cafe.carol):
        await cafe.command(member, "play")
    worker, queues = cafe.service.house_worker, []
    submit = worker._executor.submit
    worker._executor.submit = lambda job: queues.append(worker.waiting) or submit(job)
    asked = {m: await cafe.command(m, "hint") for m in (cafe.alice, cafe.bob, cafe.carol)}
    await cafe.together(*(m.click(asked[m].response, label="Show the hint") for m in asked))
    assert queues == [0, 0, 0]


async def test_a_reviews_chart_is_drawn_once_however_often_it_is_shown(cafe, rig, monkeypatch):
    await slips(cafe, rig)
    made, summary = [], reviews.summary
    monkeypatch.setattr(reviews, "summary", lambda *args: made.append(args) or summary(*args))
    opened = await cafe.command(cafe.alice, "review")
    for label in ("Worst decisions", "Summary") * 3:
        await cafe.alice.click(opened.response, label=label)
    await cafe.command(cafe.bob, "review")
    assert len(made) == 1


@pytest.fixture
def slow_judge(monkeypatch):
    """Makes each review take so many minutes, and lists the matches in the order judged."""
    judge, order = judging.judge, []

    def arrange(minutes):
        async def slowly(service, match, progress):
            order.append(match.id)
            await asyncio.sleep(minutes * MINUTE)
            await judge(service, match, progress)

        monkeypatch.setattr(judging, "judge", slowly)
        return order

    return arrange


@pytest.mark.slow
async def test_a_members_second_review_waits_for_other_peoples_first(cafe, slow_judge):
    await finished_matches(cafe, 4)
    order = slow_judge(minutes=0)
    asked = [(cafe.alice, "1"), (cafe.alice, "2"), (cafe.alice, "3"), (cafe.bob, "4")]
    results = await cafe.together(*(cafe.command(m, "review", match=n) for m, n in asked))
    assert order == [1, 4, 2]
    assert "already waiting for 2 reviews" in private(results[2])
    assert ["Review of match" in private(result) for result in results].count(True) == 3


async def test_the_queue_of_reviews_is_bounded(cafe, monkeypatch):
    monkeypatch.setattr(queueing, "MOST_IN_ALL", 2)
    await finished_matches(cafe, 1)
    members = cafe.alice, cafe.bob, cafe.carol
    *_, last = await cafe.together(*(cafe.command(m, "review", match="1") for m in members))
    assert "Try again in a few minutes" in private(last)


@pytest.mark.slow
async def test_a_review_that_outlasts_its_command_is_announced_in_the_channel(cafe, slow_judge):
    await finished_matches(cafe, 1)
    slow_judge(minutes=13.5)
    asked = await cafe.command(cafe.carol, "review", match="1")
    await cafe.env.advance_time(20 * MINUTE)
    assert "I will tell you in this channel" in private(asked)
    assert cafe.pings() == [cafe.carol.id]
    assert "Review of match 1" in private(
        await cafe.carol.click(cafe.channel.last_message, label="Review")
    )


async def test_so_is_one_that_a_restart_cut_short(cafe, slow_judge):
    await finished_matches(cafe, 1)
    slow_judge(minutes=5)
    await cafe.command(cafe.carol, "review", match="1")
    await cafe.restart(crash=True)
    await cafe.env.advance_time(6 * MINUTE)
    assert "review of match 1 is ready" in cafe.channel.last_message.content
    assert cafe.sql("SELECT * FROM review_requests") == []


async def test_a_name_that_is_forgotten_during_a_review_is_not_in_it(cafe, slow_judge):
    await finished_matches(cafe, 1)
    slow_judge(minutes=1)
    asked = await cafe.command(cafe.alice, "review")
    await cafe.bob.click((await cafe.command(cafe.bob, "forget")).response, label="Forget me")
    await cafe.env.advance_time(2 * MINUTE)
    assert "Former player" in private(asked)
    assert "bob" not in private(asked)


async def test_pairings_pass_the_cap_and_the_picker_takes_them_all(cafe):
    async def pair_all(service):
        venue = pairing.Venue(cafe.guild.id, cafe.channel.id, "en")
        async with service.change() as change:
            for rival in rivals:
                offer = pairing.Offer(Terms(), "daily", pairing.Person(rival.id, rival.name))
                await pairing.pair(change, venue, pairing.Person(cafe.alice.id, "alice"), offer)

    rivals = [cafe.join(f"rival{number}") for number in range(17)]
    await cafe.call(pair_all)
    assert len(cafe.channel.threads) == 17
    assert moves(await cafe.board(17))

    asked, offered = await cafe.command(cafe.alice, "resign"), set()
    for _ in range(5):
        offered |= set(labels(asked.response))
        await cafe.alice.click(asked.response, label="More matches")
    assert len(offered - {"More matches"}) == 17
    listed = private(await cafe.command(cafe.alice, "matches")).splitlines()
    assert listed[-1] == f"… and {18 - len(listed)} more."
