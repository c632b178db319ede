"""`handrail eval`: Handrail beside the same model calling tools by itself."""
