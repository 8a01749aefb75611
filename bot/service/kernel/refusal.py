"""A request that cannot be granted, for a reason that the person can be told."""


class Instant(int):
    """A detail that is a time, in Unix seconds. Each front end writes it in its own way."""


class Channels(tuple[int, ...]):
    """A detail that names channels. Each front end writes them in its own way."""


class Refusal(Exception):  # noqa: N818
    """Nothing was changed. The catalogue's `refused-<reason>` puts it into words."""

    def __init__(self, reason: str, **details: str | int | Channels) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
