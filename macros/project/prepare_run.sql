{# Before any model: migrate the store, load the seeds, read and check the input. A fault stops the run. #}
{% macro prepare_run() %}
    {% if execute and flags.WHICH in ('run', 'build', 'seed', 'retry') %}
        {% set seeds = [] %}
        {% for node in graph.nodes.values() if node.resource_type == 'seed' %}
            {% do seeds.append({'name': node.alias, 'path': node.original_file_path, 'types': node.config.column_types}) %}
        {% endfor %}
        {% set variables = {} %}
        {% for name in ('texts', 'one_sentence_per_row', 'silver', 'measure_only', 'gum') %}
            {% do variables.update({name: var(name, none)}) %}
        {% endfor %}
        {% set request = tojson({'seeds': seeds, 'variables': none if flags.WHICH == 'seed' else variables}) %}
        {% set fault = run_query('select prag_prepare(' ~ text_literal(request) ~ ')').rows[0][0] %}
        {% if fault %}
            select error({{ text_literal(fault) }})
        {% endif %}
    {% endif %}
{% endmacro %}
