-- One row per section of the input: a chapter, a tale, or the whole of a document with no headings.
{{ config(materialized='view') }}

select
    doc_id,
    section,
    any_value(section_title) as title,
    count(distinct paragraph) as count_paragraphs,
    {{ sentence_range() }}
from {{ ref('sentences') }}
group by doc_id, section
