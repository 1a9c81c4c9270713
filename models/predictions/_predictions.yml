models:
  - name: term_predictions
    description: One row per input sentence, field and model that reads terms.

  - name: slot_predictions
    description: One row per input sentence, field and model that reads only slots.

  - name: predictions
    description: One row per input sentence, model and field.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, model, field]}
    columns:
      - name: confidence
        description: "The calibrated probability that the label is right."
      - name: margin
        description: "The label's probability less the runner-up's, before the last step of calibration."
      - name: is_overruled
        description: "The model alone preferred another label, which would have broken a rule of `label_rules`."
      - name: evidence
        description: "The rows of `model_parts` that `traces` words."

  - name: traces
    description: One row per input sentence, model and field, with an `explanation`.

  - name: agreement
    description: One row per input sentence and field, with every vote.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, field]}

  - name: model_labels
    description: One row per input sentence, with the perceptron's labels.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]
