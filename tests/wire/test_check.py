"""`portes check` names each fault with its remedy, and leaves a running bot alone."""

import asyncio
import shutil
import socket
import sqlite3
import sys
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from discord.http import Route

from bot import config
from bot.client import create_bot
from bot.clock import DAY
from bot.hosting import application, check, health
from bot.status.server import Status
from bot.store import copies
from bot.store.schema import APPLICATION_ID, migrate
from tests.support.released import FIXTURES
from tests.wire.hosting import command_in, self_signed, serving
from tests.wire.standin.activity_routes import CLIENT_SECRET
from tests.wire.standin.api import HOST, TOKEN
from tests.wire.standin.application_routes import BY_A_PERSON, BY_A_SERVER
from tests.wire.standin.calls import EXCHANGE, WHO_AM_I

TRIAL_RUN = check._trial_run


@pytest.fixture
def portes(tmp_path, api, monkeypatch, capsys):
    """Without the boards and the house, which take a second."""

    async def nothing(settings):
        for finding in ():
            yield finding

    command = command_in(tmp_path, api, monkeypatch, capsys)
    monkeypatch.setattr(check, "_trial_run", nothing)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    return command


@pytest.fixture
def url(portes, monkeypatch):
    with socket.create_server((HOST, 0)) as free:
        address = f"{HOST}:{free.getsockname()[1]}"
    monkeypatch.setenv("PORTES_LISTEN", address)
    monkeypatch.setenv("PORTES_URL", f"http://{address}")
    return f"http://{address}"


@pytest.fixture
async def start_bot():
    """It has the database and the port, as a running one does."""
    async with AsyncExitStack() as stack:

        async def start():
            bot = await stack.enter_async_context(create_bot(config.load()))
            await bot.prepare()
            return bot

        yield start


def lines(output, grade):
    return [line for line in output.splitlines() if line.startswith(grade)]


async def the_fault(portes, *arguments):
    status, output = await portes("check", *arguments)
    assert (status, len(lines(output, "FIX")), "All is well" in output) == (78, 1, False), output
    return lines(output, "FIX")[0]


async def test_both_forms_pass_beside_a_running_bot_and_change_nothing(
    portes, api, channel, url, start_bot, tmp_path, monkeypatch
):
    monkeypatch.setenv("DISCORD_CLIENT_SECRET", CLIENT_SECRET)
    await start_bot()

    def files():
        # Not by opening them, which would drop this process's locks.
        kept = (file for file in tmp_path.iterdir() if not file.name.endswith("-shm"))
        return {file: (file.stat().st_size, file.stat().st_mtime_ns) for file in kept}

    before = files()
    status, output = await portes("check", "--online")
    subjects = "Token Secret Activity Taps Installs Permissions Touch PORTES_URL"
    assert [line.split()[1].rstrip(":") for line in lines(output, "ok")] == subjects.split()
    assert (status, output.splitlines()[-1]) == (0, "All is well.")
    asked = len(api.calls)
    monkeypatch.setattr(check, "_trial_run", TRIAL_RUN)
    assert (await portes("check"))[0] == 0
    assert (files(), len(api.calls), api.gateway.shards[0].logins) == (before, asked, 0)
    assert {call.route for call in api.calls if not call.route.startswith("GET")} == {EXCHANGE}


@pytest.mark.parametrize("form", [(), ("--online",)])
@pytest.mark.parametrize("token", ["garbage", "a.b", "a..c", "a b.c.d"])
async def test_a_misshapen_token_is_a_fault_and_is_sent_nowhere(
    portes, api, monkeypatch, form, token
):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    assert "Bot page" in await the_fault(portes, *form)
    assert api.calls == []


async def test_no_token_is_a_fault_only_online(portes, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    assert (await portes("check"))[0] == 0
    assert "portes setup" in await the_fault(portes, "--online")


async def test_a_rejected_token_is_a_fault(portes, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f"{TOKEN}2")
    assert "Reset the token" in await the_fault(portes, "--online")


def server_installs(**changes):
    return lambda api: api.application.install_params[BY_A_SERVER].update(changes)


def portal(**changes):
    return lambda api: api.application.portal.update(changes)


@pytest.mark.parametrize(
    ("breaking", "said"),
    [
        (portal(interactions_endpoint_url=f"https://a.example/{TOKEN}"), "Clear that field"),
        (portal(bot_require_code_grant=True), "Turn off Requires OAuth2 Code Grant"),
        (lambda api: api.application.installs.remove(BY_A_SERVER), "servers cannot install"),
        (server_installs(scopes=["applications.commands"]), "bot user. Run `portes setup`"),
        (server_installs(permissions="0"), "does not ask for View Channel, Send Messages"),
        (lambda api: api.faults.fail(503, route=WHO_AM_I), "discordstatus.com"),
        (lambda api: api.faults.limit(900, route="GET /users/@me/guilds"), "900 seconds"),
    ],
)
async def test_a_fault_at_discord_gets_one_line_with_its_remedy(portes, api, breaking, said):
    breaking(api)
    assert said in await the_fault(portes, "--online")


@pytest.mark.parametrize(
    ("breaking", "said"),
    [
        (lambda api: setattr(api.activity, "client_secret", "reset"), "OAuth2 page"),
        (lambda api: api.faults.fail(503, route=EXCHANGE), "error 503"),
        (lambda api: setattr(api.activity, "enabled", False), "tick Enable Activities"),
        (portal(redirect_uris=[]), "add the redirect"),
    ],
)
async def test_what_the_activity_lacks_is_a_fault(
    portes, api, url, start_bot, monkeypatch, breaking, said
):
    monkeypatch.setenv("DISCORD_CLIENT_SECRET", CLIENT_SECRET)
    await start_bot()
    breaking(api)
    assert said in await the_fault(portes, "--online")


async def test_what_a_host_may_do_without_is_only_noted(portes, api):
    api.application.installs.remove(BY_A_PERSON)
    status, output = await portes("check", "--online")
    noted = [line.split()[1].rstrip(":") for line in lines(output, "note")]
    assert (status, noted) == (0, ["Database", "Secret", "Installs", "Permissions", "Touch"])


async def test_missing_permissions_are_named_on_any_page_of_servers(portes, api, monkeypatch):
    monkeypatch.setattr(application, "_SERVERS_A_PAGE", 2)
    _, ruled, last = (api.admin.add_server() for _ in range(3))
    api.admin.set_rights(ruled, administrator=True, send_messages=False)
    api.admin.set_rights(last, attach_files=False, send_messages_in_threads=False)
    said = ": 'Kafeneio' withholds Attach Files, Send Messages in Threads. Give them"
    assert said in await the_fault(portes, "--online")


async def test_a_stopped_bot_is_a_fault_only_online(portes, url):
    assert (await portes("check"))[0] == 0
    assert "Start `portes run`" in await the_fault(portes, "--online")


async def test_the_bot_of_another_database_is_not_taken_for_ours(
    portes, url, start_bot, monkeypatch
):
    await start_bot()
    monkeypatch.setenv("PORTES_DB", "other.db")
    assert "Stop it, or set PORTES_LISTEN" in await the_fault(portes)
    assert "another database answers" in (await portes("check", "--online"))[1]


@pytest.mark.parametrize(
    ("flaw", "said"),
    [
        ("no upstream", "cannot reach the bot"),
        ("wrong upstream", "Another program"),
        ("no upgrade", "pass on the Upgrade"),
        ("no origin", "drops the Origin"),
    ],
)
async def test_a_faulty_proxy_gets_its_remedy(portes, url, start_bot, monkeypatch, flaw, said):
    async def proxy(request):
        if flaw.endswith("upstream"):
            return web.Response(status=502 if flaw == "no upstream" else 200)
        headers = {"Origin": request.headers.get("Origin", "")} if flaw == "no upgrade" else {}
        async with aiohttp.request("GET", url + request.path_qs, headers=headers) as answer:
            body = await answer.read()
            return web.Response(status=answer.status, headers=answer.headers, body=body)

    async with serving(proxy) as public:
        monkeypatch.setenv("PORTES_URL", public)
        await start_bot()
        assert said in await the_fault(portes, "--online")


async def test_with_no_bot_running_an_older_database_is_brought_up_to_date(portes, tmp_path):
    shutil.copy(FIXTURES / "format1" / "portes.db", tmp_path)
    status, output = await portes("check")
    (copy,) = tmp_path.glob("*before-upgrade*")
    assert (status, "upgraded just now" in output, copy.name in output) == (0, True, True)
    assert "is up to date" in (await portes("check"))[1]


async def test_an_index_that_has_lost_a_row_is_damage(portes, tmp_path, empty_database):
    with closing(sqlite3.connect(shutil.copy(empty_database, tmp_path))) as connection:
        connection.executescript(
            "CREATE TABLE a (b, c); CREATE INDEX i ON a (b); INSERT INTO a VALUES (1, 2);"
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE INDEX i ON a (c)' WHERE name = 'i'"
        )
    assert "is damaged" in await the_fault(portes)


async def test_a_check_in_the_wrong_folder_says_each_time_that_it_has_no_matches(portes, tmp_path):
    for _ in range(2):
        assert (
            f"{tmp_path / 'portes.db'} is sound, and has no matches" in (await portes("check"))[1]
        )
    assert sys.platform == "win32" or (tmp_path / "portes.db").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
async def test_a_database_that_was_moved_from_under_the_bot_keeps_its_log(
    portes, start_bot, tmp_path
):
    await start_bot()
    (tmp_path / "portes.db").rename(tmp_path / "moved.db")
    assert "Put it back" in await the_fault(portes)
    assert [(tmp_path / name).exists() for name in ("portes.db", "portes.db-wal")] == [False, True]


async def test_settings_that_the_running_bot_has_not_read_are_faults(
    portes, url, start_bot, tmp_path, monkeypatch
):
    monkeypatch.delenv("PORTES_URL")
    await start_bot()
    monkeypatch.setenv("PORTES_BACKUPS", ".")
    database = tmp_path / "portes.db"
    copies.new_name(database, tmp_path, "daily", time.time() - 2 * DAY).touch()
    assert "restart the bot" in await the_fault(portes)
    (latest := copies.new_name(database, tmp_path, "daily", time.time())).touch()
    assert f"ok   Backups: The latest daily copy is {latest}" in (await portes("check"))[1]
    monkeypatch.setenv("PORTES_STATUS", url.removeprefix("http://"))
    assert "does not listen" in await the_fault(portes)
    monkeypatch.setattr(health, "PATIENCE", 0.5)
    with socket.create_server(config.load().status):
        assert "may be stuck" in await the_fault(portes)


async def test_a_folder_for_backups_must_be_one_that_can_be_made(portes, tmp_path, monkeypatch):
    monkeypatch.setenv("PORTES_BACKUPS", "copies/daily")
    assert f"daily copies will go to {tmp_path}" in (await portes("check"))[1]
    (tmp_path / "copies").write_text("A file is in the way.")
    assert "Set PORTES_BACKUPS" in await the_fault(portes)


async def test_health_may_not_have_the_boards_port(portes, url, monkeypatch):
    monkeypatch.setenv("PORTES_STATUS", url.removeprefix("http://"))
    assert "The touch board needs" in await the_fault(portes)


async def test_health_is_asked_of_whatever_has_its_port(portes, url, monkeypatch):
    monkeypatch.delenv("PORTES_URL")
    monkeypatch.setenv("PORTES_STATUS", url.removeprefix("http://"))
    assert "note Health: Nothing listens" in (await portes("check"))[1]
    async with create_bot(config.load()) as bot:
        await bot.prepare()
        status = Status(bot, aiohttp.TraceConfig(), bot.service, None)
        await status.start(*bot.settings.status)
        try:
            assert "gateway: not connected yet" in await the_fault(portes)
            monkeypatch.setenv("PORTES_DB", "another.db")
            assert "A Portes with another database" in await the_fault(portes)
        finally:
            await status.stop()
    async with await asyncio.start_server(lambda _, out: out.close(), *bot.settings.status):
        assert "Another program has" in await the_fault(portes)


async def test_a_newer_database_is_left_as_it_is(portes, tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "portes.db")) as connection:
        connection.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1000"
        )
    before = file.read_bytes()
    assert "newer version" in await the_fault(portes)
    assert file.read_bytes() == before


async def test_a_damaged_database_is_a_fault(portes, tmp_path):
    migrate(file := tmp_path / "portes.db")
    file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096)
    assert "is damaged" in await the_fault(portes)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        (".", "is a folder"),
        ("nowhere/a.db", "is missing"),
        (f"{__file__}/a.db", "cannot be written"),
    ],
)
async def test_a_database_that_cannot_be_made_is_a_fault(portes, monkeypatch, name, said):
    monkeypatch.setenv("PORTES_DB", name)
    assert said in await the_fault(portes)


@pytest.mark.skipif(sys.platform == "win32", reason="its own store always counts")
@pytest.mark.parametrize("command", ["run", "setup", "check --online", "check"])
async def test_missing_root_certificates_are_named(portes, tmp_path, monkeypatch, command):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    # Only the main thread can wait for a signal.
    monkeypatch.setattr("bot.running.stop_signal", asyncio.Event().wait)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    async with serving(None, self_signed(tmp_path)) as address:
        monkeypatch.setattr(Route, "BASE", address)
        status, output = await portes(*command.split())
    assert (status, "no root certificates" in output, "network" in output) == (78, True, False)


async def test_an_untrusted_certificate_is_not_blamed_on_missing_roots(
    portes, tmp_path, monkeypatch
):
    async with serving(None, self_signed(tmp_path)) as address:
        monkeypatch.setenv("SSL_CERT_FILE", str(Path(tmp_path, "certificate.pem")))
        monkeypatch.setattr(Route, "BASE", address)
        assert "is not trusted (self" in await the_fault(portes, "--online")
