"""Everyday spellings, each read rightly or refused with its cause."""

from datetime import UTC, datetime

import pytest

from bot.service import Refusal
from cogs.plumbing.interactions import start_times

WEDNESDAY_NOON = datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp()

READ = {
    "in 2h": "07-01 14:00",
    "3h": "07-01 15:00",
    "1h30m": "07-01 13:30",
    "in 1h30": "07-01 13:30",
    "0:30 -5": "07-02 05:30",
    "10.07 στις 9 το βράδυ": "07-10 21:00",
    "in 90 min": "07-01 13:30",
    "in 1.25 hours": "07-01 13:15",
    "in 1 day and 15 minutes": "07-02 12:15",
    "in an hour": "07-01 13:00",
    "in two hours": "07-01 14:00",
    "in half an hour": "07-01 12:30",
    "in a week": "07-08 12:00",
    "in 2 days at 8pm": "07-03 20:00",
    "20:30": "07-01 20:30",
    "9.15": "07-02 09:15",
    "8 p.m.": "07-01 20:00",
    "noon": "07-02 12:00",
    "midnight": "07-02 00:00",
    "at 21h": "07-01 21:00",
    "20h30": "07-01 20:30",
    "12am UTC": "07-02 00:00",
    "8pm EST": "07-02 00:00",
    "8pm tomorrow": "07-02 20:00",
    "tomorrow 2030": "07-02 20:30",
    "tomorrow at noon": "07-02 12:00",
    "tomorrow morning at 9": "07-02 09:00",
    "tomorrow at 8 in the evening": "07-02 20:00",
    "day after tomorrow 8pm": "07-03 20:00",
    "tonight at 12": "07-02 00:00",
    "tonight 1am": "07-02 01:00",
    "tonight 9:00 Athens": "07-01 18:00",
    "this evening at 7": "07-01 19:00",
    "this Friday 20:30": "07-03 20:30",
    "Friday night 9:00": "07-03 21:00",
    "Friday midnight": "07-04 00:00",
    "Fri, 8:30pm": "07-03 20:30",
    "thurs 8pm": "07-02 20:00",
    "Wednesday 20:30": "07-01 20:30",
    "next Wednesday 20:30": "07-08 20:30",
    "next Friday 20:30": "07-03 20:30",
    "Friday at 8:30 pm New York": "07-04 00:30",
    "8pm London tomorrow": "07-02 19:00",
    "20:30 Athens time": "07-01 17:30",
    "25/7 20:30": "07-25 20:30",
    "10/7 8pm": "07-10 20:00",
    "7/25 8pm": "07-25 20:00",
    "25.07.2026 20.30": "07-25 20:30",
    "25-7 20:30": "07-25 20:30",
    "1/7 20:30": "07-01 20:30",
    "July 10 20:30": "07-10 20:30",
    "10th of July at 8pm": "07-10 20:00",
    "Friday 10 July, 20:30": "07-10 20:30",
    "20:30 UTC-3:30": "07-02 00:00",
    "20:30-05:00": "07-02 01:30",
    "2026-07-10 20:30 +2": "07-10 18:30",
    "2026-8-3 9:00": "08-03 09:00",
    "2026-12-31 20:30 Europe/Athens": "12-31 18:30",
    "2026-12-31T20:30:00Z": "12-31 20:30",
    "2026-07-10T03:00:00-05:00": "07-10 08:00",
    "<t:1798749000:F>": "12-31 20:30",
    "σε 2 ώρες": "07-01 14:00",
    "σε 1,5 ώρα": "07-01 13:30",
    "σε μία ώρα": "07-01 13:00",
    "σε μισή ώρα": "07-01 12:30",
    "σε 45 λεπτά": "07-01 12:45",
    "σε δύο μέρες": "07-03 12:00",
    "σε μια βδομάδα": "07-08 12:00",
    "9μμ": "07-01 21:00",
    "9 μ.μ.": "07-01 21:00",
    "αύριο 10 π.μ.": "07-02 10:00",
    "απόψε στις 9": "07-01 21:00",
    "απόψε στις 8 και μισή": "07-01 20:30",
    "σήμερα 6 το απόγευμα": "07-01 18:00",
    "αύριο το μεσημέρι": "07-02 12:00",
    "αύριο στη 1 το μεσημέρι": "07-02 13:00",
    "αύριο βράδυ 9 η ώρα": "07-02 21:00",
    "μεθαύριο στις 20:30": "07-03 20:30",
    "τα μεσάνυχτα": "07-02 00:00",
    "αύριο στις 20:30 ώρα Ελλάδας": "07-02 17:30",
    "Παρασκευή 9 το βράδυ Αθήνα": "07-03 18:00",
    "Σάββατο 12 το βράδυ": "07-05 00:00",
    "Σάββατο 1 τη νύχτα": "07-05 01:00",
    "την Κυριακή στις 11 το πρωί": "07-05 11:00",
    "την επόμενη Τετάρτη 21:00": "07-08 21:00",
    "ΤΕΤΑΡΤΗ 11:00 +2": "07-08 09:00",
    "Παρ 20:30": "07-03 20:30",
    "25 Ιουλίου 20:30": "07-25 20:30",
    "στις 25 Ιουλίου στις 9 το βράδυ": "07-25 21:00",
    "Σάββατο 25/7 στις 21:00": "07-25 21:00",
}
REFUSED = {
    "soon": "start-unreadable",
    " ": "start-unreadable",
    "in 2 moons": "start-unreadable",
    "half past eight": "start-unreadable",
    "July 20:30": "start-unreadable",
    "8": "start-which-half",
    "tomorrow at 8": "start-which-half",
    "αύριο στις 9": "start-which-half",
    "tomorrow": "start-no-hour",
    "tonight": "start-no-hour",
    "July 10": "start-no-hour",
    "25 July 2026": "start-no-hour",
    "Σάββατο βράδυ": "start-no-hour",
    "στις 25 Ιουλίου": "start-no-hour",
    "8:00-10:00": "start-span",
    "8-10pm": "start-span",
    "20:00 - 22:00": "start-span",
    "8 με 10 το βράδυ": "start-span",
    "25:00": "start-impossible",
    "13pm": "start-impossible",
    "31/6 20:30": "start-impossible",
    "2026-02-30 20:30": "start-impossible",
    "Friday 11 July 20:30": "start-impossible",
    "20:30 Atlantis": "start-zone",
    "Friday 20:30 IST": "start-zone",
    "20:30 +99": "start-zone",
}


def in_utc(typed, now=WEDNESDAY_NOON, zone=None):
    return f"{datetime.fromtimestamp(start_times.read(typed, now, zone).at, UTC):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize("typed", READ)
def test_a_start_time_is_read_as_people_type_it(typed):
    assert in_utc(typed) == f"2026-{READ[typed]}"


@pytest.mark.parametrize("typed", REFUSED)
def test_a_bad_start_time_gets_its_cause(typed):
    with pytest.raises(Refusal, match=REFUSED[typed]):
        start_times.read(typed, WEDNESDAY_NOON)


def test_the_servers_zone_counts_unless_another_is_named():
    assert in_utc("20:30", zone="Europe/Athens") == "2026-07-01 17:30"
    assert in_utc("20:30 UTC", zone="Europe/Athens") == "2026-07-01 20:30"
    assert in_utc("tomorrow 9:00", zone="Pacific/Auckland") == "2026-07-02 21:00"


def test_just_after_midnight_it_is_still_tonight():
    assert in_utc("tonight at 1", WEDNESDAY_NOON + 12.5 * 3600) == "2026-07-02 01:00"


def test_a_length_of_time_is_not_changed_by_the_clocks_going_back():
    eve = datetime(2026, 10, 24, 18, tzinfo=UTC).timestamp()
    assert in_utc("in 24h", eve, "Europe/Athens") == "2026-10-25 18:00"
    assert in_utc("tomorrow 21:00", eve, "Europe/Athens") == "2026-10-25 19:00"


def test_a_date_in_january_typed_in_december_is_next_years():
    assert in_utc("2/1 20:30", datetime(2026, 12, 29, tzinfo=UTC).timestamp()) == "2027-01-02 20:30"
