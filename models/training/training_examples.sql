-- One row per labelled sentence and task. The six fields are one task, and each of the user's fields is its own.
{{ config(materialized='view') }}

with examples as (
    select * from {{ ref('silver_examples') }}
    where not is_for_scoring
    union all by name
    select * from {{ ref('stored_field_examples') }}
),

tasks as (
    select
        if(field in {{ base_fields() }}, 'base', field) as task,
        list(field) as fields
    from {{ ref('fields') }}
    group by all
),

-- The first fold doubles as the 80/20 test.
folds as (
    select
        *,
        cast(bucket // 20 as integer) as fold
    from examples
)

select
    tasks.task,
    folds.licence_level,
    struct_pack(
        sentence_id,
        doc_key,
        position,
        slots,
        terms,
        turn_terms,
        source,
        doc_id,
        fold,
        labels := map_from_entries(list_filter(map_entries(labels), lambda entry: list_contains(fields, entry.key)))
    ) as example
from folds
inner join tasks on list_has_any(tasks.fields, map_keys(folds.labels))
