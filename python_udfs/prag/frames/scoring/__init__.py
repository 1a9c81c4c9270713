"""Scores the models on UP-EWT, labelled stories and FairytaleQA, each beside a naive baseline."""
