"""A refusal in words."""

from collections.abc import Callable

from bot.locales import Words
from bot.service.kernel.refusal import Channels, Instant, Refusal


def explain(
    words: Words, refusal: Refusal, written: Callable[[Channels | Instant], str] | None = None
) -> str:
    """A front end that cannot have times and channels `written` points to Discord for them."""
    details: dict[str, str | int] = {}
    for name, value in refusal.details.items():
        if not isinstance(value, Channels | Instant):
            details[name] = value
        elif written:
            details[name] = written(value)
        else:
            return words("refused-see-discord")
    return words(f"refused-{refusal.reason}", **details)
