import io

import pytest

from bot import cli
from tests.support.cafe import private
from tests.support.match_file import MATCH, bring, take_side


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "match.txt"
    path.write_text(MATCH.replace("Nikos", "Nik\x1b[2Jos"))
    return path


@pytest.mark.slow
async def test_a_review_offline_has_the_rates_that_discord_shows(cafe, file, capsys):
    assert cli.main(["review", str(file)]) == 0
    printed = capsys.readouterr().out
    summary = private(await take_side(cafe.alice, await bring(cafe, cafe.alice), "Maria"))
    rates = [line for line in summary.replace("**", "").splitlines() if "rate with" in line]
    assert len(rates) == 4
    assert [line.strip() for line in printed.splitlines() if "rate with" in line] == rates
    assert "A wrong pass" in printed
    assert "8/5 6/5" in printed
    assert "\x1b" not in printed


def test_a_terminal_is_shown_the_progress(file, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    file.write_text(MATCH.partition("42:")[0])
    assert cli.main(["review", str(file)]) == 0
    assert "0/1" in terminal.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot be read: "),
        (b"\x89PNG\0" + bytes(range(256)), "cannot be read as text"),
        (b"Dear Maria,\n", "line 1: "),
        (MATCH.replace("13/9", "13/8").encode(), "line 5: "),
    ],
    ids=["missing", "binary", "letter", "illegal"],
)
def test_a_file_that_is_no_match_gets_one_line(tmp_path, capsys, data, cause):
    path = tmp_path / "match.txt"
    if data:
        path.write_bytes(data)
    assert cli.main(["review", str(path)]) == cli.FAILED
    printed, complaint = capsys.readouterr()
    [line] = complaint.splitlines()
    assert (printed, str(path) in line, cause in line) == ("", True, True)
