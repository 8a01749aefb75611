"""The page's addresses. What opens it comes after the `#`, which browsers send to no server."""

from urllib.parse import urlencode


def board(url: str, key: str, match_id: int, language: str, step: int | None = None) -> str:
    fields = {"key": key, "match": match_id, "in": language}
    if step is not None:
        fields["step"] = step
    return f"{url}/#{urlencode(fields)}"


def invitation(url: str, token: str) -> str:
    return f"{url}/#invitation={token}"


def replay(url: str, token: str) -> str:
    return f"{url}/#replay={token}"
