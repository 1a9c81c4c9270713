-- One row per word of a sentence's main clause: its root, and the words that hang on the root.
with words as (
    select * from {{ ref('spoken_words') }}
    where is_word
),

-- Speech cut in two by its frame has several words whose head is outside it; the one with most dependents wins.
roots as (
    select
        tops.sentence_id,
        tops.position
    from words as tops
    left join words as dependents on tops.sentence_id = dependents.sentence_id and tops.position = dependents.head
    where tops.head_lemma is null
    group by tops.sentence_id, tops.position
    qualify row_number() over (partition by tops.sentence_id order by count(dependents.head) desc, tops.position) = 1
)

select
    words.sentence_id,
    words.position,
    words.word,
    words.lemma,
    words.upos,
    words.feats,
    words.is_negator,
    if(words.position = roots.position, 'root', words.deprel) as deprel
from words
inner join roots on words.sentence_id = roots.sentence_id
where roots.position in (words.position, words.head)
