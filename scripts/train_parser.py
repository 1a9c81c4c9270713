"""Train the parser on Universal Dependencies treebanks."""

import argparse
from pathlib import Path

from prag.cli import run_script
from prag.licences import require_licence
from prag.parsing.conllu import read_conllu, treebank_source
from prag.parsing.lemmatizer import Lemmatizer
from prag.parsing.parser import LEMMAS, Parser
from prag.parsing.scoring import parser_scores
from prag.parsing.training import train_pipeline
from prag.parsing.udfs import PARSER
from spacy.language import Language


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--train", type=Path, nargs="+", required=True, help="CoNLL-U files")
    arguments.add_argument("--dev", type=Path, required=True, help="scored after each epoch")
    arguments.add_argument("--epochs", type=int, default=26)
    arguments.add_argument("--out", type=Path, default=PARSER, help="default: replace the shipped parser")
    options = arguments.parse_args()
    sources = {treebank_source(path): str(path) for path in options.train}
    require_licence(sources, "ship" if options.out.resolve() == PARSER else "measure")

    sentences = [tree.words for path in options.train for tree in read_conllu(path)]
    dev = [tree.words for tree in read_conllu(options.dev)]
    lemmatizer = Lemmatizer.train([word for words in sentences for word in words])

    def report(epoch: int, nlp: Language) -> None:
        print(f"epoch {epoch}: {parser_scores(Parser(nlp, lemmatizer), dev)}", flush=True)

    train_pipeline(sentences, options.epochs, report).to_disk(options.out)
    (options.out / "vocab" / "strings.json").write_text("[]")  # the treebanks' words, which the weights do not need
    lemmatizer.save(options.out / LEMMAS)


if __name__ == "__main__":
    run_script(main)
