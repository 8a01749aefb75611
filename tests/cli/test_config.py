from pathlib import Path

import pytest

from bot import config
from bot.client import create_bot

TOKEN = "MTIz.Abc-d.e_F"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PORTES_DB"):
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
    assert [name for name, wanted in bot.intents if wanted] == ["guilds"]
    assert list(Path().iterdir()) == []
