"""A parsed corpus in which synonyms share some contexts, and many other contexts are noise."""

from itertools import combinations, product
from random import Random

_SYNSETS = """
    car automobile auto, sofa couch lounge, doctor physician medico, child kid youngster, street
    road route, shop store, gift present, error mistake fault, ocean sea, stone rock, forest
    wood timber, baby infant babe, film movie picture, student pupil, lawyer attorney, journey
    journeying, garbage refuse, taxi cab, coast seashore, noon midday, gem jewel, magician
    wizard sorcerer, boy son, cemetery graveyard, pillow cushion, rooster cock, smile grin,
    bicycle bike, airplane plane, sickness illness malady, author writer, teacher instructor,
    harbor seaport, hat chapeau, rabbit coney, pig hog, soil dirt, trash rubbish, freedom
    exemption, answer reply response
"""
SYNSETS = [synset.split() for synset in _SYNSETS.split(",")]
NOUNS = sorted(word for synset in SYNSETS for word in synset)
SYNONYMS = [pair for synset in SYNSETS for pair in combinations(sorted(synset), 2)]
_MADE_UP = ["".join(letters) for letters in product("bdfgklmnpz", "aiou", "bdgkz", "aiou")]


def conllu(seed=1):
    """Sentences of the shape "verb the adjective noun", 15 to 35 for each noun."""
    random, sentences = Random(seed), []
    verbs, adjectives = _MADE_UP[:300], _MADE_UP[300:600]
    for synset in SYNSETS:
        own_verbs, own_adjectives = random.sample(verbs[:20], 3), random.sample(adjectives[:15], 2)
        for noun in synset:
            for _ in range(random.randint(15, 35)):
                verb = random.choice(own_verbs if random.random() < 0.15 else verbs[25:])
                adjective = random.choice(
                    own_adjectives if random.random() < 0.12 else adjectives[25:]
                )
                sentences.append(_sentence(verb, adjective, noun, random.choice(["obj", "nsubj"])))
    return sentences


def _sentence(verb, adjective, noun, relation):
    tokens = [
        (verb, "VERB", 0, "root"),
        ("the", "DET", 4, "det"),
        (adjective, "ADJ", 4, "amod"),
        (noun, "NOUN", 1, relation),
    ]
    lines = (
        f"{number}\t{word}\t{word}\t{pos}\t_\t_\t{head}\t{label}\t_\t_\n"
        for number, (word, pos, head, label) in enumerate(tokens, 1)
    )
    return "".join(lines) + "\n"
