-- One row per sentence of the input, with the key under which answers about it are stored.
{{ config(materialized='view') }}

with sentences as (
    select * from {{ ref('corpus_sentences') }}
    where origin = 'input'
),

documents as (
    select * from {{ ref('corpus_documents') }}
)

select
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position,
    -- All that Claude's answer hangs on, and no id: a renamed or moved document keeps its answers.
    md5(concat_ws(
        chr(10), documents.is_story, lag(text, 2, '') over reading, lag(text, 1, '') over reading, text
    )) as context_key,
    sentences.genre,
    documents.is_story,
    sentences.section,
    sentences.paragraph,
    sentences.is_heading,
    sentences.speaker,
    sentences.text,
    sentences.quote_state,
    sentences.speech_spans
from sentences
inner join documents on sentences.doc_key = documents.doc_key
window reading as (partition by sentences.doc_id order by sentences.position)
