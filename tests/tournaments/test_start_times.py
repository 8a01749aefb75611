from datetime import UTC, datetime

import pytest

from bot.service import Refusal
from cogs.plumbing.interactions import start_times

WEDNESDAY_NOON = datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("in 2h", "07-01 14:00"),
        ("1h30m", "07-01 13:30"),
        ("in 1 day and 15 minutes", "07-02 12:15"),
        ("σε 1,5 ώρα", "07-01 13:30"),
        ("in an hour", "07-01 13:00"),
        ("tonight 9:00 Athens", "07-01 18:00"),
        ("Παρασκευή 9 το βράδυ Αθήνα", "07-03 18:00"),
        ("9μμ", "07-01 21:00"),
        ("20:30", "07-01 20:30"),
        ("9.15", "07-02 09:15"),
        ("8pm EST", "07-02 00:00"),
        ("12am UTC", "07-02 00:00"),
        ("20:30 Athens time", "07-01 17:30"),
        ("αύριο στις 20:30 ώρα Ελλάδας", "07-02 17:30"),
        ("Friday at 8:30 pm New York", "07-04 00:30"),
        ("ΤΕΤΑΡΤΗ 11:00 +2", "07-08 09:00"),
        ("20:30 UTC-3:30", "07-02 00:00"),
        ("2026-12-31 20:30 Europe/Athens", "12-31 18:30"),
        ("2026-12-31T20:30:00Z", "12-31 20:30"),
        ("<t:1798749000:F>", "12-31 20:30"),
    ],
)
def test_a_start_time_is_read_as_people_type_it(typed, in_utc):
    at = start_times.read(typed, WEDNESDAY_NOON).at
    assert f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}" == in_utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("soon", "start-unreadable"),
        ("8", "start-unreadable"),
        (" ", "start-unreadable"),
        ("in 2 moons", "start-unreadable"),
        ("1/2 20:30", "start-unreadable"),
        ("25:00", "start-impossible"),
        ("13pm", "start-impossible"),
        ("2026-02-30 20:30", "start-impossible"),
        ("20:30 Atlantis", "start-zone"),
        ("20:30 +99", "start-zone"),
    ],
)
def test_a_bad_start_time_gets_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        start_times.read(typed, WEDNESDAY_NOON)
