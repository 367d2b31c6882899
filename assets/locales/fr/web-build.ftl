web-build-title = Cet ordinateur ne sait pas encore faire de pages web
web-build-for-pupils = Enregistre ton projet, ouvre-le dans Ticktoys dans un navigateur, et partage-le de là. Ou demande à ton professeur.
web-build-for-teachers = Pour les professeurs : installez Ticktoys depuis son paquet, ou choisissez ici le fichier ticktoys-{ $version }-web.zip de cette version. Il est gardé pour la prochaine fois.
web-build-choose = Choisir le zip…
web-build-picker = Choisissez le zip de la version navigateur
web-build-no-zip = ce n’est pas un fichier zip, ou il est abîmé
web-build-other = cette version navigateur vient d’une autre version de Ticktoys, et pourrait ne pas jouer le projet. Utilisez celle qui est sortie avec ce programme

link-elsewhere = Le lien « { $address } » mène à un autre site. Un lien ne peut ouvrir qu’un projet de ce site.
link-missing = Il n’y a pas de fichier « { $address } » sur ce site. Vérifie le lien, ou demande à qui te l’a donné.
link-refused = Le site n’a pas donné « { $address } » (erreur { $status }). Réessaie plus tard, ou demande à qui t’a donné le lien.
link-unreachable = « { $address } » n’a pas pu être chargé. Vérifie la connexion à Internet, et recharge la page.
