"""When Discord refuses a link button, as it does for a host with no dot."""

import re

import pytest

from tests.support.cafe import answer, buttons, labels, private
from tests.web.client import key_in

ANSWERS = "POST", "/interactions/*/callback"


def address_in(result):
    assert not any(button.url for button in buttons(answer(result)))
    return re.search(r"\n<(http\S+)>$", private(result))[1]


async def test_the_address_comes_as_text_from_then_on(cafe, clients, caplog):
    await cafe.start()
    cafe.env.inject_error(*ANSWERS, status=400, code=50035)
    for member in cafe.alice, cafe.carol:
        key = key_in(address_in(await member.click(await cafe.board(), label="Open board")))
        assert (await clients.with_key(key)).is_open
        assert key not in caplog.text
    assert caplog.text.count("links are sent as text") == 1


async def test_so_does_the_address_of_a_lesson(cafe):
    lesson = answer(await cafe.alice.slash(cafe.channel, "learn"))
    cafe.env.inject_error(*ANSWERS, status=400, code=50035)
    assert "#key=" in address_in(await cafe.alice.click(lesson, label="Open board"))


@pytest.mark.slow
async def test_another_failure_does_not_end_the_buttons(cafe):
    await cafe.start()
    cafe.env.inject_error(*ANSWERS, status=403, code=50013)
    await cafe.alice.click(await cafe.board(), label="Open board")
    opened = await cafe.alice.click(await cafe.board(), label="Open board")
    assert labels(answer(opened)) == ["Play on the board"]
