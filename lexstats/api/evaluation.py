"""The public methods for context scores, evaluation and experiments."""

from lexstats.api.handle import Answer, Handle


class EvaluationMethods(Handle[Answer]):
    pass
