-- One row per participant of an event noun: "the queen's arrival", "the capture of the thief by the guard".
{{ config(materialized='ephemeral') }}

with dependents as (
    select * from {{ ref('frame_dependents') }}
    where shape = 'event noun' and (deprel = 'nmod:poss' or deprel = 'nmod' and preposition in ('of', 'by'))
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

event_nouns as (
    select * from {{ ref('event_nouns') }}
),

verbs as (
    select * from {{ ref('frame_verbs') }}
)

select
    dependents.predicate_id,
    dependents.word_id,
    case
        when dependents.preposition = 'by' or verbs.is_intransitive then 'agent'
        -- "Her choice of a husband": the possessor does it, to what "of" names.
        when count(*) filter (dependents.preposition is distinct from 'by') over same_noun > 1
            then if(dependents.deprel = 'nmod:poss', 'agent', 'patient')
        when dependents.deprel = 'nmod:poss' and verbs.is_unaccusative and dependents.is_animate then 'agent'
        else event_nouns.of_role
    end as role
from dependents
inner join nodes on dependents.predicate_id = nodes.word_id
inner join event_nouns on nodes.lemma = event_nouns.noun
left join verbs on dependents.verb_lemma = verbs.lemma
window same_noun as (partition by dependents.predicate_id)
