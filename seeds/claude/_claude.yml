seeds:
  - name: prices
    description: >
      One row per Claude model: US dollars a million tokens of each kind, and the share of that which the Message
      Batches API charges. A model with no row cannot be used.
    config:
      column_types:
        input: double
        cache_write_5m: double
        cache_write_1h: double
        cache_read: double
        output: double
        batch_share: double
    columns:
      - name: model
        data_tests: [unique, not_null]

  - name: review_weights
    description: One row per field, with what a wrong label in it counts for in `review_queue`. Any other field counts 1.
    config:
      column_types: {weight: double}
    columns:
      - name: field
        data_tests: [unique, not_null]
