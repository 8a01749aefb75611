"""Finding the time zone in a typed start time. dateparser knows no cities."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.service import Refusal

_OFFSET = re.compile(
    r"""(?:(?<!/)\b(?:utc|gmt)\ ?|(?<=\ )|(?<=[:.]\d\d)|(?<=[ap]m))
    (?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?$""",
    re.VERBOSE,
)
_EVERYDAY = {
    "Europe/Athens": "eet eest αθηνα αθηνασ ελλαδα ελλαδασ ελλαδοσ θεσσαλονικη κυπροσ κυπρου "
    "greece greek thessaloniki cyprus",
    "Europe/Paris": "cet cest",
    "Europe/London": "bst uk λονδινο λονδινου",
    "America/New_York": "et est edt",
    "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt",
    "UTC": "z gmt",
}
"""People write EST all year round, and mean the time on the wall."""
_LONGEST_NAME = 3
"""Words."""


def take_zone(text: str) -> tuple[tzinfo | None, str]:
    """The zone in a text that has no capitals or accents, and the rest of that text."""
    if offset := _OFFSET.search(text):
        east = timedelta(hours=int(offset["hours"]), minutes=int(offset["minutes"] or 0))
        if int(offset["hours"]) > 14:
            raise Refusal("start-zone", zone=offset[0])
        return timezone(east if offset["sign"] == "+" else -east), text[: offset.start()].strip()
    words = text.split()
    for size in range(_LONGEST_NAME, 0, -1):
        for first in range(len(words) - size + 1):
            if key := _zones().get("_".join(words[first : first + size])):
                return ZoneInfo(key), " ".join(words[:first] + words[first + size :])
    return None, text


@cache
def _zones() -> dict[str, str]:
    """By the whole name, by the city alone, and by everyday names."""
    keys = sorted(available_timezones())
    by_city = {key.rpartition("/")[2].casefold(): key for key in keys}
    everyday = {name: key for key, names in _EVERYDAY.items() for name in names.split()}
    return by_city | {key.casefold(): key for key in keys} | everyday
