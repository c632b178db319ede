import os
import time

import pytest

from handrail import paths
from handrail.models import calibrations

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `handrail` does


def pytest_configure():
    """Each parallel worker keeps to its own cores: two models that share a core wait on each other."""
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores, workers = sorted(os.sched_getaffinity(0)), int(os.environ["PYTEST_XDIST_WORKER_COUNT"])
        os.sched_setaffinity(0, cores[int(worker.removeprefix("gw")) :: workers] or cores)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's data or this machine's managed settings. The models folder stays."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HANDRAIL_HOME", str(folder))
    monkeypatch.setattr(paths, "machine_folder", lambda: tmp_path / "machine")
    monkeypatch.setattr(calibrations, "calibration_file", lambda: tmp_path / "calibration.json")
    return folder


@pytest.fixture
def time_zone(monkeypatch):
    """Call it with the name of the user's zone."""
    if not hasattr(time, "tzset"):
        pytest.skip("the process can't change its zone")

    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
def office(home):
    from support.office import Office

    company = Office(home)
    yield company
    company.close()
