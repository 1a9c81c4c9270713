-- One row per sentence: the slots that come from around it. The predictor adds the previous act.
{{ config(materialized='ephemeral') }}

with sentences as (
    select * from {{ ref('corpus_sentences') }}
),

documents as (
    select * from {{ ref('corpus_documents') }}
),

frames as (
    select * from {{ ref('frame_manners') }}
),

placed as (
    select
        *,
        lag(sentence_id) over reading as previous_sentence_id,
        lead(sentence_id) over reading as next_sentence_id,
        coalesce(paragraph != lag(paragraph) over reading, true) as opens_paragraph,
        coalesce(paragraph != lead(paragraph) over reading, true) as closes_paragraph,
        speaker != lag(speaker) over reading as has_speaker_changed
    from sentences
    window reading as (partition by doc_key order by position)
)

select
    placed.sentence_id,
    placed.origin,
    placed.doc_key,
    placed.doc_id,
    placed.position,
    placed.text,
    -- A batch holds whole documents, or parts of a very long one.
    hash(placed.doc_key, placed.position // {{ var('sentences_per_batch') }})
    % cast(1 + count(*) over (partition by placed.origin) // {{ var('sentences_per_batch') }} as ubigint) as batch,
    placed.quote_state,
    frames.speech_verb,
    case
        when placed.opens_paragraph and placed.closes_paragraph then 'only'
        when placed.opens_paragraph then 'first'
        when placed.closes_paragraph then 'last'
        else 'middle'
    end as paragraph_place,
    if(documents.is_story, 'story', coalesce(documents.genre, 'unknown')) as genre,
    placed.previous_sentence_id,
    placed.next_sentence_id,
    case
        when placed.quote_state != 'none' then 'speech'
        when documents.is_story then 'narration'
        else 'prose'
    end as mode,
    case
        when placed.previous_sentence_id is null then 'first'
        when placed.has_speaker_changed then 'new speaker'
        when placed.opens_paragraph and placed.has_speaker_changed is null then 'new paragraph'
        else 'same'
    end as turn,
    frames.adverb as frame_adverb,
    frames.lemmas as frame_lemmas
from placed
inner join documents on placed.doc_key = documents.doc_key
left join frames on placed.sentence_id = frames.sentence_id
