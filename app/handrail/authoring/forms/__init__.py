"""A routine as forms see it: values to pick, conditions in parts, and edits to its file."""
