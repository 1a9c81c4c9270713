-- One row per token of input and silver.
{{ config(materialized='view') }}

select * from {{ ref('parsed_tokens') }}
