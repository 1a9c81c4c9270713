"""The start of a run: settings, seeds and input files become tables."""
