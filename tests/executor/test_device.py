import sys

import pytest

from handrail.executor import process
from handrail.wiring import Session

WITH_A_GPU = """
from handrail.executor import native, worker
native.has_gpu = lambda: True
worker.Worker.load_model = lambda self, gpu, **_: {"device": "GPU" if gpu else "CPU"}
worker.main()
"""


@pytest.mark.parametrize(("setting", "device"), [("", "GPU"), ("gpu = false", "CPU")])
def test_the_gpu_is_used_unless_the_settings_say_otherwise(home, monkeypatch, setting, device):
    monkeypatch.setattr(process.ModelProcess.__init__, "__defaults__", ((sys.executable, "-c", WITH_A_GPU),))
    home.mkdir()
    (home / "settings.toml").write_text(f'model = "smollm2-135m"\ndemo = false\n{setting}')
    with Session(lambda _: None) as session:
        session.start()
        assert session.status().device == device
