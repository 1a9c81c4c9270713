-- One row per labelled row and field, spelled as the closed set, or else its first use, spells it.
with candidates as (
    select * from {{ ref('silver_candidates') }}
),

label_sets as (
    select * from {{ ref('label_sets') }}
),

given as (
    select
        candidate_id,
        unnest(map_keys(labels)) as field,
        nullif(trim(unnest(map_values(labels))), '') as label
    from candidates
)

select
    given.candidate_id,
    given.field,
    coalesce(
        label_sets.label,
        arg_min(given.label, given.candidate_id) over (partition by given.field, lower(given.label))
    ) as label,
    label_sets.label is not null or given.field not in (select closed.field from label_sets as closed) as is_in_set
from given
-- A spreadsheet may have saved 1 as 1.0.
left join label_sets
    on
        given.field = label_sets.field
        and regexp_replace(lower(given.label), '^(\d)\.0+$', '\1') = lower(label_sets.label)
