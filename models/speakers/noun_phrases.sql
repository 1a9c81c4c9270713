-- One row per name, noun and personal pronoun, with its place in the tree.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('story_tokens') }}
),

name_spans as (
    select * from {{ ref('name_spans') }}
),

pronouns as (
    select * from {{ ref('pronouns') }}
),

name_words as (
    select unnest(generate_series(first_id, last_id)) as token_id from name_spans
),

phrases as (
    select
        tokens.* replace (
            name_spans.start_offset as start_offset,
            name_spans.end_offset as end_offset,
            name_spans.name as word,
            name_spans.is_plural as is_plural
        ),
        name_spans.first_id,
        name_spans.last_id,
        'name' as form
    from name_spans
    inner join tokens on name_spans.token_id = tokens.token_id
    union all by name
    select
        tokens.* replace (coalesce(pronouns.is_plural, tokens.is_plural) as is_plural),
        pronouns.person,
        pronouns.gender,
        case
            when pronouns.word is null then 'noun'
            when tokens.deprel = 'nmod:poss' then 'possessive'
            else pronouns.form
        end as form
    from tokens
    left join pronouns on lower(tokens.word) = pronouns.word
    anti join name_words on tokens.token_id = name_words.token_id
    where
        -- Not "a mine", "Henry I" or "the US".
        (pronouns.word is not null and (tokens.upos = 'PRON' or pronouns.word not in ('mine', 'i', 'us', 'it')))
        or (tokens.upos in ('NOUN', 'PROPN') and tokens.deprel not in ('compound', 'flat', 'fixed', 'goeswith'))
        -- "said the other", "the eldest answered"
        or (
            lower(tokens.word) in {{ speaker_list('noun_like') }}
            and tokens.deprel in ('nsubj', 'obj', 'root', 'ccomp', 'xcomp', 'parataxis')
        )
),

dependents as (
    select
        head_id as token_id,
        min(token_id) filter (deprel in ('nsubj', 'nsubj:pass', 'nsubj:outer')) as subject_id,
        min(token_id) filter (deprel in ('obj', 'iobj')) as object_id,
        min(token_id) filter (deprel = 'nmod:poss') as possessor_id,
        min(lemma) filter (deprel = 'case' and upos != 'PART') as preposition,
        min(lemma) filter (deprel in ('det', 'nummod')) as determiner,
        bool_or(deprel = 'cop') as has_copula,
        bool_or(deprel = 'compound') as is_compound,
        max(lemma) filter (deprel = 'amod' and lemma in ('elder', 'old', 'young')) as age,
        bool_or(deprel in ('csubj', 'csubj:pass')) as has_clause_as_subject,
        bool_or(deprel in ('ccomp', 'xcomp')) as has_complement
    from tokens
    where
        deprel in (
            'nsubj', 'nsubj:pass', 'nsubj:outer', 'obj', 'iobj', 'nmod:poss', 'case', 'det', 'nummod', 'cop', 'amod',
            'compound', 'csubj', 'csubj:pass', 'ccomp', 'xcomp'
        )
    group by head_id
),

heads as (
    select
        tokens.token_id,
        tokens.head_id,
        tokens.lemma,
        tokens.upos,
        tokens.deprel,
        dependents.* exclude (token_id)
    from tokens
    left join dependents on tokens.token_id = dependents.token_id
    where tokens.upos in ('VERB', 'AUX', 'ADJ', 'ADV', 'NOUN', 'PROPN', 'NUM')
)

select
    phrases.* replace (
        coalesce(phrases.first_id, phrases.token_id) as first_id,
        coalesce(phrases.last_id, phrases.token_id) as last_id
    ),
    own.possessor_id,
    own.preposition,
    own.determiner,
    coalesce(own.has_copula and own.preposition is null, false) as is_predicate,
    own.age,
    own.is_compound,
    head.lemma as head_lemma,
    head.upos as head_upos,
    head.deprel as head_deprel,
    head.has_clause_as_subject,
    head.has_complement,
    -- A clause with no subject of its own takes that of the clause above, or the object that controls it.
    coalesce(
        head.subject_id,
        case
            when head.deprel = 'xcomp' then coalesce(above.object_id, above.subject_id)
            when head.deprel in ('conj', 'advcl') or phrases.deprel = 'nmod:poss' then above.subject_id
        end
    ) as subject_id
from phrases
left join dependents as own on phrases.token_id = own.token_id
left join heads as head on phrases.head_id = head.token_id
left join dependents as above on head.head_id = above.token_id
