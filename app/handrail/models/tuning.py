"""What a tuned model's GGUF says about where it came from."""

from dataclasses import dataclass

from handrail.models.gguf_header import Metadata

_BASE_KEY = "handrail.tuning.base"
_BASE_DIGEST_KEY = "handrail.tuning.base_sha256"
_PROMPTS_KEY, _BRIEF = "handrail.tuning.prompts", "brief"


@dataclass(frozen=True)
class Tuning:
    base: str
    """The base model's catalogue id, or its folder's name."""
    base_sha256: str
    is_reader: bool = False
    """It had the general tuning, on the brief prompts."""

    def metadata(self) -> Metadata:
        return {
            _BASE_KEY: self.base,
            _BASE_DIGEST_KEY: self.base_sha256,
            _PROMPTS_KEY: _BRIEF * self.is_reader,
        }


def tuning_in(metadata: Metadata) -> Tuning | None:
    if _BASE_KEY not in metadata:
        return None
    base = "".join(filter(str.isprintable, str(metadata[_BASE_KEY])))[:80]
    return Tuning(base, str(metadata.get(_BASE_DIGEST_KEY, "")), metadata.get(_PROMPTS_KEY) == _BRIEF)
