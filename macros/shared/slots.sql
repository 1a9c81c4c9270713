{# The slots, in the order of `features`. The thirty-second, the previous act, is the predictor's to fill. #}
{% macro slot_names() %}
    {{ return([
        'first_word', 'second_word', 'third_word', 'last_word', 'first_upos', 'final_punctuation',
        'has_question_mark', 'is_exclamative', 'length',
        'root_upos', 'root_form', 'root_lemma', 'root_tense', 'opening_auxiliary', 'is_inverted', 'opening_wh',
        'modal', 'negation', 'subject', 'subject_person', 'has_you', 'has_first_person', 'has_vocative',
        'has_please', 'hedge', 'evaluative', 'act_marker',
        'quote_state', 'speech_verb', 'paragraph_place', 'genre'
    ]) }}
{% endmacro %}


{# `name=value` for each column, joined by " & ": how a feature reads in a trace. #}
{% macro term(names) -%}
    concat(
        {%- for name in names.split() -%}
            '{{ ' & ' if not loop.first }}{{ name }}=', coalesce(cast({{ name }} as varchar), '-'){{ ',' if not loop.last }}
        {% endfor -%}
    )
{%- endmacro %}
