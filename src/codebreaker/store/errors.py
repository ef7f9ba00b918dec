"""What can go wrong in storage."""


class StorageError(Exception):
    """The database is full, locked or out of reach. The text is for the host, and quotes no stored value."""


class DuplicateError(Exception):
    """A row would break a constraint."""
