"""Players, games, moves, standings, and what makes a request count once."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    signing_keys = op.create_table(
        "signing_keys",
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.bulk_insert(signing_keys, [{"purpose": "agent_check", "secret": secrets.token_hex(32)}])
    _create_players()
    _create_games()
    _create_standings()
    _create_request_records()


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", _Id, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("key_hash", "name", "folded_name", "model")),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("players_by_key", "players", ["key_hash"], unique=True)
    op.create_index("players_by_name", "players", ["folded_name"], unique=True)


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("id", _Id, primary_key=True),
        sa.Column("public_id", sa.Text, nullable=False),
        sa.Column("player_id", _Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("level_id", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("pegs", "colours", "max_rows", "max_copies")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("secret", "draft")),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("ended_at", sa.BigInteger),
        sa.Column("outcome", sa.Text),
        sa.Column("points", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("ranked", "hinted", "pending")),
        *(sa.Column(name, sa.Integer) for name in ("ranked_points", "rating")),
        sa.Column("review", sa.Text),
        sa.Column("finished_at", sa.BigInteger),
    )
    op.create_index("games_by_public_id", "games", ["public_id"], unique=True)
    op.create_index("games_by_player", "games", ["player_id", "id"])
    for name, columns, where in (
        ("open_games_by_player", ["player_id", "id"], sa.text("ended_at IS NULL")),
        ("open_games_by_age", ["started_at"], sa.text("ended_at IS NULL")),
        ("pending_games", ["player_id", "level_id", "id"], sa.column("pending") == sa.true()),
        ("reviewed_games", ["finished_at", "id"], sa.text("rating IS NOT NULL OR review IS NOT NULL")),
    ):
        op.create_index(name, "games", columns, sqlite_where=where, postgresql_where=where)
    op.create_table(
        "moves",
        sa.Column("game_id", _Id, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True),
        sa.Column("guess", sa.Text, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_standings() -> None:
    op.create_table(
        "standings",
        sa.Column("player_id", _Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("level_id", "period")),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("total", "total_of_squares")),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("game_public_id", sa.Text, nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("sort_key", sa.Double, nullable=False),
        sa.Column("tie_break", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    order = ["level_id", "period", "kind", "listed", "provisional", "sort_key", "tie_break", "player_id"]
    op.create_index("standings_in_order", "standings", order)


def _create_request_records() -> None:
    op.create_table(
        "spent_checks",
        *(sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False) for name in ("expires_at", "nonce")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        sa.Column("player_id", _Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("idempotency_key", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("fingerprint", "result")),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"])
