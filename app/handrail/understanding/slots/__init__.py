"""The leaves of a tool's parameters, and how each kind of value is found in a request."""
