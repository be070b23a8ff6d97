"""What the practice table says, in the learner's language."""
