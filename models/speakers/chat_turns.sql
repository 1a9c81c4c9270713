-- One row per sentence with a `speaker`. It addresses the last other speaker or, at the start, the next.
{{ config(materialized='ephemeral') }}

with sentences as (
    select * from {{ ref('sentences') }}
    where speaker is not null
),

changes as (
    select
        *,
        nullif(lag(speaker) over reading, speaker) as taken_from,
        nullif(lead(speaker) over reading, speaker) as handed_to
    from sentences
    window reading as (partition by doc_id order by position)
)

select
    sentence_id,
    speaker,
    coalesce(
        last_value(taken_from ignore nulls) over (partition by doc_id order by position),
        last_value(handed_to ignore nulls) over (partition by doc_id order by position desc)
    ) as addressee
from changes
