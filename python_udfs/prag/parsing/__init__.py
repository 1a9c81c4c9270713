"""The Universal Dependencies parser: its treebanks, its training and its use."""
