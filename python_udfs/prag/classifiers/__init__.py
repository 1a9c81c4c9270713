"""The transparent classifiers: training, prediction and cross-validation."""
