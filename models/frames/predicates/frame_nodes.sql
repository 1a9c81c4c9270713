-- One row per content word, with what its dependents say of it: all that later steps need from the tree.
with words as (
    select * from {{ ref('frame_words') }}
),

-- What marks a noun phrase, and where it ends.
phrases as (
    select
        head_id,
        arg_min(lemma, word_id) filter (deprel = 'case' and upos != 'PART') as preposition,
        arg_max(lemma, word_id) filter (deprel = 'flat' and upos = 'PROPN') as last_name,
        bool_or(lemma in ('no', 'neither') and deprel in ('det', 'advmod')) as has_no,
        min(word_id) filter (lemma in ('so', 'such') and deprel != 'conj') as so_id,
        min(word_id) filter (deprel not in ('case', 'mark', 'cc')) as first_id,
        max(word_id) as last_id,
        min(start_offset) filter (deprel not in ('case', 'mark', 'cc')) as start_offset,
        max(end_offset) as end_offset
    from words
    group by head_id
),

-- A noun's own phrase, without the clause that it may head or carry: "a fine day", in "it was a fine day".
modifiers as (
    select
        head_id,
        min(word_id) as first_id,
        max(word_id) as last_id,
        min(start_offset) as start_offset,
        max(end_offset) as end_offset
    from words
    where
        deprel in ('det', 'det:predet', 'amod', 'compound', 'nummod', 'flat', 'fixed', 'goeswith', 'nmod')
        or deprel like 'nmod:%'
        or (deprel = 'advmod' and word_id + 1 = head_id and lemma not in ('not', 'never'))
    group by head_id
),

-- What makes a clause.
clauses as (
    select
        head_id,
        max(word_id) filter (deprel in ('nsubj', 'nsubj:pass', 'csubj', 'csubj:pass')) as subject_id,
        min(word_id) filter (deprel = 'obj') as object_id,
        min(word_id) filter (deprel = 'iobj') as indirect_object_id,
        min(word_id) filter (deprel = 'xcomp') as open_complement_id,
        min(word_id) filter (deprel = 'ccomp') as complement_id,
        min(word_id) filter (deprel = 'cop') as copula_id,
        bool_or(deprel = 'expl') as has_dummy,
        bool_or(deprel = 'aux:pass') as has_passive_auxiliary,
        bool_or(deprel = 'aux' and lemma = 'have') as is_perfect,
        bool_or(deprel = 'mark' and lemma = 'to') as has_to,
        bool_or(deprel = 'advmod' and lemma in ('not', 'never') or deprel = 'cc' and lemma = 'nor') as has_not,
        min(word_id) filter (deprel = 'advmod' and lemma in ('only', 'just')) as only_id,
        min(word_id) filter (deprel = 'advmod' and lemma = 'not') as not_id,
        arg_min(lemma, word_id) filter (deprel = 'compound:prt') as particle,
        arg_min(form, word_id) filter (deprel in ('aux', 'aux:pass', 'aux:semi', 'cop')) as auxiliary_form,
        min(word_id) filter (deprel in ('aux', 'aux:pass', 'cop')) as auxiliary_id,
        arg_min(lemma, word_id) filter (
            deprel = 'aux' and lemma not in ('be', 'have', 'do', 'get') or deprel = 'aux:semi'
        ) as modal,
        arg_min(lemma, word_id) filter (
            deprel = 'mark' and lemma != 'to'
            or deprel = 'advmod' and lemma in ('when', 'whenever', 'where', 'why', 'how')
        ) as marker,
        bool_or(deprel = 'mark' and lemma = 'that') as has_that,
        arg_min(lemma, word_id) filter (deprel = 'cc') as conjunction
    from words
    where deprel not in ('det', 'case', 'amod', 'nmod', 'nmod:poss', 'obl', 'conj', 'advcl', 'compound', 'root')
    group by head_id
)

select
    words.* replace (
        coalesce(phrases.last_name, words.lemma) as lemma,
        least(words.start_offset, phrases.start_offset) as start_offset,
        greatest(words.end_offset, phrases.end_offset) as end_offset
    ),
    least(words.start_offset, modifiers.start_offset) as modifiers_start_offset,
    greatest(words.end_offset, modifiers.end_offset) as modifiers_end_offset,
    if(modifiers.first_id < words.word_id, modifiers.first_id, null) as first_modifier_id,
    if(modifiers.last_id > words.word_id, modifiers.last_id, null) as last_modifier_id,
    phrases.preposition,
    phrases.so_id,
    if(phrases.first_id < words.word_id, phrases.first_id, null) as first_id,
    if(phrases.last_id > words.word_id, phrases.last_id, null) as last_id,
    coalesce(phrases.has_no, false) or words.lemma in ('nobody', 'nothing', 'none', 'neither') as is_negative,
    clauses.* exclude (head_id, has_dummy, has_passive_auxiliary, is_perfect, has_to, has_not, only_id, not_id),
    coalesce(clauses.has_dummy, false) as has_dummy,
    coalesce(clauses.has_passive_auxiliary, false) as has_passive_auxiliary,
    coalesce(clauses.is_perfect, false) as is_perfect,
    coalesce(clauses.has_to, false) as has_to,
    -- "Not only sang" denies nothing.
    coalesce(clauses.has_not, false) and (clauses.not_id + 1 = clauses.only_id) is not true as has_not
from words
left join phrases on words.word_id = phrases.head_id
left join modifiers on words.word_id = modifiers.head_id
left join clauses on words.word_id = clauses.head_id
where words.deprel not in (
    'det', 'case', 'mark', 'cc', 'aux', 'aux:pass', 'aux:semi', 'cop', 'fixed', 'flat', 'compound:prt', 'goeswith'
)
