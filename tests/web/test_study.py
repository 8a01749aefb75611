"""The best plays and the cost of one's own, at a step of a replay or in a position of /analyse."""

import pytest

from bot import house
from bot.house import Score
from bot.service.kernel.limits import LIMITS
from bot.service.practice import studying
from bot.web.assets import Assets
from tests.support.cafe import answer, buttons
from tests.support.coached import ALICES, PORTES, slips
from tests.web.client import key_in

BEST_31, PLAYED_31 = [[[8, 5]], [[6, 5]]], [[[13, 10], [10, 9]]]


async def asks(page, kind, step=0, **fields):
    ticket = len(page.messages)
    await page.ask(kind, step=step, ticket=ticket, **fields)
    return await page.sent(kind, lambda message: message["ticket"] == ticket)


async def is_refused(page, kind, **fields):
    page.messages[:] = [message for message in page.messages if message["type"] != "refused"]
    await page.ask(kind, **{"step": 0, "ticket": 1} | fields)
    return (await page.sent("refused"))["text"]


@pytest.fixture
async def replayed(cafe, rig, clients):
    await slips(cafe, rig)
    listed = await cafe.command(cafe.alice, "history")
    opened = await cafe.alice.click(listed.response, label="#1")
    link = await cafe.alice.click(opened.response, label="Open board")
    return await clients.with_key(key_in(buttons(answer(link))[0].url))


@pytest.fixture
async def analysed(cafe, clients):
    asked = await cafe.command(cafe.alice, "analyse", position="start", dice="3-1")
    link = await cafe.alice.click(asked.response, label="Open board")
    return await clients.with_key(key_in(buttons(answer(link))[0].url))


async def test_the_best_plays_and_ones_own_agree_with_the_review_even_before_it_is_made(replayed):
    early = await asks(replayed, "best")
    await replayed.ask("replay")
    remarks = (await replayed.sent("review"))["steps"]
    for step in range(3):
        plays = (await asks(replayed, "best", step))["plays"]
        [made] = [each for each in plays if each["played"]]
        said = f"cost {made['loss']} points. Best: {plays[0]['play']}."
        assert remarks[step]["text"].endswith(said)
        assert made["severity"] == remarks[step]["severity"] > 0
        assert [each["loss"] for each in plays] == sorted(each["loss"] for each in plays)
        assert len(plays) == 5
    assert (await asks(replayed, "best"))["plays"] == early["plays"]
    again = await asks(replayed, "cost", taps=PLAYED_31)
    assert f"cost {again['own']['loss']} points" in remarks[0]["text"]
    assert "makes point 5" in again["notes"]
    assert "is the best play" in (await asks(replayed, "cost", taps=BEST_31))["outcome"]
    unlisted = await asks(replayed, "cost", taps=[[[6, 3]], [[8, 7]]])
    assert unlisted["own"]["severity"] == 3


async def test_a_step_is_judged_at_the_matchs_score(cafe, rig):
    await slips(cafe, rig, length=1)
    question = await studying.at_step(cafe.service, 1, cafe.alice.id, 0)
    top = (await studying.best(cafe.service, cafe.alice.id, question))[0].candidate
    assert top.value == pytest.approx(2 * top.win - 1, abs=1e-4), "a gammon is worth no more"


async def test_the_far_sides_plays_are_written_and_drawn_in_the_viewers_numbers(replayed):
    best = (await asks(replayed, "best", 1))["plays"][0]
    assert best["play"] == "17/21 19/21"
    assert {(arrow["from"], arrow["to"]) for arrow in best["arrows"]} == {(17, 21), (19, 21)}


async def test_only_a_turn_of_a_finished_match_and_a_legal_play_are_judged(replayed):
    for step in 3, 4:
        assert "match" in await is_refused(replayed, "best", step=step)
    assert await is_refused(replayed, "cost", taps=[[[8, 5]]])
    assert "closed" in await is_refused(replayed, "hindrance", taps=[], source=13, target=12)
    assert replayed.all("best") == replayed.all("cost") == []


async def test_nothing_of_a_running_match_is_studied(cafe, open_board):
    await cafe.start()
    page = await open_board(cafe.alice)
    for kind in "best", "choices", "cost":
        assert "not been played" in await is_refused(page, kind, taps=BEST_31)


async def test_analyse_opens_its_position_even_while_a_match_waits_at_the_start(
    cafe, rig, analysed
):
    assert analysed.state["exercise"]["title"] == "Analysis · Portes"
    assert (await asks(analysed, "best"))["plays"][0]["play"] == "8/5 6/5"
    rig((3, 1))
    await cafe.start()
    assert "is the best play" in (await asks(analysed, "cost", taps=BEST_31))["outcome"]


async def test_an_analysed_position_keeps_its_side_and_score_on_the_page(cafe, clients):
    line = "start · 3-1 · Black · needs 1:1"
    asked = await cafe.command(cafe.alice, "analyse", position=line)
    link = await cafe.alice.click(asked.response, label="Open board")
    page = await clients.with_key(key_in(buttons(answer(link))[0].url))
    assert (page.state["colour"], page.state["names"]) == (
        "b",
        ["Black, needs 1", "White, needs 1"],
    )
    assert "White needs 1, Black 1" in (await page.sent("replay"))["story"][0]["text"]
    assert (await asks(page, "best"))["basis"] == "At this score"
    second = (await asks(page, "best"))["plays"][1]
    at_score = house.best_plays(PORTES, PORTES.start, (3, 1), Score(1, 1), count=5)
    assert float(second["loss"]) == pytest.approx(at_score[0].value - at_score[1].value, abs=1e-3)


async def test_a_replays_step_is_refused_while_its_position_waits_elsewhere(cafe, rig, replayed):
    rig((3, 1), (4, 2))
    match_id = await cafe.start()
    await cafe.alice.slash(await cafe.place(match_id), "move", play=ALICES[0])
    for kind in "best", "cost":
        assert "running match" in await is_refused(
            replayed, kind, step=1, taps=[[[8, 4]], [[6, 4]]]
        )


async def test_study_has_its_own_limit(cafe, analysed):
    cafe.service.limits.spend(cafe.alice.id, "study", LIMITS["study"].burst)
    assert "second" in await is_refused(analysed, "best")


async def test_the_summary_says_how_a_forfeited_match_ended(replayed):
    await replayed.ask("replay")
    assert "In game 1, bob resigned the match." in (await replayed.sent("review"))["summary"]


def test_the_whole_page_is_at_most_100_kb_compressed():
    assets = Assets()
    assert sum(len(each.compressed) for each in (assets.page, *assets.files.values())) <= 100_000
