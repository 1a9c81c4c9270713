-- One row per model version that `prag route` ran with: what it took to label a thousand sentences.
{{ config(materialized='view') }}

with runs as (
    select
        *,
        -- Several runs over one input count its sentences once.
        row_number() over (partition by model_version, input_digest order by started_at) = 1 as is_new_input
    from {{ ref('claude_runs') }}
    where command = 'route'
)

select
    model_version,
    min(started_at) as first_run_at,
    cast(sum(count_input_sentences) filter (where is_new_input) as bigint) as count_sentences,
    sum(count_answered + count_rejected) / count_sentences as share_routed,
    1000 * sum(count_calls) / count_sentences as calls_per_thousand,
    1000 * sum(input_tokens + cache_write_tokens + cache_read_tokens) / count_sentences as input_tokens_per_thousand,
    1000 * sum(output_tokens) / count_sentences as output_tokens_per_thousand,
    1000 * sum(cost) / count_sentences as cost_per_thousand
from runs
group by model_version
order by first_run_at
