-- One row per phrase that says when, or for how long.
{{ config(materialized='ephemeral') }}

with circumstances as (
    select * from {{ ref('frame_circumstances') }}
),

times as (
    select
        predicate_id,
        word_id,
        case
            when noun_class = 'time' and upos != 'ADV' then 'noun of time'
            when preposition in ('during', 'until', 'till', 'since') then 'preposition of time'
            when preposition in ('after', 'before') and noun_class in ('event', 'food') then 'preposition of time'
            when preposition in ('at', 'in', 'before', 'after') and upos = 'NUM' then 'hour or year'
            when lemma in {{ word_list('time_adverb') }} then 'adverb of time'
        end as rule,
        preposition
    from circumstances
    where not is_indirect
)

select * from times
where rule is not null
