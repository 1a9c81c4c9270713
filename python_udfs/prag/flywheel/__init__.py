"""Turns answers and corrections into labels and into new model versions."""
