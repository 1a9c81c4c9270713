-- One row per sentence that Claude or a person labelled, shaped like `silver`.
{{ config(materialized='ephemeral') }}

with standing as (
    select
        *,
        bool_or(purpose = 'audit') over sentence as is_audit,
        bool_or(purpose = 'window') over sentence as is_window
    from {{ ref('answers') }}
    window sentence as (partition by context_key)
    qualify precedence = min(precedence) over (partition by context_key, field)
),

sentences as (
    select
        context_key,
        arg_min(answered_by, precedence) as source,
        -- A sentence stored twice trains once.
        arg_min(passage_id, (answered_at, passage_id, position)) as passage_id,
        arg_min(position, (answered_at, passage_id, position)) as position,
        map_from_entries(list((field, label) order by field) filter (where field != 'means')) as labels,
        nullif(any_value(label) filter (where field = 'means'), '-') as means,
        case
            when bool_or(is_audit) then 'audit'
            when bool_or(is_window) then 'window'
            when count(*) filter (where answered_by = 'person') >= {{ base_fields() | length }} then 'checked'
        end as sample
    from standing
    group by context_key
)

select
    'stored' as origin,
    sentences.source,
    passages.genre,
    passages.doc_id,
    'stored/' || passages.passage_id as doc_key,
    passages.position,
    passages.paragraph,
    passages.speaker,
    passages.text,
    {% for field in base_fields() %}
        cast(labels['{{ field }}'] as {{ field_type(field) }}) as {{ field }},
    {% endfor %}
    sentences.labels,
    sentences.means,
    sentences.sample,
    'local' as licence_level,
    false as is_for_scoring,
    passages.doc_id as document,
    cast('0x' || left(md5(if(sample = 'window', doc_key, sentences.context_key)), 8) as bigint) % 100 as bucket
from sentences
inner join {{ source('store', 'passages') }} as passages
    on sentences.passage_id = passages.passage_id and sentences.position = passages.position
where sentences.labels is not null
