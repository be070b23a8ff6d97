"""Endless questions on scoring and paying."""
