-- One row per input sentence that is worth asking about and that nobody has answered; higher priority first.
{{ config(materialized='view') }}

with doubts as (
    select * from {{ ref('sentence_doubts') }}
),

sentences as (
    select * from {{ ref('sentences') }}
)

select
    doubts.sentence_id,
    doubts.priority,
    doubts.reason,
    sentences.text,
    doubts.* exclude (sentence_id, priority, reason)
from doubts
inner join sentences on doubts.sentence_id = sentences.sentence_id
anti join {{ ref('answers') }} as answers on doubts.context_key = answers.context_key
where {{ is_worth_asking('doubts.priority') }}
order by doubts.priority desc, doubts.sentence_id asc
