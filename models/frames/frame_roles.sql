-- One row per frame, role and word that fills it, with its phrase and the rule that gave it.
with fillers as (
    select * from {{ ref('frame_fillers') }}
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

predicates as (
    select * from {{ ref('frame_predicates') }}
),

extents as (
    select * from {{ ref('frame_extents') }}
),

sentences as (
    select * from {{ ref('frame_sentences') }}
)

select
    predicates.frame_id,
    sentences.sentence_id,
    fillers.role,
    fillers.preposition,
    -- An imperative's agent has no word.
    coalesce(nodes.lemma, 'you') as lemma,
    case
        when nodes.lemma in {{ word_list('open_pronoun') }} then null
        else coalesce(nodes.lemma, 'you')
    end as referent,
    substring(sentences.text, extents.start_offset + 1, extents.end_offset - extents.start_offset) as phrase,
    {{ word_position('fillers.word_id') }} as position,
    extents.start_offset,
    extents.end_offset,
    fillers.rule
from fillers
inner join predicates on fillers.predicate_id = predicates.word_id
inner join sentences on predicates.sentence_number = sentences.sentence_number
left join nodes on fillers.word_id = nodes.word_id
left join extents on fillers.word_id = extents.word_id and (fillers.role = 'content') = extents.is_clause
