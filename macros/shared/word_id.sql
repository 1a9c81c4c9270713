{# A word's key in reading order. The parser reads at most 5,000 characters of a sentence, so positions fit. #}
{% macro word_id(sentence_number, position) -%}
    cast({{ sentence_number }} as bigint) * 10000 + {{ position }}
{%- endmacro %}

{% macro word_position(word_id) -%}
    cast({{ word_id }} % 10000 as integer)
{%- endmacro %}
