import pytest

from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.training.english_to_gloss.evaluation import keeps_negations, keeps_units
from signloom.training.text.sentences import instructions

GRAMMAR = {
    "Hello, how are you?": "HELLO HOW YOU",
    "The dog is big.": "DOG BIG",
    "Where do you live?": "YOU LIVE WHERE",
    "I know where you live.": "ME KNOW WHERE YOU LIVE",
    "I went to school yesterday.": "YESTERDAY ME GO SCHOOL",
    "I will stay home if it rains.": "IF RAIN ME WILL STAY HOME",
    "I know.": "ME KNOW",
    "I don't know.": "ME DON'T-KNOW",
    "I do not want coffee.": "ME DON'T-WANT COFFEE",
    "I can't swim.": "ME CAN'T SWIM",
    "I haven't eaten yet.": "ME EAT NOT-YET",
    "I have eaten.": "ME FINISH EAT",
    "I ate.": "ME EAT",
    "You don't have to go.": "YOU DON'T-NEED GO",
    "I was bitten by a dog.": "DOG BITE ME",
    "How many uncles do you have?": "UNCLE YOU HAVE HOW-MANY",
    "Which do you want, milk or juice?": "MILK JUICE YOU WANT WHICH",
    "Do you want milk or juice?": "YOU WANT MILK OR JUICE",
    "Is there a mirror in your bedroom?": "YOUR BEDROOM HAVE MIRROR",
    "What is the name of your cat?": "YOUR CAT NAME WHAT",
    "We waited for an hour.": "WE WAIT FOR 1 HOUR",
}
SENSES = {
    "Thank you.": "THANK-YOU",
    "I like ice cream.": "ME LIKE ICE-CREAM",
    "She gave up.": "HE/SHE/IT GIVE-UP",
    "Turn it off.": "TURN-OFF",
    "You are right.": "YOU RIGHT(correct)",
    "My right arm hurts.": "MY RIGHT(direction) ARM HURT",
    "It is on your right.": "ON YOUR RIGHT(direction)",
    "Go right.": "GO RIGHT(direction)",
    "You have the right to vote.": "YOU HAVE RIGHT(legal) VOTE",
    "It's up to you.": "YOU DECIDE",
    "They cancelled the class.": "THEY CANCEL CLASS",
    "I need to book a room.": "ME NEED BOOK(reserve) ROOM",
    "I need a book.": "ME NEED BOOK",
    "I can buy a can.": "ME CAN BUY fs-CAN",
    "I saw a bird.": "ME SEE BIRD",
    "She left.": "HE/SHE/IT LEAVE",
    "It broke.": "HE/SHE/IT BREAK",
    "I love my job.": "ME LOVE MY WORK",
    "Please go on.": "PLEASE CONTINUE",
    "We go on vacation.": "WE GO VACATION",
    "I take the bus.": "ME RIDE BUS",
    "Do girls like chocolate?": "GIRL LIKE CHOCOLATE",
    "Are you deaf or hearing?": "YOU DEAF OR HEARING",
    "How's it going?": "HOW YOU",
    "The bed looks solid.": "BED SEEM SOLID",
    "I met Rose.": "ME MEET fs-ROSE",
    "I have a harpsichord.": "ME HAVE fs-HARPSICHORD",
}
TYPING = {
    "I don’t know": "ME DON'T-KNOW",
    "i dont know": "ME DON'T-KNOW",
    "WHERE IS THE BATHROOM": "BATHROOM WHERE",
    "my name is josé": "MY NAME fs-JOSE",
    "My name is Søren.": "MY NAME fs-SOREN",
    "I have twenty-five books.": "ME HAVE 25 BOOK",
    "I have 1,200 books.": "ME HAVE 1200 BOOK",
    "Come on Jan. 5th": "COME JANUARY 5TH",
    "I wake up at 6 am": "ME WAKE-UP 6 MORNING",
    "Email ana@example.com": "EMAIL fs-ANA-AT-EXAMPLE-DOT-COM",
    "\x1b[32mI know\x1b[0m": "ME KNOW",
    "Take ½ pill.": "TAKE 1/2 PILL",
}


@pytest.mark.parametrize(("english", "gloss"), (GRAMMAR | SENSES | TYPING).items())
def test_gloss(glosser, english, gloss):
    assert " ".join(glosser.gloss(english).gloss) == gloss


@pytest.mark.parametrize(
    ("english", "numbers"),
    [
        ("It costs $5.50.", [("$5.50", "money")]),
        ("We eat at 3:30.", [("3:30", "time")]),
        ("We eat at 6 o'clock.", [("6", "time")]),
        ("It is on the 2nd floor.", [("2ND", "ordinal")]),
        ("I was born in 1987.", [("1987", "year")]),
        ("We sold 1987 tickets.", [("1987", "cardinal")]),
        ("Go to room 204.", [("204", "digits")]),
        ("It is due on 03/04/2026.", [("3", "cardinal"), ("4", "cardinal"), ("2026", "year")]),
        ("Call (555) 010-4477.", [(digit, "digits") for digit in "5550104477"]),
        ("Use 123-45-6789.", [(digit, "digits") for digit in "123456789"]),
        ("Take 500-1000 mg.", [("500", "cardinal"), ("1000", "cardinal")]),
    ],
)
def test_numbers_take_the_form_of_their_context(glosser, english, numbers):
    assert [(token.gloss, token.form) for token in glosser.gloss(english).tokens if token.form] == numbers


@pytest.mark.parametrize(
    ("english", "face", "marked"),
    [
        ("What is your name?", "wh", "YOUR NAME WHAT"),
        ("Are you hungry?", "yes-no", "YOU HUNGRY"),
        ("You are hungry?", "yes-no", "YOU HUNGRY"),
        ("You are hungry.", "yes-no", ""),
        ("I like tea, but I don't drink coffee.", "negation", "NOT DRINK COFFEE"),
        ("If you are tired, go home.", "condition", "IF YOU TIRED"),
        ("That book, I like.", "topic", "THAT BOOK"),
    ],
)
def test_faces_cover_their_span(glosser, english, face, marked):
    assert " ".join(token.gloss for token in glosser.gloss(english).tokens if face in token.face) == marked


@pytest.mark.parametrize(
    ("english", "roles"),
    [
        ("I help you.", ("me", "you")),
        ("You help me.", ("you", "me")),
        ("Tell Omar.", ("you", "omar")),
        ("Look at me.", ("you", "me")),
    ],
)
def test_directional_verbs_say_who_acts_on_whom(glosser, english, roles):
    assert [(token.agent, token.target) for token in glosser.gloss(english).tokens if token.agent] == [roles]


def test_every_word_is_a_source_or_listed_as_omitted(glosser):
    glossing = glosser.gloss("The cats don't like ice cream 😿\n\nThey are sad")
    assert [token.source for token in glossing.tokens] == ["cats", "don't like", "ice cream", "They", "sad"]
    assert glossing.omitted == ("The", "😿", "are")
    assert [token.gloss for token in glossing.tokens if token.ends_sentence] == ["ICE-CREAM", "SAD"]


def test_only_a_sign_with_another_label_is_marked_as_a_synonym(glosser):
    tokens = glosser.gloss("I don't want shoes, I wanted a job.").tokens
    assert [token.source for token in tokens if token.synonym] == ["job"]


def test_instructions_keep_their_units_and_negations(glosser):
    glossed = [(text, glosser.gloss(text).tokens) for text in instructions()]
    assert [
        text for text, tokens in glossed if not (keeps_units(text, tokens) and keeps_negations(text, tokens))
    ] == []


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        (" \n", InputError, "empty"),
        ("?! 😀", InputError, "no words"),
        ("Привет, как дела?", InputError, "another script"),
        ("你好吗", InputError, "another script"),
        ("a" * (MAX_TEXT_LENGTH + 1), TooLargeError, "limit"),
    ],
    ids=["blank", "no words", "Cyrillic", "Chinese", "too long"],
)
def test_unusable_text_gets_its_reason(glosser, text, error, message):
    with pytest.raises(error, match=message):
        glosser.gloss(text)
