-- One row per frame's head, read as a clause: how it joins the one above, and its tense, voice and mood.
-- A later conjunct takes from the first whatever it does not say itself: "if he had come and gone".
{{ config(materialized='ephemeral') }}

with recursive heads as (
    select * from {{ ref('frame_heads') }}
),

degree_words as (
    select
        sentence_number,
        so_id
    from {{ ref('frame_nodes') }}
    where so_id < word_id and (upos in ('ADJ', 'ADV', 'NOUN') or (form = 'participle' and so_id = word_id - 1))
),

-- "So tired that she slept", wherever the parser hung the second clause.
degree_results as (
    select heads.word_id
    from heads
    asof inner join degree_words
        on heads.sentence_number = degree_words.sentence_number and heads.subject_id > degree_words.so_id
    where heads.has_that and heads.subject_id - degree_words.so_id between 3 and 12
),

read_alone as (
    select
        heads.word_id,
        heads.modal,
        heads.is_perfect,
        heads.has_to and heads.modal is null as is_infinitive,
        heads.has_not,
        heads.form,
        heads.subject_id is not null or heads.has_dummy as has_subject,
        heads.auxiliary_form is null and heads.subject_id is null and not heads.has_to as is_bare,
        heads.conjunction,
        coalesce(heads.auxiliary_form, heads.form) as first_form,
        -- A quotation and its speech frame are each a main clause, whichever the parser put on top.
        case
            when heads.shape = 'event noun' then 'nominal'
            when parents.word_id is null then 'root'
            when degree_results.word_id is not null and heads.deprel != 'conj' then 'advcl'
            when heads.deprel = 'ccomp' and heads.marker in ('because', 'after', 'before', 'until', 'unless')
                then 'advcl'
            when coalesce(heads.quotation, 0) != coalesce(parents.quotation, 0) and heads.deprel != 'xcomp'
                then 'root'
            when
                parents.shape = 'phrase' and heads.head_id = heads.parent_id
                and heads.deprel in ('conj', 'parataxis') then 'root'
            -- In "told the guard to leave", the parser may hang the infinitive from the guard.
            when heads.deprel = 'acl' and heads.has_to and heads.head_id = parents.object_id and verbs.is_addressing
                then 'xcomp'
            when heads.deprel = 'conj' and heads.head_id != heads.parent_id and not has_subject then 'other'
            else heads.deprel
        end as relation,
        if(relation = 'root', null, heads.parent_id) as parent_id,
        case
            when heads.shape = 'event noun' then heads.preposition
            when heads.marker = 'as' and heads.head_lemma = 'soon' then 'as soon as'
            when degree_results.word_id is not null then 'so ... that'
            when heads.has_that and heads.so_id < heads.subject_id then 'so that'
            when heads.marker = 'so' and heads.has_to then 'in order'
            when heads.marker is not null then heads.marker
            when heads.so_id < least(heads.subject_id, heads.copula_id, heads.word_id) and heads.shape != 'phrase'
                then 'so'
            -- "Had he known, he would have come."
            when heads.deprel = 'advcl' and heads.auxiliary_id < heads.subject_id then 'if'
        end as connective,
        heads.shape = 'verb' and (
            heads.has_passive_auxiliary
            or heads.form = 'participle' and not heads.is_perfect and heads.object_id is null
            and (heads.auxiliary_id is not null or heads.subject_id is null)
        ) is true as is_passive
    from heads
    left join heads as parents on heads.parent_id = parents.word_id
    left join {{ ref('frame_verbs') }} as verbs on parents.lemma = verbs.lemma
    left join degree_results on heads.word_id = degree_results.word_id
),

clauses as (
    select
        word_id,
        word_id as first_conjunct_id,
        parent_id,
        relation,
        connective,
        false as shares_connective,
        first_form,
        modal,
        is_perfect,
        is_infinitive,
        is_passive,
        has_not,
        relation in ('root', 'parataxis') and not has_subject and not is_infinitive
        and (first_form = 'imperative' or first_form = 'base') is true as is_imperative
    from read_alone
    where relation != 'conj'
    union all
    select
        later.word_id,
        earlier.first_conjunct_id,
        earlier.parent_id,
        earlier.relation,
        coalesce(later.connective, earlier.connective) as connective,
        later.connective is null as shares_connective,
        if(later.is_bare and later.form != 'past', earlier.first_form, later.first_form) as first_form,
        if(later.is_bare and later.form != 'past', earlier.modal, later.modal) as modal,
        if(later.is_bare, earlier.is_perfect, later.is_perfect) as is_perfect,
        if(later.is_bare and later.form != 'past', earlier.is_infinitive, later.is_infinitive) as is_infinitive,
        later.is_passive and (earlier.is_passive or not later.is_bare) as is_passive,
        later.has_not or (later.is_bare and earlier.has_not and later.conjunction = 'or') is true as has_not,
        not later.has_subject and (
            later.first_form = 'imperative' or later.first_form = 'base' and earlier.is_imperative
        ) is true as is_imperative
    from clauses as earlier
    inner join read_alone as later on earlier.word_id = later.parent_id and later.relation = 'conj'
)

select
    heads.* exclude (head_id, parent_id, modal, is_perfect, has_not, has_to, marker, has_passive_auxiliary),
    if(heads.deprel = 'acl' and clauses.relation = 'xcomp', heads.parent_id, heads.head_id) as head_id,
    heads.parent_id as above_id,
    clauses.* exclude (word_id)
from heads
inner join clauses on heads.word_id = clauses.word_id
