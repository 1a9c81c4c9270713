-- One row per frame with a subject, said or understood. An imperative's has no word.
{{ config(materialized='ephemeral') }}

with recursive predicates as (
    select * from {{ ref('frame_predicates') }}
    where shape in ('verb', 'copula')
),

dependents as (
    select * from {{ ref('frame_dependents') }}
    where deprel in ('nsubj', 'nsubj:pass', 'obj', 'iobj') or (deprel like 'csubj%' and not has_dummy)
),

verbs as (
    select * from {{ ref('frame_verbs') }}
),

arguments as (
    select
        predicate_id,
        arg_max(filler_id, word_id) filter (deprel not in ('obj', 'iobj')) as subject_id,
        arg_max(is_relative, word_id) filter (deprel not in ('obj', 'iobj')) as is_relative,
        arg_min(filler_id, word_id) filter (deprel in ('obj', 'iobj')) as object_id
    from dependents
    group by predicate_id
),

-- Each clause names its subject, or leaves `subject_id` empty and takes that of the clause above.
sources as (
    select
        predicates.word_id as predicate_id,
        predicates.above_id,
        case
            when own.is_relative then 'relative pronoun'
            when own.subject_id is not null then 'subject'
            when predicates.has_dummy then null
            when
                predicates.may_quote and predicates.deprel != 'conj' and predicates.relation = 'root'
                and own.object_id is not null then 'subject after a speech verb'
            when predicates.is_imperative then 'imperative'
            when predicates.word_id != predicates.first_conjunct_id then 'shared subject'
            when predicates.relation = 'root' then null
            when predicates.relation = 'acl:relcl' then 'modified noun'
            when
                predicates.relation = 'acl' and predicates.connective is null
                and (
                    not predicates.is_infinitive or predicates.is_passive
                    or (predicates.object_id is not null and above_verbs.is_motion is not true)
                )
                and not predicates.is_under_clause_noun then 'modified noun'
            when above.object_id is not null and predicates.head_id = predicates.above_id and (
                predicates.relation = 'xcomp' and above_verbs.is_promising is not true
                or predicates.relation = 'advcl' and predicates.is_infinitive and predicates.connective is null
                and above_verbs.is_object_control
            ) then 'object control'
            when predicates.relation in ('xcomp', 'ccomp') then 'subject control'
            -- Whoever has a chance to win does the winning; not so whatever is a place to eat.
            when
                predicates.relation = 'acl' and above_verbs.is_motion is not true
                and (predicates.is_under_clause_noun and predicates.head_id = above.object_id) is not true then null
            when
                above_predicates.is_passive and above_verbs.is_object_control is not true
                and (predicates.is_infinitive or predicates.connective = 'by') then null
            when
                predicates.head_id != predicates.above_id and predicates.connective is not null
                and predicates.relation != 'acl' then null
            when predicates.relation in ('advcl', 'acl', 'parataxis', 'other') then 'subject of the main clause'
        end as rule,
        case rule
            when 'relative pronoun' then own.subject_id
            when 'subject' then own.subject_id
            when 'subject after a speech verb' then own.object_id
            when 'modified noun' then predicates.head_id
            when 'object control' then above.object_id
        end as subject_id
    from predicates
    left join arguments as own on predicates.word_id = own.predicate_id
    left join arguments as above on predicates.above_id = above.predicate_id
    left join predicates as above_predicates on predicates.above_id = above_predicates.word_id
    left join verbs as above_verbs on above_predicates.verb_lemma = above_verbs.lemma
),

heirs as materialized (
    select * from sources
    where subject_id is null and rule != 'imperative'
),

subjects as (
    select
        predicate_id,
        subject_id,
        rule
    from sources
    where subject_id is not null or rule = 'imperative'
    union all
    select
        heirs.predicate_id,
        subjects.subject_id,
        heirs.rule
    from subjects
    inner join heirs on subjects.predicate_id = heirs.above_id
)

select
    subjects.*,
    predicates.verb_lemma,
    predicates.is_passive,
    predicates.object_id is not null as has_object,
    coalesce(predicates.complement_id, predicates.open_complement_id) is not null as has_complement
from subjects
inner join predicates on subjects.predicate_id = predicates.word_id
