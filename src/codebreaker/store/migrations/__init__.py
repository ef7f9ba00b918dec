"""Alembic's scripts. A file in versions/ is named for its revision, and is never edited once released."""
