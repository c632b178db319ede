"""Chinese phrases."""
