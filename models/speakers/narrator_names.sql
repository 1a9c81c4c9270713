-- One row per story whose narrator has a name. The narration says "I", so it is a name that only speech uses,
-- and with which those who talk to the narrator address someone.
{{ config(materialized='ephemeral') }}

with terms as (
    select * from {{ ref('terms') }}
),

mentions as (
    select * from {{ ref('mentions') }}
),

speech_frames as (
    select * from {{ ref('speech_frames') }}
),

spoken_names as (
    select * from terms
    where is_name and animacy = 'human' and count_frames = 0 and count_spoken >= 0.85 * count_mentions
),

next_to_narrator as (
    select
        speech_frames.story_number,
        unnest([speech_frames.quotation - 1, speech_frames.quotation + 1]) as quotation
    from speech_frames
    inner join mentions on speech_frames.subject_id = mentions.mention_id
    where mentions.term = '(narrator)' and speech_frames.placement in ('after', 'before')
)

select
    story_number,
    term
from mentions
semi join next_to_narrator
    on mentions.story_number = next_to_narrator.story_number and mentions.quotation = next_to_narrator.quotation
semi join spoken_names on mentions.story_number = spoken_names.story_number and mentions.term = spoken_names.term
where role = 'vocative'
group by story_number, term
having count(*) >= 3
qualify row_number() over (partition by story_number order by count(*) desc, term asc) = 1
