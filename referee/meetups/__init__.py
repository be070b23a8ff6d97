"""An evening of several tables."""
