"""Refereeing one table. Its game is computed by replaying the stored log of entries."""
