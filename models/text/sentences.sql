-- One row per sentence of the input.
{{ config(materialized='view') }}

select * exclude (origin, doc_key, speech_sources)
from {{ ref('corpus_sentences') }}
where origin = 'input'
