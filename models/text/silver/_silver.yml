models:
  - name: silver_candidates
    description: One row per labelled row at hand, before the gates.
    columns:
      - name: candidate_id
        data_tests: [unique, not_null]

  - name: silver_candidate_labels
    description: One row per candidate and field.
    data_tests:
      - unique_together:
          arguments: {columns: [candidate_id, field]}

  - name: silver_faults
    description: One row per candidate and gate that refuses it.

  - name: silver_rejects
    description: One row per refused row, with its file, row number and reasons.
    data_tests:
      - unique_together:
          arguments: {columns: [file, row_number]}

  - name: silver
    description: One row per labelled sentence that passed the gates, with its source, file and row.
    data_tests:
      - unique_together:
          arguments: {columns: [doc_key, position]}
    columns:
      - name: labels
        description: "Every label of the row by field, those of your own fields too."
      - name: bucket
        description: "0 to 99, from a hash of the document. Folds and splits use it."
      - name: base_part
        description: "`training`, `tuning` or `held out`: what the build of the base model does with the row."
