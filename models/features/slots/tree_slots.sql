-- One row per sentence: the slots of its main clause.
{{ config(materialized='ephemeral') }}

with clauses as (
    select
        *,
        deprel in ('aux', 'aux:pass', 'cop') or deprel = 'root' and upos in ('VERB', 'AUX') as is_verb,
        deprel in ('nsubj', 'nsubj:pass', 'csubj', 'expl') as is_subject
    from {{ ref('main_clauses') }}
),

gathered as (
    select
        sentence_id,
        any_value(struct_pack(upos, lemma, feats)) filter (where deprel = 'root') as root,
        arg_min(struct_pack(position, lemma, feats), position) filter (where is_verb) as first_verb,
        arg_min(struct_pack(position, word, upos, feats), position) filter (where is_subject) as subject_word,
        arg_min(lemma, position) filter (
            where deprel = 'aux' and regexp_full_match(lemma, 'can|could|may|might|must|shall|should|will|would|ought')
        ) as modal,
        bool_or(is_negator) as is_root_negated,
        list_sort(list(deprel || ' ' || lemma)) as dependents,
        string_agg(deprel, ' ' order by position) as clause_shape
    from clauses
    group by sentence_id
)

select
    sentence_id,
    root.upos as root_upos,
    case
        when contains(first_verb.feats, 'Mood=Imp') then 'imperative'
        else lower(nullif(regexp_extract(root.feats, 'VerbForm=(\w+)', 1), ''))
    end as root_form,
    root.lemma as root_lemma,
    -- A copula or auxiliary carries the tense of its clause.
    lower(nullif(regexp_extract(first_verb.feats, 'Tense=(\w+)', 1), '')) as root_tense,
    first_verb.position < subject_word.position as is_inverted,
    modal,
    is_root_negated,
    if(subject_word.upos = 'PRON', subject_word.word, subject_word.upos) as subject,
    case
        when contains(subject_word.feats, 'Person=1') then '1'
        when contains(subject_word.feats, 'Person=2') or subject_word.word in ('thou', 'ye', 'u') then '2'
        when subject_word is not null then '3'
    end as subject_person,
    dependents,
    clause_shape
from gathered
