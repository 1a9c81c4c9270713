-- One row per frame, with its verb, kind and flags.
with clauses as (
    select * from {{ ref('frame_clauses') }}
),

nodes as (
    select * from {{ ref('frame_nodes') }}
),

verbs as (
    select * from {{ ref('frame_verbs') }}
),

dependents as (
    select
        head_id,
        bool_or((is_negative or has_not) and deprel in ('nsubj', 'nsubj:pass', 'obj', 'iobj')) as has_negative_argument,
        bool_or(deprel = 'advmod' and lemma in ('long', 'longer', 'more') and first_id = word_id - 1 and is_negative)
            as has_no_longer,
        bool_or(deprel = 'obl' and preposition in ('of', 'from', 'out of')) as has_material,
        bool_or(deprel = 'xcomp' and upos != 'VERB') as has_predicative,
        bool_or(deprel = 'advmod' and lemma in ('then', 'afterwards', 'afterward', 'next', 'later', 'finally'))
            as has_then,
        bool_or(deprel = 'advmod' and lemma in ('therefore', 'thus', 'hence', 'consequently', 'accordingly'))
            as has_therefore,
        arg_min(lemma, word_id) filter (
            deprel = 'advmod' and word_id - head_id in (1, 2)
            and lemma in {{ word_list('particle') }}
        ) as adverb_particle
    from nodes
    where deprel in ('nsubj', 'nsubj:pass', 'obj', 'iobj', 'advmod', 'obl', 'xcomp')
    group by head_id
),

quoting_sentences as (
    select distinct sentence_number from nodes
    where quotation is not null
),

conditions as (
    select
        word_id,
        parent_id
    from clauses
    where relation = 'advcl' and connective in ('if', 'unless', 'provided', 'provide', 'in case')
),

-- A condition, the clause that rests on it, and the complements of either.
conditional_clauses as (
    select word_id from conditions
    union
    select parent_id from conditions
),

named as (
    select
        clauses.*,
        case clauses.shape
            when 'verb' then clauses.lemma
            when 'copula' then 'be'
            when 'event noun' then clauses.related_verb
        end as verb_lemma
    from clauses
)

select
    sentences.sentence_id || '-' || {{ word_position('named.word_id') }} as frame_id,
    named.word_id,
    named.sentence_number,
    named.head_id,
    named.above_id,
    named.parent_id,
    named.first_conjunct_id,
    named.deprel,
    named.relation,
    named.connective,
    named.shares_connective,
    -- "The way he spoke" and "a chance to win" leave no gap for their noun.
    (named.head_lemma in {{ word_list('clause_noun') }}) is true
        as is_under_clause_noun,
    named.shape,
    named.quotation,
    named.verb_lemma,
    if(
        named.shape = 'verb',
        concat_ws(' ', named.verb_lemma, coalesce(named.particle, dependents.adverb_particle)),
        named.verb_lemma
    ) as verb,
    -- "Growled" reports speech only beside a quotation.
    (verbs.is_speech or verbs.is_speech_tag or verbs.kind = 'thought') is true
    and named.shape = 'verb' and named.quotation is null
    and quoting_sentences.sentence_number is not null
    and (verbs.is_speech or named.relation in ('root', 'parataxis') and named.open_complement_id is null)
        as may_quote,
    case
        when named.shape = 'phrase' then 'phrase'
        when named.shape = 'copula' then 'fact'
        when may_quote and (verbs.is_speech or (verbs.is_speech_tag and named.object_id is null)) then 'speech'
        when verbs.is_linking and dependents.has_predicative
            then if(named.lemma in ('become', 'come', 'fall', 'get', 'go', 'grow', 'turn'), 'event', 'fact')
        when verbs.kind in ('speech', 'thought') and named.particle is null then verbs.kind
        when named.complement_id is not null and verbs.is_speech then 'speech'
        when named.modal in ('can', 'could') then 'fact'
        when named.is_passive and named.lemma in ('make', 'build', 'compose') and dependents.has_material then 'fact'
        when named.is_passive and named.lemma in ('name', 'call') and dependents.has_predicative then 'fact'
        when verbs.kind = 'fact' and named.particle is null then 'fact'
        else 'event'
    end as kind,
    named.form,
    named.first_form,
    named.modal,
    named.is_perfect,
    named.is_infinitive,
    named.is_passive,
    named.is_imperative,
    named.shape != 'event noun' and (
        named.has_not or dependents.has_negative_argument or dependents.has_no_longer
        or named.shape != 'verb' and named.is_negative
    ) is true as is_negated,
    (
        named.first_conjunct_id in (select word_id from conditional_clauses)
        or named.word_id in (select word_id from conditional_clauses)
        or named.relation = 'xcomp' and named.parent_id in (select word_id from conditional_clauses)
    ) is true as is_conditional,
    named.has_dummy,
    coalesce(dependents.has_then, false) as has_then,
    coalesce(dependents.has_therefore, false) as has_therefore,
    named.subject_id,
    named.object_id,
    named.indirect_object_id,
    named.open_complement_id,
    named.complement_id,
    named.copula_id
from named
inner join {{ ref('frame_sentences') }} as sentences on named.sentence_number = sentences.sentence_number
left join dependents on named.word_id = dependents.head_id
left join quoting_sentences on named.sentence_number = quoting_sentences.sentence_number
left join verbs on named.verb_lemma = verbs.lemma
