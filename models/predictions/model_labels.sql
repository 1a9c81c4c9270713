-- One row per input sentence: the perceptron's labels, side by side.
{% set fields = base_fields() + user_fields() %}

select
    sentence_id,
    {% for field in fields %}
        any_value(label) filter (where field = '{{ field }}') as "{{ field }}",
        any_value(confidence) filter (where field = '{{ field }}') as "{{ field }}_confidence",
    {% endfor %}
    any_value(model_version) filter (where field = 'act') as model_version
from {{ ref('term_predictions') }}
where model = 'perceptron'
group by sentence_id
