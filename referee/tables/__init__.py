"""Refereeing one table. A table is its log."""
