"""What a perfect model can't get right here, no real one can: any failure is the architecture's."""

from handrail.routines.format import in_language
from support.corpus import CORPUS, fault, knowing
from support.stand_ins import PerfectModel


def perfect_fault(case, knowledge):
    model, routines = knowledge.situation.executor, knowledge.router.routines
    name = in_language(routines[case["starts"]][1].name, "en") if "starts" in case else None
    usual = {"act": "details", "change": "replace", "wanted": "yes", "entry": None, "form": name}
    model.labels, model.calls = {key: case.get(key, value) for key, value in usual.items()}, 0
    model.entries = case.get("reads", [])
    found = fault(case, knowledge)
    if found or model.calls != case.get("calls", model.calls):
        return f"{case['say']}: {found}, {model.calls} calls"


def test_a_perfect_model_gets_98_in_100_of_the_corpus(tmp_path):
    with knowing("smollm2-135m", tmp_path, PerfectModel) as knowledge:
        faults = [each for case in CORPUS["cases"] if (each := perfect_fault(case, knowledge))]
    assert len(CORPUS["cases"]) > 100
    assert len(faults) <= 0.02 * len(CORPUS["cases"]), "\n".join(faults)
