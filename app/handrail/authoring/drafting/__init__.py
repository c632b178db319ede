"""Turns a few lines of prose into a routine."""
