### The browser version's files, and links that open a project.

web-build-title = This computer cannot make web pages yet
web-build-for-pupils = Save your project, open it in Ticktoys in a browser, and share it from there. Or ask your teacher.
web-build-for-teachers = For teachers: install Ticktoys from its release package, or choose the release’s ticktoys-{ $version }-web.zip here. It is kept for next time.
web-build-choose = Choose the zip…
web-build-picker = Choose the zip of the browser version
web-build-no-zip = this is no zip file, or it is damaged
web-build-other = this browser version is from another release of Ticktoys, and might not play the project. Use the one that was released with this program

link-elsewhere = The link “{ $address }” leads to another site. A link can only open a project on this site.
link-missing = There is no file “{ $address }” on this site. Check the link, or ask whoever gave it to you.
link-refused = The site did not hand over “{ $address }” (error { $status }). Try again later, or ask whoever gave you the link.
link-unreachable = “{ $address }” could not be fetched. Check the internet connection, and load the page again.
