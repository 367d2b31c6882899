share = Partager
share-help = Faire une page web, un film, une image ou une fiche
share-menu = Partager…
share-page = Page web
share-page-help = pour tout navigateur
share-recording = Film en GIF
share-picture = Image en PNG
share-scripts-svg = Scripts en SVG
share-scripts-text = Scripts en texte
share-script-svg = Enregistrer en image (SVG)
share-scripts-file = { $title } scripts
share-failed = Le partage n’a pas marché
share-no-scripts = ce projet n’a pas encore de script

recording-title = Création du film…
recording-past = Il montre l’exécution du tic { $first } au tic { $last }.
recording-ahead = Rien n’a encore tourné : il montre donc les { $seconds } premières secondes. Ton projet reste comme il est.
recording-still = rien ne bougerait dans le film : démarre un script, ou joue d’abord un moment
recording-cut = Le film s’arrête au tic { $tick }, pour que le fichier ne soit pas trop gros.

web-build-missing = La version navigateur de Ticktoys n’est pas installée ici. Elle est fournie dans les paquets de Ticktoys, et dans son zip web.
web-build-unusable = ceci ne contient pas la version navigateur de Ticktoys : { $cause }
web-build-damaged = ce fichier est abîmé

export-needs-format = dis quoi créer : donne à -o un nom qui finit par .html, .svg ou .txt, ou utilise --format
file-is-project = un projet est déjà là, et serait perdu ; choisis un autre nom
export-whole-page = --script sert pour worksheet, svg et text ; une page web contient tout le projet
export-web-unused = --web ne sert que pour une page web
export-written = { $file } a été écrit
