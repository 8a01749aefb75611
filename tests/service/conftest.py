import pytest

from bot.clock import CLOCKS
from bot.service.kernel import timing
from tests.support.engine import running
from tests.support.fake_house import FakeHouse


@pytest.fixture
async def engine(tmp_path, seeded, in_threads):
    async with running(tmp_path / "portes.db") as started:
        yield started


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setitem(CLOCKS, "live", CLOCKS["live"]._replace(turn=0.3, reminder=0.1))
    monkeypatch.setattr(timing, "FIRST_RETRY", 0.02)


@pytest.fixture
def alice_starts(rig):
    """White has 3-1 to play in every match. Then come 4-2, 6-5 and 2-1."""
    rig((3, 1), (4, 2), (6, 5), (2, 1))


@pytest.fixture
def fake_house(monkeypatch):
    return FakeHouse(monkeypatch)
