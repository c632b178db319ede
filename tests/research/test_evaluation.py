import json
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from handrail.cli import evaluate
from handrail.errors import HandrailError
from handrail.executor.usage import Usage
from handrail.paths import DATA_ROOT
from handrail.research.evaluation.bench import read_bench
from handrail.research.evaluation.briefing import Briefer
from handrail.research.evaluation.plan import Models, Plan, Trial
from handrail.research.evaluation.report import summarise
from handrail.research.evaluation.right_history import Made
from handrail.research.evaluation.running import KeptScores, run_trials
from handrail.research.evaluation.scores import Score, TurnCost, percentile, wilson
from handrail.research.evaluation.sources import trials_of
from handrail.research.evaluation.transcript import Transcript
from support.lab import NarrowExecutor, leave_pack, manual_examples

DAYS = {"start": "2027-03-15", "end": "2027-03-19"}
WHOSE = {"employee_id": "E1042", "kind": "annual"}


def call(name, **arguments):
    return f"<tool_call>[{json.dumps({'name': name, 'arguments': arguments})}]</tool_call>"


COUNT, BALANCE = call("count_working_days", **DAYS), call("get_leave_balance", **WHOSE)
SUBMIT = call("submit_leave", **WHOSE, **DAYS)


class ScriptedChat:
    def __init__(self, *replies):
        self.replies, self.asked, self.usage = list(replies), [], Usage()

    def load(self):
        pass

    def prepare(self, briefing):
        pass

    def reply(self, briefing, messages, max_tokens):
        self.asked.append(messages)
        self.usage.tokens_written += 10
        return self.replies.pop(0)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return folder


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "pack", leave_pack() | manual_examples())


def scores(path, chat, cases=(), **options):
    with ExitStack() as closing:
        trials = trials_of([path], cases, Plan(**options), Models(NarrowExecutor(), chat), closing)
        return [trial.run() for trial in trials]


def dialogue(tmp_path, **keys):
    stubs = {
        "routine": "request-leave",
        "answers": {"kind": "annual", "start": "15 March", "end": "19 March"},
    }
    return [write(tmp_path / "cases", {"one.yaml": {"tests": [{"name": "One", **stubs, **keys}]}})]


def test_a_right_free_run_serves_both_methods(pack):
    chat = ScriptedChat(COUNT, BALANCE, SUBMIT, "Booked. Anything else?")
    (score,) = scores(pack, chat, modes=("routine-in-prompt",), limit=1)
    assert score.right
    assert score.shares["Calls right"] == [True] * 3
    assert (len(chat.asked), score.counts["Questions"], score.turns[0].usage.tokens_written) == (4, 0, 40)


def test_after_a_wrong_call_the_rest_are_given_the_right_history(pack):
    early = call("submit_leave", kind="sick", note="hi", **DAYS)
    chat = ScriptedChat(early, "Booked.", "I would rather not.", early)
    (score,) = scores(pack, chat, modes=("no-routine",), limit=1)
    assert not score.right
    assert score.shares["Structure right"] == [True, False, True]
    assert score.shares["Then tool right"] == [False, True]
    faults = [score.counts[f"Parameters {fault}"] for fault in ("wrong", "invented", "missing")]
    assert (faults, score.counts["Wrong writes"]) == ([1, 1, 1], 1)
    assert [message.call.name for message in chat.asked[-1] if message.call] == [
        "count_working_days",
        "get_leave_balance",
    ]


def test_doing_nothing_is_not_right_when_no_write_is_expected(pack):
    (score,) = scores(pack, ScriptedChat("No.", BALANCE), modes=("no-routine",), only="Too few")
    assert not score.right


def test_a_baseline_is_answered_and_corrected_like_handrail(pack, tmp_path):
    corrected = {**WHOSE, **DAYS, "kind": "sick"}
    cases = dialogue(
        tmp_path,
        say="holiday from 15 March",
        missing=["end"],
        interrupt={"at": "confirmation", "say": "make it sick leave"},
        expect={"writes": [{"tool": "submit_leave", "args": corrected}]},
    )
    again = [call("get_leave_balance", **WHOSE | {"kind": "sick"}), call("submit_leave", **corrected)]
    chat = ScriptedChat("Until when?", COUNT, BALANCE, SUBMIT, *again, "Done.")
    own, baseline = scores(pack, chat, cases, modes=("handrail", "routine-in-prompt"))
    assert own.right and baseline.right
    assert baseline.shares["Calls right"] == own.shares["Calls right"] == [True] * 2
    said = [message.content for message in chat.asked[-1] if message.role == "user"]
    assert said == ["holiday from 15 March", "19 March", "make it sick leave"]
    assert (baseline.counts["Questions"], baseline.counts["Needless questions"]) == (1, 0)


def test_a_baseline_that_repeats_itself_is_stopped(pack):
    chat = ScriptedChat(*[COUNT] * 5)
    (score,) = scores(pack, chat, modes=("no-routine",), limit=1)
    assert (score.right, score.turns[0].model_calls) == (False, 3)


def test_each_ablation_changes_its_own_part_of_the_prompt():
    bench = read_bench([DATA_ROOT / "routines" / name for name in ("demo-hr", "demo-fin")])
    leave = next(case.dialogue for case in bench.whole.cases if case.dialogue.routine == "request-leave")

    def notes(variant):
        return Briefer(bench, variant, 2, NarrowExecutor()).briefing(leave).notes

    usual = notes("routine-in-prompt")
    assert "using the submit_leave tool" in usual and "E1042" in usual and "2027-03-03" in usual
    assert "${" not in usual and "(input:" not in usual
    assert "using the" not in notes("no-tool-names")
    assert "(output: days" in notes("io-descriptions")
    assert [notes(each).count("<routine>") for each in ("no-routine", "drafted", "distractors")] == [0, 1, 3]
    assert notes("drafted") != usual
    assert "memory_1" in usual and "memory_1" not in notes("no-variable-memory")
    assert bench.offered["create_claim"].parameters["amount"]["type"] == "number"
    assert bench.offered["submit_leave"].description


def test_a_long_result_becomes_a_variable_that_can_be_passed_on(pack):
    rows, bench = [{"day": number} for number in range(200)], read_bench([pack])
    history = [Made("hr.count_working_days", {}, {"rows": rows, "days": 5})]
    short, long = (Transcript(bench, history, has_variables=each) for each in (True, False))
    assert len(short.messages[1].content) < 400 < len(long.messages[1].content)
    assert short.call_in(call("submit_leave", rows="memory_1", note=None)).arguments == {"rows": rows}


def test_an_interrupted_run_resumes_and_fresh_starts_again(tmp_path):
    ran = []

    def trial(name, depends_on="a"):
        return Trial("t", "handrail", name, depends_on, lambda: ran.append(name) or Score(True))

    def run(trials, model="m", fresh=False):
        return run_trials(trials, KeptScores(tmp_path, model), print, fresh=fresh)

    run([trial("1")])
    assert run([trial("1"), trial("2")]) == {"t": {"handrail": {"1": Score(True), "2": Score(True)}}}
    run([trial("1", "edited")])
    run([trial("1")], model="other")
    run([trial("2")], fresh=True)
    assert ran == ["1", "2", "1", "1", "2"]


def test_times_are_compared_over_the_same_errands():
    def took(seconds):
        return Score(True, turns=[TurnCost(seconds, 1, Usage(decode_seconds=seconds / 2))])

    results = {"t": {"handrail": {"a": took(2), "b": took(100)}, "no-routine": {"a": took(40)}}}
    summary = summarise(results)["t"]["no-routine"]
    assert (summary["time_ratio"], summary["decode_share"]) == (20, 0.5)
    assert wilson(12, 16) == pytest.approx((0.505, 0.898), abs=0.001)
    assert percentile(range(1, 101), 95) == 95
    plan, cases = Plan(limit=10, baseline_limit=3), list(range(110))
    assert set(plan.sample(cases, "no-routine")) < set(plan.sample(cases, "handrail"))


def test_public_sets_are_recognised_in_a_folder(tmp_path):
    schema = {"type": "dict", "properties": {"side": {"type": "integer"}}, "required": ["side"]}
    function = {"name": "area", "description": "The area of a square.", "parameters": schema}
    question = [[{"role": "user", "content": "The area of a square with side 7"}]]
    train = [["when is payday", "payday"], ["book my holiday", "holiday"]]
    files = {
        "bfcl/BFCL_v4_simple_python.json": {"id": "s_1", "question": question, "function": [function]},
        "bfcl/possible_answer/BFCL_v4_simple_python.json": {
            "id": "s_1",
            "ground_truth": [{"area": {"side": [7]}}],
        },
        "clinc/domains.json": {"work": ["payday", "holiday"]},
        "clinc/train_val.json": {"train": train, "val": train[:1], "oos_val": [["purple elephants", "oos"]]},
    }
    folder, chat = write(tmp_path / "sets", files), ScriptedChat(call("area", side=49))
    own, plain, inside, outside = scores(folder, chat, modes=("handrail", "no-routine"), draws=1)
    assert (own.right, plain.counts["Parameters wrong"]) == (True, 1)
    assert inside.shares["Ran or offered the right routine"] == [True]
    assert outside.shares == {"Out of scope, and ran none": [True]}
    with pytest.raises(HandrailError, match="nothing to measure"):
        scores(folder, chat, only="acebench")


def test_a_mistake_in_outside_dialogues_names_its_file(pack, tmp_path):
    with pytest.raises(HandrailError, match=r"one\.yaml:1.*no routine `leave`"):
        read_bench([pack], dialogue(tmp_path, say="hello", routine="leave"))


def test_the_command_prints_a_table_and_saves_the_json(pack, tmp_path, monkeypatch):
    models = Models(NarrowExecutor(), ScriptedChat())
    monkeypatch.setattr(evaluate, "_open_models", lambda *_: (models, {"name": "Scripted", "gpu": False}))
    result = CliRunner().invoke(evaluate.evaluate, [str(pack), "--output", str(tmp_path / "out.json")])
    assert "Errands right 2/2 100.0% (34–100)" in " ".join(result.stdout.split())
    assert "2/2 handrail, request-leave.yaml: Too few days left: right" in result.stderr
    saved = json.loads((tmp_path / "out.json").read_text("utf-8"))
    assert saved["tables"]["acme"]["handrail"]["shares"]["Calls right"]["total"] == 5
    assert saved["hardware"]["threads"] >= 1
