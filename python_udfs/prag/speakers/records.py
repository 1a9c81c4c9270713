"""The records that pass between SQL and the kernels. In SQL a code is its name in lower case, and 0 is NULL."""

from enum import IntEnum, auto

OPEN = -1  # no row
NEVER = -99.0  # the score of what cannot be


class Gender(IntEnum):
    UNKNOWN = 0
    MALE = auto()
    FEMALE = auto()
    NEUTER = auto()


class Animacy(IntEnum):
    UNKNOWN = 0
    HUMAN = auto()
    ANIMAL = auto()
    PERHAPS_HUMAN = auto()  # "curator" or "printer"
    COLLECTIVE = auto()
    INANIMATE = auto()


class Form(IntEnum):
    NAME = auto()
    DEFINITE = auto()
    INDEFINITE = auto()
    PERSONAL = auto()
    POSSESSIVE = auto()
    REFLEXIVE = auto()
    DUMMY = auto()


class Role(IntEnum):
    MAIN_SUBJECT = auto()
    SUBJECT = auto()
    OBJECT = auto()
    POSSESSOR = auto()
    OBLIQUE = auto()
    CONJUNCT = auto()
    MODIFIER = auto()
    PREDICATE = auto()
    VOCATIVE = auto()


class Description(IntEnum):
    """From PARENT on, the noun relates its referent to a possessor."""

    NONE = 0
    ANYONE = auto()
    YOUNGSTER = auto()
    OLDSTER = auto()
    CREATURE = auto()
    PARENT = auto()
    SPOUSE = auto()
    ELDER = auto()
    JUNIOR = auto()
    COMPANION = auto()
    OTHER = auto()  # "the other", "the latter"


class Placement(IntEnum):
    """Up to BEFORE, the narration is a speech frame; after it, only someone acting nearby."""

    NONE = 0
    AFTER = auto()
    INSIDE = auto()
    BEFORE = auto()
    ACTION_BEFORE = auto()
    ACTION_AFTER = auto()
    PARAGRAPH_BEFORE = auto()


class VerbKind(IntEnum):
    PLAIN = 0
    CONTINUING = auto()
    REPLYING = auto()


class Rule(IntEnum):
    """What decided a referent, a speaker or an addressee."""

    NONE = 0
    OWN_WORD = auto()
    APPOSITION = auto()
    DESCRIPTION = auto()
    FAMILY = auto()
    DUMMY = auto()
    NO_ANTECEDENT = auto()
    REFLEXIVE = auto()
    SALIENCE = auto()
    NARRATOR = auto()
    READER = auto()
    SPEAKER = auto()
    ADDRESSEE = auto()
    CORRECTION = auto()
    FRAME = auto()
    FRAME_PRONOUN = auto()
    FRAME_DESCRIPTION = auto()
    SAME_PARAGRAPH = auto()
    ACTION = auto()
    TURN_TAKING = auto()
    VOCATIVE = auto()


# A field is a number, a flag or a code. A string instead names the record that it points to: SQL holds that
# record's id, which is its first field, and the kernels hold its index.
Record = dict[str, type | str]

MENTION: Record = {
    "mention_id": int,
    "section_number": int,
    "sentence_number": int,
    "first_id": int,
    "last_id": int,
    "head_id": int,
    "subject_id": "mention",
    "possessor_id": "mention",
    "referent_id": "referent",
    "person": int,
    "is_plural": bool,
    "is_naming": bool,
    "gender": Gender,
    "form": Form,
    "role": Role,
    "description": Description,
    "quotation_id": "quotation",
}
QUOTATION: Record = {
    "quotation_id": int,
    "section_number": int,
    "subject_id": "mention",
    "hearer_id": "mention",
    "speaker_id": "referent",
    "addressee_id": "referent",
    "paragraphs_since": int,
    "sentences_since": int,
    "is_in_chat": bool,
    "placement": Placement,
    "verb_kind": VerbKind,
}
REFERENT: Record = {
    "referent_id": int,
    "mrs_id": "referent",
    "mr_id": "referent",
    "count_frames": int,
    "count_active": int,
    "is_name": bool,
    "is_narrator": bool,
    "is_reader": bool,
    "is_plural": bool,
    "is_elder": bool,
    "is_young": bool,
    "is_abstract": bool,
    "may_be_married": bool,
    "gender": Gender,
    "animacy": Animacy,
}
RESOLUTION: Record = {"mention_id": "mention", "referent_id": "referent", "partner_id": "referent", "rule": Rule}
TURN: Record = {
    "quotation_id": "quotation",
    "speaker_id": "referent",
    "addressee_id": "referent",
    "speaker_rule": Rule,
    "addressee_rule": Rule,
}


def sql_type(record: Record) -> str:
    """The type of a list of such records."""
    types = {
        name: "boolean" if kind is bool else "bigint" if kind is int or isinstance(kind, str) else "varchar"
        for name, kind in record.items()
    }
    return f"struct({', '.join(f'{name} {kind}' for name, kind in types.items())})[]"
