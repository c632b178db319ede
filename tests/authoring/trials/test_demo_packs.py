import pytest

from handrail.authoring.trials.pack_tests import as_data, run_tests
from handrail.authoring.trials.suite import read_suite
from handrail.demo.server import SYSTEMS
from handrail.packs.files import read_folder
from handrail.paths import DATA_ROOT
from support.lab import NarrowExecutor


@pytest.mark.parametrize("name", ["bamboohr", "fyle"])
def test_a_starter_pack_passes_its_tests_and_they_reach_everything(name):
    suite = read_suite(read_folder(DATA_ROOT / "routines" / name))
    report = as_data(suite, list(run_tests(suite, suite.cases, NarrowExecutor())))
    assert [test["failures"] for test in report["tests"] if not test["passed"]] == []
    assert report["coverage"]["steps"]["uncovered"] == report["coverage"]["branches"]["uncovered"] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_demo_pack_passes_its_tests_and_they_reach_everything(system):
    suite = read_suite(read_folder(DATA_ROOT / "routines" / f"demo-{system}"))
    really_read = {f"demo-{name}.{tool.__name__}" for name, each in SYSTEMS.items() for tool in each.reads}
    assert {name for name, tool in suite.tools.items() if tool.read_only} == really_read & suite.tools.keys()
    report = as_data(suite, list(run_tests(suite, suite.cases, NarrowExecutor())))
    assert [test for test in report["tests"] if not test["passed"]] == []
    assert report["coverage"]["steps"]["uncovered"] == report["coverage"]["branches"]["uncovered"] == []
