"""Settings from the environment, or else from `.env` in the working directory."""

import io
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot import textfile

_NAMES = "DISCORD_TOKEN", "PORTES_DB"
_QUOTES = "\"'“”‘’ \t"
_WHERE_TOKENS_ARE = (
    "the Bot page of your application at https://discord.com/developers/applications"
)


class ConfigError(Exception):
    """The message says what to do, and never quotes a value, which could be the token."""


@dataclass(frozen=True)
class Config:
    database: Path = Path("portes.db")
    token: str = field(default="", repr=False)

    def checked_token(self) -> str:
        if not self.token:
            misnamed = " Rename .env.txt to .env." if Path(".env.txt").exists() else ""
            raise ConfigError(
                f"DISCORD_TOKEN is not set. Put it in .env, from {_WHERE_TOKENS_ARE}, "
                f"or try `portes demo`, which needs none.{misnamed}"
            )
        if not re.fullmatch(r"[A-Za-z0-9._-]+", self.token):
            raise ConfigError(
                "DISCORD_TOKEN holds a space or another character that no token has. "
                f"Copy it again from {_WHERE_TOKENS_ARE}."
            )
        return self.token


def load(env_file: Path = Path(".env")) -> Config:
    values = _from_file(env_file) if env_file.is_file() else {}
    token, database = (
        (os.environ.get(name) or values.get(name, "")).strip(_QUOTES) for name in _NAMES
    )
    if re.search("[\0-\x1f\ufffd]", database):
        raise ConfigError(
            "PORTES_DB is garbled. Save .env as UTF-8, and put no double quotes around backslashes."
        )
    return Config(
        database=Path(database).expanduser() if database else Config.database,
        token=re.sub(r"(?i)^bot\s+", "", token),
    )


def _from_file(path: Path) -> dict[str, str]:
    try:
        text, encoding = textfile.read(path, 100_000)
    except textfile.UnreadableFileError as error:
        raise ConfigError(str(error)) from error
    for binding in parse_stream(io.StringIO(text)):
        # The parser counts the blank lines before a setting as part of it.
        written = binding.original.string
        line = binding.original.line + written.count("\n") - written.lstrip().count("\n")
        if binding.error or (binding.key and binding.value is None):
            raise ConfigError(
                f"Line {line} of {path} is not NAME=value. Check its equals sign and its quotes."
            )
        # A few letters fit many code pages, and a misread path would open a new, empty database.
        if not encoding.startswith("utf") and not f"{binding.key}{binding.value}".isascii():
            raise ConfigError(
                f"Line {line} of {path} has a character that cannot be read for certain. "
                "Type the line again, and save the file as UTF-8."
            )
    return {
        name.upper(): value or "" for name, value in dotenv_values(stream=io.StringIO(text)).items()
    }
