"""Settings from the environment, or else from `.env` in the working directory."""

import io
import ipaddress
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot import textfile

_NAMES = "DISCORD_TOKEN", "PORTES_DB", "PORTES_URL", "PORTES_LISTEN", "DISCORD_CLIENT_SECRET"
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
    url: str = ""
    """The touch board's public address, with no slash at its end. Without one it is off."""
    listen: tuple[str, int] = ("127.0.0.1", 8080)
    client_secret: str = field(default="", repr=False)
    """With it, the touch board is also offered as a Discord Activity."""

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
    token, database, url, listen, client_secret = (
        (os.environ.get(name) or values.get(name, "")).strip(_QUOTES) for name in _NAMES
    )
    if re.search("[\0-\x1f\ufffd]", database):
        raise ConfigError(
            "PORTES_DB is garbled. Save .env as UTF-8, and put no double quotes around backslashes."
        )
    return Config(
        database=Path(database).expanduser() if database else Config.database,
        token=re.sub(r"(?i)^bot\s+", "", token),
        url=_public_address(url) if url else "",
        listen=_listening_address(listen) if listen else Config.listen,
        client_secret=client_secret,
    )


def _public_address(text: str) -> str:
    problem = ConfigError(
        "PORTES_URL is not a web address. Write it like https://tavli.example.org, "
        "or leave it empty to do without the touch board."
    )
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise problem from error
    is_plain = re.fullmatch(r"[a-z0-9.:-]+", host) and re.fullmatch(r"[\w./~-]*", parts.path, re.A)
    extras = parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not is_plain or extras or len(text) > 300:
        raise problem
    if parts.scheme == "http" and not _is_local(host):
        raise ConfigError(
            "PORTES_URL must begin with https:// unless it is on your own network, as players' "
            "keys travel over it. docs/hosting.md shows two ways to get such an address."
        )
    authority = f"[{host}]" if ":" in host else host
    if port and port != {"http": 80, "https": 443}[parts.scheme]:
        authority += f":{port}"
    return f"{parts.scheme}://{authority}{parts.path.rstrip('/')}"


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".lan", ".home.arpa"))


def _listening_address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:]+)\]:|([\w.-]*):)?([0-9]{1,5})", text)
    if not found or not 0 < int(found[3]) < 2**16:
        raise ConfigError("PORTES_LISTEN is not a host and a port. Write it like 127.0.0.1:8080.")
    return found[1] or found[2] or Config.listen[0], int(found[3])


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
