import pytest

from handrail.errors import HandrailError
from handrail.packs.problems import BrokenPack
from handrail.packs.reader import read_pack_folder
from handrail.paths import DATA_ROOT
from support.office import LEAVE, MANIFEST, write_pack

HEAD = "id: r\nname: R\n"


def problems(tmp_path, *routines, **parts):
    try:
        return read_pack_folder(write_pack(tmp_path, *routines, **parts))[1]
    except BrokenPack as broken:
        return broken.problems


@pytest.mark.parametrize(
    ("body", "line", "advice"),
    [
        ("exampels: [a]\nsteps: [{reply: a}]", 3, "Did you mean `examples`?"),
        ("steps:\n  - tool: hr.a\n    arsg: {}", 5, "Did you mean `args`?"),
        ("steps:\n  - repyl: a", 4, "Did you mean `reply`?"),
        ("steps:\n  - tool: hr.a\n    reply: b", 5, "a step of its own"),
        ("inputs:\n  a:\n    type: dat\nsteps: [{reply: a}]", 5, "Did you mean `date`?"),
        ("inputs:\n  a: {type: choice}\nsteps: [{reply: a}]", 4, "needs `choices` or `from`"),
        ("inputs:\n  a: {pattern: '['}\nsteps: [{reply: a}]", 4, "not a regular expression"),
        ("steps:\n  - reply: ${inputs.nope}", 4, "`nope` is not an input"),
        ("steps:\n  - reply: ${later}\n", 4, "not saved before"),
        ("steps:\n  - reply: ${mony(1)}", 4, "Did you mean `money`?"),
        ("steps:\n  - reply: ${1 +}", 4, "not valid CEL"),
        ("steps:\n  - reply: a ${1", 4, "never closed"),
        ("steps:\n  - tool: rh.a", 4, "not in pack.yaml's `connections`"),
        ("steps:\n  - tool: hr.a\n    save: user", 5, "reserved"),
        ("steps:\n  - branches:\n    - when: ! (1 > 0)", 5, "YAML tag"),
        ("steps:\n  - branches:\n    - when: ${true}", 5, "bare CEL"),
        ("steps:\n\t- reply: a", 4, "Indent with spaces"),
        ("name: again\nsteps: [{reply: a}]", 3, "there twice"),
        ("steps:\n  - reply: 'open\n\n", 4, "not valid YAML"),
        ("steps:\n  - reply: Ticket #${t.id}", 4, "starts a comment"),
        ("steps:\n  - reply: a\n  - reply: b", 5, "never runs"),
        ("examples:\n  - {text: a, inputs: {b: 1}}\nsteps: [{reply: a}]", 4, "`b` is not an input"),
        ("inputs:\n  a: {type: date, default: today}\nsteps: [{reply: a}]", 4, 'or "${today}"'),
        ("inputs:\n  a: {type: time, default: 2pm}\nsteps: [{reply: a}]", 4, "a 24-hour time"),
        ("inputs:\n  a: {type: time, default: '24:30'}\nsteps: [{reply: a}]", 4, "a 24-hour time"),
        ("inputs:\n  a: {type: number, unit: hour}\nsteps: [{reply: a}]", 4, "Did you mean `hours`?"),
        ("inputs:\n  a: {type: date, unit: days}\nsteps: [{reply: a}]", 4, "`unit` goes with"),
        ("inputs:\n  a: {type: boolean, default: no}\nsteps: [{reply: a}]", 4, "true or false"),
        ("inputs:\n  a: {type: money, default: '5'}\nsteps: [{reply: a}]", 4, "without quotes"),
        ("inputs:\n  a: {choices: [annual], default: anual}\nsteps: [{reply: a}]", 4, "mean `annual`?"),
        ("description:\xa0a\nsteps: [{reply: a}]", 3, "no-break"),
        ("steps: [{reply: a}]\n```", 4, "Markdown fence"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_fix(tmp_path, body, line, advice):
    (problem,) = problems(tmp_path, HEAD + body)
    assert (problem.file, problem.line) == (str(tmp_path / "routines" / "r0.yaml"), line)
    assert advice in problem.message


def test_a_time_needs_no_quotes_to_be_a_default(tmp_path):
    body = "inputs:\n  a: {type: time, default: 14:30}\nsteps: [{reply: '${inputs.a}'}]"
    assert not problems(tmp_path, HEAD + body)


def test_all_files_are_checked_at_once(tmp_path):
    policies = "- {id: a, tools: [x], effect: blok, message: m}\n"
    policies += "- {id: b, tools: [x], effect: warn, when: arg.x, message: m}"
    found = problems(tmp_path, HEAD, "steps: [", manifest=MANIFEST + "curency: USD", policies=policies)
    assert [problem.file.rpartition("/")[2][:3] for problem in found] == ["pac", "pol", "pol", "r0.", "r1."]


@pytest.mark.parametrize(
    ("name", "warning"),
    [("policy.yaml", False), ("policies.yaml.txt", False), ("a.yaml", True), ("routines/a.yaml.txt", True)],
)
def test_a_misnamed_file_is_not_passed_over_in_silence(tmp_path, name, warning):
    write_pack(tmp_path, LEAVE)
    (tmp_path / "policies.yaml").unlink(missing_ok=True)
    for each in (name, "README.md", ".yamllint.yaml"):
        (tmp_path / each).write_text("[]")
    try:
        (problem,) = read_pack_folder(tmp_path)[1]
    except BrokenPack as broken:
        (problem,) = broken.problems
    assert (problem.file, problem.warning) == (str(tmp_path / name), warning)


def test_a_rule_that_just_misses_a_tool_is_pointed_out(tmp_path):
    policies = "".join(
        f"- {{id: r{index}, tools: [{tool}], effect: block, message: m}}\n"
        for index, tool in enumerate(
            ["hr.submit_leave", "hr.sumbit_leave", "hr.cancel_leave", "submit_leave"]
        )
    )
    (problem,) = problems(tmp_path, HEAD + "steps: [{tool: hr.submit_leave}]", policies=policies)
    assert (problem.line, problem.warning) == (2, True)
    assert "misses `hr.submit_leave`" in problem.message


def test_a_json_number_too_long_to_read_is_a_problem(tmp_path):
    (write_pack(tmp_path, LEAVE) / "routines" / "a.json").write_text(f"[{'1' * 5000}]")
    with pytest.raises(BrokenPack, match="too many digits"):
        read_pack_folder(tmp_path)


def test_yaml_is_read_as_version_1_2(tmp_path):
    body = "steps: [{tool: hr.a, args: {a: no, b: 2027-03-03, c: 1.50, d: 12:30, e: 1_000, f: ~, g: TRUE}}]"
    pack, _ = read_pack_folder(write_pack(tmp_path, HEAD + body, manifest=MANIFEST.replace("1.0", "1.10")))
    arguments = {"a": "no", "b": "2027-03-03", "c": 1.5, "d": "12:30", "e": "1_000", "f": None, "g": True}
    assert (pack.routines["r"].steps[0].args, pack.manifest.version) == (arguments, "1.10")


def test_an_alias_bomb_is_refused(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    (problem,) = problems(tmp_path, "\n".join(["a0: &a0 x", *levels]))
    assert "aliases expand" in problem.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_read_the_same(tmp_path, encoding):
    clean, _ = read_pack_folder(write_pack(tmp_path / "a", LEAVE))
    other = write_pack(tmp_path / "测试 é")
    (other / "routines" / "请假.YML").write_bytes(LEAVE.replace("\n", "\r\n").encode(encoding))
    (other / "routines" / "._请假.yml").write_bytes(b"\0\5\26\7")
    assert read_pack_folder(other)[0].routines == clean.routines


def test_another_encoding_is_named(tmp_path):
    (write_pack(tmp_path) / "routines" / "a.yaml").write_bytes("id: a\nname: 请假".encode("gbk"))
    with pytest.raises(BrokenPack, match=r"a.yaml:2: error: the text is not UTF-8"):
        read_pack_folder(tmp_path)


def test_a_folder_that_is_no_pack(tmp_path):
    with pytest.raises(BrokenPack, match="the file is missing"):
        read_pack_folder(tmp_path)
    with pytest.raises(HandrailError, match="does not exist"):
        read_pack_folder(tmp_path / "nowhere")


@pytest.mark.parametrize("name", ["demo-hr", "demo-fin"])
def test_the_demo_packs_have_no_warnings(name):
    assert read_pack_folder(DATA_ROOT / "routines" / name)[1] == []
