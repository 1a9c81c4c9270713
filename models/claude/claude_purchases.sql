-- One row per sentence that is paid for or waits in a Message Batch: what no command asks again unless told to.
{{ config(materialized='view') }}

with calls as (
    select * from {{ ref('claude_calls') }}
    where outcome in ('message', 'pending')
),

verdicts as (
    select * from {{ ref('claude_verdicts') }}
)

select
    call_id,
    number,
    questions.context_key,
    questions.purpose,
    prompts.fields,
    coalesce(verdicts.is_rejected, false) as is_rejected
from {{ source('store', 'questions') }} as questions
inner join calls using (call_id)
inner join {{ source('store', 'runs') }} using (run_id)
inner join {{ source('store', 'prompts') }} as prompts using (prompt_version)
left join verdicts using (call_id, number)
