-- One row per labelled sentence that passed the gates, with where it came from.
{{ config(meta={'hash_content': true}) }}

with candidates as (
    select * from {{ ref('silver_candidates') }}
    where candidate_id not in (select candidate_id from {{ ref('silver_faults') }})
),

labels as (
    select * from {{ ref('silver_candidate_labels') }}
),

licences as (
    select * from {{ ref('licences') }}
),

sentences as (
    select
        source,
        doc_id,
        position,
        first(candidates order by candidates.candidate_id) as first_row,
        map(list(labels.field order by labels.field), list(labels.label order by labels.field)) as labels
    from candidates
    inner join labels on candidates.candidate_id = labels.candidate_id and labels.label is not null
    group by source, doc_id, position
)

select
    'silver' as origin,
    sentences.source,
    first_row.genre,
    doc_id,
    'silver/' || sentences.source || '/' || doc_id as doc_key,
    position,
    first_row.paragraph,
    first_row.speaker,
    first_row.text,
    labels['form'] as form,
    labels['act'] as act,
    cast(labels['indirect'] as integer) as indirect,
    cast(labels['hedge'] as integer) as hedge,
    labels['polarity'] as polarity,
    labels['voice'] as voice,
    nullif(first_row.means, '-') as means,
    labels,
    first_row.file,
    first_row.row_number,
    lower(trim(licences.level)) as licence_level,
    first_row.is_for_scoring,
    -- Passages of one document share a bucket, so that no split parts them.
    regexp_replace(doc_id, '#\d+$', '') as document,
    cast('0x' || left(md5(document), 8) as bigint) % 100 as bucket,
    -- What the base model's build does with the row. Novels are too few to leave to a hash.
    case
        when sentences.source = 'written' then if(bucket < 20, 'held out', 'training')
        when sentences.source = 'gutenberg-books' then if(document in {{ var('tuning_novels') }}, 'tuning', 'training')
        else if(bucket < 8, 'tuning', 'training')
    end as base_part
from sentences
left join licences on sentences.source = lower(trim(licences.source))
union all by name
select * exclude (sample) from {{ ref('stored_silver') }}
