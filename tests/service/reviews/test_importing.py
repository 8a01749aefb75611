"""Matches that people bring as files."""

from bot import records
from bot.clock import DAY, HOUR
from bot.rules.events import Forfeited, Opened
from bot.rules.match import Terms
from bot.service import access, exports, finding, privacy, sharing, turns
from bot.service.kernel.limits import Limit, Limits
from bot.service.reviews import importing, queueing, verdicts
from tests.support.asking import ALICE, BOB, CAROL, refused
from tests.support.games import SECRET
from tests.support.match_file import MATCH, to_length

ME = ALICE.user_id
TWO_TURNS = " 1 point match\n\n Game 1\n Maria : 0   Nikos : 0\n  1) 31: 13/9      42: 6/2 6/4\n"


async def bring(world, text=MATCH, person=ALICE):
    return await world.do(importing.bring, person, "el", text.encode())


def given_up(terms, events, secret=SECRET):
    """The record of a match that is resigned after these events."""
    return records.write(terms, [*events, Forfeited(0, "resigned-match")], ("a", "b"), secret, "1")


async def test_it_is_kept_once_as_a_private_finished_match_that_counts_for_nothing(world):
    match, *rest = await bring(world, MATCH.replace("Nikos", "N" * 33))
    assert rest == [("Maria", "N" * 32), True, None]
    assert (match.status, match.score, match.winner) == ("finished", (1, 0), None)
    assert (match.private, match.assisted, match.language) == (True, True, "el")
    assert (match.circle_id, match.server_id, match.channel_id) == (ME, None, 0)
    assert (match.side_of(ME), access.may_post(match, ME)) == (None, False)
    again = await bring(world)
    assert (again.match.id, again.is_new) == (match.id, False)
    assert (await bring(world, person=BOB)).is_new
    assert (await world.do(privacy.consequences, ME)).imports == 1


async def test_a_file_must_be_text_with_some_turns_but_not_too_many(world, monkeypatch):
    importing.admit(world.service, ME, 250_000)
    with refused("import-too-large", most=250):
        importing.admit(world.service, ME, 250_001)
    with refused("import-not-text"):
        await world.do(importing.bring, ALICE, "en", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with refused("import-empty"):
        await bring(world, given_up(Terms(), [Opened((6, 1))]))
    assert (importing.MOST_TURNS, importing.MOST_KEPT) == (3000, 50)
    monkeypatch.setattr(importing, "MOST_TURNS", 5)
    with refused("import-too-long", most=5):
        await bring(world)
    monkeypatch.setattr(importing, "MOST_TURNS", 6)
    assert (await bring(world)).is_new


async def test_ten_may_be_brought_in_any_day(world):
    first_at = world.time
    for length in range(3, 13):
        await bring(world, to_length(length))
        world.time += HOUR
    world.time = first_at + DAY - 1
    with refused("import-too-many", most=10, time=first_at + DAY):
        await bring(world)
    assert not (await bring(world, to_length(3))).is_new
    world.time += 1
    assert (await bring(world)).is_new


async def test_one_too_many_takes_the_place_of_the_oldest(world, monkeypatch):
    monkeypatch.setattr(importing, "MOST_KEPT", 3)
    displaced = [(await bring(world, to_length(length))).displaced for length in range(3, 8)]
    assert displaced == [None, None, None, 1, 2]
    with refused("import-gone"):
        await world.do(importing.take_side, 2, ME, 0)
    assert (await world.do(importing.take_side, 4, ME, 0)).terms.length == 6


async def test_its_owner_takes_a_side_and_changing_it_undoes_the_review(world, fake_house):
    await bring(world, TWO_TURNS)
    with refused("import-gone"):
        await world.do(importing.take_side, 1, BOB.user_id, 0)
    world.service.limits = Limits({"record": Limit(burst=1, every=60)})
    for side, names in (1, ["Maria", "alice"]), (0, ["alice", "Nikos"]):
        match = await world.do(importing.take_side, 1, ME, side)
        assert [player.name for player in (await world.match()).players] == names
        assert not await world.do(verdicts.is_stored, 1)
        await world.do(queueing.judged, match, ME)
        assert await world.do(importing.take_side, 1, ME, side) == match
        assert await world.do(verdicts.is_stored, 1)
    with refused("import-in-review"), queueing.admitted(world.service, ME):
        await world.do(importing.take_side, 1, ME, 1)
    async with world.service.study.matches(1):
        with refused("import-in-review"):
            await world.do(importing.take_side, 1, ME, 1)
    with refused("slow-down"):
        await world.do(importing.take_side, 1, ME, 1)


async def test_it_has_no_record_or_link_and_is_not_the_last_match_played(world):
    await bring(world)
    match = await world.do(importing.take_side, 1, ME, 0)
    with refused("imported-no-record"):
        await world.do(exports.check, match, ME)
    with refused("imported-is-private"):
        await world.do(sharing.choose, 1, ME, linked=True)
    with refused("none-finished"):
        await world.do(finding.last_played, ME)
    for _ in range(2):
        world.time += 1
        match_id = await world.begin()
        await world.do(turns.resign, match_id, BOB.user_id, game_number=None)
    assert (await world.do(finding.last_played, ME)).id == match_id


async def test_a_file_may_not_hold_ones_own_waiting_turn_after_the_sixth_of_a_game(world):
    await world.begin(game="backgammon", length=1)
    await world.play(turns_in_all=5)

    async def with_the_waiting_turn():
        match, state = await world.service.read(1)
        events = [*await world.service.events_of(match)]
        events.append(turns.complete(state, (state.turn().plays()[0].steps,)))
        [(secret,)] = world.sql("SELECT secret FROM matches WHERE id = 1")
        return given_up(match.terms, events, secret)

    assert (await bring(world, await with_the_waiting_turn())).is_new
    await world.play()
    with refused("import-in-play", id="1"):
        await bring(world, await with_the_waiting_turn())
    assert (await bring(world, await with_the_waiting_turn(), CAROL)).is_new
