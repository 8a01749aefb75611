"""The page and the message in Discord, which show one match."""

from dataclasses import replace

import pytest

from bot.service import links
from bot.service.kernel import timing
from tests.support.cafe import answer, buttons, labels, moves, private
from tests.support.engine import until
from tests.web.client import address_for, key_in, play_by_buttons


@pytest.fixture(autouse=True)
def _alice_starts(rig):
    rig((3, 1), (6, 5), (4, 2), (5, 3), (2, 1))


def writes(cafe):
    """How often a message has been posted or edited, other than in answer to a tap."""
    sent = (r for r in cafe.env.http_requests if r.method in ("POST", "PATCH"))
    return sum("/channels/" in request.path and "/messages" in request.path for request in sent)


async def wait(cafe, seconds, *pages):
    """Let time pass, with the pages pinging as real ones do."""
    for _ in range(0, seconds, 5):
        await cafe.env.advance_time(5)
        for page in pages:
            await page.ask("ping")
            assert page.is_open


async def delivered(cafe, match_id=1):
    """Until Discord has been given all the news that is due."""

    async def nothing_is_due():
        await cafe.env.advance_time(0.01)
        due = cafe.job_due("discord", match_id)
        return due is None or due > 0

    await until(nothing_is_due, 10)


async def shows_the_turn(cafe, roll):
    return roll in (await cafe.board()).content


class TestWithoutAnAddress:
    @pytest.fixture
    def settings(self, settings):
        return replace(settings, url="")

    async def test_nothing_listens_and_no_button_shows(self, cafe, clients, settings):
        await cafe.start()
        assert "Open board" not in labels(await cafe.board())
        with pytest.raises(OSError, match="Cannot connect"):
            await clients.http.get("http://{}:{}".format(*settings.listen))


async def test_open_board_gives_each_person_their_own_link_in_private(cafe, clients):
    await cafe.start()
    for member, label, colour, playing in (
        (cafe.alice, "Play on the board", "w", True),
        (cafe.bob, "Play on the board", "b", True),
        (cafe.carol, "Watch", "w", False),
    ):
        opened = await member.click(await cafe.board(), label="Open board")
        (link,) = buttons(answer(opened))
        assert "24 hours" in private(opened)
        assert (link.label, link.url.startswith(f"{clients.url}/#")) == (label, True)
        state = (await clients.with_key(key_in(link.url))).state
        assert (state["colour"], state["playing"]) == (colour, playing)


async def test_a_finished_match_can_still_be_opened(cafe, open_board):
    await cafe.quick_match(cafe.alice, cafe.bob)
    assert "alice" in (await open_board(cafe.carol)).state["ending"]["title"]


async def test_a_link_outlasts_a_restart_and_is_deleted_after_a_day(cafe, clients):
    await cafe.start()
    key = key_in(await address_for(cafe, cafe.alice))
    await cafe.restart()
    page = await clients.with_key(key)
    assert page.state["turn"]["choices"]
    await page.leave()
    await cafe.env.advance_time(links.LIFE + 1)
    assert cafe.sql("SELECT * FROM links") == []


async def test_the_forget_command_closes_the_page(cafe, open_board):
    await cafe.start()
    page = await open_board(cafe.alice)
    asked = await cafe.command(cafe.alice, "forget")
    await cafe.alice.click(asked.response, label="Forget me")
    assert "Tap Open board" in (await page.closed())["text"]
    assert cafe.sql("SELECT * FROM links") == []


@pytest.mark.parametrize(
    ("looking_at", "visible", "pinged"),
    [(1, True, False), (2, True, False), (1, False, True)],
    ids=["in view", "another match in view", "hidden"],
)
async def test_a_turn_pings_only_someone_with_no_page_in_view(
    cafe, open_board, looking_at, visible, pinged
):
    await cafe.start()
    await cafe.start(cafe.carol, cafe.bob)
    await cafe.env.advance_time(timing.PRESENT_FOR + 1)
    bob = await open_board(cafe.bob, looking_at)
    await bob.ask("visible", visible=visible)
    await delivered(cafe)
    before = len(cafe.pings())
    await play_by_buttons(cafe)
    await wait(cafe, timing.GATHERING, bob)
    assert cafe.pings()[before:] == ([cafe.bob.id] if pinged else [])


@pytest.mark.parametrize(("looking_at", "pinged"), [(1, False), (2, True)])
async def test_a_reminder_pings_unless_that_very_match_is_in_view(
    cafe, open_board, looking_at, pinged
):
    await cafe.start(clock="live")
    await cafe.start(cafe.carol, cafe.alice)
    alice, before = await open_board(cafe.alice, looking_at), len(cafe.pings())
    await wait(cafe, 100, alice)
    assert (await cafe.match()).reminded
    assert cafe.pings()[before:] == ([cafe.alice.id] if pinged else [])


@pytest.fixture
async def both_on_pages(cafe, open_board):
    """Three turns have been played on the pages, at the start of a spell of gathering."""
    await cafe.start()
    await cafe.env.advance_time(
        timing.GATHERING - (cafe.env.now().timestamp() + 1) % timing.GATHERING + 0.1
    )
    alice, bob = await open_board(cafe.alice), await open_board(cafe.bob)
    before = writes(cafe)
    for page in alice, bob, alice:
        await page.sent("state", lambda state: state["turn"]["choices"])
        await page.play()
        await delivered(cafe)
    assert writes(cafe) == before
    return alice, bob


async def test_turns_on_pages_are_gathered_into_one_edit(cafe, both_on_pages):
    before = writes(cafe)
    await wait(cafe, 2 * timing.GATHERING, *both_on_pages)
    assert writes(cafe) == before + 1
    assert await shows_the_turn(cafe, "5-3")


@pytest.mark.parametrize("how", ["hidden", "closed"])
async def test_the_message_catches_up_when_the_mover_leaves(cafe, both_on_pages, how):
    _, bob = both_on_pages
    await (bob.leave() if how == "closed" else bob.ask("visible", visible=False))
    await until(lambda: (cafe.job_due("discord") or 0) <= 0, 5)
    await delivered(cafe)
    assert await shows_the_turn(cafe, "5-3")


async def test_and_at_the_end_of_the_match(cafe, both_on_pages):
    await both_on_pages[0].ask("resign")
    await delivered(cafe)
    assert "Rematch" in labels(await cafe.board())


async def test_a_player_on_the_buttons_gets_a_pages_play_at_once(cafe, open_board):
    await cafe.start()
    alice = await open_board(cafe.alice)
    await alice.play()
    await delivered(cafe)
    assert await shows_the_turn(cafe, "6-5")
    await play_by_buttons(cafe)
    await alice.sent("state", lambda state: state["turn"]["dice"] == [4, 2])


async def test_moves_begun_on_the_buttons_are_there_on_the_page(cafe, open_board):
    await cafe.start()
    await cafe.alice.click(await cafe.board(), label="8/5")
    assert (await open_board(cafe.alice)).state["turn"]["draft"] == [[[8, 5]]]


async def test_moves_begun_on_the_page_are_there_on_the_buttons(cafe, open_board):
    await cafe.start()
    alice = await open_board(cafe.alice)
    await alice.ask("draft", taps=[[[8, 5]]])
    await alice.ask("visible", visible=False)
    await delivered(cafe)
    board = await cafe.board()
    assert "8/5" in board.content
    assert "6/5" in moves(board)
    await cafe.alice.click(board, label="6/5")
    await cafe.alice.click(await cafe.board(), label="Confirm")
    assert (await alice.sent("state", lambda state: not state["turn"]["near"]))["board"][5] == "ww"


async def begins_after_its_card(cafe, page):
    """The rematch's dice hash is posted, and that message's id then salts the dice."""
    await delivered(cafe, 2)
    await page.sent("matches", lambda listed: (listed["rematch"] or {}).get("status") == "playing")
    await page.ask("open", match=2)
    match = await cafe.match(2)
    card = cafe.reread(match.place, int(match.salt))
    assert page.state["diceHash"] == match.dice_hash
    assert match.dice_hash in card.content
    assert card.id < await cafe.board_id(2)


async def test_a_rematch_against_the_house_begins_from_the_page(cafe, open_board):
    await cafe.command(cafe.alice, "play")
    alice = await open_board(cafe.alice)
    await alice.ask("resign")
    for _ in range(2):
        await alice.ask("rematch")
    await begins_after_its_card(cafe, alice)
    assert cafe.sql("SELECT count(*) FROM matches") == [(2,)]


@pytest.mark.parametrize("accepted_on", ["page", "card"])
async def test_a_rematch_against_a_friend_waits_for_them(cafe, open_board, accepted_on):
    await cafe.quick_match(cafe.alice, cafe.bob)
    alice, bob = await open_board(cafe.alice), await open_board(cafe.bob)
    await alice.ask("rematch")
    await delivered(cafe, 2)
    offer = {"match": 2, "status": "offered", "mine": False}
    await bob.sent("matches", lambda listed: listed["rematch"] == offer)
    assert alice.all("matches")[-1]["rematch"] == offer | {"mine": True}
    if accepted_on == "page":
        await bob.ask("rematch")
    else:
        await cafe.bob.click((await cafe.place()).last_message, label="Accept")
        await alice.sent("matches", lambda listed: listed["rematch"]["status"] == "playing")
        return
    await begins_after_its_card(cafe, alice)
