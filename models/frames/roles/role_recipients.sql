-- One row per recipient: who gets the thing, or who is told, asked or promised.
{{ config(materialized='ephemeral') }}

with subjects as (
    select * from {{ ref('frame_subjects') }}
),

dependents as (
    select * from {{ ref('frame_dependents') }}
    where shape != 'copula' and deprel in ('obj', 'iobj', 'obl', 'nmod')
),

predicates as (
    select * from {{ ref('frame_predicates') }}
),

verbs as (
    select * from {{ ref('frame_verbs') }}
),

said as (
    select
        dependents.predicate_id,
        dependents.filler_id as word_id,
        case
            when dependents.deprel = 'iobj' then 'indirect object'
            when
                dependents.deprel = 'obj' and predicates.indirect_object_id is null and verbs.is_addressing
                and not predicates.is_passive
                and (dependents.is_animate or (predicates.complement_id is not null and dependents.noun_class is null))
                then 'person addressed'
            -- The parser gave two objects.
            when
                dependents.deprel = 'obj' and verbs.is_transfer and dependents.is_animate
                and dependents.word_id < max(dependents.word_id) filter (dependents.deprel = 'obj') over same_verb
                then 'indirect object'
            when dependents.preposition not in ('to', 'unto') or dependents.preposition is null then null
            -- One carries a thing to a person or to a place; one gives it only to a person.
            when verbs.is_carrying or verbs.is_motion
                then if(dependents.is_animate and verbs.is_transfer, 'to-phrase', null)
            when dependents.is_indirect and not dependents.is_animate then null
            when dependents.noun_class in ('place', 'building', 'event', 'time') then null
            when verbs.is_transfer or verbs.is_speech or predicates.kind = 'speech' then 'to-phrase'
        end as rule,
        dependents.preposition
    from dependents
    inner join predicates on dependents.predicate_id = predicates.word_id
    inner join verbs on dependents.verb_lemma = verbs.lemma
    window same_verb as (partition by dependents.predicate_id)
)

select * from said
where rule is not null
union all
select
    predicate_id,
    filler_id as word_id,
    'indirect object' as rule,
    null as preposition
from dependents
anti join verbs on dependents.verb_lemma = verbs.lemma
where deprel = 'iobj'
union all
select
    subjects.predicate_id,
    subjects.subject_id as word_id,
    subjects.rule || ', passive' as rule,
    null as preposition
from subjects
inner join verbs on subjects.verb_lemma = verbs.lemma
where
    subjects.is_passive
    and (subjects.has_object and verbs.is_transfer or verbs.is_addressing and subjects.has_complement)
