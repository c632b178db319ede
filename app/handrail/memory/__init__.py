"""Procedure memory (which routine fits a message) and variable memory (results by name)."""
