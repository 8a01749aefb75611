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

ENV_FILE = Path(".env")
LARGEST_ENV_FILE = 100_000
_QUOTES = "\"'“”‘’ \t"
WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"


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
    status: tuple[str, int] | None = None
    """Where `/healthz` and `/metrics` are served, if anywhere."""
    backups: Path | None = None
    """The folder for daily copies of the database, if any."""

    def checked_token(self) -> str:
        if not self.token:
            misnamed = " Rename .env.txt to .env." if Path(".env.txt").exists() else ""
            raise ConfigError(
                "DISCORD_TOKEN is not set. Run `portes setup`, "
                f"or try `portes demo`, which needs none.{misnamed}"
            )
        if not re.fullmatch(r"[A-Za-z0-9._-]+", self.token):
            raise ConfigError(
                "DISCORD_TOKEN holds a space or another character that no token has. "
                f"Copy it again from {WHERE_TOKENS_ARE}."
            )
        return self.token

    def well_shaped_token(self) -> str:
        """Stricter than `run` is, since Discord does not promise to keep the shape."""
        if not re.fullmatch(r"[^.]+\.[^.]+\.[^.]+", self.checked_token()):
            raise ConfigError(
                "DISCORD_TOKEN is no bot token, which has three parts with dots between them. "
                f"Press Reset Token on {WHERE_TOKENS_ARE}, and give that to `portes setup`."
            )
        return self.token


def load(env_file: Path = ENV_FILE) -> Config:
    values = saved_in(env_file)

    def setting(name: str) -> str:
        return (os.environ.get(name) or values.get(name, "")).strip(_QUOTES)

    url, status = setting("PORTES_URL"), setting("PORTES_STATUS")
    return Config(
        database=_path("PORTES_DB", setting("PORTES_DB")) or Config.database,
        token=bare_token(setting("DISCORD_TOKEN")),
        url=_public_address(url) if url else "",
        listen=_board_address(setting("PORTES_LISTEN"), setting("PORT")),
        client_secret=setting("DISCORD_CLIENT_SECRET"),
        status=_listening_address("PORTES_STATUS", status) if status else None,
        backups=_path("PORTES_BACKUPS", setting("PORTES_BACKUPS")),
    )


def bare_token(text: str) -> str:
    """Without what people paste around one."""
    value = re.sub(r"(?i)^\s*(export\s+)?DISCORD_TOKEN\s*=", "", text)
    return re.sub(r"(?i)^bot\s+", "", value.strip(_QUOTES))


def _path(name: str, text: str) -> Path | None:
    if re.search("[\0-\x1f\ufffd]", text):
        raise ConfigError(
            f"{name} is garbled. Save .env as UTF-8, and put no double quotes around backslashes."
        )
    return Path(text).expanduser() if text else None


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


def _board_address(listen: str, port: str) -> tuple[str, int]:
    if listen:
        return _listening_address("PORTES_LISTEN", listen)
    if not port:
        return Config.listen
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise ConfigError("PORT is not a port. Write it like 8080, or set PORTES_LISTEN instead.")
    # A hosting platform sets it, and its proxy calls from outside the container.
    return "0.0.0.0", int(port)


def _listening_address(name: str, text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:]+)\]:|([\w.-]*):)?([0-9]{1,5})", text)
    if not found or not 0 < int(found[3]) < 2**16:
        raise ConfigError(f"{name} is not a host and a port. Write it like 127.0.0.1:8080.")
    return found[1] or found[2] or Config.listen[0], int(found[3])


def saved_in(path: Path) -> dict[str, str]:
    """The file's own settings, whatever the environment says."""
    if not path.is_file():
        return {}
    try:
        text, encoding = textfile.read(path, LARGEST_ENV_FILE)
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
