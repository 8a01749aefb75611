"""A match as plain values that any front end can show. The dice secret is not among them."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.rules import Dice, Game, Position, Step, Turn, pips
from bot.rules.backgammon import Cube
from bot.rules.events import SIDES, WHITE
from bot.rules.match import Decision, Entry, GameResult, MatchState, Terms, TurnTaken
from bot.service.kernel import timing
from bot.service.kernel.core import Kernel
from bot.service.kernel.drafts import Taps
from bot.store import matches, results
from bot.store.matches import Match


@dataclass(frozen=True)
class BoardView:
    """What is on the board. It needs no stored match, so it also serves a replay or a puzzle."""

    state: MatchState
    people: tuple[int, ...] = SIDES
    """The sides that people play."""
    taps: Taps = ()
    stopped: bool = False
    """Whether the match was ended in the middle of a game."""

    @classmethod
    def of_position(
        cls, game: Game, position: Position, dice: Dice, side: int = WHITE, taps: Taps = ()
    ) -> "BoardView":
        """With no match around it. `position` is seen by `side`, who is to play."""
        return cls(MatchState(Terms(game.key, 1), game, position, mover=side, dice=dice), taps=taps)

    @cached_property
    def side(self) -> int:
        """Whose board this is: the mover's, or at the end the winner's."""
        state = self.state
        return (state.mover if state.winner is None else state.winner) or WHITE

    @cached_property
    def turn(self) -> Turn | None:
        """The turn that a person is to play."""
        return self.state.turn() if self.decision == "play" else None

    @cached_property
    def decision(self) -> Decision | None:
        """What a person is to choose."""
        return self.state.decision if self.side in self.people and not self.stopped else None

    @property
    def cube(self) -> Cube | None:
        """None where there is none: at tavli, in a match to one point and in the Crawford game."""
        state = self.state
        is_in_use = state.game.has_cube and state.terms.length > 1 and not state.crawford
        return state.cube if is_in_use else None

    @property
    def draft(self) -> list[Step]:
        return [step for tap in self.taps for step in tap]

    @cached_property
    def missed(self) -> tuple[Entry, ...]:
        """What has happened since the mover last chose a play; with no mover, since anyone did."""
        if self.decision:
            return self.state.missed_by(self.side)
        return max((self.state.missed_by(side) for side in self.people), key=len)

    @cached_property
    def missed_in_this_game(self) -> tuple[Entry, ...]:
        """The same since the game on the board began. One that is over keeps its last turn."""
        log, missed = self.state.log, self.missed
        if self.stopped:
            missed = log[-max(len(missed), 2) :]
        starts = [
            index + 1
            for index, entry in enumerate(missed)
            if isinstance(entry, GameResult) and entry.number < self.state.game_number
        ]
        return missed[max(starts, default=0) :]

    def at_the_end_of(self, result: GameResult) -> "BoardView":
        """The board as an earlier game left it, with the score after that game."""
        log, earlier = self.state.log, self.state.results[: result.number - 1]
        white, black = (
            sum(r.points for r in (*earlier, result) if r.winner == side) for side in SIDES
        )
        then = MatchState(
            self.state.terms,
            result.game,
            result.position.flipped() if result.winner else result.position,
            mover=result.winner,
            score=(white, black),
            results=earlier,
            cube=result.cube,
            crawford=result.crawford,
            log=log[: log.index(result) + 1] if result in log else (),
        )
        return BoardView(then, self.people, stopped=True)

    @property
    def is_first_turn(self) -> bool:
        """Whether the mover has yet to choose a play in this game."""
        return len(self.missed) == len(self.state.log) or any(
            isinstance(entry, GameResult) for entry in self.missed
        )

    @cached_property
    def position(self) -> Position:
        """As White sees it, with the draft made."""
        if self.turn is None:
            return self.state.seen_by(WHITE)
        drafted, _ = self.turn.follow(self.draft)
        return drafted if self.side == WHITE else drafted.flipped()

    @property
    def dice(self) -> tuple[int, ...]:
        """Those of the waiting turn; four for a double."""
        return self.turn.root[1] if self.turn else ()

    @property
    def unplayed(self) -> tuple[int, ...]:
        return self.turn.follow(self.draft)[1] if self.turn else ()

    @property
    def marked(self) -> list[tuple[int, Step]]:
        """The steps to point out, each with its side: the draft's, or else the last play's."""
        if self.taps:
            return [(self.side, step) for step in self.draft]
        for entry in reversed(self.missed_in_this_game):
            if isinstance(entry, TurnTaken) and entry.play.steps:
                return [(entry.side, step) for step in entry.play.steps]
        return []

    def pips(self, side: int) -> int:
        return pips(self.position.mine if side == WHITE else self.position.theirs)


@dataclass(frozen=True)
class MatchView:
    match: Match
    board: BoardView
    deadline: float | None
    """What the deadline will be if this view is shown now."""
    to_notify: int | None
    """The user to move, if they are owed a reminder, or news while they are not watching."""
    ratings: tuple[tuple[float, float], ...] = ()
    """White's and Black's before and after a finished match; none if it was unrated."""
    also_to_notify: int | None = None
    """The other user, if they must come, have just been paired, or may soon claim the win."""
    claim_at: float | None = None
    back_at: float | None = None
    """When the mover's days off end, if they are away."""
    reserves: tuple[float, float] | None = None
    """White's and Black's, if the clock has them."""
    must_open_page: bool = False
    clock_waits: bool = False
    """Whether a message is not enough to start the mover's clock, as it may never reach them."""
    running_score: tuple[int, int] | None = None
    """White's and Black's wins over each other, after a match between friends."""


async def of(service: Kernel, match_id: int) -> MatchView:
    """The newest state of a match. A damaged one has an empty board."""
    match, state = await service.read(match_id)
    rows = await results.of_match(service.db, match_id) if match.status == "finished" else []
    ratings = tuple(
        (row.old_rating, row.new_rating)
        for row in rows
        if row.old_rating is not None and row.new_rating is not None and not row.void
    )
    view = build(service, match, state, ratings)
    if match.status == "finished" and match.is_between_friends:
        return replace(view, running_score=await matches.running_score(service.db, match))
    return view


def build(
    service: Kernel, match: Match, state: MatchState, ratings: tuple[tuple[float, float], ...] = ()
) -> MatchView:
    board = BoardView(
        state,
        people=tuple(side for side in SIDES if match.players[side]),
        taps=service.drafts.of(match),
        stopped=match.status != "playing",
    )
    now, timer = service.now(), match.timer
    back_at = timer.mover_back_at
    return MatchView(
        match,
        board,
        timer.deadline_if_shown(now),
        _to_notify(service, match),
        ratings,
        also_to_notify=_also_to_notify(service, match, state),
        claim_at=None if back_at > now else timer.claim_time(now),
        back_at=back_at if back_at > now else None,
        reserves=timer.reserves_at(now) if timer.bank else None,
        must_open_page=must_open_page(service, match),
        clock_waits=_clock_waits(service, match),
    )


def must_open_page(service: Kernel, match: Match) -> bool:
    """Whether the match waits for its players to come to the touch board, and nowhere else."""
    timer = match.timer
    return bool(timer.awaited) and timer.control.needs_page and service.listeners.presence.has_pages


def is_here(service: Kernel, match: Match, side: int) -> bool:
    """Whether a player has the match's page in view, or has just acted. The house always is."""
    player = match.players[side]
    if player is None or service.listeners.presence.sees(player, match):
        return True
    has_acted = service.now() - match.acted_at(side) < timing.PRESENT_FOR
    return has_acted and side not in match.timer.awaited


def _clock_waits(service: Kernel, match: Match) -> bool:
    """A guest cannot be pinged, and nobody in a chat for certain. They must show that they see it.

    At a live clock, someone who has just acted is taken to be still looking.
    """
    player, timer = match.player_to_move, match.timer
    if player is None or not (match.in_chat or player.is_guest):
        return False
    is_looking = timer.control.is_live and is_here(service, match, match.mover or WHITE)
    return timer.unseen == "turn" and not (timer.awaited or is_looking or match.private)


def _to_notify(service: Kernel, match: Match) -> int | None:
    player, presence = match.player_to_move, service.listeners.presence
    if player is None or player.is_guest or not match.timer.unseen or presence.sees(player, match):
        return None
    if (
        match.timer.unseen == "turn"
        and match.mover not in match.timer.awaited
        and (presence.is_about(player) or is_here(service, match, match.mover or WHITE))
    ):
        return None
    return player.user_id


def _also_to_notify(service: Kernel, match: Match, state: MatchState) -> int | None:
    if match.timer.unseen is None or match.mover is None or _clock_waits(service, match):
        return None
    side = 1 - match.mover
    if match.timer.unseen == "reminder":
        owed = not (match.timer.control.is_timed or match.policy.silence_loses)  # They may claim.
    else:
        just_paired = match.pings == "players" and not any(state.chosen) and not state.results
        owed = side in match.timer.awaited or just_paired
    player = match.players[side]
    is_there = side not in match.timer.awaited and is_here(service, match, side)
    return player.user_id if owed and player and not (is_there or player.is_guest) else None
