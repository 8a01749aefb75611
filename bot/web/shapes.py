"""The messages that the server sends. `static/types.js` explains their fields to the page.

A test holds the two files to the same names, fields and types.
"""

from typing import Literal, NotRequired, TypedDict

Stacks = list[str]
Hop = tuple[int, int]
Step = tuple[int, int, int, int, int]


class Game(TypedDict):
    name: str
    title: str
    mother: str
    gist: str
    farNumbers: list[int]


class Cube(TypedDict):
    value: int
    near: bool | None
    offered: bool
    text: str


class Opening(TypedDict):
    kind: Literal["opening"]
    dice: tuple[int, int]
    text: str


class TurnTaken(TypedDict):
    kind: Literal["turn"]
    game: str
    near: bool
    forced: bool
    dice: tuple[int, int]
    board: Stacks
    steps: list[list[Hop]]
    play: str
    text: str


class CubeTurned(TypedDict):
    kind: Literal["cube"]
    game: str
    near: bool
    board: Stacks
    cube: Cube
    play: str
    text: str


class Result(TypedDict):
    kind: Literal["result"]
    game: str
    number: int
    board: Stacks
    points: tuple[int, int]
    text: str


Happening = Opening | TurnTaken | CubeTurned | Result


class Act(TypedDict):
    act: str
    label: str


class Turn(TypedDict):
    near: bool
    dice: tuple[int, int] | None
    acts: list[Act]
    text: str
    note: str
    first: bool
    choices: list[list[Step]] | None
    draft: list[list[Hop]]
    draftAge: float | None


class Drafted(TypedDict):
    type: Literal["draft"]
    match: int
    seq: int
    taps: list[list[Hop]]
    heard: int


class TimeLeft(TypedDict):
    seconds: float
    running: bool
    reserves: tuple[float, float] | None


class Pulse(TypedDict):
    type: Literal["pulse"]
    match: int | None
    seq: int
    clock: TimeLeft | None
    here: tuple[bool, bool]


class Stake(TypedDict):
    points: int
    text: str
    endsMatch: bool
    rated: bool


class Ending(TypedDict):
    title: str
    notes: list[str]
    near: bool | None


Arrow = TypedDict("Arrow", {"kind": Literal["played", "best", "both"], "from": int, "to": int})


class Verdict(TypedDict):
    solved: bool
    outcome: str
    notes: str
    arrows: list[Arrow]
    onward: str
    firstGame: bool


class Exercise(TypedDict):
    title: str
    dice: tuple[int, int] | None
    mayGiveUp: bool
    giveUpCost: str
    verdict: Verdict | None


class State(TypedDict):
    type: Literal["state"]
    asked: bool
    match: int
    seq: int
    revision: int
    status: str
    playing: bool
    role: Literal["member", "guest", "reader"]
    mirror: bool
    confirm: bool
    autoRoll: bool
    cube: Cube | None
    colour: Literal["w", "b"]
    names: tuple[str, str]
    score: tuple[int, int]
    shownScore: tuple[int, int]
    length: int
    games: dict[str, Game]
    game: str
    gameNumber: int
    board: Stacks
    story: list[Happening]
    told: int
    last: TurnTaken | None
    turn: Turn | None
    stake: Stake | None
    abortable: bool
    ending: Ending | None
    diceHash: str
    thread: str
    banter: bool
    pulse: Pulse
    exercise: NotRequired[Exercise]


class Remark(TypedDict):
    text: str
    chance: float
    severity: int
    arrows: NotRequired[list[Arrow]]
    wanted: NotRequired[bool]


class Review(TypedDict):
    type: Literal["review"]
    match: int
    summary: str
    steps: list[Remark | None]


class Reason(TypedDict):
    type: Literal["reason"]
    match: int
    step: int
    text: str


class Option(TypedDict):
    play: str
    win: str
    gammons: tuple[str, str]
    loss: str
    severity: int
    played: bool
    arrows: list[Arrow]


class Best(TypedDict):
    type: Literal["best"]
    ticket: int
    plays: list[Option]
    basis: str


class Choices(TypedDict):
    type: Literal["choices"]
    ticket: int
    choices: list[list[Step]]


class Cost(TypedDict):
    type: Literal["cost"]
    ticket: int
    own: Option
    outcome: str
    notes: str
    arrows: list[Arrow]


class Listed(TypedDict):
    match: int
    label: str
    waiting: bool
    urgent: bool
    """Its clock has reserves, so a short look elsewhere can lose it."""
    ended: bool


class Rematch(TypedDict):
    match: int
    status: str
    mine: bool


class Matches(TypedDict):
    type: Literal["matches"]
    matches: list[Listed]
    rematch: Rematch | None


class Replay(TypedDict):
    type: Literal["replay"]
    match: int
    games: dict[str, Game]
    story: list[Happening]
    cubes: NotRequired[list[Cube | None]]
    note: NotRequired[str]


class Plays(TypedDict):
    type: Literal["plays"]
    match: int
    games: dict[str, Game]
    story: list[Happening]
    told: int


class Preferred(TypedDict):
    type: Literal["preferred"]
    mirror: bool
    confirm: bool
    autoRoll: bool


class Said(TypedDict):
    type: Literal["said"]
    match: int
    near: bool
    phrase: str


class House(TypedDict):
    type: Literal["house"]
    levels: dict[str, str]
    games: dict[str, str]
    game: str
    length: int
    longest: int
    obstacle: str


class Started(TypedDict):
    type: Literal["started"]
    match: int


class Sealed(TypedDict):
    type: Literal["sealed"]
    match: int
    diceHash: str


class Invitation(TypedDict):
    type: Literal["invitation"]
    title: str
    terms: str
    note: str
    longest: int
    problem: str


class Sharing(TypedDict):
    type: Literal["sharing"]
    url: str
    note: str
    consents: bool | None


class NoMatch(TypedDict):
    type: Literal["no-match"]


class Advice(TypedDict):
    type: Literal["advice"]
    text: str


class Refused(TypedDict):
    type: Literal["refused"]
    what: str
    text: str


class Bye(TypedDict):
    type: Literal["bye"]
    text: str
    retry: bool


class Outdated(TypedDict):
    type: Literal["outdated"]


Message = (
    State
    | Pulse
    | Drafted
    | Plays
    | Said
    | Matches
    | Replay
    | Review
    | Reason
    | Best
    | Choices
    | Cost
    | Preferred
    | House
    | Started
    | Sealed
    | Invitation
    | Sharing
    | NoMatch
    | Advice
    | Refused
    | Bye
    | Outdated
)
