"""Runs the trained pipeline on sentences and returns Arrow columns."""

from collections import deque
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import spacy
from spacy.attrs import DEP, HEAD, IDX, LENGTH, MORPH, ORTH, POS, SENT_START
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import compile_infix_regex
from spacy.vectors import Vectors
from thinc.api import NumpyOps

from prag.parsing.conllu import Word
from prag.parsing.lemmatizer import Lemmatizer
from prag.parsing.udfs import PARSER

LONGEST_TEXT = 5000  # characters; the rest of an unsplit row gets no tokens
BATCH_SENTENCES = 32  # small enough to stay in the processor's cache
# Print runs words, dashes and quotation marks together.
EXTRA_INFIXES = (r"--+|[—―]", r"[“”‘]|_(?=\W)", r"(?<=[a-z])[!?;](?=\W)", r"(?<=[-—])[\"'_]|[\"'’_,.](?=--|—)")
KNOWN_WORDS = 200_000
TAGS = pa.struct([(name, pa.string()) for name in ("word", "lemma", "upos", "feats")])
LEMMAS = "lemmas.json"


class Parser:
    def __init__(self, nlp: Language, lemmatizer: Lemmatizer) -> None:
        nlp.tokenizer.infix_finditer = compile_infix_regex([*EXTRA_INFIXES, *nlp.Defaults.infixes]).finditer
        nlp.tokenizer.add_special_case("I.", [{"ORTH": "I"}, {"ORTH": "."}])  # "said I." ends in no initial
        # spaCy does not save which attribute keys the vectors.
        vectors = nlp.vocab.vectors
        nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=vectors.data, attr="NORM", name=vectors.name)
        nlp.vocab.vectors.key2row.update(vectors.key2row)
        # NumPy's matrix products take half the time of spaCy's own.
        for layer in [layer for _, pipe in nlp.pipeline for layer in pipe.model.walk()]:
            layer.ops = NumpyOps(use_blis=False)
        self.nlp = nlp
        self.lemmatizer = lemmatizer
        self._describe = lru_cache(KNOWN_WORDS)(self._strings)

    def parse(self, texts: list[str]) -> pa.ListArray:
        """For each text, a list of structs: word, lemma, upos, feats, head, deprel and offsets."""
        docs = [self._without_italics(self.nlp.make_doc(text[:LONGEST_TEXT])) for text in texts]
        return self._annotate(docs)

    def parse_words(self, sentences: list[list[str]]) -> list[list[Word]]:
        """Parses sentences that are already split into words, as a treebank's are."""
        parsed = self._annotate([Doc(self.nlp.vocab, words=words) for words in sentences])
        columns = parsed.values.flatten()[: len(Word._fields)]
        words = [Word(*row) for row in zip(*(column.to_pylist() for column in columns), strict=True)]
        offsets = parsed.offsets.to_pylist()
        return [words[start:end] for start, end in pairwise(offsets)]

    def _without_italics(self, doc: Doc) -> Doc:
        """Plain-text books mark italics with underscores, which are no words."""
        kept = [token for token in doc if token.text != "_"] if "_" in doc.text else ()
        if not kept or len(kept) == len(doc):
            return doc
        plain = Doc(doc.vocab, words=[token.text for token in kept])
        plain.user_data["offsets"] = [token.idx for token in kept]
        return plain

    def _annotate(self, docs: list[Doc]) -> pa.ListArray:
        for doc in docs:
            starts = np.full(len(doc), -1, np.int64)
            starts[:1] = 1
            doc.from_array([SENT_START], starts.view(np.uint64))
        blocks = [np.empty((0, 7), np.uint64)]
        # The parser steps through a batch until its longest sentence ends, so like lengths go together.
        deque(self.nlp.pipe(sorted(docs, key=len), batch_size=BATCH_SENTENCES), maxlen=0)
        for doc in docs:
            blocks.append(doc.to_array([ORTH, POS, MORPH, DEP, HEAD, IDX, LENGTH]).reshape(-1, 7))
            if "offsets" in doc.user_data:
                blocks[-1][:, 5] = doc.user_data["offsets"]
        table = np.concatenate(blocks)
        lengths = np.array([len(doc) for doc in docs], np.int64)
        offsets = np.concatenate([[0], lengths.cumsum()])
        steps, starts, sizes = table[:, 4:].view(np.int64).T
        columns = self._tags(table[:, :3]) | self._arcs(table[:, 3], steps, offsets)
        columns |= {"start_offset": pa.array(starts, pa.int32()), "end_offset": pa.array(starts + sizes, pa.int32())}
        return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(columns.values(), list(columns)))

    def _tags(self, keys: np.ndarray) -> dict[str, pa.Array]:
        _, firsts, inverse = np.unique(keys[:, 0] * 31 + keys[:, 1] + keys[:, 2] * 7, True, True)
        kinds = pa.array([self._describe(*key) for key in keys[firsts].tolist()], TAGS).take(inverse)
        return dict(zip(TAGS.names, kinds.flatten(), strict=True))

    def _strings(self, *keys: int) -> tuple[str, str, str, str]:
        word, upos, feats = (self.nlp.vocab.strings[key] for key in keys)
        return word, self.lemmatizer.lemma(word, upos, feats), upos, feats.strip("_")

    def _arcs(self, keys: np.ndarray, steps: np.ndarray, offsets: np.ndarray) -> dict[str, pa.Array]:
        """Heads from 1. spaCy may leave several roots: later ones join the first, as parataxis."""
        sentences = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
        positions = np.arange(len(steps)) - offsets[sentences] + 1
        distinct, codes = np.unique(keys, return_inverse=True)
        labels = [self.nlp.vocab.strings[key] for key in distinct.tolist()] + ["root", "parataxis"]
        heads = positions + steps
        roots = np.flatnonzero(steps == 0)
        _, firsts, owners = np.unique(sentences[roots], True, True)
        main_roots = roots[firsts][owners]
        heads[roots] = np.where(roots == main_roots, 0, positions[main_roots])
        codes[roots] = len(distinct) + (roots != main_roots)
        return {"head": pa.array(heads, pa.int32()), "deprel": pa.array(labels, pa.string()).take(codes)}


@cache
def load_parser(folder: Path = PARSER) -> Parser:
    return Parser(spacy.load(folder), Lemmatizer.load(folder / LEMMAS))
