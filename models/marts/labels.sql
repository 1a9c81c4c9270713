-- One row per sentence of the input: what it does. A person outranks Claude, and Claude the small models.
{% set fields = base_fields() + user_fields() %}

with sentences as (
    select * from {{ ref('sentences') }}
),

model_labels as (
    select * from {{ ref('model_labels') }}
),

settled as (
    select * from {{ ref('settled_labels') }}
),

sentence_speakers as (
    select * from {{ ref('sentence_speakers') }}
)

select
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position,
    sentences.text,
    {% for field in fields %}
        cast(coalesce(settled.labels['{{ field }}'], model_labels."{{ field }}") as {{ field_type(field) }})
            as "{{ field }}",
    {% endfor %}
    nullif(settled.labels['means'], '-') as means,
    -- An answer is taken as certain. A label that a rule forced has no probability.
    {% for field in fields %}
        case coalesce(settled.deciders['{{ field }}'], 'model')
            when 'model' then model_labels."{{ field }}_confidence"
            when 'rule' then null
            else 1
        end as "{{ field }}_confidence",
    {% endfor %}
    coalesce(settled.decided_by, 'model') as decided_by,
    {% for field in fields %}
        coalesce(settled.deciders['{{ field }}'], 'model') as "{{ field }}_decided_by",
    {% endfor %}
    model_labels.model_version,
    sentence_speakers.speaker,
    sentence_speakers.addressee
from sentences
inner join model_labels on sentences.sentence_id = model_labels.sentence_id
left join settled on sentences.sentence_id = settled.sentence_id
left join sentence_speakers on sentences.sentence_id = sentence_speakers.sentence_id
order by sentences.doc_id, sentences.position
