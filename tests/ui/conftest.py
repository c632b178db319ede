import pytest

from handrail import paths
from handrail.settings import Settings
from handrail.ui.driver import Driver
from handrail.ui.window import Window
from ui.samples import Script, ScriptedSession
from ui.user import User


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def launch(qtbot, qapp, script):
    """Opens the real window on a scripted session."""
    users = []

    def launch(settings='locale = "en_GB"\n'):
        paths.home_folder().mkdir(parents=True, exist_ok=True)
        (paths.home_folder() / "settings.toml").write_text(
            f"show_internals = true\n{settings}", encoding="utf-8"
        )
        driver = Driver(
            lambda emit: ScriptedSession(script, emit), Settings(locale="en_GB", show_internals=True)
        )
        users.append(User(qtbot, Window(qapp, driver)))
        return users[-1]

    yield launch
    for user in users:
        user.leave()


@pytest.fixture
def user(launch):
    user = launch()
    user.wait()
    return user
