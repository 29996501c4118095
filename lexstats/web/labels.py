"""What the pages call the measures, scores and formats, and how they explain each."""

MEASURES = {
    "termhood": ("Termhood", "The default ranking: how much it behaves like a technical term."),
    "freq": ("Frequency", "How often it occurs, in all its spellings."),
    "documents": ("Documents", "How many documents it is in."),
    "c_value": ("C-value", "Frequency, less its uses inside longer terms."),
    "flr": ("FLR", "How often it stands alone, times how freely its words form compounds."),
    "con": ("Con", "Cohesion: how much more often its words occur together than by chance."),
    "app": ("App", "Appearance: the information that its frequency carries."),
    "pre": ("Pre", "The cohesion of the terms that extend it to the left."),
    "suc": ("Suc", "The cohesion of the terms that extend it to the right."),
    "cxt": ("Cxt", "Context: how much it serves as a part of longer terms."),
    "imp": ("Imp", "Importance: Cxt + App."),
    "imp_star": ("Imp*", "Importance by cohesion: Cxt + Con."),
}
CONTRASTS = {
    "log_likelihood": ("Log-likelihood", ""),
    "log_ratio": ("Log ratio", ""),
}
KINDS = {
    "": ("Every kind", ""),
    "common": ("No names or labels", ""),
    "name": ("Names", ""),
    "label": ("Interface labels", ""),
}
PARTS = {
    "cohesion": ("Cohesion", "Its words keep together"),
    "productivity": ("Productivity", "Its words make many compounds"),
    "specificity": ("Specificity", "Commoner here than in general text"),
    "independence": ("Independence", "It stands as a whole phrase"),
    "attestation": ("Attestation", "The text or a dictionary marks it as a term"),
    "nearness": ("Nearness", "Its words mean things of this field"),
    "shape": ("Shape", "Its length, and its last word"),
    "generality": ("Generality", "It has words that any field uses"),
    "names": ("Names", "It looks like a proper name"),
    "noise": ("Noise", "It looks like part of a table or formula"),
}
SCORES = {
    "df": ("DF", "How many nouns have the context."),
    "ts": ("TS", "How often a word's synonym has the context too."),
    "mi": ("MI", "Mutual information between sharing the context and being synonyms."),
    "ig": ("IG", "Information gain: how much the context tells about synonymy."),
    "chi2": ("χ²", "How far sharing the context is from independent of synonymy."),
}
FORMATS = {
    "xlsx": ("Excel", "A sheet to review, share and import again."),
    "csv": ("CSV", "The same sheet, as plain text."),
    "tbx": ("TBX", "A termbase for translation tools."),
    "tbx2019": ("TBX 2019", "The same, in the newer edition of the standard."),
    "multiterm": ("MultiTerm", "XML for MultiTerm and Trados."),
    "omegat": ("OmegaT", "Pairs of terms, with comments."),
    "deepl": ("DeepL", "One translation for each term."),
    "skos": ("SKOS", "A vocabulary for linked data, in Turtle."),
    "solr": ("Solr", "Synonyms for Solr, Elasticsearch and OpenSearch."),
    "kuromoji": ("Kuromoji", "A user dictionary for Japanese search."),
    "parquet": ("Parquet", "A typed table for data tools."),
}
