-- One row per input sentence that Claude or a person labelled: each field's label, and who decided it.
with answers as (
    select
        sentences.sentence_id,
        answers.*
    from {{ ref('answers') }} as answers
    inner join {{ ref('sentence_contexts') }} as sentences on answers.context_key = sentences.context_key
),

leads as (
    select * from {{ ref('term_predictions') }}
    where model = 'perceptron' and sentence_id in (select sentence_id from answers)
),

-- Where a rule forbids the perceptron's label, its runner-up comes next, then any other.
opinions as (
    select
        sentence_id,
        precedence,
        field,
        label
    from answers
    union all
    select
        sentence_id,
        unnest([3, 4]) as precedence,
        field,
        unnest([label, coalesce(runner_up, label)]) as label
    from leads
),

other_labels as (
    select list({ 'precedence': 5, 'field': field, 'label': label }) as opinions
    from {{ ref('allowed_labels') }}
    where field in (select unnest([first_name, second_name, then_field]) from {{ ref('label_rules') }})
),

gathered as (
    select
        sentence_id,
        list({ 'precedence': precedence, 'field': field, 'label': label }) as opinions
    from opinions
    group by sentence_id
),

settled as (
    select
        gathered.sentence_id,
        prag_settle(gathered.opinions || coalesce(other_labels.opinions, []), examples.slots) as labels
    from gathered
    inner join {{ ref('corpus_examples') }} as examples on gathered.sentence_id = examples.sentence_id
    cross join other_labels
),

first_opinions as (
    select * from opinions
    qualify precedence = min(precedence) over (partition by sentence_id, field)
)

select
    settled.sentence_id,
    any_value(settled.labels) as labels,
    map_from_entries(list(
        (field, if(label = settled.labels[field], ['person', 'claude', 'model'][precedence], 'rule')) order by field
    )) as deciders,
    if(min(precedence) = 1, 'person', 'claude') as decided_by
from settled
inner join first_opinions on settled.sentence_id = first_opinions.sentence_id
group by settled.sentence_id
