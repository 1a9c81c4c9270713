"""k-NN (IB1): the examples at the k nearest distances vote."""

from prag.classifiers.neighbours import NeighbourClassifier


class Knn(NeighbourClassifier):
    name = "knn"
    fewest_matches = None
