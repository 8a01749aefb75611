"""The panel: as a welcome, as a copy to pin, and as one person's own, with the pages behind it."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.house import LEVELS
from bot.locales import Words
from bot.rules import GAMES
from bot.service.club.agenda import Agenda
from bot.service.club.days_off import Allowance
from bot.store.matches import Match
from bot.store.players import Preferences
from bot.store.postings import Posting
from cogs.screens import cards
from cogs.screens.mentions import tappable
from cogs.screens.names import bold
from cogs.screens.post import Button, Option, Picker, Post

MOST_MATCHES, _MOST_CHECK_INS = 5, 2
_DAYS_OFFERED = 1, 2, 3, 5, 7, 14, 21, 30


def welcome(words: Words, ids: Mapping[str, int]) -> Post:
    panel = shared(words, ids)
    return panel._replace(text=f"{words('home-welcome')}\n{panel.text}")


def shared(words: Words, ids: Mapping[str, int]) -> Post:
    """It stays up for good, so it holds nothing about any person, and no setting."""
    last = [Button(words("button-my-panel"), "home"), Button(words("button-set-up"), "set-up")]
    text = tappable(f"{words('home-title')}\n{words('home-shared')}", ids)
    return Post(text, [*_ways_in(words, in_server=True), last])


def listed(agenda: Agenda) -> list[Match]:
    return [*agenda.to_play, *agenda.invitations][:MOST_MATCHES]


def own(
    words: Words,
    ids: Mapping[str, int],
    agenda: Agenda,
    postings: Mapping[int, Posting],
    *,
    user_id: int,
    now: float,
    in_server: bool,
    in_chat: bool,
    may_invite: bool,
    is_manager: bool,
) -> Post:
    check_ins = agenda.check_ins[:_MOST_CHECK_INS]
    waiting = [words("home-check-in", name=bold(each.name)) for each in check_ins]
    if shown := [(match, postings[match.id]) for match in listed(agenda)]:
        waiting.append(cards.listing(words, shown, user_id, now).text)
    if more := len(agenda.to_play) + len(agenda.invitations) - len(listed(agenda)):
        waiting.append(tappable(words("home-more", count=more), ids))
    if agenda.daily_puzzle:
        waiting.append(words("home-puzzle"))

    lines = [words("home-title"), *(waiting or [words("home-nothing")])]
    if agenda.others:
        lines.append(tappable(words("home-others", count=agenda.others), ids))
    if agenda.seek:
        lines.append(words("home-queued", when=cards.timestamp(agenda.seek.expires_at)))
    if agenda.away_until:
        lines.append(words("home-away", when=cards.timestamp(agenda.away_until)))

    urgent = [
        Button(
            f"{words('button-check-in')} #{each.id}",
            "tournament-join",
            (each.id,),
            ButtonStyle.danger,
        )
        for each in check_ins
    ]
    if agenda.daily_puzzle:
        urgent.append(Button(words("button-daily-puzzle"), "exercise", (agenda.daily_puzzle,)))
    personal = [
        Button(words("button-preferences"), "preferences"),
        Button(words("button-help"), "help"),
    ]
    managing = [
        Button(words("button-set-up"), "set-up"),
        Button(words("button-post-panel"), "home-post"),
    ]
    playing, learning = _ways_in(words, in_server)
    if in_chat:
        playing.append(Button(words("button-challenge"), "challenge", ("",), ButtonStyle.primary))
    if may_invite:
        playing.append(Button(words("button-invite"), "challenge", ("", 1)))
    rows = [urgent, playing, learning, personal, managing if is_manager else []]
    return Post("\n".join(lines), rows)


def _ways_in(words: Words, in_server: bool) -> list[list[Button]]:
    playing = [Button(words("button-play"), "home-play", ("",), ButtonStyle.success)]
    if in_server:
        playing.append(Button(words("button-find"), "home-lobby", style=ButtonStyle.primary))
    learning = [
        Button(words("button-lesson"), "learn", ("portes",)),
        Button(words("button-a-puzzle"), "puzzle", ("",)),
    ]
    return [playing, learning]


def practice(words: Words, ids: Mapping[str, int], game: str) -> Post:
    games = [Option(words(f"choice-{key}"), key, key == game) for key in GAMES]
    levels = [
        Button(words(f"level-{level}").capitalize(), "practice", (level, game), ButtonStyle.success)
        for level in LEVELS
    ]
    return Post(
        tappable(words("home-practice"), ids),
        [levels[:2], levels[2:], [_back(words)]],
        pickers=[Picker(words("pick-game"), "home-game", options=games)],
    )


def preferences(words: Words, liked: Preferences, days: Allowance) -> Post:
    """A button shows a choice as it is, and carries its opposite: a double tap is harmless."""

    def switch(name: str, label: str, is_on: bool) -> Button:
        return Button(label, "prefer", (name, int(not is_on)))

    is_text = liked.style == "text"
    rows = [
        [
            switch(
                "text", words("button-board-text" if is_text else "button-board-picture"), is_text
            ),
            switch(
                "mirror",
                words("button-home-left" if liked.mirror else "button-home-right"),
                liked.mirror,
            ),
        ],
        [
            switch(
                "confirm",
                words("button-confirm-on" if liked.confirm else "button-confirm-off"),
                liked.confirm,
            ),
            switch(
                "pings",
                words("button-pings-on" if liked.pings else "button-pings-off"),
                liked.pings,
            ),
        ],
        [cards.dms_button(words, is_on=liked.turn_dms)],
        [Button(words("button-privacy"), "privacy"), _back(words)],
    ]
    lines = [words("preferences"), words("preferences-days", count=days.left)]
    counts = [count for count in _DAYS_OFFERED if count <= days.left]
    options = [Option(words("pick-days", count=count), str(count)) for count in counts]
    if days.until:
        lines.append(words("home-away", when=cards.timestamp(days.until)))
        options.insert(0, Option(words("pick-back-now"), "0"))
    pickers = [Picker(words("pick-away"), "prefer-away", options=options)] if options else []
    return Post("\n".join(lines), rows, pickers=pickers)


def _back(words: Words) -> Button:
    return Button(words("button-go-back"), "home")
