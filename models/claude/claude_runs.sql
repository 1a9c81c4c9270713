-- One row per run of `prag silver` or `prag route`: its settings, what it got and what it cost.
{{ config(materialized='view') }}

with runs as (
    select * from {{ source('store', 'runs') }}
),

calls as (
    select
        run_id,
        bool_or(is_bulk) as is_bulk,
        count(*) as count_calls,
        count(*) filter (where outcome not in ('message', 'pending')) as count_calls_lost,
        count(*) filter (where outcome = 'pending') as count_calls_pending,
        epoch(max(received_at) - min(sent_at)) as seconds,
        {% for amount in ['input_tokens', 'cache_write_tokens', 'cache_read_tokens', 'output_tokens'] %}
            cast(coalesce(sum({{ amount }}), 0) as bigint) as {{ amount }},
        {% endfor %}
        coalesce(sum(cost), 0) as cost
    from {{ ref('claude_calls') }}
    group by run_id
),

verdicts as (
    select
        run_id,
        count(*) filter (where not is_rejected) as count_answered,
        count(*) filter (where is_rejected) as count_rejected
    from {{ ref('claude_verdicts') }}
    group by run_id
)

select
    runs.*,
    coalesce(verdicts.count_answered, 0) as count_answered,
    coalesce(verdicts.count_rejected, 0) as count_rejected,
    calls.* exclude (run_id)
from runs
inner join calls on runs.run_id = calls.run_id
left join verdicts on runs.run_id = verdicts.run_id
