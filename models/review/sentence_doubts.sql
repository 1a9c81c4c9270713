-- One row per input sentence: what asking about it would be worth, whether or not somebody has answered.
with field_doubts as (
    select * from {{ ref('field_doubts') }}
),

priorities as (
    select * from {{ ref('sentence_priorities') }}
),

by_field as (
    select
        sentence_id,
        map_from_entries(list((field, label) order by field)) as labels,
        map_from_entries(list((field, doubt) order by field)) as doubts,
        coalesce(list(field order by field) filter (where len(dissent) > 0), []) as disputed_fields
    from field_doubts
    group by sentence_id
)

select
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position,
    sentences.context_key,
    count(*) over repeats as count_repeats,
    -- One answer settles every repeat.
    sum(priorities.priority) over repeats as priority,
    format(
        '{}: {} at {:.2f}, margin {:.2f} over {}; {}',
        doubted.field,
        doubted.label,
        doubted.confidence,
        doubted.margin,
        coalesce(doubted.runner_up, 'nothing'),
        if(len(doubted.dissent) = 0, 'the models agree', array_to_string(doubted.dissent, ', '))
    ) as reason,
    by_field.* exclude (sentence_id)
from {{ ref('sentence_contexts') }} as sentences
inner join priorities on sentences.sentence_id = priorities.sentence_id
inner join by_field on sentences.sentence_id = by_field.sentence_id
inner join field_doubts as doubted
    on priorities.sentence_id = doubted.sentence_id and priorities.doubted_field = doubted.field
window repeats as (partition by sentences.context_key)
