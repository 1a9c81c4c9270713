-- One row per frame and word that hangs from its head, with what the lexicons know of both.
-- A relative pronoun gives way to its antecedent: `filler_id` is the word that fills the role.
{{ config(materialized='ephemeral') }}

with predicates as (
    select * from {{ ref('frame_predicates') }}
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

nouns as (
    select
        classes.lemma,
        classes.class,
        traits.animacy
    from {{ ref('noun_classes') }} as classes
    inner join {{ ref('noun_class_traits') }} as traits on classes.class = traits.class
),

antecedents as (
    select
        predicates.word_id,
        nodes.word_id as antecedent_id,
        nodes.lemma,
        nodes.upos
    from predicates
    inner join predicates as firsts on predicates.first_conjunct_id = firsts.word_id
    inner join nodes on firsts.head_id = nodes.word_id
    where predicates.relation = 'acl:relcl'
),

-- The parser often hangs "on the table" or "to the guard" from the noun or particle before it.
attached as (
    select
        word_id,
        head_id,
        deprel,
        preposition,
        lemma,
        upos,
        quotation,
        false as is_indirect
    from nodes
    where deprel not in ('conj', 'advcl', 'parataxis', 'discourse', 'amod', 'compound', 'acl', 'acl:relcl')
    union all
    select
        phrases.word_id,
        hosts.head_id,
        'obl' as deprel,
        phrases.preposition,
        phrases.lemma,
        phrases.upos,
        phrases.quotation,
        true as is_indirect
    from nodes as phrases
    inner join nodes as hosts on phrases.head_id = hosts.word_id
    where
        phrases.deprel in ('nmod', 'obl') and phrases.preposition != 'of'
        and hosts.deprel in ('obj', 'advmod', 'nsubj') and hosts.head_id < hosts.word_id
),

dependents as (
    select
        predicates.word_id as predicate_id,
        predicates.verb_lemma,
        predicates.verb,
        predicates.shape,
        predicates.kind,
        predicates.is_passive,
        predicates.has_dummy,
        predicates.object_id is not null as has_object,
        attached.word_id,
        attached.deprel,
        attached.preposition,
        antecedents.word_id is not null and attached.word_id < predicates.word_id
        and attached.lemma in ('who', 'whom', 'which', 'that', 'where') as is_relative,
        if(is_relative, antecedents.antecedent_id, attached.word_id) as filler_id,
        if(is_relative, antecedents.lemma, attached.lemma) as filler_lemma,
        if(is_relative, antecedents.upos, attached.upos) as filler_upos,
        attached.lemma,
        attached.is_indirect
    from predicates
    inner join attached on predicates.word_id = attached.head_id
    left join antecedents on predicates.word_id = antecedents.word_id
    where
        not (attached.is_indirect and predicates.kind in ('fact', 'thought'))
        and not (predicates.may_quote and attached.quotation is not null)
)

select
    dependents.*,
    nouns.class as noun_class,
    (
        nouns.animacy != 'inanimate'
        or dependents.filler_upos = 'PROPN' and nouns.class is null
        or dependents.filler_lemma in {{ word_list('person_pronoun') }}
    ) is true as is_animate
from dependents
left join nouns on dependents.filler_lemma = nouns.lemma
