-- One row per character of a story: anyone who has a name, speaks or is spoken to, with their names merged.
{{ config(materialized='view') }}

with referents as (
    select * from {{ ref('referents') }}
),

mentions as (
    select
        referent_id,
        count(*) as count_mentions
    from {{ ref('mention_referents') }}
    group by referent_id
),

roles as (
    select
        unnest([speaker_id, addressee_id]) as referent_id,
        unnest([1, 0]) as is_speaker
    from {{ ref('quotations') }}
),

quotations as (
    select
        referent_id,
        sum(is_speaker) as count_quotations
    from roles
    group by referent_id
),

sentences as (
    select * from {{ ref('sentences') }}
),

chat_speakers as (
    select
        doc_id,
        speaker as name,
        min(section) as first_section
    from sentences
    where speaker is not null
    group by doc_id, speaker
),

chat_mentions as (
    select
        sentences.doc_id,
        mention_referents.referent,
        count(*) as count_mentions
    from {{ ref('mention_referents') }} as mention_referents
    inner join sentences on mention_referents.sentence_id = sentences.sentence_id
    where sentences.speaker is not null
    group by sentences.doc_id, mention_referents.referent
),

characters as (
    select
        referents.doc_id,
        referents.first_section,
        referents.name,
        coalesce(referents.aliases, []) as aliases,
        referents.gender,
        referents.is_narrator,
        coalesce(mentions.count_mentions, 0) as count_mentions,
        coalesce(quotations.count_quotations, 0) as count_quotations
    from referents
    left join mentions on referents.referent_id = mentions.referent_id
    left join quotations on referents.referent_id = quotations.referent_id
    where
        not referents.is_reader
        and (
            quotations.referent_id is not null or referents.is_narrator
            or (referents.is_name and referents.animacy = 'human')
        )
        -- In a chat, "I" is whoever's turn it is.
        and not (referents.is_narrator and referents.doc_id in (select doc_id from chat_speakers))
)

select * from characters
union all
select
    chat_speakers.doc_id,
    chat_speakers.first_section,
    chat_speakers.name,
    [chat_speakers.name] as aliases,
    null as gender,
    false as is_narrator,
    coalesce(chat_mentions.count_mentions, 0) as count_mentions,
    0 as count_quotations
from chat_speakers
left join chat_mentions
    on chat_speakers.doc_id = chat_mentions.doc_id and lower(chat_speakers.name) = chat_mentions.referent
anti join characters on chat_speakers.doc_id = characters.doc_id and lower(chat_speakers.name) = lower(characters.name)
