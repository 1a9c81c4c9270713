-- One row per link from a frame to its cause, to what comes next, or to what is said.
with links as (
    select
        'cause' as kind,
        *
    from {{ ref('link_causes') }}
    union all
    select
        'next' as kind,
        *
    from {{ ref('link_nexts') }}
    union all
    select
        'says' as kind,
        *
    from {{ ref('link_says') }}
),

predicates as (
    select * from {{ ref('frame_predicates') }}
)

select
    sources.frame_id,
    links.kind,
    targets.frame_id as to_frame_id,
    min(links.rule) as rule
from links
inner join predicates as sources on links.from_id = sources.word_id
inner join predicates as targets on links.to_id = targets.word_id
group by all
