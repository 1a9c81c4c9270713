-- One row per quality that a frame ascribes: "was proud", "painted it red", "named her Ilsa", "spoke sweetly".
{{ config(materialized='ephemeral') }}

with dependents as (
    select * from {{ ref('frame_dependents') }}
),

predicates as (
    select * from {{ ref('frame_predicates') }}
),

time_adverbs as (
    select word from {{ ref('word_lists') }}
    where list = 'time_adverb'
),

nodes as (
    select * from {{ ref('frame_nodes') }}
)

select
    word_id as predicate_id,
    word_id,
    'adjective after be' as rule
from nodes
where copula_id is not null and upos = 'ADJ'
union all
select
    predicate_id,
    word_id,
    'secondary predicate' as rule
from dependents
anti join predicates on dependents.word_id = predicates.word_id
where deprel = 'xcomp'
union all
select
    predicate_id,
    word_id,
    'adverb of manner' as rule
from dependents
where
    deprel = 'advmod' and shape = 'verb' and lemma like '%ly' and lemma != 'only'
    and lemma not in (select word from time_adverbs)
union all
select
    dependents.predicate_id,
    nodes.word_id,
    if(dependents.deprel = 'obj', 'adjective of the object', 'adjective of the subject') as rule
from dependents
inner join nodes on dependents.word_id = nodes.head_id and nodes.deprel = 'amod'
where dependents.deprel in ('nsubj', 'nsubj:pass', 'obj')
