"""The engine's reasons as sentences in the active language. All of it is plain text."""
