-- One row per field and scope: the accuracy of the labels that nobody was asked about, estimated from the audit.
{{ config(materialized='view') }}

with unsent as (
    select * from {{ ref('sentence_doubts') }}
    where
        context_key not in (select context_key from {{ ref('claude_purchases') }})
        and context_key not in (select context_key from {{ ref('answers') }})
),

-- An audited sentence above this priority would have been routed anyway, so it does not stand for the rest.
sample as (
    select * from {{ ref('audit_labels') }}
    where priority <= (select max(priority) from unsent)
),

scores as (
    select
        field,
        scope,
        count(*) as count_audited,
        avg(cast(label = answer as integer)) as accuracy
    from sample
    inner join (values ('not sent'), ('not sent, models agree')) as scopes (scope) on scope = 'not sent' or is_agreed
    group by field, scope
)

select
    *,
    {{ wilson_interval('accuracy', 'count_audited') }},
    (
        select count(*) from unsent
        where scope = 'not sent' or not list_contains(disputed_fields, field)
    ) as count_sentences
from scores
order by field, scope
