"""How long each OpenAPI description takes to load, and how many of its operations are usable.

python benchmarks/openapi.py FILE...
"""

import sys
import time

from handrail.tools.config import ConnectionConfig
from handrail.tools.openapi.browsing import overview_of
from handrail.tools.secrets import SystemKeyring


def main() -> None:
    for file in sys.argv[1:]:
        started = time.perf_counter()
        operations = overview_of(ConnectionConfig(openapi=file), SystemKeyring()).operations
        usable = sum(not each.problem for each in operations)
        print(f"{file}: {usable} of {len(operations)} usable, {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main()
