"""`portes setup` takes a token, and leaves a private .env and an app that can be added."""

import asyncio
import os

import pytest
from discord import Permissions

from bot import config
from tests.wire.hosting import command_in
from tests.wire.standin.api import TOKEN
from tests.wire.standin.application_routes import BY_A_PERSON, BY_A_SERVER
from tests.wire.standin.calls import EDIT_APPLICATION
from tests.wire.standin.process import kill, launch
from tests.wire.standin.world import usual_rights

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and terminals")


@pytest.fixture
def env(tmp_path):
    return tmp_path / ".env"


@pytest.fixture
def portes(tmp_path, api, monkeypatch, capsys):
    api.application.make_new()
    return command_in(tmp_path, api, monkeypatch, capsys)


async def test_a_token_and_a_yes_give_an_env_file_the_installs_and_an_invite(portes, api, env):
    api.application.install_params[BY_A_SERVER]["permissions"] = str(Permissions.speak.flag)
    status, output = await portes("setup", piped=f' "Bot {TOKEN}"\r\ny\r\n')
    assert (status, config.load().token, [*env.parent.iterdir()]) == (0, TOKEN, [env])
    assert f"client_id={api.world.bot.id}&scope=bot+applications.commands" in output
    assert api.application.install_params == {
        BY_A_SERVER: {
            "scopes": ["bot", "applications.commands"],
            "permissions": str(usual_rights().value | Permissions.speak.flag),
        },
        BY_A_PERSON: {"scopes": ["applications.commands"], "permissions": "0"},
    }
    status, output = await portes("setup", piped="\n")
    assert (status, config.load().token, "[Y/n]" in output) == (0, TOKEN, False)


@pytest.mark.parametrize("answer", ["", "n\n", "what\n"])
async def test_the_installs_are_not_changed_without_consent(portes, api, answer):
    assert (await portes("setup", piped=f"{TOKEN}\n{answer}"))[0] == 0
    assert EDIT_APPLICATION not in [call.route for call in api.calls]


async def test_refused_install_settings_cost_neither_the_token_nor_the_invite(portes, api):
    api.faults.fail(400, route=EDIT_APPLICATION)
    _, output = await portes("setup", piped=f"{TOKEN}\ny\n")
    assert "Installation page" in output
    assert "client_id=" in output
    assert config.load().token == TOKEN


@pytest.mark.parametrize(
    ("piped", "said"),
    [
        ("", "No token was given"),
        ("garbage\n", "three parts"),
        (f"{TOKEN} τάβλι\n", "holds a space"),
        (f"{TOKEN}2\n", "Discord rejected"),
    ],
)
async def test_a_bad_token_is_explained_and_not_saved(portes, tmp_path, piped, said):
    status, output = await portes("setup", piped=piped)
    assert (status, said in output, [*tmp_path.iterdir()]) == (78, True, [])


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "utf-16-le"),
        ("", "cp1253"),
    ],
)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("discord_token='a.b.c' # το κλειδί μου\r\nA=1", "discord_token={} # το κλειδί μου\r\nA=1"),
        ("# το κλειδί μου\r\nA=1", "# το κλειδί μου\r\nA=1\r\nDISCORD_TOKEN={}\r\n"),
    ],
)
async def test_every_other_byte_of_the_env_file_stays(portes, env, mark, encoding, before, after):
    env.write_bytes((mark + before).encode(encoding))
    assert (await portes("setup", piped=TOKEN))[0] == 0
    assert env.read_bytes() == (mark + after.format(TOKEN)).encode(encoding)


async def test_a_whole_line_of_an_env_file_gives_its_token(portes, env):
    await portes("setup", piped=f'export DISCORD_TOKEN="Bot {TOKEN}"\n')
    assert env.read_text() == f"DISCORD_TOKEN={TOKEN}\n"


async def test_a_file_whose_other_settings_would_change_is_left_alone(portes, env):
    env.write_text(text := 'NOTES="once\nDISCORD_TOKEN=old\n"\n')
    assert (await portes("setup", piped=TOKEN))[0] == 78
    assert env.read_text() == text


@posix
async def test_only_its_owner_can_read_an_env_file_that_was_open_to_all(portes, env):
    env.write_text(f"DISCORD_TOKEN={TOKEN}\n")
    env.chmod(0o644)
    await portes("setup", piped="\n")
    assert env.stat().st_mode & 0o777 == 0o600


async def test_a_token_in_the_environment_is_said_to_win(portes, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "an.older.one")
    assert "wins over .env" in (await portes("setup", piped=TOKEN))[1]


async def test_run_with_no_token_points_to_setup(portes):
    assert "portes setup" in (await portes("run"))[1]


@posix
@pytest.mark.slow
async def test_a_terminal_does_not_show_the_token(api, tmp_path):
    ours, theirs = os.openpty()
    process = await launch(tmp_path, api.port, ["setup"], {}, theirs, stdin=theirs)
    os.close(theirs)
    shown = b""
    try:
        async with asyncio.timeout(90):
            while b"hidden" not in shown:
                shown += await asyncio.to_thread(os.read, ours, 1000)
            os.write(ours, f"{TOKEN}\n".encode())
            while b"client_id" not in shown:
                shown += await asyncio.to_thread(os.read, ours, 1000)
    finally:
        await kill(process)
        os.close(ours)
    assert TOKEN.encode() not in shown
