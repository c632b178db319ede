"""Improvises the steps for a question that no routine covers. It only plans: the gate makes each call."""
