"""The schema as it is today. It changes only by a migration, and a test holds the two equal.

Times are milliseconds since 1970 on the database's clock, so every server agrees on them.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Delete,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    bindparam,
    false,
    select,
    true,
    tuple_,
)

metadata = MetaData()

# SQLite numbers rows by itself only when the key's type is spelt INTEGER. Without `sqlite_autoincrement` it would give
# a deleted row's id to the next one.
_Id = BigInteger().with_variant(Integer, "sqlite")


def pruning(time: Column[Any]) -> Delete:
    """A statement that deletes up to `most` of the rows in which this column is less than `before`."""
    key = time.table.primary_key
    old = select(*key).where(time < bindparam("before")).limit(bindparam("most")).correlate(None)
    return time.table.delete().where(tuple_(*key).in_(old))


def _partial_index(name: str, *columns: Column[object], where: ColumnElement[bool]) -> Index:
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)


signing_keys = Table(
    "signing_keys",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

# One row; see clock.py.
clock = Table(
    "clock",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger),  # Null while there is no game to watch.
    Column("skipped", BigInteger, nullable=False),
    Column("broke_at", BigInteger, nullable=False),  # On the play clock.
)

players = Table(
    "players",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("key_hash", Text),  # Of an agent's key or a person's cookie; null once revoked.
    Column("name", Text),
    Column("folded_name", Text),
    Column("model", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("guest", Boolean),  # True for a person who has done nothing here but join rooms.
    Column("name_outline", Text),
    Index("players_by_outline", "name_outline"),
    Index("players_by_key", "key_hash", unique=True),
    Index("players_by_name", "folded_name", unique=True),
    sqlite_autoincrement=True,
)

# The cookies of the browsers that a person has carried their record to.
browsers = Table(
    "browsers",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("player_id", _Id, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Index("browsers_by_player", "player_id"),
)

sign_in_codes = Table(
    "sign_in_codes",
    metadata,
    Column("player_id", _Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("purpose", Text, primary_key=True),  # See `sign_in.Purpose`.
    Column("code_hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("sign_in_codes_by_hash", "code_hash", unique=True),
)

# Names that were given up lately. They are hashed, so that a player who deleted themselves leaves none to be read.
held_names = Table(
    "held_names",
    metadata,
    Column("name_hash", Text, primary_key=True),
    Column("player_id", _Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("given_up_at", BigInteger, nullable=False),
    Index("held_names_by_player", "player_id"),
    Index("held_names_by_age", "given_up_at"),
)

games = Table(
    "games",
    metadata,
    Column("id", _Id, primary_key=True),  # Rises with time for any one player, whose latest game is the current one.
    Column("public_id", Text, nullable=False),
    Column("player_id", _Id, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("level_id", Text, nullable=False),
    Column("pegs", Integer, nullable=False),
    Column("colours", Integer, nullable=False),
    Column("max_rows", Integer, nullable=False),
    Column("max_copies", Integer, nullable=False),
    Column("secret", Text, nullable=False),
    Column("draft", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger),
    Column("outcome", Text),
    Column("points", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("pending", Boolean, nullable=False),  # The standings have yet to take this game in, or pass over it.
    Column("ranked_points", Integer),  # What it is worth there; null while undecided, or if it does not count.
    Column("rating", Integer),
    Column("review", Text),
    Column("finished_at", BigInteger),
    Column("strict", Boolean, nullable=False, server_default=false()),
    Column("room_id", _Id),  # Null unless it is a room's; see room_games.
    Column("skipped", BigInteger),  # The clock's, as its times were last stored; null in a game with no clock.
    Index("games_by_public_id", "public_id", unique=True),
    Index("games_by_player", "player_id", "id"),
    sqlite_autoincrement=True,
)
is_open = games.c.ended_at.is_(None)
is_on_the_clock = is_open & games.c.skipped.is_not(None)
is_pending = games.c.pending == true()
is_rated = games.c.rating.is_not(None) | games.c.review.is_not(None)
_partial_index("open_games_by_player", games.c.player_id, games.c.id, where=is_open)
_partial_index("open_games_by_age", games.c.started_at, where=is_open)
_partial_index("games_on_the_clock", games.c.started_at, where=is_on_the_clock)
_partial_index("pending_games", games.c.player_id, games.c.level_id, games.c.id, where=is_pending)
_partial_index("reviewed_games", games.c.finished_at, games.c.id, where=is_rated)

moves = Table(
    "moves",
    metadata,
    Column("game_id", _Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("guess", Text, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("player_id", _Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("level_id", Text, primary_key=True),
    Column("period", Text, primary_key=True),  # "all", or a week such as "2027-W03".
    Column("kind", Text, nullable=False),
    Column("listed", Boolean, nullable=False),  # The player has a name.
    Column("games", Integer, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("total_of_squares", BigInteger, nullable=False),
    Column("best", Integer, nullable=False),
    Column("game_public_id", Text, nullable=False),
    # A board is in rising order of these three and then player_id, so that a rank is one range of one index.
    Column("provisional", Boolean, nullable=False),
    Column("sort_key", Double, nullable=False),
    Column("tie_break", BigInteger, nullable=False),
    Column("games_to_best", Integer),  # On a board of best wins, how many games had been played by then.
    Index(
        "standings_in_order",
        *("level_id", "period", "kind", "listed", "provisional", "sort_key", "tie_break", "player_id"),
    ),
    sqlite_with_rowid=False,
)

spent_checks = Table(
    "spent_checks",
    metadata,
    Column("expires_at", BigInteger, primary_key=True, autoincrement=False),
    Column("nonce", BigInteger, primary_key=True, autoincrement=False),
    sqlite_with_rowid=False,
)

receipts = Table(
    "receipts",
    metadata,
    Column("player_id", _Id, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("idempotency_key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("receipts_by_age", "created_at"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("code", Text, nullable=False),
    Column("host_id", _Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("level_id", Text, nullable=False),
    Column("pace", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("seconds", Integer),  # The time limit of a round.
    Column("grade", Integer),  # Of its puzzles; null in a room of games.
    Column("days", Integer, nullable=False),  # How long it may stay open.
    Column("closes_at", BigInteger, nullable=False),  # At the latest; once closed, when it did.
    Column("closed", Boolean, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("round", Integer, nullable=False),  # The latest that the host of a live room has started.
    Column("round_ends_at", BigInteger),  # The next time limit of any of its games, on the play clock.
    Column("rounds_over", Integer, nullable=False),  # For everyone.
    Column("rematch_code", Text),
    Column("due_at", BigInteger, nullable=False),  # When it closes, or once it has, when it expires.
    Column("version", BigInteger, nullable=False),  # Rises with every change, which is how other workers hear of it.
    Column("found_due_at", BigInteger),  # When that time was first found to be past.
    Column("restock_at", BigInteger),  # When a worker may next make it a puzzle; null if it has enough.
    Column("reopens_before", BigInteger),  # Its date, if that is what closed it and it has rounds to play.
    Index("rooms_by_code", "code", unique=True),
    Index("rooms_by_host", "host_id"),
    Index("rooms_by_due_time", "due_at"),
    Index("rooms_by_time_limit", "round_ends_at"),
    Index("rooms_found_due", "found_due_at"),
    Index("rooms_that_may_reopen", "reopens_before"),
    Index("rooms_to_restock", "restock_at"),
    Index("rooms_by_rematch", "rematch_code"),
    sqlite_autoincrement=True,
)

# A live room's rounds. At their own pace, the puzzles that have not been dealt yet, each of which goes to one member.
room_rounds = Table(
    "room_rounds",
    metadata,
    Column("room_id", _Id, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("given", Text, nullable=False),  # A puzzle's guesses, parted by spaces.
    sqlite_with_rowid=False,
)

# Everybody who ever joined. A browser that pupils share is one player with several members, one of them present.
room_members = Table(
    "room_members",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("room_id", _Id, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", _Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("name", Text, nullable=False),
    Column("pauses", Boolean, nullable=False),  # At their own pace, they ask for each round.
    Column("status", Text, nullable=False),
    Column("chosen_name", Text),  # Their own, if the host has given them another.
    Column("joined_at", BigInteger),  # Null if that was before it was recorded.
    Column("waiting", Boolean, nullable=False),  # For a puzzle to be made.
    Column("offered_until", BigInteger),  # Until then, whoever joins under this name becomes this member.
    Index("members_by_room", "room_id", "player_id"),
    Index("members_by_player", "player_id"),
    sqlite_autoincrement=True,
)

room_games = Table(
    "room_games",
    metadata,
    Column("game_id", _Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, autoincrement=False),
    Column("member_id", _Id, ForeignKey("room_members.id", ondelete="CASCADE"), nullable=False),
    Column("round", Integer, nullable=False),
    Column("given", Integer, nullable=False),  # How many of its first rows are the puzzle's.
    Column("cut_short", Text),  # What ended it, if its player did not.
    Column("loss", Double),
    Column("luck", Double),
    Column("review_at", BigInteger),  # When a worker may next try to review it; null if none need.
    Index("room_games_by_member", "member_id", "round", unique=True),
)
awaits_review = room_games.c.review_at.is_not(None)
_partial_index("room_games_to_review", room_games.c.review_at, where=awaits_review)

# A member's finished games, summed up to each round, so that the standings never read the games.
room_totals = Table(
    "room_totals",
    metadata,
    Column("member_id", _Id, ForeignKey("room_members.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("excused", Integer, nullable=False),  # Those that the host cut short.
    Column("guesses", Integer, nullable=False),  # In the wins, as is the time.
    Column("milliseconds", BigInteger, nullable=False),
    Column("reviewed", Integer, nullable=False),
    Column("awaiting_review", Integer, nullable=False),
    Column("loss", Double),  # The mean of the reviewed games, as is the luck.
    Column("luck", Double),
    sqlite_with_rowid=False,
)
