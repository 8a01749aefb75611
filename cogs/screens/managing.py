"""What a manager sees: the running matches, the questions before an act, and who is kept out."""

from math import ceil

from discord import ButtonStyle

from bot.locales import Words
from bot.service.club.managing import Stakes
from bot.service.tournaments.questions import stamp
from bot.store.matches import Match
from bot.store.players import Restrictions
from bot.telling.labels import label
from bot.telling.names import plain_names
from cogs.screens import cards
from cogs.screens.names import bold, bold_names
from cogs.screens.post import Button, Post

_PAGE, _MOST_NAMED = 4, 12
_NOBODY = 0
"""As the asker of a label, which then names both players."""


def running(words: Words, matches: list[Match], page: int, now: float) -> Post:
    if not matches:
        return Post(words("manage-none-running"))
    pages = ceil(len(matches) / _PAGE)
    page = min(page, pages - 1)
    lines = [words("manage-running", count=len(matches))]
    rows = [
        [Button(label(words, match, _NOBODY, now), "manage-match", (match.id,))]
        for match in matches[page * _PAGE :][:_PAGE]
    ]
    if pages > 1:
        lines.append("-# " + words("page", page=page + 1, pages=pages))
        turns = ("button-previous", page - 1), ("button-next", page + 1)
        rows.append([Button(words(k), "manage-list", (to,)) for k, to in turns if 0 <= to < pages])
    return Post("\n".join(lines), rows)


def end_question(words: Words, match: Match, stakes: Stakes, now: float) -> Post:
    danger, seen = ButtonStyle.danger, stamp(stakes)
    rows = [
        [Button(words("button-award", name=name), "manage-award", (match.id, side, seen), danger)]
        for side, name in enumerate(() if match.level else plain_names(words, match))
    ]
    end = Button(words("button-end-match"), "manage-end", (match.id, seen), danger)
    lines = [
        cards.named(words, match, _NOBODY, now),
        words("manage-end-ask", when=cards.timestamp(match.changed_at)),
    ]
    if not match.level:
        lines.append(words("award-rated" if stakes.is_rated else "award-unrated"))
    if stakes.through is not None:
        reason = words("through-by-score" if len(set(match.score or ())) > 1 else "through-by-seed")
        lines.append(words("end-sends", outcome=going_through(words, match, stakes), reason=reason))
    return Post("\n".join(lines), [*rows, [end, Button(words("button-cancel"), "cancel")]])


def going_through(words: Words, match: Match, stakes: Stakes) -> str:
    """Empty outside a knockout."""
    if stakes.through is None:
        return ""
    name = bold_names(words, match)[stakes.through]
    return words("wins-the-final" if stakes.is_final else "goes-through", name=name)


def void_question(words: Words, match: Match, now: float) -> Post:
    question = words("manage-void-ask", when=cards.timestamp(match.changed_at))
    void = Button(words("button-void"), "manage-void", (match.id,), ButtonStyle.danger)
    text = f"{cards.named(words, match, _NOBODY, now)}\n{question}"
    return Post(text, [[void, Button(words("button-cancel"), "cancel")]])


def restricted(words: Words, found: list[tuple[str, Restrictions]]) -> Post:
    lines = [f"{bold(name)}: {describe(words, kept)}" for name, kept in found[:_MOST_NAMED]]
    if len(found) > _MOST_NAMED:
        lines.append(words("listed-more", count=len(found) - _MOST_NAMED))
    return Post("\n".join([*(lines or [words("manage-nobody")]), "-# " + words("manage-how")]))


def describe(words: Words, restrictions: Restrictions) -> str:
    return words.listed(
        [
            words("member-barred" if restrictions.barred else "member-rated"),
            words("member-unlisted" if restrictions.unlisted else "member-listed"),
        ]
    )
