-- One row per token of the input.
{{ config(materialized='view') }}

select * exclude (origin) from {{ ref('corpus_tokens') }}
where origin = 'input'
