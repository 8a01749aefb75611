"""The board message: what happened, whose turn it is, the position, and the buttons."""

from dataclasses import dataclass
from functools import cached_property

from discord import ButtonStyle

from bot.locales import Words
from bot.render import Scene, draw_board, text_board
from bot.render.text import SYMBOLS
from bot.rules import write_steps
from bot.rules.events import BLACK, SIDES, WHITE
from bot.service.views import MatchView
from bot.store.players import Preferences
from bot.store.postings import Posting
from bot.telling.names import plain_names
from bot.telling.story import roll_name
from cogs.screens import cards, story
from cogs.screens.keypad import Draft, keypad
from cogs.screens.names import DISCS, bold_names, escape
from cogs.screens.post import MESSAGE_LIMIT, Button, Post, Upload
from cogs.screens.scene import alt_text, scene_of

_ROOM = MESSAGE_LIMIT - 60
"""Less the line that counts untold turns."""


@dataclass(frozen=True)
class BoardScreen:
    words: Words
    view: MatchView
    preferences: Preferences
    ping: int | None = None
    page: int = 0
    """Of the move buttons."""
    has_touch_board: bool = False

    def post(self, may_attach: bool) -> Post:
        words, match, board = self.words, self.view.match, self.view.board
        if match.status == "damaged":
            return Post(words("refused-match-damaged"))
        scene = scene_of(words, board, plain_names(words, match), self.preferences.mirror)
        as_picture = may_attach and self.preferences.style == "picture"
        head = [self._headline(), self._score_line(as_picture)]
        tail = self._turn_lines(as_picture) if match.status == "playing" else self._end_lines()
        if not as_picture:
            tail.append(f"```\n{text_board(scene, words('board-bar'), words('board-off'))}\n```")
        room = _ROOM - len("\n".join(head + tail))
        text = "\n".join(head + story.tell(words, board.missed, self._names, room) + tail)
        return Post(text, self._buttons(), self._picture(scene) if as_picture else None, self.ping)

    def announcement(self, posting: Posting) -> Post:
        """The result, for the channel above the match's thread."""
        words, match = self.words, self.view.match
        terms = words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)
        link = words("link", link=cards.link(match, posting))
        lines = [*self._result_lines(), f"{terms} · {link}"]
        return Post("\n".join(lines), [[self._button("review")]])

    @cached_property
    def _names(self) -> tuple[str, str]:
        return bold_names(self.words, self.view.match)

    def _picture(self, scene: Scene) -> Upload:
        return Upload("board.png", draw_board(scene), alt_text(self.words, scene))

    def _headline(self) -> str:
        state = self.view.board.state
        game = self.words(f"game-{state.game.key}")
        return self.words(
            "board-headline", game=game, number=state.game_number, length=state.terms.length
        )

    def _score_line(self, as_picture: bool) -> str:
        """The picture has the pip counts in it. The text board needs them, and a key, beside it."""
        board, names = self.view.board, self._names
        white, black = score = board.state.score
        if as_picture:
            return f"{DISCS[WHITE]} {names[WHITE]} {white} – {black} {names[BLACK]} {DISCS[BLACK]}"
        pips = [self.words("pips", count=board.pips(side)) for side in SIDES]
        return "\n".join(
            f"{DISCS[s]} `{SYMBOLS[s]}` {names[s]} {score[s]} · {pips[s]}" for s in SIDES
        )

    def _turn_lines(self, as_picture: bool) -> list[str]:
        words, match, board = self.words, self.view.match, self.view.board
        turn, side = board.turn, board.side
        if turn is None:
            return [words("board-house-thinking")]
        name = f"<@{self.ping}>" if self.ping else self._names[side]
        line = words("board-to-play", name=name, roll=roll_name(words, turn.dice))
        lines = [f"{DISCS[side]} {line}"]
        if match.clock != "none":
            key = "board-reminder" if match.reminded else "board-deadline"
            lines.append(words(key, when=cards.timestamp(self.view.deadline)))
        if steps := board.draft:
            node = turn.follow(steps)
            complete = turn.objection(node) is None
            key = "board-draft-complete" if complete else "board-draft"
            lines.append(words(key, play=escape(write_steps(steps))))
            if complete and (cause := turn.limit(node[0])):
                lines.append(words(f"cause-{cause}"))
        elif board.is_first_turn:
            step, mine = turn.next_steps()[0], DISCS[side] if as_picture else f"`{SYMBOLS[side]}`"
            help_line = words("board-help", mine=mine, source=step.source, target=step.target)
            lines.append(f"-# {help_line} {words(f'gist-{turn.game.key}')}")
        return lines

    def _end_lines(self) -> list[str]:
        words, match = self.words, self.view.match
        lines = self._result_lines() if match.status == "finished" else [words("board-abandoned")]
        return [*lines, "-# " + words("dice-secret", secret=match.secret, salt=match.salt)]

    def _result_lines(self) -> list[str]:
        words, names, match = self.words, self._names, self.view.match
        score, winner = self.view.board.state.score, self.view.board.side
        lines = [
            words(
                "match-won",
                winner=names[winner],
                loser=names[1 - winner],
                won=score[winner],
                lost=score[1 - winner],
            )
        ]
        for side, (old, new) in enumerate(self.view.ratings):
            change = {"old": f"{old:.0f}", "new": f"{new:.0f}", "change": f"{new - old:+.1f}"}
            lines.append(f"{DISCS[side]} " + words("match-rating", name=names[side], **change))
        if match.level:
            lines.append("-# " + words("match-assisted" if match.assisted else "match-unrated"))
        return lines

    def _buttons(self) -> list[list[Button]]:
        match, board = self.view.match, self.view.board
        rows: list[list[Button]] = [[]]
        if board.turn:
            rows = keypad(self.words, match.id, match.seq, board.turn, Draft(board.taps, self.page))
        elif match.status == "finished":
            rematch = self._button("rematch", ButtonStyle.success)
            rows = [[rematch, self._button("review"), self._button("check-dice")], []]
        if self.has_touch_board:
            rows[-1].append(self._button("open"))
        return rows

    def _button(self, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(self.words(f"button-{action}"), action, (self.view.match.id,), style)
