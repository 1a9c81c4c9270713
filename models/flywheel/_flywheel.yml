models:
  - name: settled_labels
    description: One row per input sentence with an answer, with each field's label and who decided it.
    columns:
      - name: sentence_id
        data_tests: [unique]

  - name: stored_examples
    description: One row per sentence of a stored passage, with today's features and its labels, if any.

  - name: stored_field_examples
    description: One row per stored sentence that is labelled in a field of the user's own.

  - name: version_examples
    description: One row per sentence that `prag train` reads. `test` is set on those that it holds out.

  - name: version_history
    description: One row per version, with its held-out accuracy (a mean over the fields) and whether it is current.
    columns:
      - name: model_version
        data_tests: [unique]

  - name: version_costs
    description: One row per version that `prag route` ran with, with calls, tokens and cost a thousand input sentences.
