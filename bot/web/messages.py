"""What the server sends about a match. Each message is whole, so a page can skip any it missed."""

import orjson

from bot.locales import Words
from bot.rules.events import WHITE, Opened
from bot.rules.match import Entry, MatchState, TurnTaken
from bot.service import Service, turns, views
from bot.service.sharing import Sharing
from bot.service.views import BoardView, MatchView
from bot.store.matches import Match
from bot.store.players import Preferences
from bot.telling import cube, stakes, story
from bot.telling.labels import label
from bot.telling.names import plain_names
from bot.web import frames, shapes
from bot.web.frames import Viewer

NO_PULSE = shapes.Pulse(type="pulse", match=None, seq=0, clock=None, here=(False, False))


def encode(message: shapes.Message) -> str:
    return orjson.dumps(message).decode()


def viewer_of(words: Words, match: Match, user_id: int) -> Viewer:
    """A watcher sits behind White."""
    return Viewer(match.side_of(user_id) or WHITE, words, plain_names(words, match))


def board_state(
    board: BoardView, viewer: Viewer, liked: Preferences, *, playing: bool, told: int | None
) -> shapes.State:
    """A board with no match around it, which is match 0. A match or an exercise adds its own.

    `told` is how many happenings the page has had already; None if it has just opened.
    """
    now = board.state
    untold = _untold(now, viewer.side if playing else None, told)
    games = {now.game, *(e.game for e in untold if not isinstance(e, Opened))}
    return {
        "type": "state",
        "asked": True,
        "match": 0,
        "seq": now.seq,
        "revision": 0,
        "status": "exercise",
        "playing": playing,
        "role": "member",
        "mirror": liked.mirror,
        "confirm": liked.confirm,
        "autoRoll": liked.auto_roll,
        "cube": frames.cube_on(viewer, board),
        "colour": frames.COLOURS[viewer.side],
        "names": viewer.near_first(viewer.names),
        "score": viewer.near_first(now.score),
        "shownScore": viewer.near_first(now.shown_score),
        "length": now.terms.length,
        "games": {
            game.key: frames.describe_game(viewer.words, now.terms, game, is_over=board.stopped)
            for game in games
        },
        "game": now.game.key,
        "gameNumber": now.game_number,
        "board": frames.board(now.game, now.seen_by(viewer.side), viewer.side),
        "story": [frames.entry(viewer, happened) for happened in untold],
        "told": now.logged,
        "last": None,
        "turn": None if board.stopped else _turn(board, viewer, playing),
        "stake": None,
        "abortable": False,
        "ending": None,
        "diceHash": "",
        "thread": "",
        "banter": False,
        "pulse": NO_PULSE,
    }


def match_state(
    service: Service,
    view: MatchView,
    words: Words,
    user_id: int,
    liked: Preferences,
    told: int | None,
    *,
    asked: bool = False,
) -> shapes.State:
    """What a page needs only to take up where it left off is left out unless it `asked`."""
    match, now = view.match, view.board.state
    viewer = viewer_of(words, match, user_id)
    # A match from a file was not played here, so it has no rematch, no banter and no link to share.
    playing = match.side_of(user_id) is not None and not match.is_imported
    is_guest = any(p and p.is_guest and p.user_id == user_id for p in match.players)
    state = board_state(view.board, viewer, liked, playing=playing, told=told)
    state.update(
        {
            "asked": asked,
            "match": match.id,
            "revision": match.revision,
            "status": match.status,
            "abortable": playing and turns.is_abortable(match, now),
            "ending": _ending(view, viewer),
            "diceHash": match.dice_hash,
            "role": "guest" if is_guest else "member",
            "thread": "" if is_guest or match.is_imported else _address_in_discord(match),
            "banter": playing and match.level is None,
            "pulse": pulse(service, view, viewer.side),
        }
    )
    if playing and match.status == "playing":
        loss = now.loss_for(viewer.side)
        rated = turns.at_stake(match, now, viewer.side).rated
        cost = cube.resigning(words, now, viewer.side, viewer.names[1 - viewer.side])
        state["stake"] = {
            "points": loss.points,
            "text": cost.replace("**", ""),
            "endsMatch": loss.ends_match,
            "rated": rated,
        }
    if asked and now.log and isinstance(now.log[-1], TurnTaken):
        state["last"] = frames.turn_taken(viewer, now.log[-1])
    if (turn := state["turn"]) and turn["choices"]:
        turn["draftAge"] = service.drafts.age(match)
    if match.timer.awaited and (turn := state["turn"]):
        turn["note"] = f"{words('story-awaited')} {turn['note']}".strip()
        if playing and not turn["near"]:  # They have nothing to do but wait, so it stays in view.
            turn["text"] = words("story-awaited")
    return state


def shared_state(view: MatchView, viewer: Viewer, liked: Preferences) -> shapes.State:
    """A finished match, with nothing of where it was played."""
    match = view.match
    state = board_state(view.board, viewer, liked, playing=False, told=view.board.state.logged)
    state.update({"match": match.id, "status": match.status, "ending": _ending(view, viewer)})
    state["role"] = "reader"
    return state


def sharing(words: Words, found: Sharing, url: str) -> shapes.Sharing:
    match = found.match
    rival = plain_names(words, match)[1 - found.own.side]
    note = words("share-named" if found.names_rival else "share-unnamed", rival=rival)
    return {
        "type": "sharing",
        "url": url,
        "note": note if url and not match.level else "",
        "consents": None if match.level else bool(found.own.consents),
    }


def pulse(service: Service, view: MatchView, side: int) -> shapes.Pulse:
    """What can change with no move: the clock, and who is here."""
    if view.match.is_imported:
        return NO_PULSE
    match, clock = view.match, _time_left(view, side, service.now())
    here = views.is_here(service, match, side), views.is_here(service, match, 1 - side)
    return {"type": "pulse", "match": match.id, "seq": match.seq, "clock": clock, "here": here}


def listing(
    words: Words, matches: list[Match], user_id: int, rematch: Match | None, now: float
) -> shapes.Matches:
    """The person's running and latest matches, and any rematch of the one on show."""

    def line(match: Match) -> shapes.Listed:
        side = match.side_of(user_id) or WHITE
        return {
            "match": match.id,
            "label": label(words, match, user_id, now),
            "waiting": match.mover == side,
            "urgent": match.status == "playing" and match.timer.bank is not None,
            "ended": match.status != "playing",
        }

    offered: shapes.Rematch | None = None
    if rematch:
        mine = rematch.white.user_id == user_id
        offered = {"match": rematch.id, "status": rematch.status, "mine": mine}
    return {"type": "matches", "matches": [line(match) for match in matches], "rematch": offered}


def plays(match_id: int, viewer: Viewer, now: MatchState, happenings: list[Entry]) -> shapes.Plays:
    is_over = now.winner is not None
    games = {happened.game for happened in happenings if not isinstance(happened, Opened)}
    return {
        "type": "plays",
        "match": match_id,
        "games": {
            game.key: frames.describe_game(viewer.words, now.terms, game, is_over=is_over)
            for game in games
        },
        "story": [frames.entry(viewer, happened) for happened in happenings],
        "told": now.logged,
    }


def _address_in_discord(match: Match) -> str:
    return f"https://discord.com/channels/{match.server_id or '@me'}/{match.place}"


def _time_left(view: MatchView, side: int, now: float) -> shapes.TimeLeft | None:
    timer = view.match.timer
    if timer.mover is None or not (timer.counts_down or timer.bank):
        return None
    reserves = timer.reserves_at(now)
    deadline = timer.deadline_if_shown(now, on_a_page=True) or now
    return {
        "seconds": round(deadline - now if timer.counts_down else reserves[timer.mover], 1),
        "running": timer.counts_down and timer.is_running,
        "reserves": (reserves[side], reserves[1 - side]) if timer.bank else None,
    }


def _untold(now: MatchState, side: int | None, told: int | None) -> tuple[Entry, ...]:
    if told is not None and told <= now.logged:
        return now.log[max(len(now.log) - (now.logged - told), 0) :]
    if side is None or now.winner is not None:
        return now.log[-1:]
    return now.missed_by(side)


def _cube_decision(board: BoardView, viewer: Viewer, playing: bool) -> shapes.Turn:
    words, state, near = viewer.words, board.state, board.side == viewer.side
    choices = state.cube_choices if near and playing else ()
    asked = cube.question(words, state, viewer.names[board.side])
    return {
        "near": near,
        "note": "",
        "dice": None,
        "acts": [{"act": choice, "label": cube.label(words, choice)} for choice in choices],
        "text": (cube.costs(words, state) if choices else asked).replace("**", ""),
        "first": False,
        "choices": None,
        "draft": [],
        "draftAge": None,
    }


def _turn(board: BoardView, viewer: Viewer, playing: bool) -> shapes.Turn:
    if board.state.cube_choices:
        return _cube_decision(board, viewer, playing)
    turn, near = board.turn or board.state.turn(), board.side == viewer.side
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
    if mine and (idle := story.idle_die_note(viewer.words, turn, ())):
        notes.append(idle)
    return {
        "near": near,
        "note": " ".join(notes),
        "dice": turn.dice,
        "acts": [],
        "text": text,
        "first": mine and board.is_first_turn,
        "choices": frames.choices(turn) if mine else None,
        "draft": frames.draft(board.taps) if mine else [],
        "draftAge": None,
    }


def _ending(view: MatchView, viewer: Viewer) -> shapes.Ending | None:
    match, now, words = view.match, view.board.state, viewer.words
    if match.status == "damaged":
        return {"title": words("refused-match-damaged"), "notes": [], "near": None}
    if match.status in ("abandoned", "aborted"):
        return {
            "title": stakes.why_no_result(words, match, viewer.names),
            "notes": [],
            "near": None,
        }
    if now.winner is None and match.is_imported:
        score = "{}–{}".format(*viewer.near_first(now.score))
        return {"title": words("import-stops", score=score), "notes": [], "near": None}
    if now.winner is None:
        return None
    title, *notes = story.match_lines(words, now, viewer.names)
    notes += [
        words("story-rating", name=name, old=f"{old:.0f}", new=f"{new:.0f}")
        for name, (old, new) in zip(viewer.names, view.ratings, strict=False)
    ]
    notes += stakes.running_score(words, view.running_score, viewer.names)
    if match.unrated and (match.unrated == "void" or not match.is_between_friends):
        notes.append(stakes.why_unrated(words, match))
    return {"title": title, "notes": notes, "near": now.winner == viewer.side}
