"""How the players last asked to be spoken to, for commands that run no dialogue."""

from contextlib import closing

from gatehouse import folders
from gatehouse.dialogue.people import HOST
from gatehouse.dialogue.preferences import Manner, Settings
from gatehouse.store.database import Database, StoreError
from gatehouse.store.profiles import Profiles


def remembered_speech() -> tuple[Settings, Manner]:
    try:
        with closing(Database(folders.home())) as database:
            profiles = Profiles(database)
            manners = [profile.manner for profile in profiles.all() if profile.id == HOST]
            return profiles.settings(), manners[0] if manners else Manner()
    except StoreError:
        return Settings(), Manner()
