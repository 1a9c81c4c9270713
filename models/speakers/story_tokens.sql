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
    -- The tokenizer reads the end of "said I." as an initial.
    if(tokens.word = 'I.', 'I', tokens.word) as word,
    lower(tokens.lemma) as lemma,
    if(tokens.word = 'I.', 'PRON', tokens.upos) as upos,
    tokens.deprel,
    coalesce(contains(tokens.feats, 'Number=Plur'), false) as is_plural,
    tokens.start_offset,
    tokens.end_offset,
    tokens.quotation
from tokens
inner join sentences on tokens.sentence_id = sentences.sentence_id
where not sentences.is_heading
