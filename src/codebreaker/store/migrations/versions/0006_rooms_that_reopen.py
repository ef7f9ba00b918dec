"""Rooms remember that their date closed them, in case the clock was wrong."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("reopens_before", sa.BigInteger))
    op.create_index("rooms_that_may_reopen", "rooms", ["reopens_before"])
