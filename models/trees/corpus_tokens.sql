-- One row per token of input and silver, with the accepted rules applied.
{{ config(materialized='view') }}

{{ repaired(ref('parsed_tokens'), ref('token_repairs')) }}
