seeds:
  - name: character_corrections
    description: >
      One row per correction, yours to edit. With `kind` alias, `text` is a name or noun that means `character`.
      With speaker or addressee, `text` is how a quotation begins. An empty `doc_id` means every document.
    config:
      column_types: {doc_id: text, kind: text, text: text, character: text}

  - name: pronouns
    description: One row per personal, possessive or reflexive pronoun.
    config:
      column_types: {person: integer, is_plural: boolean}
    columns:
      - name: word
        data_tests: [unique, not_null]

  - name: descriptions
    description: One row per noun that may stand for a character who is known by another word. Model-written.
    columns:
      - name: noun
        data_tests: [unique, not_null]
      - name: kind
        data_tests:
          - accepted_values:
              arguments: {values: [anyone, youngster, oldster, creature, parent, spouse, elder, junior, companion, other]}

  - name: nicknames
    description: One row per nickname and given name that it may be short for. Model-written.

  - name: speaker_words
    description: One row per word and short list that only the models of speakers and pronouns use. Model-written.
