"""Which keys of the catalogues the source asks for."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]

PREFIXES = {
    "words": "",
    "tell": "",
    "phrase": "",
    "Refusal": "refused-",
    "OutdatedError": "refused-",
    "NothingToDoError": "refused-",
    "Ending": "ended-",
    "_button": "button-",
}
"""Functions that take the end of a key as a positional argument, and how that key begins."""


def keys_asked_for():
    """The keys that are given to a function of `PREFIXES` or `described`, and the page's keys."""
    keys = set()
    for call in _python_nodes(ast.Call):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in PREFIXES:
            keys |= {PREFIXES[name] + text for given in call.args for text in _texts(given)}
        elif name == "described":
            keys |= {f"option-{text}" for given in call.keywords for text in _texts(given.value)}
    for file in (ROOT / "bot/web/static").rglob("*"):
        if file.suffix in (".js", ".html"):
            keys.update(re.findall(r"""["'`](web-[a-z0-9-]+)["'`]""", file.read_text("utf-8")))
    return keys


def hyphenated_texts():
    """Strings that may be keys on their way to a call. A lone word is too common to count."""
    return {text for node in _python_nodes(ast.Constant) for text in _texts(node) if "-" in text}


def _python_nodes(kind):
    for file in (*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        yield from (node for node in nodes if isinstance(node, kind))


def _texts(node):
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    return []
