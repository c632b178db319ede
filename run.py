"""Sets Handrail up if need be, then runs it.

python3 run.py [handrail arguments]
python3 run.py test [pytest arguments]
python3 run.py rebuild    (llama.cpp, for the GPU)
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is where an old Python is told so)
    sys.exit("Handrail needs Python 3.11 or later. This is Python " + sys.version.split()[0] + ".")

if __name__ == "__main__":
    from pathlib import Path

    sys.path[:0] = [str(Path(__file__).resolve().parent / name) for name in ("packaging", "app")]
    from bootstrap.launch import main

    sys.exit(main(sys.argv[1:]))
