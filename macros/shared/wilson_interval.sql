{# The columns `accuracy_low` and `accuracy_high`: Wilson's 95% interval, which holds for small samples too. #}
{% macro wilson_interval(accuracy, count) -%}
    {% set centre = accuracy ~ ' * ' ~ count ~ ' + 1.92' %}
    {% set reach = '1.96 * sqrt(' ~ count ~ ' * ' ~ accuracy ~ ' * (1 - ' ~ accuracy ~ ') + 0.96)' %}
    greatest(0, ({{ centre }} - {{ reach }}) / ({{ count }} + 3.84)) as accuracy_low,
    least(1, ({{ centre }} + {{ reach }}) / ({{ count }} + 3.84)) as accuracy_high
{%- endmacro %}
