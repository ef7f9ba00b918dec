"""Suites of games for a player: playing them, their logs, their scores and the report."""
