-- One row per test, field and trigger: how many sentences it flags, and how well it finds the wrong labels.
{{ config(materialized='view') }}

with checked as (
    select * from {{ ref('checked_doubts') }}
),

flags as (
    select
        *,
        unnest(['review queue', 'models disagree']) as trigger,
        unnest([{{ is_worth_asking('priority') }}, len(dissent) > 0]) as is_flagged
    from checked
)

select
    model_version,
    test,
    field,
    trigger,
    count(*) as count_sentences,
    avg(cast(is_flagged as integer)) as share_flagged,
    avg(cast(is_wrong as integer)) filter (where is_flagged) as precision,
    avg(cast(is_flagged as integer)) filter (where is_wrong) as recall
from flags
group by all
order by test, field, trigger
