"""The kinds of task. Each function builds a question that asks the engine for its verdict."""
