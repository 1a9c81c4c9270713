"""Score sentence splitting and quote tracking, or time them."""

import argparse
import time
from pathlib import Path

from prag.cli import run_script
from prag.errors import PragError
from prag.text.reading import read_texts
from prag.text.scoring import PDNC_TUNING, litbank_documents, pdnc_documents, score_quotations, score_silver
from prag.text.splitting import Row, split_document


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--silver", type=Path, nargs="+", default=[], help="labelled files with a voice column")
    arguments.add_argument("--litbank", type=Path, help="folder with quotes.tsv and sentences.tsv.gz")
    arguments.add_argument("--pdnc", type=Path, help="folder with one folder per novel")
    arguments.add_argument("--time", metavar="TEXTS", help="time the splitting of these files or rows")
    options = arguments.parse_args()
    if not (options.silver or options.litbank or options.pdnc or options.time):
        arguments.error("name something to score or time")

    for path in options.silver:
        for name, score in score_silver(path).items():
            print(f"{path.name}, {name}: {score}")
    if options.litbank:
        documents = list(litbank_documents(options.litbank))
        print(f"LitBank, tuning half: {score_quotations(documents[: len(documents) // 2])}")
        print(f"LitBank, test half: {score_quotations(documents[len(documents) // 2 :])}")
    if options.pdnc:
        novels = list(pdnc_documents(options.pdnc))
        if not novels:
            raise PragError(f"{options.pdnc}: no folder in it holds a novel_text.txt.")
        print(f"PDNC, tuning novels: {score_quotations(novel for novel in novels if novel[0] in PDNC_TUNING)}")
        print(f"PDNC, test novels: {score_quotations(novel for novel in novels if novel[0] not in PDNC_TUNING)}")
    if options.time:
        rows = read_texts(options.time).to_pylist()
        started = time.process_time()
        count = sum(len(split_document([Row(row["text"])], row["layout"])) for row in rows)
        print(f"{count:,} sentences in {time.process_time() - started:.2f} s of CPU")


if __name__ == "__main__":
    run_script(main)
