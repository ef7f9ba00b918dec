"""How a room goes from round to round, closes and expires. Callers have locked the room.

A function that returns a room has changed it in memory only; `save` stores it, and must end every change.
"""

from codebreaker.service.rooms import dealing, endings
from codebreaker.store import room_games, room_members, rooms
from codebreaker.store.clock import DAY_MS
from codebreaker.store.connection import Connection
from codebreaker.store.room_games import CutShort
from codebreaker.store.rooms import Room

DAYS_KEPT = 30
"""After a room closes."""

_ON_TIME_MS = 60_000


def locked(connection: Connection, code: str) -> Room | None:
    """Lock a room, and first do to it whatever time has made due. That may be to delete it."""
    room = rooms.by_code(connection, code, lock=True)
    if room is None or not room.overdue:
        return room
    if room.found_due_at is not None and room.now < room.found_due_at:
        room = room._replace(found_due_at=None)  # The clock has gone back, so it may have been wrong.
    if room.closed_too_soon:
        room = _reopen(connection, room)
    elif room.due_at > room.now:
        room = _end_late_games(connection, room) if room.out_of_time else room
    elif room.found_due_at is None and (room.closed or room.now - room.due_at > _ON_TIME_MS):
        room = room._replace(found_due_at=room.now)  # Nothing that can't be undone is done on one reading.
    elif room.closed:
        rooms.remove(connection, room)
        return None
    else:
        unfinished = room.pace == "own" or room.round < room.rounds
        room = close(connection, room, "time")._replace(reopens_before=room.closes_at if unfinished else None)
    return save(connection, room)


def save(connection: Connection, room: Room) -> Room:
    if room.pace == "own" and room.seconds:
        first = min((game.began for game in room_games.open_games(connection, room.id)), default=None)
        room = room._replace(round_ends_at=None if first is None else time_limit(room, first))
    return rooms.save(connection, room)


def start_round(connection: Connection, room: Room) -> Room:
    """In a live room."""
    room = room._replace(round=room.round + 1, round_ends_at=time_limit(room, room.now - room.skipped))
    dealing.deal_round(connection, room)
    return room


def end_round(connection: Connection, room: Room, by: CutShort | None) -> Room:
    """In a live room. The last round closes it."""
    if room.round == room.rounds:
        return close(connection, room, by)
    for game in room_games.open_games(connection, room.id):
        endings.cut_short(connection, room, game, by)
    return room._replace(rounds_over=room.round, round_ends_at=None)


def end_round_if_done(connection: Connection, room: Room) -> Room:
    """A live round ends by itself once every member has finished; but with no members, it waits for one."""
    if room.pace == "own" or not room.in_play or room_games.anybody_playing(connection, room.id):
        return room
    # Any game still open is of someone who left, and leaving must not excuse a loss.
    return end_round(connection, room, None) if room_members.present(connection, room.id) else room


def close(connection: Connection, room: Room, by: CutShort | None) -> Room:
    """Its days are counted from now, however late that is, and never from before it was made."""
    for game in room_games.open_games(connection, room.id):
        endings.cut_short(connection, room, game, "time" if room.shut else by)
    now = max(room.now, room.closes_at - room.days * DAY_MS)
    return room._replace(
        closed=True,
        closes_at=min(now, room.closes_at),
        due_at=now + DAYS_KEPT * DAY_MS,
        found_due_at=None,
        rounds_over=room.round if room.pace == "live" else room.rounds,
        round_ends_at=None,
    )


def time_limit(room: Room, began: int) -> int | None:
    """When a round that began at this time runs out. Both are on the play clock."""
    return None if room.seconds is None else began + room.seconds * 1000


def _reopen(connection: Connection, room: Room) -> Room:
    """Games that the closing cut short stay so, as their secrets have been shown. A rematch has taken its place."""
    room = room._replace(reopens_before=None)
    if room.rematch_code or room.host_id is None:
        return room
    room = room._replace(closed=False, due_at=room.closes_at)
    if room.pace == "own":
        room = room._replace(rounds_over=0)
        for member in room_members.present(connection, room.id):
            dealing.deal_next(connection, room, member)
    return room


def _end_late_games(connection: Connection, room: Room) -> Room:
    """At their own pace, each member's round has its own clock."""
    if room.pace == "live":
        return end_round(connection, room, "time")
    for game in room_games.open_games(connection, room.id):
        limit = time_limit(room, game.began)
        if limit is not None and limit <= room.limits_due:
            endings.cut_short(connection, room, game, "time")
            dealing.deal_next(connection, room, room_members.by_id(connection, game.member_id))
    return room
