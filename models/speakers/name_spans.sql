-- One row per name: a run of capitalised words, with its title. Capitals are surer than the parser's tags and arcs.
{{ config(materialized='ephemeral') }}

with tokens as (
    select * from {{ ref('story_tokens') }}
),

sentences as (
    select * from {{ ref('story_sentences') }}
),

word_lists as (
    select * from {{ ref('word_lists') }}
),

capitalised as (
    select
        tokens.*,
        rtrim(lower(tokens.word), '.') as plain_word,
        tokens.word != upper(tokens.word) as has_lower_case,
        -- After a word, a comma or an abbreviation such as "Mr."
        regexp_matches(right(left(sentences.text, tokens.start_offset), 7), '([\w,;]|\b[A-Z][a-z]{0,3}\.) _?$')
            as is_mid_sentence
    from tokens
    inner join sentences on tokens.sentence_number = sentences.sentence_number
    where
        regexp_matches(tokens.word, '^\p{Lu}')
        and tokens.upos not in ('PRON', 'DET', 'ADP', 'CCONJ', 'SCONJ', 'PART', 'AUX')
        and lower(tokens.word) not in {{ speaker_list('not_name') }}
),

-- A capital that opens a sentence proves nothing, unless the document has that word as a name elsewhere.
established as (
    select
        doc_number,
        word
    from capitalised
    where has_lower_case
    group by doc_number, word
    having count(*) filter (is_mid_sentence and upos in ('PROPN', 'NOUN')) * 5 >= count(*)
),

name_words as (
    select
        capitalised.*,
        plain_word in (
            select word from word_lists
            where list = 'title'
        ) as is_title
    from capitalised
    left join established on capitalised.doc_number = established.doc_number and capitalised.word = established.word
    where
        upos = 'PROPN'
        or plain_word in ('miss', 'mr', 'mrs', 'ms', 'dr')
        or established.word is not null
        or (is_mid_sentence and has_lower_case and upos != 'VERB')
        or (upos = 'NOUN' and plain_word in (
            select word from word_lists
            where list in ('male_name', 'female_name')
        ))
    union all by name
    select
        *,
        word as plain_word,
        false as is_title
    from tokens
    where word in {{ speaker_list('name_particle') }}
),

-- A name goes on over one space or hyphen; a title starts a new one.
starts as (
    select
        *,
        coalesce(
            token_id - lag(token_id) over reading > 2
            or start_offset - lag(end_offset) over reading > 1
            or (is_title and not lag(is_title) over reading and token_id - lag(token_id) over reading = 1),
            true
        ) as is_start
    from name_words
    window reading as (order by token_id)
),

runs as (
    select
        *,
        max(if(is_start, token_id, 0)) over (order by token_id) as first_id
    from starts
),

spans as (
    select
        first_id,
        max(token_id) as last_id,
        -- The word that ties the name into its sentence.
        coalesce(
            max(token_id) filter (
                deprel not in ('compound', 'flat', 'nmod:desc', 'amod') and head_id not between first_id and token_id
            ),
            max(token_id)
        ) as token_id,
        any_value(sentence_number) as sentence_number,
        min(plain_word) as plain_word,
        min(start_offset) as start_offset,
        max(end_offset) as end_offset,
        arg_max(is_plural, token_id) as is_plural
    from runs
    group by first_id
)

select
    spans.*,
    rtrim(substring(sentences.text, spans.start_offset + 1, spans.end_offset - spans.start_offset), ')_,-') as name
from spans
inner join sentences on spans.sentence_number = sentences.sentence_number
-- Alone, "Madam" and "King" are nouns.
where spans.first_id < spans.last_id or spans.plain_word not in (
    select word from word_lists
    where list in ('title', 'male', 'female')
    union all
    select noun from {{ ref('descriptions') }}
    union all
    {{ speaker_list('name_particle') }}
)
