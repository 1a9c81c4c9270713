models:
  - name: spoken_words
    description: One row per token that the labels describe.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, position]}

  - name: main_clauses
    description: One row per root or dependent of the root, within a sentence's spoken words.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, position]}

  - name: cue_matches
    description: One row per match of the cue lexicon.

  - name: frame_manners
    description: One row per sentence that frames its speech.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]

  - name: corpus_features
    description: One row per sentence of input and silver, with a column per slot.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]

  - name: features
    description: One row per input sentence, with a column per slot. docs/classifiers.md lists them.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]

  - name: corpus_examples
    description: One row per sentence of input and silver, with its slots and terms as lists of `name=value`.

  - name: silver_examples
    description: One row per silver sentence, with its slots, terms and labels.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]
