-- One row per sentence of the input, with a column per slot.
{{ config(materialized='view') }}

select
    sentence_id,
    {{ slot_names() | join(',\n    ') }}
from {{ ref('corpus_features') }}
where origin = 'input'
