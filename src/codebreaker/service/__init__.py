"""What players and agents do. A function that takes a connection is the whole of one read or one transaction."""
