"""Confines a process to the stand-in's port, by refusing any other call before it is made.

Python imports this at start-up when its folder is on PYTHONPATH, so it binds the house's workers.
"""

import os
import socket
import sys

HOST, PORT = "127.0.0.1", int(os.environ["STAND_IN_PORT"])
_PORTS = {PORT, *map(int, os.environ.get("STAND_IN_OWN_PORTS", "").split())}
"""With those of any servers that the test started itself, such as a proxy."""
_SENDING = {"socket.connect", "socket.sendto", "socket.sendmsg"}
_LOOKING_UP = {"socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"}


def _check(address):
    # On Windows, asyncio wakes itself through a loopback port of its own.
    is_ours = address in [(HOST, port) for port in _PORTS]
    if not is_ours and not (os.name == "nt" and address[0] == HOST):
        raise PermissionError(f"The tests may not reach {address}")


def _audit(event, arguments):
    if event in _SENDING and arguments[1] is not None:
        _check(arguments[1])
    if event in _LOOKING_UP or (event == "socket.getaddrinfo" and arguments[0] != HOST):
        raise PermissionError(f"The tests may not look up {arguments[0]}")


def _checking_first(method):
    def checked(self, *arguments):
        _check(arguments[-1])
        return method(self, *arguments)

    return checked


sys.addaudithook(_audit)
# These look a host's name up before they raise their audit event.
for _name in "connect", "connect_ex", "sendto":
    setattr(socket.socket, _name, _checking_first(getattr(socket.socket, _name)))
# aiohttp would prefer this resolver, which works in C, out of the hook's sight.
sys.modules["aiodns"] = None
