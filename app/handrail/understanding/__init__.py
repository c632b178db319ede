"""Reads values from messages: code finds them, the model helps to place them, and doubt means asking."""
