{% macro base_fields() %}
    {{ return(['form', 'act', 'indirect', 'hedge', 'polarity', 'voice']) }}
{% endmacro %}


{# The fields that the user has added to the seed; `prepare_run` has checked that they are plain names. #}
{% macro user_fields() %}
    {% set fields = ref('fields') %}
    {% set is_loaded = execute and run_query("from duckdb_tables() where table_name = 'fields'").rows %}
    {% set names = run_query('select field from ' ~ fields).columns[0].values() if is_loaded else [] %}
    {{ return(names | reject('in', base_fields()) | list) }}
{% endmacro %}


{% macro field_type(field) -%}
    {{ 'integer' if field in ('indirect', 'hedge') else 'varchar' }}
{%- endmacro %}
