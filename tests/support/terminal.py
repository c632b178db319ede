"""The real `handrail` command, in a process of its own."""

import json
import os
import subprocess
import sys

from support.office import Turn

HANDRAIL = [sys.executable, "-m", "handrail"]


class Chat(subprocess.Popen):
    """`handrail chat --json`. Every line that it writes must be JSON."""

    def __init__(self, home, *options, before=(), cwd=None):
        command, pipe = [*before, *HANDRAIL, "chat", "--json", *options], subprocess.PIPE
        environment = {**os.environ, "HANDRAIL_HOME": str(home)}
        super().__init__(command, stdin=pipe, stdout=pipe, encoding="utf-8", cwd=cwd, env=environment)

    def turn(self):
        turn = Turn()
        while not turn or turn[-1]["type"] != "waiting":
            turn.append(json.loads(self.stdout.readline()))
        return turn

    def say(self, message):
        print(message, file=self.stdin, flush=True)
        return self.turn()
