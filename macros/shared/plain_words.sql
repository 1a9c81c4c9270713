{# Text as lower-case words, each followed by one space, so that case and punctuation do not decide a match. #}
{% macro plain_words(text) -%}
    (trim(regexp_replace(lower({{ text }}), '[^\pL\pN]+', ' ', 'g')) || ' ')
{%- endmacro %}
