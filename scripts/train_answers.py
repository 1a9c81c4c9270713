"""Fit the weights by which `prag ask` guesses, on FairytaleQA's training split."""

import argparse
import csv
from pathlib import Path
from tempfile import TemporaryDirectory

from prag.cli import run_script
from prag.frames.fitting import fit_weights
from prag.frames.scoring.fairytales import read_fairytales
from prag.frames.scoring.running import framed
from prag.licences import require_licence
from prag.paths import PROJECT

WEIGHTS = PROJECT / "seeds" / "frames" / "answer_weights.csv"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("fairytales", type=Path, metavar="FOLDER", help="FairytaleQA's questions and sections")
    arguments.add_argument("--out", type=Path, default=WEIGHTS, help="default: replace the seed")
    options = arguments.parse_args()
    require_licence({"fairytaleqa": str(options.fairytales)}, "ship")
    training = read_fairytales(options.fairytales, "train")
    with TemporaryDirectory() as scratch, framed(training, Path(scratch)) as connection:
        weights = fit_weights([asked.rewards() for asked in training.asked(connection)])
    with options.out.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("feature", "weight"), *weights.items()])
    print(f"{len(weights)} weights from {len(training.questions)} questions are in {options.out}")


if __name__ == "__main__":
    run_script(main)
