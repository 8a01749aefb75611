"""A simulated server with the real bot in it, and the things that its members do."""

import io
import re
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import discord
import simcord
from PIL import Image
from simcord.backend.models import Overwrite

from bot import simulator
from bot.client import create_bot
from bot.service import ratings, turns
from bot.store import events, matches, postings

MOVE = re.compile(r"(bar|μπάρα|\d+)/")


def buttons(message):
    message = getattr(message, "message", message)
    return [button for row in message.components for button in row.children]


def labels(message):
    return [button.label for button in buttons(message)]


def moves(message):
    return [label for label in labels(message) if MOVE.match(label)]


def answer(result):
    """The last message that an interaction produced."""
    assert result.acknowledged
    return (result.followups or [result.response])[-1].message


def private(result):
    """The text of an answer that only the asker sees."""
    message = answer(result)
    assert message.flags.ephemeral
    return message.content


class Cafe:
    def __init__(self, env, path, locales):
        self.env, self.path, self.locales = env, path, locales
        self.guild = env.create_guild()
        self.sql("INSERT INTO welcomes VALUES (?)", self.guild.id)  # Its channel starts empty.
        self.channel = self.guild.create_text_channel("general")
        self.alice, self.bob, self.carol = map(self.join, ("alice", "bob", "carol"))
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.guild.add_member(env.create_user("dora"), roles=[role])
        self.random = Random(1)

    def join(self, name, nick=None):
        return self.guild.add_member(self.env.create_user(name), nick=nick)

    # What is stored

    @property
    def service(self):
        return self.env.bot.service

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    async def match(self, match_id=1):
        return await matches.with_secret(self.service.db, match_id)

    async def board_id(self, match_id=1):
        return (await postings.of_matches(self.service.db, [match_id]))[match_id].board_id

    def job_due(self, kind, subject=1):
        """In how many seconds; None if there is no such job."""
        rows = self.sql("SELECT due_at FROM jobs WHERE kind = ? AND subject = ?", kind, subject)
        return rows[0][0] - self.env.now().timestamp() if rows else None

    async def state(self, match_id=1):
        return await self.service.state_of(await self.match(match_id))

    async def events(self, match_id=1):
        return await events.since(self.service.db, match_id)

    async def standings_equal_a_rebuild(self):
        before = self.sql("SELECT * FROM standings")
        async with self.service.db.transaction() as tx:
            await ratings.rebuild(tx)
        return self.sql("SELECT * FROM standings") == before

    # What is seen

    def handle(self, channel_id):
        channel = self.env.backend.get_channel(channel_id)
        return simcord.ChannelHandle(self.env, self.guild if channel.guild_id else None, channel)

    async def place(self, match_id=1):
        return self.handle((await self.match(match_id)).place)

    async def board(self, match_id=1):
        return self.reread((await self.match(match_id)).place, await self.board_id(match_id))

    def reread(self, channel_id, message_id):
        stored = self.env.backend.get_message(channel_id, message_id)
        return simcord.ResponseMessage(self.env, stored).message

    def now(self, message):
        return self.reread(message.channel.id, message.id)

    def download(self, message):
        return simulator.attachment(self.env, message.attachments[0].url)

    def picture(self, message):
        return Image.open(io.BytesIO(self.download(message))).convert("RGB")

    def pings(self, *, by_challenges=False, kind="users"):
        """Everyone whom a new message has notified, in order: a challenge's card, or any other."""
        bodies = (r.json or {} for r in self.env.http_requests if r.method == "POST")
        return [
            int(whom)
            for message in (body.get("data", body) for body in bodies)
            if ("'accept:" in str(message)) == by_challenges
            for whom in message.get("allowed_mentions", {}).get(kind, [])
        ]

    # What people do

    async def mover(self, match_id=1):
        user_id = (await self.match(match_id)).player_to_move.user_id
        return simcord.MemberActor(self.env, self.guild, self._user(user_id))

    async def waiter(self, match_id=1):
        match = await self.match(match_id)
        user_id = match.players[1 - match.mover].user_id
        return simcord.MemberActor(self.env, self.guild, self._user(user_id))

    def _user(self, user_id):
        return simcord.UserHandle(self.env, self.env.backend.get_user(user_id))

    async def start(self, challenger=None, opponent=None, **options):
        """A match between two people; returns its id."""
        opponent = opponent or self.bob
        sent = await self.command(
            challenger or self.alice, "challenge", opponent=opponent, **options
        )
        await opponent.click(sent.response, custom_id=buttons(sent.response)[0].custom_id)
        return self.sql("SELECT max(id) FROM matches")[0][0]

    async def command(self, member, name, /, **options):
        return await member.slash(self.channel, name, **options)

    async def draft(self, match_id=1, player=None):
        """Tap move buttons at random until Confirm shows, and return the board."""
        player, board = player or await self.mover(match_id), await self.board(match_id)
        while offered := moves(board):
            chosen = buttons(board)[self.random.choice(range(len(offered)))]
            assert (await player.click(board, custom_id=chosen.custom_id)).acknowledged
            board = await self.board(match_id)
        return board

    async def tap_turn(self, match_id=1, player=None):
        player = player or await self.mover(match_id)
        board = await self.draft(match_id, player)
        [confirm] = [b for b in buttons(board) if b.style == discord.ButtonStyle.success]
        result = await player.click(board, custom_id=confirm.custom_id)
        assert result.acknowledged
        return result

    async def type_turn(self, match_id=1):
        player, place = await self.mover(match_id), await self.place(match_id)
        offered = await player.autocomplete(place, "move", "play", "")
        return await player.slash(place, "move", play=self.random.choice(offered)["value"])

    async def play_out(self, match_id=1, turn=None):
        while (await self.match(match_id)).status == "playing":
            seq = (await self.state(match_id)).seq
            await (turn or self.tap_turn)(match_id)
            assert (await self.state(match_id)).seq > seq

    async def resign(self, member, match_id=1, what="match"):
        asked = await member.slash(await self.place(match_id), "resign")
        button = buttons(asked.response)[what == "match"]
        return await member.click(asked.response, custom_id=button.custom_id)

    async def details(self, message):
        """What a card or a result keeps behind its button."""
        return private(await self.carol.click(message, label="Details"))

    async def hint(self, member):
        """Ask for a first hint, and agree to its price."""
        asked = await self.command(member, "hint")
        await member.click(asked.response, label="Show the hint")
        return asked

    async def quick_match(self, winner, loser, **options):
        match_id = await self.start(winner, loser, **options)
        await self.resign(loser, match_id)
        return match_id

    async def play_until(self, chosen, match_id=1):
        """Until both have chosen so many plays. It goes past Discord, which is quicker."""

        async def play(service):
            while min((state := await self.state(match_id)).chosen) < chosen:
                user_id = (await self.match(match_id)).player_to_move.user_id
                steps = [step[:2] for step in state.turn().plays()[0].steps]
                await turns.play(service, match_id, user_id, state.seq, steps)

        await self.call(play)

    async def rated_match(self, winner, loser, **options):
        """One that lasts just long enough to count."""
        match_id = await self.start(winner, loser, **options)
        await self.play_until(3, match_id)
        await self.resign(loser, match_id)
        return match_id

    async def together(self, *actions):
        """Let the bot receive several interactions in the same instant."""
        with simulator.held_interactions(self.env.bot) as held:
            results = [await action for action in actions]
        simulator.deliver(self.env, held)
        await self.env.settle()
        return results

    # What happens to them

    async def restart(self, down_for=0, *, crash=False):
        old = self.env.bot
        await self.env.settle()
        if old.site:
            await old.site.stop()
        if not crash:
            await simulator.as_bot(self.env, old.service.drain(0))
        if down_for:
            await self.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents.none()))
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(replace(old.settings, database=self.path)))
        # Not `service.close`, whose last heartbeat a crash would not have written.
        await old.service.db.close()

    async def call(self, use_case, /, *arguments, **options):
        """Call the service as another front end would, and let the bot react."""
        result = await simulator.as_bot(self.env, use_case(self.service, *arguments, **options))
        await self.env.settle()
        return result

    async def deny(self, **permissions):
        """Take permissions from the bot in the channel; with none, give them all back."""
        denied, backend = discord.Permissions(**permissions).value, self.env.backend
        backend.set_overwrite(self.channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))
        await self.env.settle()

    async def change_thread(self, thread_id, **changes):
        self.env.backend.edit_channel(thread_id, {}, thread_metadata=changes)
        await self.env.settle()

    async def delete(self, channel_id, message_id=None):
        if message_id:
            self.env.backend.delete_message(channel_id, message_id)
        else:
            self.env.backend.delete_channel(channel_id)
        await self.env.settle()

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.path)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    def mend(self):
        """End every injected fault."""
        self.env.backend.faults.clear()
