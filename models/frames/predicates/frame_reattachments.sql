-- One row per word that frames hang elsewhere than the tree does.
{{ config(materialized='ephemeral') }}

with words as (
    select * from {{ ref('frame_tokens') }}
),

-- "Have to", "going to" and their like are auxiliaries: the verb that follows takes their place.
semi_modals as (
    select
        modals.word_id,
        modals.head_id,
        modals.deprel,
        verbs.word_id as verb_id
    from words as modals
    inner join words as markers on modals.word_id + 1 = markers.word_id
    inner join words as verbs on markers.head_id = verbs.word_id and modals.word_id = verbs.head_id
    where
        markers.upos = 'PART' and markers.lemma in ('to', 'na', 'ta') and verbs.deprel = 'xcomp'
        and modals.lemma in ('have', 'ought', 'use', 'be', 'go') and (modals.lemma != 'go' or modals.form = 'ing')
),

-- In "going to have to leave" only the inner one gives way, so that no word hangs from an auxiliary.
auxiliaries as (
    select * from semi_modals
    where verb_id not in (select inner_modals.word_id from semi_modals as inner_modals)
),

noun_roots as (
    select
        word_id,
        sentence_number
    from words
    where
        head_id is null and upos in ('NOUN', 'PROPN')
        and word_id not in (select copulas.head_id from words as copulas where copulas.deprel in ('cop', 'nsubj'))
),

-- The parser may put a noun on top and lose the verb: "[Unplug] the router", "The man who found it [smiled]".
lost_verbs as (
    select
        noun_roots.word_id as noun_id,
        min(words.word_id) as verb_id
    from words
    inner join noun_roots using (sentence_number)
    left join words as articles on words.word_id + 1 = articles.word_id and articles.lemma in ('the', 'a', 'your', 'my')
    where
        (words.deprel in ('compound', 'amod') and {{ word_position('words.word_id') }} = 1 and articles.head_id = noun_roots.word_id)
        or (
            words.word_id > noun_roots.word_id and words.upos = 'VERB'
            and (
                (words.deprel = 'xcomp' and words.form in ('past', 'participle'))
                or (words.deprel in ('acl', 'conj') and words.form = 'past')
            )
            and words.word_id not in (
                select said.head_id from words as said where said.deprel in ('nsubj', 'nsubj:pass', 'cc', 'mark')
            )
        )
    group by noun_roots.word_id
)

select
    word_id,
    verb_id as head_id,
    'aux:semi' as deprel,
    null as form
from auxiliaries
union all
select
    verb_id as word_id,
    head_id,
    deprel,
    null as form
from auxiliaries
union all
select
    verb_id as word_id,
    null as head_id,
    'root' as deprel,
    if(verb_id < noun_id, 'imperative', 'past') as form
from lost_verbs
union all
select
    noun_id as word_id,
    verb_id as head_id,
    if(verb_id < noun_id, 'obj', 'nsubj') as deprel,
    null as form
from lost_verbs
