"""The state of a conversation, what commands do to it, and how it is told."""
