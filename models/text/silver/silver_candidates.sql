-- One row per labelled row at hand, tidied but not yet judged.
{{ config(meta={'hash_content': true}) }}

with written as (
    select
        'seeds/silver/written_silver.csv' as file,
        rowid + 2 as row_number,
        source,
        genre,
        doc_id,
        position,
        paragraph,
        speaker,
        text,
        means,
        map {
            'form': form, 'act': act, 'indirect': indirect, 'hedge': hedge, 'polarity': polarity, 'voice': voice
        } as labels
    from {{ ref('written_silver') }}
),

rows_at_hand as (
    select
        *,
        false as is_for_scoring
    from written
    union all by name
    select
        *,
        false as is_for_scoring
    from {{ source('raw', 'silver_rows') }}
    union all by name
    select
        *,
        true as is_for_scoring
    from {{ source('raw', 'gum_rows') }}
),

tidied as (
    select
        * replace (
            lower(trim(source)) as source,
            lower(trim(genre)) as genre,
            trim(regexp_replace(text, '[\s\pZ]+', ' ', 'g')) as text
        ),
        position as given_position
    from rows_at_hand
)

-- A row with no document is a document; its text names it, so that repeats fall on one side of a split.
select
    * replace (
        coalesce(doc_id, left(md5(text), 12)) as doc_id,
        case
            when given_position is not null then try_cast(given_position as integer)
            when doc_id is null then 1
            else cast(row_number() over (partition by file, doc_id order by row_number) as integer)
        end as position
    ),
    row_number() over (order by source != 'written', file, row_number) as candidate_id
from tidied
