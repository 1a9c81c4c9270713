-- One row per test, sentence and field whose right label is known and that the current version never saw.
with examples as (
    select * from {{ ref('silver_examples') }}
),

silver as (
    select
        if(examples.source = 'written', 'written silver', 'your silver') as test,
        doubts.*,
        examples.labels[doubts.field] as answer
    from ({{ doubts(ref('unseen_predictions')) }}) as doubts
    inner join examples on doubts.sentence_id = examples.sentence_id
),

audited as (
    select
        'audit' as test,
        doubts.*,
        audit_labels.answer
    from {{ ref('field_doubts') }} as doubts
    inner join {{ ref('audit_labels') }} as audit_labels
        on doubts.sentence_id = audit_labels.sentence_id and doubts.field = audit_labels.field
),

checked as (
    select * from silver
    union all
    select * from audited
),

priorities as (
    {{ priorities('checked', ref('review_weights')) }}
)

select
    checked.*,
    checked.label != checked.answer as is_wrong,
    priorities.priority,
    (select model_version from {{ ref('current_version') }}) as model_version
from checked
inner join priorities on checked.sentence_id = priorities.sentence_id
where checked.answer is not null
