"""One file per model; `prag.classifiers.interface.classifier_types` finds them."""
