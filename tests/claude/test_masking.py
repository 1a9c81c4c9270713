import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.claude.masking import mask


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Write to ann.o'neil+tax@mail.example.co.uk.", "Write to [email]."),
        ("'jörg@büro.example' or <JO@HOST>", "'[email]' or <[email]>"),
        ("ann [at] example.org", "[email]"),
        ("Call +44 (0)20 7946 0958, or (212) 555-0147.", "Call [phone], or [phone]."),
        ("It is 555-0147 (212.555.0147 from abroad).", "It is [phone] ([phone] from abroad)."),
        ("tel:07700900123 or 06\u00a012\u201134\u201356 78", "tel:[phone] or [phone]"),
        ("Card 4111 1111 1111 1111, and 3782-822463-10005.", "Card [card], and [card]."),
    ],
)
def test_details_are_hidden(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "It cost $1,250,000.50 in 1999.",
        "On 2024-03-01 10:30, or 1/3/2024.",
        "The war (1914-1918).",
        "Meet @ 6, room 101.",
    ],
)
def test_dates_and_amounts_stay(text):
    assert mask(text) == text


@given(
    st.lists(st.integers(0, 9999).map("{:04}".format), min_size=3, max_size=4), st.sampled_from(["", " ", "-", " - "])
)
def test_no_digit_of_a_long_number_is_left(groups, gap):
    assert not any(character.isdigit() for character in mask(f"It is {gap.join(groups)}, I think."))
