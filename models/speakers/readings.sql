-- One row per document: what each mention refers to and who speaks each quotation, from one walk in reading order.
with mentions as (
    select * from {{ ref('mentions') }}
),

speech_frames as (
    select * from {{ ref('speech_frames') }}
),

referents as (
    select * from {{ ref('referents') }}
),

corrected_quotations as (
    select * from {{ ref('corrected_quotations') }}
),

unnested as (
    select
        story_number,
        referent_id,
        unnest(terms) as named
    from referents
),

terms as (
    select
        story_number,
        referent_id,
        named.term,
        named.is_plural_noun
    from unnested
),

-- The longest text is the most particular.
corrections as (
    select
        first_id,
        arg_max(referent_id, (length(words), character)) filter (kind = 'speaker') as speaker_id,
        arg_max(referent_id, (length(words), character)) filter (kind = 'addressee') as addressee_id
    from corrected_quotations
    inner join terms
        on corrected_quotations.story_number = terms.story_number and '(corrected) ' || character = terms.term
    group by first_id
),

mention_lists as (
    select
        mentions.doc_number,
        list(struct_pack(
            mention_id, mentions.section_number, sentence_number, mentions.first_id, last_id, head_id,
            mentions.subject_id, possessor_id, referent_id, person, is_plural, is_naming, gender, form, role,
            description, quotation_id := speech_frames.first_id
        )) as mentions
    from mentions
    left join terms
        on
            mentions.story_number = terms.story_number and mentions.term = terms.term
            and (mentions.is_plural and mentions.form != 'name' and mentions.person = 0) = terms.is_plural_noun
    left join speech_frames
        on mentions.doc_number = speech_frames.doc_number and mentions.quotation = speech_frames.quotation
    group by mentions.doc_number
),

quotation_lists as (
    select
        doc_number,
        list(struct_pack(
            quotation_id := speech_frames.first_id, section_number, subject_id, hearer_id, speaker_id, addressee_id,
            paragraphs_since, sentences_since, is_in_chat, placement, verb_kind
        )) as quotations
    from speech_frames
    left join corrections on speech_frames.first_id = corrections.first_id
    group by doc_number
),

referent_lists as (
    select
        doc_number,
        list(struct_pack(
            referent_id, mrs_id, mr_id, count_frames, count_active, is_name, is_narrator, is_reader, is_plural,
            is_elder, is_young, is_abstract, may_be_married, gender, animacy
        )) as referents
    from referents
    group by doc_number
)

select
    coalesce(mention_lists.doc_number, quotation_lists.doc_number) as doc_number,
    prag_read_story(mentions, quotations, referents) as reading
from mention_lists
full join quotation_lists on mention_lists.doc_number = quotation_lists.doc_number
left join referent_lists on coalesce(mention_lists.doc_number, quotation_lists.doc_number) = referent_lists.doc_number
