"""The files, their headers, and who may open a socket."""

import re

import aiohttp
import pytest

from bot.config import ConfigError
from bot.web import Site


async def test_a_socket_opens_only_from_the_sites_own_origin(engine, clients):
    url = clients.url
    for origin in None, "null", "https://example.org", f"{url}0", url.replace("http", "https"):
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await clients.http.ws_connect(f"{url}/socket", origin=origin)
        assert refused.value.status == 403
    assert (await clients.stranger()).is_open


async def test_every_answer_has_a_strict_policy_and_sends_no_referrer(engine, clients):
    own_socket = clients.url.replace("http", "ws")
    for path in "/", f"/static/{await clients.version()}/main.js", "/socket", "/missing":
        async with clients.http.get(clients.url + path) as response:
            headers = response.headers
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["X-Content-Type-Options"] == "nosniff"
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        for name in "default-src", "base-uri", "form-action", "frame-ancestors":
            assert policy[name] == "'none'"
        assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", own_socket}


async def test_the_page_is_never_cached_and_its_files_are_for_good(engine, clients):
    async with clients.http.get(clients.url) as page:
        assert page.headers["Cache-Control"] == "no-store"
        paths = re.findall(r'(?:src|href)="([^"]+)"', await page.text())
    assert paths
    for path in paths:
        async with clients.http.get(f"{clients.url}/{path}") as file:
            assert "immutable" in file.headers["Cache-Control"]
            assert file.headers["Content-Encoding"] == "gzip"


async def test_nothing_is_served_but_the_files_of_this_version(engine, clients):
    version = await clients.version()
    for path in "older/main.js", f"{version}/site.py", f"{version}/..%2Fsite.py", f"{version}/":
        async with clients.http.get(f"{clients.url}/static/{path}") as response:
            assert response.status == 404


async def test_a_busy_port_gets_one_line_that_says_what_to_do(engine, settings):
    second = Site(engine.service, settings)
    with pytest.raises(ConfigError, match=f"port {settings.listen[1]} .* PORTES_LISTEN") as failure:
        await second.start()
    await second.stop()
    assert "\n" not in str(failure.value)
