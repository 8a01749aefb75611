"""The files in deploy/, as far as they can be judged with no container engine."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot import config

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text("utf-8").replace("\\\n", "")


def instruction(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.M)[-1]


def settings_in_the_image(monkeypatch, tmp_path, added=None):
    image = dict(pair.split("=") for pair in instruction("ENV").split())
    monkeypatch.setattr(os, "environ", image | (added or {}))
    return config.load(tmp_path / ".env")


@pytest.fixture
def services(tmp_path):
    """The services as Compose itself understands them, given the .env beside its file."""
    for program, *words in ("docker", "compose"), ("docker-compose",):
        command = [shutil.which(program), *words]
        if command[0]:
            asked = subprocess.run([*command, "version", "--short"], capture_output=True)
            if asked.returncode == 0 and not asked.stdout.startswith(b"1."):
                break
    else:
        pytest.skip("needs Docker Compose 2")
    folder = tmp_path / "deploy"
    folder.mkdir()
    shutil.copy(ROOT / "deploy/compose.yaml", folder)

    def given(env_file):
        (folder / ".env").write_text(env_file)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PORTES_")}
        arguments = *command, "config", "--format", "json"
        done = subprocess.run(arguments, cwd=folder, env=inherited, capture_output=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["services"]

    return given


def test_a_domain_is_the_one_setting_that_https_needs(services, monkeypatch, tmp_path):
    found = services("PORTES_DOMAIN=tavli.example.org\n")
    settings = settings_in_the_image(monkeypatch, tmp_path, found["portes"]["environment"])
    assert settings.url == "https://tavli.example.org"
    assert settings.listen[0] == "0.0.0.0"
    assert found["caddy"]["deploy"]["replicas"] == 1
    assert found["caddy"]["environment"] == {
        "PORTES_DOMAIN": "tavli.example.org",
        "PORTES_UPSTREAM": f"portes:{settings.listen[1]}",
    }


def test_without_a_domain_nothing_is_public_and_a_tunnel_can_be_used(
    services, monkeypatch, tmp_path
):
    found = services("")
    assert found["caddy"]["deploy"]["replicas"] == 0
    (tmp_path / ".env").write_text("PORTES_URL=https://tunnel.example.org")
    settings = settings_in_the_image(monkeypatch, tmp_path, found["portes"]["environment"])
    assert settings.url == "https://tunnel.example.org"
    [port] = found["portes"]["ports"]
    assert (port["host_ip"], port["target"]) == ("127.0.0.1", settings.listen[1])


def test_the_image_is_not_root_and_keeps_its_data_in_the_volume(monkeypatch, tmp_path):
    settings = settings_in_the_image(monkeypatch, tmp_path)
    assert int(instruction("USER")) > 0
    for path in settings.database, settings.backups:
        assert (instruction("WORKDIR") / path).is_relative_to(instruction("VOLUME"))


def test_the_image_has_the_newest_python_that_the_readme_claims():
    newest = re.search(r"Python 3\.\d+ to (3\.\d+)", (ROOT / "README.md").read_text("utf-8"))[1]
    assert instruction("FROM") == f"python:{newest}-slim"


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(("status", "exit_status"), [(200, 0), (503, 1)])
async def test_the_images_health_check_follows_healthz(status, exit_status):
    async def health(request):
        return web.Response(status=status)

    app = web.Application()
    app.router.add_get("/healthz", health)
    async with TestServer(app, host="127.0.0.1") as server:
        process = await asyncio.create_subprocess_shell(
            instruction("HEALTHCHECK").partition("CMD ")[2],
            env={
                "PATH": str(Path(sys.executable).parent),
                "PORTES_STATUS": f"127.0.0.1:{server.port}",
            },
        )
        assert await process.wait() == exit_status
