"""The step of `run.py` that runs inside the new environment: `provide_models.py app|tests`."""

import sys

from handrail import paths
from handrail.cli.models import TerminalProgress
from handrail.errors import HandrailError
from handrail.models.catalogue import load_catalogue
from handrail.models.library import NoModel, choose_models, installed_file, installed_models
from handrail.settings import load_settings

TEST_MODEL = "smollm2-135m"


def wanted_for_app() -> list[str | None]:
    """What to pull, where None is the default. A broken setting or model is for the app to report."""
    try:
        settings = load_settings(paths.home_folder(), paths.machine_folder())
        if settings.model_server:
            return _missing_helpers()
        setting = settings.model
        language = choose_models(setting).language
    except NoModel:
        catalogue = load_catalogue()
        if setting and setting.lower() in catalogue.entries:
            return [setting]
        has_language = setting or installed_models(catalogue).keys() - {TEST_MODEL, catalogue.embedder.id}
        return [catalogue.embedder.id if has_language else None]
    except HandrailError:
        return []
    # The tests leave their model behind, and it is too small to be anyone's assistant by accident.
    return [None] if setting is None and language.id == TEST_MODEL else _missing_helpers()


def wanted_for_tests() -> list[str | None]:
    try:
        choose_models(TEST_MODEL)
    except HandrailError:
        return [TEST_MODEL]
    return _missing_helpers()


def _missing_helpers() -> list[str | None]:
    """Pulling the embedder brings them all, and one that can't be had stops nothing."""
    catalogue = load_catalogue()
    return (
        [] if all(map(installed_file, [catalogue.embedder, *catalogue.helpers])) else [catalogue.embedder.id]
    )


def main(purpose: str) -> None:
    for model_id in wanted_for_tests() if purpose == "tests" else wanted_for_app():
        from handrail.models.pull import pull  # not loaded on the usual start, which has nothing to pull

        with TerminalProgress() as progress:
            notices = pull(model_id, progress)
        for notice in notices:
            print(notice, file=sys.stderr)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except HandrailError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
