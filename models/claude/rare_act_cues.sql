-- One row per sentence of the input whose cue marks an act that is rare there. `prag silver --rare-acts` draws on it.
{{ config(materialized='view') }}

with sentences as (
    select * from {{ ref('sentence_contexts') }}
),

features as (
    select * from {{ ref('features') }}
),

shares as (
    select
        act,
        count(*) / sum(count(*)) over () as share
    from {{ ref('model_labels') }}
    group by act
)

select
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position,
    sentences.context_key,
    features.act_marker as act,
    coalesce(shares.share, 0) as act_share
from sentences
inner join features on sentences.sentence_id = features.sentence_id
left join shares on features.act_marker = shares.act
where features.act_marker is not null and coalesce(shares.share, 0) < {{ var('rare_act_share', 0.05) }}
