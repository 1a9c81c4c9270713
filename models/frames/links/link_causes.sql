-- One row per effect and its cause or purpose, where a connective or a construction says so.
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
),

verbs as (
    select * from {{ ref('frame_verbs') }}
),

joined as (
    select
        clauses.word_id,
        clauses.above_id,
        coalesce(clauses.parent_id, clauses.above_id) as main_id,
        clauses.shares_connective,
        clauses.modal in ('can', 'could', 'may', 'might', 'will', 'would', 'shall', 'should') as is_unreal,
        case
            when clauses.connective in ('because', 'because of', 'due to', 'owing to', 'thanks to', 'now that')
                then 'because'
            when clauses.shape = 'event noun' then null
            when clauses.connective = 'for' and clauses.subject_id is not null and not clauses.is_infinitive then 'for'
            when clauses.connective = 'for' and clauses.first_form = 'ing' and clauses.relation = 'advcl' then 'for'
            -- "Has cried since he left" tells the time, and so does "as he came in".
            when clauses.connective = 'since' and not (main.is_perfect and clauses.kind = 'event') then 'since'
            when
                clauses.connective = 'as' and clauses.head_id = clauses.above_id and clauses.subject_id is not null
                and (clauses.kind in ('fact', 'thought') or clauses.is_negated or clauses.is_perfect)
                and (
                    clauses.shape = 'copula' or clauses.is_negated
                    or coalesce(clauses.object_id, clauses.complement_id, clauses.open_complement_id) is not null
                ) then 'as'
            when clauses.connective = 'by' and clauses.first_form = 'ing' then 'by ...ing'
            when clauses.connective in ('in order', 'so as', 'lest') then 'purpose'
            when clauses.connective = 'so that' and is_unreal then 'purpose'
            when clauses.connective = 'so' and is_unreal and clauses.deprel = 'advcl' then 'purpose'
            when clauses.connective in ('so', 'so that') then 'so'
            when clauses.has_therefore then 'therefore'
            when clauses.connective = 'so ... that' then 'so ... that'
            when not clauses.is_infinitive or clauses.connective is not null or main.kind = 'fact' then null
            when clauses.relation = 'advcl' and clauses.head_id = clauses.above_id then 'purpose'
            -- The parser often takes the purpose of "came to see" for a complement.
            when verbs.is_motion is not true or main.kind != 'event' then null
            when clauses.relation = 'xcomp' then 'purpose'
            when clauses.relation = 'acl' and clauses.object_id is not null then 'purpose'
        end as rule
    from predicates as clauses
    left join predicates as main on coalesce(clauses.parent_id, clauses.above_id) = main.word_id
    left join verbs on main.verb_lemma = verbs.lemma
    where clauses.connective is not null or clauses.is_infinitive or clauses.has_therefore
),

-- "So he left" and "For he was tired" look back to the last main clause.
main_clauses as (
    select
        predicates.word_id,
        lag(predicates.word_id) over (
            partition by sentences.passage, predicates.quotation is null order by predicates.word_id
        ) as previous_id
    from predicates
    inner join {{ ref('frame_sentences') }} as sentences on predicates.sentence_number = sentences.sentence_number
    where predicates.relation in ('root', 'parataxis') and not sentences.is_heading
),

linked as (
    select
        joined.word_id,
        joined.rule,
        joined.rule in ('so', 'therefore', 'so ... that') as is_effect,
        case
            when main_clauses.word_id is not null then main_clauses.previous_id
            when joined.rule in ('so', 'therefore') then joined.above_id
            else joined.main_id
        end as other_id
    from joined
    left join main_clauses on joined.word_id = main_clauses.word_id
    where joined.rule is not null and not (joined.shares_connective and is_effect)
)

select
    if(is_effect, word_id, other_id) as from_id,
    if(is_effect, other_id, word_id) as to_id,
    rule
from linked
where other_id is not null
