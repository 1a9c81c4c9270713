models:
  - name: corpus_sentences
    description: One row per sentence of the input and of the silver. Silver rows are never split.
    columns:
      - name: sentence_id
        description: A hash of the document's key, the text and which repeat of that text this is.
        data_tests: [unique, not_null]
      - name: origin
        data_tests:
          - accepted_values:
              arguments: {values: [input, silver]}
      - name: doc_key
        description: Names the document across both origins.
        data_tests: [not_null]
      - name: position
        description: From 1 in its document. Silver keeps its own positions.
        data_tests: [not_null]
      - name: genre
        description: As given on the row, else on the first row of its document that has one; lower case.
      - name: text
        description: The sentence, with each run of white space as one space.
        data_tests: [not_null]
      - name: row_number
        description: The line of the table (in Parquet, the row) that holds the sentence. NULL for a text file.
      - name: start_offset
        description: Characters from 0 into the original file or cell. `end_offset` is excluded.
      - name: quote_state
        description: >
          `none`: no direct speech. `whole`: all speech, and the quotation opens here. `framed`: speech and
          narration. `continued`: all speech, in a quotation that an earlier sentence opened.
        data_tests:
          - accepted_values:
              arguments: {values: [none, whole, framed, continued]}
      - name: speech_spans
        description: Direct speech within `text`, marks excluded; `quotation` numbers the document's quotations.
      - name: speech_sources
        description: The same spans as offsets into the original, with the style of their marks.

  - name: documents
    description: One row per document of the input.
    columns:
      - name: doc_id
        data_tests: [unique, not_null]

  - name: sections
    description: One row per document and section. Text above the first heading is a section with no title.
    data_tests:
      - unique:
          arguments: {column_name: "(doc_id, section)"}

  - name: paragraphs
    description: One row per document and paragraph.
    data_tests:
      - unique:
          arguments: {column_name: "(doc_id, paragraph)"}

  - name: sentences
    description: One row per sentence of the input, with the columns of `corpus_sentences`.
    data_tests:
      - unique:
          arguments: {column_name: "(doc_id, position)"}
    columns:
      - name: doc_id
        data_tests:
          - relationships:
              arguments: {to: ref('documents'), field: doc_id}

  - name: quotation_spans
    description: >
      One row per quotation of direct speech in the input. `start_offset` points into the file or into the cell of
      `first_row_number`, and `end_offset` into that of `last_row_number`; the marks are excluded.
    columns:
      - name: quotation_id
        data_tests: [unique, not_null]
      - name: quote_style
        data_tests:
          - accepted_values:
              arguments: {values: [straight double, curly double, straight single, curly single]}
