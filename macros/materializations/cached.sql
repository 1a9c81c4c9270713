{#
    A table that is rebuilt only when its SQL, its parents or the Python behind its functions have changed.
    With meta.hash_content, a rebuild that gives the same rows leaves its children alone too.
    With meta.reads_origin, only the rows of that origin count as its input.
    With meta.batches_in, it is built one `getvariable('batch')` at a time, for each batch of that table.
#}
{% materialization cached, adapter='duckdb' %}
    {% set target_relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set name = text_literal(this.identifier) %}
    {% set state = run_query(
        'select ' ~ inputs_fingerprint(model, compiled_code)
        ~ ', (select inputs from cache.builds where relation = ' ~ name ~ ')'
    ).rows[0] %}

    {% if existing and existing.is_table and state[0] == state[1] and not should_full_refresh() %}
        {% do store_raw_result('main', message='unchanged', code='SKIP', rows_affected=0) %}
    {% else %}
        {{ run_hooks(pre_hooks) }}
        {% set batches = model.config.meta.batches_in %}
        {% set last_batch = run_query('select max(batch) from ' ~ batches).rows[0][0] if batches else none %}
        {% call statement('main') %}
            {% if existing and existing.is_view %}drop view {{ existing }};{% endif %}
            {% for batch in range((last_batch or 0) | int + 1) %}
                {% if batches %}set variable batch = {{ batch }}::ubigint;{% endif %}
                {{ 'create or replace table %s as' % target_relation if loop.first else 'insert into %s' % target_relation }} (
                    {{ compiled_code }}
                );
            {% endfor %}
            delete from cache.builds where relation = {{ name }};
            insert into cache.builds values (
                {{ name }},
                '{{ state[0] }}',
                {{ content_hash(target_relation) if model.config.meta.hash_content else text_literal(state[0]) }}
            );
        {% endcall %}
        {{ run_hooks(post_hooks) }}
        {% do adapter.commit() %}
    {% endif %}
    {{ return({'relations': [target_relation]}) }}
{% endmaterialization %}


{% macro content_hash(relation, origin=none) -%}
    (
        select count(*) || ':' || coalesce(sum(hash(hashed)), 0) from {{ relation }} as hashed
        {% if origin %}where origin = '{{ origin }}'{% endif %}
    )
{%- endmacro %}


{% macro inputs_fingerprint(node, code) %}
    {# A model that reads its own last build compiles differently once there is one. #}
    {% set parts = [text_literal(local_md5(node.raw_code if 'has_earlier_build' in node.raw_code else code))] %}
    {% for function in modules.re.findall('prag_\\w+', code) | unique | sort %}
        {% do parts.append("prag_version('" ~ function ~ "')") %}
    {% endfor %}
    {% set built = [] %}
    {% set views = [] %}
    {% set sources = [] %}
    {% do collect_parents(node, built, views, sources) %}
    {% for name in built | unique | sort if node.config.meta.reads_origin %}
        {% set relation = this.incorporate(path={'identifier': name}) %}
        {% if 'origin' in get_columns_in_query('from ' ~ relation) %}
            {% do parts.append(content_hash(relation, node.config.meta.reads_origin)) %}
            {% do built.remove(name) %}
        {% endif %}
    {% endfor %}
    {% do parts.append(
        "(select string_agg(content order by relation) from cache.builds where relation in ('"
        ~ built | join("', '") ~ "'))"
    ) %}
    {% if views %}
        {% do parts.append(
            "(select string_agg(sql order by view_name) from duckdb_views() where view_name in ('"
            ~ views | join("', '") ~ "'))"
        ) %}
    {% endif %}
    {% for relation in sources | unique | sort %}
        {% do parts.append(content_hash(relation)) %}
    {% endfor %}
    {{ return("md5(concat_ws('|', " ~ parts | join(', ') ~ '))') }}
{% endmacro %}


{# Sorts a node's parents into recorded builds, views (seen through) and tables that must be hashed. #}
{% macro collect_parents(node, built, views, sources) %}
    {% for parent_id in node.depends_on.nodes %}
        {% set parent = graph.nodes.get(parent_id) or graph.sources[parent_id] %}
        {% set materialized = parent.config.get('materialized') %}
        {% if materialized in ('cached', 'seed') %}
            {% do built.append(parent.alias) if parent.alias not in built %}
        {% elif materialized in ('view', 'ephemeral') %}
            {% if parent.alias not in views %}
                {% do views.append(parent.alias) %}
                {% do collect_parents(parent, built, views, sources) %}
            {% endif %}
        {% else %}
            {% do sources.append(parent.relation_name) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
