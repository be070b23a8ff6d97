"""The coach's advice, reasons and findings, as plain values that ``practice.wording`` words."""
