"""One line of `portes check`."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    grade: Literal["ok", "note", "FIX"]
    """A note is about something that a host may do without. Only FIX fails the check."""
    subject: str
    text: str
    """With the remedy, unless all is well."""

    def __str__(self) -> str:
        return f"{self.grade:<4} {self.subject}: {self.text}"
