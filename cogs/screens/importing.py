"""A match file: which side is yours, or why it cannot be read."""

from discord import ButtonStyle

from bot.locales import Words
from bot.records import RecordError
from bot.service.reviews.importing import MOST_A_DAY, MOST_KEPT, Brought
from bot.telling.labels import terms_of
from bot.telling.names import clean
from cogs.screens.names import DISCS, bold
from cogs.screens.post import Button, Post


def which_side(words: Words, brought: Brought) -> Post:
    match = brought.match
    names = [clean(name) or words("unnamed") for name in brought.names]
    score = "{}–{}".format(*(match.score or (0, 0)))
    terms = terms_of(words, match)
    lines = [
        f"📂 {terms}" + (f" · {words('label-unfinished')}" if match.winner is None else ""),
        f"{DISCS[0]} {bold(names[0])} {score} {bold(names[1])} {DISCS[1]}",
    ]
    if not brought.is_new:
        lines.append(words("import-known", id=str(match.id)))
    if brought.displaced:
        lines.append(words("import-displaced", id=str(brought.displaced)))
    lines += [words("import-which"), "-# " + words("import-terms", day=MOST_A_DAY, most=MOST_KEPT)]
    sides = [
        Button(name, "import-side", (match.id, side), ButtonStyle.primary, emoji=DISCS[side])
        for side, name in enumerate(names)
    ]
    return Post("\n".join(lines), [sides])


def kept(words: Words, match_id: int, side: int) -> Post:
    return Post(words("import-kept", id=str(match_id), disc=DISCS[side]))


def unreadable(words: Words, error: RecordError) -> Post:
    """It quotes nothing of the file."""
    cause = words(f"file-{error.cause}")
    text = words("import-unreadable", line=str(error.line), cause=cause)
    return Post(f"{text}\n-# {words('import-formats')}")
