"""Rooms and their rounds.

Whatever changes a room, its members or their games first locks the caller's player and then the room.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, bindparam, case, cast, func, select, union

from codebreaker.rules.feedback import Code
from codebreaker.store.clock import DAY_MS, LIMITS_DUE, SKIPPED, Now
from codebreaker.store.connection import Connection
from codebreaker.store.games import Pace, decoded, encoded
from codebreaker.store.room_games import CLAIM_MS
from codebreaker.store.tables import games, room_games, room_members, room_rounds, rooms

SECOND_LOOK_MS = 60 * 60 * 1000
"""A date that is found long past may be the work of a wrong clock, so it is looked at again after this long."""
LAST_LOOK_MS = 7 * DAY_MS
"""Nothing brings back a room that has been erased, so one that has expired is only hidden for this long."""


class Plan(NamedTuple):
    """What a host chooses."""

    level_id: str
    pace: Pace
    rounds: int
    seconds: int | None
    grade: int | None
    days: int


class Round(NamedTuple):
    secret: Code
    given: tuple[Code, ...] = ()
    """A puzzle's guesses."""


class Room(NamedTuple):
    """See the table for what each field means."""

    id: int
    code: str
    host_id: int | None
    level_id: str
    pace: Pace
    rounds: int
    seconds: int | None
    grade: int | None
    days: int
    closes_at: int
    closed: bool
    locked: bool
    round: int
    round_ends_at: int | None
    rounds_over: int
    rematch_code: str | None
    due_at: int
    version: int
    found_due_at: int | None
    restock_at: int | None
    reopens_before: int | None
    now: int
    """The database's clock when the room was looked up."""
    skipped: int
    limits_due: int
    """For these two, see `store.clock`."""

    @property
    def plan(self) -> Plan:
        return Plan(self.level_id, self.pace, self.rounds, self.seconds, self.grade, self.days)

    @property
    def shut(self) -> bool:
        """Closed, or past its date and so treated as closed until that is certain."""
        return self.closed or self.due_at <= self.now

    @property
    def expired(self) -> bool:
        return self.closed and self.due_at <= self.now

    @property
    def in_play(self) -> bool:
        """Whether anybody could be playing a game in it now."""
        return not self.shut and (self.pace == "own" or self.round > self.rounds_over)

    @property
    def out_of_time(self) -> bool:
        return self.in_play and self.round_ends_at is not None and self.round_ends_at <= self.limits_due

    @property
    def closed_too_soon(self) -> bool:
        """Its date closed it, and the clock is now back within the days that it was to be open."""
        date = self.reopens_before
        return date is not None and date - self.days * DAY_MS <= self.now < date

    @property
    def overdue(self) -> bool:
        """Whether time has changed something that is not yet stored. `_DUE` asks the same of every room."""
        found, wait = self.found_due_at, LAST_LOOK_MS if self.closed else SECOND_LOOK_MS
        if self.closed_too_soon or (found is not None and self.now < found):
            return True
        return self.out_of_time or (self.due_at <= self.now and (found is None or found + wait <= self.now))


_COLUMNS = (*rooms.c[*Room._fields[:-3]], Now().label("now"), SKIPPED.label("skipped"), LIMITS_DUE.label("limits_due"))
_CHANGING = (
    *("closes_at", "closed", "locked", "round", "round_ends_at", "rounds_over", "rematch_code"),
    *("due_at", "found_due_at", "reopens_before"),
)
_THIS = rooms.c.id == bindparam("room")

_BY_CODE = select(*_COLUMNS).where(rooms.c.code == bindparam("code"))
_LOCK_BY_CODE = _BY_CODE.with_for_update()
_BY_CODES = select(*_COLUMNS).where(rooms.c.code.in_(bindparam("codes", expanding=True)))
_BEFORE = select(*_COLUMNS).where(rooms.c.rematch_code == bindparam("code"))
_OF_PLAYER = (
    select(*_COLUMNS)
    .where(
        rooms.c.id.in_(
            union(
                select(rooms.c.id).where(rooms.c.host_id == bindparam("player")).correlate(None),
                select(room_members.c.room_id).where(room_members.c.player_id == bindparam("player")),
            )
        )
    )
    .order_by(rooms.c.id.desc())
)
_LATEST_OF_PLAYER = _OF_PLAYER.limit(bindparam("most"))
# As a subquery the time is read once, which lets PostgreSQL use an index.
_NOW = select(Now()).scalar_subquery()
_FOUND = rooms.c.found_due_at
_WAIT = case((rooms.c.closed, LAST_LOOK_MS), else_=SECOND_LOOK_MS)
_REOPENS = rooms.c.reopens_before
_DUE = union(
    select(rooms.c.code).where(rooms.c.due_at <= _NOW, _FOUND.is_(None) | (_FOUND <= _NOW - _WAIT)),
    select(rooms.c.code).where(_REOPENS > _NOW, _REOPENS - cast(rooms.c.days, BigInteger) * DAY_MS <= _NOW),
    select(rooms.c.code).where(_FOUND > _NOW),
    select(rooms.c.code).where(rooms.c.round_ends_at <= LIMITS_DUE, _FOUND.is_(None)),
)
# A time further off than any claim was set by a clock that has since gone back.
_WANTS_PUZZLE = (rooms.c.restock_at <= _NOW) | (rooms.c.restock_at > _NOW + CLAIM_MS)
_TO_RESTOCK = select(*_COLUMNS).where(_WANTS_PUZZLE).order_by(rooms.c.restock_at).limit(1)
_RESTOCK = rooms.update().where(_THIS)
_CLAIM_RESTOCK = _RESTOCK.where(_WANTS_PUZZLE).values(restock_at=Now() + CLAIM_MS)
_INSERT = rooms.insert()
_TOUCH = rooms.update().where(_THIS).values(version=rooms.c.version + 1)
_GAME_IDS = select(room_games.c.game_id).join(room_members).where(room_members.c.room_id == bindparam("room"))
_DELETE_GAMES = games.delete().where(games.c.id.in_(_GAME_IDS))
_DELETE = rooms.delete().where(_THIS)
_INSERT_ROUND = room_rounds.insert()
_ROUND = select(room_rounds.c.secret, room_rounds.c.given).where(
    room_rounds.c.room_id == bindparam("room"), room_rounds.c.number == bindparam("number")
)
_IN_STOCK = room_rounds.c.room_id == bindparam("room")
_STOCK = select(func.count().label("size"), func.max(room_rounds.c.number).label("last")).where(_IN_STOCK)
_TAKE = (
    room_rounds.delete()
    .where(_IN_STOCK, room_rounds.c.number == bindparam("last"))
    .returning(room_rounds.c.secret, room_rounds.c.given)
)


def by_code(connection: Connection, code: str, *, lock: bool) -> Room | None:
    row = connection.row(_LOCK_BY_CODE if lock else _BY_CODE, code=code)
    return _room(row) if row else None


def by_codes(connection: Connection, codes: Sequence[str]) -> list[Room]:
    return [_room(row) for row in connection.rows(_BY_CODES, codes=codes)]


def before(connection: Connection, room: Room) -> Room | None:
    """The room that this one is the rematch of."""
    row = connection.row(_BEFORE, code=room.code)
    return _room(row) if row else None


def of_player(connection: Connection, player_id: int, latest: int | None = None) -> list[Room]:
    """Those that the player hosts or has joined, newest first."""
    rows = connection.rows(_LATEST_OF_PLAYER if latest else _OF_PLAYER, player=player_id, most=latest)
    return [_room(row) for row in rows]


def due(connection: Connection) -> list[str]:
    """The codes of rooms that time has something to do to."""
    return [row.code for row in connection.rows(_DUE)]


def add(connection: Connection, code: str, host_id: int, plan: Plan, rounds: Sequence[Round], closes_at: int) -> Room:
    start = {"closed": False, "locked": False, "round": 0, "round_ends_at": None, "rounds_over": 0, "version": 0}
    times = {"closes_at": closes_at, "due_at": closes_at}
    connection.run(_INSERT, code=code, host_id=host_id, **plan._asdict(), **start, **times)
    room = _room(connection.row(_BY_CODE, code=code))
    add_rounds(connection, room, rounds)
    return room


def save(connection: Connection, room: Room) -> Room:
    connection.run(_TOUCH, room=room.id, **{name: getattr(room, name) for name in _CHANGING})
    return room._replace(version=room.version + 1)


def touch(connection: Connection, room_id: int) -> None:
    """Tell every worker that something in the room has changed, as `save` does too."""
    connection.run(_TOUCH, room=room_id)


def remove(connection: Connection, room: Room) -> None:
    """Its rounds, members and games go too."""
    connection.run(_DELETE_GAMES, room=room.id)
    connection.run(_DELETE, room=room.id)


def round_of(connection: Connection, room: Room, number: int) -> Round:
    """In a live room."""
    return _round(connection.row(_ROUND, room=room.id, number=number))


def add_rounds(connection: Connection, room: Room, rounds: Sequence[Round]) -> None:
    for number, each in enumerate(rounds, (connection.row(_STOCK, room=room.id).last or 0) + 1):
        given = " ".join(map(encoded, each.given))
        connection.run(_INSERT_ROUND, room_id=room.id, number=number, secret=encoded(each.secret), given=given)


def puzzles_in_stock(connection: Connection, room: Room) -> int:
    return int(connection.row(_STOCK, room=room.id).size)


def take_puzzle(connection: Connection, room: Room) -> Round | None:
    """Out of an own-pace room's stock, which then wants another."""
    if room.restock_at is None:
        set_restock(connection, room, room.now)
    last = connection.row(_STOCK, room=room.id).last
    return None if last is None else _round(connection.row(_TAKE, room=room.id, last=last))


def next_to_restock(connection: Connection) -> Room | None:
    row = connection.row(_TO_RESTOCK)
    return _room(row) if row else None


def claim_restock(connection: Connection, room: Room) -> bool:
    """Keep other workers off this room for a while. False if one of them was first."""
    return connection.run(_CLAIM_RESTOCK, room=room.id) == 1


def set_restock(connection: Connection, room: Room, time: int | None) -> None:
    connection.run(_RESTOCK, room=room.id, restock_at=time)


def _round(row: Any) -> Round:
    return Round(decoded(row.secret), tuple(map(decoded, row.given.split())))


def _room(row: Any) -> Room:
    return Room(**row._asdict())
