-- One row per reply and gate that refuses all of it: where numbering is in doubt, no row can be trusted.
{{ config(materialized='ephemeral') }}

with replies as (
    select * from {{ source('store', 'replies') }}
    where outcome = 'message'
),

numbered as (
    select
        reply_rows.*,
        case when reply_rows.number > 0 then calls.codes[reply_rows.number] end as expected_code,
        count(*) over (partition by reply_rows.call_id, reply_rows.number) as count_uses
    from {{ ref('reply_rows') }} as reply_rows
    inner join {{ source('store', 'calls') }} as calls on reply_rows.call_id = calls.call_id
)

select
    call_id,
    'whole reply' as gate,
    case stop_reason
        when 'end_turn' then 'the reply holds no rows in the format asked for'
        when 'max_tokens' then 'the reply was cut off at max_tokens'
        when 'refusal' then 'Claude refused the batch' || coalesce(' (' || detail || ')', '')
        else 'the reply stopped early: ' || coalesce(stop_reason, 'no reason given')
    end as reason
from replies
where call_id not in (select call_id from numbered)
union all
select distinct
    call_id,
    'numbering' as gate,
    case
        when expected_code is null then 'the reply has an extra number: ' || coalesce(cast(number as varchar), 'none')
        when count_uses > 1 then 'the reply repeats the number ' || number
        else 'a row does not carry the code of its sentence, so rows may have shifted'
    end as reason
from numbered
where expected_code is null or count_uses > 1 or code is distinct from expected_code
