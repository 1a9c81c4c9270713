-- One row per paragraph of the input; a heading is one.
{{ config(materialized='view') }}

select
    doc_id,
    paragraph,
    any_value(section) as section,
    any_value(is_heading) as is_heading,
    any_value(speaker) as speaker,
    {{ sentence_range() }},
    string_agg(text, ' ' order by position) as text
from {{ ref('sentences') }}
group by doc_id, paragraph
