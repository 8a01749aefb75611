"""Matches that people bring as files.

Each is kept as a private, finished match, in the circle of its owner's direct messages. So no
server counts it, and it goes with that circle when they are forgotten.
"""

from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from bot import records, textfile
from bot.clock import DAY, Clock
from bot.policy import FRIENDLY
from bot.records import Record
from bot.rules import Position
from bot.rules.match import CubeTurned, TurnTaken, history
from bot.service import finding
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Instant, Refusal
from bot.service.pairing import Person
from bot.store import circles, events, imports, matches, players
from bot.store.circles import Circle
from bot.store.imports import Import
from bot.store.matches import Match

LARGEST_FILE = 250_000
"""In bytes."""
MOST_TURNS = 3000
MOST_A_DAY = 10
MOST_KEPT = 50
"""For one person. One more takes the place of the oldest."""
_LONGEST_NAME = 32
_COMMON_TURNS = 6
"""So early in a game, two matches can reach one position by chance."""


class _File(NamedTuple):
    record: Record
    decided: list[tuple[int, Position]]
    """The position of each turn and cube action, with its number within its game."""


class Brought(NamedTuple):
    match: Match
    names: tuple[str, str]
    """The file's, left and right."""
    is_new: bool
    displaced: int | None = None
    """The id of the match that was deleted to make room."""


def admit(service: Kernel, user_id: int, size: int) -> None:
    """For a file that has yet to be fetched."""
    if size > LARGEST_FILE:
        raise Refusal("import-too-large", most=LARGEST_FILE // 1000)
    service.limits.spend(user_id, "record")


async def bring(service: Kernel, person: Person, language: str, data: bytes) -> Brought:
    """Keep a file's match, within the person's limits. Raises `RecordError` or `Refusal`."""
    try:
        file = await service.replay_worker.run(partial(_read, data))
    except textfile.UnreadableFileError as error:
        raise Refusal("import-not-text") from error
    if not file.decided:
        raise Refusal("import-empty")
    if len(file.decided) > MOST_TURNS:
        raise Refusal("import-too-long", most=MOST_TURNS)
    await _check_not_in_play(service, person.user_id, file)
    return await _keep(service, person, language, file.record)


async def _keep(service: Kernel, person: Person, language: str, file: Record) -> Brought:
    """It is nobody's match, and is listed nowhere, until its owner takes a side."""
    digest = sha256(repr((file.terms, file.events)).encode()).hexdigest()
    async with service.change() as change:
        kept, displaced = await imports.of_person(change.tx, person.user_id), None
        found = same = next((each for each in kept if each.digest == digest), None)
        if found is None:
            today = [each.brought_at for each in kept if each.brought_at > change.now - DAY]
            if len(today) >= MOST_A_DAY:
                again = Instant(min(today) + DAY)
                raise Refusal("import-too-many", most=MOST_A_DAY, time=again)
            for oldest in kept[MOST_KEPT - 1 :]:
                await imports.delete(change.tx, oldest)
                displaced = oldest.match_id
            found = await _save(change, person, language, file, digest)
    left, right = (player.name or "" for player in found.named)
    match = await finding.finished(service, found.match_id)
    return Brought(match, (left, right), same is None, displaced)


async def take_side(service: Kernel, match_id: int, user_id: int, side: int) -> Match:
    """Changing sides undoes the review, as its puzzles were filed under the wrong players."""
    async with service.change() as change:
        kept = await imports.of_person(change.tx, user_id)
        found = next((each for each in kept if each.match_id == match_id), None)
        if found is None or (match := await matches.get(change.tx, match_id)) is None:
            raise Refusal("import-gone")
        if match.side_of(user_id) == side:
            return match
        if match.side_of(user_id) is not None:
            if service.study.waiting[user_id] or service.study.matches(match_id).locked():
                raise Refusal("import-in-review")
            service.limits.spend(user_id, "record")
            await imports.delete_review(change.tx, match_id)
        left, right = found.named
        seated = replace(match, seats=(left, found.owner) if side else (found.owner, right))
        await matches.update(change.tx, match, seated)
        return seated


def _read(data: bytes) -> _File:
    record = records.read(textfile.decode(data, "The file", LARGEST_FILE).text)
    number, decided = 0, []
    for _, entry in history(record.terms, record.events):
        if isinstance(entry, TurnTaken | CubeTurned):
            decided.append((number := number + 1, entry.before))
        else:
            number = 0
    return _File(record, decided)


async def _check_not_in_play(service: Kernel, user_id: int, file: _File) -> None:
    """A file could be written by hand, to ask about a turn that its owner has to play."""
    positions = {position for number, position in file.decided if number > _COMMON_TURNS}
    for match in await finding.own_matches(service, user_id, "playing"):
        if not match.private and (await service.state_of(match)).position in positions:
            raise Refusal("import-in-play", id=str(match.id))


async def _save(change: Change, person: Person, language: str, file: Record, digest: str) -> Import:
    tx, circle_id = change.tx, person.user_id
    await circles.add(tx, Circle(circle_id, direct=True))
    owner = await players.enrol(tx, circle_id, *person)
    left, right = [await players.add_name(tx, circle_id, n[:_LONGEST_NAME]) for n in file.names]
    match = Match(
        terms=file.terms,
        timer=Clock("none", FRIENDLY),
        seats=(left, right),
        origin="file",
        private=True,
        # Nobody knows what help its players had, so it is left out of every error rate.
        assisted=True,
        circle_id=circle_id,
        server_id=None,
        channel_id=0,
        language=language,
        status="finished",
        seq=len(file.events),
        score=file.state.shown_score,
        winner=file.state.winner,
        offered_at=change.now,
        changed_at=change.now,
    )
    new = Import(await matches.create(tx, match), owner, digest, (left, right), change.now)
    await events.append(tx, new.match_id, 0, file.events)
    await imports.add(tx, new)
    return new
