"""The Open board button, which hands each person their own link to the touch board."""

import logging

import discord

from bot.clock import HOUR
from bot.house.lessons import first_length
from bot.rules.match import Terms
from bot.service import Refusal, Service, challenges, links, views
from bot.service.pairing import Offer
from bot.store.matches import House
from bot.web import Site
from cogs.plumbing.calls import describe
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.interactions.router import Handler
from cogs.screens.post import Button, Post

log = logging.getLogger(__name__)

_INVALID_FORM = 50035


class Touch(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, site: Site | None) -> None:
        super().__init__(service, presenter)
        self._site = site
        self._links_as_text = False

    def buttons(self) -> dict[str, Handler]:
        return {
            "open": self.open_board,
            "open-replay": self.open_replay,
            "open-exercise": self.open_exercise,
            "play-open": self.play_and_open,
            "launch": self.launch,
        }

    async def play_and_open(self, reply: Reply, level: str, game: str) -> None:
        """Start a short match against the house, and give its link at once."""
        offer = Offer(Terms(game, first_length(game)), opponent=House(level))
        match_id = await challenges.make(self.service, reply.venue, reply.person, offer)
        await self.presenter.post_card(reply, match_id)
        await self.open_board(reply, match_id)

    async def open_board(self, reply: Reply, match_id: int) -> None:
        await self._link(reply, match_id, None)

    async def open_replay(self, reply: Reply, match_id: int, step: int) -> None:
        await self._link(reply, match_id, step)

    async def open_exercise(self, reply: Reply, code: str, rotation: str = "") -> None:
        if self._site is None:
            raise Refusal("no-touch-board")
        words = reply.words
        key = await links.issue_for_exercise(
            self.service, reply.person, reply.venue, code, rotation
        )
        url = self._site.address(key, 0, words.language)
        text = words("link-to-practise", hours=int(links.LIFE // HOUR))
        await self._hand_over(reply, text, Button(words("button-go-to-board"), url=url))

    async def _link(self, reply: Reply, match_id: int, step: int | None) -> None:
        if self._site is None:
            raise Refusal("no-touch-board")
        words, match = reply.words, (await views.of(self.service, match_id)).match
        key = await links.issue(
            self.service, reply.user_id, reply.venue, match_id, reply.person.name
        )
        watching = match.side_of(reply.user_id) is None
        only_there = match.private or match.timer.control.needs_page
        own = "link-to-play-there" if only_there else "link-to-play"
        text = words(
            "link-to-watch" if watching else own, id=str(match_id), hours=int(links.LIFE // HOUR)
        )
        url = self._site.address(key, match_id, words.language, step)
        row = [Button(words("button-watch" if watching else "button-go-to-board"), url=url)]
        if self._site.activity:
            row.append(Button(words("button-launch"), "launch", (match_id,)))
        await self._hand_over(reply, text, *row)

    async def _hand_over(self, reply: Reply, text: str, link: Button, *others: Button) -> None:
        """Discord refuses a button to some addresses, such as one whose host has no dot."""
        if not self._links_as_text:
            try:
                await reply.send(Post(text, [[link, *others]]), private=True)
                return
            except discord.HTTPException as error:
                if error.code != _INVALID_FORM:
                    raise
        await reply.send(Post(f"{text}\n<{link.url}>", [others]), private=True)
        if not self._links_as_text:
            self._links_as_text = True
            log.warning("Discord refuses a button to PORTES_URL, so links are sent as text.")

    async def launch(self, reply: Reply, match_id: int) -> None:
        """It waits for nothing, as a deferral cannot launch. Signing in checks the match."""
        activity = self._site.activity if self._site else None
        if activity is None:
            raise Refusal("no-activity")
        activity.note(reply.user_id, match_id)
        try:
            await reply.launch_activity()
        except discord.InteractionResponded:
            # The bot was so busy that the tap has been deferred after all.
            await reply.tell("sorry-discord")
        except discord.HTTPException as error:
            log.warning("Discord did not launch the Activity: %s", describe(error))
            raise Refusal("no-activity") from error
