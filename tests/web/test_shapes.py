"""The server's types for its messages, against the page's."""

import re
from importlib.resources import files
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from bot.web import shapes

SOURCE = (files("bot.web") / "static/types.js").read_text("utf-8")
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
OBJECTS = {name: kind for name, kind in vars(shapes).items() if is_typeddict(kind)}


def as_jsdoc(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return "|".join(map(as_jsdoc, parts))
    if origin is Literal:
        return "|".join(f'"{part}"' for part in parts)
    if origin is list:
        item = as_jsdoc(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is tuple:
        return f"[{','.join(map(as_jsdoc, parts))}]"
    if origin is dict:
        return f"Record<string,{as_jsdoc(parts[1])}>"
    if origin is NotRequired:
        return f"?{as_jsdoc(parts[0])}"
    return PLAIN.get(kind) or kind.__name__


def spelled_out(text):
    """With no alias, label or space."""
    aliases = dict(pair[::-1] for pair in re.findall(r"@typedef \{([^{}]+)\} (\w+)", SOURCE))
    while found := next(
        (n for n in re.findall(r"\w+", text) if aliases.get(n, "object") != "object"), 0
    ):
        is_a_list_of_several = "|" in aliases[found] and f"{found}[]" in text
        text = re.sub(
            rf"\b{found}\b", f"({aliases[found]})" if is_a_list_of_several else aliases[found], text
        )
    return re.sub(r"\w+: |\s", "", text)


def objects_of_the_page():
    found = {}
    for name, lines in re.findall(r"@typedef \{object\} (\w+)\n(.*?)\*/", SOURCE, re.S):
        fields = re.findall(r"@property \{(.+?)\} (\[?)(\w+)", lines)
        found[name] = {
            key: "?" * len(optional) + spelled_out(kind) for kind, optional, key in fields
        }
    for line, name in re.findall(r"@typedef \{\{(.+)\}\} (\w+)", SOURCE):
        fields = re.findall(r"(\w+)(\??): (.+?)(?=, \w+\??: |$)", line)
        found[name] = {key: optional + spelled_out(kind) for key, optional, kind in fields}
    return found


def test_every_message_has_the_same_fields_and_types_on_both_sides():
    assert objects_of_the_page() == {
        name: {key: as_jsdoc(kind) for key, kind in each.__annotations__.items()}
        for name, each in OBJECTS.items()
    }


def test_the_page_knows_every_kind_of_message():
    assert spelled_out("Message") == as_jsdoc(shapes.Message)
