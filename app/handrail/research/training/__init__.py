"""Tunes a model on a distilled dataset, and brings it back into the app. Only `handrail train` uses it."""
