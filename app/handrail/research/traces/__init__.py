"""Tool-call traces in the ShareGPT form: reading, filtering, writing, and routines made from them."""
