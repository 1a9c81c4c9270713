-- Repairs that `prag rediscover` hides, each in terms that no atom has. One row per repair and word.
with arcs as (
    select
        words.*,
        heads.lemma as head_lemma,
        heads.upos as head_upos,
        heads.head as grandparent,
        heads.deprel as head_deprel,
        lead(words.word) over in_order as next_form,
        lag(words.word) over in_order as previous_form,
        count(*) over (partition by words.sentence_id, words.head, words.deprel) as count_alike,
        bool_or(words.word = '?') over (partition by words.sentence_id) as is_in_question
    from trees as words
    left join trees as heads on words.sentence_id = heads.sentence_id and words.head = heads.position
    window in_order as (partition by words.sentence_id order by words.position)
),

proposals as (
    select
        sentence_id,
        position,
        unnest([
            if(
                deprel in ('obj', 'iobj') and position = head + 1
                and head_lemma in ('reply', 'cry', 'exclaim', 'whisper', 'answer', 'say', 'ask') and upos <> 'PRON',
                ('a noun just after one of seven verbs is its subject', head, 'nsubj'), null
            ),
            if(
                deprel = 'obl' and lemma in ('day', 'night', 'morning', 'evening', 'year', 'hour', 'moment', 'time'),
                ('eight listed nouns are temporal', head, 'obl:tmod'), null
            ),
            if(
                deprel = 'advmod' and word like '%ly' and head_upos = 'VERB',
                ('an adverb in -ly is one of manner', head, 'advmod:manner'), null
            ),
            if(
                deprel = 'appos' and previous_form = ',' and next_form in (',', '!', '?') and word ~ '[A-Z][a-z]+',
                ('a capitalised word between marks is a vocative', head, 'vocative'), null
            ),
            if(
                deprel = 'conj' and count_alike > 1,
                ('one of several conjuncts is a list item', head, 'list'), null
            ),
            if(
                deprel = 'aux' and is_in_question,
                ('an auxiliary in a sentence with a question mark asks', head, 'aux:q'), null
            ),
            if(
                deprel = 'nmod' and head_deprel = 'obj' and previous_form <> 'of' and position - head > 3,
                ('a distant modifier of an object belongs to the verb', grandparent, 'obl'), null
            )
        ]) as proposal
    from arcs
)

select
    sentence_id,
    position,
    struct_extract_at(proposal, 1) as repair,
    struct_extract_at(proposal, 2) as head,
    struct_extract_at(proposal, 3) as deprel
from proposals
where proposal is not null
