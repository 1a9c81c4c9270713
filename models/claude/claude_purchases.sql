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
    questions.call_id,
    questions.number,
    questions.context_key,
    questions.purpose,
    prompts.fields,
    coalesce(verdicts.is_rejected, false) as is_rejected
from {{ source('store', 'questions') }} as questions
inner join calls on questions.call_id = calls.call_id
inner join {{ source('store', 'runs') }} as runs on calls.run_id = runs.run_id
inner join {{ source('store', 'prompts') }} as prompts on runs.prompt_version = prompts.prompt_version
left join verdicts on questions.call_id = verdicts.call_id and questions.number = verdicts.number
