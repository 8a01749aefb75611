"""Slash commands and buttons: read the interaction, call the service, show the result."""

from discord.ext import commands

from bot.service import Service
from bot.service.club import welcome
from bot.service.practice import daily
from bot.web import Site
from cogs.analysis import Analysis
from cogs.challenges import Challenges
from cogs.connection import Connection
from cogs.entrants import Entrants
from cogs.forgetting import Forgetting
from cogs.friends import Friends
from cogs.guide import Guide
from cogs.history import History
from cogs.home import Home
from cogs.importing import Importing
from cogs.lobby import Lobby
from cogs.managing import Managing
from cogs.matches import Matches
from cogs.playing import Playing
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import on_command_error
from cogs.plumbing.interactions.router import Router
from cogs.plumbing.interactions.syncing import CommandIds
from cogs.plumbing.interactions.translation import Translator
from cogs.plumbing.jobs.daily_post import DailyPost
from cogs.plumbing.jobs.review_desk import ReviewDesk
from cogs.plumbing.jobs.welcome_post import WelcomePost
from cogs.practice import Practice
from cogs.records import Records
from cogs.reviews import Reviews
from cogs.settings import Settings
from cogs.standings import Standings
from cogs.touch import Touch
from cogs.tournaments import Tournaments


async def add_cogs(
    bot: commands.AutoShardedBot, service: Service, site: Site | None, ids: CommandIds
) -> None:
    """`ids` may be filled in later."""
    presenter = Presenter(bot, service, has_touch_board=site is not None)
    kinds = (
        Playing,
        Matches,
        Standings,
        Analysis,
        Practice,
        Records,
        Settings,
        Managing,
        Entrants,
        Forgetting,
    )
    cogs: list[PortesCog] = [kind(service, presenter) for kind in kinds]
    cogs += [kind(service, presenter, site) for kind in (Challenges, Friends, Touch)]
    cogs += [Tournaments(service, presenter, bot)]
    lobby = Lobby(service, presenter)
    cogs += [lobby, Home(service, presenter, ids, lobby.buttons()["lobby"])]
    cogs += [Guide(service, presenter, ids, bot.tree)]
    desk = ReviewDesk(bot, service)
    reviews = Reviews(service, presenter, desk)
    cogs += [reviews, History(service, presenter, desk)]
    cogs += [Importing(service, presenter, reviews.open_review)]
    service.scheduler.handlers[daily.JOB] = DailyPost(bot, service, presenter.composer).post
    service.scheduler.handlers[welcome.JOB] = WelcomePost(
        bot, service, presenter.composer, ids
    ).post
    buttons = {action: handler for cog in cogs for action, handler in cog.buttons().items()}
    for cog in (
        *cogs,
        Router(buttons, presenter.chat.freshen),
        Connection(bot, service, presenter.ledger),
    ):
        await bot.add_cog(cog)
    bot.tree.error(on_command_error)
    await bot.tree.set_translator(Translator())
