-- One row per adverb or oblique phrase of a frame. In "he is in Bristol", the frame's own head is one.
{{ config(materialized='ephemeral') }}

with dependents as (
    select * from {{ ref('frame_dependents') }}
),

predicates as (
    select * from {{ ref('frame_predicates') }}
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

noun_classes as (
    select * from {{ ref('noun_classes') }}
)

select
    predicate_id,
    filler_id as word_id,
    preposition,
    filler_lemma as lemma,
    filler_upos as upos,
    noun_class,
    is_relative,
    is_indirect
from dependents
where deprel like 'obl%' or deprel = 'advmod' or (deprel = 'nmod' and shape = 'event noun')
union all
select
    nodes.word_id as predicate_id,
    nodes.word_id,
    nodes.preposition,
    nodes.lemma,
    nodes.upos,
    noun_classes.class as noun_class,
    false as is_relative,
    false as is_indirect
from nodes
semi join predicates on nodes.word_id = predicates.word_id and predicates.shape = 'copula'
left join noun_classes on nodes.lemma = noun_classes.lemma
where nodes.preposition is not null or nodes.upos = 'ADV'
