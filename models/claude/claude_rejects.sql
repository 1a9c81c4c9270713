-- One row per answer of Claude's that a gate refused.
{{ config(materialized='view') }}

with verdicts as (
    select * from {{ ref('claude_verdicts') }}
),

passages as (
    select * from {{ source('store', 'passages') }}
)

select
    verdicts.run_id,
    verdicts.call_id,
    verdicts.number,
    verdicts.gate,
    verdicts.reason,
    passages.genre,
    passages.doc_id,
    passages.position,
    passages.text,
    verdicts.labels,
    verdicts.context_key in (select context_key from verdicts where not is_rejected) as has_other_answer
from verdicts
inner join passages using (passage_id, position)
where verdicts.is_rejected
