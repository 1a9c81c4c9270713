-- One row per sentence of the input that someone says: a turn of a chat, or a sentence with direct speech.
with sentences as (
    select * from {{ ref('sentences') }}
),

chat_turns as (
    select * from {{ ref('chat_turns') }}
),

quotations as (
    select * from {{ ref('quotations') }}
),

spans as (
    select
        sentence_id,
        doc_id,
        unnest(speech_spans) as span
    from sentences
    where speaker is null
),

-- Where two people speak in one sentence, it is that of the one who says most.
longest as (
    select
        sentence_id,
        doc_id,
        arg_max(span.quotation, (span.end_offset - span.start_offset, -span.quotation)) as quotation
    from spans
    group by sentence_id, doc_id
)

select
    longest.sentence_id,
    quotations.speaker,
    quotations.addressee
from longest
inner join quotations on longest.doc_id = quotations.doc_id and longest.quotation = quotations.quotation
union all
select
    sentence_id,
    speaker,
    addressee
from chat_turns
