"""Makes training data for the executor from packs, and scores a model on it."""
