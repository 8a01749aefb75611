import pytest

from bot.clock import CLOCKS
from bot.service.kernel import timing
from tests.support.engine import running


@pytest.fixture
async def engine(tmp_path, seeded, in_threads):
    async with running(tmp_path / "portes.db") as started:
        yield started


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setitem(CLOCKS, "live", CLOCKS["live"]._replace(turn=0.3, reminder=0.1))
    monkeypatch.setattr(timing, "FIRST_RETRY", 0.02)
