"""Noticing that chat has pushed a board out of sight. Messages are only counted, never read."""

from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.clock import MINUTE
from bot.service.kernel import timing
from bot.service.kernel.states import REMEMBERED
from bot.service.views import MatchView

COVERED_UNDER = 6
"""Messages, which is about a phone's screen of them."""
LEAST_INTERVAL = 30
"""Seconds between two boards of a match, so that a few in one channel stay within its limits."""
IN_PLAY_FOR = 10 * MINUTE
"""A board comes down only this soon after a move. A slow match gets a new one with its ping."""
_SETTLING = 3


@dataclass
class _Board:
    message_id: int
    posted_at: float = field(default_factory=lambda: timing.steady())
    covered_by: int = 0
    brought_down_at: int | None = None
    """The revision at which it was posted, if that was to bring it down."""
    alerted: bool = False


class Covering:
    def __init__(self) -> None:
        self._places = LRUCache[int, dict[int, _Board]](REMEMBERED)
        """The boards in each place, by match."""

    def note_board(self, view: MatchView, message_id: int, *, brought_down: bool = False) -> None:
        """Call this whenever a board is posted or edited."""
        match, boards = view.match, self._places.setdefault(view.match.place, {})
        if match.status != "playing":
            boards.pop(match.id, None)
        elif match.id in boards and boards[match.id].message_id == message_id:
            boards[match.id].alerted = False
        else:
            revision = match.revision if brought_down else None
            boards[match.id] = _Board(message_id, brought_down_at=revision)

    def note_message(self, place: int, message_id: int) -> dict[int, float]:
        """The matches whose boards this covers, each with the seconds until it may come down."""
        covered = {}
        for match_id, board in self._places.get(place, {}).items():
            board.covered_by += message_id > board.message_id
            if board.covered_by >= COVERED_UNDER and not board.alerted:
                board.alerted = True
                covered[match_id] = max(
                    board.posted_at + LEAST_INTERVAL - timing.steady(), _SETTLING
                )
        return covered

    def wants_down(self, view: MatchView, now: float) -> bool:
        """At most once a turn, and never from under the fingers of someone who is moving."""
        match = view.match
        board = self._places.get(match.place, {}).get(match.id)
        return bool(
            board
            and board.covered_by >= COVERED_UNDER
            and timing.steady() - board.posted_at >= LEAST_INTERVAL - 1
            and board.brought_down_at != match.revision
            and now - match.changed_at < IN_PLAY_FOR
            and not view.board.taps
        )
