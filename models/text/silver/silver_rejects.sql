-- One row per refused row of silver, with every reason.
{{ config(materialized='view', post_hook='{{ warn_of_refused_silver() }}') }}

with candidates as (
    select * from {{ ref('silver_candidates') }}
),

faults as (
    select
        candidate_id,
        string_agg(distinct gate, '; ' order by gate) as gate,
        string_agg(reason, '; ' order by reason) as reason
    from {{ ref('silver_faults') }}
    group by candidate_id
)

select
    candidates.file,
    candidates.row_number,
    faults.gate,
    faults.reason,
    candidates.source,
    candidates.genre,
    candidates.doc_id,
    candidates.position,
    candidates.text,
    candidates.labels
from candidates
inner join faults on candidates.candidate_id = faults.candidate_id
union all by name
select
    'claude' as source,
    * exclude (run_id, call_id, number, has_other_answer)
from {{ ref('claude_rejects') }}
