"""Who may see what of a room. Every reply and event that tells of a room's game asks here.

Of a round that is out of sight, a viewer is told only how many rows each member has played, and who has finished.
"""

from codebreaker.service.refusals import ForbiddenError
from codebreaker.store.games import StoredGame
from codebreaker.store.players import Player
from codebreaker.store.room_games import RoomGame
from codebreaker.store.rooms import Room


def hosts(room: Room, player: Player | None) -> bool:
    return player is not None and player.id == room.host_id


def require_host(room: Room, player: Player | None) -> None:
    if not hosts(room, player):
        raise ForbiddenError("not_the_host", "Only the host may do that, from the browser or key that made the room.")


def rounds_in_sight(room: Room, player: Player | None, latest: RoomGame | None) -> int:
    """The finished games of the first so many rounds may be seen whole. `latest` is the viewer's own game."""
    if room.pace == "live":
        return room.rounds_over
    # No two games have the same secret, so a host who plays gains nothing by following the marks.
    if hosts(room, player):
        return room.rounds
    return max(room.rounds_over, latest.round - (latest.outcome is None) if latest else 0)


def withholds_secret(stored: StoredGame) -> bool:
    """Whether a game has ended without its player being told the secret yet. A winner knows it already."""
    seat = stored.seat
    if seat is None or stored.game.outcome in (None, "won"):
        return False
    return seat.pace == "live" and seat.round > seat.rounds_over


def withholds_replay(stored: StoredGame) -> bool:
    seat = stored.seat
    return seat is not None and (seat.expired or seat.status == "removed" or seat.round > seat.rounds_over)
