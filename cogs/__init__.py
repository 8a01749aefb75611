"""Slash commands and buttons: read the interaction, call the service, show the result."""

from discord.ext import commands

from bot.service import Service, daily, engine
from bot.web import Site
from cogs.analysis import Analysis
from cogs.challenges import Challenges
from cogs.connection import Connection
from cogs.guide import Guide
from cogs.history import History
from cogs.lobby import Lobby
from cogs.managing import Managing
from cogs.matches import Matches
from cogs.playing import Playing
from cogs.plumbing.daily_post import DailyPost
from cogs.plumbing.presenter import Presenter
from cogs.plumbing.reply import on_command_error
from cogs.plumbing.review_desk import ReviewDesk
from cogs.plumbing.router import PortesCog, Router
from cogs.plumbing.translation import Translator
from cogs.practice import Practice
from cogs.records import Records
from cogs.reviews import Reviews
from cogs.settings import Settings
from cogs.standings import Standings
from cogs.touch import Touch
from cogs.tournaments import Tournaments


async def add_cogs(
    bot: commands.AutoShardedBot, service: Service, site: Site | None = None
) -> None:
    presenter = Presenter(bot, service, has_touch_board=site is not None)
    kinds = (
        Challenges,
        Lobby,
        Playing,
        Matches,
        Standings,
        Analysis,
        Practice,
        Records,
        Settings,
        Managing,
        Guide,
    )
    cogs: list[PortesCog] = [kind(service, presenter) for kind in kinds]
    cogs += [Touch(service, presenter, site), Tournaments(service, presenter, bot)]
    desk = ReviewDesk(bot, service)
    cogs += [Reviews(service, presenter, desk), History(service, presenter, desk)]
    service.scheduler.handlers[daily.JOB] = DailyPost(bot, service, presenter.composer).post
    # The touch board is served before the engine starts, and a match can end there.
    engine.add_finishers(service)
    for cog in (*cogs, Router(cogs), Connection(bot, service, presenter.courier)):
        await bot.add_cog(cog)
    bot.tree.error(on_command_error)
    await bot.tree.set_translator(Translator())
