"""Glossaries as other people and programs keep them: sheets, TBX and MultiTerm."""
