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
