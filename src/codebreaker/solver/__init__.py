"""Strategies, and the search for them."""
