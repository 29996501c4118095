"""Translation memories and bilingual files. Each side of a unit is a document in its language."""
