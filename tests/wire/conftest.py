"""These tests take real time, so most run only with PORTES_WIRE=1, or when their file is named."""

import os
from pathlib import Path

import pytest

from tests.wire.standin.api import TOKEN, Api
from tests.wire.standin.process import Bot

QUICK = "test_friends.py", "test_guard.py", "test_standin.py"

if not os.environ.get("PORTES_WIRE"):
    files = Path(__file__).parent.glob("test_*.py")
    collect_ignore = [file.name for file in files if file.name not in QUICK]


@pytest.fixture
async def api():
    async with Api().serving() as serving:
        yield serving


@pytest.fixture
def channel(api):
    return api.admin.add_channel()


@pytest.fixture
async def bot(api, tmp_path):
    """Not yet started. A bad request, a 429 of its making, or a bad log fails the test."""
    bot = Bot(api, tmp_path)
    yield bot
    await bot.kill()
    print(bot.log)
    assert api.problems() == []
    assert api.limits.exceeded == []
    for forbidden in "Traceback", "never retrieved", TOKEN, *api.interactions.by_token:
        assert forbidden not in bot.log
