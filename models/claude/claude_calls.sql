-- One row per call to Claude, whatever came of it.
{{ config(materialized='view') }}

with calls as (
    select * from {{ source('store', 'calls') }}
),

replies as (
    select * from {{ source('store', 'replies') }}
)

select
    calls.call_id,
    calls.run_id,
    calls.sent_at,
    len(calls.codes) as count_sentences,
    calls.submission_id is not null as is_bulk,
    coalesce(replies.outcome, if(calls.submission_id is null, 'no reply', 'pending')) as outcome,
    replies.* exclude (call_id, outcome, reply_text),
    epoch(replies.received_at - calls.sent_at) as seconds
from calls
left join replies on calls.call_id = replies.call_id
