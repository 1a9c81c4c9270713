-- One row per word, with an integer key whose order is the reading order.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('tokens') }}
),

sentences as (
    select * from {{ ref('frame_sentences') }}
)

select
    {{ word_id('sentences.sentence_number', 'tokens.position') }} as word_id,
    {{ word_id('sentences.sentence_number', 'nullif(tokens.head, 0)') }} as head_id,
    sentences.sentence_number,
    lower(tokens.lemma) as lemma,
    tokens.upos,
    tokens.deprel,
    tokens.quotation,
    tokens.start_offset,
    tokens.end_offset,
    case
        when tokens.upos not in ('VERB', 'AUX') then null
        when tokens.feats like '%Mood=Imp%' then 'imperative'
        when tokens.feats like '%Tense=Past|VerbForm=Fin%' then 'past'
        when tokens.feats like '%VerbForm=Fin%' then 'present'
        when tokens.feats like '%Tense=Past%' then 'participle'
        when tokens.feats like '%VerbForm=Inf%' then 'base'
        else 'ing'
    end as form
from tokens
inner join sentences on tokens.sentence_id = sentences.sentence_id
where tokens.deprel != 'punct' or tokens.head = 0
