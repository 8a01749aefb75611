"""What any page can ask for, whatever it shows: settings, a match with the house, and leaving."""

from collections.abc import Awaitable, Callable

from bot.house import LEVELS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, Terms
from bot.service import Refusal, Service, guests, settings, starting
from bot.telling import refusals
from bot.web.asking import Asked
from bot.web.visitor import Visitor


async def prefer(service: Service, visitor: Visitor, asked: Asked) -> None:
    """The service then tells all the person's pages."""
    await settings.change_player(
        service,
        visitor.user_id,
        mirror=asked.optional_flag("mirror"),
        confirm=asked.optional_flag("confirm"),
        auto_roll=asked.optional_flag("autoRoll"),
    )


async def offer_the_house(service: Service, visitor: Visitor, asked: Asked) -> None:
    words, obstacle = visitor.words, ""
    circle = await settings.of_circle(service, visitor.link.circle_id)
    try:
        await starting.venue_for(service, visitor.link, words.language)
    except Refusal as refusal:
        obstacle = refusals.explain(words, refusal)
    visitor.tell(
        {
            "type": "house",
            "levels": {level: words(f"level-{level}") for level in LEVELS},
            "games": {game: words(f"game-{game}") for game in ROTATIONS},
            "game": circle.game,
            "length": circle.length,
            "longest": LONGEST_MATCH,
            "obstacle": obstacle,
        }
    )


async def start(service: Service, visitor: Visitor, asked: Asked) -> None:
    terms, level = Terms(asked.text("game"), asked.number("length")), asked.text("level")
    language = visitor.words.language
    match_id = await starting.with_the_house(service, visitor.link, language, terms, level)

    async def once_begun() -> None:
        await begin(service, visitor, match_id)
        visitor.tell({"type": "started", "match": match_id})

    visitor.meanwhile("start", once_begun())


async def begin(service: Service, visitor: Visitor, match_id: int) -> None:
    """Wait for the dice of a match that this page has paired, asking it for a salt if need be."""
    match, _ = await service.read(match_id)
    if starting.is_salted_by_a_page(match):
        visitor.tell({"type": "sealed", "match": match_id, "diceHash": match.dice_hash})
    await starting.begun(service, match_id)


async def salt(service: Service, visitor: Visitor, asked: Asked) -> None:
    await starting.salt(service, asked.number("match"), visitor.user_id, asked.number("salt"))


async def erase(service: Service, visitor: Visitor, asked: Asked) -> None:
    await guests.erase(service, visitor.user_id)


COMMANDS: dict[str, Callable[[Service, Visitor, Asked], Awaitable[None]]] = {
    "erase": erase,
    "salt": salt,
    "house": offer_the_house,
    "prefer": prefer,
    "start": start,
}
