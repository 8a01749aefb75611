"""Committed dice: every roll follows from a secret whose hash is shown first (docs/dice.md)."""

import hashlib
import hmac
import secrets

from bot.rules import Dice

_FAIR_BYTES = 252
"""The largest multiple of 6 that a byte can count to. Higher bytes would favour low faces."""


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def roll(secret: str, salt: str, number: int) -> Dice:
    """A match's throw number `number`, counted from 0."""
    digest = hmac.digest(secret.encode(), f"{salt}:{number}".encode(), "sha256")
    first, second, *_ = (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
    return first, second
