name: prag
version: "0.1.0"
profile: prag
require-dbt-version: [">=1.11.0", "<1.12.0"]

test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true
  log_level_file: info # a debug log costs a second a run

on-run-start: "{{ prepare_run() }}"

vars:
  sentences_per_batch: 20000 # labelled at once, which bounds memory
  tuning_novels: [32_herland, 730_oliver_twist]

models:
  prag:
    +materialized: cached
