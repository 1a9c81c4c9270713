models:
  - name: rules
    description: >
      One row per rule, shipped or induced by the user, with its English `sentence`, its SQL `predicate`, the words
      that it `fixed` and left `broken` in training, and `examples`. Only rules with `is_accepted` are applied.
    columns:
      - name: rule_id
        data_tests: [unique, not_null]
      - name: new_head
        description: The place that the word is attached to; `head` in a rule that only relabels.
        data_tests:
          - relationships:
              arguments: {to: ref('rule_places'), field: place}
      - name: genre
        description: Where the rule applies. `story` is every story, and NULL is everywhere.
      - name: is_general
        description: Whether it passed the check on another domain's dev set.

  - name: rule_evaluation
    description: One row per rule set, scope and test file, with LAS in percent and a paired test over sentences.
    data_tests:
      - unique:
          name: unique_rule_evaluation_key
          arguments: {column_name: "(rule_set, scope, corpus)"}

  - name: token_repairs
    description: One row per token of input and silver that a rule changed. The rules are compiled into its SQL.
    data_tests:
      - unique:
          name: unique_token_repairs_key
          arguments: {column_name: "(sentence_id, position)"}
    columns:
      - name: rule_id
        data_tests:
          - relationships:
              arguments: {to: ref('rules'), field: rule_id}

  - name: corpus_tokens
    description: One row per token of input and silver, with the accepted rules applied.
    data_tests:
      - unique:
          name: unique_corpus_tokens_key
          arguments: {column_name: "(sentence_id, position)"}

  - name: tokens
    description: One row per token of the input, with its Universal Dependencies tags and arc.
    columns:
      - name: head
        description: The position of its head; 0 for the root.
      - name: rule_id
        description: The last rule that changed its head or label, if any. `parsed_tokens` has the parser's own.

  - name: token_atoms
    description: One row per token of the input, with the properties of the word at each place as a struct.
