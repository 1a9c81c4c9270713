{#
    One pass of rules over `trees`: a row per changed word. Every rule sees the trees as the pass found them, and a
    word obeys the first rule that matches it. Each rule is a row of the view `rules`.
#}
{% macro rule_changes(trees, rules) %}
{% set places = [] %}
{% set new_heads = rules | map(attribute='new_head') | unique | list %}
{% set columns = ['sentence_id', 'position', 'head_position', 'deprel'] %}
{% for rule in rules %}
    {% do columns.append(rule.new_head ~ '_position') %}
    {% for place, name in modules.re.findall("(\\w+)\\.(\\w+)", modules.re.sub("'[^']*'", '', rule.predicate)) %}
        {% do places.append(place) %}
        {% do columns.extend([name] if place == 'word' else [name, place ~ '_position']) %}
    {% endfor %}
{% endfor %}
-- Only the properties that these rules read are computed.
with recursive words as materialized (
    select {{ columns | unique | join(', ') }} from ({{ word_properties(trees, columns) }})
),

first_rules as materialized (
    select
        word.sentence_id,
        word.position,
        word.head_position as old_head,
        word.deprel as old_deprel,
        {% for place in new_heads %}
        word.{{ place }}_position as to_{{ place }},
        {% endfor %}
        case
            {% for label, label_rules in rules | groupby('old_deprel') %}
            when word.deprel = {{ text_literal(label) }} then case
                {% for rule in label_rules %}
                when {{ rule.predicate }} then {{ rules.index(rule) + 1 }}
                {% endfor %}
            end
            {% endfor %}
        end as rule_number
    from {{ words_with_places('words', places | unique) }}
    where word.deprel in ({% for rule in rules %}{{ text_literal(rule.old_deprel) }}, {% endfor %})
),

matches as (
    select
        sentence_id,
        position,
        old_head,
        old_deprel,
        case new_head {% for place in new_heads %} when '{{ place }}' then to_{{ place }} {% endfor %} end as head,
        deprel,
        rule_id
    from first_rules
    inner join (
        values
        {% for rule in rules %}
        ({{ loop.index }}, {{ text_literal(rule.rule_id) }}, '{{ rule.new_head }}', {{ text_literal(rule.new_deprel) }}),
        {% endfor %}
    ) as actions (rule_number, rule_id, new_head, deprel) using (rule_number)
),

{{ tree_keeping_changes('words', 'matches') }}
{% endmacro %}


{# The last CTEs and the select of `rule_changes`: the matches, made to leave every sentence a tree. #}
{% macro tree_keeping_changes(words, matches) %}
old_arcs as materialized (
    select sentence_id, position, head_position
    from {{ words }}
    semi join (from {{ matches }} where head is distinct from old_head) using (sentence_id)
),

moves as (
    select
        moved.*,
        target.head_position is not distinct from moved.position as is_swap
    from {{ matches }} as moved
    left join old_arcs as target on moved.sentence_id = target.sentence_id and moved.head = target.position
),

-- The root can only swap, and a word that its head would swap with stays for that.
allowed_moves as (
    select moves.*
    from moves
    anti join moves as swaps on swaps.is_swap and moves.sentence_id = swaps.sentence_id and moves.position = swaps.head
    where moves.is_swap or moves.old_head is not null
),

-- A word that goes under its own dependent leaves its place to that dependent.
proposals as materialized (
    select sentence_id, position, head, deprel, rule_id, head <> old_head or is_swap as is_move from allowed_moves
    union all
    select sentence_id, head, coalesce(old_head, 0), old_deprel, rule_id, true from allowed_moves where is_swap
),

new_arcs as materialized (
    select sentence_id, position, coalesce(proposals.head, old_arcs.head_position, 0) as head
    from old_arcs
    left join proposals using (sentence_id, position)
),

-- `union` drops repeated rows, so a walk round a cycle ends.
ancestors as (
    select sentence_id, position, head as ancestor from proposals where is_move
    union
    select ancestors.sentence_id, ancestors.position, new_arcs.head
    from ancestors
    inner join new_arcs on ancestors.sentence_id = new_arcs.sentence_id and ancestors.ancestor = new_arcs.position
)

-- A move that would cut its word off from the root is not made.
select sentence_id, position, head, deprel, rule_id from proposals where not is_move
union all
select sentence_id, position, head, deprel, rule_id
from proposals
semi join (from ancestors where ancestor = 0) using (sentence_id, position)
{% endmacro %}


{# One row per word of `trees` that any pass changed: its final arc, and the last rule that changed it. #}
{% macro repairs(trees, rules) %}
with repairs_0 as (
    select sentence_id, position, head, deprel, cast(null as varchar) as rule_id from {{ trees }} where false
)
{% set passes = rules | groupby('pass_number') %}
{% for _, pass_rules in passes %},
trees_{{ loop.index }} as not materialized ({{ repaired(trees, 'repairs_' ~ loop.index0) }}),
changes_{{ loop.index }} as materialized ({{ rule_changes('trees_' ~ loop.index, pass_rules) }}),
repairs_{{ loop.index }} as (
    select * from changes_{{ loop.index }}
    union all
    select * from repairs_{{ loop.index0 }} anti join changes_{{ loop.index }} using (sentence_id, position)
)
{% endfor %}
select * from repairs_{{ passes | length }}
{% endmacro %}


{% macro repaired(trees, repairs) %}
select
    words.* replace (coalesce(repairs.head, words.head) as head, coalesce(repairs.deprel, words.deprel) as deprel),
    repairs.rule_id
from {{ trees }} as words
left join {{ repairs }} as repairs on words.sentence_id = repairs.sentence_id and words.position = repairs.position
{% endmacro %}
