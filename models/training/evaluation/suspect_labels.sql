-- One row per silver label that cross-validation disputes, the most confidently disputed first.
{{ config(materialized='view') }}

with scored as (
    select * from {{ ref('scored_predictions') }}
    where test = 'cross_validation'
),

sentences as (
    select * from {{ ref('corpus_sentences') }}
),

silver as (
    select * from {{ ref('silver') }}
),

disputed as (
    select
        lead.sentence_id,
        lead.field,
        lead.silver_label,
        lead.label as predicted_label,
        lead.confidence,
        count_if(others.label = lead.label) as count_models_for_prediction,
        avg(if(others.label = lead.label, others.confidence, 0)) as suspicion
    from scored as lead
    inner join scored as others on lead.sentence_id = others.sentence_id and lead.field = others.field
    where lead.model = 'perceptron' and not lead.is_right
    group by all
)

select
    disputed.*,
    silver.text,
    silver.file,
    silver.row_number
from disputed
inner join sentences on disputed.sentence_id = sentences.sentence_id
inner join silver on sentences.doc_key = silver.doc_key and sentences.position = silver.position
order by disputed.suspicion desc, disputed.sentence_id asc, disputed.field asc
