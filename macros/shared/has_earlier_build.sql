{# Whether this model can read its own last build. #}
{% macro has_earlier_build() %}
    {{ return(execute and not should_full_refresh() and load_cached_relation(this) is not none) }}
{% endmacro %}
