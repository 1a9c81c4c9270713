-- One row per document of input and silver: is it a story? Its genre says so, or else its words do.
with documents as (
    select
        doc_key,
        any_value(origin) as origin,
        arg_min(genre, position) as genre,
        count(*) as count_sentences,
        count(distinct speaker) > 1 as is_conversation
    from {{ ref('corpus_sentences') }}
    group by doc_key
),

genres as (
    select * from {{ ref('genres') }}
),

story_cues as (
    select * from {{ ref('story_cues') }}
),

-- A stored passage is too short to judge afresh.
passages as (
    select distinct
        'stored/' || passage_id as doc_key,
        is_story
    from {{ source('store', 'passages') }}
),

bias as (
    select weight from story_cues
    where cue = '(BIAS)'
),

scores as (
    select
        evidence.doc_key,
        sum(evidence.share * story_cues.weight) as score
    from {{ ref('story_evidence') }} as evidence
    inner join story_cues on evidence.cue = story_cues.cue
    group by evidence.doc_key
),

scored as (
    select
        documents.*,
        round(coalesce(scores.score, 0) + (select weight from bias), 4) as story_score
    from documents
    left join scores on documents.doc_key = scores.doc_key
)

select
    scored.*,
    coalesce(passages.is_story, genres.is_story, scored.story_score > 0 and not scored.is_conversation) as is_story
from scored
left join genres on scored.genre = genres.genre
left join passages on scored.doc_key = passages.doc_key
