{# `prepare_run` has loaded every seed already. #}
{% materialization seed, adapter='duckdb' %}
    {% do store_raw_result('main', message='loaded', code='INSERT', rows_affected=0) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}
