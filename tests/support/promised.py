"""Prints the public names of the checkout that it is run in, each with its members or arguments."""

import inspect
import json
from importlib import import_module
from pathlib import Path

from bot.rules import match
from bot.service import Service, table
from bot.store import Database, matches

PACKAGES = "rules", "house", "records", "render", "service", "store", "web"
FOR_FRONT_ENDS = "challenges", "turns", "opponent", "privacy", "views", "outbox", "pairing", "reach"


def public_names():
    things = {"service": Service(Database(Path()), None), "MatchState": match.MatchState}
    things["Table.match"] = getattr(table, "Header", matches.Match)
    for package in filter(lambda name: Path("bot", name).is_dir(), PACKAGES):
        module = import_module(f"bot.{package}")
        things |= {f"{package}.{name}": getattr(module, name) for name in module.__all__}
    if Path("bot/service/outbox.py").exists():
        things["MatchView.match"] = matches.Match
        for module in (import_module(f"bot.service.{name}") for name in FOR_FRONT_ENDS):
            own = (
                v for v in vars(module).values() if getattr(v, "__module__", 0) == module.__name__
            )
            things |= {f"{module.__name__}.{v.__name__}": v for v in own if v.__name__[0] != "_"}
    return {name: " ".join(_parts(thing)) for name, thing in sorted(things.items())}


def _parts(thing):
    if inspect.isfunction(thing):
        return inspect.signature(thing).parameters
    if not (inspect.isclass(thing) or isinstance(thing, Service)):
        return []
    members = {*dir(thing), *getattr(thing, "__annotations__", ())} - {*dir(ValueError), *dir(())}
    return sorted(name for name in members if name[0] != "_")


if __name__ == "__main__":
    print(json.dumps(public_names(), indent=1))
