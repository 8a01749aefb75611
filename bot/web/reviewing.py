"""A finished match's replay, and its review. Their steps are turns, cube actions and results."""

from functools import partial

from bot.house.worker import WorkerError
from bot.locales import words_for
from bot.rules.events import Event
from bot.rules.match import Terms, history
from bot.service import Refusal, Service, exports, finding
from bot.service.practice.studying import at_step
from bot.service.reviews import queueing, replays, verdicts
from bot.service.reviews.replays import Frame
from bot.store import StorageError
from bot.store.matches import Match
from bot.telling import coaching, refusals, reviewing
from bot.telling.reasons import explain
from bot.telling.story import Names
from bot.web import frames, messages, shapes, studying
from bot.web.asking import Asked
from bot.web.frames import Viewer
from bot.web.visitor import Visitor

COMMANDS = "replay", "reason", *studying.COMMANDS


async def answer(
    service: Service, visitor: Visitor, asked: Asked, match: Match, viewer: Viewer
) -> None:
    """For a page that has been let in to the match. `viewer` has the names that it may see."""
    if asked.type == "replay":
        await _replay(service, visitor, match, viewer)
    elif asked.type == "reason":
        visitor.tell(await _reason(service, visitor, match.id, viewer, asked.number("step")))
    else:
        question = await at_step(service, match.id, visitor.user_id, asked.number("step"))
        studying.answer(service, visitor, asked, question, viewer.side)


async def _replay(service: Service, visitor: Visitor, match: Match, viewer: Viewer) -> None:
    match, (side, words, names) = await finding.finished(service, match.id), viewer
    seen_as = side, words.language, names, match.unrated == "void"
    make = partial(_whole, match.id, match.terms, *seen_as)
    made = partial(exports.replayed, service, match, visitor.user_id, make)
    text = await service.study.replays.get((match.id, *seen_as), made)
    visitor.outlet.send("replay", lambda: text)
    service.scheduler.spawn(_tell_review(service, visitor, match, viewer))


async def _tell_review(service: Service, visitor: Visitor, match: Match, viewer: Viewer) -> None:
    """In the background, as it may take minutes, and the replay needs no review."""
    words = visitor.words
    try:
        visitor.tell(await _review(service, visitor, match, viewer))
    except (Refusal, StorageError, WorkerError) as error:
        text = refusals.explain(words, error) if isinstance(error, Refusal) else words("sorry")
        visitor.tell({"type": "review", "match": match.id, "summary": text, "steps": []})


async def _review(
    service: Service, visitor: Visitor, match: Match, viewer: Viewer
) -> shapes.Review:
    """It waits its turn if the match has yet to be judged."""
    if not await verdicts.is_stored(service, match.id):
        with queueing.admitted(service, visitor.user_id):
            await queueing.judged(service, match, visitor.user_id)
    steps = await replays.frames(service, match)
    whole, sides = (
        verdicts.from_frames(steps, match.winner),
        verdicts.sides_for(match, visitor.user_id),
    )
    summary = [viewer.words("review-nothing")]
    if whole.moments:
        lines = reviewing.side_summary(viewer.words, whole, viewer.side)
        summary = [
            reviewing.verdict_line(viewer.words, whole, viewer.names),
            f"{viewer.names[viewer.side]}: {'. '.join(lines).replace('**', '')}",
        ]
    return {
        "type": "review",
        "match": match.id,
        "summary": " ".join(summary),
        "steps": [_step(viewer, frame, sides) for frame in steps],
    }


async def _reason(
    service: Service, visitor: Visitor, match_id: int, viewer: Viewer, step: int
) -> shapes.Reason:
    """Each takes some thought, so it is sent only when its mistake is looked at."""
    steps = await replays.step_on(service, match_id, visitor.user_id)
    if not (step < len(steps) and (moment := verdicts.mistake_in(steps[step]))):
        raise Refusal("no-such-match")
    own = moment.turn.side == viewer.side
    text = explain(visitor.words, moment.turn.game, await verdicts.why(service, moment), own=own)
    return {"type": "reason", "match": match_id, "step": step, "text": text}


def _step(viewer: Viewer, frame: Frame, sides: list[int]) -> shapes.Remark | None:
    cube, moment = verdicts.cube_moment_in(frame), verdicts.moment_in(frame)
    if (last := moment or cube) is None:
        return None
    words, near = viewer.words, last.side == viewer.side
    chance = last.verdict.chance if near else 1 - last.verdict.chance
    if not (mistakes := verdicts.mistakes_in(frame)):
        name = viewer.names[viewer.side]
        text = words("review-chance", name=name, chance=coaching.percent(chance))
        return {"text": text, "chance": chance, "severity": 0}
    remark: shapes.Remark = {
        "text": "",
        "chance": chance,
        "severity": verdicts.severity(max(each.verdict.loss for each in mistakes)),
        "wanted": last.side in sides,
    }
    said = []
    if cube and cube.is_mistake:
        said += [reviewing.cube_slip(words, cube), reviewing.cube_reason(words, cube)]
    if moment and moment.is_mistake:
        turn, best = moment.turn, moment.best
        better = words("review-best", play=coaching.written(words, turn.game, best, own=near))
        said += [words("review-slip", loss=words.number(moment.verdict.loss, 3)), f"{better}."]
        remark["arrows"] = frames.arrows(turn.game, turn.play, best, near=near)
    remark["text"] = " ".join(said)
    return remark


def _whole(
    match_id: int,
    terms: Terms,
    side: int,
    language: str,
    names: Names,
    is_void: bool,
    events: list[Event],
) -> str:
    """The replay, already encoded. It is slow, so it is made in the replay worker."""
    words = words_for(language)
    viewer, steps = Viewer(side, words, names), replays.framed(history(terms, events))
    return messages.encode(
        {
            "type": "replay",
            "match": match_id,
            "games": {
                game.key: frames.describe_game(words, terms, game, is_over=True)
                for game in {step.entry.game for step in steps}
            },
            "story": [frames.entry(viewer, step.entry) for step in steps],
            "cubes": [frames.cube_on(viewer, step.board) for step in steps],
            "note": words("unrated-void") if is_void else "",
        }
    )
