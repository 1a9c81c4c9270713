-- One row per frame, role and word that fills it. Where rules claim one word, the earliest role of this list wins,
-- but a word may be an attribute as well.
{% set roles = ['agent', 'recipient', 'patient', 'content', 'time', 'place', 'oblique', 'attribute'] %}

with nodes as (
    select * from {{ ref('frame_nodes') }}
),

predicates as (
    select * from {{ ref('frame_predicates') }}
),

claims as (
    {% for role in roles %}
        select
            *,
            {{ loop.index }} as precedence,
            precedence || rule as rank
        from {{ ref('role_' ~ role ~ 's') }}
        {% if not loop.last %}union all by name{% endif %}
    {% endfor %}
),

fillers as (
    select
        predicate_id,
        word_id,
        list_extract({{ roles }}, min(precedence)) as role,
        arg_min(rule, rank) as rule,
        arg_min_null(preposition, rank) as preposition
    from claims
    group by predicate_id, word_id, precedence = {{ roles | length }}
),

-- "Jack and Jill went": each has a row.
conjuncts as (
    select
        fillers.predicate_id,
        nodes.word_id,
        fillers.role,
        'conjunct' as rule,
        coalesce(nodes.preposition, fillers.preposition) as preposition
    from nodes
    anti join predicates on nodes.word_id = predicates.word_id and predicates.shape != 'event noun'
    inner join fillers on nodes.head_id = fillers.word_id
    where nodes.deprel = 'conj'
)

select * from fillers
union all
select * from conjuncts
where role != 'content'
