"""What every cog of commands and buttons starts from."""

from discord.ext import commands

from bot.service import Service
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.router import Handler


class PortesCog(commands.Cog):
    def __init__(self, service: Service, presenter: Presenter) -> None:
        self.service = service
        self.presenter = presenter
        self.postings = presenter.ledger.postings

    def buttons(self) -> dict[str, Handler]:
        """By action. Posted buttons live for ever, so an action and its arguments never change."""
        return {}
