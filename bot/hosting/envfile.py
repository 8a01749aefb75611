"""Putting the token into `.env`, and leaving every other byte as it was."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import config, textfile

_NAME = "DISCORD_TOKEN"
_SETTING = re.compile(
    rf"(?i)((?:^|[\r\n])[\ufeff \t]*(?:export[ \t]+)?{_NAME}[ \t]*=)[^\r\n]*?(?=[ \t]+#|[\r\n]|\Z)"
)


def save_token(path: Path, token: str) -> None:
    """The file is replaced whole or not at all, and only its owner may read it."""
    wanted = config.saved_in(path) | {_NAME: token}
    try:
        target = path.resolve()
        old = target.read_bytes() if target.exists() else b""
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(_with_token(old, token))
            draft.chmod(0o600)
            if config.saved_in(draft) != wanted:
                raise config.ConfigError(
                    f"{path} is left as it was, as its other settings would have changed. "
                    f"Put the token after {_NAME}= yourself."
                )
            if target.exists() and hasattr(os, "chown"):
                # Root may be setting up for the bot's user, who must still be able to read it.
                with suppress(PermissionError):
                    os.chown(draft, target.stat().st_uid, target.stat().st_gid)
            draft.replace(target)
    except OSError as error:
        raise config.ConfigError(
            f"{path} cannot be written ({error.strerror}). "
            f"Run this in a folder that you may write, or set {_NAME} in the environment."
        ) from error


def _with_token(data: bytes, token: str) -> bytes:
    codec = _codec_of(data)
    text, found = _SETTING.subn(lambda old: old[1] + token, data.decode(codec, "surrogateescape"))
    if not found:
        newline = "\r\n" if "\r\n" in text else "\n"
        if text and not text.endswith("\n"):
            text += newline
        text += f"{_NAME}={token}{newline}"
    return text.encode(codec, "surrogateescape")


def _codec_of(data: bytes) -> str:
    """One that gives back the same bytes. Escaped UTF-8 does so for any code page."""
    encoding = textfile.decode(data, ".env", config.LARGEST_ENV_FILE).encoding
    if encoding in ("utf_16", "utf_32"):
        return encoding + ("_le" if data.startswith(codecs.BOM_UTF16_LE) else "_be")
    return encoding if encoding.startswith(("utf_16", "utf_32")) else "utf_8"
