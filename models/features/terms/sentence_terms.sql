-- One row per sentence: its slots in combination, its main clause, its frame and its neighbours.
{{ config(materialized='ephemeral') }}

{% set combinations = [
    'mode', 'turn', 'frame_adverb', 'clause_shape', 'opening', 'opening opening_2', 'opening opening_2 opening_3',
    'first_tags', 'finite_verbs root_upos', 'finite_verbs length', 'finite_verbs first_upos', 'capitals length',
    'first_tags length', 'closing has_question_mark', 'closing closing_2', 'closing_upos final_punctuation',
    'first_word second_word', 'first_word length', 'first_word final_punctuation', 'last_word final_punctuation',
    'opening has_question_mark', 'opening_auxiliary subject_person', 'opening_auxiliary subject root_lemma',
    'opening_wh is_inverted final_punctuation', 'is_inverted final_punctuation', 'root_form has_you',
    'root_form has_first_person', 'root_form subject_person', 'root_form root_lemma', 'root_form negation',
    'root_upos root_form length', 'root_upos root_tense subject_person', 'root_upos subject', 'subject root_lemma',
    'subject modal', 'subject modal negation', 'subject modal root_lemma', 'subject modal has_you',
    'subject root_tense', 'root_lemma negation', 'root_lemma has_question_mark', 'root_lemma root_tense',
    'evaluative subject_person', 'evaluative root_upos', 'evaluative root_form', 'positive_cues negative_cues',
    'act_marker root_form', 'act_marker has_question_mark', 'act_marker length', 'hedge has_question_mark',
    'hedge subject_person', 'hedge modal', 'turn paragraph_place', 'length final_punctuation paragraph_place',
    'mode subject', 'mode root_tense', 'mode root_form', 'mode final_punctuation', 'mode evaluative',
    'mode act_marker', 'mode has_you has_first_person', 'mode opening', 'mode modal', 'mode root_lemma', 'mode hedge',
    'mode root_upos', 'mode positive_cues negative_cues',
    'genre root_form', 'genre root_upos', 'genre subject_person', 'genre evaluative', 'genre modal subject_person',
    'genre act_marker', 'genre final_punctuation', 'genre length', 'genre root_lemma', 'genre opening',
    'previous_ending turn', 'previous_ending turn opening', 'previous_ending turn negation',
    'previous_opening previous_ending turn', 'previous_root turn', 'previous_evaluative turn',
    'previous_marker turn', 'previous_mode mode', 'next_opening next_turn', 'next_evaluative next_turn',
    'next_mode mode', 'next_ending next_turn'
] %}

with features as (
    select
        *,
        opener.word as opening,
        opener.word_2 as opening_2,
        opener.word_3 as opening_3,
        last_pause.word_2 as closing,
        last_pause.word_3 as closing_2,
        last_pause.upos_2 as closing_upos,
        least(coalesce(count_positive, 0), 3) as positive_cues,
        least(coalesce(count_negative, 0), 3) as negative_cues
    from {{ ref('corpus_features') }}
),

with_neighbours as (
    select
        features.*,
        earlier.final_punctuation as previous_ending,
        earlier.opening as previous_opening,
        earlier.root_lemma as previous_root,
        earlier.evaluative as previous_evaluative,
        earlier.act_marker as previous_marker,
        earlier.mode as previous_mode,
        later.first_word as next_opening,
        later.final_punctuation as next_ending,
        later.evaluative as next_evaluative,
        later.mode as next_mode,
        later.turn as next_turn
    from features
    left join features as earlier on features.previous_sentence_id = earlier.sentence_id
    left join features as later on features.next_sentence_id = later.sentence_id
)

select
    sentence_id,
    origin,
    batch,
    [
        {% for names in combinations %}
            {{ term(names) }}{{ ',' if not loop.last }}
        {% endfor %}
    ]
    || list_transform(coalesce(dependents, []), lambda dependent: 'main clause has ' || dependent)
    || list_transform(coalesce(frame_lemmas, []), lambda lemma: 'frame has ' || lemma)
    || coalesce(cue_terms, [])
    || list_transform(coalesce(cue_terms, []), lambda cue: 'in ' || setting || ': ' || cue) as terms,
    -- The predictor crosses each of these with the previous act.
    [
        {{ term('turn') }},
        {{ term('turn first_word') }},
        {{ term('turn root_form') }},
        {{ term('turn negation') }},
        {{ term('turn length') }},
        {{ term('turn has_question_mark') }},
        {{ term('turn mode') }}
    ] as turn_terms
from with_neighbours
