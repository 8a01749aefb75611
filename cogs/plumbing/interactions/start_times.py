"""Reading a start time as people type it, in any language that has a catalogue.

dateparser reads the day, or the length of time. The hour is taken out first, as it knows no words
for night, and passes over an hour that it cannot read without saying so.
"""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from threading import Lock
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.locales import languages, words_for
from bot.service import Refusal
from bot.telling.names import clean
from cogs.plumbing.interactions.zones import take_zone
from cogs.screens.names import escape

_STAMP = re.compile(r"<t:([0-9]{1,11})(?::\w)?>")
_LENGTH = re.compile(r"(?:in )?(?:\d[\d.]*+ ?(?![ap]m|today|tomorrow)[^\W\d]++ ?)+|in \w+ \w+")
_SPAN = re.compile(r"(?<![\d:./-])(\d\d?)(?:[:.]\d\d)?(?: ?[ap]m)?(-| - | to )(\d\d?)(?![\d/-])")
_PARTS_OF_DAY = {"morning": 0, "noon": 11, "afternoon": 12, "evening": 13, "night": 17}
"""The first of the twelve hours that each may mean. A night runs on into the next day."""
_PART = re.compile(rf"\b(?:in )?({'|'.join(_PARTS_OF_DAY)})\b")
_HOURS = [
    re.compile(rf"(?<![\d:./-]){pattern}(?![\w:/-]|\.\d)")
    for pattern in (
        r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::00)?)? ?(?P<half>[ap]m)",
        r"(?P<hour>\d\d?):(?P<minute>\d\d)(?P<seconds>:00)?",
        r"(?P<hour>\d\d?)\.(?P<minute>\d\d)(?!.*(?:\d\.\d\d| at \d))",
        r"(?P<hour>\d\d?) ?h(?P<past>\d\d)?",
        r"(?<=at )(?P<hour>\d\d?)(?P<minute>\d\d)?(?!.* at \d)",
        rf"(?P<hour>\d\d?)(?= (?:at )?{_PART.pattern})",
    )
] + [re.compile(r"^(?:\D* )?\b(?P<hour>\d\d?)(?P<minute>\d\d)?\b(?: \D*)?$")]
"""The ways to write an hour, the surest first. The last is a text's only number."""
_one_at_a_time = Lock()
"""dateparser shares its caches between threads."""


class StartTime(NamedTuple):
    at: float
    zone: tzinfo | None = None
    """In which it was read. None for a length of time or a timestamp, which need none."""
    is_zone_named: bool = False


def read(typed: str, now: float, usual_zone: str | None = None) -> StartTime:
    """An hour with no date is its next occurrence. Raises a `Refusal` with the cause.

    This is too slow for the event loop.
    """
    if stamp := _STAMP.fullmatch(typed.strip()):
        return StartTime(int(stamp[1]))
    text = _plain(typed)
    _check_is_no_span(text)
    named, text = take_zone(text)
    zone = named or (ZoneInfo(usual_zone) if usual_zone else UTC)
    today = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    today = today.replace(hour=0, minute=0, second=0, microsecond=0)
    if _LENGTH.fullmatch(text) and (end := _parse(_without("in", text), today, "relative-time")):
        return StartTime(now + (end - today).total_seconds())
    since_midnight, before, after = _take_hour(text, today)
    days = _days(f"{before} {after}", today)
    if not days:
        if after and not re.search(r"\d", after) and _days(before, today):
            raise Refusal("start-zone", zone=escape(clean(after)))
        raise Refusal(
            "start-impossible" if re.search(r"\d", before + after) else "start-unreadable"
        )
    if since_midnight.days and not _without("today", f"{before} {after}"):
        days.insert(0, today - timedelta(1))  # Just after midnight, it is still last night.
    moments = [(day + since_midnight).replace(tzinfo=zone).timestamp() for day in days]
    return StartTime(next((at for at in moments if at > now), moments[-1]), zone, bool(named))


def _check_is_no_span(text: str) -> None:
    """In `8:00-10:00` the second is no offset from UTC, though it is in `20:30-05:00`."""
    for span in _SPAN.finditer(text):
        is_date = span[0].replace("-", "").isdigit() and not re.match(
            r" ?[ap]m", text[span.end() :]
        )
        is_offset = span[2] == "-" and re.fullmatch(r"(:\d\d)?", text[span.end() :])
        if not is_date and not (is_offset and int(span[3]) <= int(span[1])):
            raise Refusal("start-span")


def _take_hour(text: str, today: datetime) -> tuple[timedelta, str, str]:
    """How long after its day's midnight the hour is, and the words before and after it."""
    part = named[1] if (named := _PART.search(text)) else None
    found = next(filter(None, (pattern.search(text) for pattern in _HOURS)), None)
    if found is None:
        if part == "noon":
            return timedelta(hours=12), _day_words(text), ""
        is_day = text and _days(_day_words(text), today)
        raise Refusal("start-no-hour" if is_day else "start-unreadable")
    given = found.groupdict()
    end = max(found.end(name) for name, value in given.items() if value)
    before = _day_words(text[: found.start("hour")])
    after = _day_words(text[end:])
    hour, minute = int(given["hour"]), int(given.get("minute") or given.get("past") or 0)
    half = given.get("half")
    if not (half or part or given.get("minute")):
        if not _days(f"{before} {after}", today):
            # Then the number was no hour, as in "July 10".
            is_day = _days(_day_words(text), today)
            raise Refusal("start-no-hour" if is_day else "start-unreadable")
        if 1 <= hour <= 12:
            raise Refusal("start-which-half", hour=hour)
    if hour > 23 or minute > 59 or (half and not 1 <= hour <= 12):
        raise Refusal("start-impossible")
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
        hour += 24 if part == "night" and hour < _PARTS_OF_DAY[part] - 12 else 0
    elif part and hour <= 12:
        hour = _PARTS_OF_DAY[part] + (hour - _PARTS_OF_DAY[part]) % 12
    return timedelta(hours=hour, minutes=minute), before, after


def _days(text: str, today: datetime) -> list[datetime]:
    """The midnights that begin the days which may be meant, the earliest first."""
    is_next = "next" in text.split()
    if not (text := _without("in|next", text)):
        return [today, today + timedelta(1)]
    if text.isdigit():
        return []
    if day := _parse(text, today, "relative-time"):
        return [day] if day.time() == today.time() else []
    yesterday = today - timedelta(1)
    if not re.search(r"\d", text):
        day = _parse(text, today if is_next else yesterday, "absolute-time")
        return [day, day + timedelta(weeks=1)] if day else []
    text = text.replace(".", "/")  # Or 10.07 would be taken for an hour.
    # The day comes first, unless that gives no date within a year, as in 7/25.
    readings = (_parse(text, yesterday, "absolute-time", order) for order in ("DMY", "MDY"))
    dates = [date for date in readings if date and date.time() == today.time()]
    dates.sort(key=lambda date: abs(date - today).days > 366)
    weekdays = (_parse(word, yesterday, "absolute-time") for word in text.split() if word.isalpha())
    if not dates or any(day and day.weekday() != dates[0].weekday() for day in weekdays):
        return []
    return dates[:1]


def _parse(
    text: str, base: datetime, parser: Literal["relative-time", "absolute-time"], order: str = "DMY"
) -> datetime | None:
    """None also for a whole month, and for a text with a zone that only dateparser knows."""
    from dateparser.date import DateDataParser  # Here, as it takes 10 MB that most bots never need.

    with _one_at_a_time:
        reader = DateDataParser(
            languages=[code.partition("-")[0] for code in languages()],
            settings={
                "PARSERS": [parser],
                "RELATIVE_BASE": base,
                "PREFER_DATES_FROM": "future",
                "DATE_ORDER": order,
                "TIMEZONE": "UTC",
                "CACHE_SIZE_LIMIT": 8,
            },
        )
        try:
            found = reader.get_date_data(text)
        except (ValueError, OverflowError):
            return None
    moment: datetime | None = found["date_obj"]
    is_vague = parser == "absolute-time" and found["period"] != "day"
    return None if moment is None or moment.tzinfo or is_vague else moment


def _day_words(text: str) -> str:
    return _without("at|h|hrs?|hours?|time", _PART.sub("", text))


def _without(words: str, text: str) -> str:
    return " ".join(word for word in text.split() if not re.fullmatch(words, word))


def _plain(typed: str) -> str:
    """With its words apart, and each that dateparser lacks replaced as the catalogues say."""
    text = _folded(typed)
    for pattern, replacement in (
        (r"(?<![\d/.-])(\d+),(?=\d\d?(?![\d:]))", r"\1."),  # A decimal comma.
        (r"^in \d+h\d\d$", r"\g<0>m"),
        (r"(?<=\b[apπμ])\.(?=[mμ]\b)|(?<=\d[apπμ])\.|(?<=[^\W\d])\.|['’]", ""),  # As in p.m.
        (r"[,()]|(?<=\d)t(?=\d)|(?<=\d)(?=[α-ω])|(?<=[:.]\d\d)(?=[a-z])", " "),
        (r"\s+", " "),
    ):
        text = re.sub(pattern, replacement, text)
    spellings = _spellings()
    known = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    text = re.sub(rf"(?<!\S)(?:{known})(?!\S)", lambda word: spellings[word[0]], text)
    return " ".join(text.replace(" :", ":").split())


@cache
def _spellings() -> dict[str, str]:
    """What each is read as."""
    lines = _folded("\n".join(words_for(code)("start-words") for code in languages())).splitlines()
    pairs = (line.split("→") for line in lines)
    return {each.strip(): meant.strip() for typed, meant in pairs for each in typed.split(",")}


def _folded(text: str) -> str:
    """In lower case, without accents, and with one kind of dash."""
    letters = unicodedata.normalize("NFD", re.sub("[−–]", "-", text.casefold()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
