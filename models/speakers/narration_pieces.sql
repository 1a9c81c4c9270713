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

speech_verbs as (
    select distinct lemma from {{ ref('verb_classes') }}
    where class in ('speech', 'speech_tag') or lemma in ('think', 'wonder', 'reflect')
),

near_speech as (
    select distinct unnest([sentence_number - 1, sentence_number, sentence_number + 1]) as sentence_number
    from sentences
    where len(speech_spans) > 0
),

placed_tokens as (
    select
        tokens.*,
        mentions.mention_id,
        mentions.role,
        mentions.preposition,
        mentions.head_lemma,
        mentions.may_be_alive,
        mentions.is_nominative,
        len(list_filter(sentences.speech_spans, lambda span: span.end_offset <= tokens.start_offset)) as piece,
        -- Right after a quotation, "thought" and "answers" are verbs, whatever their tag.
        (mentions.mention_id is null or (mentions.is_bare and piece > 0 and mentions.form = 'indefinite'))
        and speech_verbs.lemma is not null as is_speech_verb,
        -- The word or mark before this one's noun phrase.
        last_value(if(
            tokens.upos in ('VERB', 'AUX', 'ADP', 'SCONJ', 'PUNCT')
            or tokens.lemma in ('when', 'where', 'how', 'which'),
            tokens.upos, null
        ) ignore nulls) over (order by tokens.token_id rows between 6 preceding and 1 preceding) as opener,
        lead(tokens.lemma, 2) over (order by tokens.token_id) = 'who' as has_relative_clause
    from tokens
    semi join near_speech on tokens.sentence_number = near_speech.sentence_number
    inner join sentences on tokens.sentence_number = sentences.sentence_number
    left join mentions on tokens.token_id = mentions.mention_id and mentions.form != 'dummy'
    left join speech_verbs on tokens.lemma = speech_verbs.lemma
    where tokens.quotation is null
),

words as (
    select
        *,
        role like '%subject' as is_subject,
        may_be_alive and role != 'possessor'
        and (is_subject or is_nominative or opener = 'PUNCT' or has_relative_clause) as may_be_subject
    from placed_tokens
    where upos != 'PUNCT'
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
)

select
    outlines.*,
    -- After a quotation the speaker comes first, on either side of the verb, whatever the parser made of it.
    min(words.mention_id) filter (
        words.role != 'possessor' and not words.is_speech_verb
        and (words.preposition is null or words.token_id <= outlines.first_verb_id + 1)
    ) as first_mention_id,
    coalesce(
        max(words.mention_id) filter (
            words.may_be_subject and outlines.last_speech_verb_id - words.token_id between 1 and 2
            and (words.is_subject or words.is_nominative or words.opener = 'PUNCT')
        ),
        min(words.mention_id) filter (
            words.head_id = outlines.last_speech_verb_id and words.is_subject
            and coalesce(words.may_be_alive, words.opener is distinct from 'ADP')
        ),
        -- "Then said the king: ..."
        min(words.mention_id) filter (
            words.may_be_alive and words.token_id - outlines.last_speech_verb_id between 1 and 3
            and outlines.last_speech_verb_id - outlines.first_id < 3 and words.opener = 'VERB'
            and outlines.last_speech_verb = 'say' and words.role != 'possessor'
        )
    ) as own_subject_id,
    -- Before one, a verb with no subject of its own takes the last that is in no subordinate clause.
    coalesce(
        own_subject_id,
        max(words.mention_id) filter (
            words.may_be_subject and words.token_id < coalesce(outlines.last_speech_verb_id, words.token_id + 1)
            and (
                words.role = 'main_subject' and words.opener is distinct from 'SCONJ'
                or outlines.last_speech_verb_id is not null and (words.opener = 'PUNCT' or words.has_relative_clause)
            )
        ),
        min(words.mention_id) filter (words.may_be_subject),
        min(words.mention_id) filter (words.is_subject and words.may_be_alive is null),
        min(words.mention_id) filter (words.role = 'main_subject' and outlines.last_speech_verb = 'say')
    ) as last_subject_id,
    min(words.mention_id) filter (
        (words.preposition in ('to', 'at', 'towards') and words.token_id > outlines.first_verb_id)
        or (words.role = 'object' and words.head_lemma in {{ speaker_list('addressing_verb') }})
    ) as hearer_id
from outlines
inner join words on outlines.sentence_number = words.sentence_number and outlines.piece = words.piece
group by all
