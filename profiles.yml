prag:
  target: local
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('PRAG_DATABASE', 'prag.duckdb') }}"
      threads: 2
      keep_open: true
      plugins:
        - module: prag.plugin
