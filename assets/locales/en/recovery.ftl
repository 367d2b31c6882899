# Autosave, and getting back what it kept.

autosave-failed = Ticktoys cannot keep a spare copy of your work, so save often. { $cause }
autosave-broke = Something went wrong inside Ticktoys.
browser-storage-full = The browser has no room left for this page.
browser-storage-refused = The browser does not let this page store anything.
autosave-rescued = Ticktoys had to stop. It will offer your unsaved work when you start it again. The work is in { $file }

recovery-title = Get your work back?
recovery-text = Ticktoys stopped before this work was saved, but it kept a spare copy.
recovery-unnamed = A project
recovery-of-file = { $when } · { $file }
recover = Recover
recover-named = Recover { $title }
recovery-discard = Throw away
recovery-discard-named = Throw away { $title }
recovery-discarded = Thrown away
recovery-later = Later
recovery-damaged = This copy cannot be opened. It stays until you throw it away. { $cause }
recovery-stays = cannot be thrown away: { $cause }
recovered =
    { $others ->
        [0] Your work is back. Remember to save it.
       *[other] Your work is back. Remember to save it. The rest is in the project menu.
    }

ago-moment = A moment ago
ago-minutes =
    { $count ->
        [one] A minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] An hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] A day ago
       *[other] { $count } days ago
    }
