-- One row per sentence in its context, field, and who answered: the latest word of Claude, and of people.
-- `means` counts as a field here, with `-` for nothing.
{{ config(meta={'hash_content': true}) }}

with verdicts as (
    select * from {{ ref('claude_verdicts') }}
    where not is_rejected
),

given as (
    select
        'claude' as answered_by,
        context_key,
        passage_id,
        position,
        purpose,
        received_at as answered_at,
        unnest(map_keys(labels) || ['means']) as field,
        unnest(map_values(labels) || [coalesce(means, '-')]) as label
    from verdicts
    union all
    select
        'person' as answered_by,
        context_key,
        passage_id,
        position,
        'correction' as purpose,
        corrected_at as answered_at,
        field,
        label
    from {{ source('store', 'corrections') }}
),

latest as (
    select * from given
    qualify row_number() over (partition by context_key, field, answered_by order by answered_at desc, label asc) = 1
)

select
    *,
    if(answered_by = 'person', 1, 2) as precedence
from latest
where
    (field = 'means' and label is not null)
    or (field, label) in (select (field, label) from {{ ref('allowed_labels') }})
