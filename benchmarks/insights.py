"""How fast Insights adds up many desks, and how much one round of its proposals helps a thin pack.

python benchmarks/insights.py scale
python benchmarks/insights.py loop CLINC_FOLDER [--model ID] [--seed N]
"""

import argparse
import json
import random
import tempfile
import threading
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from handrail import wiring
from handrail.authoring.insights.accepting import MOST_EXAMPLES, applied, edits_for
from handrail.authoring.insights.grouping import commonest, embedder_for, grouped
from handrail.authoring.insights.proposals import Proposal, Proposer
from handrail.authoring.insights.summary import summarise
from handrail.authoring.trials.dry_run import dry_run
from handrail.authoring.trials.sandbox import borrowed
from handrail.executor.interface import Executor
from handrail.feedback.formats import Counts, Report, RoutineCounts
from handrail.packs.reader import read_pack
from handrail.research.public_sets.clinc import read_clinc
from handrail.settings import Settings

SENT = 60
"""Of each intent's requests, how many are tried before the proposals."""


def simulate_desks(folder: Path, desks: int) -> None:
    """Each has used twelve routines, and sent two reports."""
    chance = random.Random(1)
    for desk in range(desks):
        version = chance.choice(["1.0", "1.1"])
        used = [
            RoutineCounts(
                pack="acme", version=version, routine=f"routine-{at}", started=9, finished=6, declined=2
            )
            for at in chance.sample(range(40), 12)
        ]
        used[0] = used[0].model_copy(update={"asked_again": {"start": 1}, "failed_writes": {"hr.submit": 1}})
        counts = Counts(month="2027-03", packs={"acme": version}, routines=used)
        (folder / f"counts-{desk:016x}-2027-03.json").write_text(counts.model_dump_json(indent=1))
        for number in range(2):
            report = Report(kind="wanted", month="2027-03", request=f"I need form {chance.randrange(900)}")
            (folder / f"report-{desk:015x}{number}.json").write_text(report.model_dump_json(indent=1))


def scale() -> None:
    for desks in (2000, 20000):
        with tempfile.TemporaryDirectory() as folder:
            simulate_desks(Path(folder), desks)
            started = time.perf_counter()
            summarise(Path(folder)).as_data()
            print(f"{desks} desks: {time.perf_counter() - started:.2f} s")


def routed(files: dict[str, bytes], texts: list[str], executor: Executor) -> list[str]:
    """The routine that each starts, or nothing where it is declined or asked about."""
    with dry_run(files, [], lambda _: None, borrowed(executor), Settings(locale="en_US")) as rehearsal:
        routes = map(rehearsal.session.route, texts)
        return [each.routines[0] if each.decision == "run" else "" for each in routes]


def loop(folder: Path, executor: Executor, seed: int) -> None:
    clinc, chance = read_clinc(folder), random.Random(seed)
    files = {"pack.yaml": b"{format: 1, id: thin, name: Thin, version: 1}"}
    sent = []
    for intent, texts in clinc.training.items():
        example, *others = chance.sample(texts, SENT + 1)
        routine = {
            "id": intent,
            "name": intent.replace("_", " "),
            "examples": [example],
            "steps": [{"reply": "."}],
        }
        files[f"routines/{intent}.json"] = json.dumps(routine).encode()
        sent += [(text, intent) for text in others]
    failed = [
        Report(kind="wrong" if ran else "wanted", month="2027-03", request=text, routine=ran, meant=intent)
        for (text, intent), ran in zip(sent, routed(files, [text for text, _ in sent], executor), strict=True)
        if ran != intent
    ]
    meant, embed = dict(sent), embedder_for(failed, executor)
    proposer = Proposer(list(read_pack(files)[0].routines.values()), embed)
    unnamed = [each.model_copy(update={"meant": ""}) for each in failed]
    named, blind = ([proposer.propose(each) for each in grouped(told, embed)] for told in (failed, unnamed))
    print(
        f"{len(failed)} reports in {len(blind)} groups; {sum(bool(e.rivals) for e in blind)} leave a choice"
    )

    def reviewed(proposal: Proposal) -> Proposal:
        """The admin picks the routine that most of the group means, and deletes the other lines."""
        intent = commonest(meant[text] for text in proposal.texts)
        return Proposal("example", tuple(text for text in proposal.texts if meant[text] == intent), intent)

    def accepting(proposals: Iterable[Proposal]) -> dict[str, bytes]:
        pack = files
        for each in (each for each in proposals if each.kind == "example" and not each.rivals):
            pack = applied(pack, edits_for(replace(each, texts=each.texts[:MOST_EXAMPLES]), pack).change)
        return pack

    packs = {
        "before": files,
        "reports name what was wanted, accepted unread": accepting(named),
        "they don't, reviewed": accepting(map(reviewed, blind)),
        "they don't, accepted unread": accepting(blind),
    }
    fresh = [(text, intent) for text, intent in clinc.messages if intent]
    for name, pack in packs.items():
        pairs = list(zip(routed(pack, [text for text, _ in fresh], executor), fresh, strict=True))
        missed, wrong = (
            sum(ran not in (intent, *spared) for ran, (_, intent) in pairs) for spared in ((), ("",))
        )
        print(f"{name}: {missed} of {len(fresh)} fresh requests fail, {wrong} by starting another routine")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["scale", "loop"])
    parser.add_argument("clinc", type=Path, nargs="?")
    parser.add_argument("--model", default="handrail-reader")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.what == "scale":
        return scale()
    with closing(wiring.local_executor(Settings(model=options.model), threading.Event(), print)) as executor:
        return loop(options.clinc, executor, options.seed)


if __name__ == "__main__":
    main()
