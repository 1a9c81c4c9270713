-- One row per predicate: who did what to whom, where and when. `frame_roles` has every filler of every role.
with predicates as (
    select * from {{ ref('frame_predicates') }}
),

sentences as (
    select * from {{ ref('frame_sentences') }}
),

labels as (
    select * from {{ ref('labels') }}
),

roles as (
    select
        frame_id,
        {% for role in ['agent', 'patient', 'recipient', 'place', 'time'] %}
            arg_min_null(referent, coalesce(position, 0)) filter (role = '{{ role }}') as {{ role }},
        {% endfor %}
        arg_min(phrase, position) filter (role = 'content') as content,
        list_sort(list(lemma) filter (role = 'attribute')) as attributes,
        list_sort(list(preposition || ' ' || coalesce(referent, lemma)) filter (role = 'oblique')) as obliques
    from {{ ref('frame_roles') }}
    group by frame_id
)

select
    predicates.frame_id,
    sentences.sentence_id,
    sentences.doc_id,
    sentences.position as sentence_position,
    {{ word_position('predicates.word_id') }} as position,
    predicates.kind,
    predicates.verb,
    roles.* exclude (frame_id),
    if(predicates.kind in ('speech', 'thought'), labels.act, null) as act,
    predicates.is_negated,
    predicates.is_conditional,
    predicates.is_passive,
    predicates.modal,
    predicates.quotation
from predicates
inner join sentences on predicates.sentence_number = sentences.sentence_number
left join roles on predicates.frame_id = roles.frame_id
left join labels on sentences.sentence_id = labels.sentence_id
order by predicates.word_id
