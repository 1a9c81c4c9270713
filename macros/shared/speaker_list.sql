{# Lists of the seed `speaker_words`, for use after `in`. #}
{% macro speaker_list() -%}
    (select word from {{ ref('speaker_words') }} where list in ('{{ varargs | join("', '") }}'))
{%- endmacro %}
