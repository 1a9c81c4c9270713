seeds:
  - name: rule_places
    description: >
      One row per place: a word that a rule can ask about, or attach its word to. `word_properties` gives its
      position as `<place>_position`. Any rule may ask about a context place; only a rule that goes there, about another.
    columns:
      - name: place
        data_tests: [unique, not_null]

  - name: rule_atoms
    description: >
      One row per column of `word_properties` that rules may test, with its group and its English. Earlier rows win
      ties. A boolean has a negative atom only if it has a `phrase_if_false`.
    columns:
      - name: property
        data_tests: [unique, not_null]
      - name: places
        description: Context places, `new` for the place that the rule attaches to, or `all`.

  - name: shipped_rules
    description: One row per shipped rule, written by `prag induce --ship`. Delete a row to stop its rule.

  - name: fixed_phrases
    description: One row per pair of words that can act as one function word, which UD labels `fixed`. Model-written.
    data_tests:
      - unique:
          name: unique_fixed_phrases_pair
          arguments: {column_name: "(first_word, second_word)"}
