-- One row per patient: an object, said or understood, a passive subject, or what follows "be" or "become".
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
),

subjects as (
    select * from {{ ref('frame_subjects') }}
),

dependents as (
    select * from {{ ref('frame_dependents') }}
),

verbs as (
    select * from {{ ref('frame_verbs') }}
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

-- In "saw him run", he is only the agent of running.
small_clauses as (
    select predicates.word_id as predicate_id
    from predicates
    inner join verbs on predicates.verb_lemma = verbs.lemma
    inner join predicates as complements on predicates.open_complement_id = complements.word_id
    where verbs.is_small_clause
),

objects as (
    select
        predicate_id,
        filler_id as word_id,
        if(is_relative, 'relative pronoun', 'object') as rule,
        null as preposition
    from dependents
    anti join small_clauses on dependents.predicate_id = small_clauses.predicate_id
    where deprel = 'obj'
),

prepositional_objects as (
    select
        dependents.predicate_id,
        dependents.filler_id as word_id,
        'object of the verb''s preposition' as rule,
        dependents.preposition
    from dependents
    semi join {{ ref('verb_prepositions') }} as governed
        on dependents.verb = governed.verb and dependents.preposition = governed.preposition
    where
        dependents.deprel = 'obl' and not dependents.has_object and not dependents.is_passive
        and not dependents.is_indirect and dependents.noun_class is distinct from 'time'
),

objectless as (
    select predicates.*
    from predicates
    left join verbs on predicates.verb_lemma = verbs.lemma
    where
        predicates.shape = 'verb' and predicates.object_id is null and predicates.complement_id is null
        and predicates.open_complement_id is null and not predicates.is_passive and verbs.is_intransitive is not true
),

-- "The shoes she borrowed", "the shoes she wanted to borrow", "something to eat".
gaps as (
    select
        objectless.word_id as predicate_id,
        clauses.head_id as word_id,
        'modified noun' as rule,
        null as preposition
    from objectless
    inner join predicates as clauses
        on if(objectless.relation = 'xcomp', objectless.parent_id, objectless.first_conjunct_id) = clauses.word_id
    anti join dependents on clauses.word_id = dependents.predicate_id and dependents.is_relative
    where
        clauses.connective is distinct from 'when' and clauses.connective is distinct from 'where'
        and (
            (clauses.relation = 'acl:relcl' and clauses.subject_id is not null)
            or (clauses.relation = 'acl' and clauses.is_infinitive)
        )
        and not clauses.is_under_clause_noun
),

-- "Washed and dried the dishes."
shared_objects as (
    select
        objectless.word_id as predicate_id,
        later.object_id as word_id,
        'shared object' as rule,
        null as preposition
    from objectless
    inner join predicates as later on objectless.word_id + 2 = later.word_id
    left join verbs on objectless.verb_lemma = verbs.lemma
    where
        later.first_conjunct_id = objectless.first_conjunct_id and later.object_id is not null
        and verbs.is_motion is not true and objectless.kind = 'event'
),

predicatives as (
    select
        predicates.word_id as predicate_id,
        predicates.word_id,
        if(predicates.shape = 'phrase', 'head of the phrase', 'predicate of be') as rule,
        null as preposition
    from predicates
    inner join nodes on predicates.word_id = nodes.word_id
    where
        predicates.shape = 'phrase'
        or (predicates.shape = 'copula' and nodes.preposition is null and nodes.upos != 'ADV')
    union all
    select
        dependents.predicate_id,
        dependents.word_id,
        'predicate of a linking verb' as rule,
        null as preposition
    from dependents
    inner join verbs on dependents.verb_lemma = verbs.lemma
    anti join predicates on dependents.word_id = predicates.word_id
    where
        not dependents.has_object and not dependents.is_passive
        and (dependents.deprel = 'xcomp' or (dependents.deprel = 'advmod' and dependents.filler_upos = 'ADJ'))
        and (verbs.is_linking or dependents.filler_upos = 'NOUN')
)

select * from objects
union all
select
    predicate_id,
    subject_id as word_id,
    rule || ', passive' as rule,
    null as preposition
from subjects
where is_passive
union all
select * from prepositional_objects
union all
select * from gaps
union all
select * from shared_objects
union all
select * from predicatives
union all
select
    predicate_id,
    word_id,
    'participant of an event noun' as rule,
    null as preposition
from {{ ref('frame_participants') }}
where role = 'patient'
