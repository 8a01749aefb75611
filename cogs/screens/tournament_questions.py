"""What is asked before an act on a tournament. Each answer carries the stamp of what was said."""

from discord import ButtonStyle

from bot.locales import Words
from bot.service.tournaments import organising
from bot.service.tournaments.entering import Parting
from bot.service.tournaments.planning import Preview
from bot.service.tournaments.questions import stamp
from bot.store.tournaments import Entrant, Tournament
from cogs.screens import tournament_text as text
from cogs.screens.names import bold
from cogs.screens.post import Button, Post
from cogs.screens.tournaments import plan_lines


def anew(words: Words, question: Post) -> Post:
    return question._replace(text=f"{words('asked-anew')}\n{question.text}")


def plan(words: Words, proposal_id: int, preview: Preview, notes: list[str]) -> Post:
    is_new = preview.before is None
    lines = [words("plan-open-ask" if is_new else "plan-edit-ask"), *plan_lines(words, preview)]
    if preview.plan.starts_at:
        notes = [words("plan-own-time"), *notes]
    label = words("button-open-tournament" if is_new else "button-change-tournament")
    yes = Button(label, "tournament-plan", (proposal_id, stamp(preview)), ButtonStyle.success)
    return _question(words, [*lines, *(f"-# {note}" for note in notes)], yes)


def early_start(words: Words, tournament: Tournament) -> Post:
    name, given = bold(tournament.name), (tournament.id, organising.start_stamp(tournament))
    if tournament.starts_at:
        asked = words("tournament-early-ask", name=name, date=f"<t:{int(tournament.starts_at)}:F>")
    else:
        asked = words("tournament-start-ask", name=name)
    yes = Button(words("button-start-now"), "tournament-start-early", given, ButtonStyle.danger)
    return _question(words, [asked], yes)


def cancel(words: Words, tournament: Tournament) -> Post:
    name, given = bold(tournament.name), (tournament.id, organising.cancel_stamp(tournament))
    if tournament.status == "running":
        stage = text.round_name(words, tournament, tournament.round)
        asked = words("tournament-cancel-ask", name=name, stage=stage)
    else:
        asked = words("tournament-cancel-early-ask", name=name)
    label = words("button-cancel-tournament")
    yes = Button(label, "tournament-cancel-now", given, ButtonStyle.danger)
    return _question(words, [asked], yes, words("button-keep-tournament"))


def leave(words: Words, tournament: Tournament, parting: Parting) -> Post:
    lines = [words("tournament-leave-ask", name=bold(tournament.name))]
    if parting.match_id:
        lines.append(words("leave-resigns", id=str(parting.match_id)))
        lines.append(words("stakes-rated" if parting.is_rated else "stakes-unrated"))
    given = tournament.id, stamp(parting)
    yes = Button(words("button-leave-for-good"), "tournament-withdraw", given, ButtonStyle.danger)
    return _question(words, [" ".join(lines)], yes, words("button-play-on"))


def remove(words: Words, tournament: Tournament, entrant: Entrant, parting: Parting) -> Post:
    player = bold(text.plain_name(words, entrant))
    lines = [words("remove-ask", player=player, name=bold(tournament.name))]
    if parting.has_started:
        lines.append(words("remove-no-medal"))
    if parting.match_id:
        lines.append(words("remove-resigns", id=str(parting.match_id)))
        lines.append(words("stakes-rated" if parting.is_rated else "stakes-unrated"))
    given = entrant.player.user_id or 0, tournament.id, stamp(parting)
    yes = Button(words("button-remove-entrant"), "tournament-remove-now", given, ButtonStyle.danger)
    return _question(words, [" ".join(lines)], yes)


def _question(words: Words, lines: list[str], yes: Button, no: str | None = None) -> Post:
    return Post("\n".join(lines), [[yes, Button(no or words("button-cancel"), "cancel")]])
