"""A pack with every type of input, and a teacher, for the tests of `handrail distill`."""

from support.lab import NarrowExecutor

FILES = {
    "pack.yaml": "format: 1\nid: depot\nname: Depot\nversion: 1\nconnections: [yard]\ncurrency: GBP\n",
    "policies.yaml": "- {id: cap, tools: [hire], when: args.seats > 50, effect: block, message: Too big.}\n",
    "routines/hire-van.yaml": """
id: hire-van
name: {en: Hire a van, zh: 租车}
examples:
  - {text: I need a van, inputs: {}}
  - text: a diesel van to Leeds from 2 June to 6 June
    inputs: {fuel: diesel, town: Leeds, start: 2 June, end: 6 June}
  - reserve an electric van from 4 May to 7 May
  - get me wheels for a trip to York
  - could I borrow a vehicle
  - we require transport, deposit £80
  - 5月4日到7日租一辆电动车
inputs:
  fuel: {choices: {diesel: [柴油], electric: [battery, 电动]}}
  town: {ask: "Which town?"}
  start: {type: date, prefer: future}
  end: {type: date, prefer: future, check: inputs.end >= inputs.start}
  seats: {type: integer, default: 3, check: inputs.seats <= 4}
  deposit: {type: money, optional: true}
  include_insurance: {type: boolean, default: false}
steps:
  - tool: hire
    args: {fuel: "${inputs.fuel}", town: "${inputs.town}", start: "${inputs.start}", end: "${inputs.end}",
           seats: "${inputs.seats}"}
  - reply: It is booked.
""",
    "routines/log-parcels.yaml": r"""
id: log-parcels
name: Log parcels
examples: [some boxes have arrived, note down a delivery, the courier came]
inputs:
  parcels:
    type: group
    many: true
    inputs:
      code: {pattern: 'P-\d{3}', invalid: A code looks like P-204.}
      worth: {type: money}
  billed: {type: month, prefer: past, optional: true}
  arrived: {type: time, optional: true}
  wait: {type: integer, unit: minutes, optional: true}
  visits: {type: date, many: true, prefer: future, optional: true}
steps:
  - {tool: log, args: {parcels: "${inputs.parcels}"}}
""",
    "routines/gate-pass.yaml": """
id: gate-pass
name: Gate pass
examples: [let a visitor in on 9 March, issue a badge for a guest, someone is calling on me tomorrow]
steps:
  - {step: "1", name: Find the gate, description: Find the nearest gate, tool: find_gate, type: node}
  - {step: "2", name: Issue the pass, description: Issue the pass, tool: issue_pass, type: finish}
""",
    "tests/tools.yaml": """
find_gate: {read_only: true, result: {gate_id: G4}}
issue_pass:
  schema:
    properties: {gate_id: {type: string}, day: {type: string, format: date}}
    required: [gate_id, day]
""",
}
TOWNS = [
    "Alnwick",
    "Bath",
    "Crewe",
    "Derby",
    "Ely",
    "Frome",
    "Goole",
    "Hull",
    "Kendal",
    "Luton",
    "Malton",
    "Newark",
    "Poole",
    "Rhyl",
    "Stoke",
    "Truro",
]


def write_pack(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


class ScriptedTeacher(NarrowExecutor):
    """Suggests towns, and rewords by adding thanks. It fails after `stamina` answers."""

    def __init__(self, stamina=None):
        super().__init__()
        self.stamina = stamina

    def write(self, prompt, max_tokens, on_sentence=None):
        if self.calls == self.stamina:
            raise KeyboardInterrupt
        self.calls += 1
        if prompt.instructions.startswith("Reword"):
            return f"{prompt.message} - thanks"
        return next((town for town in TOWNS if prompt.message.endswith(f"Letter: {town[0]}")), "-")
