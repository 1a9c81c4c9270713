-- One row per feature, field and label that has a weight. A label's score is the sum over a sentence's features.
{{ config(materialized='view') }}

with weights as (
    select
        model_version,
        field,
        label,
        unnest(features) as feature,
        unnest(hundredths) as hundredths
    from {{ ref('perceptron_weight_rows') }}
),

features as (
    select * from {{ ref('model_parts') }}
    where model = 'perceptron'
)

select
    weights.model_version,
    weights.field,
    weights.label,
    features.description as feature,
    weights.hundredths / 100 as weight
from weights
inner join features on weights.model_version = features.model_version and weights.feature = features.part
