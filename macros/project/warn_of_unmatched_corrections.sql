{% macro warn_of_unmatched_corrections() %}
    {% if execute and flags.WHICH in ('run', 'build', 'retry') %}
        {% for row in run_query('select text, reason from ' ~ this ~ ' order by all') %}
            {% do exceptions.warn("character_corrections.csv: '" ~ row[0] ~ "' was not applied: " ~ row[1]) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
