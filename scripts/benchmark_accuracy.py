"""Score the classifiers on public test sets, beside TF-IDF with a linear SVM."""

import argparse
from pathlib import Path

from prag.benchmarks.accuracy import score_base, score_dialogue_acts
from prag.cli import run_script
from prag.paths import PROJECT

DIALOGUE_ACTS = {"mrda": "basic", "swda": "act"}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path, help="the folder that holds data/ and silver/")
    arguments.add_argument("--only", nargs="+", choices=["base", *DIALOGUE_ACTS], default=["base", *DIALOGUE_ACTS])
    arguments.add_argument("--work", type=Path, default=PROJECT / "build" / "accuracy", help="where to keep parses")
    options = arguments.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    corpora, work = options.corpora.resolve(), options.work.resolve()
    for name in options.only:
        if name == "base":
            score_base(corpora, work)
        else:
            score_dialogue_acts(corpora, work, name, DIALOGUE_ACTS[name])


if __name__ == "__main__":
    run_script(main)
