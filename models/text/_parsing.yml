models:
  - name: parsed_texts
    description: One row per distinct sentence text, with the parser's tokens. It is the cache of parses.
    columns:
      - name: text
        data_tests: [unique, not_null]

  - name: parsed_tokens
    description: One row per token of input and silver, before the repair rules.
    data_tests:
      - unique_together:
          arguments: {columns: [sentence_id, position]}
    columns:
      - name: head
        description: "The position of the head, or 0 for the root."
      - name: start_offset
        description: "Characters from 0 into the sentence's text."
      - name: quotation
        description: "The number of the quotation that the word is spoken in, or NULL."

  - name: story_evidence
    description: One row per document and cue, with the cue's share of its tokens.

  - name: corpus_documents
    description: One row per document of input and silver, with whether it is a story.
    columns:
      - name: doc_key
        data_tests: [unique, not_null]
