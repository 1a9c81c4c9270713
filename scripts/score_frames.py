"""Score frames, links and answers against labelled data, beside a naive baseline."""

import argparse
import json
import tempfile
from pathlib import Path

from prag.cli import run_script
from prag.database import connect, run_dbt
from prag.frames.scoring.propositions import Propositions, read_propositions
from prag.frames.scoring.stories import Stories, read_stories


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--propositions", type=Path, metavar="FILE", help="Universal Propositions 1.0 CoNLL-U")
    arguments.add_argument("--stories", type=Path, metavar="FOLDER", help="such as tests/frames/stories/dev")
    options = arguments.parse_args()
    tests: dict[Path, Propositions | Stories] = {}
    if options.propositions:
        tests[options.propositions] = read_propositions(options.propositions)
    if options.stories:
        tests[options.stories] = read_stories(options.stories)
    if not tests:
        arguments.error("name at least one set of labelled data")

    # The models run on a scratch database, so that the user's results stand.
    with tempfile.TemporaryDirectory() as folder:
        database, texts = Path(folder, "scores.duckdb"), Path(folder, "texts.jsonl")
        for source, test in tests.items():
            texts.write_text("".join(json.dumps(row) + "\n" for row in test.rows()), encoding="utf-8")
            variables = {"texts": str(texts), "one_sentence_per_row": test.one_sentence_per_row}
            run_dbt("run", "--select", "+frames", "+frame_links", variables=variables, database=database)
            with connect(database) as connection:
                print(f"{source}\n     F1  baseline   count")
                for score in test.scores(connection):
                    print(f"  {score.prag:5.1f}  {score.baseline:8.1f}  {score.count:6}  {score.measure}", flush=True)


if __name__ == "__main__":
    run_script(main)
