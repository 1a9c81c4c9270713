models:
  - name: story_sentences
    description: One row per sentence of the input, numbered across documents, with the story that it belongs to.
    columns:
      - name: sentence_number
        data_tests: [unique, not_null]

  - name: mentions
    description: >
      One row per name, noun and personal pronoun of the input. Its ids and numbers order the words of this
      run, and change when the input does.
    columns:
      - name: mention_id
        data_tests: [unique, not_null]
      - name: term
        description: The name as written, or the noun's lemma. NULL for a pronoun that the walk must resolve.

  - name: speech_frames
    description: One row per quotation, with the mention that the narration around it gives as speaker.
    columns:
      - name: first_id
        description: The id of the quotation's first token.
        data_tests: [unique, not_null]
      - name: placement
        description: Where the frame stands or, failing one, where someone acts. NULL if there is neither.
        data_tests:
          - accepted_values:
              arguments:
                values: [after, inside, before, action_before, action_after, paragraph_before]

  - name: referents
    description: One row per person or thing of a story. A novel is one story; a collection has one a tale.
    columns:
      - name: referent_id
        data_tests: [unique, not_null]

  - name: readings
    description: One row per document, with the result of the walk as two lists.
    columns:
      - name: doc_number
        data_tests: [unique, not_null]

  - name: mention_referents
    description: One row per name, noun and personal pronoun. A name of several words has the position of its head.
    data_tests:
      - unique:
          arguments: {column_name: "sentence_id || ' ' || position"}
    columns:
      - name: referent
        description: A character's name or a noun's lemma, in lower case. NULL where it stays open.
      - name: partner
        description: The second of the two whom a "they" or "we" means.
      - name: rule
        data_tests: [not_null]

  - name: pronoun_referents
    description: One row per personal, possessive and reflexive pronoun; see `mention_referents`.

  - name: sentence_speakers
    description: One row per sentence that has direct speech or a value in the input's `speaker` column.
    columns:
      - name: sentence_id
        data_tests: [unique, not_null]

  - name: characters
    description: One row per character of a story, which is known by `doc_id` and `first_section`.
    columns:
      - name: name
        description: The most frequent of its names, else its noun, or `narrator`.
        data_tests: [not_null]
      - name: count_mentions
        description: Names, descriptions and pronouns that were resolved to it.

  - name: unmatched_corrections
    description: One row per row of the seed `character_corrections` that matched nothing, with the reason.

  - name: quotations
    description: One row per quotation of direct speech; `quotation_spans` describes its other columns.
    columns:
      - name: quotation_id
        data_tests: [unique, not_null]
      - name: speaker
        description: A `name` of `characters`. NULL where nobody fits.
      - name: speaker_rule
        data_tests:
          - accepted_values:
              arguments:
                values:
                  [correction, frame, frame_pronoun, frame_description, same_paragraph, action, turn_taking,
                   salience, speaker_column]
      - name: addressee_rule
        data_tests:
          - accepted_values:
              arguments:
                values: [correction, frame, reflexive, vocative, turn_taking, salience, speaker_column]
      - name: frame_position
        description: The verb of the speech frame, as a position in the sentence `frame_sentence_id`.
