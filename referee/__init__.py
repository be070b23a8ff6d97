"""Judging real cards: the checker, tables and meetups."""
