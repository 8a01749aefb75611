"""What Discord shows of a match, and what is still to be done about it.

This is kept in memory only. After a restart a board is at worst drawn once more than it needed,
or an old one keeps its buttons, which is harmless as a tap counts from whichever board.
"""

from dataclasses import dataclass, field

from bot.rules.match import GameResult
from bot.service.views import MatchView
from bot.store.postings import Posting


@dataclass
class Errands:
    wants_new_board: bool = False
    actor: int | None = None
    """The user who last did something to the match."""
    card_is_current: bool = False
    old_boards: set[tuple[int, int]] = field(default_factory=set)
    """Boards to retire, each as its place and its id."""
    final_pictures: set[int] = field(default_factory=set)
    """Boards that have become a game's last picture, which a late tap must not draw over."""
    _showing: object = None
    _writes_begun: int = 0
    _latest_ended: int = 0

    def begin_write(self) -> int:
        """Call this as soon as the view is read, and pass its result to `end_write`."""
        self._writes_begun += 1
        return self._writes_begun

    def end_write(self, number: int, view: MatchView, board_id: int) -> None:
        """Writes wait for nothing, so a slow one can land on top of a newer one."""
        overtaken = number < self._latest_ended
        self._showing = None if overtaken else _content(view, board_id)
        self._latest_ended = max(number, self._latest_ended)

    def redraw(self) -> None:
        self._showing = None

    def shows(self, view: MatchView, board_id: int | None) -> bool:
        return self._showing == _content(view, board_id)

    def remain(self, view: MatchView, posting: Posting) -> bool:
        """Whether Discord needs anything more to be up to date with this view."""
        return bool(
            self.wants_new_board
            or self.old_boards
            or not self.shows(view, posting.board_id)
            or not posting.card_settled
            or owes_result(view, posting)
            or unpictured(view, posting)
        )


def owes_result(view: MatchView, posting: Posting) -> bool:
    """The channel is told the result of a match that was played in a thread."""
    return view.match.status == "finished" and bool(view.match.thread_id) and not posting.announced


def unpictured(view: MatchView, posting: Posting) -> list[GameResult]:
    """Finished games that are owed a final picture. A match's last has the final board for one."""
    state = view.board.state
    earlier = state.results if state.winner is None else state.results[:-1]
    return [result for result in earlier[-2:] if result.seq > posting.pictured_seq]


def _content(view: MatchView, board_id: int | None) -> object:
    return board_id, view.match.revision, view.board.taps
