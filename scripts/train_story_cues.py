"""Learn which words mark a story, for documents that come with no genre."""

import argparse
import csv

import numpy as np
from prag.cli import run_script
from prag.distillation.workshop import Workshop
from prag.paths import PROJECT
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

EVIDENCE = """
with documents as (
    select doc_key, any_value(base_part) as part, any_value(is_story) as is_story, count(*) as count_sentences
    from silver inner join genres using (genre) group by doc_key
)
select * from story_evidence inner join documents using (doc_key)
qualify count(*) filter (where part = 'training') over (partition by cue) >= 25
order by doc_key, cue
"""
SCALE = 30  # shares are small numbers; this puts them where the penalty is meaningful


def main() -> None:
    workshop, _ = Workshop.from_command_line(argparse.ArgumentParser(description=__doc__))
    workshop.build("+story_evidence", "+silver")
    rows = {name: np.array(column) for name, column in workshop.query(EVIDENCE).to_pydict().items()}
    _, firsts, documents = np.unique(rows["doc_key"], return_index=True, return_inverse=True)
    cues, columns = np.unique(rows["cue"], return_inverse=True)
    shares = csr_matrix((rows["share"] * SCALE, (documents, columns)))
    is_story, sizes, is_training = (
        rows["is_story"][firsts],
        rows["count_sentences"][firsts],
        rows["part"][firsts] == "training",
    )
    model = LogisticRegression(C=1.0, max_iter=1000)
    model.fit(shares[is_training], is_story[is_training], sample_weight=sizes[is_training])
    is_right = model.predict(shares[~is_training]) == is_story[~is_training]
    print(f"right for {np.average(is_right, weights=sizes[~is_training]):.1%} of the sentences of unseen documents")
    weights = [("(BIAS)", model.intercept_[0]), *zip(cues.tolist(), model.coef_[0] * SCALE, strict=True)]
    with (PROJECT / "seeds/features/story_cues.csv").open("w", encoding="utf-8", newline="") as file:
        strong = [
            (cue, round(weight, 1)) for cue, weight in sorted(weights, key=lambda pair: -pair[1]) if abs(weight) >= 1
        ]
        csv.writer(file, lineterminator="\n").writerows([("cue", "weight"), *strong])


if __name__ == "__main__":
    run_script(main)
