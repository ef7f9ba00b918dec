"""Tables, transactions and migrations. No other package knows SQL."""
