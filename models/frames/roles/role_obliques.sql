-- One row per prepositional phrase. It keeps this role if no other claims it.
{{ config(materialized='ephemeral') }}

select
    predicate_id,
    word_id,
    'preposition' as rule,
    preposition
from {{ ref('frame_circumstances') }}
where preposition is not null and not is_indirect
