"""Finding a room by its code."""

from collections.abc import Hashable

from codebreaker.service import accounts
from codebreaker.service.accounts import Caller
from codebreaker.service.refusals import NotFoundError
from codebreaker.service.rooms import rounds
from codebreaker.service.short_codes import read_code_text
from codebreaker.store import room_members, rooms
from codebreaker.store.connection import Connection
from codebreaker.store.players import Player
from codebreaker.store.rooms import Room


def find(connection: Connection, caller: Caller | None, code: str, *, lock: bool) -> tuple[Room, Player | None]:
    """A room by its code as somebody typed it, and the caller if they are anybody yet."""
    player = accounts.identify(connection, caller, lock=lock)
    code = read_code_text(code)
    room = rounds.locked(connection, code) if lock else rooms.by_code(connection, code, lock=False)
    if room is None or room.expired:
        raise NotFoundError("room_not_found", "No room has that code; check it with the host.")
    return room, player


def belongs(connection: Connection, caller: Caller | None, code: str) -> bool:
    """Whether the caller hosts the room or has joined it, and so is not guessing its code."""
    player = accounts.find(connection, caller, lock=False)
    room = rooms.by_code(connection, read_code_text(code), lock=False)
    if player is None or room is None:
        return False
    return player.id == room.host_id or bool(room_members.of_player(connection, room.id, player))


def sponsor(connection: Connection, caller: Caller | None, code: str | None) -> Hashable:
    """Whose share of an address's reserve a request may use, if anybody's.

    Anybody with a room's code can be any number of newcomers or guests. So each of those kinds has one share for each
    host, and neither is the host's own.
    """
    player = accounts.find(connection, caller, lock=False)
    if player and not player.guest:
        return "player", player.id
    if player:
        kind, room = "guests", next(iter(rooms.of_player(connection, player.id, latest=1)), None)
    else:
        kind, room = "newcomers", rooms.by_code(connection, read_code_text(code), lock=False) if code else None
    return (kind, room.host_id) if room and room.host_id else None
