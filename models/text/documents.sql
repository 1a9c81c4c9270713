-- One row per document of the input.
{{ config(materialized='view') }}

with input_rows as (
    select * from {{ source('raw', 'input_rows') }}
),

sentences as (
    select * from {{ ref('sentences') }}
),

origins as (
    select
        doc_id,
        any_value(file) as file,
        any_value(layout) as layout,
        min(row_number) as first_row_number,
        lower(arg_min(genre, input_order)) as genre
    from input_rows
    group by doc_id
),

sizes as (
    select
        doc_id,
        max(section) as count_sections,
        max(paragraph) as count_paragraphs,
        count(*) as count_sentences
    from sentences
    group by doc_id
)

select
    origins.*,
    coalesce(sizes.count_sections, 0) as count_sections,
    coalesce(sizes.count_paragraphs, 0) as count_paragraphs,
    coalesce(sizes.count_sentences, 0) as count_sentences
from origins
left join sizes on origins.doc_id = sizes.doc_id
