"""What a thesaurus is measured against: synonyms, graded pairs, and the words to ask about."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from lexstats.pipeline.selection.vocabulary import Pair, Vocabulary

MOST_QUERIES = 1000


@dataclass
class Reference:
    """The union of some reference thesauri, within the vocabulary."""

    synonyms: dict[int, set[int]] = field(default_factory=dict)
    graded: dict[Pair, float] = field(default_factory=dict)

    def add_synonyms(self, word: int, synonyms: Iterable[int]) -> None:
        """In this direction only."""
        if others := set(synonyms) - {word}:
            self.synonyms.setdefault(word, set()).update(others)

    def add_synset(self, words: set[int]) -> None:
        for word in words:
            self.add_synonyms(word, words)

    def add_memberships(self, memberships: Iterable[tuple[int, Hashable]]) -> None:
        """Words, each with the name of a synset that it is in."""
        synsets = defaultdict(set)
        for word, synset in memberships:
            synsets[synset].add(word)
        for words in synsets.values():
            if len(words) > 1:
                self.add_synset(words)

    def add_wordnet(self, vocabulary: Vocabulary) -> None:
        """WordNet's single-word noun synonyms."""
        self.add_memberships(
            (word, synset)
            for word, synsets in vocabulary.senses.items()
            if vocabulary.is_one_word(word)
            for synset in synsets
        )

    def default_queries(self, vocabulary: Vocabulary) -> list[int]:
        """The most frequent nouns that have a synonym."""
        return vocabulary.commonest(self.synonyms, MOST_QUERIES)
