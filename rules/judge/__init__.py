"""The tables and sentences that the engine generates for the scripts in static/judge/."""
