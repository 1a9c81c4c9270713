{# The accepted rows of `rules` in order of priority, each predicate narrowed to its rule's genre. #}
{% macro accepted_rules(relation) %}
    {% set rules = [] %}
    {% if execute and load_relation(relation.include(database=true)) %}
        {% set test = "(not )?\\w+\\.\\w+( (=|<>) ('([^']|'')*'|\\w+\\.\\w+))?" %}
        {% for row in run_query(
            'select rule_id, pass_number, predicate, new_head, new_deprel, lower(genre), old_deprel from ' ~ relation
            ~ ' where is_accepted order by priority'
        ) %}
            {# A store can be imported from elsewhere, so its text is checked before it becomes SQL. #}
            {% if not modules.re.fullmatch('(?i)' ~ test ~ '( and ' ~ test ~ ')*', row[2] or '')
                or not modules.re.fullmatch('\\w+', row[3] or '') %}
                {% do exceptions.raise_compiler_error(
                    'rule ' ~ row[0] ~ ' must have a place as its new_head, and a predicate of atoms joined by AND'
                ) %}
            {% endif %}
            {% set guard = 'word.is_story and ' if row[5] == 'story'
                else 'word.genre = ' ~ text_literal(row[5]) ~ ' and ' if row[5] else '' %}
            {% do rules.append({
                'rule_id': row[0], 'pass_number': row[1], 'predicate': guard ~ row[2],
                'new_head': row[3], 'new_deprel': row[4], 'old_deprel': row[6]
            }) %}
        {% endfor %}
    {% endif %}
    {{ return(rules) }}
{% endmacro %}
