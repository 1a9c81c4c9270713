-- One row per sentence, with integer keys in reading order. A passage is a section, or one turn of a chat.
{{ config(materialized='ephemeral') }}

with sentences as (
    select * from {{ ref('sentences') }}
),

numbered as (
    select
        sentence_id,
        doc_id,
        position,
        is_heading,
        text,
        cast(row_number() over reading_order as integer) as sentence_number,
        concat_ws(chr(10), doc_id, section, speaker) as voice,
        voice != lag(voice) over reading_order as opens_passage
    from sentences
    window reading_order as (order by doc_id, position)
)

select
    * exclude (voice, opens_passage),
    cast(count(*) filter (opens_passage) over (order by sentence_number) as integer) as passage
from numbered
