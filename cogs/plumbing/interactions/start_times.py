"""Reading a start time as people type it, in any language that has a catalogue."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_day_names

from bot.clock import DAY, HOUR, MINUTE
from bot.locales import languages, words_for
from bot.service import Refusal
from bot.telling.names import clean
from cogs.screens.names import escape

_STAMP = re.compile(r"<t:([0-9]{1,11})(?::\w)?>")
_AMOUNT = re.compile(r"([0-9]{1,5}(?:[.,][0-9]+)?) ?([^\W\d]+) ?")
_MOMENT = re.compile(
    r"""(?:(?P<date>[0-9]{4}-[0-9]{1,2}-[0-9]{1,2})[ t]|(?P<day>[^\W\d]+),?\ )?
    (?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2})(?::00)?)?\ ?(?P<half>[ap]m\b)?
    \ ?(?P<zone>[^\W\d].*|[+-].*)?""",
    re.VERBOSE,
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")
_EVERYDAY_ZONES = {
    "Europe/Athens": "eet eest αθηνα αθηνασ ελλαδα ελλαδασ θεσσαλονικη κυπροσ κυπρου greece cyprus",
    "Europe/Paris": "cet cest",
    "Europe/London": "bst uk",
    "America/New_York": "et est edt",
    "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt",
    "UTC": "z",
}
"""People write EST all year round, and mean the time on the wall."""


class StartTime(NamedTuple):
    at: float
    assumed_utc: bool = False


def read(typed: str, now: float) -> StartTime:
    """A time of day with no date is its next occurrence. Raises a `Refusal` with the cause.

    The first call with a named zone reads the disk.
    """
    if stamp := _STAMP.fullmatch(typed.strip()):
        return StartTime(int(stamp[1]))
    typed_words = re.sub(r"(?<=[0-9])(?=[α-ω])", " ", _folded(typed)).split()
    is_evening = not _spellings("start-evening").isdisjoint(typed_words)
    skipped = _spellings("start-fillers") | (
        _spellings("start-evening") - _spellings("start-today")
    )
    words = ["1" if w in _spellings("start-one") else w for w in typed_words if w not in skipped]
    if seconds := _duration(" ".join(words)):
        return StartTime(now + seconds)
    # In Greek the word for an hour is also the "time" of "Athens time".
    found = _MOMENT.fullmatch(" ".join(w for w in words if w not in _spellings("start-hours")))
    if found is None or not (found["minute"] or found["half"] or is_evening):
        raise Refusal("start-unreadable")
    zone = _zone(found["zone"]) if found["zone"] else UTC
    try:
        days = _days(found, datetime.fromtimestamp(now, zone).date())
        moments = [
            datetime.combine(day, _time(found, is_evening), zone).timestamp() for day in days
        ]
    except (ValueError, OverflowError):
        raise Refusal("start-impossible") from None
    return StartTime(next((at for at in moments if at > now), moments[0]), not found["zone"])


def _duration(text: str) -> float | None:
    if _AMOUNT.sub("", text):
        return None
    units = {
        spelling: seconds
        for key, seconds in (("start-minutes", MINUTE), ("start-hours", HOUR), ("start-days", DAY))
        for spelling in _spellings(key)
    }
    amounts = _AMOUNT.findall(text)
    if any(unit not in units for _, unit in amounts):
        return None
    return sum(float(count.replace(",", ".")) * units[unit] for count, unit in amounts)


def _time(found: re.Match[str], is_evening: bool) -> time:
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + (12 if found["half"] == "pm" else 0)
    elif is_evening and 1 <= hour < 12:
        hour += 12
    return time(hour, int(found["minute"] or 0))


def _days(found: re.Match[str], today: date) -> list[date]:
    """Those that may be meant, the earliest first."""
    day = found["day"]
    if found["date"]:
        return [date(*map(int, found["date"].split("-")))]
    if day is None:
        ahead = [0, 1]
    elif day in _spellings("start-today"):
        ahead = [0]
    elif day in _spellings("start-tomorrow"):
        ahead = [1]
    elif day in _weekdays():
        soonest = (_weekdays()[day] - today.weekday()) % 7
        ahead = [soonest, soonest + 7]
    else:
        raise Refusal("start-unreadable")
    return [today + timedelta(days) for days in ahead]


def _zone(text: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(text):
        east = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(east if offset[1] == "+" else -east)
    if key := _zones().get(text.replace(" ", "_")):
        return ZoneInfo(key)
    raise Refusal("start-zone", zone=escape(clean(text)))


@cache
def _zones() -> dict[str, str]:
    """By the whole name, by the city alone, and by everyday names."""
    keys = sorted(available_timezones())
    by_city = {key.rpartition("/")[2].casefold(): key for key in keys}
    everyday = {name: key for key, names in _EVERYDAY_ZONES.items() for name in names.split()}
    return by_city | {key.casefold(): key for key in keys} | everyday


@cache
def _weekdays() -> dict[str, int]:
    return {
        _folded(name): number
        for language in languages()
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=language.replace("-", "_")).items()
    }


@cache
def _spellings(key: str) -> frozenset[str]:
    return frozenset(_folded(" ".join(words_for(code)(key) for code in languages())).split())


def _folded(text: str) -> str:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("−", "-"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
