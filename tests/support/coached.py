"""A short match with known mistakes, and tapping a play into an exercise."""

from bot.rules import GAMES, Step, write_steps
from tests.support.cafe import answer, labels

PORTES = GAMES["portes"]
ALICES = "13/9", "24/18 13/8"
"""With 3-1 and then 6-5. The first is her worse mistake."""


async def slips(cafe, rig, **options):
    """Alice makes two mistakes and bob one, and then he resigns. Returns the match's id."""
    rig((3, 1), (4, 2), (6, 5), (2, 1))
    match_id = await cafe.start(**options)
    for player, play in ((cafe.alice, ALICES[0]), (cafe.bob, "6/2 6/4"), (cafe.alice, ALICES[1])):
        await player.slash(await cafe.place(match_id), "move", play=play)
    await cafe.resign(cafe.bob, match_id)
    return match_id


async def tap(member, opened, *wanted):
    """Buttons of one private message, in turn. Returns it as it then is."""
    for label in wanted:
        assert (await member.click(opened.response, label=label)).acknowledged
    return answer(opened)


async def enter(member, opened, play):
    """Tap a whole play by the real buttons, and Confirm."""
    if str(play) in labels(opened.response):
        return await tap(member, opened, str(play), "Confirm")
    left = [(step.source, step.target) for step in play.steps]
    while "Confirm" not in (offered := labels(opened.response)):
        names = {write_steps([Step(*step)]): step for step in left}
        label = next(label for label in offered if label.rstrip("*") in names)
        left.remove(names[label.rstrip("*")])
        await tap(member, opened, label)
    return await tap(member, opened, "Confirm")
