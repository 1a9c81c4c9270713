-- One row per sentence: the slots that need only its words.
{{ config(materialized='ephemeral') }}

with words as (
    select
        *,
        -- "Oh, Tom, will you...?" opens with "will".
        is_word and upos not in ('INTJ', 'CCONJ') and deprel not in ('vocative', 'discourse')
        and word not in ('so', 'then', 'now', 'well', 'please', 'pray') as may_open
    from {{ ref('spoken_words') }}
),

gathered as (
    select
        sentence_id,
        arg_min(word, position, 3) filter (where is_word) as first_words,
        arg_min(upos, position, 4) filter (where is_word) as first_tags,
        arg_max(word, position) filter (where is_word) as last_word,
        arg_max(word, position) as last_token,
        arg_min(struct_pack(word, lemma, upos, word_2, word_3, upos_2), position) filter (where may_open) as opener,
        arg_max(struct_pack(word_2, word_3, upos_2), position) filter (
            where regexp_matches(word, '^([,;:—]|--)') and upos_2 != 'PUNCT'
        ) as last_pause,
        count(*) filter (where is_word) as count_words,
        bool_or(contains(word, '?') and not is_word) as has_question_mark,
        bool_or(word in ('you', 'your', 'yours', 'yourself', 'u', 'thou', 'thee', 'thy', 'ye')) as has_you,
        bool_or(word in ('i', 'me', 'my', 'mine', 'myself', 'we', 'us', 'our', 'ours')) as has_first_person,
        bool_or(deprel = 'vocative') as has_vocative,
        bool_or(is_negator) as has_negator,
        least(count(*) filter (where contains(feats, 'VerbForm=Fin')), 3) as finite_verbs,
        cast(round(3 * avg(cast(has_capital as integer)) filter (where is_word)) as integer) as capitals
    from words
    group by sentence_id
)

select
    * exclude (first_words, first_tags, last_token, count_words),
    first_tags[1] as first_upos,
    array_to_string(first_tags, ' ') as first_tags,
    first_words[1] as first_word,
    first_words[2] as second_word,
    first_words[3] as third_word,
    case
        when regexp_matches(last_token, '[\pL\pN]') then null
        when contains(last_token, '?') then '?'
        when contains(last_token, '!') then '!'
        when last_token in ('.', ',', ':', ';') then last_token
        when regexp_matches(last_token, '^[.…]') then '…'
        else 'other'
    end as final_punctuation,
    opener.word = 'what' and opener.word_2 in ('a', 'an')
    or opener.word in ('what', 'how') and not has_question_mark and (
        contains(last_token, '!') and opener.upos_2 != 'AUX'
        or opener.upos_2 in ('ADJ', 'ADV') and opener.word_2 not in ('much', 'many', 'long', 'far', 'often')
    ) as is_exclamative,
    case
        when count_words <= 2 then cast(count_words as varchar)
        when count_words <= 4 then '3-4'
        when count_words <= 8 then '5-8'
        when count_words <= 16 then '9-16'
        when count_words <= 32 then '17-32'
        else '33+'
    end as length,
    if(opener.upos = 'AUX', opener.lemma, null) as opening_auxiliary,
    if(regexp_full_match(opener.word, 'who(m|se)?|wh(at|ich|en|ere|y|ither|ence)|how'), opener.word, null) as opening_wh
from gathered
