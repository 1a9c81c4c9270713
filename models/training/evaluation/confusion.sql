-- One row per test, model, field and pair of silver label and predicted label.
{{ config(materialized='view') }}

select
    test,
    model_version,
    model,
    field,
    silver_label,
    label as predicted_label,
    count(*) as count_sentences
from {{ ref('scored_predictions') }}
group by all
