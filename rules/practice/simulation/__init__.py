"""Seeded games between computer players, and the tables that are counted from them."""
