-- One row per word that heads a frame, with the nearest such word above it.
{{ config(materialized='ephemeral') }}

with nodes as (
    select * from {{ ref('frame_nodes') }}
),

-- "The end of the road" is far more often a thing than an ending.
event_nouns as (
    select * from {{ ref('event_nouns') }}
    where noun not in {{ word_list('not_an_event') }}
),

-- "The arrival of the queen" and "her arrival" are frames; "an arrival" is not.
nouns_with_participants as (
    select head_id from nodes
    where deprel = 'nmod:poss' or (deprel = 'nmod' and preposition in ('of', 'by'))
),

unquoted as (
    select word_id from nodes
    where quotation is null and upos = 'VERB'
),

shaped as (
    select
        nodes.*,
        event_nouns.verb as related_verb,
        case
            when nodes.upos = 'VERB' and nodes.deprel in ('amod', 'compound') then null
            when nodes.upos = 'VERB' and nodes.deprel like 'nsubj%' and nodes.form != 'ing' then null
            when nodes.upos = 'VERB' then 'verb'
            when nodes.copula_id is not null then 'copula'
            when nodes.upos = 'AUX' then 'verb'
            -- A verb that the tagger missed, but the parser did not.
            when nodes.object_id is not null and nodes.upos in ('NOUN', 'PROPN', 'ADJ', 'ADP') then 'verb'
            when coalesce(nodes.subject_id, nodes.auxiliary_id) is not null and verbs.lemma is not null then 'verb'
            when
                nodes.upos = 'NOUN' and event_nouns.verb is not null
                and nodes.word_id in (select head_id from nouns_with_participants)
                then 'event noun'
            when nodes.upos in ('PUNCT', 'SYM', 'X', 'INTJ') then null
            when nodes.head_id is null then 'phrase'
            -- '"Only bread," she said.'
            when
                nodes.quotation is not null and nodes.deprel in ('ccomp', 'obj', 'parataxis')
                and nodes.head_id in (select word_id from unquoted) then 'phrase'
        end as shape
    from nodes
    left join event_nouns on nodes.lemma = event_nouns.noun
    left join {{ ref('frame_verbs') }} as verbs on nodes.lemma = verbs.lemma
),

heads as (
    select * from shaped
    where shape is not null
),

-- A clause may hang from an adverb, an adjective or a noun: "so loudly that", "glad to see", "the man who".
steps_up as (
    select
        word_id,
        head_id,
        lemma,
        shape is not null as is_head
    from shaped
    where last_id is not null or first_id is not null
)

select
    heads.*,
    above.lemma as head_lemma,
    case
        when above.is_head then above.word_id
        when second.is_head then second.word_id
        when third.is_head then third.word_id
    end as parent_id
from heads
left join steps_up as above on heads.head_id = above.word_id
left join steps_up as second on above.head_id = second.word_id
left join steps_up as third on second.head_id = third.word_id
