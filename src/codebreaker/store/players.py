"""Players: people known by a cookie, and agents known by a key."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, select, text, true

from codebreaker.names import folded, outline
from codebreaker.store.clock import Now, now
from codebreaker.store.connection import Connection
from codebreaker.store.tables import browsers, players, standings

Kind = Literal["people", "agents"]


class Player(NamedTuple):
    id: int
    kind: Kind
    name: str | None
    model: str | None
    created_at: int
    guest: bool | None
    """They came by a room's code, which lets nobody past a server's passphrase."""
    now: int
    """The database's clock when the player was looked up: the time of whatever this request does."""


_COLUMNS = (*players.c["id", "kind", "name", "model", "created_at", "guest"], Now().label("now"))
_THIS = players.c.id == bindparam("player_id")
_BY_KEY = select(*_COLUMNS).where(players.c.key_hash == bindparam("key_hash"), players.c.kind == bindparam("kind"))
_BY_BROWSER = select(*_COLUMNS).join_from(players, browsers).where(browsers.c.key_hash == bindparam("key_hash"))
_BY_ID = select(*_COLUMNS).where(_THIS)
# FOR NO KEY UPDATE, which still lets another transaction add a row that refers to the player.
_LOCK_BY_KEY = _BY_KEY.with_for_update(key_share=True)
_LOCK_BY_BROWSER = _BY_BROWSER.with_for_update(key_share=True, of=players)
_LOCK_BY_ID = _BY_ID.with_for_update(key_share=True)
_LOCK_BY_NAME = (
    select(*_COLUMNS).where(players.c.folded_name == bindparam("folded_name")).with_for_update(key_share=True)
)
_NAMES_BY_OUTLINE = select(players.c.name).where(players.c.name_outline == bindparam("outline"), ~_THIS)
_INSERT = players.insert().values(created_at=Now()).returning(*_COLUMNS)
_INSERT_PERSON = text(
    "INSERT INTO players (kind, key_hash, created_at, guest) VALUES ('people', :key_hash, :now, :guest) "
    "ON CONFLICT DO NOTHING"
)
_UPDATE = players.update().where(_THIS)
_LIST = standings.update().where(standings.c.player_id == bindparam("owner")).values(listed=true())
_DELETE = players.delete().where(_THIS)


def by_key(connection: Connection, kind: Kind, key_hash: str, *, lock: bool) -> Player | None:
    """Every write starts by locking its player, so one player's requests take turns across all servers."""
    row = connection.row(_LOCK_BY_KEY if lock else _BY_KEY, kind=kind, key_hash=key_hash)
    if row is None and kind == "people":
        row = connection.row(_LOCK_BY_BROWSER if lock else _BY_BROWSER, key_hash=key_hash)
    return _player(row)


def by_id(connection: Connection, player_id: int, *, lock: bool) -> Player | None:
    return _player(connection.row(_LOCK_BY_ID if lock else _BY_ID, player_id=player_id))


def lock_by_name(connection: Connection, folded_name: str) -> Player | None:
    return _player(connection.row(_LOCK_BY_NAME, folded_name=folded_name))


def lock_names_near(connection: Connection, name: str) -> None:
    """Until the transaction ends, nobody else can take a name that may look like this one."""
    connection.take_turn(outline(name))


def names_near(connection: Connection, player: Player, name: str) -> list[str]:
    """Other players' names that may look like this one."""
    return [row.name for row in connection.rows(_NAMES_BY_OUTLINE, player_id=player.id, outline=outline(name))]


def add(
    connection: Connection, kind: Kind, key_hash: str | None, name: str | None = None, model: str | None = None
) -> Player:
    """Raises `DuplicateError` if the name is taken."""
    row = connection.row(_INSERT, kind=kind, key_hash=key_hash, model=model, **_name_columns(name))
    return Player(**row._asdict())


def add_person_if_new(connection: Connection, key_hash: str, *, guest: bool) -> None:
    connection.run(_INSERT_PERSON, key_hash=key_hash, now=now(connection), guest=guest)


def admit(connection: Connection, player: Player) -> Player:
    """A guest becomes a player like any other."""
    if player.guest:
        connection.run(_UPDATE, player_id=player.id, guest=False)
    return player._replace(guest=False)


def set_key(connection: Connection, player: Player, key_hash: str | None) -> None:
    connection.run(_UPDATE, player_id=player.id, key_hash=key_hash)


def set_name(connection: Connection, player: Player, name: str) -> None:
    """A name also puts the player's standings on show. Raises `DuplicateError` if it is taken."""
    connection.run(_UPDATE, player_id=player.id, **_name_columns(name))
    connection.run(_LIST, owner=player.id)


def remove(connection: Connection, player: Player) -> None:
    """The player's games, moves, standings and receipts go too."""
    connection.run(_DELETE, player_id=player.id)


def _name_columns(name: str | None) -> dict[str, str | None]:
    return {"name": name, "folded_name": name and folded(name), "name_outline": name and outline(name)}


def _player(row: Any) -> Player | None:
    return Player(**row._asdict()) if row else None
