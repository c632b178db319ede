"""Model files: the catalogue, downloads and conversion to GGUF."""
