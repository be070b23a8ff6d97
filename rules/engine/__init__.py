"""The rules of Mambassa as plain Python: no Django, no I/O, and reasons instead of sentences."""
