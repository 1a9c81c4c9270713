-- One row per answer of Claude's that a gate refused.
{{ config(materialized='view') }}

with verdicts as (
    select
        *,
        not bool_and(is_rejected) over (partition by context_key) as has_other_answer
    from {{ ref('claude_verdicts') }}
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
    verdicts.has_other_answer
from verdicts
inner join passages on verdicts.passage_id = passages.passage_id and verdicts.position = passages.position
where verdicts.is_rejected
