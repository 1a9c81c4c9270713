{# A remembered var, as a scalar subquery. #}
{% macro setting(name, type) -%}
    (select cast(value as {{ type }}) from {{ source('store', 'settings') }} where name = '{{ name }}')
{%- endmacro %}
