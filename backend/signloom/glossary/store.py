"""All that Signloom keeps, in one transactional database."""

from pathlib import Path

from signloom.glossary.database import Database
from signloom.glossary.editing import Editor
from signloom.glossary.embeddings import Embeddings
from signloom.glossary.keys import Keys
from signloom.glossary.spelled import Spelled
from signloom.glossary.takes import Takes
from signloom.glossary.versions import Versions


class Store:
    """Any number of threads, processes and machines may share one."""

    def __init__(self, data_dir: Path, database_url: str | None = None) -> None:
        self.database = database = Database(data_dir, database_url)
        self.keys = Keys(database)
        self.takes = Takes(database)
        self.versions = Versions(database)
        self.editor = Editor(database)
        self.embeddings = Embeddings(database)
        self.spelled = Spelled(database)

    def close(self) -> None:
        self.database.close()
