"""Messages that only an interaction's token can edit, for as long as that token lasts."""

from typing import NamedTuple

from cachetools import TLRUCache

from bot.service.kernel import timing
from bot.service.kernel.states import REMEMBERED
from cogs.plumbing.calls import quietly
from cogs.plumbing.delivery.ledger import Ledger
from cogs.plumbing.interactions.reply import Reply
from cogs.screens.board import BoardScreen
from cogs.screens.post import Post


class Editable(NamedTuple):
    reply: Reply
    message_id: int
    """One that the reply sent; or the one that was tapped, if the reply edited it."""

    async def redraw(self, post: Post) -> bool:
        """Whether Discord took it."""

        async def edit() -> bool:
            if self.message_id == self.reply.message_id:
                await self.reply.edit(post)
            else:
                await self.reply.revise(self.message_id, post)
            return True

        return bool(await quietly(edit()))


def by_match() -> TLRUCache[int, Editable]:
    """Each is dropped when its token dies."""
    return TLRUCache(
        REMEMBERED, lambda _, message, now: message.reply.expires_at, lambda: timing.steady()
    )


async def draw(
    ledger: Ledger, reply: Reply, screen: BoardScreen, tapped: int | None, *, private: bool
) -> int:
    """Draw on the `tapped` board, or else in a new message, and return the board's id.

    If a game has ended, its last picture comes first, and the board below it.
    """
    match_id = screen.view.match.id
    if ended := await ledger.unpictured(screen.view):
        picture = screen.final_picture(ended[-1], reply.may_attach)
        await (reply.edit(picture) if tapped else reply.send(picture, private=private))
        await ledger.postings.note_pictured(match_id, ended[-1].seq)
        if tapped:
            ledger.keep_picture(match_id, tapped)
    elif tapped:
        await reply.edit(screen.post(reply.may_attach))
        return tapped
    return await reply.send(screen.post(reply.may_attach), private=private)
