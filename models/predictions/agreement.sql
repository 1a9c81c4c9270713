-- One row per input sentence and field: how far the models agree with the perceptron.
{{ config(materialized='view') }}

with predictions as (
    select * from {{ ref('predictions') }}
),

votes as (
    select
        sentence_id,
        field,
        model_version,
        any_value(label) filter (where model = 'perceptron') as label,
        any_value(confidence) filter (where model = 'perceptron') as confidence,
        any_value(margin) filter (where model = 'perceptron') as margin,
        map(list(model), list(label)) as votes,
        count(distinct label) as count_labels,
        min(confidence) as lowest_confidence
    from predictions
    group by sentence_id, field, model_version
)

select
    *,
    len(list_filter(map_values(votes), lambda vote: vote != label)) as count_dissenting,
    count_labels = 1 as is_unanimous
from votes
