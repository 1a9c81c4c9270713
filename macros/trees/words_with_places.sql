{# `words` as `word`, joined to the word at each of these places, under the place's name. #}
{% macro words_with_places(words, places) %}
{{ words }} as word
{% for place in places if place != 'word' %}
left join {{ words }} as {{ place }}
    on word.sentence_id = {{ place }}.sentence_id and word.{{ place }}_position = {{ place }}.position
{% endfor %}
{% endmacro %}
