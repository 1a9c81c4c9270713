"""Small labelled corpora with a known truth, shaped like `silver_examples`."""

from random import Random

import pyarrow as pa
from prag.classifiers.examples import Examples

LABELS = pa.map_(pa.string(), pa.string())


def examples_of(rows):
    """Each row is (document, slots, terms, labels)."""
    columns = {
        "sentence_id": [f"{document}:{at}" for at, (document, *_) in enumerate(rows)],
        "doc_key": [str(row[0]) for row in rows],
        "doc_id": [str(row[0]) for row in rows],
        "source": ["planted"] * len(rows),
        "position": list(range(len(rows))),
        "fold": [row[0] % 5 for row in rows],
        "slots": [[f"{name}={value}" for name, value in row[1].items()] for row in rows],
        "terms": pa.array([row[2] for row in rows], pa.list_(pa.string())),
        "turn_terms": [["turn=same"]] * len(rows),
        "labels": pa.array([row[3] for row in rows], LABELS),
    }
    return Examples.from_table(pa.table(columns))


def dialogues(seed, count=60, noise=0.0):
    """The first word gives the act, except that "well" agrees after a question and asserts elsewhere."""
    random, rows = Random(seed), []
    for document in range(seed * count, (seed + 1) * count):
        act = None
        for _ in range(12):
            word = random.choice(["why", "please", "it", "well"])
            by_word = {"why": "ask", "please": "request", "it": "assert"}
            act = by_word.get(word, "agree" if act == "ask" else "assert")
            slots = {"first_word": word, "last_word": random.choice("abcdef"), "length": random.randrange(3)}
            given = random.choice(list(by_word.values())) if random.random() < noise else act
            rows.append((document, slots, [f"word={word}", f"word={random.randrange(30)}"], {"act": given}))
    return examples_of(rows)
