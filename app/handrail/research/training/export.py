"""The export stage: the base and the adapter as one GGUF, which names its base."""

from handrail.models.convert import convert
from handrail.models.progress import Progress
from handrail.models.tuning import Tuning
from handrail.research.training.base import Base
from handrail.research.training.workshop import Workshop


def export(base: Base, workshop: Workshop, progress: Progress, *, is_reader: bool) -> None:
    weights = base.weights(workshop.downloads, progress)
    base.require_room(weights, workshop.folder)
    tuned, origin = workshop.tuned, Tuning(base.name, base.sha256, is_reader).metadata()
    convert(weights, tuned, tuned.stem, base.quantization, progress, origin, workshop.adapter)
