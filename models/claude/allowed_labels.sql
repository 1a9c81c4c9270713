-- One row per field and label that Claude or a person may give. A field with no closed set takes its examples' labels.
{{ config(materialized='view') }}

with fields as (
    select
        lower(trim(field)) as field,
        description as field_description,
        rowid as field_order
    from {{ ref('fields') }}
),

closed_sets as (
    select
        field,
        label,
        description,
        rowid as label_order
    from {{ ref('label_sets') }}
),

open_sets as (
    select
        field,
        label,
        null as description,
        row_number() over (order by label) as label_order
    from {{ ref('silver_candidate_labels') }}
    where label is not null and field not in (select field from closed_sets)
    group by field, label
),

labels as (
    select * from closed_sets
    union all
    select * from open_sets
)

select
    fields.*,
    labels.* exclude (field)
from fields
inner join labels on fields.field = labels.field
