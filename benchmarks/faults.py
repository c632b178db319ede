"""Errands of three writes, with server faults, and kills at random moments. Linux only.

python benchmarks/faults.py [--rounds 2000] [--first 1]
"""

import argparse
import gc
import json
import os
import random
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from handrail.memory import procedures
from handrail.store.audit import AuditLog
from support import fault_rounds
from support.crashes import in_a_process
from support.office import Office
from support.scripted import NoIndex

MOST_KILLS = 3
SETTLE_SECONDS = 0.02


def live(server: Path, number: int, kill_after: float | None) -> None:
    user = fault_rounds.User(server)
    if kill_after is not None:
        threading.Timer(kill_after, os.kill, (os.getpid(), signal.SIGKILL)).start()
    user.session.start("last" if user.history() else None)
    user.finish(number)
    AuditLog(user.session._database).verify()
    (server / "verdict.json").write_text(json.dumps(fault_rounds.judge(server, number, user.history())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--first", type=int, default=1, help="the first round's seed")
    options = parser.parse_args()
    procedures.ProcedureMemory = NoIndex
    tally, faults = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        os.environ["HANDRAIL_HOME"] = str(home)
        office = Office(home)
        fault_rounds.set_up(office)
        untouched = shutil.copytree(home, Path(folder, "untouched"))
        rehearsal = fault_rounds.User(office.server)  # loads everything that the forks will need
        with rehearsal.session:
            rehearsal.session.start()
            rehearsal.finish(0)
        gc.disable()  # a collection would make each fork copy every page
        usual = 0.5
        for number in range(options.first, options.first + options.rounds):
            shutil.rmtree(home)
            shutil.copytree(untouched, home)
            fault_rounds.begin_round(office.server)
            chance = random.Random(-number)
            for life in range(MOST_KILLS + 1):
                started, kill_after = (
                    time.monotonic(),
                    chance.uniform(0, usual) if life < MOST_KILLS else None,
                )
                ending = in_a_process(live, office.server, number, kill_after)
                if ending != -signal.SIGKILL:
                    break
                tally["kills"] += 1
                time.sleep(SETTLE_SECONDS)  # its server ends with it
            if life == 0:
                usual = 0.9 * usual + 0.1 * 1.5 * (time.monotonic() - started)
            outcome, found = (
                ("crashed", ["crashed"])
                if ending
                else json.loads((office.server / "verdict.json").read_text())
            )
            tally[outcome] += 1
            tally["writes that arrived"] += len((office.server / "truth.jsonl").read_text().splitlines())
            faults.update(found)
            if found:
                print(f"round {number}: {', '.join(found)}", flush=True)
    print(f"{options.rounds} rounds: {dict(tally)}\nfaults: {dict(faults) or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
