"""TRIBL2: follows the slots like IGTree while they match, then lets the nearest examples under that node vote."""

from prag.classifiers.neighbours import NeighbourClassifier


class Tribl2(NeighbourClassifier):
    name = "tribl2"
    fewest_matches = 200  # going on to the first mismatch, as TiMBL does, leaves too few to vote
