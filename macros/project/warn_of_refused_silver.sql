{% macro warn_of_refused_silver() %}
    {% if execute and flags.WHICH in ('run', 'build', 'retry') %}
        {% for file, count, row, reason in run_query(
            'select file, count(*), min(row_number), arg_min(reason, row_number) from ' ~ this
            ~ ' where file is not null group by file order by file'
        ) %}
            {% do exceptions.warn(
                file ~ ': ' ~ count ~ ' rows refused, first row ' ~ row ~ ': ' ~ reason ~ '. See silver_rejects.'
            ) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
