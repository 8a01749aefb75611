"""`portes check`. Beside a running bot, it changes nothing and takes no port."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import house
from bot.client import create_bot
from bot.config import Config, ConfigError
from bot.hosting import application, board, database, health
from bot.hosting.findings import Finding
from bot.house.engines import evaluator_for
from bot.reaching import require_root_certificates
from bot.render import Scene, draw_board
from bot.rules import GAMES


async def check(settings: Config, report: Callable[[str], None], *, online: bool) -> bool:
    """Whether there is nothing to fix."""
    faults = 0
    async for finding in _findings(settings, online=online):
        report(str(finding))
        faults += finding.grade == "FIX"
    if faults:
        report(f"{faults} to fix.")
    elif online:
        report("All is well.")
    else:
        report("All is well offline. `portes check --online` also asks Discord.")
    return not faults


async def _findings(settings: Config, *, online: bool) -> AsyncIterator[Finding]:
    path = settings.database.resolve()
    found, is_running = database.examine(settings.database)
    yield found
    if settings.backups:
        yield database.backups(path, settings.backups.resolve(), is_running=is_running)
    if settings.status:
        yield await health.finding(settings, *settings.status, is_running=is_running)
    async for finding in _trial_run(settings):
        yield finding
    if online:
        async for finding in application.findings(settings):
            yield finding
    else:
        yield _token(settings)
        try:
            require_root_certificates()
        except ConfigError as error:
            yield Finding("FIX", "Certificates", str(error))
    async for finding in board.findings(settings, online=online):
        yield finding


def _token(settings: Config) -> Finding:
    try:
        settings.well_shaped_token()
    except ConfigError as error:
        return Finding("FIX" if settings.token else "note", "Token", str(error))
    return Finding("ok", "Token", "It has the shape of one.")


async def _trial_run(settings: Config) -> AsyncIterator[Finding]:
    """Everything short of Discord, with a database and a port of its own."""
    with TemporaryDirectory() as folder:
        trial = Config(Path(folder, "portes.db"), url=settings.url, listen=("127.0.0.1", 0))
        async with create_bot(trial) as bot:
            await bot.prepare()
            names = sorted(f"/{command.name}" for command in bot.tree.get_commands())
            yield Finding("ok", "Commands", " ".join(names))
            for game in GAMES.values():
                picture = draw_board(Scene(game, game.start))
                play = await bot.service.house_worker.run(
                    partial(house.choose, game, game.start, (3, 1))
                )
                text = (
                    f"drew the board ({len(picture) // 1000} kB); "
                    f"the house ({evaluator_for(game).name}) opens 3-1 with {play}."
                )
                yield Finding("ok", game.key.title(), text)
