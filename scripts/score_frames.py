"""Score frames, links and answers against labelled data, beside a naive baseline."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from prag.cli import run_script
from prag.frames.scoring.fairytales import read_fairytales
from prag.frames.scoring.propositions import read_propositions
from prag.frames.scoring.running import Test, framed
from prag.frames.scoring.stories import read_stories


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--propositions", type=Path, metavar="FILE", help="Universal Propositions 1.0 CoNLL-U")
    arguments.add_argument("--stories", type=Path, metavar="FOLDER", help="such as tests/frames/stories/dev")
    arguments.add_argument("--fairytales", type=Path, metavar="FOLDER", help="FairytaleQA's questions and sections")
    arguments.add_argument("--split", default="val", help="of FairytaleQA (default: val)")
    options = arguments.parse_args()
    tests: dict[Path, Test] = {}
    if options.propositions:
        tests[options.propositions] = read_propositions(options.propositions)
    if options.stories:
        tests[options.stories] = read_stories(options.stories)
    if options.fairytales:
        tests[options.fairytales] = read_fairytales(options.fairytales, options.split)
    if not tests:
        arguments.error("name at least one set of labelled data")

    with TemporaryDirectory() as scratch:
        for source, test in tests.items():
            with framed(test, Path(scratch)) as connection:
                scores = test.scores(connection)
            print(f"{source}\n     F1  baseline   count")
            for score in scores:
                print(f"  {score.prag:5.1f}  {score.baseline:8.1f}  {score.size:6}  {score.measure}", flush=True)


if __name__ == "__main__":
    run_script(main)
