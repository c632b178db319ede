"""Making routines: drafts from prose, pack tests and dry runs."""
