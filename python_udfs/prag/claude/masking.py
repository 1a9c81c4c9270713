"""Hides mail addresses, card numbers and phone numbers in what is sent. In doubt, a long number is hidden."""

import re

# Each pattern starts only where its run of characters starts, which keeps the search linear.
LOCAL_PART = r"[\w.!#$%&'’*+/=?^`{|}~-]"
MAIL = re.compile(rf"(?<!{LOCAL_PART})(['’`]*+){LOCAL_PART}++(?:[@＠]|\s?[\[(]at[\])]\s?)[\w-]+(?:\.[\w-]+)*", re.I)
GAP = r"[\s./\-\u2010-\u2015\u2212]"
DIGITS = r"(?:\d|\(\+?\d{1,5}\))"
NUMBER = re.compile(rf"(?:\+\s?)?{DIGITS}(?:{GAP}{{0,3}}{DIGITS})*")
YEAR = r"(?:1[5-9]|20)\d\d"
DATE = re.compile(rf"(?:{YEAR}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]{YEAR}|{YEAR} ?[-–/] ?{YEAR})(?: \d\d?)?")
PHONE_DIGITS, CARD_DIGITS = 7, 13


def mask(text: str) -> str:
    return NUMBER.sub(_masked_number, MAIL.sub(r"\1[email]", text))


def _masked_number(match: re.Match[str]) -> str:
    number = match[0]
    digits = sum(character.isdigit() for character in number)
    if digits < PHONE_DIGITS or DATE.fullmatch(number):
        return number
    return "[card]" if digits >= CARD_DIGITS and "+" not in number else "[phone]"
