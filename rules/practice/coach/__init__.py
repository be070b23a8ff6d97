"""The coach's figures and findings, as values. Plain Python: ``practice.wording`` words them."""
