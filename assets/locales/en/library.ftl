# My projects, and the way back to unsaved work.

library = My projects
library-menu = My projects…
library-show-all = Show all
library-empty = The projects that you save will be here.
library-text = They are kept only in this browser. Download what you must not lose.
library-nobody = No name
library-name-and-owner = { $name }, by { $owner }
library-open-named = Open { $name }
library-opening = Opening the project…
library-gone = That is no longer in My projects. It may have been deleted in another tab.
library-more = More
library-more-named = More for { $name }
library-do-to = { $action }: { $name }
library-deleted = “{ $name }” is deleted
library-undo-named = Undo deleting { $name }
library-version = Earlier version { $number } · { $when }
library-open-version = Open version { $number }
library-earlier-opened = This is an earlier version. If you save it, it becomes the newest.

library-ask-name = What is it called?
library-name = Name of the project
library-ask-owner = Whose is it?
library-owner = Your name
library-it-is-of = It belongs to { $owner }
library-save = Save in My projects
library-taken = There is a project with that name already. Choose another name.
library-taken-on-save = There is a project with that name already. Choose another name, or save this as its newest version.
library-save-as-newest = Save as its newest version
library-saved = It is in My projects.
library-saved-but = It is saved, but please read this
library-saved-as-copy = Another tab has saved a project with this name. Both are kept: yours is now called “{ $name }”.
library-not-saved = Make sure that you have the file
library-not-kept = It could not be kept in My projects. { $cause }

library-download = Download
library-download-all = Download all
library-download-first = Download first
library-nothing-to-download = There is nothing to download.
library-unsaved-file = { $name } (not saved)
library-clear = Clear…
library-clear-named = Clear the work under { $owner }
library-clear-all = Clear all…
library-clear-title = Delete all the work under “{ $owner }”?
library-clear-all-title = Delete everyone’s work from this browser?
library-clear-text =
    { $count ->
        [one] This deletes one project with its earlier versions.
       *[other] This deletes { $count } projects with their earlier versions.
    } Unsaved work goes too, even if it is open now. This cannot be undone.
library-clear-now = Delete for good
library-cleared = The work is deleted from this browser.

recovery-menu = Get unsaved work back…
recovery-none = There is no unsaved work to get back.
