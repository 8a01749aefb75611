"""Bringing Discord up to date with a saved tournament: its card, the check-in call, the podium."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256

import discord

from bot.clock import HOUR, MINUTE
from bot.locales import Words
from bot.service import Service
from bot.service.kernel.scheduler import NotYetError
from bot.service.tournaments import showing
from bot.store import StorageError
from bot.store.tournaments import OVER, Tournament, TournamentPosting
from cogs.plumbing.calls import FAILURES, call, describe, is_final, quietly
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.courier import LAST_RETRIES
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.jobs import champions
from cogs.screens import tournaments as screens
from cogs.screens.post import Post, Upload
from cogs.screens.tournament_picture import picture

log = logging.getLogger(__name__)

_OUTAGE_RETRY = 10 * MINUTE


class TournamentCourier:
    """The outbox job for tournaments. It shows the newest state and skips what it missed."""

    def __init__(self, client: discord.Client, service: Service, composer: Composer) -> None:
        self._client = client
        self._service = service
        self._composer = composer
        showing.open_outbox(service, self._do_job)

    async def words_of(self, tournament: Tournament) -> Words:
        return await self._composer.shared_words(tournament.guild_id, tournament.language)

    async def announce(self, reply: Reply, tournament: Tournament, post: Post) -> None:
        """Say an organiser's act in the tournament's channel, or tell them that it was not said."""
        channel = self._client.get_partial_messageable(tournament.channel_id)
        if await quietly(call(channel.send(**post.to_send()))) is None:
            await reply.tell("tournament-unannounced")

    async def note_deleted(self, message_ids: Collection[int]) -> None:
        """If that cannot be saved, a lost card comes back with the tournament's next news."""
        with suppress(StorageError):
            await showing.note_deleted(self._service, message_ids)

    async def _do_job(self, tournament_id: int) -> None:
        tournament = await showing.of(self._service, tournament_id)
        try:
            await self._deliver(tournament)
        except FAILURES as error:
            log.warning("Tournament %s was not shown: %s", tournament_id, describe(error))
            if tournament.status not in OVER:
                raise NotYetError(None if is_final(error) else _OUTAGE_RETRY) from error
            if await showing.failures(self._service, tournament_id) < LAST_RETRIES:
                raise NotYetError from error

    async def _deliver(self, tournament: Tournament) -> None:
        words, service = await self.words_of(tournament), self._service
        guild = self._client.get_guild(tournament.guild_id)
        if guild is None or guild.unavailable:
            # Such as just after a start, when its roles and the bot's rights are not yet known.
            raise NotYetError(_OUTAGE_RETRY)
        channel, upload = guild.get_channel_or_thread(tournament.channel_id), None
        if channel is None or channel.permissions_for(guild.me).attach_files:
            upload = await asyncio.to_thread(picture, words, tournament)
        posting = await showing.posting(service, tournament.id)
        owes_ending = tournament.status in OVER and not (posting and posting.announced)
        # The role comes first, as it can be given even where nothing can be posted.
        role_note = await champions.crown(self._client, words, tournament) if owes_ending else ""
        posting = await self._show_card(
            tournament, screens.card(words, tournament, upload), posting
        )
        if tournament.status == "check-in" and tournament.looked_at is None:
            post = screens.check_in_call(words, tournament)
            await self._send(tournament, post, ("call", tournament.starts_at))
            await showing.note_called(service, tournament.id)
        if tournament.status == "open" and tournament.missed_at:
            post = screens.missed_start(words, tournament)
            await self._send(tournament, post, ("missed", tournament.missed_at))
            await showing.note_miss_told(service, tournament)
        if owes_ending:
            post = screens.ending(words, tournament, upload, role_note)
            sent = await self._send(tournament, post, "end")
            posting = posting._replace(announced=True, ending_id=sent if post.upload else None)
            await showing.note_posting(service, tournament.id, posting)
        elif posting.ending_id and upload:
            await self._redraw(tournament, posting.ending_id, upload)

    async def _redraw(self, tournament: Tournament, message_id: int, upload: Upload) -> None:
        """The podium's words never change, but its picture shows a result that was voided since."""
        channel = self._client.get_partial_messageable(tournament.channel_id)
        files = Post("", upload=upload).to_edit()["attachments"]
        message, nobody = channel.get_partial_message(message_id), discord.AllowedMentions.none()
        await quietly(call(message.edit(attachments=files, allowed_mentions=nobody)))

    async def _show_card(
        self, tournament: Tournament, post: Post, posting: TournamentPosting | None
    ) -> TournamentPosting:
        """Edit the card; or post another if it is lost, too old to edit, or in the wrong place."""
        old = None
        if posting:
            channel = self._client.get_partial_messageable(posting.channel_id)
            old = channel.get_partial_message(posting.card_id)
        if posting and old and posting.channel_id == tournament.channel_id:
            try:
                await call(old.edit(**post.to_edit()))
            except FAILURES as error:
                # The cap on edits to old messages can come as a 429 that outlasts our wait.
                is_old = self._service.now() - old.created_at.timestamp() > HOUR
                if not (is_final(error) or is_old):
                    raise
                if isinstance(error, discord.NotFound):
                    old = None
            else:
                return posting
        card_id = await self._send(tournament, post, ("card", posting))
        new = (posting or TournamentPosting(0, 0))._replace(
            channel_id=tournament.channel_id, card_id=card_id
        )
        await showing.note_posting(self._service, tournament.id, new)
        if old:
            await quietly(call(old.delete()))
        return new

    async def _send(self, tournament: Tournament, post: Post, what: object) -> int:
        """If an attempt arrived though its answer did not, Discord drops the next by its nonce."""
        place = tournament.channel_id
        nonce = sha256(repr(("tournament", tournament.id, place, what)).encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(place)
        return (await call(channel.send(**post.to_send(), nonce=nonce))).id
