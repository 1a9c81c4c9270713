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
),

mentions as (
    select * from {{ ref('mention_referents') }}
),

quotations as (
    select * from {{ ref('quotations') }}
),

speakers as (
    select * from {{ ref('sentence_speakers') }}
),

roles as (
    select
        predicates.frame_id,
        predicates.quotation,
        sentences.doc_id,
        sentences.sentence_id,
        fillers.role,
        fillers.preposition,
        nodes.lemma,
        substring(sentences.text, extents.start_offset + 1, extents.end_offset - extents.start_offset) as phrase,
        {{ word_position('fillers.word_id') }} as position,
        extents.start_offset,
        extents.end_offset,
        fillers.rule,
        -- "She is a weaver" describes her; it names nobody.
        nodes.upos = 'PRON' or not (fillers.rule like 'predicate of%' or fillers.role in ('attribute', 'content'))
            as may_refer
    from fillers
    inner join predicates on fillers.predicate_id = predicates.word_id
    inner join sentences on predicates.sentence_number = sentences.sentence_number
    left join nodes on fillers.word_id = nodes.word_id
    left join extents on fillers.word_id = extents.word_id and (fillers.role = 'content') = extents.is_clause
)

select
    roles.frame_id,
    roles.sentence_id,
    roles.role,
    roles.preposition,
    coalesce(roles.lemma, 'you') as lemma,
    case
        -- An imperative's agent has no word.
        when roles.position is null
            then lower(coalesce(if(roles.quotation is null, speakers.addressee, quotations.addressee), 'you'))
        when roles.may_refer and mentions.referent is not null then mentions.referent
        when roles.lemma not in {{ word_list('open_pronoun') }} then roles.lemma
    end as referent,
    roles.phrase,
    roles.position,
    roles.start_offset,
    roles.end_offset,
    roles.rule
from roles
left join mentions on roles.sentence_id = mentions.sentence_id and roles.position = mentions.position
left join quotations on roles.doc_id = quotations.doc_id and roles.quotation = quotations.quotation
left join speakers on roles.sentence_id = speakers.sentence_id
