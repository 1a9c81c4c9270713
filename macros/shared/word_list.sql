{# One list of the seed `frame_word_lists`, for use after `in`. #}
{% macro word_list(name) -%}
    (select word from {{ ref('frame_word_lists') }} where list = '{{ name }}')
{%- endmacro %}
