"""A request that cannot be granted, for a reason that the person can be told."""


class Refusal(Exception):  # noqa: N818
    """Nothing was changed. The catalogue's `refused-<reason>` puts it into words."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
