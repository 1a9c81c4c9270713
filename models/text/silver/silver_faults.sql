-- One row per labelled row and gate that refuses it.
with candidates as (
    select * from {{ ref('silver_candidates') }}
),

labels as (
    select * from {{ ref('silver_candidate_labels') }}
),

genres as (
    select * from {{ ref('genres') }}
),

incomplete as (
    select
        candidate_id,
        'complete row' as gate,
        case
            when coalesce(text, '') = '' then 'the text is empty'
            else format('position "{}" is not a whole number', given_position)
        end as reason
    from candidates
    where coalesce(text, '') = '' or position is null
    union all
    select
        candidate_id,
        'complete row' as gate,
        'the row has no label' as reason
    from labels
    group by candidate_id
    having count(label) = 0
),

outside_closed_set as (
    select
        candidate_id,
        'closed set' as gate,
        format('{} "{}" is not in the closed set', field, label) as reason
    from labels
    where not is_in_set and label is not null
),

voice_misfits as (
    select
        candidates.candidate_id,
        'voice fits genre' as gate,
        format('voice "{}" does not fit the genre {}', labels.label, genres.genre) as reason
    from candidates
    inner join genres on candidates.genre = genres.genre
    inner join labels on candidates.candidate_id = labels.candidate_id and labels.field = 'voice'
    where labels.label = if(genres.is_story, 'none', 'narrator')
),

row_faults as (
    select * from incomplete
    union all
    select * from outside_closed_set
    union all
    select * from voice_misfits
),

-- The first sound row for a sentence stands. Another file may label other fields of the same sentence.
claims as (
    select
        candidates.candidate_id,
        first(candidates.candidate_id) over same_field as first_for_field,
        first(candidates.text) over same_place = candidates.text as is_same_text,
        first(candidates.file || ', row ' || candidates.row_number) over same_place as first_place
    from candidates
    inner join labels on candidates.candidate_id = labels.candidate_id and labels.label is not null
    anti join row_faults on candidates.candidate_id = row_faults.candidate_id
    window
        same_place as (partition by source, doc_id, position order by candidates.candidate_id),
        same_field as (partition by source, doc_id, position, field order by candidates.candidate_id)
)

select * from row_faults
union all
select distinct
    candidate_id,
    'one row a sentence' as gate,
    'this document and position already have a row: ' || first_place as reason
from claims
where candidate_id != first_for_field or not is_same_text
