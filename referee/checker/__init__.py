"""Checking disputed hands. The address holds the whole question."""
