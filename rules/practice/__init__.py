"""A game against computer players, with a coach."""
