-- One row per word, with an integer key whose order is the reading order.
-- "Have to", "going to" and their like become auxiliaries, and a fixed phrase such as "because of" one word.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('tokens') }}
),

sentences as (
    select * from {{ ref('frame_sentences') }}
),

words as (
    select
        {{ word_id('sentences.sentence_number', 'tokens.position') }} as word_id,
        {{ word_id('sentences.sentence_number', 'nullif(tokens.head, 0)') }} as head_id,
        sentences.sentence_number,
        lower(tokens.lemma) as lemma,
        tokens.upos,
        tokens.deprel,
        tokens.quotation,
        tokens.start_offset,
        tokens.end_offset,
        case
            when tokens.upos not in ('VERB', 'AUX') then null
            when tokens.feats like '%Mood=Imp%' then 'imperative'
            when tokens.feats like '%Tense=Past|VerbForm=Fin%' then 'past'
            when tokens.feats like '%VerbForm=Fin%' then 'present'
            when tokens.feats like '%Tense=Past%' then 'participle'
            when tokens.feats like '%VerbForm=Inf%' then 'base'
            else 'ing'
        end as form
    from tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
    where tokens.deprel != 'punct' or tokens.head = 0
),

semi_modals as (
    select
        modals.word_id,
        modals.head_id,
        modals.deprel,
        min(verbs.word_id) as verb_id
    from words as modals
    inner join words as verbs on modals.word_id = verbs.head_id and verbs.deprel = 'xcomp'
    inner join words as next_words on modals.word_id + 1 = next_words.word_id and verbs.word_id = next_words.head_id
    where
        next_words.upos = 'PART'
        and next_words.lemma in ('to', 'na', 'ta')
        and (modals.lemma in ('have', 'ought', 'use', 'be') or (modals.lemma = 'go' and modals.form = 'ing'))
    group by all
),

-- In "going to have to leave" only the inner one gives way, so that no word hangs from an auxiliary.
auxiliaries as (
    select * from semi_modals
    where verb_id not in (select word_id from semi_modals)
),

rehung as (
    select words.* replace (
        case
            when own.word_id is not null then own.verb_id
            when words.word_id = above.verb_id then above.head_id
            else coalesce(above.verb_id, words.head_id)
        end as head_id,
        case
            when own.word_id is not null then 'aux:semi'
            when words.word_id = above.verb_id then above.deprel
            else words.deprel
        end as deprel
    )
    from words
    left join auxiliaries as own on words.word_id = own.word_id
    left join auxiliaries as above on words.head_id = above.word_id
),

fixed_phrases as (
    select
        head_id,
        string_agg(lemma, ' ' order by word_id) as rest
    from words
    where deprel = 'fixed'
    group by head_id
)

select rehung.* replace (
    coalesce(auxiliaries.verb_id, rehung.head_id) as head_id,
    coalesce(rehung.lemma || ' ' || fixed_phrases.rest, rehung.lemma) as lemma
)
from rehung
left join auxiliaries on rehung.head_id = auxiliaries.word_id
left join fixed_phrases on rehung.word_id = fixed_phrases.head_id
