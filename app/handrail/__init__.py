"""Handrail: code walks the routine, and the model only reads language."""

__version__ = "0.1.0"
