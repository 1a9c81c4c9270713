-- One row per stretch of narration within a sentence, with who would be speaking if it framed a quotation.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('story_tokens') }}
),

sentences as (
    select * from {{ ref('story_sentences') }}
),

mentions as (
    select * from {{ ref('mentions') }}
),

verb_classes as (
    select * from {{ ref('verb_classes') }}
),

speaker_words as (
    select * from {{ ref('speaker_words') }}
),

near_speech as (
    select distinct unnest([sentence_number - 1, sentence_number, sentence_number + 1]) as sentence_number
    from sentences
    where len(speech_spans) > 0
),

words as (
    select
        tokens.*,
        mentions.mention_id,
        mentions.role,
        mentions.preposition,
        mentions.head_lemma,
        mentions.is_thing,
        len(list_filter(sentences.speech_spans, lambda span: span.end_offset <= tokens.start_offset)) as piece,
        -- Right after a quotation, "thought" and "answers" are verbs, whatever their tag.
        (mentions.mention_id is null or (mentions.is_thing and mentions.is_bare and piece > 0)) and (
            tokens.lemma in ('think', 'wonder', 'reflect') or tokens.lemma in (
                select lemma from verb_classes
                where class in ('speech', 'speech_tag')
            )
        ) as is_speech_verb
    from tokens
    semi join near_speech on tokens.sentence_number = near_speech.sentence_number
    inner join sentences on tokens.sentence_number = sentences.sentence_number
    left join mentions on tokens.token_id = mentions.mention_id and mentions.form != 'dummy'
    where tokens.quotation is null
),

outlines as (
    select
        sentence_number,
        piece,
        min(token_id) as first_id,
        arg_min(lemma, token_id) in ('and', 'but', 'when', 'then', 'so', 'while', 'for', 'as') as is_new_clause,
        min(token_id) filter (is_speech_verb or upos = 'VERB') as first_verb_id,
        arg_min(lemma, token_id) filter (is_speech_verb or upos = 'VERB') as first_verb,
        min(token_id) filter (is_speech_verb) as first_speech_verb_id,
        max(token_id) filter (is_speech_verb) as last_speech_verb_id,
        arg_max(lemma, token_id) filter (is_speech_verb) as last_speech_verb,
        bool_or(lemma in ('not', 'no', 'nothing', 'silent')) as is_negated
    from words
    group by sentence_number, piece
),

subjects as (
    select
        head_id,
        min(mention_id) as mention_id
    from words
    where role like '%subject' and not is_thing
    group by head_id
),

-- The subject of the last speech verb, which it may share with a verb above or, in a relative clause, hang on.
sayers as (
    select
        verb.token_id as verb_id,
        coalesce(
            own.mention_id,
            if(verb.deprel like 'acl%' and not above.is_thing, above.mention_id, null),
            shared.mention_id,
            if(above.deprel like 'acl%' and not top.is_thing, top.mention_id, null),
            inherited.mention_id
        ) as mention_id
    from words as verb
    left join words as above on verb.head_id = above.token_id
    left join words as top on above.head_id = top.token_id
    left join subjects as own on verb.token_id = own.head_id
    left join subjects as shared on above.token_id = shared.head_id
    left join subjects as inherited on top.token_id = inherited.head_id
    where verb.is_speech_verb
)

select
    outlines.*,
    -- After a quotation the speaker comes first, on either side of the verb, whatever the parser made of it.
    min(words.mention_id) filter (
        words.role != 'possessor' and not words.is_speech_verb
        and (words.preposition is null or words.token_id <= outlines.first_verb_id + 1)
    ) as first_mention_id,
    min(words.mention_id) filter (words.head_id = outlines.last_speech_verb_id and words.role like '%subject')
        as own_subject_id,
    -- Before one, it is the subject of the last speech verb, or else of the last main clause.
    coalesce(
        own_subject_id,
        min(words.mention_id) filter (words.mention_id = sayers.mention_id),
        max(words.mention_id) filter (words.role = 'main_subject' and not words.is_thing),
        min(words.mention_id) filter (words.role = 'subject' and not words.is_thing),
        min(words.mention_id) filter (words.token_id < outlines.first_verb_id and not words.is_thing)
    ) as last_subject_id,
    min(words.mention_id) filter (
        (words.preposition in ('to', 'at', 'towards') and words.token_id > outlines.first_verb_id)
        or (words.role = 'object' and words.head_lemma in (
            select word from speaker_words
            where list = 'addressing_verb'
        ))
    ) as hearer_id
from outlines
inner join words using (sentence_number, piece)
left join sayers on outlines.last_speech_verb_id = sayers.verb_id
group by all
