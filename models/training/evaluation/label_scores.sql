-- One row per test, model, field and label of the silver: precision, recall and F1.
{{ config(materialized='view') }}

with confusion as (
    select * from {{ ref('confusion') }}
),

in_silver as (
    select
        test,
        model_version,
        model,
        field,
        silver_label as label,
        sum(count_sentences) as count_sentences,
        sum(if(predicted_label = silver_label, count_sentences, 0)) as count_right
    from confusion
    group by all
),

predicted as (
    select
        test,
        model_version,
        model,
        field,
        predicted_label as label,
        sum(count_sentences) as count_predicted
    from confusion
    group by all
)

select
    in_silver.*,
    count_right / count_predicted as precision,
    count_right / count_sentences as recall,
    2 * count_right / (count_sentences + coalesce(count_predicted, 0)) as f1
from in_silver
left join predicted
    on
        in_silver.test = predicted.test
        and in_silver.model = predicted.model
        and in_silver.field = predicted.field
        and in_silver.label = predicted.label
