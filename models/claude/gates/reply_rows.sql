-- One row per row of a reply that is whole and well formed.
{{ config(materialized='ephemeral') }}

with replies as (
    select * from {{ source('store', 'replies') }}
    where stop_reason = 'end_turn'
),

reply_rows as (
    select
        call_id,
        unnest(from_json(if(json_valid(reply_text), reply_text, null), '{"rows": [["varchar"]]}').rows) as cells
    from replies
)

select
    call_id,
    try_cast(nullif(regexp_extract(cells[1], '^\d+$'), '') as integer) as number,
    cells[2] as code,
    cells[3:] as cells
from reply_rows
