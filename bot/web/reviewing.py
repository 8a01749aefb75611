"""The review that goes beside a replay. Its steps count a match's turns and results together."""

from bot.service import Refusal, Service, replays, review_queue, reviews
from bot.service.replays import Frame
from bot.store.matches import Match
from bot.telling import coaching
from bot.telling.reasons import explain
from bot.web import frames, messages
from bot.web.frames import Json, Viewer
from bot.web.visitor import Visitor


async def review(service: Service, visitor: Visitor, match: Match) -> Json:
    """It waits its turn if the match has yet to be judged."""
    if not await reviews.is_stored(service, match.id):
        with review_queue.admitted(service, visitor.user_id):
            await review_queue.judged(service, match, visitor.user_id)
    steps = await replays.frames(service, match)
    viewer = messages.viewer_of(visitor.words, match, visitor.user_id)
    whole, sides = reviews.from_frames(steps), reviews.sides_for(match, visitor.user_id)
    summary = [viewer.words("review-nothing")]
    if whole.moments:
        lines = coaching.side_summary(viewer.words, whole, viewer.side)
        summary = [
            viewer.words(f"verdict-{whole.verdict()}", winner=viewer.names[whole.winner]),
            f"{viewer.names[viewer.side]}: {'. '.join(lines).replace('**', '')}",
        ]
    return {
        "type": "review",
        "match": match.id,
        "summary": " ".join(summary),
        "steps": [_step(viewer, frame, sides) for frame in steps],
    }


async def reason(service: Service, visitor: Visitor, match: Match, step: int) -> Json:
    """Each takes some thought, so it is sent only when its mistake is looked at."""
    service.limits.spend(visitor.user_id, "step")
    steps = (await replays.frames(service, match))[step : step + 1]
    if not (steps and (moment := reviews.mistake_in(steps[0]))):
        raise Refusal("no-such-match")
    own = moment.turn.side == messages.viewer_of(visitor.words, match, visitor.user_id).side
    text = explain(visitor.words, moment.turn.game, await reviews.why(service, moment), own=own)
    return {"type": "reason", "match": match.id, "step": step, "text": text}


def _step(viewer: Viewer, frame: Frame, sides: list[int]) -> Json | None:
    if (moment := reviews.moment_in(frame)) is None:
        return None
    words, turn, verdict = viewer.words, moment.turn, moment.verdict
    near = turn.side == viewer.side
    if not moment.is_mistake:
        chance = coaching.percent(verdict.chance if near else 1 - verdict.chance)
        return {"text": words("review-chance", name=viewer.names[viewer.side], chance=chance)}
    best = moment.best
    better = words("review-best", play=coaching.written(words, turn.game, best, own=near))
    slip = words("review-slip", loss=words.number(verdict.loss, 3))
    return {
        "text": f"{slip} {better}.",
        "arrows": frames.arrows(turn.game, turn.play, best, near=near),
        "wanted": turn.side in sides,
    }
