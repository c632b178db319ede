"""Answers a question by quoting the passages that a search found, or says that they don't answer it."""

from handrail.questions.passages.answering import Answer, Citation, answer_from

__all__ = ["Answer", "Citation", "answer_from"]
