"""Caddy on loopback, with deploy/Caddyfile as it is and a certificate of Caddy's own making."""

import asyncio
import shutil
import socket
import ssl

import pytest

from tests.web.client import free_port
from tests.wire.standin.process import kill
from tests.wire.standin.waiting import until

CONFINED = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
"""
"""No certificate authority is asked, and the machine's trust store and port 80 are left alone."""


class Caddy:
    def __init__(self, folder):
        self.port, self.upstream = free_port(), free_port()
        self.root_certificate = folder / "caddy/pki/authorities/local/root.crt"
        self._folder, self._process = folder, None

    async def start(self, caddyfile, settings):
        (self._folder / "Caddyfile").write_text(f'{CONFINED}import "{caddyfile}"\n')
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        self._process = await asyncio.create_subprocess_exec(
            *(shutil.which("caddy"), "run", "--config", "Caddyfile"),
            cwd=self._folder,
            env=homes | settings | {"PORTES_UPSTREAM": f"127.0.0.1:{self.upstream}"},
            start_new_session=True,
        )
        await until(self._has_a_certificate)

    async def stop(self):
        if self._process:
            await kill(self._process)

    def trust(self):
        return ssl.create_default_context(cafile=self.root_certificate)

    def _has_a_certificate(self):
        assert self._process.returncode is None
        try:
            with socket.create_connection(("127.0.0.1", self.port), 10) as plain:
                self.trust().wrap_socket(plain, server_hostname="127.0.0.1").close()
        except OSError:
            return False
        return True


@pytest.fixture
async def caddy(tmp_path_factory):
    """Not yet started."""
    proxy = Caddy(tmp_path_factory.mktemp("caddy"))
    yield proxy
    await proxy.stop()
