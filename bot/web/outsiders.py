"""The words for a guest or a replay's reader, who cannot be sent to Discord for anything."""

from functools import cache

from bot.locales import Words

_INSTEAD = {
    "advice-moved": "outside-moved",
    "refused-board-full": "outside-board-full",
    "refused-cannot-post": "outside-not-begun",
    "refused-link-dead": "refused-guest-gone",
    "refused-no-abort": "outside-no-abort",
    "refused-not-challenged": "outside-not-now",
    "refused-not-playing": "outside-not-now",
    "refused-not-yours-to-open": "outside-not-yours",
    "refused-old-board": "outside-not-now",
    "refused-see-discord": "outside-not-now",
    "refused-too-many": "outside-not-now",
    "sorry": "outside-sorry",
}


class _OutsideWords(Words):
    def __call__(self, key: str, /, **values: str | int) -> str:
        return super().__call__(_INSTEAD.get(key, key), **values)


@cache
def words_in(language: str) -> Words:
    return _OutsideWords(language)
