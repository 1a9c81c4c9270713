"""The teacher: an open encoder fine-tuned to label every sentence of a passage in one pass.

Reading whole passages gives each sentence its context at no extra cost. Needs torch and transformers.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

Row = dict[str, Any]  # doc_id, genre, paragraph, text, and a value for each field when training

WINDOW_TOKENS = 224
SENTENCE_TOKENS = 96
BATCH_TOKENS = 900
FROZEN_SHARE = 1 / 3  # the lowest layers hardly change, and skipping their gradients saves a quarter of the time
FIELD_WEIGHTS = {"act": 2.0}


@dataclass
class Window:
    tokens: list[int]
    spans: list[tuple[int, int, int]]  # row, first token, end token


class Teacher(torch.nn.Module):
    def __init__(self, encoder: str, labels: dict[str, list[str]]) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.labels = labels
        self.tokenizer = AutoTokenizer.from_pretrained(encoder)
        self.encoder = AutoModel.from_pretrained(encoder, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
        self.head = torch.nn.Linear(2 * self.encoder.config.hidden_size, sum(map(len, labels.values())))

    def fit(self, rows: list[Row], epochs: int, rate: float, after_epoch: Callable[[int], None]) -> None:
        layers = self.encoder.encoder.layer
        for module in [self.encoder.embeddings, *layers[: int(len(layers) * FROZEN_SHARE)]]:
            module.requires_grad_(False)
        trained = [parameter for parameter in self.encoder.parameters() if parameter.requires_grad]
        groups = [{"params": trained}, {"params": self.head.parameters(), "lr": 10 * rate}]
        optimizer = torch.optim.AdamW(groups, lr=rate, betas=(0.9, 0.98), fused=True)
        targets = torch.tensor([[values.index(row[name]) for name, values in self.labels.items()] for row in rows])
        windows, random = list(self._windows(rows)), Random(0)
        plan = [_batches(windows, random) for _ in range(epochs)]
        steps = sum(map(len, plan))
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / (0.05 * steps), 1 - step / steps)
        )
        mean_batch_rows = len(rows) * epochs / steps
        for epoch, batches in enumerate(plan, start=1):
            self.train()
            for batch in batches:
                indices, logits = self._logits(batch)
                losses = [
                    FIELD_WEIGHTS.get(name, 1.0) * torch.nn.functional.cross_entropy(scores, gold, reduction="sum")
                    for name, scores, gold in zip(self.labels, logits, targets[indices].T, strict=True)
                ]
                (torch.stack(losses).sum() / mean_batch_rows).backward()
                torch.nn.utils.clip_grad_norm_(self.parameters(), 5.0)
                optimizer.step()
                schedule.step()
                optimizer.zero_grad()
            after_epoch(epoch)

    def halve_precision(self) -> None:
        """For labelling: the weights are then not converted anew for each batch."""
        self.encoder.to(torch.bfloat16)

    def probabilities(self, rows: list[Row]) -> dict[str, np.ndarray]:
        """For each field, a row of class probabilities per sentence."""
        self.eval()
        found = {name: np.zeros((len(rows), len(values)), np.float32) for name, values in self.labels.items()}
        with torch.inference_mode():
            for batch in _batches(list(self._windows(rows)), Random(0)):
                indices, logits = self._logits(batch)
                for name, scores in zip(self.labels, logits, strict=True):
                    found[name][indices] = scores.softmax(-1).numpy()
        return found

    def _windows(self, rows: list[Row]) -> Iterator[Window]:
        pieces = self.tokenizer([" " + row["text"] for row in rows], add_special_tokens=False)["input_ids"]
        new_paragraph, same_paragraph = self.tokenizer.sep_token_id, self.tokenizer.cls_token_id
        for (_, genre), members in groupby(range(len(rows)), lambda i: (rows[i]["doc_id"], rows[i]["genre"])):
            opening = self.tokenizer(genre)["input_ids"][:-1]
            window, paragraph = Window(list(opening), []), None
            previous: list[int] = []
            for index in members:
                sentence = pieces[index]
                if len(sentence) > SENTENCE_TOKENS:
                    sentence = sentence[: SENTENCE_TOKENS - 24] + sentence[-24:]
                sentence = [same_paragraph if rows[index]["paragraph"] == paragraph else new_paragraph, *sentence]
                if len(window.tokens) + len(sentence) > WINDOW_TOKENS:
                    yield window
                    window = Window(opening + previous[:32], [])
                window.spans.append((index, len(window.tokens), len(window.tokens) + len(sentence)))
                window.tokens += sentence
                previous, paragraph = sentence, rows[index]["paragraph"]
            yield window

    def _logits(self, batch: list[Window]) -> tuple[list[int], tuple[torch.Tensor, ...]]:
        # Few distinct shapes keep the matrix library's kernel cache warm.
        width = -(-max(len(window.tokens) for window in batch) // 4) * 4
        padding = self.tokenizer.pad_token_id
        tokens = torch.tensor([window.tokens + [padding] * (width - len(window.tokens)) for window in batch])
        spans = [
            (row, at * width + start, at * width + end) for at, w in enumerate(batch) for row, start, end in w.spans
        ]
        means = torch.zeros(len(spans), tokens.numel())
        for at, (_, start, end) in enumerate(spans):
            means[at, start:end] = 1 / (end - start)
        with torch.autocast("cpu", dtype=torch.bfloat16):
            states = self.encoder(tokens, attention_mask=tokens != padding).last_hidden_state
        states = states.flatten(0, 1).float()
        pooled = torch.cat([means @ states, states[[start for _, start, _ in spans]]], dim=1)
        return [row for row, _, _ in spans], self.head(pooled).split([len(v) for v in self.labels.values()], dim=1)


def _batches(windows: list[Window], random: Random) -> list[list[Window]]:
    """Windows of like length together, so that little is padding."""
    batches: list[list[Window]] = [[]]
    for window in sorted(windows, key=lambda window: len(window.tokens) + 3 * random.random()):
        if (len(batches[-1]) + 1) * len(window.tokens) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(window)
    random.shuffle(batches)
    return batches
