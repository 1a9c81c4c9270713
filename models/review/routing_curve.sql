-- One row per test, field and whole percent routed: the accuracy if every routed sentence came back right.
{{ config(materialized='view') }}

with ranked as (
    select
        *,
        row_number() over (scope order by priority desc, sentence_id asc) / count(*) over scope as queue_place,
        row_number() over (scope order by margin, sentence_id) / count(*) over scope as margin_place
    from {{ ref('checked_doubts') }}
    window scope as (partition by test, field)
),

shares as (
    select unnest(range(101)) / 100 as share_routed
)

select
    model_version,
    test,
    field,
    share_routed,
    avg(cast(not is_wrong or queue_place <= share_routed as integer)) as accuracy,
    avg(cast(not is_wrong or margin_place <= share_routed as integer)) as accuracy_by_margin,
    1 - avg(cast(is_wrong as integer)) * (1 - share_routed) as accuracy_at_random
from ranked
cross join shares
group by model_version, test, field, share_routed
order by test, field, share_routed
