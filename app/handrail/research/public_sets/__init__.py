"""Readers and matchers for public function-calling sets, in a folder that the user supplies."""
