"""Stepping through finished matches."""

from dataclasses import replace

from bot.service import turns
from bot.service.reviews import queueing, replays, verdicts
from bot.store.matches import House
from tests.support.asking import ALICE, BOB, CAFE, CAROL, DAVE

HERE = CAFE.guild_id


async def test_a_replay_has_each_turn_and_the_end_and_any_reviews_verdicts(
    world, alice_starts, fake_house
):
    await world.win(ALICE, BOB, length=1)
    match, frames = await world.do(replays.step_through, HERE, 1, CAROL.user_id)
    assert [frame.board.dice for frame in frames[:3]] == [(3, 1), (4, 2), (6, 5)]
    assert (len(frames), frames[-1].board.state.score) == (7, (2, 0))
    assert not any(map(verdicts.mistake_in, frames))
    await world.do(queueing.judged, match, CAROL.user_id)
    mistakes = [verdicts.mistake_in(frame) for frame in await world.do(replays.frames, match)]
    assert [bool(mistake) for mistake in mistakes] == [True] * 6 + [False]
    assert await world.do(verdicts.why, mistakes[0]) == (mistakes[0].turn.play, mistakes[0].best)
    sides = [verdicts.sides_for(match, person.user_id) for person in (ALICE, BOB, CAROL)]
    assert sides == [[0], [1], [0, 1]]
    assert verdicts.sides_for(replace(match, seats=(match.white, House("expert"))), 3) == [0]


async def test_history_has_pages_of_eight_with_the_latest_first(world, monkeypatch):
    async def page(number, person=BOB):
        found, has_more = await world.do(replays.past, HERE, person.user_id, number, asker=3)
        return [match.id for match in found], has_more

    for count in range(1, 10):
        await world.do(turns.resign, await world.begin(), BOB.user_id, game_number=None)
        assert await page(0) == (list(range(count, 0, -1))[:8], count > 8)
    assert (await page(1), await page(0, DAVE)) == (([1], False), ([], False))
    monkeypatch.setattr(replays, "PAGE_SIZE", 2)
    assert await page(3) == ([3, 2], True)


async def test_a_player_is_shown_their_own_mistakes_and_a_spectator_both_sides(world):
    match = await world.match(await world.begin())
    sides = [verdicts.sides_for(match, person.user_id) for person in (ALICE, BOB, CAROL)]
    assert sides == [[0], [1], [0, 1]]
