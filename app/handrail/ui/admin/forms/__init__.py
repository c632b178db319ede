"""The Steps tab: a routine and its policies, built without typing YAML or CEL."""
