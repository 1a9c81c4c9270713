-- One row per verb that a lexicon knows: its kind of frame, and how it treats its arguments.
{{ config(materialized='ephemeral') }}
{% set classes = [
    'speech', 'speech_tag', 'addressing', 'promising', 'object_control', 'small_clause',
    'linking', 'intransitive', 'unaccusative', 'transfer', 'motion', 'carrying'
] %}

with classes as (
    select
        lemma,
        class
    from {{ ref('verb_classes') }}
    union all
    select
        lemma,
        class
    from {{ ref('frame_verb_classes') }}
)

select
    lemma,
    case
        when bool_or(class = 'event') then 'event'
        when bool_or(class = 'speech') then 'speech'
        when bool_or(class = 'thought') then 'thought'
        when bool_or(class = 'stative') then 'fact'
    end as kind,
{% for class in classes %}
    bool_or(class = '{{ class }}') as is_{{ class }}{{ ',' if not loop.last }}
{% endfor %}
from classes
group by lemma
