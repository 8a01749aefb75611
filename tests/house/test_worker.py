import asyncio
import os
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path

import pytest

from bot.house import best_plays, forks
from bot.house import worker as workers
from bot.house.worker import Worker
from bot.rules import GAMES
from tests.support.engine import until
from tools.memory.processes import held_by

ROOT = str(Path(__file__).parents[2])
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
forks_only = pytest.mark.parametrize("kind_of_process", ["fork"], indirect=True)


@pytest.fixture(autouse=True, params=["fork", "loky"])
def kind_of_process(request, monkeypatch):
    if request.param == "fork" and sys.platform != "linux":
        pytest.skip("only Linux forks its workers")
    monkeypatch.setattr(workers, "_FORKS", request.param == "fork")


async def test_thinking_happens_in_another_process_that_is_replaced_if_it_dies():
    worker = Worker()
    try:
        first = await worker.run(os.getpid)
        with pytest.raises(BrokenExecutor):
            await worker.run(partial(os._exit, 1))
        assert len({os.getpid(), first, await worker.run(os.getpid)}) == 3
        assert worker.waiting == 0
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs nice")
async def test_reviews_give_way_to_everything_else():
    worker = Worker(yielding=True)
    try:
        assert await worker.run(partial(os.nice, 0)) == 19
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
@pytest.mark.slow
async def test_a_frozen_process_is_logged_and_replaced_and_the_job_is_done(monkeypatch, caplog):
    worker = Worker("house")
    try:
        frozen = await worker.run(os.getpid)
        os.kill(frozen, signal.SIGSTOP)
        monkeypatch.setattr(workers, "TIMEOUT", 4)
        assert await worker.run(os.getpid) != frozen
        assert "The house's process gave no answer in 4 seconds" in caplog.text
        with pytest.raises(ProcessLookupError):
            os.kill(frozen, 0)
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
async def test_closing_does_not_wait_for_a_frozen_process():
    worker = Worker()
    os.kill(await worker.run(os.getpid), signal.SIGSTOP)
    stuck = asyncio.create_task(worker.run(os.getpid))
    await asyncio.sleep(0.05)
    stuck.cancel()
    await asyncio.wait_for(worker.close(), 20)
    with pytest.raises(asyncio.CancelledError):
        await stuck


async def test_a_move_waits_for_one_hint_at_most(in_threads):
    worker, done = Worker(), []
    hints = [worker.run_in_spare_time(partial(done.append, "hint")) for _ in range(3)]
    await asyncio.gather(*hints, worker.run(partial(done.append, "move")))
    await worker.close()
    assert done == ["hint", "move", "hint", "hint"]


async def test_a_failed_job_raises_its_own_error_and_the_process_goes_on():
    worker = Worker()
    try:
        process = await worker.run(os.getpid)
        with pytest.raises(ZeroDivisionError):
            await worker.run(lambda: 1 / 0)
        assert await worker.run(os.getpid) == process
    finally:
        await worker.close()


@needs_proc
async def test_an_idle_process_ends_and_the_next_job_quietly_gets_another(monkeypatch, caplog):
    monkeypatch.setattr(workers, "_IDLE_SECONDS", 1)
    worker = Worker()
    try:
        first = await worker.run(os.getpid)
        await until(lambda: not Path(f"/proc/{first}").exists())
        assert await worker.run(os.getpid) != first
        assert caplog.text == ""
    finally:
        await worker.close()


@forks_only
@pytest.mark.slow
async def test_a_worker_that_judges_every_game_holds_no_engine_of_its_own():
    worker = Worker(yielding=True)
    try:
        process = await worker.run(os.getpid)
        for game in GAMES.values():
            for position in (game.start, game.parse_position("6x5 5x5 4x5 | 6x5 5x5 4x5")):
                await worker.run(partial(best_plays, game, position, (3, 1)))
        # bgsage alone takes over 60 MB, and the race tables 19.
        assert held_by(process).private < 18
    finally:
        await worker.close()


@forks_only
@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
@pytest.mark.slow
async def test_a_lost_fork_server_is_replaced_and_its_workers_go_on(fault, monkeypatch):
    elder, younger = Worker(), Worker()
    try:
        process, server = await elder.run(os.getpid), await elder.run(os.getppid)
        os.kill(server, signal.Signals[fault])
        monkeypatch.setattr(workers, "TIMEOUT", 8)
        assert await younger.run(os.getppid) != server
        assert await elder.run(os.getpid) == process
    finally:
        await elder.close()
        await younger.close()


@forks_only
async def test_a_busy_worker_does_not_outlive_a_bot_that_was_killed(tmp_path):
    """The script has no guard for `__main__`, which a host's need not have."""
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio, os, time\n"
        "from bot.house.worker import Worker\n"
        "job = lambda: print(os.getpid(), os.getppid(), flush=True) or time.sleep(60)\n"
        "asyncio.run(Worker().run(job))\n"
    )
    host = await asyncio.create_subprocess_exec(
        sys.executable, script, env=os.environ | {"PYTHONPATH": ROOT}, stdout=subprocess.PIPE
    )
    process, parent = map(int, (await host.stdout.readline()).split())
    host.kill()
    await until(lambda: has_ended(process) and has_ended(parent), seconds=20)
    await host.wait()


def has_ended(process):
    try:
        return "State:\tZ" in Path(f"/proc/{process}/status").read_text()
    except OSError:
        return True


@forks_only
async def test_a_ctrl_c_while_the_engines_load_is_left_to_the_bot(monkeypatch):
    start = subprocess.Popen

    def interrupted(*arguments, **options):
        process = start(*arguments, **options)
        process.send_signal(signal.SIGINT)
        return process

    forks._server.stop()
    monkeypatch.setattr(subprocess, "Popen", interrupted)
    worker = Worker()
    try:
        assert (await worker.run(os.getppid) > 0, worker.failures) == (True, 0)
    finally:
        await worker.close()
