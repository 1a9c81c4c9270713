models:
  - name: sentence_contexts
    description: >
      One row per input sentence. `context_key` hashes its text, the two sentences before it and whether its document
      is a story; answers are stored under that key.
    columns:
      - name: context_key
        data_tests: [not_null]

  - name: allowed_labels
    description: One row per field and label that Claude or a person may give.

  - name: reply_rows
    description: One row per row of a reply that ended normally and is well formed.

  - name: reply_faults
    description: One row per reply and gate that refuses all of it.

  - name: claude_verdicts
    description: One row per sentence of each reply, with its labels or with the gates that refuse it.
    data_tests:
      - unique:
          name: unique_claude_verdicts_call_and_number
          arguments: {column_name: "(call_id, number)"}

  - name: claude_rejects
    description: One row per answer that a gate refused, with its text and reasons.

  - name: claude_calls
    description: >
      One row per call. `outcome` is `message` where Claude answered; else `pending`, `errored`, `expired`, `canceled`,
      `lost` (none of them billed), or `dropped` or `no reply` (which may have been).
    columns:
      - name: call_id
        data_tests: [unique]

  - name: claude_purchases
    description: One row per sentence of a call that was answered or is pending.

  - name: claude_runs
    description: One row per run, with its model, effort, prompt version, calls, seconds, tokens and cost in US dollars.
    columns:
      - name: run_id
        data_tests: [unique]

  - name: rare_act_cues
    description: One row per input sentence whose act marker names an act that is rare in the input.

  - name: answers
    description: One row per context key, field and `answered_by` (`person` or `claude`), with the latest label.
    data_tests:
      - unique:
          name: unique_answers_key_field_and_who
          arguments: {column_name: "(context_key, field, answered_by)"}

  - name: stored_silver
    description: One row per context key with an answer, shaped like `silver`.

  - name: stored_sentences
    description: One row per sentence of a stored passage that has an answer, shaped like `corpus_sentences`.
