{# `prepare_run` has loaded every seed already. #}
{% materialization seed, adapter='duckdb' %}
    {% do store_result('agate_table', response='OK', agate_table=run_query('from ' ~ this ~ ' limit 10')) %}
    {% do store_raw_result('main', message='loaded', code='INSERT', rows_affected=0) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}
