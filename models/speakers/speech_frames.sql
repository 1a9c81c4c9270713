-- One row per quotation, with the mention that its frame gives as speaker, and how it stands to the quotation before.
with sentences as (
    select * from {{ ref('story_sentences') }}
),

tokens as (
    select * from {{ ref('story_tokens') }}
),

pieces as (
    select * from {{ ref('narration_pieces') }}
),

quotations as (
    select
        doc_number,
        quotation,
        min(token_id) as first_id,
        min(sentence_number) as sentence_number,
        max(sentence_number) as last_sentence_number
    from tokens
    where quotation is not null
    group by doc_number, quotation
),

unplaced as (
    select * from quotations
    union all by name
    select * from pieces
),

-- Quotations and the narration between them, as one sequence.
stretches as (
    select
        unplaced.*,
        sentences.doc_id,
        sentences.sentence_id,
        sentences.story_number,
        sentences.section_number,
        sentences.paragraph,
        sentences.speaker is not null as is_in_chat,
        coalesce(last_sentence.paragraph, sentences.paragraph) as last_paragraph,
        regexp_matches(sentences.text, '[:,—-]$') as leads_on
    from unplaced
    inner join sentences on unplaced.sentence_number = sentences.sentence_number
    left join sentences as last_sentence on unplaced.last_sentence_number = last_sentence.sentence_number
),

neighbours as (
    select
        stretches.*,
        lag(stretches) over reading as lead_in,
        lead(stretches) over reading as tail
    from stretches
    window reading as (partition by section_number order by first_id)
    qualify quotation is not null
),

placed as (
    select
        *,
        tail.sentence_number = last_sentence_number and tail.first_mention_id is not null as has_tail,
        lead_in.sentence_number = sentence_number or lead_in.leads_on as has_lead_in,
        has_tail and not tail.is_new_clause and abs(tail.first_mention_id - tail.first_verb_id) < 8 as is_tagged,
        case
            when is_tagged and tail.first_verb_id in (tail.first_speech_verb_id, tail.first_id) then 'after'
            -- "Why," said she, "not?": the one frame serves both halves.
            when
                lead_in.sentence_number = sentence_number and lead_in.piece > 0 and not lead_in.is_new_clause
                and lead_in.first_mention_id is not null
                and coalesce(lead_in.last_speech_verb_id, lead_in.first_verb_id) = lead_in.first_verb_id
                then 'inside'
            when has_lead_in and lead_in.last_speech_verb_id is not null and lead_in.last_subject_id is not null
                then 'before'
            when is_tagged then 'after'
            -- No frame, but someone acts next to the quotation.
            when lead_in.last_subject_id is not null and (lead_in.paragraph = paragraph or has_lead_in)
                then 'action_before'
            when tail.first_mention_id is not null and tail.paragraph = last_paragraph then 'action_after'
            when lead_in.last_subject_id is not null and not lead_in.is_negated then 'paragraph_before'
        end as placement,
        if(placement like '%after', tail, lead_in) as frame,
        if(placement like '%before', (frame).last_speech_verb, (frame).first_verb) as verb
    from neighbours
)

select
    doc_id,
    quotation,
    doc_number,
    story_number,
    section_number,
    first_id,
    is_in_chat,
    placement,
    placement in ('after', 'inside') or frame.own_subject_id is not null
    or (frame.last_subject_id = frame.first_mention_id and verb = 'say') as is_sure,
    if(placement like '%before', frame.last_subject_id, frame.first_mention_id) as subject_id,
    if(placement in ('after', 'inside', 'before', 'action_before'), frame.hearer_id, null) as hearer_id,
    if(placement in ('after', 'inside', 'before'), frame.sentence_id, null) as frame_sentence_id,
    case
        when placement = 'before' then {{ word_position('frame.last_speech_verb_id') }}
        when placement in ('after', 'inside') then {{ word_position('frame.first_verb_id') }}
    end as frame_position,
    case
        when verb in {{ speaker_list('continuing_verb') }} then 'continuing'
        when verb in {{ speaker_list('replying_verb') }} then 'replying'
    end as verb_kind,
    -- Two quotations with nothing between them are two turns, even in one paragraph.
    paragraph - lag(last_paragraph) over reading
    + coalesce(lead_in.quotation is not null and lead_in.last_paragraph = paragraph, false)::integer
        as paragraphs_since,
    sentence_number - lag(last_sentence_number) over reading as sentences_since
from placed
window reading as (partition by section_number order by first_id)
