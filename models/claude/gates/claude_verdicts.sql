-- One row per sentence of each reply: Claude's labels, or why the gates refuse them. A view, so free to rerun.
{{ config(materialized='view') }}

with asked as (
    select
        questions.*,
        passages.is_story,
        replies.received_at,
        calls.run_id,
        prompts.fields
    from {{ source('store', 'questions') }} as questions
    inner join {{ source('store', 'passages') }} as passages
        on questions.passage_id = passages.passage_id and questions.position = passages.position
    inner join {{ source('store', 'replies') }} as replies on questions.call_id = replies.call_id
    inner join {{ source('store', 'calls') }} as calls on questions.call_id = calls.call_id
    inner join {{ source('store', 'runs') }} as runs on calls.run_id = runs.run_id
    inner join {{ source('store', 'prompts') }} as prompts on runs.prompt_version = prompts.prompt_version
    where replies.outcome = 'message'
),

reply_faults as (
    select * from {{ ref('reply_faults') }}
),

allowed as (
    select * from {{ ref('allowed_labels') }}
),

answered as (
    select
        asked.*,
        reply_rows.cells
    from asked
    anti join reply_faults on asked.call_id = reply_faults.call_id
    left join {{ ref('reply_rows') }} as reply_rows
        on asked.call_id = reply_rows.call_id and asked.number = reply_rows.number
),

cells as (
    select
        call_id,
        number,
        is_story,
        unnest(fields) as field,
        trim(unnest(list_slice(cells, 1, len(fields)))) as cell
    from answered
    where len(cells) = len(fields) + 1
),

-- A field that has been removed since is passed over.
labels as (
    select
        cells.*,
        allowed.label
    from cells
    left join allowed on cells.field = allowed.field and lower(cells.cell) = lower(allowed.label)
    where cells.field in (select known.field from allowed as known)
    qualify row_number() over (partition by call_id, number, cells.field order by cell != label, label) = 1
),

faults as (
    select
        asked.call_id,
        asked.number,
        reply_faults.gate,
        reply_faults.reason
    from asked
    inner join reply_faults on asked.call_id = reply_faults.call_id
    union all
    select
        call_id,
        number,
        'a row for every sentence' as gate,
        if(
            cells is null, 'the reply skips it', format('its row has {} cells, not {}', len(cells), len(fields) + 1)
        ) as reason
    from answered
    where len(cells) is distinct from len(fields) + 1
    union all
    select
        call_id,
        number,
        'closed set' as gate,
        format('{} "{}" is not in the closed set', field, coalesce(cell, '')) as reason
    from labels
    where label is null
    union all
    select
        call_id,
        number,
        'voice fits genre' as gate,
        format('voice "{}" does not fit {}', label, if(is_story, 'a story', 'a text that is no story')) as reason
    from labels
    where field = 'voice' and label = if(is_story, 'none', 'narrator')
),

refusals as (
    select
        call_id,
        number,
        string_agg(distinct gate, '; ' order by gate) as gate,
        string_agg(reason, '; ' order by reason) as reason
    from faults
    group by call_id, number
),

rows_given as (
    select
        call_id,
        number,
        map(list(field order by field), list(coalesce(label, cell) order by field)) as labels
    from labels
    group by call_id, number
)

select
    asked.* exclude (is_story, fields),
    rows_given.labels,
    nullif(nullif(trim(answered.cells[len(asked.fields) + 1]), '-'), '') as means,
    refusals.gate is not null as is_rejected,
    refusals.gate,
    refusals.reason
from asked
left join answered on asked.call_id = answered.call_id and asked.number = answered.number
left join rows_given on asked.call_id = rows_given.call_id and asked.number = rows_given.number
left join refusals on asked.call_id = refusals.call_id and asked.number = refusals.number
