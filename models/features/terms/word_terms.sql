-- One row per sentence: its n-grams and dependency pairs.
{{ config(materialized='ephemeral') }}

with words as (
    select
        words.*,
        features.batch,
        features.setting
    from {{ ref('spoken_words') }} as words
    inner join {{ ref('corpus_features') }} as features
        on words.sentence_id = features.sentence_id and words.origin = features.origin
)

select
    sentence_id,
    origin,
    batch,
    flatten(list([
        'word=' || word,
        if(is_negated, 'negated lemma=', 'lemma=') || if(is_word, lemma, null),
        if(upos in ('DET', 'CCONJ'), null, 'in ' || setting || ': lemma=' || lemma),
        'words=' || word || ' ' || word_2,
        'words=' || word || ' ' || word_2 || ' ' || word_3,
        if(lemma != word or lemma_2 != word_2, 'lemmas=' || lemma || ' ' || lemma_2, null),
        if(upos in ('PRON', 'AUX', 'PART', 'ADV', 'SCONJ', 'INTJ', 'PUNCT'), 'words=' || word || ' ' || upos_2, null),
        if(deprel in ('punct', 'det', 'case', 'cc'), null, deprel || '=' || head_lemma || '>' || lemma),
        if(deprel in ('punct', 'det', 'case', 'cc'), null, deprel || '=' || head_upos || '>' || lemma),
        if(upos in ('ADJ', 'VERB', 'NOUN', 'ADV'), contrast_side || ' but: lemma=' || lemma, null),
        if(contains(feats, 'Mood=Imp'), 'imperative=' || lemma, null)
    ])) as terms
from words
group by sentence_id, origin, batch
