from pathlib import Path

import pytest

from bot import config
from bot.client import create_bot

TOKEN = "MTIz.Abc-d.e_F"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PORTES_DB", "PORTES_URL", "PORTES_LISTEN", "PORT"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        " DISCORD_TOKEN = '{}' ",
        'export DISCORD_TOKEN="Bot {}"',
        "discord_token=“{}” # mine",
    ],
)
def test_env_files_as_people_save_them(line, encoding):
    Path(".env").write_bytes(f"{line.format(TOKEN)}\r\nPORTES_DB=τάβλι.db\r\n".encode(encoding))
    settings = config.load()
    assert (settings.checked_token(), settings.database) == (TOKEN, Path("τάβλι.db"))
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("DISCORD_TOKEN=", "is not set"),
        (f"# mine\n\nDISCORD_TOKEN: {TOKEN}", "Line 3 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 of .env"),
        (TOKEN, "Line 1 of .env"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "holds a space"),
        ('PORTES_DB="C:\\new\\tavli.db"', "backslashes"),
    ],
)
def test_a_faulty_env_file_gets_its_cause_named_and_no_secret_shown(text, said):
    Path(".env").write_text(text)
    with pytest.raises(config.ConfigError, match=said) as failure:
        config.load().checked_token()
    assert TOKEN not in str(failure.value)


def test_a_comment_in_a_windows_code_page_does_no_harm():
    Path(".env").write_text(f"# το κλειδί μου\nDISCORD_TOKEN={TOKEN}\n", "cp1253")
    assert config.load().token == TOKEN


@pytest.mark.parametrize(("name", "encoding"), [("Ω.db", "cp1253"), ("müller.db", "cp1252")])
def test_a_path_in_a_windows_code_page_is_refused_and_not_guessed_at(name, encoding):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nPORTES_DB={name}\n", encoding)
    with pytest.raises(config.ConfigError, match=r"Line 2 of .* UTF-8"):
        config.load()


@pytest.mark.parametrize(
    ("written", "url"),
    [
        ("https://tavli.example.org/", "https://tavli.example.org"),
        ("Tavli.Example.org", "https://tavli.example.org"),
        ("https://example.org:443/tavli/", "https://example.org/tavli"),
        ("https://example.org:8443", "https://example.org:8443"),
        ("https://τάβλι.example", "https://xn--hxamvh6b.example"),
        ("http://localhost:8080", "http://localhost:8080"),
        ("http://192.168.1.5:80", "http://192.168.1.5"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_the_public_address_is_written_as_a_browser_writes_its_origin(written, url, monkeypatch):
    monkeypatch.setenv("PORTES_URL", written)
    assert config.load().url == url


@pytest.mark.parametrize(
    ("written", "listen"),
    [
        ("", ("127.0.0.1", 8080)),
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
        ("0.0.0.0:9000", ("0.0.0.0", 9000)),
        ("[::1]:9000", ("::1", 9000)),
    ],
)
def test_the_board_listens_on_loopback_unless_a_host_is_named(written, listen, monkeypatch):
    monkeypatch.setenv("PORTES_LISTEN", written)
    assert config.load().listen == listen


@pytest.mark.parametrize(
    ("name", "written", "said"),
    [
        ("PORTES_URL", "https://", "Write it like"),
        ("PORTES_URL", "ftp://example.net", "Write it like"),
        ("PORTES_URL", "https://my board.example", "Write it like"),
        ("PORTES_URL", "https://example.net:port", "Write it like"),
        ("PORTES_URL", "https://example.net/?board", "Write it like"),
        ("PORTES_URL", "https://me:secret@example.net", "Write it like"),
        ("PORTES_URL", "https://example..net", "Write it like"),
        ("PORTES_URL", "http://example.net", "must begin with https://"),
        ("PORT", "http", "Write it like"),
        ("PORT", "65536", "Write it like"),
        ("PORTES_STATUS", "yes", "Write it like"),
        ("PORTES_BACKUPS", "C:\backups", "backslashes"),
        ("PORTES_LISTEN", "localhost", "Write it like"),
        ("PORTES_LISTEN", "localhost:0", "Write it like"),
        ("PORTES_LISTEN", "localhost:65536", "Write it like"),
        ("PORTES_LISTEN", "http://localhost:8080", "Write it like"),
    ],
)
def test_a_bad_address_gets_one_line_that_says_what_to_do(name, written, said, monkeypatch):
    monkeypatch.setenv(name, written)
    with pytest.raises(config.ConfigError, match=f"^{name} .*{said}") as failure:
        config.load()
    assert "\n" not in str(failure.value)


def test_an_empty_file_gives_the_defaults():
    Path(".env").touch()
    assert config.load() == config.Config()


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("PORTES_DB=file.db")
    monkeypatch.setenv("PORTES_DB", "environment.db")
    assert config.load().database == Path("environment.db")


def test_the_example_file_holds_the_defaults():
    assert config.load(Path(__file__).parents[2] / ".env.example") == config.Config()


def test_creating_the_bot_needs_no_token_touches_nothing_and_asks_no_privileged_intent():
    bot = create_bot()
    assert [name for name, wanted in bot.intents if wanted] == ["guilds", "guild_messages"]
    assert list(Path().iterdir()) == []


def test_a_platforms_port_is_on_every_interface_unless_portes_listen_is_set(monkeypatch):
    monkeypatch.setenv("PORT", "5000")
    assert config.load(Path(__file__).parents[2] / ".env.example").listen == ("0.0.0.0", 5000)
    Path(".env").write_text("PORTES_LISTEN=9000")
    assert config.load().listen == ("127.0.0.1", 9000)


def test_the_status_is_on_loopback_unless_a_host_is_named():
    Path(".env").write_text("PORTES_STATUS=9090")
    assert config.load().status == ("127.0.0.1", 9090)
