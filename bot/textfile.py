"""Reading a small text file however an editor saved it."""

from pathlib import Path
from typing import NamedTuple

import charset_normalizer

_PLAIN = str.maketrans({"\r": "\n", "\xa0": " ", "\ufeff": None, "\u200b": None, "\x1a": None})


class UnreadableFileError(ValueError):
    """The message names the file and the cause."""


class TextFile(NamedTuple):
    text: str
    """With plain newlines and spaces."""
    encoding: str
    """Python's name for it, such as `utf_8` or `cp1253`."""


def read(path: Path, most_bytes: int) -> TextFile:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadableFileError(f"{path} cannot be read: {error.strerror}.") from error
    return decode(data, str(path), most_bytes)


def decode(data: bytes, name: str, most_bytes: int) -> TextFile:
    """The same for a file that is already in memory, such as an upload."""
    if len(data) > most_bytes:
        raise UnreadableFileError(f"{name} is too large: the limit is {most_bytes:,} bytes.")
    decoded = charset_normalizer.from_bytes(data).best()
    if decoded is None:
        raise UnreadableFileError(f"{name} cannot be read as text. Save it as UTF-8.")
    return TextFile(plain(str(decoded)), decoded.encoding)


def plain(text: str) -> str:
    """With plain newlines and spaces."""
    return text.replace("\r\n", "\n").translate(_PLAIN)


def read_text(path: Path, most_bytes: int) -> str:
    return read(path, most_bytes).text
