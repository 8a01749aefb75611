"""The bot's process can reach the stand-in and nothing else.

Each attempt is aimed at a listener that the test owns, so even a broken guard lets nothing out.
"""

import socket
import subprocess
import sys

import pytest

from tests.wire.standin.process import confined_to


@pytest.fixture
def allowed():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def other():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def run_confined(port, code):
    command = sys.executable, "-c", f"import asyncio, socket, subprocess, sys\n{code}"
    return subprocess.run(command, env=confined_to(port), capture_output=True, text=True).stderr


def test_the_stand_in_can_be_reached(allowed):
    assert run_confined(allowed, f"socket.create_connection(('127.0.0.1', {allowed}))") == ""


@pytest.mark.skipif(sys.platform == "win32", reason="all of loopback is open there")
@pytest.mark.parametrize(
    "attempt",
    [
        "socket.create_connection(ADDRESS)",
        "socket.socket().connect_ex(ADDRESS)",
        "socket.SocketType().connect(ADDRESS)",
        "asyncio.run(asyncio.open_connection(*ADDRESS))",
        "subprocess.run([sys.executable, '-c', 'import socket; socket.socket().connect(ADDRESS)'])",
    ],
)
def test_another_port_is_refused_before_it_is_called(allowed, other, attempt):
    address = f'("127.0.0.1", {other.getsockname()[1]})'
    assert "The tests may not reach" in run_confined(allowed, attempt.replace("ADDRESS", address))
    with pytest.raises(BlockingIOError):
        other.accept()


@pytest.mark.skipif(sys.platform == "win32", reason="all of loopback is open there")
def test_a_datagram_is_refused_before_it_is_sent(allowed):
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.setblocking(False)
        attempt = f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'hi', {listener.getsockname()})"
        assert "The tests may not reach" in run_confined(allowed, attempt)
        with pytest.raises(BlockingIOError):
            listener.recv(2)


@pytest.mark.parametrize("attempt", ["getaddrinfo('localhost', 0)", "gethostbyname('localhost')"])
def test_no_name_is_looked_up(allowed, attempt):
    assert "The tests may not look up localhost" in run_confined(allowed, f"socket.{attempt}")
