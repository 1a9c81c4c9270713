-- One row per token outside headings, with an id that orders it among all tokens and from which its sentence follows.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('tokens') }}
),

sentences as (
    select * from {{ ref('story_sentences') }}
)

select
    sentences.sentence_number,
    sentences.doc_number,
    {{ word_id('sentences.sentence_number', 'tokens.position') }} as token_id,
    {{ word_id('sentences.sentence_number', 'tokens.head') }} as head_id,
    tokens.position,
    tokens.word,
    lower(tokens.lemma) as lemma,
    tokens.upos,
    tokens.deprel,
    contains(tokens.feats, 'Number=Plur') as is_plural,
    tokens.start_offset,
    tokens.end_offset,
    tokens.quotation
from tokens
inner join sentences on tokens.sentence_id = sentences.sentence_id
where not sentences.is_heading
