"""Playing over the socket, with no Discord."""

import asyncio

import pytest

from bot.rules.match import Terms
from bot.service import challenges, outbox, turns
from bot.service.kernel import taps
from bot.service.pairing import Offer
from bot.store import StorageError
from tests.support.engine import ALICE, BOB, CAFE, CAROL, until

MAKE_THE_FIVE = [[[8, 5]], [[6, 5]]]


@pytest.fixture(autouse=True)
async def _alice_to_move(engine, rig):
    rig((3, 1), (6, 5))
    # No front end but the page shows a turn.
    engine.service.listeners.outboxes.remove("notes")
    await engine.begin()


async def test_a_play_reaches_everyone_in_their_own_numbers(visit):
    alice, bob, carol = [await visit(person) for person in (ALICE, BOB, CAROL)]
    await alice.ask("play", taps=MAKE_THE_FIVE)
    for page, point, hops in (bob, 20, [[[17, 20]], [[19, 20]]]), (carol, 5, MAKE_THE_FIVE):
        state = await page.sent("state", lambda state: state["seq"] == alice.state["seq"])
        assert state["board"][point] == "ww"
        assert [happened["steps"] for happened in state["story"]] == [hops]
    assert bob.state["turn"]["choices"]


@pytest.mark.parametrize(
    "taps", [[], [[[8, 5]]], [[[24, 1]]], [[[8, 5]], [[8, 5]]], [*MAKE_THE_FIVE, [[6, 5]]]]
)
async def test_the_server_checks_a_play_again(engine, visit, taps):
    alice = await visit(ALICE)
    assert await alice.refusal("play", taps=taps)
    assert (await engine.match()).mover == 0


async def test_a_play_counts_once_though_sent_twice_from_two_tabs_and_a_turn_late(engine, visit):
    tabs = [await visit(ALICE), await visit(ALICE)]
    play = {"seq": tabs[0].state["seq"], "taps": [[[24, 21]], [[24, 23]]]}
    await asyncio.gather(*(tab.ask("play", **play) for tab in tabs * 2))
    await engine.play_any()
    seq = (await engine.match()).seq
    await tabs[0].ask("play", **play)
    assert (await engine.match()).seq == seq == play["seq"] + 4
    assert tabs[0].state["asked"]
    assert [tab.all("refused") for tab in tabs] == [[], []]


async def test_a_command_for_a_match_that_the_page_has_left_does_nothing(engine, visit):
    await engine.begin(ALICE, CAROL)
    alice = await visit(ALICE)
    await alice.ask("open", match=2)
    await alice.ask("resign", match=1)
    assert engine.sql("SELECT status FROM matches") == [("playing",), ("playing",)]


async def test_resigning_a_game_twice_costs_one_game(engine, visit):
    alice = await visit(ALICE)
    await alice.ask("resign", game=1)
    assert await alice.refusal("resign", game=1)
    assert alice.state["score"] == [0, 2]


async def test_each_page_has_its_own_players_name_and_score_first(visit):
    alice = await visit(ALICE)
    await alice.ask("resign", game=1)
    bob = await visit(BOB)
    for page, names, score in (alice, ["alice", "bob"], [0, 2]), (bob, ["bob", "alice"], [2, 0]):
        assert [page.state[key] for key in ("names", "score", "shownScore")] == [
            names,
            score,
            score,
        ]


async def test_resigning_a_game_that_there_never_was_does_not_resign_the_match(engine, visit):
    alice = await visit(ALICE)
    assert await alice.refusal("resign", game=0)
    assert (await engine.match()).status == "playing"


async def test_a_play_is_timed_for_the_hosts_metrics(visit, monkeypatch):
    alice, timed = await visit(ALICE), []
    monkeypatch.setattr(taps, "observers", [lambda front_end, _: timed.append(front_end)])
    await alice.ask("play", taps=MAKE_THE_FIVE)
    await until(lambda: timed)
    assert timed == ["board"]


async def test_a_play_that_cannot_be_saved_says_so_and_can_be_sent_again(
    engine, visit, errors, monkeypatch
):
    async def full_disk(*_):
        raise StorageError("The disk is full.")

    alice = await visit(ALICE)
    with monkeypatch.context() as patch:
        patch.setattr(turns, "play", full_disk)
        assert await alice.refusal("play", taps=MAKE_THE_FIVE)
    assert "disk is full" in errors.take()
    await alice.ask("play", taps=MAKE_THE_FIVE)
    assert (await engine.match()).mover == 1


async def test_an_illegal_try_is_explained_after_the_moves_so_far(visit):
    alice = await visit(ALICE)
    assert "13/12 is closed" in await alice.refusal("why", taps=[[[8, 5]]], source=13)


async def test_a_page_that_comes_back_is_told_only_what_it_missed(engine, visit):
    told = (await visit(CAROL)).state["told"]
    for _ in range(3):
        await engine.play_any()
    for had, missed in (told, 3), (told + 3, 0):
        assert len((await visit(CAROL, told=had)).state["story"]) == missed


async def test_only_the_movers_page_in_view_starts_the_clock(engine, visit):
    hidden = await visit(ALICE, visible=False)
    revision = hidden.state["revision"]
    for page in hidden, await visit(BOB), await visit(CAROL):
        await page.ask("seen", revision=revision)
    alice = await visit(ALICE)
    await alice.ask("seen", revision=revision - 1)
    assert (await engine.match()).unseen == "turn"
    assert not alice.state["pulse"]["clock"]["running"]

    await alice.ask("seen", revision=revision)
    assert (await engine.match()).unseen is None
    await hidden.sent("pulse", lambda pulse: pulse["clock"]["running"])


async def test_seeing_a_turn_again_wins_no_time(engine, visit):
    alice = await visit(ALICE)
    deadline = await outbox.shown(engine.service, 1, alice.state["revision"])
    await alice.ask("seen", revision=alice.state["revision"])
    assert (await engine.match()).deadline == deadline


async def test_the_opponent_is_here_while_any_of_their_pages_is_in_view(engine, visit):
    engine.sql("UPDATE matches SET black_acted_at = 0")
    alice = await visit(ALICE)
    assert not alice.state["pulse"]["here"][1]
    phone, laptop = await visit(BOB), await visit(BOB)
    await laptop.leave()
    await until(lambda: engine.site.pages.count == 2)
    await alice.settle()
    assert alice.all("pulse")[-1]["here"][1]
    await phone.ask("visible", visible=False)
    await alice.sent("pulse", lambda pulse: not pulse["here"][1])


async def test_a_page_learns_when_another_match_waits_for_its_person(engine, visit):
    bob = await visit(BOB)
    await engine.begin(CAROL, BOB)
    await engine.play_any(2)

    def is_listed(listed):
        waiting = {line["match"]: line["label"] for line in listed["matches"] if line["waiting"]}
        return waiting.get(2, "").startswith("#2 carol · Portes\u00a00–0 · your turn")

    await bob.sent("matches", is_listed)


async def test_a_finished_match_is_replayed_whole_even_for_a_watcher(engine, visit):
    await engine.play_any()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    carol = await visit(CAROL)
    await carol.ask("replay")
    story = (await carol.sent("replay"))["story"]
    assert [happened["kind"] for happened in story] == ["turn", "result"]


async def test_opening_the_page_counts_as_coming_to_a_live_match(engine, visit):
    offer = Offer(Terms(), "live", CAROL)
    match_id = await challenges.make(engine.service, CAFE, ALICE, offer)
    engine.sql("UPDATE matches SET white_acted_at = 0 WHERE id = ?", match_id)
    await challenges.accept(engine.service, match_id, CAROL, salt=1)
    carol = await visit(CAROL, match_id)
    assert carol.state["pulse"]["clock"] is None
    assert "when both players are here" in carol.state["turn"]["note"]
    await visit(ALICE, match_id)
    await carol.sent("state", lambda state: state["pulse"]["clock"])


async def test_a_match_can_be_aborted_from_the_page(visit):
    bob = await visit(BOB)
    assert bob.state["abortable"]
    await bob.ask("abort")
    state = await bob.sent("state", lambda state: state["ending"])
    assert state["ending"]["title"] == "bob aborted the match, so it has no result."
