"""Fine-tune the teacher on the silver and cache its labels for public text (needs torch and transformers)."""

import argparse

import numpy as np
from prag.cli import run_script
from prag.distillation.cache import save_labels
from prag.distillation.workshop import Workshop

SILVER = """
select doc_id, genre, paragraph, text, base_part, form, act, indirect::text as indirect, hedge::text as hedge,
    polarity, voice
from silver order by source, doc_id, position
"""


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--encoder", default="FacebookAI/roberta-base", help="a Hugging Face name or a folder")
    arguments.add_argument("--epochs", type=int, default=3)
    arguments.add_argument("--rate", type=float, default=7e-5)
    workshop, options = Workshop.from_command_line(arguments)
    from prag.distillation.teacher import Teacher  # torch is no part of prag's install

    passages, silver = workshop.passages(), workshop.query(SILVER)
    classes = {field: sorted(silver[field].unique().to_pylist()) for field in silver.column_names[5:]}
    training, tuning = ([r for r in silver.to_pylist() if r["base_part"] == part] for part in ("training", "tuning"))
    teacher = Teacher(options.encoder, classes)

    def report(epoch: int) -> None:
        for field, shares in teacher.probabilities(tuning).items():
            is_right = np.array(classes[field])[shares.argmax(axis=1)] == [row[field] for row in tuning]
            print(f"epoch {epoch}: {field} {is_right.mean():.1%} on the tuning documents", flush=True)

    teacher.fit(training, options.epochs, options.rate, report)
    teacher.halve_precision()
    save_labels(passages, classes, teacher.probabilities(passages))


if __name__ == "__main__":
    run_script(main)
