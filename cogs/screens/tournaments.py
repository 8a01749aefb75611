"""The messages about a tournament: its card, its text, the check-in call, the podium and lists."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.clock import MINUTE
from bot.locales import Words
from bot.service.tournaments import situations, starting
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, MOST_PLAYERS, SWISS
from bot.service.tournaments.organising import Plan
from bot.service.tournaments.planning import Preview
from bot.service.tournaments.situations import Situation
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
    if any(score.is_void for score in tournament.scores.values()):
        footer.insert(0, text.void_note(words))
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
    return Post(
        f"{call}\n{_mentions(pings)}".strip(), [[_check_in(words, tournament)]], pings=pings
    )


def missed_start(words: Words, tournament: Tournament) -> Post:
    """It notifies the entrants and the organiser."""
    people = [*(entrant.player for entrant in tournament.entrants), tournament.organiser]
    pings = tuple(dict.fromkeys(p.user_id for p in people if p and p.user_id))
    said = words("tournament-missed", name=bold(tournament.name))
    return Post(f"{said}\n{_mentions(pings)}".strip(), [_buttons(words, tournament)], pings=pings)


def plan_lines(words: Words, preview: Preview) -> list[str]:
    plan = preview.plan
    lines = [_title(plan), _terms(words, plan)]
    lines.append(_starts(words, plan.starts_at) if plan.starts_at else words("tournament-by-hand"))
    if plan.role_id:
        lines.append(words("tournament-role", role=f"<@&{plan.role_id}>"))
    return [*lines, words("check-in-called-off")] if preview.ends_check_in else lines


def edited(words: Words, tournament: Tournament, done: Preview) -> Post | None:
    """For the entrants, if what they joined has changed: more than its name or its prize."""
    pings = tuple(filter(None, (entrant.player.user_id for entrant in tournament.entrants)))
    plan, before = done.plan, done.before or done.plan
    terms = [(each.format, each.terms, each.clock, each.starts_at) for each in (plan, before)]
    if not pings or (terms[0] == terms[1] and not done.ends_check_in):
        return None
    said = "\n".join([words("tournament-changed"), *plan_lines(words, done), _mentions(pings)])
    return Post(said, pings=pings)


def removed(words: Words, tournament: Tournament, organiser: str, user_id: int) -> Post:
    said = words(
        "entrant-was-removed",
        organiser=bold(organiser),
        player=f"<@{user_id}>",
        name=bold(tournament.name),
    )
    return Post(said, ping=user_id)


def entered(words: Words, tournament: Tournament, user_id: int) -> str:
    """For someone who has just joined, checked in or come back."""
    if tournament.status == "check-in":
        return words("entered-check-in")
    if tournament.status == "open":
        key = "entered-too-few" if tournament.remark else "entered-open"
        return words(key, name=bold(tournament.name))
    entrant = tournament.entry_of(user_id)
    is_new = entrant and not any(entrant.seed in f.seeds for f in tournament.fixtures)
    return words("entered-late" if is_new else "entered-again")


def situation(words: Words, tournament: Tournament, case: Situation) -> Post:
    """For someone with no match to go to."""
    buttons = []
    if case in ("absent", "late"):
        label = words("button-come-back" if case == "absent" else "button-join-late")
        buttons.append(Button(label, "tournament-join", (tournament.id,), ButtonStyle.success))
    return Post(words(f"situation-{case}"), [buttons])


def ending(words: Words, tournament: Tournament, picture: Upload | None, role_note: str) -> Post:
    """The podium, which notifies those on it; or the news that it was cancelled."""
    name = bold(tournament.name)
    if tournament.status == "cancelled":
        return Post("\n".join([_title(tournament), *_status(words, tournament)]))
    lines = [words("tournament-ended", name=name), *_podium(words, tournament, mention=True)]
    pings = tuple(filter(None, (entrant.player.user_id for entrant in tournament.podium)))
    said = "\n".join(filter(None, [*lines, role_note]))
    return Post(said, [_buttons(words, tournament)], picture, pings=pings)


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


def picker(words: Words, options: Sequence[Listed], action: str, *first: int) -> Post:
    """Each button's arguments are `first`, and then its tournament."""
    rows = [[Button(label(words, entry), action, (*first, entry.id))] for entry in options]
    return Post(words("which-tournament"), rows)


def label(words: Words, entry: Listed) -> str:
    """For a button or a suggestion."""
    whole = f"#{entry.id} {clean(entry.name)} · {words(_STAGES[entry.status])}"
    return whole if len(whole) <= 80 else whole[:79] + "…"


def link(tournament: Tournament, posting: TournamentPosting) -> str:
    parts = tournament.guild_id, posting.channel_id, posting.card_id
    return "https://discord.com/channels/{}/{}/{}".format(*parts)


def _mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def _starts(words: Words, at: float) -> str:
    return words("tournament-starts", date=f"<t:{int(at)}:F>", when=timestamp(at))


def _title(tournament: Tournament | Plan) -> str:
    return f"🏆 {bold(tournament.name)}"


def _terms(words: Words, tournament: Tournament | Plan) -> str:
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
    lines = [_starts(words, tournament.starts_at)]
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
    if tournament.status == "finished":
        return [Button(words("button-run-again"), "tournament-again", given)]
    if tournament.status != "running":
        return []
    buttons = [Button(words("button-my-match"), "tournament-match", given, ButtonStyle.primary)]
    absent = (entrant for entrant in tournament.entrants if entrant.out == "absent")
    if any(situations.has_rounds_left(tournament, entrant) for entrant in absent):
        buttons.append(Button(words("button-come-back"), "tournament-join", given))
    if situations.takes_latecomers(tournament):
        buttons.append(Button(words("button-join-late"), "tournament-join-late", given))
    return [*buttons, leave]
