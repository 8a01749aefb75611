import asyncio
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bot import dice, simulator
from bot.client import create_bot
from bot.clock import DAY
from bot.config import Config
from bot.house.worker import Worker
from bot.rules import GAMES
from bot.service.reviews import backlog
from bot.store.schema import migrate
from tests.support import strict
from tests.support.cafe import Cafe
from tests.support.world import World


class _ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.texts = []

    def emit(self, record):
        self.texts.append(self.format(record))

    def take(self):
        """What was logged so far, which then no longer fails the test."""
        texts, self.texts = self.texts, []
        return "\n".join(texts)


@pytest.fixture(autouse=True)
def errors():
    """Any error in the log fails the test, unless the test takes it."""
    handler = _ErrorLog()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.texts, handler.take()


@pytest.fixture
def seeded(monkeypatch):
    seeds = Random(0)
    monkeypatch.setattr(dice, "new_secret", lambda: seeds.randbytes(32).hex())


@pytest.fixture
def in_threads(monkeypatch):
    """The real house, in a thread: starting its process would add a second to every test."""
    monkeypatch.setattr(Worker, "_start", lambda self: ThreadPoolExecutor(1))


@pytest.fixture
def settings(tmp_path):
    return Config(database=tmp_path / "portes.db")


@pytest.fixture
async def cafe(settings, migrated, seeded, in_threads):
    path, locales = settings.database, simulator.Locales()
    opened, closing = asyncio.Future(), asyncio.Event()

    async def host():
        # simcord must start and stop in one task, which a fixture's two halves are not.
        async with simulator.simulate(create_bot(settings), locales) as env:
            with simulator.screening(lambda request: strict.check(env, request)):
                place = Cafe(env, path, locales)
                await env.settle()
                opened.set_result(place)
                await closing.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait((opened, hosting), return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else hosting.result()
    closing.set()
    await hosting


@pytest.fixture
def rig(monkeypatch):
    """Fix the first throws of every match, after opening dice that let White start."""
    fair = dice.roll

    def arrange(*rolls, start=None, game="portes", opening=(6, 1)):
        throws = [opening, *rolls]
        monkeypatch.setattr(
            dice,
            "roll",
            lambda secret, salt, n: throws[n] if n < len(throws) else fair(secret, salt, n),
        )
        if start:
            monkeypatch.setattr(type(GAMES[game]), "start", GAMES[game].parse_position(start))

    return arrange


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """To be copied, which is quicker than migrating."""
    path = tmp_path_factory.mktemp("empty") / "portes.db"
    migrate(path)
    return path


@pytest.fixture
def migrated(settings, empty_database):
    if not settings.database.exists():
        shutil.copy(empty_database, settings.database)


@pytest.fixture
async def world(settings, migrated, seeded, in_threads, monkeypatch):
    """Finished matches wait for their review until a test asks, as judging takes seconds."""
    monkeypatch.setattr(backlog, "PAUSE", 100 * 365 * DAY)
    made = World(settings.database, monkeypatch)
    await made.open()
    yield made
    await made.close()
