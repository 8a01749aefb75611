"""Bringing Discord up to date with a match that is already saved."""

import asyncio
import logging
from contextlib import suppress
from hashlib import sha256

import discord

from bot.locales import Words, words_for
from bot.service import Service, Table, clocks, settings, standings, turns
from bot.store.matches import Match
from cogs.plumbing.post import FAILURES, Post, is_final
from cogs.plumbing.reply import Reply, describe, quietly
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.keypad import Draft

log = logging.getLogger(__name__)

_MISSING_PERMISSIONS = 50013
_REMEMBERED_DRAFTS = 256


class Presenter:
    """A failure here loses nothing: the match still owes its news, and the timekeeper retries."""

    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        self._drafts: dict[tuple[int, int], Draft] = {}
        self._easel = asyncio.Lock()

    async def shared_words(self, guild_id: int, locale: str) -> Words:
        """For what everyone sees: the language set with /settings, or else `locale`."""
        return words_for((await settings.of_guild(self._service, guild_id)).language or locale)

    async def show(
        self,
        table: Table,
        reply: Reply | None = None,
        draft: Draft | None = None,
        *,
        fresh: bool = False,
        viewer: int | None = None,
    ) -> None:
        """Let the house move, then show the match.

        `fresh` posts a new board instead of editing the old. The board is drawn as the user
        `viewer` likes it; by default, as the player to move does, or else whoever acted last.
        """
        try:
            await turns.let_house_play(table)
        except Exception:
            log.exception(
                "The house could not move in match %s, and will try again.", table.match.id
            )

        deadline = clocks.fair_deadline(table)
        if table.state.seq:
            ping = None if draft else clocks.user_to_ping(table)
            viewer = viewer or (table.match.player_to_move or reply or table.match.white).user_id
            screen = await self._screen(
                table, self._latest_draft(table, draft), deadline, ping, viewer
            )
            edited = not (fresh or ping) and await self._edit_board(table.match, screen, reply)
            done = edited or await self._post_board(table, screen, reply)
            done = done and await self._announce(table.match, screen)
        else:
            done = await self.show_card(table.match, reply)

        if done:
            await clocks.shown(table, deadline)
        else:
            await clocks.not_shown(table)
            if reply and not reply.answered:
                await quietly(reply.tell("saved-not-shown", status=table.match.status))

    def _latest_draft(self, table: Table, tapped: Draft | None) -> Draft:
        """A reminder or /board in the middle of a turn should not undo the mover's taps."""
        turn = table.match.id, table.state.seq
        if tapped:
            self._drafts[turn] = tapped
            if len(self._drafts) > _REMEMBERED_DRAFTS:
                del self._drafts[next(iter(self._drafts))]
        return self._drafts.get(turn, Draft()) if table.match.player_to_move else Draft()

    async def _screen(
        self,
        table: Table,
        draft: Draft,
        deadline: float | None,
        ping: int | None,
        viewer: int | None,
    ) -> BoardScreen:
        match = table.match
        finished = match.status == "finished"
        language, preferences = await settings.for_board(self._service, match.guild_id, viewer)
        return BoardScreen(
            words=words_for(language or match.language),
            match=match,
            state=table.state,
            preferences=preferences,
            draft=draft,
            deadline=deadline,
            ping=ping,
            ratings=await standings.rating_changes(self._service, match.id) if finished else [],
        )

    async def _draw(self, screen: BoardScreen, may_attach: bool) -> Post:
        """A board is too quick to be worth a thread. In a rush, other work runs between two."""
        async with self._easel:
            await asyncio.sleep(0)
            return screen.post(may_attach)

    async def _edit_board(self, match: Match, screen: BoardScreen, reply: Reply | None) -> bool:
        if match.board_id is None:
            return False
        post = await self._draw(screen, self._may_attach(match, match.place, reply))
        return await self._edit(match.place, match.board_id, post, reply) is None

    async def _post_board(self, table: Table, screen: BoardScreen, reply: Reply | None) -> bool:
        """Post in the first place that will have it, and retire the old board."""
        old = table.match
        places: list[tuple[int, Reply | None]] = [(old.place, None), (old.channel_id, None)]
        if reply:
            typed_here = reply.message_id is None and reply.channel_id == old.place
            # An interaction can be answered even where the bot may not write.
            places.insert(0 if typed_here else len(places), (reply.channel_id, reply))
        for place, through in dict.fromkeys(places):
            try:
                board_id = await self._send_board(old, screen, place, through, reply)
                break
            except FAILURES as error:
                log.warning("The board of match %s was not posted: %s", old.id, describe(error))
                if not through and not is_final(error):
                    return False
        else:
            # A ping that is forbidden for good must not stop the clock for good.
            return bool(screen.ping) and await self._edit_board(old, screen, reply)

        moved = {} if place == old.place else {"thread_id": None, "channel_id": place}
        await table.amend(board_id=board_id, **moved)
        if old.board_id:
            await self._edit(
                old.place, old.board_id, cards.retired(screen.words, table.match), reply
            )
        return True

    async def _send_board(
        self,
        match: Match,
        screen: BoardScreen,
        place: int,
        through: Reply | None,
        reply: Reply | None,
    ) -> int:
        post = await self._draw(screen, self._may_attach(match, place, reply))
        if through:
            if through.message_id:
                await through.defer()  # so that the token can still retire the tapped board
            return await through.send(post)
        channel = self._client.get_partial_messageable(place)
        # If an attempt arrived though its answer did not, Discord drops the next as a duplicate.
        attempt = match.id, screen.state.seq, match.board_id, place
        nonce = sha256(repr(attempt).encode()).hexdigest()[:25]
        try:
            return (await channel.send(**post.to_send(), nonce=nonce)).id
        except discord.Forbidden as error:
            if post.upload is None or error.code != _MISSING_PERMISSIONS:
                raise
            return (await channel.send(**screen.post(may_attach=False).to_send(), nonce=nonce)).id

    async def _announce(self, match: Match, screen: BoardScreen) -> bool:
        """Tell the channel the result of a match that was played in a thread."""
        if match.status != "finished" or not match.thread_id or not match.owed:
            return True
        channel = self._client.get_partial_messageable(match.channel_id)
        try:
            await channel.send(**screen.announcement().to_send(), nonce=f"result-{match.id}")
        except FAILURES as error:
            log.warning("The result of match %s was not posted: %s", match.id, describe(error))
            return is_final(error)
        return True

    async def show_card(self, match: Match, reply: Reply | None) -> bool:
        if match.card_id is None:
            return True
        post = cards.card(await self.shared_words(match.guild_id, match.language), match)
        failure = await self._edit(match.place, match.card_id, post, reply)
        return failure is None or is_final(failure)

    async def _edit(
        self, place: int, message_id: int, post: Post, reply: Reply | None
    ) -> Exception | None:
        """Edit a message, and return the failure if there is one."""
        if reply and reply.message_id == message_id:
            # A tap's own token needs no permission, and is free of the global rate limit.
            with suppress(*FAILURES):
                await reply.edit(post)
                return None
        try:
            message = self._client.get_partial_messageable(place).get_partial_message(message_id)
            await message.edit(**post.to_edit())
        except FAILURES as error:
            log.info("Message %s was not edited: %s", message_id, describe(error))
            return error
        return None

    def _may_attach(self, match: Match, place: int, reply: Reply | None) -> bool:
        if reply and reply.channel_id == place:
            return reply.may_attach
        if (guild := self._client.get_guild(match.guild_id)) is None:
            return True
        channel = guild.get_channel_or_thread(place) or guild.get_channel(match.channel_id)
        return channel is None or channel.permissions_for(guild.me).attach_files
