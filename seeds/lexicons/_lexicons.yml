seeds:
  - name: cues
    description: One row per kind of cue and phrase, with what the phrase signals. Model-written.
    data_tests:
      - unique:
          name: unique_cues_kind_phrase
          arguments: {column_name: "(kind, phrase)"}
    columns:
      - name: kind
        data_tests:
          - accepted_values:
              arguments: {values: [act, class, evaluative, hedge, please]}
      - name: value
        description: The act, the semantic class, `pos` or `neg`, the type of hedge, or `please`.
        data_tests:
          - not_null
          - relationships:
              name: cues_name_known_acts
              arguments: {to: ref('label_sets'), field: label}
              config: {where: "kind = 'act'"}
          - accepted_values:
              arguments: {values: [pos, neg]}
              config: {where: "kind = 'evaluative'"}
      - name: phrase
        description: >
          One to four lower-case tokens as spaCy splits them, joined by spaces (`do n't worry`).
          One token matches a word or a lemma; more match words.
        data_tests: [not_null]

  - name: verb_classes
    description: One row per verb and class; a verb may have several. Model-written.
    data_tests:
      - unique:
          name: unique_verb_classes_lemma_class
          arguments: {column_name: "(lemma, class)"}
    columns:
      - name: class
        description: >
          A `speech_tag` verb (sigh, continue) reports speech only beside a quotation. An `intransitive` verb hardly
          ever takes an object, the lone subject of an `unaccusative` verb undergoes the event, and a `transfer`
          verb takes a recipient.
        data_tests:
          - accepted_values:
              arguments:
                values: [
                  aspectual, intransitive, light, linking, motion, object_control, perception, possession, raising,
                  speech, speech_tag, stative, subject_control, thought, transfer, unaccusative, weather,
                ]

  - name: noun_classes
    description: One row per common noun, with the class of its most usual sense. Model-written.
    columns:
      - name: lemma
        data_tests: [unique, not_null]
      - name: class
        data_tests:
          - relationships:
              arguments: {to: ref('noun_class_traits'), field: class}

  - name: noun_class_traits
    description: One row per noun class. Supernatural beings count as human, since they speak and act as people do.
    columns:
      - name: class
        data_tests: [unique, not_null]
      - name: animacy
        data_tests:
          - accepted_values:
              arguments: {values: [human, animal, collective, inanimate]}

  - name: verb_selections
    description: One row per verb, with the class of verbs that take the same subjects and objects. Model-written.
    columns:
      - name: lemma
        data_tests: [unique, not_null]
      - name: selection
        data_tests:
          - relationships:
              arguments: {to: ref('absurdity'), field: selection}

  - name: absurdity
    description: >
      One row per selection, role and noun class: how absurd such a noun is in that role of an active verb,
      from 0 (natural) to 4 (impossible). Model-written.
    config:
      column_types: {real: integer, tale: integer}
    data_tests:
      - unique:
          name: unique_absurdity_cell
          arguments: {column_name: "(selection, role, noun_class)"}
    columns:
      - name: role
        data_tests:
          - accepted_values:
              arguments: {values: [subject, object]}
      - name: noun_class
        data_tests:
          - relationships:
              arguments: {to: ref('noun_class_traits'), field: class}
      - name: real
        description: In the real world.
        data_tests:
          - accepted_values:
              arguments: {values: [0, 1, 2, 3, 4], quote: false}
      - name: tale
        description: In a tale, where foxes talk.
        data_tests:
          - accepted_values:
              arguments: {values: [0, 1, 2, 3, 4], quote: false}

  - name: word_lists
    description: One row per list and word; a word may be on several lists. Titles have no full stop. Model-written.
    data_tests:
      - unique:
          name: unique_word_lists_list_word
          arguments: {column_name: "(list, word)"}
    columns:
      - name: list
        data_tests:
          - accepted_values:
              arguments:
                values: [archaic_adverb, female, female_name, male, male_name, place_adverb, time_adverb, title]

  - name: event_nouns
    description: One row per noun that names an event, with its verb. Model-written.
    columns:
      - name: noun
        data_tests: [unique, not_null]
      - name: of_role
        description: The role of the noun's of-phrase, as in "the arrival of the queen" (agent).
        data_tests:
          - accepted_values:
              arguments: {values: [agent, patient]}

  - name: expressions
    description: One row per fixed expression, with its meaning in a few words. Model-written.
    columns:
      - name: expression
        description: >
          Lemmas joined by spaces (`spill the bean`), the verb first where there is one. `one's` stands for any
          possessive, and `someone` for any person, as object or as possessor (`pull someone leg`).
        data_tests: [unique, not_null]
      - name: kind
        data_tests:
          - accepted_values:
              arguments: {values: [idiom, light_verb, phrasal_verb]}
