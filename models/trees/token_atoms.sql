-- One row per token of the input as the parser left it, with the word at each place as a struct. Filter it by a
-- first-pass rule's `predicate` to see the words that the rule matches.
{{ config(materialized='view') }}
{% set places = [
    'word', 'head', 'previous_word', 'next_word', 'grandparent', 'root', 'previous_sibling', 'next_sibling',
    'previous_verb', 'next_verb', 'previous_nominal', 'next_nominal', 'head_subject', 'subject', 'first_modifier',
    'last_dependent', 'previous_phrase', 'next_phrase', 'set_off_phrase', 'enclosed'
] %}

with trees as (
    select * from {{ ref('parsed_tokens') }}
    where origin = 'input'
),

words as (
    {{ word_properties('trees') }}
)

select
    word.sentence_id,
    word.position,
    {{ places | join(', ') }}
from {{ words_with_places('words', places) }}
