import pytest

from tests.support.cafe import answer, buttons
from tests.support.match_file import bring, take_side
from tests.web.client import key_in


@pytest.mark.slow
async def test_an_unfinished_file_is_replayed_with_no_winner_seal_or_rematch(cafe, clients):
    reviewed = await take_side(cafe.alice, await bring(cafe, cafe.alice), "Nikos")
    replay = await cafe.alice.click(answer(reviewed), label="Replay")
    link = answer(await cafe.alice.click(answer(replay), label="Open board"))
    page = await clients.with_key(key_in(buttons(link)[0].url))
    state = page.state
    assert state["ending"] == {
        "title": "The file stops here, at 0–1, before the match is decided.",
        "notes": [],
        "near": None,
    }
    assert (state["names"], state["turn"]) == (["alice", "Maria"], None)
    assert (state["playing"], state["diceHash"], state["thread"]) == (False, "", "")
    assert state["pulse"]["match"] is None
    await page.ask("replay")
    steps = (await page.sent("review"))["steps"]
    assert [bool(step and step.get("wanted")) for step in steps][:4] == [False, True, False, True]
    assert "from a file" in await page.refusal("rematch", match=1)
