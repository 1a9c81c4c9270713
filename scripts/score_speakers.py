"""Score quotation spans, speakers and pronouns against labelled data, beside a naive baseline."""

import argparse
import tempfile
from pathlib import Path

from prag.cli import run_script
from prag.database import connect, run_dbt
from prag.errors import PragError
from prag.speakers.scoring import attributions, labelled_pronouns, score_attributions, score_pronouns, score_spans
from prag.text.files import read_string
from prag.text.scoring import PDNC_TUNING, litbank_documents, pdnc_documents


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--litbank", type=Path, metavar="FOLDER", help="with quotes.tsv and sentences.tsv.gz")
    arguments.add_argument("--pdnc", type=Path, metavar="FOLDER", help="with one folder per novel")
    arguments.add_argument("--stories", type=Path, metavar="FOLDER", help="such as tests/frames/stories/dev")
    arguments.add_argument("--part", choices=["tuning", "test"], default="tuning", help="of LitBank and PDNC")
    arguments.add_argument("--keep", type=Path, metavar="FILE", help="a scratch database, so as to parse only once")
    options = arguments.parse_args()
    if not (options.litbank or options.pdnc or options.stories):
        arguments.error("name at least one set of labelled data")

    is_tuning = options.part == "tuning"
    litbank = list(litbank_documents(options.litbank)) if options.litbank else []
    litbank = litbank[: len(litbank) // 2] if is_tuning else litbank[len(litbank) // 2 :]
    novels = list(pdnc_documents(options.pdnc)) if options.pdnc else []
    novels = [novel for novel in novels if (novel[0] in PDNC_TUNING) == is_tuning]
    stories = {path.stem: read_string(path) for path in options.stories.glob("*.txt")} if options.stories else {}
    for folder, found in [(options.litbank, litbank), (options.pdnc, novels), (options.stories, stories)]:
        if folder and not found:
            raise PragError(f"{folder}: holds no texts to score.")

    # The models run on a scratch database, so that the user's results stand.
    with tempfile.TemporaryDirectory() as scratch:
        texts, database = Path(scratch, "texts"), (options.keep or Path(scratch, "scores.duckdb")).resolve()
        texts.mkdir()
        for name, text in ({name: text for name, text, _ in litbank + novels} | stories).items():
            (texts / f"{name}.txt").write_text(text, encoding="utf-8", newline="")
        run_dbt("run", "-s", "+characters", "+pronoun_referents", variables={"texts": str(texts)}, database=database)

        with connect(database) as connection:
            for corpus, documents in [("LitBank", litbank), ("PDNC", novels)]:
                if documents:
                    score, naive = score_spans(connection, documents)
                    print(f"{corpus} {options.part}, words in quotations: {score}  baseline F1 {naive.f1:.1f}")
            quotes = {name: list(attributions(connection, name, options.pdnc / name)) for name, _, _ in novels}
            for name, some in quotes.items():
                print(f"{name}, all speakers: {score_attributions(some)['all']}")
            if quotes:
                for kind, accuracy in score_attributions([q for some in quotes.values() for q in some]).items():
                    print(f"PDNC {options.part}, {kind}: {accuracy}")
            if stories:
                for kind, accuracy in score_pronouns(list(labelled_pronouns(connection, options.stories))).items():
                    print(f"{options.stories}, {kind}: {accuracy}")


if __name__ == "__main__":
    run_script(main)
