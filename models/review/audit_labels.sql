-- One row per audited sentence of the input and field: the answer, beside the small models' label.
{{ config(materialized='view') }}

with audited as (
    select context_key from {{ ref('claude_purchases') }}
    where purpose = 'audit'
),

answers as (
    select * from {{ ref('answers') }}
    where context_key in (select context_key from audited)
    qualify precedence = min(precedence) over (partition by context_key, field)
),

doubts as (
    select * from {{ ref('sentence_doubts') }}
    qualify row_number() over (partition by context_key order by sentence_id) = 1
)

select
    doubts.sentence_id,
    answers.field,
    answers.label as answer,
    doubts.labels[answers.field] as label,
    doubts.priority,
    not list_contains(doubts.disputed_fields, answers.field) as is_agreed
from answers
inner join doubts on answers.context_key = doubts.context_key
where doubts.labels[answers.field] is not null
