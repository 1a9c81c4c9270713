{# The name of a row of `referents`. In a chat, the narrator is whoever's turn it is, and the reader their partner. #}
{% macro referent_name(referent, turn, otherwise='null') -%}
    case
        when {{ referent }}.referent_id is null then {{ otherwise }}
        when {{ referent }}.is_narrator then coalesce({{ turn }}.speaker, {{ referent }}.name)
        when {{ referent }}.is_reader then {{ turn }}.addressee
        else {{ referent }}.name
    end
{%- endmacro %}
