"""A message becomes commands. Code finds, computes and checks; the model chooses."""
