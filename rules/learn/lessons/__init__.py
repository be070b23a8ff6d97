"""One module for each lesson, with a function ``lesson(rules)``. Their names give the order."""
