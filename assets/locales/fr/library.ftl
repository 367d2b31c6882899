library = Mes projets
library-menu = Mes projets…
library-show-all = Tout voir
library-empty = Les projets que tu enregistres seront ici.
library-text = Ils ne sont gardés que dans ce navigateur. Télécharge ce que tu ne dois pas perdre.
library-nobody = Sans nom
library-name-and-owner = { $name }, par { $owner }
library-open-named = Ouvrir { $name }
library-opening = Ouverture du projet…
library-gone = Ce n’est plus dans Mes projets. Il a peut-être été supprimé dans un autre onglet.
library-more = Plus
library-more-named = Plus de choix pour { $name }
library-do-to = { $action } : { $name }
library-deleted = « { $name } » est supprimé
library-undo-named = Ne plus supprimer { $name }
library-version = Ancienne version { $number } · { $when }
library-open-version = Ouvrir la version { $number }
library-earlier-opened = C’est une ancienne version. Si tu l’enregistres, elle devient la plus récente.

library-ask-name = Comment s’appelle-t-il ?
library-name = Nom du projet
library-ask-owner = À qui est-il ?
library-owner = Ton nom
library-it-is-of = Il est à { $owner }
library-save = Garder dans Mes projets
library-taken = Un projet porte déjà ce nom. Choisis-en un autre.
library-taken-on-save = Un projet porte déjà ce nom. Choisis-en un autre, ou enregistre ceci comme sa dernière version.
library-save-as-newest = En faire sa dernière version
library-saved = Il est dans Mes projets.
library-saved-but = C’est enregistré, mais lis ceci
library-saved-as-copy = Un autre onglet a enregistré un projet de ce nom. Les deux sont gardés : le tien s’appelle maintenant « { $name } ».
library-not-saved = Vérifie que tu as bien le fichier
library-not-kept = Il n’a pas pu être gardé dans Mes projets. { $cause }

library-download = Télécharger
library-download-all = Tout télécharger
library-download-first = Télécharger d’abord
library-nothing-to-download = Il n’y a rien à télécharger.
library-unsaved-file = { $name } (non enregistré)
library-clear = Vider…
library-clear-named = Vider les travaux de { $owner }
library-clear-all = Tout vider…
library-clear-title = Supprimer tous les travaux de « { $owner } » ?
library-clear-all-title = Supprimer de ce navigateur les travaux de tout le monde ?
library-clear-text = { $count ->
    [one] Cela supprime { $count } projet et ses anciennes versions.
   *[other] Cela supprime { $count } projets et leurs anciennes versions.
} Le travail non enregistré part aussi, même s’il est ouvert. On ne pourra pas revenir en arrière.
library-clear-now = Supprimer pour de bon
library-cleared = Les travaux sont supprimés de ce navigateur.

recovery-menu = Récupérer un travail non enregistré…
recovery-none = Il n’y a pas de travail non enregistré à récupérer.
