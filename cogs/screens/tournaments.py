"""The messages about a tournament: its card, its text, the check-in call, the podium and lists."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.clock import MINUTE
from bot.locales import Words
from bot.service.tournaments import starting
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, MOST_PLAYERS, SWISS
from bot.store.tournaments import OVER, Listed, Tournament, TournamentPosting
from bot.telling.names import clean
from cogs.screens import tournament_text as text
from cogs.screens.cards import timestamp
from cogs.screens.names import bold
from cogs.screens.post import MESSAGE_LIMIT, Button, Post, Upload

_FORMATS = {KNOCKOUT: "format-knockout", LEAGUE: "format-league", SWISS: "format-swiss"}
_STAGES = {
    "open": "stage-open",
    "check-in": "stage-check-in",
    "running": "stage-running",
    "finished": "stage-finished",
    "cancelled": "stage-cancelled",
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BESIDE_A_PICTURE = 4
"""Lines of the table or the round. With no picture, the card has as many as fit."""
_SPARE = 200
"""Characters kept for a count of what was left out, and for a line that a caller adds."""


def card(words: Words, tournament: Tournament, picture: Upload | None = None) -> Post:
    lines = [_title(tournament), _terms(words, tournament), *_status(words, tournament)]
    if tournament.role_id and tournament.status not in OVER:
        lines.append(words("tournament-role", role=f"<@&{tournament.role_id}>"))
    footer = ["-# " + words("tournament-number", id=str(tournament.id))]
    if not tournament.rounds:
        count, most = len(tournament.entrants), MOST_PLAYERS[tournament.format]
        lines.append(words("tournament-players", count=count, most=most))
        items, joint = text.entrant_names(words, tournament), ", "
    elif tournament.format == KNOCKOUT:
        items, joint = text.round_lines(words, tournament, tournament.round), "\n"
    else:
        items, joint = text.table_lines(words, tournament), "\n"
        footer.insert(0, text.tie_breaks(words, tournament))
    room = MESSAGE_LIMIT - _SPARE - text.size("\n".join(lines + footer))
    shown = text.how_many_fit(items[:_BESIDE_A_PICTURE] if picture else items, room)
    lines.append(joint.join(items[:shown]))
    if shown < len(items):
        lines.append(words("listed-more", count=len(items) - shown))
    buttons = _buttons(words, tournament)
    if tournament.rounds or shown < len(items):
        buttons.append(Button(words("button-as-text"), "tournament-text", (tournament.id, 0)))
    return Post("\n".join(filter(None, lines + footer)), [buttons], picture)


def page(words: Words, tournament: Tournament, number: int) -> Post:
    """One page of all that there is to say. Past the last, the pages begin again."""
    title, lines, pages = _title(tournament), text.everything(words, tournament), []
    while lines:
        count = text.how_many_fit(lines, MESSAGE_LIMIT - _SPARE - text.size(title))
        pages.append(lines[:count])
        lines = lines[count:]
    if len(pages) < 2:
        return Post("\n".join([title, *(pages[0] if pages else [])]))
    number %= len(pages)
    buttons = [
        Button(words("button-previous"), "tournament-text", (tournament.id, number - 1)),
        Button(words("button-next"), "tournament-text", (tournament.id, number + 1)),
    ]
    footer = "-# " + words("page", page=number + 1, pages=len(pages))
    return Post("\n".join([title, *pages[number], footer]), [buttons])


def check_in_call(words: Words, tournament: Tournament) -> Post:
    awaited = [e.player.user_id for e in tournament.entrants if not e.checked_in]
    pings = tuple(filter(None, awaited))
    call = words("check-in-call", name=bold(tournament.name), when=timestamp(tournament.starts_at))
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Post(f"{call}\n{mentions}".strip(), [[_check_in(words, tournament)]], pings=pings)


def ending(words: Words, tournament: Tournament, picture: Upload | None, role_note: str) -> Post:
    """The podium, which notifies those on it; or the news that it was cancelled."""
    name = bold(tournament.name)
    if tournament.status == "cancelled":
        return Post("\n".join([_title(tournament), *_status(words, tournament)]))
    lines = [words("tournament-ended", name=name), *_podium(words, tournament, mention=True)]
    pings = tuple(filter(None, (entrant.player.user_id for entrant in tournament.podium)))
    return Post("\n".join(filter(None, [*lines, role_note])), upload=picture, pings=pings)


def listing(words: Words, listed: Sequence[tuple[Tournament, TournamentPosting | None]]) -> Post:
    lines, buttons = [], []
    for tournament, posting in listed:
        parts = [f"#{tournament.id} {bold(tournament.name)}", words(_FORMATS[tournament.format])]
        parts.append(words("tournament-count", count=len(tournament.entrants)))
        if tournament.podium:
            parts.append(_podium(words, tournament)[0])
        elif tournament.status == "running":
            parts.append(text.round_name(words, tournament, tournament.round))
        else:
            parts.append(words(_STAGES[tournament.status]))
        if tournament.status == "open" and tournament.starts_at:
            parts.append(timestamp(tournament.starts_at))
        if posting and tournament.status not in OVER:
            parts.append(words("link-to-card", link=link(tournament, posting)))
        lines.append("🏆 " + " · ".join(parts))
        buttons.append(Button(f"#{tournament.id}", "tournament-show", (tournament.id,)))
    shown = text.how_many_fit(lines, MESSAGE_LIMIT)
    return Post("\n".join(lines[:shown]), [buttons[:shown][:5], buttons[:shown][5:]])


def picker(words: Words, options: Sequence[Listed], action: str) -> Post:
    rows = [[Button(label(words, entry), action, (entry.id,))] for entry in options]
    return Post(words("which-tournament"), rows)


def label(words: Words, entry: Listed) -> str:
    """For a button or a suggestion."""
    return f"#{entry.id} {clean(entry.name)} · {words(_STAGES[entry.status])}"[:80]


def link(tournament: Tournament, posting: TournamentPosting) -> str:
    parts = tournament.guild_id, posting.channel_id, posting.card_id
    return "https://discord.com/channels/{}/{}/{}".format(*parts)


def _title(tournament: Tournament) -> str:
    return f"🏆 {bold(tournament.name)}"


def _terms(words: Words, tournament: Tournament) -> str:
    terms = tournament.terms
    played = words("terms", game=words(f"game-{terms.game}"), length=terms.length)
    clock = words(f"clock-{tournament.clock}")
    return " · ".join([words(_FORMATS[tournament.format]), played, clock])


def _status(words: Words, tournament: Tournament) -> list[str]:
    when = timestamp(tournament.starts_at)
    if tournament.status == "cancelled":
        return [words("tournament-unshown" if tournament.remark else "tournament-cancelled")]
    if tournament.status == "finished":
        return _podium(words, tournament)
    if tournament.status == "running":
        return [f"**{text.round_name(words, tournament, tournament.round)}**"]
    if tournament.status == "check-in":
        return [words("check-in-until", when=when)]
    is_live = starting.has_check_in(tournament)
    if tournament.starts_at is None:
        lines = [words("tournament-too-few" if tournament.remark else "tournament-by-hand")]
        return [*lines, words("check-in-at-start")] if is_live else lines
    lines = [words("tournament-starts", date=f"<t:{int(tournament.starts_at)}:F>", when=when)]
    minutes = starting.CHECK_IN // MINUTE
    return [*lines, words("check-in-before", minutes=minutes)] if is_live else lines


def _podium(words: Words, tournament: Tournament, *, mention: bool = False) -> list[str]:
    lines = []
    for entrant in tournament.podium:
        line = f"{_MEDALS[entrant.place or 3]} **{text.name(words, entrant)}**"
        user_id = entrant.player.user_id
        lines.append(f"{line} <@{user_id}>" if mention and user_id else line)
    return lines or [words("tournament-no-champion")]


def _check_in(words: Words, tournament: Tournament) -> Button:
    return Button(
        words("button-check-in"), "tournament-join", (tournament.id,), ButtonStyle.success
    )


def _buttons(words: Words, tournament: Tournament) -> list[Button]:
    given = (tournament.id,)
    leave = Button(words("button-leave"), "tournament-leave", given)
    if tournament.status == "open":
        return [
            Button(words("button-join"), "tournament-join", given, ButtonStyle.success),
            leave,
            Button(words("button-start"), "tournament-start", given, ButtonStyle.primary),
        ]
    if tournament.status == "check-in":
        start = Button(words("button-start-now"), "tournament-begin", given, ButtonStyle.primary)
        return [_check_in(words, tournament), leave, start]
    if tournament.status != "running":
        return []
    mine = Button(words("button-my-match"), "tournament-match", given, ButtonStyle.primary)
    if tournament.format != KNOCKOUT and any(e.out == "absent" for e in tournament.entrants):
        return [mine, Button(words("button-come-back"), "tournament-join", given), leave]
    return [mine, leave]
