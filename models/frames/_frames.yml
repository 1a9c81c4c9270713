models:
  - name: frames
    description: One row per predicate. Roles hold the first filler's head lemma, with names and pronouns resolved.
    columns:
      - name: frame_id
        description: The sentence's id and the position of the frame's head word.
        data_tests: [unique, not_null]
      - name: kind
        data_tests:
          - not_null
          - accepted_values:
              arguments:
                values: [event, fact, speech, thought, phrase]

  - name: frame_roles
    description: One row per frame, role and word that fills it. Offsets count characters of the sentence's text.
    columns:
      - name: frame_id
        data_tests:
          - relationships:
              arguments: {to: ref('frames'), field: frame_id}
      - name: rule
        data_tests: [not_null]

  - name: frame_links
    description: One row per link. `to_frame_id` is the cause, what comes next, or what is said.
    columns:
      - name: to_frame_id
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('frames'), field: frame_id}

  - name: frame_nodes
    description: One row per content word, with what its function words and other dependents say of it.
    columns:
      - name: word_id
        data_tests: [unique]

  - name: frame_predicates
    description: One row per frame, with its verb, kind, flags and place in the sentence's tree of clauses.

  - name: frame_fillers
    description: One row per frame, role and word, by integer keys.
