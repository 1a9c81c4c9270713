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

clause_heads as (
    select head_id from words
    where deprel in ('cop', 'nsubj', 'nsubj:pass', 'cc', 'mark')
),

bare_words as (
    select * from words
    where
        (head_id is null or deprel in ('compound', 'amod', 'xcomp', 'acl', 'conj'))
        and word_id not in (select head_id from clause_heads)
),

articles as (
    select * from words
    where lemma in ('the', 'a', 'your', 'my') and {{ word_position('word_id') }} = 2
),

-- The parser may put a noun on top and lose the verb: "[Unplug] the router", "The man who found it [smiled]".
lost_verbs as (
    select
        nouns.word_id as noun_id,
        min(verbs.word_id) as verb_id
    from bare_words as nouns
    inner join bare_words as verbs on nouns.sentence_number = verbs.sentence_number
    left join articles on verbs.word_id + 1 = articles.word_id
    where
        nouns.head_id is null and nouns.upos in ('NOUN', 'PROPN')
        and (
            (verbs.deprel in ('compound', 'amod') and articles.head_id = nouns.word_id)
            or (verbs.word_id > nouns.word_id and verbs.deprel in ('xcomp', 'acl', 'conj') and verbs.form = 'past')
            or (verbs.word_id > nouns.word_id and verbs.deprel = 'xcomp' and verbs.form = 'participle')
        )
    group by nouns.word_id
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
