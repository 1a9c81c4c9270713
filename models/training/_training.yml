models:
  - name: training_examples
    description: One row per labelled sentence and task.

  - name: field_versions
    description: One row per field of the user's own, with the version trained for it.
    columns:
      - name: field
        data_tests: [unique, not_null]

  - name: models_in_use
    description: One row per model of each version that labels the input.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, model]}

  - name: model_parts
    description: One row per feature, tree node or remembered example that a trace can cite.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, model, part]}

  - name: perceptron_weight_rows
    description: One row per field and label, with lists of features and weights.

  - name: perceptron_weights
    description: One row per feature, field and label with a weight.

  - name: igtree_nodes
    description: One row per node of each field's tree.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, field, node]}

  - name: memory_examples
    description: One row per remembered example.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, sentence_id]}

  - name: memory_options
    description: One row per memory model and field, with the options that won.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, model, field]}

  - name: fold_runs
    description: One row per task, fold and model.
    data_tests:
      - unique_together:
          arguments: {columns: [model_version, model]}

  - name: fold_predictions
    description: One row per silver sentence, model and field, predicted out of fold.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, model, field]}

  - name: fold_traces
    description: One row per out-of-fold prediction, with its explanation.

  - name: unseen_predictions
    description: One row per model, field and silver sentence that the current version never learned from.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, model, field]}

  - name: scored_predictions
    description: One row per test, model, field and sentence, with the silver's label.
    data_tests:
      - unique_together:
          arguments: {columns: [test, model, field, sentence_id]}

  - name: confusion
    description: One row per test, model, field, silver label and predicted label.

  - name: label_scores
    description: One row per test, model, field and silver label.

  - name: evaluation
    description: One row per test, model and field. Scores are shares from 0 to 1.
    data_tests:
      - unique_together:
          arguments: {columns: [test, model, field]}
    columns:
      - name: test
        description: "`split` (80/20), `cross_validation` and `shuffled` train on the silver at hand. `held_out`, `gum` and tests named after a file score the current version."
      - name: majority_accuracy
        description: "The accuracy of always giving the test's commonest label."
      - name: chance_accuracy
        description: "The accuracy of guessing in the test's proportions."
      - name: calibration_error
        description: "Expected calibration error over ten bins of confidence."

  - name: agreement_summary
    description: One row per field, set of models and member of the set.
    data_tests:
      - unique_together:
          arguments: {columns: [field, models, model]}

  - name: memory_verdict
    description: One row per field, with whether memory earns its place beside the perceptron.
    columns:
      - name: field
        data_tests: [unique, not_null]

  - name: suspect_labels
    description: One row per silver label that the perceptron disputes out of fold.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, field]}
