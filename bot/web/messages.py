"""What the server sends about a match. Each message is whole, so a page can skip any it missed."""

import json

from bot.locales import Words, words_for
from bot.rules.events import WHITE, Event
from bot.rules.match import Entry, GameResult, MatchState, Terms, TurnTaken, history
from bot.service import Service, turns, views
from bot.service.views import MatchView
from bot.store.matches import Match
from bot.telling import stakes, story
from bot.telling.labels import label
from bot.telling.names import plain_names
from bot.web import frames
from bot.web.frames import Json, Viewer


def encode(message: Json) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def viewer_of(words: Words, match: Match, user_id: int) -> Viewer:
    """A watcher sits behind White."""
    return Viewer(match.side_of(user_id) or WHITE, words, plain_names(words, match))


def state(service: Service, view: MatchView, words: Words, user_id: int, told: int | None) -> Json:
    """`told` is how many happenings the page has had already; None if it has just opened."""
    match, now = view.match, view.board.state
    viewer, playing = viewer_of(words, match, user_id), match.side_of(user_id) is not None
    sides, running = (viewer.side, 1 - viewer.side), match.status == "playing"
    untold = _untold(now, viewer.side if playing else None, told)
    games = {now.game, *(e.game for e in untold if isinstance(e, TurnTaken | GameResult))}
    return {
        "type": "state",
        "match": match.id,
        "seq": match.seq,
        "revision": match.revision,
        "status": match.status,
        "playing": playing,
        "colour": frames.COLOURS[viewer.side],
        "names": [viewer.names[side] for side in sides],
        "score": [now.score[side] for side in sides],
        "shownScore": [now.shown_score[side] for side in sides],
        "length": now.terms.length,
        "games": {
            game.key: frames.describe_game(words, now.terms, game, is_over=not running)
            for game in games
        },
        "game": now.game.key,
        "gameNumber": now.game_number,
        "board": frames.board(now.game, now.seen_by(viewer.side), viewer.side),
        "story": [frames.entry(viewer, happened) for happened in untold],
        "told": now.logged,
        "turn": _turn(view, viewer, playing) if running else None,
        "stake": turns.resignation_cost(view, user_id) if playing and running else None,
        "abortable": playing and turns.is_abortable(match, now),
        "ending": _ending(view, viewer),
        "diceHash": match.dice_hash,
        "pulse": pulse(service, view, viewer.side),
    }


def pulse(service: Service, view: MatchView, side: int) -> Json:
    """What can change with no move: the clock, and who is here."""
    match, clock = view.match, None
    if match.status == "playing" and match.clock != "none" and view.deadline and not match.awaited:
        running = not (match.unseen or match.paused)
        clock = {"seconds": round(view.deadline - service.now(), 1), "running": running}
    here = [views.is_here(service, match, each) for each in (side, 1 - side)]
    return {"type": "pulse", "match": match.id, "seq": match.seq, "clock": clock, "here": here}


def listing(
    words: Words, matches: list[Match], user_id: int, rematch: Match | None, now: float
) -> Json:
    """The person's running matches, and any rematch of the one that they are looking at."""

    def line(match: Match) -> Json:
        side = match.side_of(user_id) or WHITE
        return {
            "match": match.id,
            "label": label(words, match, user_id, now),
            "waiting": match.mover == side,
        }

    offered = rematch and {
        "match": rematch.id,
        "status": rematch.status,
        "mine": rematch.white.user_id == user_id,
    }
    return {"type": "matches", "matches": [line(match) for match in matches], "rematch": offered}


def replay(
    match_id: int, terms: Terms, side: int, language: str, names: story.Names, events: list[Event]
) -> str:
    """A whole match, already encoded. It is slow, so it is made in the clerk's process."""
    viewer = Viewer(side, words_for(language), names)
    happenings = [happened for _, happened in history(terms, events)]
    games = {happened.game for happened in happenings if isinstance(happened, GameResult)}
    return encode(
        {
            "type": "replay",
            "match": match_id,
            "games": {
                game.key: frames.describe_game(viewer.words, terms, game, is_over=True)
                for game in games
            },
            "story": [frames.entry(viewer, happened) for happened in happenings],
        }
    )


def _untold(now: MatchState, side: int | None, told: int | None) -> tuple[Entry, ...]:
    if told is not None and told <= now.logged:
        return now.log[max(len(now.log) - (now.logged - told), 0) :]
    if side is None or now.winner is not None:
        return now.log[-1:]
    return now.missed_by(side)


def _turn(view: MatchView, viewer: Viewer, playing: bool) -> Json:
    board, near = view.board, view.match.mover == viewer.side
    turn = board.state.turn()
    name, roll = viewer.names[board.side], story.roll_name(viewer.words, turn.dice)
    mine = near and playing
    if mine:
        text = viewer.words("story-your-turn", roll=roll)
    else:
        text = viewer.words("story-to-play", name=name, roll=roll)
    mothers = story.mother_warnings(
        viewer.words, turn.game, board.state.seen_by(WHITE), viewer.names
    )
    notes = [warning for pinned, warning in mothers if pinned]
    if view.match.awaited:
        notes.append(viewer.words("story-awaited"))
    if mine and (idle := story.idle_die_note(viewer.words, turn, ())):
        notes.append(idle)
    return {
        "near": near,
        "note": " ".join(notes),
        "dice": turn.dice,
        "text": text,
        "first": mine and board.is_first_turn,
        "choices": frames.choices(turn) if mine else None,
        "draft": [[step[:2] for step in tap] for tap in board.taps] if mine else [],
    }


def _ending(view: MatchView, viewer: Viewer) -> Json | None:
    match, now, words = view.match, view.board.state, viewer.words
    if match.status == "damaged":
        return {"title": words("refused-match-damaged"), "notes": [], "near": None}
    if match.status in ("abandoned", "aborted"):
        return {
            "title": stakes.why_no_result(words, match, viewer.names),
            "notes": [],
            "near": None,
        }
    if now.winner is None:
        return None
    title, *notes = story.match_lines(words, now, viewer.names)
    notes += [
        words("story-rating", name=name, old=f"{old:.0f}", new=f"{new:.0f}")
        for name, (old, new) in zip(viewer.names, view.ratings, strict=False)
    ]
    if match.unrated:
        notes.append(stakes.why_unrated(words, match))
    return {"title": title, "notes": notes, "near": now.winner == viewer.side}
