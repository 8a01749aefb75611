"""Playing, resigning and aborting."""

import pytest

from bot.clock import DAY, MINUTE
from bot.rules import IllegalPlayError, Step
from bot.rules.match import Terms
from bot.service import challenges, pairing, turns
from bot.service.pairing import Offer
from bot.store.matches import House
from tests.support.asking import ALICE, BOB, CAFE, CAROL, refused

pytestmark = pytest.mark.usefixtures("alice_starts")
SEQ = 2
"""After the opening dice and Alice's 3-1."""


async def last_play(world):
    return str((await world.view()).board.state.log[-1].play)


async def test_only_the_mover_plays_and_only_on_the_present_board(world):
    await world.begin()
    for person, seq, reason in [
        (CAROL, SEQ, "not-playing"),
        (BOB, SEQ, "not-your-turn"),
        (ALICE, SEQ - 1, "old-board"),
        (ALICE, SEQ + 1, "old-board"),
    ]:
        with refused(reason):
            await world.do(turns.play, 1, person.user_id, seq, [(8, 5), (6, 5)])
    await world.play()
    with refused("not-your-turn"):
        await world.do(turns.play, 1, ALICE.user_id, SEQ + 2, [(8, 4), (6, 4)])
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    with refused("match-over"):
        await world.do(turns.play, 1, BOB.user_id, SEQ + 2, [(8, 4), (6, 4)])


async def test_a_draft_is_shown_everywhere_for_that_turn_alone(world):
    await world.begin()
    board = (await world.do(turns.draft, 1, ALICE.user_id, SEQ, [[(8, 5)]])).board
    assert board == (await world.view()).board
    assert (board.draft, board.dice, board.unplayed) == ([Step(8, 5)], (3, 1), (1,))
    with pytest.raises(IllegalPlayError):
        await world.do(turns.draft, 1, ALICE.user_id, SEQ, [[(13, 12)]])
    await world.play()
    assert (await world.view()).board.taps == ()


@pytest.mark.parametrize(("text", "play"), [("6/5", "8/5 6/5"), ("13/9", "13/9")])
async def test_typing_finishes_a_draft_unless_it_is_a_whole_play(world, text, play):
    await world.begin()
    await world.do(turns.draft, 1, ALICE.user_id, SEQ, [[(8, 5)]])
    await world.do(turns.play_text, 1, ALICE.user_id, SEQ, text)
    assert await last_play(world) == play


async def test_a_typed_play_that_fits_neither_way_gets_the_likelier_cause(world):
    await world.begin()

    async def cause(text):
        with pytest.raises(IllegalPlayError) as raised:
            await world.do(turns.play_text, 1, ALICE.user_id, SEQ, text)
        return raised.value.cause

    assert await cause("6/5") == "incomplete"
    await world.do(turns.draft, 1, ALICE.user_id, SEQ, [[(8, 5)]])
    assert await cause("42: 6/5") == "other-roll"
    assert await cause("13/10") == await cause("5/2") == "wrong-dice"
    assert await cause("14/13") == "no-checker"
    assert await cause("5/off") == "not-home"
    assert await cause("13/12 13/10") == "closed"
    assert (await world.do(turns.explain, 1, 1, SEQ, [(8, 5)], (13, 12))).cause == "closed"


async def test_resigning_a_game_gives_up_that_one_and_no_later_one(world):
    await world.begin()
    assert turns.resignation_cost(await world.view(), BOB.user_id) == 2
    await world.do(turns.resign, 1, BOB.user_id, game_number=1)
    with refused("game-over"):
        await world.do(turns.resign, 1, BOB.user_id, game_number=1)
    match = await world.match()
    assert (match.status, match.score) == ("playing", (2, 0))


async def test_a_match_can_be_aborted_until_both_have_played(world):
    for match_id, plays in (await world.begin(), 1), (await world.begin(), 2):
        await world.play(match_id, plays)
    await world.do(turns.abort, 1, BOB.user_id)
    match = await world.match()
    assert (match.status, match.aborted_by, match.winner) == ("aborted", 1, None)
    board = (await world.view()).board
    assert (board.stopped, board.turn, turns.is_abortable(match, board.state)) == (
        True,
        None,
        False,
    )
    assert world.sql("SELECT * FROM results") == []
    with refused("no-abort"):
        await world.do(turns.abort, 2, BOB.user_id)


async def use_up_aborts(world, person):
    for _ in range(3):
        await world.do(turns.abort, await world.begin(), person.user_id)


async def test_each_person_has_three_aborts_in_any_day(world):
    await use_up_aborts(world, ALICE)
    await world.do(turns.abort, await world.begin(), BOB.user_id)
    match_id = await world.begin()
    await world.wait(DAY - 1)
    with refused("no-aborts-left", most=3):
        await world.do(turns.abort, match_id, ALICE.user_id)
    await world.wait(1)
    await world.do(turns.abort, match_id, ALICE.user_id)


async def test_leaving_the_house_or_someone_who_has_not_come_is_free(world):
    await use_up_aborts(world, BOB)
    await world.do(challenges.make, CAFE, BOB, Offer(Terms(), "none", House("expert")))
    await world.do(pairing.begin, 4, 1)
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
    await world.wait(2 * MINUTE)
    await world.do(challenges.accept, 5, BOB, 1)
    for match_id in 4, 5:
        await world.do(turns.abort, match_id, BOB.user_id)
        assert (await world.match(match_id)).status == "aborted"


async def test_resigning_is_asked_again_once_the_match_has_become_rated(world, alice_starts):
    async def at_stake():
        return turns.at_stake(*await world.service.read(1), 1)

    await world.begin()
    shown = await at_stake()
    assert shown == (1, 2, False)
    await world.play_until(1, each_has_chosen=3)
    with refused("stakes-changed"):
        await world.do(turns.resign, 1, BOB.user_id, game_number=1, shown=shown)
    await world.do(turns.resign, 1, BOB.user_id, game_number=1, shown=await at_stake())
    assert await at_stake() == (2, 2, True)


async def test_a_draft_is_saved_at_once_only_if_it_is_whole_and_on_a_live_matchs_buttons(
    world, alice_starts
):
    whole = [[(8, 5)], [(6, 5)]]
    for clock, taps, by, is_saved in [
        ("live", whole, None, True),
        ("live", whole[:1], None, False),
        ("live", whole, "a page", False),
        ("daily", whole, None, False),
    ]:
        match_id = await world.begin(clock=clock)
        await world.do(turns.draft, match_id, ALICE.user_id, 2, taps, by=by)
        assert bool((await world.match(match_id)).draft) == is_saved


async def test_a_play_waits_for_the_disk_and_showing_it_does_not(world, alice_starts, monkeypatch):
    await world.begin()
    transaction, waits = world.service.db.transaction, []

    def noting(*, durable):
        waits.append(durable)
        return transaction(durable=durable)

    with monkeypatch.context() as patch:
        patch.setattr(world.service.db, "transaction", noting)
        await world.play()
    assert (waits[0], set(waits[1:])) == (True, {False})


async def test_a_move_that_is_not_offered_is_explained_after_the_draft(world, alice_starts):
    await world.begin()
    for draft, cause in ([], "closed"), ([(6, 5)], "wrong-dice"), ([(8, 5), (6, 5)], "wrong-dice"):
        assert (await world.do(turns.explain, 1, ALICE.user_id, 2, draft, (13, 12))).cause == cause
    assert turns.resignation_cost(await world.view(), BOB.user_id) == 2
