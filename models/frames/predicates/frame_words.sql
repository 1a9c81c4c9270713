-- One row per word, hung where frames want it. A fixed phrase such as "because of" is one word.
{{ config(materialized='ephemeral') }}

with words as (
    select * from {{ ref('frame_tokens') }}
),

-- A word that two repairs claim takes the first.
reattachments as (
    select distinct on (word_id) * from {{ ref('frame_reattachments') }}
    order by word_id, deprel
),

auxiliaries as (
    select * from reattachments
    where deprel = 'aux:semi'
),

fixed_phrases as (
    select
        head_id,
        string_agg(lemma, ' ' order by word_id) as rest
    from words
    where deprel = 'fixed'
    group by head_id
),

reattached as (
    select
        words.* replace (
            if(reattachments.word_id is null, words.head_id, reattachments.head_id) as head_id,
            coalesce(reattachments.deprel, words.deprel) as deprel,
            coalesce(reattachments.form, words.form) as form,
            if(reattachments.form is null, words.upos, 'VERB') as upos,
            coalesce(words.lemma || ' ' || fixed_phrases.rest, words.lemma) as lemma
        )
    from words
    left join reattachments on words.word_id = reattachments.word_id
    left join fixed_phrases on words.word_id = fixed_phrases.head_id
)

select reattached.* replace (coalesce(auxiliaries.head_id, reattached.head_id) as head_id)
from reattached
left join auxiliaries on reattached.head_id = auxiliaries.word_id
