{# The columns that place a group of one document's sentences in it and in the original. #}
{% macro sentence_range() -%}
    count(*) as count_sentences,
    min(position) as first_position,
    max(position) as last_position,
    min(row_number) as first_row_number,
    max(row_number) as last_row_number,
    arg_min(start_offset, position) as start_offset,
    arg_max(end_offset, position) as end_offset
{%- endmacro %}
