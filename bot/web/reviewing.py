"""The review that goes beside a replay. Its steps count a match's turns and results together."""

from bot.service import Refusal, Service
from bot.service.reviews import queueing, replays, verdicts
from bot.service.reviews.replays import Frame
from bot.store.matches import Match
from bot.telling import coaching
from bot.telling.reasons import explain
from bot.web import frames, messages, shapes
from bot.web.frames import Viewer
from bot.web.visitor import Visitor


async def review(service: Service, visitor: Visitor, match: Match) -> shapes.Review:
    """It waits its turn if the match has yet to be judged."""
    if not await verdicts.is_stored(service, match.id):
        with queueing.admitted(service, visitor.user_id):
            await queueing.judged(service, match, visitor.user_id)
    steps = await replays.frames(service, match)
    viewer = messages.viewer_of(visitor.words, match, visitor.user_id)
    whole, sides = verdicts.from_frames(steps), verdicts.sides_for(match, visitor.user_id)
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


async def reason(service: Service, visitor: Visitor, match_id: int, step: int) -> shapes.Reason:
    """Each takes some thought, so it is sent only when its mistake is looked at."""
    match, steps = await replays.step_through(
        service, visitor.link.circle_id, match_id, visitor.user_id
    )
    if not (step < len(steps) and (moment := verdicts.mistake_in(steps[step]))):
        raise Refusal("no-such-match")
    own = moment.turn.side == messages.viewer_of(visitor.words, match, visitor.user_id).side
    text = explain(visitor.words, moment.turn.game, await verdicts.why(service, moment), own=own)
    return {"type": "reason", "match": match.id, "step": step, "text": text}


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
