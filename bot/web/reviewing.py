"""A finished match's replay, and its review. Their steps count turns and results together."""

from functools import partial

from bot.house.worker import WorkerError
from bot.service import Refusal, Service, exports, finding
from bot.service.practice.studying import at_step
from bot.service.reviews import queueing, replays, verdicts
from bot.service.reviews.replays import Frame
from bot.store import StorageError
from bot.store.matches import Match
from bot.telling import coaching, refusals
from bot.telling.reasons import explain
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
    make = partial(messages.replay, match.id, match.terms, side, words.language, names)
    made = partial(exports.replayed, service, match, visitor.user_id, make)
    text = await service.study.replays.get((match.id, side, words.language, names), made)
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
        lines = coaching.side_summary(viewer.words, whole, viewer.side)
        summary = [
            coaching.verdict_line(viewer.words, whole, viewer.names),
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
    if (moment := verdicts.moment_in(frame)) is None:
        return None
    words, turn, verdict = viewer.words, moment.turn, moment.verdict
    near = turn.side == viewer.side
    chance = verdict.chance if near else 1 - verdict.chance
    if not moment.is_mistake:
        name = viewer.names[viewer.side]
        text = words("review-chance", name=name, chance=coaching.percent(chance))
        return {"text": text, "chance": chance, "severity": 0}
    best = moment.best
    better = words("review-best", play=coaching.written(words, turn.game, best, own=near))
    slip = words("review-slip", loss=words.number(verdict.loss, 3))
    return {
        "text": f"{slip} {better}.",
        "chance": chance,
        "severity": verdicts.severity(verdict.loss),
        "arrows": frames.arrows(turn.game, turn.play, best, near=near),
        "wanted": turn.side in sides,
    }
