-- One row per quotation of direct speech in the input, with who says it to whom.
with quotation_spans as (
    select * from {{ ref('quotation_spans') }}
),

speech_frames as (
    select * from {{ ref('speech_frames') }}
),

referents as (
    select * from {{ ref('referents') }}
),

chat_turns as (
    select * from {{ ref('chat_turns') }}
),

turns as (
    select unnest(reading.quotations, recursive := true) from {{ ref('readings') }}
)

select
    quotation_spans.*,
    {{ referent_name('speaker', 'chat_turns', otherwise='chat_turns.speaker') }} as speaker,
    {{ referent_name('addressee', 'chat_turns', otherwise='if(turns.speaker_id is null, chat_turns.addressee, null)') }}
        as addressee,
    if(turns.speaker_id is null and chat_turns.speaker is not null, 'speaker_column', turns.speaker_rule)
        as speaker_rule,
    if(
        turns.speaker_id is null and chat_turns.addressee is not null, 'speaker_column', turns.addressee_rule
    ) as addressee_rule,
    speech_frames.frame_sentence_id,
    speech_frames.frame_position,
    turns.speaker_id,
    turns.addressee_id
from quotation_spans
left join speech_frames
    on quotation_spans.doc_id = speech_frames.doc_id and quotation_spans.quotation = speech_frames.quotation
left join turns on speech_frames.first_id = turns.quotation_id
left join referents as speaker on turns.speaker_id = speaker.referent_id
left join referents as addressee on turns.addressee_id = addressee.referent_id
left join chat_turns on quotation_spans.first_sentence_id = chat_turns.sentence_id
order by quotation_spans.doc_id, quotation_spans.quotation
