-- One row per quotation and correction of its speaker or addressee that matches it.
{{ config(materialized='ephemeral') }}

with corrections as (
    select * from {{ ref('corrections_as_read') }}
    where kind in ('speaker', 'addressee') and character is not null
),

quotation_spans as (
    select * from {{ ref('quotation_spans') }}
),

speech_frames as (
    select * from {{ ref('speech_frames') }}
)

select
    speech_frames.first_id,
    speech_frames.story_number,
    speech_frames.doc_number,
    corrections.*
from corrections
inner join quotation_spans
    on
        coalesce(corrections.doc_id = quotation_spans.doc_id, true)
        and starts_with({{ plain_words('quotation_spans.text') }}, corrections.words)
inner join speech_frames
    on quotation_spans.doc_id = speech_frames.doc_id and quotation_spans.quotation = speech_frames.quotation
