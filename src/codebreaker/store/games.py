"""Games and their moves. A game is stored as its rules, secret and guesses, and replayed through the engine."""

import dataclasses
import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import BigInteger, ClauseElement, ColumnElement, bindparam, case, exists, func, literal_column, select

from codebreaker.rules.feedback import Code
from codebreaker.rules.game import Game
from codebreaker.rules.levels import Level, get_level
from codebreaker.store import clock
from codebreaker.store.connection import Connection
from codebreaker.store.tables import games, is_on_the_clock, is_open, moves, room_games, room_members, rooms

Pace = Literal["live", "own"]
Status = Literal["present", "left", "removed", "deleted"]


class Seat(NamedTuple):
    """Where in a room a game is played."""

    room_id: int
    code: str
    pace: Pace
    rounds_over: int
    expired: bool
    """The room is hidden, and will soon be erased."""
    round: int
    given: int
    """How many of the game's first rows are a puzzle's."""
    name: str
    """Its player's, in the room."""
    member_id: int
    status: Status
    """That member's."""


class StoredGame(NamedTuple):
    id: int
    public_id: str
    player_id: int
    game: Game
    draft: Code
    started_at: int
    ranked: bool
    """As it was opened; see also `still_ranked`."""
    pending: bool
    hinted: bool = False
    ranked_points: int | None = None
    ended_at: int | None = None
    points: int = 0
    finished_at: int | None = None
    seat: Seat | None = None
    drift: int = 0
    """What the clock has skipped since an open game was stored. Its times here are later by that much."""
    skipped: int | None = None
    """All that the clock has skipped, if there is such a drift."""

    def moved(self, game: Game, now: int, draft: Code = ()) -> "StoredGame":
        """After a guess, a change to the draft or a resignation, whoever brought it about."""
        after = self._replace(game=game, draft=draft)
        return after._replace(ended_at=max(now, after.last_guess_at), points=game.points) if game.over else after

    @property
    def last_guess_at(self) -> int:
        """The start, until there is a guess."""
        return self.started_at + round(self.game.elapsed * 1000)

    @property
    def still_ranked(self) -> bool:
        return self.ranked and not self.hinted

    @property
    def given(self) -> int:
        """How many of the first rows are a puzzle's, and not the player's."""
        return self.seat.given if self.seat else 0

    @property
    def points_earned(self) -> int:
        """A puzzle earns none, since points would count its given rows as guesses."""
        return 0 if self.given else self.points

    @property
    def seconds_taken(self) -> float:
        """For a game that is over. The clock runs on from the last guess to a resignation."""
        return (self.ended_at - self.started_at) / 1000 if self.ended_at and self.game.resigned else self.game.elapsed


class OpenGame(NamedTuple):
    public_id: str
    level_id: str


_THIS = games.c.id == bindparam("game_id")
_OWNED = games.c.player_id == bindparam("owner")
# A room's game is never its player's current one, and ends with its round.
_OUTSIDE_ROOMS = games.c.room_id.is_(None)


def _with_moves(condition: ColumnElement[bool]) -> ClauseElement:
    """One statement, so that even a reader with no transaction sees a game and its moves agree."""
    columns = (games, moves.c.guess, moves.c.played_at, case((is_on_the_clock, clock.SKIPPED)).label("skipped_now"))
    return select(*columns).select_from(games.outerjoin(moves)).where(condition).order_by(moves.c.turn)


_BY_PUBLIC_ID = _with_moves(games.c.public_id == bindparam("public_id"))
# Given max(id) for one player, PostgreSQL may walk back through everybody's games. A range holds it to the right index.
_LATEST_ID = (
    select(games.c.id)
    .where(games.c.player_id.between(bindparam("owner"), bindparam("owner")), _OUTSIDE_ROOMS)
    .order_by(games.c.player_id.desc(), games.c.id.desc())
    .limit(literal_column("1"))
)
_LATEST = _with_moves(games.c.id == _LATEST_ID.correlate(None).scalar_subquery())
_OPEN = select(games.c.public_id, games.c.level_id).where(_OWNED, is_open, _OUTSIDE_ROOMS).order_by(games.c.id)
_COUNT = select(func.count().label("games")).where(_OWNED)
_RANKED_SINCE = _COUNT.where(
    games.c.level_id == bindparam("level"),
    games.c.ranked,
    exists().where(moves.c.game_id == games.c.id, moves.c.played_at >= bindparam("since")),
)
_RANKED_STARTS = select(games.c.started_at).where(_OWNED, games.c.ranked).order_by(games.c.id.desc())
_RANKED_START = _RANKED_STARTS.limit(literal_column("1")).offset(bindparam("skip"))
_IDLE = (
    select(games.c.player_id, games.c.public_id)
    .where(is_open, _OUTSIDE_ROOMS, games.c.started_at <= bindparam("since"))
    .where(~exists().where(moves.c.game_id == games.c.id, moves.c.played_at > bindparam("since")))
    .order_by(games.c.started_at)
    .limit(bindparam("most"))
)
_SEAT = (
    select(*room_members.c["room_id", "name", "status"], *rooms.c["code", "pace", "rounds_over"])
    .add_columns(*room_games.c["round", "given", "member_id"])
    .add_columns((rooms.c.closed & (rooms.c.due_at <= clock.Now())).label("expired"))
    .select_from(room_games.join(room_members).join(rooms))
    .where(room_games.c.game_id == bindparam("game_id"))
)
_INSERT = games.insert().returning(games.c.id)
_INSERT_WITH_CLOCK = _INSERT.values(skipped=clock.SKIPPED)
_INSERT_MOVE = moves.insert()
_UPDATE = games.update().where(_THIS)
_DRIFT = bindparam("skipped_now", type_=BigInteger) - games.c.skipped
_SHIFT_MOVES = (
    moves.update()
    .where(moves.c.game_id == bindparam("shifted"))
    .values(played_at=moves.c.played_at + select(_DRIFT).where(games.c.id == moves.c.game_id).scalar_subquery())
)
_SHIFT = _UPDATE.values(started_at=games.c.started_at + _DRIFT, skipped=games.c.skipped + _DRIFT)
_DELETE = games.delete().where(_THIS)


def by_public_id(connection: Connection, public_id: str) -> StoredGame | None:
    rows = connection.rows(_BY_PUBLIC_ID, public_id=public_id)
    stored = _replayed(rows)
    if stored is None or rows[0].room_id is None:
        return stored
    seat = connection.row(_SEAT, game_id=stored.id)
    return stored._replace(seat=Seat(**seat._asdict())) if seat else None


def latest(connection: Connection, player_id: int) -> StoredGame | None:
    return _replayed(connection.rows(_LATEST, owner=player_id))


def open_games(connection: Connection, player_id: int) -> list[OpenGame]:
    """Oldest first."""
    return [OpenGame(row.public_id, row.level_id) for row in connection.rows(_OPEN, owner=player_id)]


def count(connection: Connection, player_id: int) -> int:
    return int(connection.row(_COUNT, owner=player_id).games)


def ranked_since(connection: Connection, player_id: int, level_id: str, since: int) -> int:
    """How many of a player's ranked games at a level have had a guess since that time."""
    return int(connection.row(_RANKED_SINCE, owner=player_id, level=level_id, since=since).games)


def ranked_start(connection: Connection, player_id: int, games_ago: int) -> int | None:
    """When one of a player's ranked games began, counting back from 1 for the latest."""
    row = connection.row(_RANKED_START, owner=player_id, skip=games_ago - 1)
    return row.started_at if row else None


def idle_since(connection: Connection, since: int, most: int) -> list[tuple[int, str]]:
    """The player's id and the public id of open games with no guess after that time."""
    return [(row.player_id, row.public_id) for row in connection.rows(_IDLE, since=since, most=most)]


def add(
    connection: Connection, player_id: int, game: Game, now: int, *, ranked: bool, room_id: int | None = None
) -> StoredGame:
    public_id = secrets.token_hex(10)
    stored = StoredGame(0, public_id, player_id, game, (), now, ranked, pending=ranked)
    level = game.level
    if has_clock := room_id is not None or level.edition.clock:
        clock.watch(connection)
    row = connection.row(
        _INSERT_WITH_CLOCK if has_clock else _INSERT,
        public_id=public_id,
        player_id=player_id,
        level_id=level.id,
        pegs=level.pegs,
        colours=level.colours,
        max_rows=level.max_rows,
        max_copies=level.max_copies,
        strict=level.strict,
        secret=encoded(game.secret),
        started_at=now,
        ranked=ranked,
        room_id=room_id,
        **_changing_values(stored),
    )
    return stored._replace(id=row.id)


def save(connection: Connection, before: StoredGame, after: StoredGame) -> None:
    """Write the difference. For most guesses that is one new row in `moves`."""
    if before.drift:
        connection.run(_SHIFT_MOVES, shifted=after.id, skipped_now=before.skipped)
        connection.run(_SHIFT, game_id=after.id, skipped_now=before.skipped)
    played = len(before.game.guesses)
    for turn, guess in enumerate(after.game.guesses[played:], played + 1):
        connection.run(_INSERT_MOVE, game_id=after.id, turn=turn, guess=encoded(guess), played_at=after.last_guess_at)
    if (values := _changing_values(after)) != _changing_values(before):
        connection.run(_UPDATE, game_id=after.id, **values)


def remove(connection: Connection, stored: StoredGame) -> None:
    connection.run(_DELETE, game_id=stored.id)


def _changing_values(stored: StoredGame) -> dict[str, object]:
    return {
        "draft": encoded(stored.draft),
        "ended_at": stored.ended_at,
        "outcome": stored.game.outcome,
        "points": stored.points,
        "hinted": stored.hinted,
        "pending": stored.pending,
        "ranked_points": stored.ranked_points,
    }


def _replayed(rows: Sequence[Any]) -> StoredGame | None:
    if not rows:
        return None
    row = rows[-1]
    game = Game(
        _level(row.level_id, row.pegs, row.colours, row.max_rows, row.max_copies, row.strict),
        decoded(row.secret),
        guesses=tuple([decoded(move.guess) for move in rows if move.guess]),
        elapsed=0 if row.played_at is None else (row.played_at - row.started_at) / 1000,
        resigned=row.outcome == "resigned",
    )
    drift = 0 if row.skipped_now is None else row.skipped_now - row.skipped
    return StoredGame(
        id=row.id,
        public_id=row.public_id,
        player_id=row.player_id,
        game=game,
        draft=decoded(row.draft),
        started_at=row.started_at + drift,
        ranked=row.ranked,
        pending=row.pending,
        hinted=row.hinted,
        ranked_points=row.ranked_points,
        ended_at=row.ended_at,
        points=row.points,
        finished_at=row.finished_at,
        drift=drift,
        skipped=row.skipped_now,
    )


@lru_cache(maxsize=256)
def _level(level_id: str, pegs: int, colours: int, max_rows: int, max_copies: int, strict: bool) -> Level:
    """The level as it was when the game began."""
    return dataclasses.replace(
        get_level(level_id), pegs=pegs, colours=colours, max_rows=max_rows, max_copies=max_copies, strict=strict
    )


def encoded(code: Code) -> str:
    """One hexadecimal digit a peg: 0 is an empty slot, and a is the tenth colour."""
    return bytes(code).hex()[1::2]


def decoded(text: str) -> Code:
    return tuple(map("0123456789a".index, text))
