"""The computer players. Plain Python: no Django, and no card that a seat has not seen."""
