-- One row per row of `character_corrections`, in the form in which it is matched.
{{ config(materialized='ephemeral') }}

select
    nullif(trim(doc_id), '') as doc_id,
    lower(trim(kind)) as kind,
    text,
    nullif(trim(character), '') as character,
    nullif({{ plain_words('text') }}, ' ') as words
from {{ ref('character_corrections') }}
