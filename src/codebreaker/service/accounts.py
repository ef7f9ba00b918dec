"""Who is calling: agents' keys, people's cookies, and names."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from codebreaker.names import folded, look_alike
from codebreaker.rules.errors import CodeBreakerError, quoted
from codebreaker.service.refusals import ConflictError, NotFoundError, UnknownCallerError
from codebreaker.service.rooms import leaving
from codebreaker.service.shapes import NewKey, OpenGame, Person
from codebreaker.service.user_text import read_model, read_name
from codebreaker.store import games, held_names, players, sign_in, standings
from codebreaker.store.clock import DAY_MS
from codebreaker.store.connection import Connection
from codebreaker.store.errors import DuplicateError
from codebreaker.store.players import Kind, Player

NAME_HELD_DAYS = 30
NAME_HELD_MS = NAME_HELD_DAYS * DAY_MS


class Caller(NamedTuple):
    """A key or cookie, hashed as soon as it arrives. It may turn out to be nobody's."""

    kind: Kind
    key_hash: str
    issued_here: bool = False
    """The cookie is surely this server's, so if it is nobody's, it has been signed out."""

    @classmethod
    def holding(cls, kind: Kind, key: str) -> "Caller":
        return cls(kind, hashed(key))


def hashed(text: str) -> str:
    """Keys are long and random, so there is nothing for a slow hash to protect."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def new_key() -> str:
    return f"cb_{secrets.token_hex(24)}"


def derived_key(signing_key: bytes, source: str) -> str:
    """As good as a new key to anybody who lacks `source`, but the same each time, so it survives a lost reply."""
    return f"cb_{hashlib.blake2b(source.encode(errors='replace'), key=signing_key, digest_size=24).hexdigest()}"


def find(connection: Connection, caller: Caller | None, *, lock: bool) -> Player | None:
    return players.by_key(connection, caller.kind, caller.key_hash, lock=lock) if caller else None


def agent(connection: Connection, caller: Caller, *, lock: bool = False) -> Player:
    player = find(connection, caller, lock=lock)
    if player is None:
        raise UnknownCallerError(
            "key_invalid", "That key is unknown or revoked; get one from POST /api/v1/agents/register."
        )
    return player


def identify(connection: Connection, caller: Caller | None, *, lock: bool) -> Player | None:
    """For what agents and people both do. An unknown cookie is a visitor's, but an unknown key is refused."""
    if caller and caller.kind == "agents":
        return agent(connection, caller, lock=lock)
    return find(connection, caller, lock=lock)


def register_agent(connection: Connection, name: str, model: str | None, key: str | None = None) -> NewKey:
    """If the key is an agent's already, this is a repeat."""
    name, model, key = read_name(name), read_model(model), key or new_key()
    players.lock_names_near(connection, name)  # First, so that a repeat waits for the request that it repeats.
    player = find(connection, Caller.holding("agents", key), lock=False)
    if player is None:
        with _claiming(name):
            player = players.add(connection, "agents", hashed(key), name, model)
        _refuse_if_lookalike(connection, player, name)
        _refuse_if_held(connection, player, name)
    return {"api_key": key, "name": player.name, "model": player.model}


def replace_key(connection: Connection, caller: Caller, key: str | None = None) -> NewKey:
    """If the new key is an agent's already, this is a repeat."""
    key = key or new_key()
    player = find(connection, caller, lock=True) or agent(connection, Caller.holding("agents", key), lock=True)
    players.set_key(connection, player, hashed(key))
    return {"api_key": key, "name": player.name, "model": player.model}


def revoke_key(connection: Connection, caller: Caller) -> None:
    players.set_key(connection, agent(connection, caller, lock=True), None)


def known_person(connection: Connection, caller: Caller | None) -> Player:
    """The caller, locked."""
    player = find(connection, caller, lock=True)
    if player is None:
        refuse_if_signed_out(caller)
        raise UnknownCallerError("cookie_missing", "Play a ranked game first, with cookies allowed for this site.")
    return player


def refuse_if_signed_out(nobody: Caller | None) -> None:
    """Whoever holds such a cookie believes that they are still a player, and must not become another unawares."""
    if nobody and nobody.issued_here:
        raise UnknownCallerError(
            "signed_out", "This cookie has been signed out; sign in, or send none to start afresh."
        )


def find_or_enrol(connection: Connection, caller: Caller, *, guest: bool = False) -> Player:
    """The caller, locked. A person who is nobody yet becomes a player, once, however many requests race to do it.

    Unless they come as a guest, the server has let them in, and they are no longer one.
    """
    while (player := identify(connection, caller, lock=True)) is None:
        players.add_person_if_new(connection, caller.key_hash, guest=guest)
    return player if guest else players.admit(connection, player)


def enrol(connection: Connection, caller: Caller) -> Person:
    return shown_person(connection, find_or_enrol(connection, caller))


def person(connection: Connection, caller: Caller | None) -> Person:
    player = find(connection, caller, lock=False)
    if player is None:
        signed_out = caller is not None and caller.issued_here
        return {
            "name": None,
            "open_games": [],
            "known": False,
            "signed_out": signed_out,
            "has_recovery_key": False,
            "needs_passphrase": True,
        }
    return shown_person(connection, player)


def shown_person(connection: Connection, player: Player) -> Person:
    return {
        "name": player.name,
        "open_games": open_games(connection, player),
        "known": True,
        "signed_out": False,
        "has_recovery_key": sign_in.has_code(connection, player, "recovery"),
        "needs_passphrase": bool(player.guest),
    }


def name_person(connection: Connection, caller: Caller | None, name: str) -> Person:
    player, name = players.admit(connection, known_person(connection, caller)), read_name(name)
    if name != player.name:
        players.lock_names_near(connection, name)
        _refuse_if_lookalike(connection, player, name)
    _hold_name(connection, player)
    with _claiming(name):
        players.set_name(connection, player, name)
    _refuse_if_held(connection, player, name)
    return shown_person(connection, player._replace(name=name))


def delete_person(connection: Connection, caller: Caller | None) -> None:
    player = known_person(connection, caller)
    _hold_name(connection, player)
    erase(connection, player)


def erase(connection: Connection, player: Player) -> None:
    """Remove a player, who is locked, with everything that is theirs."""
    leaving.forget(connection, player)
    players.remove(connection, player)


def open_games(connection: Connection, player: Player) -> list[OpenGame]:
    return [{"game_id": game.public_id, "level": game.level_id} for game in games.open_games(connection, player.id)]


def lock_named(connection: Connection, name: str) -> Player:
    """For the host, who knows players by name."""
    player = players.lock_by_name(connection, folded(name))
    if player is None:
        raise NotFoundError(
            "player_not_found",
            f"No player or agent is named {quoted(name)}; a name that is only in a room is for its host to remove.",
        )
    return player


def _hold_name(connection: Connection, player: Player) -> None:
    """A name that has been on a leaderboard cannot come straight back with a clean record."""
    if player.name and standings.has_any(connection, player):
        held_names.hold(connection, player, hashed(folded(player.name)))


def _refuse_if_held(connection: Connection, player: Player, name: str) -> None:
    """Call this after taking the name, which waits for anyone who is giving it up at that moment."""
    if held_names.is_held_from(connection, player, hashed(folded(name)), player.now - NAME_HELD_MS):
        raise ConflictError(
            "name_taken", f"The name {quoted(name)} was given up less than {NAME_HELD_DAYS} days ago; choose another."
        ).about(case="held", name=name, n=NAME_HELD_DAYS)


def _refuse_if_lookalike(connection: Connection, player: Player, name: str) -> None:
    if any(look_alike(name, other) for other in players.names_near(connection, player, name)):
        raise _taken(name)


def _taken(name: str) -> CodeBreakerError:
    return ConflictError("name_taken", f"The name {quoted(name)} is taken; choose another.").about(name=name)


@contextmanager
def _claiming(name: str) -> Iterator[None]:
    try:
        yield
    except DuplicateError:
        raise _taken(name) from None
