"""Measure routing and the flywheel, with public silver replayed as Claude's answers. Sends nothing out."""

import argparse
from pathlib import Path

from prag.benchmarks.routing import STREAMS, score_flywheel, score_routing
from prag.cli import run_script
from prag.paths import PROJECT


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path, help="the folder that holds silver/")
    arguments.add_argument("--only", nargs="+", choices=["routing", *STREAMS], default=["routing", *STREAMS])
    arguments.add_argument("--work", type=Path, default=PROJECT / "build" / "routing", help="where to keep parses")
    options = arguments.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    corpora, work = options.corpora.resolve(), options.work.resolve()
    if "routing" in options.only:
        score_routing(corpora, work)
    if streams := [name for name in options.only if name in STREAMS]:
        score_flywheel(corpora, work, streams)


if __name__ == "__main__":
    run_script(main)
