{# DuckDB replaces a view in one statement, which takes a fraction of the time of dbt's renaming. #}
{% materialization view, adapter='duckdb' %}
    {% set existing = load_cached_relation(this) %}
    {{ run_hooks(pre_hooks) }}
    {% call statement('main') %}
        {% if existing and existing.is_table %}drop table {{ existing }};{% endif %}
        create or replace view {{ this }} as (
            {{ compiled_code }}
        );
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}
