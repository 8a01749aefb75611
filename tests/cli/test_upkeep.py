"""The commands for keeping a bot: its version, and going back to a backup."""

import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from bot import cli
from bot.store.schema import migrate


def test_the_version_is_that_of_the_installed_package(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"portes {version('portes')}\n"


def test_restore_undoes_what_came_after_the_backup(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PORTES_DB", "ours.db")
    migrate(tmp_path / "ours.db")
    assert cli.main(["backup", "copy.db"]) == 0
    with closing(sqlite3.connect("ours.db")) as connection:
        connection.execute("CREATE TABLE later (a)")
    assert cli.main(["restore", "copy.db"]) == 0
    (replaced,) = tmp_path.glob("*before-restore*")
    assert replaced.name in capsys.readouterr().out
    with closing(sqlite3.connect("ours.db")) as connection:
        assert not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'later'").fetchall()


def test_an_interrupted_command_does_not_report_success(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("bot.config.load", interrupt)
    assert [cli.main(line) for line in (["check"], ["backup", "copy.db"])] == [130, 130]


def test_a_backup_is_not_offered_a_folders_place_and_a_restore_names_where_it_went(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    migrate(tmp_path / "portes.db")
    assert cli.main(["backup", "."]) == 78
    assert "is a folder" in capsys.readouterr().err
    monkeypatch.setenv("PORTES_DB", "other.db")
    assert cli.main(["restore", "portes.db"]) == 0
    said = capsys.readouterr().out
    assert (str(tmp_path / "other.db") in said, "no database there" in said) == (True, True)
