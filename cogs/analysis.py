"""The house's best plays: /hint in a match, and /analyse for any position."""

import re

import discord
from discord import app_commands

from bot.locales import languages, words_for
from bot.rules import GAMES, Dice, Game, Position
from bot.rules.pasted import read_dice, read_pasted
from bot.rules.reading import bare_letters
from bot.service import Refusal, opponent, views
from bot.service.practice import analysis
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import which_match
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import analysis as screens
from cogs.screens import cards

_LONGEST_POSITION = 300


class Analysis(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"hint": self.offer_hint, "assist": self.give_hint}

    @app_commands.command(description=phrase("command-hint"))
    async def hint(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "hint"):
                await self.offer_hint(reply, match.id, match.seq)

    async def offer_hint(self, reply: Reply, match_id: int, seq: int) -> None:
        """A match's first hint has a price, so that is asked about."""
        if await opponent.hint_is_free(self.service, match_id, reply.user_id, seq):
            await self.give_hint(reply, match_id, seq)
        else:
            match = (await views.of(self.service, match_id)).match
            named = cards.named(reply.words, match, reply.user_id, self.service.now())
            await reply.answer_privately(screens.hint_question(reply.words, named, match_id, seq))

    async def give_hint(self, reply: Reply, match_id: int, seq: int) -> None:
        candidates = await opponent.hint(self.service, match_id, reply.user_id, seq)
        private = (await views.of(self.service, match_id)).match.private
        await reply.answer_privately(screens.hint(reply.words, match_id, candidates, private))

    @app_commands.command(description=phrase("command-analyse"))
    @described(position="position", dice="dice", game="analyse-game")
    @app_commands.choices(game=choices("game", GAMES))
    async def analyse(
        self,
        interaction: discord.Interaction,
        position: app_commands.Range[str, 1, _LONGEST_POSITION],
        dice: app_commands.Range[str, 1, 20] | None = None,
        game: str | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            question = _read(position, dice, game)
            candidates = await analysis.analyse(self.service, reply.user_id, *question)
            look = await self.presenter.composer.look(reply)
            await reply.send(screens.analysis(look, *question, candidates), private=True)


def _read(text: str, roll: str | None, key: str | None) -> tuple[Game, Position, Dice]:
    """A copied position has its roll and its game after it. The command's options overrule them."""
    board, *extras = re.split("[·•]", bare_letters(text).replace("`", ""))
    catalogues = [words_for(language) for language in languages()]
    keys = {_word(words(f"game-{key}")): key for words in catalogues for key in GAMES}
    for extra in filter(_word, extras):
        if re.search(r"\d", extra):
            roll = roll or extra.strip()
        elif not (key := key or keys.get(_word(extra))):
            raise Refusal("unknown-game")
    for words in catalogues:
        board = re.sub(_word(words("notation-bar")), "bar", board, flags=re.IGNORECASE)
        if _word(board) in map(_word, words("position-start").split()):
            board = str(GAMES[key or "portes"].start)
    position, dice = read_pasted(board)
    dice = read_dice(roll) if roll else dice
    if dice is None:
        raise Refusal("no-dice")
    has_pins = bool(position.my_pins or position.their_pins)
    likeliest = next(game for game in GAMES.values() if game.has_pins == has_pins)
    return GAMES[key] if key else likeliest, position, dice


def _word(text: str) -> str:
    return re.sub(r"\W", "", bare_letters(text)).casefold()
