"""A server's settings, as two pages of menus."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from discord import ButtonStyle, ChannelType

from bot.locales import Words, languages, words_for
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH
from bot.service.settings import MOST_CHANNELS
from bot.store.circles import Circle
from cogs.screens import cards
from cogs.screens.names import escape
from cogs.screens.post import Button, Option, Picker, Post

AUTOMATIC = "automatic"
POSTED_IN = ChannelType.text, ChannelType.news
PLAYED_IN = *POSTED_IN, ChannelType.forum, ChannelType.voice


class Setup(NamedTuple):
    """A server's settings, with what Discord says about them."""

    guild: Circle
    puzzle_channel_id: int | None
    puzzle_due_at: float | None
    """When the next daily puzzle is due; None if that is now."""
    may_post_puzzle: bool
    may_ping_role: bool
    gone: frozenset[int]
    """Channels and roles that are named here, and no longer exist."""


def panel(words: Words, setup: Setup, note: str = "") -> Post:
    guild = setup.guild

    def present(*ids: int | None) -> list[int]:
        return [each for each in ids if each and each not in setup.gone]

    pickers = [
        Picker(
            words("pick-channels"),
            "set-channels",
            channel_types=PLAYED_IN,
            picked=present(*guild.channels),
            most=MOST_CHANNELS,
        ),
        Picker(
            words("pick-puzzle"),
            "set-puzzle",
            channel_types=POSTED_IN,
            picked=present(setup.puzzle_channel_id),
        ),
        Picker(words("pick-role"), "set-role", picked=present(guild.role_id)),
        Picker(words("pick-organisers"), "set-organisers", picked=present(guild.organiser_role_id)),
    ]
    buttons = [
        Button(words("button-terms"), "set-up-terms", style=ButtonStyle.primary),
        Button(words("button-ask-season"), "season-ask"),
        Button(words("button-go-back"), "home"),
    ]
    text = _paragraphs(note, _summary(words, setup), "-# " + words("settings-how"))
    return Post(text, [buttons], pickers=pickers)


def terms(words: Words, guild: Circle, clocks: Iterable[str]) -> Post:
    """A menu that has a choice shows no placeholder, so each choice says what it is."""

    def menu(name: str, placeholder: str, labels: dict[str, str], current: object) -> Picker:
        options = [
            Option(f"{placeholder}: {label}", value, value == str(current))
            for value, label in labels.items()
        ]
        return Picker(placeholder, "set-term", (name,), options)

    games = {key: words(f"game-{key}") for key in ROTATIONS}
    lengths = {str(points): str(points) for points in range(1, LONGEST_MATCH + 1)}
    times = {key: words(f"clock-{key}") for key in clocks}
    tongues = {code: _language(words, code) for code in (AUTOMATIC, *languages())}
    pickers = [
        menu("game", words("pick-game"), games, guild.game),
        menu("length", words("pick-length"), lengths, guild.length),
        menu("clock", words("pick-clock"), times, guild.clock),
        menu("language", words("pick-language"), tongues, guild.language or AUTOMATIC),
    ]
    threads = words("button-threads-on" if guild.threads else "button-threads-off")
    links = words("button-invitations-on" if guild.invitations else "button-invitations-off")
    buttons = [
        Button(threads, "set-threads", (int(not guild.threads),)),
        Button(links, "set-invitations", (int(not guild.invitations),)),
        Button(words("button-go-back"), "set-up"),
    ]
    return Post(f"{_usual(words, guild)}\n-# {words('settings-terms')}", [buttons], pickers=pickers)


def season_question(words: Words, setup: Setup, note: str = "") -> Post:
    """`note` tells of other changes, which stand whatever the answer."""
    season = setup.guild.season + 1
    question = f"{words('season-ask', season=season)} {words('season-in-public')}"
    buttons = [
        Button(words("button-new-season"), "season", (season,), ButtonStyle.danger),
        Button(words("button-cancel"), "season-cancel"),
    ]
    return Post(_paragraphs(note, note and _summary(words, setup), question), [buttons])


def _usual(words: Words, guild: Circle) -> str:
    return words(
        "settings-usual",
        game=words(f"game-{guild.game}"),
        length=guild.length,
        clock=words(f"clock-{guild.clock}"),
        threads=words("on" if guild.threads else "off"),
        language=_language(words, guild.language or AUTOMATIC),
        season=guild.season,
    )


def _summary(words: Words, setup: Setup) -> str:
    guild = setup.guild
    usual = _usual(words, guild)
    if not guild.invitations:
        usual += "\n" + words("refused-invitations-off")
    if guild.zone:
        usual += "\n" + words("settings-zone", zone=escape(guild.zone))
    places = words(
        "settings-places",
        channels=_channels(guild.channels) or words("settings-anywhere"),
        puzzle=_puzzle(words, setup),
        role=f"<@&{guild.role_id}>" if guild.role_id else words("settings-no-role"),
        organisers=words("settings-organisers", role=f"<@&{guild.organiser_role_id}>")
        if guild.organiser_role_id
        else words("settings-no-organisers"),
    )
    return _paragraphs(
        usual,
        places,
        "" if setup.may_post_puzzle else words("settings-puzzle-silent"),
        "" if setup.may_ping_role else words("settings-role-silent"),
    )


def _puzzle(words: Words, setup: Setup) -> str:
    if setup.puzzle_channel_id is None:
        return words("off")
    channel = _channels([setup.puzzle_channel_id])
    if not setup.may_post_puzzle:
        return channel
    if setup.puzzle_due_at is None:
        return words("settings-puzzle-now", channel=channel)
    return words("settings-puzzle-next", channel=channel, when=cards.timestamp(setup.puzzle_due_at))


def _channels(ids: Sequence[int]) -> str:
    return " ".join(f"<#{each}>" for each in ids)


def _language(words: Words, code: str) -> str:
    return words("language-automatic") if code == AUTOMATIC else words_for(code)("language-name")


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
