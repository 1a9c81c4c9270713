sources:
  - name: raw
    description: The files of this run as they were read, filled before any model runs.
    tables:
      - name: input_rows
        description: One row per text file, or per row of a table, named by the `texts` var.
      - name: silver_rows
        description: One row per row of the files named by the `silver` var.
      - name: gum_rows
        description: One row per sentence of the files named by the `gum` var. Scored, never trained on.

  - name: store
    description: What costs money or a person's time. dbt only reads it.
    tables:
      - name: settings
        description: One row per remembered var.
      - name: passages
        description: One row per sentence shown to Claude or a person, or near one, as it stood in the input.
      - name: prompts
        description: One row per version of the system prompt.
      - name: runs
        description: One row per run of `prag silver` or `prag route`.
      - name: calls
        description: One row per call, written before it is made.
      - name: questions
        description: One row per numbered sentence of a call.
      - name: replies
        description: One row per call that ended, with the raw reply.
      - name: corrections
        description: One row per label that a person gave or withdrew.
      - name: model_versions
        description: One row per version that `prag train` made.
      - name: version_scores
        description: One row per version, test and field.
      - name: version_choices
        description: One row per change of the current version.
      - name: rule_sets
        description: One row per run of `prag induce`.
      - name: rules
        description: One row per rule that a run induced.
      - name: rule_scores
        description: One row per run, scope and test file.
