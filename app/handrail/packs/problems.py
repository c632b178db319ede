"""What can be wrong with a pack."""

from dataclasses import dataclass

from handrail.errors import HandrailError


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {'warning' if self.warning else 'error'}: {self.message}"


class BrokenPack(HandrailError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
