"""The `portes` command, aimed at the stand-in. Its first argument is the changes, as JSON."""

import importlib
import json
import sys
from contextlib import suppress

import discord
import sitecustomize as guard
import yarl


def aim_at_the_stand_in():
    address = f"{guard.HOST}:{guard.PORT}"
    discord.http.Route.BASE = f"http://{address}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway-socket")


def change(missing_modules, live_clock, constants):
    for name in missing_modules:
        sys.modules[name] = None
    if live_clock:
        from bot.clock import CLOCKS

        CLOCKS["live"] = CLOCKS["live"]._replace(**live_clock)
    for path, value in constants.items():
        module_name, name = path.rsplit(".", 1)
        with suppress(ModuleNotFoundError):
            module = importlib.import_module(module_name)
            if hasattr(module, name):
                setattr(module, name, value)


if __name__ == "__main__":
    aim_at_the_stand_in()
    change(**json.loads(sys.argv[1]))
    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
