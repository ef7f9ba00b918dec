"""What makes a request count once: spent agent checks, and the receipts of requests with an idempotency key."""

from typing import NamedTuple

from sqlalchemy import bindparam, select, text, tuple_

from codebreaker.store.connection import Connection, insert_into
from codebreaker.store.tables import Now, receipts, signing_keys, spent_checks


class Receipt(NamedTuple):
    fingerprint: str
    result: str


_NOW = select(Now())
_SIGNING_KEY = select(signing_keys.c.secret).where(signing_keys.c.purpose == "agent_check")
_SPEND = text("INSERT INTO spent_checks (expires_at, nonce) VALUES (:expires_at, :nonce) ON CONFLICT DO NOTHING")
_RECEIPT = select(receipts.c.fingerprint, receipts.c.result).where(
    receipts.c.player_id == bindparam("player_id"), receipts.c.idempotency_key == bindparam("idempotency_key")
)
_ADD_RECEIPT = insert_into(receipts)
_PRUNE = {
    table.name: table.delete().where(
        tuple_(*table.primary_key).in_(
            select(*table.primary_key).where(time < bindparam("before")).limit(bindparam("most")).correlate(None)
        )
    )
    for table, time in ((spent_checks, spent_checks.c.expires_at), (receipts, receipts.c.created_at))
}


def now(connection: Connection) -> int:
    return int(connection.row(_NOW)[0])


def signing_key(connection: Connection) -> bytes:
    return bytes.fromhex(connection.row(_SIGNING_KEY)[0])


def spend_check(connection: Connection, expires_at: int, nonce: int) -> bool:
    """False if it was spent already."""
    return connection.run(_SPEND, expires_at=expires_at, nonce=nonce) == 1


def receipt(connection: Connection, player_id: int, key: str) -> Receipt | None:
    row = connection.row(_RECEIPT, player_id=player_id, idempotency_key=key)
    return Receipt(*row) if row else None


def add_receipt(connection: Connection, player_id: int, key: str, new: Receipt, created_at: int) -> None:
    connection.run(_ADD_RECEIPT, player_id=player_id, idempotency_key=key, created_at=created_at, **new._asdict())


def prune_checks(connection: Connection, before: int, most: int) -> int:
    return connection.run(_PRUNE["spent_checks"], before=before, most=most)


def prune_receipts(connection: Connection, before: int, most: int) -> int:
    return connection.run(_PRUNE["receipts"], before=before, most=most)
