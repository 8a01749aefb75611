"""Reading a small text file however an editor saved it."""

import codecs
from pathlib import Path

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class UnreadableFileError(ValueError):
    """The message names the file and the cause."""


def read_text(path: Path, most_bytes: int) -> str:
    """The text with plain newlines and spaces. Bytes that fit no encoding become U+FFFD."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadableFileError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise UnreadableFileError(f"{path} is too large: the limit is {most_bytes:,} bytes.")
    text = data.decode(_encoding(data), errors="replace").replace("\r\n", "\n")
    return text.translate({0x0D: "\n", 0xA0: " ", 0xFEFF: None, 0x200B: None, 0x1A: None})


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 gives itself away by the zero byte beside every ASCII character.
    if data.count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return "utf-8"
