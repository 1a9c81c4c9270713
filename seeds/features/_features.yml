seeds:
  - name: story_cues
    description: >
      One row per word or word class, with how far its share of a document's tokens speaks for a story.
      A logistic regression on the training silver, written by `prag train-story-cues`.
    config:
      column_types: {weight: double}
    columns:
      - name: cue
        data_tests: [unique, not_null]
