"""A read-only subset of SQL over lists of records."""
