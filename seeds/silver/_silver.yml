seeds:
  - name: fields
    description: One row per field that is learned. Add a row for a field of your own.
    columns:
      - name: field
        data_tests: [unique, not_null]

  - name: label_sets
    description: One row per label of a closed set. A field with no rows here takes the labels of its examples.
    columns:
      - name: field
        data_tests:
          - relationships:
              arguments: {to: ref('fields'), field: field}

  - name: label_rules
    description: >
      One row per rule of the guidelines that ties fields together: where the first and second conditions hold,
      `then_field` has one of `then_labels`. A condition names a field or a slot; `not` turns it round.

  - name: genres
    description: One row per genre that settles whether a document is a story. For any other, that is inferred.
    config:
      column_types: {is_story: boolean}
    columns:
      - name: genre
        data_tests: [unique, not_null]

  - name: licences
    description: One row per source of training data, with what it may train.
    columns:
      - name: source
        data_tests: [unique, not_null]
      - name: level
        data_tests:
          - accepted_values:
              arguments: {values: [ship, local, measure]}

  - name: written_silver
    description: One row per sentence, model-written and model-labelled by `guidelines.md`.
