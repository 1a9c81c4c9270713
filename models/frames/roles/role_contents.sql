-- One row per clause that stands where a patient would: "said that she knew", "began to sing".
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
)

select
    heads.word_id as predicate_id,
    clauses.word_id,
    case
        when clauses.relation = 'root' then 'quotation'
        when clauses.deprel = 'ccomp' then 'complement clause'
        when clauses.relation = 'xcomp' then 'open complement'
        else 'clause after dummy it'
    end as rule
from predicates as clauses
inner join predicates as heads on clauses.head_id = heads.word_id
where
    (clauses.deprel in ('ccomp', 'xcomp') and clauses.relation != 'advcl')
    or (clauses.deprel = 'acl' and clauses.relation = 'xcomp')
    or (clauses.deprel like 'csubj%' and heads.has_dummy)
