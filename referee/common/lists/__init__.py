"""Finds the people in pasted text. There is a module for each kind of list."""
