"""Spreadsheets as read-only tools."""
