"""The two parties that the server deals with in a sign-in: Discord, and the page."""

import secrets
import socket

from bot.web.activity import Account, Instance
from tests.support.engine import CAFE

APPLICATION = 4242


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class FakeDiscord:
    def __init__(self):
        self._accounts, self._instances = {}, {}
        self.questions = []

    def authorize(self, person):
        code = secrets.token_hex(15)
        self._accounts[code] = Account(person.user_id, f"token-of-{person.name}", person.name)
        return code

    def join(self, person, venue=CAFE):
        instance_id = f"i-{venue.channel_id}-{person.name}"
        guild_id = None if venue.direct else venue.guild_id
        users = frozenset([person.user_id])
        self._instances[instance_id] = Instance(guild_id, venue.channel_id, users)
        return instance_id

    def launch(self, person, venue=CAFE):
        """What an honest page sends."""
        return self.authorize(person), self.join(person, venue)

    async def account(self, code):
        self.questions.append(code)
        return self._accounts.pop(code, None)

    async def instance(self, instance_id):
        self.questions.append(instance_id)
        return self._instances.get(instance_id)


class Caller:
    """Sends what the page does, with no browser."""

    def __init__(self, session):
        self.session = session
        self.origin = f"https://{APPLICATION}.discordsays.com"

    async def post(self, **body):
        headers = {"Origin": self.origin} if self.origin else {}
        async with self.session.post("/activity", headers=headers, **body) as response:
            await response.read()
            return response

    async def sign_in(self, code, instance, **more):
        """The answer, or the status of a refusal."""
        asked = {"type": "sign-in", "code": code, "instance": instance, **more}
        response = await self.post(json=asked)
        return await response.json() if response.ok else response.status

    async def policy(self, query=""):
        async with self.session.get(f"/{query}") as response:
            rules = response.headers["Content-Security-Policy"].split("; ")
        return {name: sources for name, *sources in map(str.split, rules)}
